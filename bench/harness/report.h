/* Results, as a table or as JSON. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "match.h"

void print_json(const result *outcome);

void print_heading(void);
void print_line(const result *outcome);
void print_means(const result *outcomes, size_t count);

#endif
