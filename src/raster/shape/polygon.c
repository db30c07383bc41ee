/* Each edge adds, to a few rows of cells, how much it changes the covered area from one pixel to
 * the next. Summing a row gives the coverage, with no sorting. What an edge gives a pixel depends
 * on that pixel alone, so the cells may begin anywhere. */
#include "base/heap.h"
#include "raster/shape/path.h"

enum { CELLS = WEFT_HAS_CACHES ? 4096 : 320, CELLS_A_WORD = sizeof(size_t) / 2 };

typedef size_t cell_word __attribute__((may_alias));

typedef struct sheet {
    weft_box box;
    int32_t stride;
    bool aliased, even_odd;
    _Alignas(cell_word) uint16_t cells[CELLS]; /* in 256ths, wrapping */
} sheet;

/* In one row, an edge runs between `left` and `right` and falls by `fall`, or rises. */
static void add_crossing(uint16_t *cells, weft_box box, int32_t left, int32_t right, int32_t fall) {
    int32_t x = weft_max(left >> 8, box.x0), last = right >> 8, before = 0;
    /* How much of the fall each 256th of the way takes, with 20 fraction bits. */
    int32_t slope = left >> 8 == last ? 0 : fall * (1 << 20) / (right - left);
    for (; x <= last && x < box.x1; x++) {
        int32_t from = weft_max(left, x * 256), to = weft_min(right, x * 256 + 256);
        int32_t passed = (from - left) * slope >> 20;
        int32_t here = (x == last ? fall : (to - left) * slope >> 20) - passed;
        int32_t area = passed + ((here * (x * 512 + 512 - from - to) + 256) >> 9);
        cells[x - box.x0] += (uint16_t)(area - before);
        before = area;
    }
    if (x < box.x1) cells[x - box.x0] += (uint16_t)(fall - before);
}

static void add_edge(void *context, weft_point from, weft_point to, uint32_t index) {
    (void)index;
    sheet *s = context;
    int32_t sign = from.y < to.y ? 1 : -1;
    weft_point top = sign > 0 ? from : to, bottom = sign > 0 ? to : from;
    if (s->aliased) {
        int32_t end = weft_min(weft_pixel_after(bottom.y), s->box.y1);
        for (int32_t y = weft_max(weft_pixel_after(top.y), s->box.y0); y < end; y++) {
            int32_t x = weft_pixel_after(weft_crossing(top, bottom, weft_pixel_centre(y))) * 256;
            add_crossing(s->cells + (ptrdiff_t)(y - s->box.y0) * s->stride, s->box, x, x,
                         sign * 256);
        }
        return;
    }
    int32_t y = weft_max(top.y, s->box.y0 * 256), end = weft_min(bottom.y, s->box.y1 * 256);
    for (int32_t x = y < end ? weft_crossing(top, bottom, y) : 0; y < end;) {
        int32_t next_y = weft_min((y | 255) + 1, end), next_x = weft_crossing(top, bottom, next_y);
        add_crossing(s->cells + (ptrdiff_t)((y >> 8) - s->box.y0) * s->stride, s->box,
                     weft_min(x, next_x), weft_max(x, next_x), sign * (next_y - y));
        x = next_x;
        y = next_y;
    }
}

WEFT_INLINE uint8_t coverage_of(const sheet *s, uint32_t sum) {
    int32_t wound = s->even_odd ? (int32_t)((sum + 256) & 511) - 256 : (int16_t)sum;
    return (uint8_t)weft_min(weft_abs(wound), 255);
}

/* Rows are padded to whole words, so that runs of empty cells are passed a word at a time. */
static void sweep(const sheet *s, weft_pen *pen, uint16_t *cells, int32_t y) {
    cell_word *word = (cell_word *)cells;
    uint32_t sum = 0;
    for (int32_t x = s->box.x0, end = s->box.x1; x < end;) {
        weft_box run = {x, y, x, y + 1};
        bool flat = *word == 0;
        for (; run.x1 < end && (*word == 0) == flat; word++) run.x1 += CELLS_A_WORD;
        run.x1 = weft_min(run.x1, end);
        if (flat) weft_pen_flat(pen, run, coverage_of(s, sum));
        while (!flat && x < run.x1) {
            for (uint8_t *to = weft_pen_edge(pen, &run); x < run.x0; x++) {
                sum += cells[x - s->box.x0];
                *to++ = coverage_of(s, sum);
            }
        }
        x = run.x1;
    }
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_path_command *self = (const weft_path_command *)command;
    weft_pen pen;
    weft_start_pen(&pen, command, target);
    sheet s;
    s.aliased = self->shape.ink.aliased;
    s.even_odd = self->path.even_odd;
    s.stride = weft_min((area.x1 - area.x0 + CELLS_A_WORD - 1) & -CELLS_A_WORD, CELLS);
    for (int32_t top = area.y0, rows = CELLS / s.stride; top < area.y1; top += rows) {
        for (int32_t x = area.x0; x < area.x1; x += s.stride) {
            s.box = weft_box_intersect(weft_box_at(x, top, s.stride, rows), area);
            weft_zero_words(s.cells, (size_t)((s.box.y1 - top) * s.stride / 2));
            weft_visit_edges(self, (weft_box){-1, top, s.box.x1, s.box.y1}, add_edge, &s);
            for (int32_t y = top; y < s.box.y1; y++)
                sweep(&s, &pen, s.cells + (ptrdiff_t)(y - top) * s.stride, y);
        }
    }
    weft_flush_pen(&pen);
}

const weft_kind weft_polygon_kind = {"polygon", draw, weft_report_path};
