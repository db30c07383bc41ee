/* Where a tile layer's cells lie, on the map and on the screen.
 *
 * In every orientation the cells form rows on the screen, of which every other may be shifted. A
 * place is a row and a position along it; only the step from a place to its cell differs. */
#ifndef WEFT_RASTER_LATTICE_H
#define WEFT_RASTER_LATTICE_H

#include "asset/tiling.h"

/* Along one axis, the map's pixel p begins at origin + p * scale, in 256ths of a screen pixel. */
typedef struct weft_axis {
    int32_t origin; /* within +-2^30 */
    int32_t scale;  /* 1 to 65536 */
} weft_axis;

typedef struct weft_grid {
    const weft_tiling_record *tiling;
    const void *cells;
    int32_t columns, rows;           /* at least 1 */
    int32_t first_column, first_row; /* of a frame's copy of part of a straight lattice */
    weft_axis x, y;
    uint8_t cell_type;
    bool swapped, wrap_x, wrap_y;
} weft_grid;

/* The first screen pixel of a pixel of the map. It saturates far outside any canvas. */
int32_t weft_screen_pixel(weft_axis axis, int32_t map_pixel);

/* The places whose tiles may reach into `area`: x along the rows, and y the rows. */
weft_box weft_places_in(const weft_grid *grid, weft_box area);

/* The pixels that the layer may cover. */
weft_box weft_grid_box(const weft_grid *grid);

/* The top left of a place's cell, on the map. */
WEFT_INLINE int32_t weft_place_x(const weft_lattice_record *lattice, int32_t along, int32_t row) {
    bool shifted = (row ^ lattice->flags) & WEFT_LATTICE_SHIFTS_EVEN;
    return along * weft_u16(lattice->step_x) + (shifted ? weft_u16(lattice->shift) : 0);
}

WEFT_INLINE int32_t weft_place_y(const weft_lattice_record *lattice, int32_t row) {
    return (row * weft_u16(lattice->half_steps_y) + 1) >> 1;
}

/* The cells, in their 32-bit form, of `count` places along a row of weft_places_in. */
void weft_read_cells(const weft_grid *grid, int32_t along, int32_t row, int32_t count,
                     uint32_t *cells);

#endif
