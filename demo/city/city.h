/* The `city` scene's options. */
#ifndef DEMO_CITY_H
#define DEMO_CITY_H

#include "scene.h"

/* Blocks along each side, with a building on each. Firmware asks for a small one. */
#ifndef DEMO_CITY_SIDE
#ifdef DEMO_SMALL
#define DEMO_CITY_SIDE 10
#else
#define DEMO_CITY_SIDE 71
#endif
#endif

/* Optional, as the stage's subject. */
typedef struct demo_city_options {
    uint32_t side;                          /* from 4 to 1000; left out, DEMO_CITY_SIDE */
    const weft_strategy_settings *settings; /* optional */
} demo_city_options;

extern const demo_scene demo_city;

#endif
