#include "timing.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum {
    TURN_US = 4000,
    FRAMES_PER_TURN = 64,
    ROUNDS_PER_BRIEF_TURN = 5,
    TRIAL_US = 20000,
    TRIAL_FRAMES = 20
};

typedef struct samples {
    double *us;
    size_t count;
} samples;

double now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double frame_us(const entrant *runner) {
    double start = now_us();
    runner->draw(runner->state);
    return now_us() - start;
}

double trial_us(const entrant *runner) {
    double best = INFINITY;
    double end = now_us() + TRIAL_US;
    for (int i = 0; i < TRIAL_FRAMES && now_us() < end; i++) best = fmin(best, frame_us(runner));
    return best;
}

/* The first frame warms the caches that the others have used. It counts only if it is so long that
 * they make no difference. */
static void take_turn(const entrant *runner, samples *into) {
    double spent = frame_us(runner);
    if (spent > 3 * TURN_US) {
        into->us[into->count++] = spent;
        return;
    }
    spent = 0;
    for (int i = 0; i < FRAMES_PER_TURN && spent < TURN_US; i++) {
        spent += into->us[into->count++] = frame_us(runner);
    }
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(samples *of) {
    qsort(of->us, of->count, sizeof *of->us, compare_doubles);
    return (of->us[(of->count - 1) / 2] + of->us[of->count / 2]) / 2;
}

void take_turns(timed *field, size_t count, unsigned rounds) {
    scope owner = {0};
    samples *taken = scope_allocate(&owner, count, sizeof *taken);
    for (size_t i = 0; i < count; i++) {
        taken[i].us = scope_allocate(&owner, (size_t)rounds * FRAMES_PER_TURN, sizeof(double));
    }
    for (unsigned round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            bool resting = field[i].brief && round % ROUNDS_PER_BRIEF_TURN != 0;
            if (field[i].runner && !resting) take_turn(field[i].runner, &taken[i]);
        }
    }
    for (size_t i = 0; i < count; i++) field[i].median_us = field[i].runner ? median(&taken[i]) : 0;
    scope_end(&owner);
}
