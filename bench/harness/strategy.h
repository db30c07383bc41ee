/* What the render queue's strategy gains, and what it costs. */
#ifndef BENCH_STRATEGY_H
#define BENCH_STRATEGY_H

#include "options.h"

/* The demo's `city`: as it is, in the other opaque order, and with the switches off. */
void compare_city(scope *owner, target_id screen, const options *chosen);

/* Baking 1,000 to 100,000 entities, all in sight. */
void compare_baking(scope *owner, target_id screen, const options *chosen);

#endif
