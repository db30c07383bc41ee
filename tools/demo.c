/* weft demo */
#include "base/report.h"
#include "play/play.h"
#include "play/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const cli_command demo_command;

typedef struct demo_options {
    play_options play;
    bool list;
} demo_options;

static bool set_list(void *settings, const cli_option *option, const char *text) {
    (void)option, (void)text;
    ((demo_options *)settings)->list = true;
    return true;
}

static const cli_option option_table[] = {
    {"list", NULL, "print the scenes' names, one a line", .set = set_list},
    {0},
};

static void print_scenes(FILE *stream) {
    fputs("Scenes (the first is the default):\n", stream);
    for (size_t i = 0; demo_scenes[i]; i++)
        fprintf(stream, "  %-10s %s\n", demo_scenes[i]->name, demo_scenes[i]->summary);
}

static void print_details(void) {
    putchar('\n');
    print_scenes(stdout);
    window_print_keys();
}

static bool choose_scene(const cli_result *parsed, size_t *index) {
    if (parsed->operand_count == 0) return true;
    if (parsed->operand_count > 1)
        return FAIL("demo takes one SCENE, and '%s' is a second", parsed->operands[1]);
    for (*index = 0; demo_scenes[*index]; ++*index)
        if (strcmp(demo_scenes[*index]->name, parsed->operands[0]) == 0) return true;
    report("unknown scene '%s'", parsed->operands[0]);
    print_scenes(stderr);
    return false;
}

static int run(int argc, char **argv) {
    demo_options options = {.play.format = WEFT_FORMAT_RGB565};
    cli_result parsed = cli_parse(&demo_command, argc, argv, &options);
    if (parsed.finished) return parsed.status;
    playlist list = {.scenes = demo_scenes};
    if (!choose_scene(&parsed, &list.first) || !play_options_agree(&options.play))
        return cli_misused(&demo_command);
    if (!options.list) return play(&list, &options.play) ? EXIT_SUCCESS : EXIT_FAILURE;
    for (size_t i = 0; demo_scenes[i]; i++) puts(demo_scenes[i]->name);
    return EXIT_SUCCESS;
}

const cli_command demo_command = {
    .name = "demo",
    .operands = "[SCENE]",
    .summary = "Run a demo scene in a window, or draw it to a PNG.",
    .options = option_table,
    .shared_options = play_option_table,
    .print_details = print_details,
    .run = run,
};
