#define WEFT_HOT
#include "frame/cells.h"

/* Bounds the work of trying to add one more row to a slab. */
#define TALLEST_SLAB 16

weft_cells weft_lay_out_cells(weft_layout *layout, int32_t width, int32_t height, int32_t shift) {
    weft_cells cells = {.columns = (width + (1 << shift) - 1) >> shift,
                        .rows = (height + (1 << shift) - 1) >> shift,
                        .shift = shift,
                        .any = true};
    cells.words = (cells.columns + 31) / 32;
    cells.bits = weft_place(layout, (size_t)cells.words * (size_t)cells.rows, sizeof *cells.bits);
    if (cells.bits) weft_clear_cells(&cells);
    return cells;
}

WEFT_INLINE uint32_t *row_of(const weft_cells *cells, int32_t row) {
    return cells->bits + (ptrdiff_t)row * cells->words;
}

/* The cells that a box touches. */
WEFT_INLINE weft_box in_cells(const weft_cells *cells, weft_box box) {
    int32_t shift = cells->shift;
    return (weft_box){box.x0 >> shift, box.y0 >> shift, ((box.x1 - 1) >> shift) + 1,
                      ((box.y1 - 1) >> shift) + 1};
}

static void clear_rows(weft_cells *cells, int32_t first, int32_t end) {
    weft_zero_words(row_of(cells, first), (size_t)(end - first) * (size_t)cells->words);
}

void weft_clear_cells(weft_cells *cells) {
    if (cells->any) clear_rows(cells, 0, cells->rows);
    cells->any = cells->all = false;
}

void weft_clear_cell_rows(weft_cells *cells, weft_box box) {
    clear_rows(cells, in_cells(cells, box).y0, in_cells(cells, box).y1);
}

uint32_t weft_mark_cells(weft_cells *cells, weft_box box) {
    weft_box touched = in_cells(cells, box);
    ptrdiff_t words = cells->words;
    uint32_t *top = row_of(cells, touched.y0), *end = row_of(cells, touched.y1);
    uint32_t mask = ~0u << (touched.x0 & 31);
    for (int32_t word = touched.x0 >> 5, last = (touched.x1 - 1) >> 5; word <= last; word++) {
        if (word == last) mask &= ~0u >> (-touched.x1 & 31);
        for (uint32_t *row = top; row != end; row += words) row[word] |= mask;
        mask = ~0u;
    }
    cells->any = true;
    return weft_box_area(touched);
}

void weft_add_cells(weft_cells *cells, const weft_cells *more) {
    cells->any |= more->any;
    cells->all |= more->all;
    for (int32_t i = 0; more->any && !cells->all && i < cells->words * cells->rows; i++)
        cells->bits[i] |= more->bits[i];
}

uint32_t weft_count_cells(const weft_cells *cells) {
    uint32_t count = 0;
    for (int32_t i = 0; i < cells->words * cells->rows; i++)
        count += (uint32_t)__builtin_popcount(cells->bits[i]);
    return count;
}

bool weft_has_cells_in_rows(const weft_cells *cells, weft_box box) {
    if (cells->all || !cells->any) return cells->all;
    const uint32_t *end = row_of(cells, in_cells(cells, box).y1);
    for (const uint32_t *word = row_of(cells, in_cells(cells, box).y0); word != end; word++)
        if (*word) return true;
    return false;
}

/* Rows of cells that are covered as one, by regions of their whole height. */
typedef struct slab {
    const weft_cells *cells;
    weft_box within;
    uint32_t window_cost;
    int32_t first_row, end_row;
} slab;

/* The columns of one word that are marked in some row of the slab, and lie in `columns`. */
WEFT_INLINE uint32_t marked_columns(const slab *s, int32_t word, weft_box columns) {
    uint32_t bits = 0;
    for (const uint32_t *row = row_of(s->cells, s->first_row), *end = row_of(s->cells, s->end_row);
         row != end; row += s->cells->words)
        bits |= row[word];
    if (word == columns.x0 >> 5) bits &= ~0u << (columns.x0 & 31);
    return word == columns.x1 >> 5 ? bits & ~(~0u << (columns.x1 & 31)) : bits;
}

/* Returns what the slab's regions cost, in pixels. `visit` may be null. */
static uint64_t cover(const slab *s, weft_region_visitor *visit, void *context) {
    const int32_t shift = s->cells->shift;
    const weft_box columns = in_cells(s->cells, s->within);
    weft_box region = {0, weft_max(s->first_row << shift, s->within.y0), 0,
                       weft_min(s->end_row << shift, s->within.y1)};
    const uint32_t height = (uint32_t)(region.y1 - region.y0);
    uint64_t cost = 0;
    for (int32_t word = columns.x0 >> 5; word << 5 < columns.x1; word++) {
        /* Adding its lowest bit carries through a run, and clears it. */
        for (uint32_t bits = marked_columns(s, word, columns), past; bits; bits &= past) {
            past = bits + (bits & -bits);
            int32_t start = weft_max((word * 32 + __builtin_ctz(bits)) << shift, s->within.x0);
            int32_t stop =
                weft_min((word * 32 + (past ? __builtin_ctz(past) : 32)) << shift, s->within.x1);
            uint32_t gap = (uint32_t)(start - region.x1) * height;
            bool is_apart = !region.x1 | (gap > s->window_cost);
            cost += (uint64_t)(is_apart ? s->window_cost : gap) + (uint32_t)(stop - start) * height;
            if (visit && is_apart && region.x1) visit(context, region);
            region.x0 = is_apart ? start : region.x0;
            region.x1 = stop;
        }
    }
    if (visit && region.x1) visit(context, region);
    return cost;
}

/* Takes in the next row that has cells for as long as that costs no more than covering it apart. */
static void extend(slab *s, int32_t end_row) {
    uint64_t cost = cover(s, NULL, NULL);
    end_row = weft_min(end_row, s->first_row + TALLEST_SLAB);
    for (int32_t row = s->end_row; cost && row < end_row; row++) {
        slab next = *s, joined = *s;
        next.first_row = row;
        next.end_row = joined.end_row = row + 1;
        uint64_t next_cost = cover(&next, NULL, NULL);
        if (!next_cost) continue;
        uint64_t joined_cost = cover(&joined, NULL, NULL);
        if (joined_cost > cost + next_cost) return;
        *s = joined;
        cost = joined_cost;
    }
}

void weft_visit_regions(const weft_cells *cells, weft_box within, uint32_t window_cost,
                        weft_region_visitor *visit, void *context) {
    if (cells->all) visit(context, within);
    if (cells->all || !cells->any) return;
    weft_box touched = in_cells(cells, within);
    for (int32_t row = touched.y0; row < touched.y1;) {
        slab s = {cells, within, window_cost, row, row + 1};
        extend(&s, touched.y1);
        cover(&s, visit, context);
        row = s.end_row;
    }
}
