/* The command line. */
#ifndef BENCH_OPTIONS_H
#define BENCH_OPTIONS_H

#include "renderers/entrant.h"

typedef struct options {
    uint64_t rows, targets, comparisons; /* a bit for each one chosen, in its table's order */
    uint32_t seed, rounds;
    bool json, no_peers, verbose, sweep, growth;
    const char *sweep_filter;
    const char *png_folder;
    weft_setup weft;
} options;

/* Exits after --help, and with status 2 on a usage error. */
options parse_options(int argc, char **argv);

#endif
