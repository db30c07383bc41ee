/* A set of the canvas's cells, a bit each, and the rectangles that cover it most cheaply. */
#ifndef WEFT_FRAME_CELLS_H
#define WEFT_FRAME_CELLS_H

#include "base/box.h"
#include "base/heap.h"

typedef struct weft_cells {
    uint32_t *bits;
    int32_t columns, rows, words; /* `words` in each row */
    int32_t shift;                /* a cell is 1 << shift pixels square */
    bool any, all;                /* with `all`, the bits are ignored */
} weft_cells;

weft_cells weft_lay_out_cells(weft_layout *layout, int32_t width, int32_t height, int32_t shift);

void weft_clear_cells(weft_cells *cells);

/* Clears the rows of cells that `box` touches. */
void weft_clear_cell_rows(weft_cells *cells, weft_box box);

/* Adds the cells that `box` touches, and returns how many it touches. */
uint32_t weft_mark_cells(weft_cells *cells, weft_box box);

static inline void weft_mark_all_cells(weft_cells *cells) {
    cells->any = cells->all = true;
}

void weft_add_cells(weft_cells *cells, const weft_cells *more);

uint32_t weft_count_cells(const weft_cells *cells);

/* Whether the rows of cells that `box` touches have any. */
bool weft_has_cells_in_rows(const weft_cells *cells, weft_box box);

typedef void weft_region_visitor(void *context, weft_box region);

/* Covers the set's part of `within` with regions that do not overlap, from the top down. Regions
 * take in other cells of `within` where that costs less than `window_cost` pixels for one more
 * region. */
void weft_visit_regions(const weft_cells *cells, weft_box within, uint32_t window_cost,
                        weft_region_visitor *visit, void *context);

#endif
