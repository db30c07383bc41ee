/* Medians of frame times, from renderers that take turns and so share the machine's moods. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include "renderers/entrant.h"

typedef struct timed {
    const entrant *runner; /* null: sits out */
    bool brief;            /* too slow to matter, so it takes fewer turns */
    double median_us;
} timed;

double now_us(void);

/* The best of a few frames: enough to choose between techniques. */
double trial_us(const entrant *runner);

void take_turns(timed *field, size_t count, unsigned rounds);

#endif
