#include "options.h"

#include "comparisons.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, DEFAULT_ROUNDS = 15, MOST_ROUNDS = 10000 };

static const char usage[] =
    "Usage: weft-bench [OPTION]...\n"
    "Times Weft against other renderers on the same frames. docs/performance.md has the method.\n\n"
    "  --rows A,B         only these rows\n"
    "  --targets A,B      small (320x240 RGB565), large (1280x720 BGRA8888), or both\n"
    "  --compare A,B      Weft against itself, in place of the table: changes, threads, scene, "
    "city, baking\n"
    "  --sweep[=A,B]      in place of the table, every kind of draw in every way; or only the\n"
    "                     kinds, sizes, instruction sets and target formats named\n"
    "  --growth           in place of the table, how time and memory grow with the job\n"
    "  --seed N           other positions, sizes, colours and images (default 1)\n"
    "  --rounds N         turns that each renderer takes (default 15)\n"
    "  --json             one object a line, in place of the table\n"
    "  --no-peers         time Weft alone\n"
    "  --png DIR          write each renderer's picture into this folder\n"
    "  --verbose          list every technique that a peer tried, on standard error\n"
    "  --interface NAME   recorded (a frame; the default) or immediate (a surface)\n"
    "  --cpu NAME         auto, portable, sse2, avx2, avx512 or neon\n"
    "  --threads N        Weft's threads (default 1)\n"
    "  --band-rows N      rows that Weft draws at a time\n"
    "  --help             this text\n\n"
    "Rows:";

/* Gives the name of each choice in turn, and then null. */
typedef const char *namer(size_t index);

static const char *row_name(size_t index) {
    return index < row_count ? rows[index].name : NULL;
}

static const char *target_name(size_t index) {
    return index < TARGET_COUNT ? targets[index].name : NULL;
}

static const char *cpu_name(size_t index) {
    return (const char *[]){"auto", "portable", "sse2", "avx2", "neon", "avx512", NULL}[index];
}

static const char *interface_name(size_t index) {
    return (const char *[]){"recorded", "immediate", NULL}[index];
}

static void list_names(FILE *stream, namer *name_of) {
    for (size_t i = 0; name_of(i); i++) fprintf(stream, " %s", name_of(i));
    fputc('\n', stream);
}

static size_t parse_name(const char *option, const char *text, namer *name_of) {
    for (size_t i = 0; name_of(i); i++) {
        if (strcmp(name_of(i), text) == 0) return i;
    }
    fprintf(stderr, "weft-bench: --%s: '%s' is not one of:", option, text);
    list_names(stderr, name_of);
    exit(EXIT_USAGE);
}

static uint64_t parse_names(const char *option, char *text, namer *name_of) {
    uint64_t chosen = 0;
    while (text) chosen |= UINT64_C(1) << parse_name(option, strsep(&text, ","), name_of);
    return chosen;
}

static uint32_t parse_number(const char *option, const char *text, uint32_t low, uint32_t high) {
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end != text && *end == '\0' && number >= low && number <= high) return (uint32_t)number;
    fprintf(stderr, "weft-bench: --%s: '%s' is not a number from %u to %u\n", option, text, low,
            high);
    exit(EXIT_USAGE);
}

static void apply(options *chosen, int letter, const char *option, char *text) {
    weft_setup *weft = &chosen->weft;
    switch (letter) {
    case 'r': chosen->rows = parse_names(option, text, row_name); break;
    case 't': chosen->targets = parse_names(option, text, target_name); break;
    case 'C': chosen->comparisons = parse_names(option, text, comparison_name); break;
    case 's': chosen->seed = parse_number(option, text, 0, UINT32_MAX); break;
    case 'R': chosen->rounds = parse_number(option, text, 1, MOST_ROUNDS); break;
    case 'w':
        chosen->sweep = true;
        chosen->sweep_filter = text;
        break;
    case 'g': chosen->growth = true; break;
    case 'j': chosen->json = true; break;
    case 'n': chosen->no_peers = true; break;
    case 'p': chosen->png_folder = text; break;
    case 'v': chosen->verbose = true; break;
    case 'i': weft->immediate = parse_name(option, text, interface_name) == 1; break;
    case 'c': weft->cpu = (weft_cpu)parse_name(option, text, cpu_name); break;
    case 'T': weft->threads = parse_number(option, text, 1, WEFT_MAX_THREADS); break;
    case 'b': weft->band_rows = parse_number(option, text, 1, WEFT_MAX_SURFACE_SIDE); break;
    case 'h':
        fputs(usage, stdout);
        list_names(stdout, row_name);
        exit(EXIT_SUCCESS);
    default: fputs("Try 'weft-bench --help'.\n", stderr); exit(EXIT_USAGE);
    }
}

static void refuse_if(bool wrong, const char *why) {
    if (!wrong) return;
    fprintf(stderr, "weft-bench: %s\n", why);
    exit(EXIT_USAGE);
}

/* With nothing picked, a run has every row and every comparison that its options allow. */
static void complete(options *chosen) {
    const weft_setup *weft = &chosen->weft;
    refuse_if(weft->immediate && (chosen->comparisons || weft->threads > 1 || weft->band_rows),
              "--compare, --threads and --band-rows need recorded frames");
    refuse_if(chosen->json && chosen->comparisons, "--compare has no --json form");
    if (chosen->rows || chosen->comparisons) return;
    chosen->rows = UINT64_MAX;
    if (!chosen->json && !weft->immediate) chosen->comparisons = UINT64_MAX;
}

options parse_options(int argc, char **argv) {
    static const struct option known[] = {{"rows", required_argument, NULL, 'r'},
                                          {"targets", required_argument, NULL, 't'},
                                          {"compare", required_argument, NULL, 'C'},
                                          {"seed", required_argument, NULL, 's'},
                                          {"rounds", required_argument, NULL, 'R'},
                                          {"sweep", optional_argument, NULL, 'w'},
                                          {"growth", no_argument, NULL, 'g'},
                                          {"json", no_argument, NULL, 'j'},
                                          {"no-peers", no_argument, NULL, 'n'},
                                          {"png", required_argument, NULL, 'p'},
                                          {"verbose", no_argument, NULL, 'v'},
                                          {"interface", required_argument, NULL, 'i'},
                                          {"cpu", required_argument, NULL, 'c'},
                                          {"threads", required_argument, NULL, 'T'},
                                          {"band-rows", required_argument, NULL, 'b'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    options chosen = {.targets = UINT64_MAX,
                      .seed = 1,
                      .rounds = DEFAULT_ROUNDS,
                      .weft = {.redraw = WEFT_REDRAW_ALL, .threads = 1}};
    int index = 0;
    for (int letter; (letter = getopt_long(argc, argv, "", known, &index)) != -1;) {
        apply(&chosen, letter, known[index].name, optarg);
    }
    refuse_if(optind < argc, "there are only options; pick rows with --rows");
    complete(&chosen);
    return chosen;
}
