/* Times everything that has no row, to find what is slow beside its neighbours. */
#ifndef BENCH_SWEEP_H
#define BENCH_SWEEP_H

#include "harness/options.h"

void run_sweep(const options *chosen);

/* How time and memory grow with the job. */
void run_growth(void);

#endif
