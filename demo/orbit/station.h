/* The art of `orbit`: a wheel-shaped station, and the planet below it. Each piece is made once and
 * drawn several times, which is how 2,000 triangles fit a microcontroller's RAM. */
#ifndef DEMO_STATION_H
#define DEMO_STATION_H

#include "lathe.h"

enum { RIM_PIECES = 8, HUB_PIECES = 4, SPOKES = 4, PANELS = 4 };

typedef struct station {
    weft_mesh3 rim, hub, spoke, panel, planet;
    weft_material3 hull, cells, world;
} station;

size_t station_bytes(bool fine);
void station_make(station *made, art_shop *shop, bool fine);

#endif
