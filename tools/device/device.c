/* weft device */
#include "screenshot.h"

#include "base/cli.h"
#include "base/report.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const cli_command device_command;

typedef struct device_options {
    uint32_t baud, timeout_s;
    bool log;
} device_options;

static bool is_number(const char *text) {
    size_t whole = strspn(text, "0123456789");
    size_t decimals = text[whole] == '.' ? strspn(text + whole + 1, "0123456789") : 0;
    return whole && (whole == 1 || *text != '0') && !text[whole + (decimals ? decimals + 1 : 0)];
}

static void print_json_text(const char *text, size_t size) {
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
    putchar('"');
    for (const char *c = valid; *c; c++)
        printf(*c == '"' || *c == '\\' || (uint8_t)*c < ' ' ? "\\u%04x" : "%c", *c);
    putchar('"');
}

static bool print_stats(probe_link *link, const char *unused) {
    (void)unused;
    reply_lines reply;
    if (!link_ask_for_lines(link, "stats", &reply)) return false;
    putchar('{');
    for (size_t i = 0; i < reply.count; i++) {
        const char *name = reply.lines[i], *value = name + strcspn(name, " ");
        fputs(i ? ", " : "", stdout);
        print_json_text(name, (size_t)(value - name));
        fputs(": ", stdout);
        value += *value == ' ';
        if (is_number(value))
            fputs(value, stdout);
        else
            print_json_text(value, strlen(value));
    }
    puts("}");
    return true;
}

static bool print_profile(probe_link *link, const char *unused) {
    (void)unused;
    reply_lines reply;
    if (!link_ask_for_lines(link, "profile", &reply)) return false;
    printf("%-8s %-16s %10s %12s %12s\n", "of", "kind", "calls", "pixels", "us");
    for (size_t i = 0; i < reply.count; i++) {
        char words[4][24];
        int name = 0;
        if (sscanf(reply.lines[i], "%23s %23s %23s %23s %n", words[0], words[1], words[2], words[3],
                   &name) == 4)
            printf("%-8s %-16s %10s %12s %12s\n", words[0], reply.lines[i] + name, words[1],
                   words[2], words[3]);
    }
    return true;
}

static const char *scene_in(const reply_lines *scenes, size_t index) {
    const char *name = after_word(scenes->lines[index], "scene");
    return name ? name : "";
}

static bool print_scenes(probe_link *link, const char *unused) {
    (void)unused;
    reply_lines scenes;
    if (!link_ask_for_lines(link, "scenes", &scenes)) return false;
    for (size_t i = 0; i < scenes.count; i++) puts(scene_in(&scenes, i));
    return true;
}

static bool open_scene(probe_link *link, const char *name) {
    if (strpbrk(name, "\r\n")) return FAIL("a scene's name cannot hold an end of line");
    char request[256];
    reply_lines reply;
    snprintf(request, sizeof request, "scene %s", name);
    return link_ask_for_lines(link, request, &reply);
}

static const char *value_in(const reply_lines *stats, const char *name) {
    for (size_t i = 0; i < stats->count; i++)
        if (after_word(stats->lines[i], name)) return after_word(stats->lines[i], name);
    return "-";
}

/* Without stats, the heading. */
static void print_sweep_row(const char *scene, const reply_lines *stats) {
    static const char *const columns[] = {"fps",       "update_us",  "render_us",
                                          "send_us",   "bytes_sent", "frame_mode",
                                          "band_rows", "ram_bytes",  NULL};
    printf("%-12s", scene);
    for (const char *const *column = columns; *column; column++)
        printf(" %10s", stats ? value_in(stats, *column) : *column);
    putchar('\n');
    fflush(stdout);
}

/* A scene that the device refuses gets an empty row, and the others still get theirs. */
static bool sweep(probe_link *link, const char *unused) {
    (void)unused;
    reply_lines scenes, stats;
    if (!link_ask_for_lines(link, "scenes", &scenes)) return false;
    if (!scenes.count) return FAIL("the device lists no scenes");
    print_sweep_row("scene", NULL);
    bool all_measured = true;
    for (size_t i = 0; i < scenes.count && !link->lost; i++) {
        if (!open_scene(link, scene_in(&scenes, i)) || !link_ask_for_lines(link, "stats", &stats)) {
            all_measured = false;
            stats.count = 0;
        }
        print_sweep_row(scene_in(&scenes, i), &stats);
    }
    return all_measured;
}

typedef struct action {
    const char *name, *operand, *summary;
    bool (*run)(probe_link *link, const char *operand);
} action;

static const action actions[] = {
    {"stats", "", "frame rate, times, frame mode and memory, as JSON", print_stats},
    {"profile", "", "work a frame, by kind of command and the program's own rows", print_profile},
    {"scenes", "", "the scenes' names, one a line", print_scenes},
    {"scene", "NAME", "open a scene", open_scene},
    {"screenshot", "OUT.png", "save the next frame", device_screenshot},
    {"sweep", "", "open every scene, and print a table of their stats", sweep},
    {0},
};

static void print_actions(void) {
    puts("\nRequests:");
    for (const action *a = actions; a->name; a++)
        printf("  %-10s %-8s %s\n", a->name, a->operand, a->summary);
}

static const action *choose_action(const cli_result *parsed) {
    if (parsed->operand_count < 2) {
        report("device needs a PORT, such as /dev/ttyUSB0, and a REQUEST, such as stats");
        return NULL;
    }
    const action *a = actions;
    while (a->name && strcmp(a->name, parsed->operands[1]) != 0) a++;
    if (!a->name)
        report("unknown request '%s'", parsed->operands[1]);
    else if (parsed->operand_count != (*a->operand ? 3 : 2))
        report("%s takes %s", a->name, *a->operand ? a->operand : "nothing more");
    else
        return a;
    return NULL;
}

static int run(int argc, char **argv) {
    device_options options = {.baud = 115200, .timeout_s = 5};
    cli_result parsed = cli_parse(&device_command, argc, argv, &options);
    if (parsed.finished) return parsed.status;
    const action *chosen = choose_action(&parsed);
    if (!chosen) return cli_misused(&device_command);
    probe_link link = {
        .timeout_s = options.timeout_s, .shows_log = options.log, .tag = (uint32_t)getpid() * 64};
    if (!port_open(&link.port, parsed.operands[0], options.baud)) return EXIT_FAILURE;
    bool done = chosen->run(&link, *chosen->operand ? parsed.operands[2] : NULL);
    port_close(&link.port);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool set_baud(void *settings, const cli_option *option, const char *text) {
    uint32_t *baud = &((device_options *)settings)->baud;
    return cli_number(option, text, INT32_MAX, baud) &&
           (port_takes_baud(*baud) ||
            FAIL("--%s takes a standard rate from 9600 to 2000000, not %s", option->name, text));
}

static bool set_timeout(void *settings, const cli_option *option, const char *text) {
    return cli_number(option, text, 3600, &((device_options *)settings)->timeout_s);
}

CLI_FLAG_SETTER(set_log, device_options, log)

static const cli_option option_table[] = {
    {"baud", "N", "the line's speed (default 115200)", .set = set_baud},
    {"timeout", "N", "give up after N seconds without an answer (default 5)", .set = set_timeout},
    {"log", NULL, "print the device's other lines on standard error", .set = set_log},
    {0},
};

const cli_command device_command = {
    .name = "device",
    .operands = "PORT REQUEST",
    .summary = "Measure a running device over its serial port.",
    .options = option_table,
    .print_details = print_actions,
    .run = run,
};
