#include "raster/lattice.h"

#define FAR (1 << 28)

static int32_t floor_div(int32_t value, int32_t divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}

static int32_t wrapped(int32_t index, int32_t size, bool wraps) {
    return wraps && (uint32_t)index >= (uint32_t)size ? index - floor_div(index, size) * size
                                                      : index;
}

int32_t weft_screen_pixel(weft_axis axis, int32_t map_pixel) {
    int64_t pixel = (axis.origin + (int64_t)map_pixel * axis.scale + 128) >> 8;
    return (int32_t)(pixel < -FAR ? -FAR : pixel > FAR ? FAR : pixel);
}

/* The pixel of the map that a screen pixel shows. */
static int32_t map_pixel(weft_axis axis, int32_t pixel) {
    int32_t fine = pixel * 256 + 127 - axis.origin;
    return weft_clamp(axis.scale == 256 ? fine >> 8 : floor_div(fine, axis.scale), -FAR, FAR);
}

/* The places that hold cells. A diagonal lattice has some more, in its corners. */
static weft_box places_of(const weft_grid *grid) {
    int32_t columns = grid->columns, rows = grid->rows;
    weft_box places = weft_box_at(grid->first_column, grid->first_row, columns, rows);
    bool wrap_x = grid->wrap_x, wrap_y = grid->wrap_y;
    if (grid->tiling->lattice.rows == WEFT_ROWS_ALTERNATE)
        places = (weft_box){0, 0, (columns + 1) / 2, rows * 2};
    if (grid->tiling->lattice.rows == WEFT_ROWS_DIAGONAL) {
        places = (weft_box){-(rows / 2), 0, (columns + 1) / 2, columns + rows - 1};
        wrap_x = wrap_y = wrap_x || wrap_y;
    }
    return (weft_box){wrap_x ? -FAR : places.x0, wrap_y ? -FAR : places.y0,
                      wrap_x ? FAR : places.x1, wrap_y ? FAR : places.y1};
}

weft_box weft_places_in(const weft_grid *grid, weft_box area) {
    int32_t step = weft_u16(grid->tiling->lattice.step_x);
    int32_t halves = weft_u16(grid->tiling->lattice.half_steps_y);
    weft_box reach = weft_tile_reach(grid->tiling);
    weft_box places = {floor_div(map_pixel(grid->x, area.x0) - reach.x1, step) + 1,
                       floor_div((map_pixel(grid->y, area.y0) - reach.y1) * 2, halves) + 1,
                       floor_div(map_pixel(grid->x, area.x1 - 1) - reach.x0, step) + 1,
                       floor_div((map_pixel(grid->y, area.y1 - 1) - reach.y0) * 2, halves) + 1};
    return weft_box_intersect(places, places_of(grid));
}

weft_box weft_grid_box(const weft_grid *grid) {
    const weft_lattice_record *lattice = &grid->tiling->lattice;
    weft_box places = places_of(grid), reach = weft_tile_reach(grid->tiling), box = places;
    if (places.x1 != FAR) {
        box.x0 = weft_screen_pixel(grid->x, places.x0 * weft_u16(lattice->step_x) + reach.x0);
        box.x1 = weft_screen_pixel(grid->x, (places.x1 - 1) * weft_u16(lattice->step_x) + reach.x1);
    }
    if (places.y1 != FAR) {
        box.y0 = weft_screen_pixel(grid->y, reach.y0);
        box.y1 = weft_screen_pixel(grid->y, weft_place_y(lattice, places.y1 - 1) + reach.y1);
    }
    return box;
}

WEFT_INLINE uint32_t cell_at(const weft_grid *grid, uint32_t type, int32_t column, int32_t row) {
    return weft_cell_in(grid->cells, type, grid->swapped,
                        (size_t)row * (size_t)grid->columns + (size_t)column);
}

static uint32_t any_cell(const weft_grid *grid, int32_t along, int32_t screen_row) {
    const weft_lattice_record *lattice = &grid->tiling->lattice;
    int32_t column = along, row = screen_row;
    if (lattice->rows == WEFT_ROWS_DIAGONAL) {
        column = along + ((screen_row + 1) >> 1);
        row = screen_row - column;
    } else if (lattice->rows == WEFT_ROWS_ALTERNATE) {
        column = along * 2 + ((screen_row ^ lattice->flags) & WEFT_LATTICE_SHIFTS_EVEN);
        row = screen_row >> 1;
    }
    column = wrapped(column, grid->columns, grid->wrap_x);
    row = wrapped(row, grid->rows, grid->wrap_y);
    bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? cell_at(grid, grid->cell_type, column, row) : 0;
}

WEFT_INLINE void read_straight(const weft_grid *given, uint32_t type, int32_t along, int32_t row,
                               int32_t count, uint32_t *cells) {
    const weft_grid grid = *given;
    int32_t column = wrapped(along - grid.first_column, grid.columns, true);
    row = wrapped(row - grid.first_row, grid.rows, true);
    for (; count > 0; column = 0) {
        int32_t stretch = weft_min(count, grid.columns - column);
        _Pragma("GCC unroll 4") for (int32_t i = 0; i < stretch; i++) *cells++ =
            cell_at(&grid, type, column + i, row);
        count -= stretch;
    }
}

void weft_read_cells(const weft_grid *grid, int32_t along, int32_t row, int32_t count,
                     uint32_t *cells) {
    if (grid->tiling->lattice.rows != WEFT_ROWS_STRAIGHT)
        for (int32_t i = 0; i < count; i++) cells[i] = any_cell(grid, along + i, row);
    else if (grid->cell_type == WEFT_CELL_8)
        read_straight(grid, WEFT_CELL_8, along, row, count, cells);
    else
        read_straight(grid, grid->cell_type, along, row, count, cells);
}
