/* Weft against itself, in two set-ups that take turns. */
#ifndef BENCH_COMPARISONS_H
#define BENCH_COMPARISONS_H

#include "options.h"
#include "scenes/rows.h"

/* Null past the last. */
const char *comparison_name(size_t index);

/* Prints the chosen ones. */
void run_comparisons(const options *chosen);

#endif
