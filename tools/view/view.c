/* weft view */
#include "viewer.h"

#include "base/report.h"
#include "play/screen.h"

#include <stdlib.h>

extern const cli_command view_command;
extern const viewer image_viewer, font_viewer, map_viewer, model_viewer, pack_viewer;

static const viewer *const viewers[] = {&image_viewer, &font_viewer, &map_viewer,
                                        &model_viewer, &pack_viewer, NULL};

static void print_kinds(FILE *stream) {
    fputs("Files that can be viewed:\n", stream);
    for (size_t i = 0; viewers[i]; i++) fprintf(stream, "  %s\n", viewers[i]->kinds);
}

static void print_details(void) {
    putchar('\n');
    print_kinds(stdout);
    window_print_keys();
}

bool fits_a_display(const playlist *list, const play_options *options) {
    if (options->width || !options->png) return true;
    if (list->width <= WEFT_MAX_SURFACE_SIDE && list->height <= WEFT_MAX_SURFACE_SIDE &&
        list->width * list->height <= PLAY_MAX_PIXELS)
        return true;
    return FAIL(
        "%s: %ux%u is over a display's limit of %d pixels a side and %u in all; give a --size",
        list->title, list->width, list->height, WEFT_MAX_SURFACE_SIDE, PLAY_MAX_PIXELS);
}

static bool show(input *file, const play_options *options) {
    for (size_t i = 0; viewers[i]; i++)
        if (viewers[i]->recognises(file)) return viewers[i]->show(file, options);
    report("%s: not a kind of file that weft knows, judging by its content", file->path);
    print_kinds(stderr);
    return false;
}

static bool has_one_file(const cli_result *parsed) {
    if (parsed->operand_count == 0) return FAIL("view needs a FILE");
    return parsed->operand_count == 1 ||
           FAIL("view takes one FILE, and '%s' is a second", parsed->operands[1]);
}

static int run(int argc, char **argv) {
    play_options options = {.format = WEFT_FORMAT_RGBA8888};
    cli_result parsed = cli_parse(&view_command, argc, argv, &options);
    if (parsed.finished) return parsed.status;
    if (!has_one_file(&parsed) || !play_options_agree(&options)) return cli_misused(&view_command);
    input file;
    if (!input_open(&file, parsed.operands[0])) return EXIT_FAILURE;
    bool done = show(&file, &options);
    input_close(&file);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

const cli_command view_command = {
    .name = "view",
    .operands = "FILE",
    .summary = "Show a file in a window, or draw it to a PNG.",
    .shared_options = play_option_table,
    .print_details = print_details,
    .run = run,
};
