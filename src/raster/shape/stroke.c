/* Where a stroke's segments meet or cross, a pixel takes the most that any of them gives it, and is
 * blended once. That is gathered a small tile at a time. A single segment needs no tile. */
#include "base/heap.h"
#include "raster/shape/segment.h"

enum { TILE_WIDTH = WEFT_HAS_CACHES ? 128 : 32, TILE_HEIGHT = WEFT_HAS_CACHES ? 64 : 16 };

/* Clear and whole pixels in a row of fewer than this cost less as part of an edge. */
enum { SHORTEST_RUN = 8 };

typedef struct tile {
    const weft_path_command *stroke;
    weft_box box;
    uint8_t starts[TILE_HEIGHT], ends[TILE_HEIGHT];    /* of what each row has */
    _Alignas(4) uint8_t rows[TILE_HEIGHT][TILE_WIDTH]; /* all 0 between uses */
} tile;

static void add_segment(void *context, weft_point from, weft_point to, uint32_t index) {
    tile *t = context;
    weft_segment segment;
    if (!weft_start_segment(&segment, t->stroke, from, to, index, t->box)) return;
    for (int32_t y = segment.box.y0; y < segment.box.y1; y++) {
        weft_span span = weft_segment_span(&segment, y);
        if (span.x0 >= span.x1) continue;
        int32_t row = y - t->box.y0, start = span.x0 - t->box.x0;
        weft_cover_segment(&segment, t->rows[row] + start, span, y, true);
        t->starts[row] = (uint8_t)(t->ends[row] ? weft_min(t->starts[row], start) : start);
        t->ends[row] = (uint8_t)weft_max(t->ends[row], span.x1 - t->box.x0);
    }
}

/* Hands the coverage of `run` to the pen, and clears it. */
static void move_edge(weft_pen *pen, weft_box run, uint8_t *coverage) {
    for (int32_t x = run.x0; x < run.x1;) {
        for (uint8_t *to = weft_pen_edge(pen, &run); x < run.x0; x++) {
            *to++ = *coverage;
            *coverage++ = 0;
        }
    }
}

static void empty_row(tile *t, weft_pen *pen, int32_t row) {
    uint8_t *coverage = t->rows[row];
    int32_t x = t->box.x0, y = t->box.y0 + row, edge = t->starts[row], end = t->ends[row];
    for (int32_t at = edge, next; at < end; at = next) {
        uint8_t value = coverage[at];
        for (next = at + 1; next < end && coverage[next] == value;) next++;
        if (next - at < SHORTEST_RUN) continue;
        move_edge(pen, (weft_box){x + edge, y, x + at, y + 1}, coverage + edge);
        weft_pen_flat(pen, (weft_box){x + at, y, x + next, y + 1}, value);
        for (; value && at < next; at++) coverage[at] = 0;
        edge = next;
    }
    move_edge(pen, (weft_box){x + edge, y, x + end, y + 1}, coverage + edge);
    t->ends[row] = 0;
}

static WEFT_NOINLINE void draw_joined(const weft_path_command *self, weft_pen *pen, weft_box area) {
    tile t;
    t.stroke = self;
    int32_t rows = weft_min(TILE_HEIGHT, area.y1 - area.y0);
    weft_zero_words(t.rows, (size_t)rows * TILE_WIDTH / 4);
    for (int32_t row = 0; row < rows; row++) t.ends[row] = 0;
    for (int32_t y = area.y0; y < area.y1; y += TILE_HEIGHT) {
        for (int32_t x = area.x0; x < area.x1; x += TILE_WIDTH) {
            t.box = weft_box_intersect(weft_box_at(x, y, TILE_WIDTH, TILE_HEIGHT), area);
            weft_visit_edges(self, t.box, add_segment, &t);
            for (int32_t row = 0; row < rows; row++)
                if (t.ends[row]) empty_row(&t, pen, row);
        }
    }
}

static void draw_edge(const weft_segment *segment, weft_pen *pen, weft_box run) {
    for (int32_t x = run.x0; x < run.x1; x = run.x0) {
        uint8_t *to = weft_pen_edge(pen, &run);
        weft_cover_segment(segment, to, (weft_span){x, run.x0}, run.y0, false);
    }
}

static void draw_single(const weft_path_command *self, weft_pen *pen, weft_box area) {
    weft_segment segment;
    if (!weft_start_segment(&segment, self, weft_path_point(&self->path, 0),
                            weft_path_point(&self->path, 1), 0, area))
        return;
    for (int32_t y = segment.box.y0; y < segment.box.y1; y++) {
        weft_span span = weft_segment_span(&segment, y);
        weft_span core = self->path.crisp ? span : weft_segment_core(&segment, span, y);
        draw_edge(&segment, pen, (weft_box){span.x0, y, core.x0, y + 1});
        weft_pen_flat(pen, (weft_box){core.x0, y, core.x1, y + 1}, 255);
        draw_edge(&segment, pen, (weft_box){core.x1, y, span.x1, y + 1});
    }
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_path_command *self = (const weft_path_command *)command;
    weft_pen pen;
    weft_start_pen(&pen, command, target);
    if (weft_edge_count(&self->path) == 1)
        draw_single(self, &pen, area);
    else
        draw_joined(self, &pen, area);
    weft_flush_pen(&pen);
}

const weft_kind weft_stroke_kind = {"stroke", draw, weft_report_path};
