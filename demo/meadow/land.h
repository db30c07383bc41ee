/* The meadow's three layers. Each is a function from a pixel to a palette index, which is cut into
 * tiles; equal tiles are kept once. */
#ifndef DEMO_MEADOW_LAND_H
#define DEMO_MEADOW_LAND_H

#include "art.h"

enum { LAND_MOUNTAINS, LAND_FOREST, LAND_FIELD, LAND_LAYERS };
enum { LAND_TILE = 16, LAND_TILE_BYTES = LAND_TILE * LAND_TILE / 2, LAND_ROWS = 9 };
enum { LAND_MOST_TILES = 102, LAND_MOST_COLUMNS = 24 };

#define LAND_GRASS_Y 64 /* in the field's layer, where its grass begins */

typedef struct land {
    weft_tiles layers[LAND_LAYERS];
    uint8_t cells[LAND_LAYERS][LAND_ROWS * LAND_MOST_COLUMNS];
    uint8_t texels[LAND_MOST_TILES * LAND_TILE_BYTES];
} land;

/* `self` is all zero. It takes two of the renderer's textures for each layer. */
weft_status land_paint(land *self, weft_renderer *renderer);

#endif
