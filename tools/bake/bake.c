/* weft bake */
#include "base/output.h"
#include "base/report.h"
#include "importer.h"
#include "source.h"

#include <stdlib.h>

extern const cli_command bake_command;

typedef struct job {
    const char *path;
    bake_options options;
} job;

typedef struct request {
    bake_options options; /* being read: the shared ones, and after a --for that file's */
    bake_options shared;
    GArray *jobs; /* of the --for files; the last one's options are still above */
    const char *output, *depfile;
} request;

static void end_scope(request *s) {
    if (s->jobs->len)
        g_array_index(s->jobs, job, s->jobs->len - 1).options = s->options;
    else
        s->shared = s->options;
    s->options = s->shared;
}

static bool set_for(void *data, const cli_option *option, const char *path) {
    (void)option;
    request *s = data;
    end_scope(s);
    g_array_append_vals(s->jobs, &(job){.path = path}, 1);
    return true;
}

CLI_TEXT_SETTER(set_output, request, output)
CLI_TEXT_SETTER(set_depfile, request, depfile)

static const cli_option options[] = {
    {"output", "OUT", "OUT.weft is a pack; OUT.c, with OUT.h, is the same for flash", set_output,
     'o'},
    {"for", "FILE", "bake FILE too, with the options up to the next --for", .set = set_for},
    {"depfile", "FILE", "list the files that were read, for Make or Ninja", .set = set_depfile},
    {0},
};

static void print_details(void) {
    putchar('\n');
    print_importers(stdout);
    puts("\nExample:\n  weft bake sky.jpg level.tmx --for hero.png --grid 16x16 \\\n"
         "      --for sans.ttf --size 12,24 -o assets.c");
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

static bool is_complete(const request *s) {
    if (!s->jobs->len) return FAIL("bake needs a FILE");
    if (!s->output) return FAIL("bake needs -o OUT.weft or -o OUT.c");
    return has_extension(s->output, ".weft") || has_extension(s->output, ".c") ||
           FAIL("the output must end in .weft or .c, and '%s' does not", s->output);
}

static bool import_job(const job *j, pack_writer *pack) {
    input file;
    if (!input_open(&file, j->path)) return false;
    bool done = import_file(&file, &j->options, pack);
    input_close(&file);
    return done;
}

static void append_for_make(GString *text, const char *path) {
    for (; *path; path++) {
        if (strchr(" #", *path)) g_string_append_c(text, '\\');
        if (*path == '$') g_string_append_c(text, '$');
        g_string_append_c(text, *path);
    }
}

static bool write_depfile(const request *s, const pack_writer *pack) {
    g_autoptr(GString) text = g_string_new("");
    append_for_make(text, s->output);
    g_string_append_c(text, ':');
    for (guint i = 0; i < pack->sources->len; i++) {
        g_string_append(text, " \\\n  ");
        append_for_make(text, pack->sources->pdata[i]);
    }
    g_string_append_c(text, '\n');
    return output_write(s->depfile, text->str, text->len);
}

static void print_sizes(const request *s, const pack_writer *pack, const GByteArray *bytes) {
    size_t size = 0;
    for (guint i = 0; i < pack->entries->len; i++) {
        const pack_entry *entry = pack_at(pack, i);
        size += entry->bytes->len;
        if (!*entry->name) continue;
        printf("%10zu  %-5s  %s: %s\n", size, asset_type_name(entry->type), entry->name,
               entry->summary);
        size = 0;
    }
    printf("%10u  bytes in %s\n", bytes->len, s->output);
}

static bool bake(const request *s, pack_writer *pack) {
    for (guint i = 0; i < s->jobs->len; i++)
        if (!import_job(&g_array_index(s->jobs, job, i), pack)) return false;
    g_autoptr(GByteArray) bytes = pack_finish(pack);
    if (s->depfile && !write_depfile(s, pack)) return false;
    bool written = has_extension(s->output, ".c")
                       ? write_source(s->output, pack, bytes)
                       : output_write(s->output, bytes->data, bytes->len);
    if (written) print_sizes(s, pack, bytes);
    return written;
}

static int run(int argc, char **argv) {
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(job));
    request s = {.options.format = WEFT_FORMAT_RGB565, .jobs = jobs};
    cli_result parsed = cli_parse(&bake_command, argc, argv, &s);
    if (parsed.finished) return parsed.status;
    end_scope(&s);
    for (int i = 0; i < parsed.operand_count; i++)
        g_array_insert_vals(jobs, (guint)i, &(job){parsed.operands[i], s.shared}, 1);
    if (!is_complete(&s)) return cli_misused(&bake_command);
    pack_writer pack = pack_new();
    bool done = bake(&s, &pack);
    pack_free(&pack);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

const cli_command bake_command = {
    .name = "bake",
    .operands = "FILE...",
    .summary = "Make one pack of assets, as a file or as C source.",
    .options = options,
    .shared_options = bake_option_table,
    .print_details = print_details,
    .run = run,
};
