#include "raster/shape/round.h"

enum { OUTER, INNER, FIRST_CAP, LAST_CAP, MOST_CONTOURS };
enum { HALF_PIXEL = 128 << WEFT_AXIS_SHIFT };

typedef struct figure {
    weft_contour contours[MOST_CONTOURS];
    int32_t count;
    weft_axis rays[2]; /* across the wedge's sides, growing inward */
    uint32_t sweep;
    bool aliased;
} figure;

/* A box of no size, `distance` from the centre. */
static weft_box spot_at(const weft_round_command *self, uint32_t angle, int32_t distance) {
    weft_direction way = weft_direction_at(angle);
    weft_box box = self->outer.box;
    int32_t x = ((box.x0 + box.x1) >> 1) + weft_project(distance, way.x);
    int32_t y = ((box.y0 + box.y1) >> 1) + weft_project(distance, way.y);
    return (weft_box){x, y, x, y};
}

static void add_wedge(figure *f, const weft_round_command *self) {
    weft_box center = spot_at(self, 0, 0);
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t angle = self->start + i * self->sweep;
        f->rays[i] =
            weft_axis_through((weft_point){center.x0, center.y0},
                              weft_direction_at(angle + WEFT_TURN / 4 + i * WEFT_TURN / 2));
        if (!self->capped) continue;
        int32_t radius = self->width / 2;
        weft_box cap = weft_inset(spot_at(self, angle, self->outer.radius - radius), -radius);
        weft_start_contour(&f->contours[f->count++], (weft_rounded){cap, radius});
    }
}

static void start_figure(figure *f, const weft_round_command *self) {
    weft_start_contour(&f->contours[OUTER], self->outer);
    f->count = 1;
    f->sweep = self->sweep;
    f->aliased = self->shape.ink.aliased;
    if (self->width) {
        weft_rounded hole = {weft_inset(self->outer.box, self->width),
                             weft_max(self->outer.radius - self->width, 0)};
        if (weft_box_is_empty(hole.box)) hole = (weft_rounded){{0, 0, 0, 0}, 0};
        weft_start_contour(&f->contours[f->count++], hole);
    }
    if (self->sweep) add_wedge(f, self);
}

/* Sides that are nearly parallel take separate shares of a pixel, and others the same share. */
WEFT_INLINE int32_t wedge_coverage(const figure *f, int32_t x, int32_t y) {
    int32_t a = weft_clamp((weft_axis_at(&f->rays[0], x, y) >> WEFT_AXIS_SHIFT) + 128, 0, 256);
    /* Rounded up where shares are added, so that two which fill a pixel leave no seam. */
    uint32_t quarters = f->sweep / (WEFT_TURN / 4);
    int32_t b = weft_axis_at(&f->rays[1], x, y) + (quarters == 3 ? (1 << WEFT_AXIS_SHIFT) - 1 : 0);
    b = weft_clamp((b >> WEFT_AXIS_SHIFT) + 128, 0, 256);
    switch (quarters) {
    case 0: return weft_max(a + b - 256, 0);
    case 1: return weft_min(a, b);
    case 2: return weft_max(a, b);
    default: return weft_min(a + b, 256);
    }
}

static WEFT_NOINLINE int32_t cut(const figure *f, int32_t share, int32_t x, int32_t y) {
    for (int32_t i = INNER; i <= f->count; i++) {
        if (i == weft_min(FIRST_CAP, f->count) && f->sweep && share > 0)
            share = share * wedge_coverage(f, x, y) >> 8;
        if (i == f->count) break;
        int32_t other = weft_contour_coverage(&f->contours[i], x);
        share = i == INNER ? share - other : weft_max(share, other);
    }
    return f->aliased ? (share >= 128) * 255 : share;
}

static void cover(const figure *f, uint8_t *to, weft_span span, int32_t y) {
    bool plain = f->count == 1 && !f->sweep && !f->aliased;
    weft_contour outer = f->contours[OUTER];
    for (int32_t x = span.x0; x < span.x1; x++) {
        int32_t share = weft_contour_coverage(&outer, x);
        *to++ = weft_coverage_byte(plain ? share : cut(f, share, x, y));
    }
}

/* Of the spans that end after `x`, the one that starts first. */
WEFT_INLINE weft_span next_span(const weft_span *spans, int32_t count, int32_t x, int32_t end) {
    weft_span next = {end, end};
    for (int32_t i = 0; i < count; i++)
        if (spans[i].x1 > x && spans[i].x0 < next.x0) next = spans[i];
    return (weft_span){weft_max(next.x0, x), weft_min(next.x1, end)};
}

static void draw_rows(const figure *f, weft_pen *pen, weft_box rows) {
    weft_span spans[2 * MOST_CONTOURS + 2];
    int32_t count = 0;
    for (int32_t i = 0; i < 2 * f->count; i++) spans[count++] = f->contours[i / 2].sides[i % 2];
    const weft_span *sides = f->contours[OUTER].sides;
    weft_span all = {weft_max(rows.x0, sides[0].x0), weft_min(rows.x1, sides[1].x1)};
    for (int32_t i = 0; f->sweep && i < 2; i++)
        spans[count++] = weft_span_between(&f->rays[i], all, rows.y0, -HALF_PIXEL, HALF_PIXEL);
    for (int32_t x = all.x0; x < all.x1;) {
        weft_span edge = next_span(spans, count, x, all.x1);
        if (x < edge.x0) {
            uint8_t coverage = 0;
            cover(f, &coverage, (weft_span){x, x + 1}, rows.y0);
            weft_pen_flat(pen, (weft_box){x, rows.y0, edge.x0, rows.y1}, coverage);
        }
        weft_box rest = {edge.x0, rows.y0, edge.x1, rows.y1};
        for (x = edge.x0; x < edge.x1; x = rest.x0) {
            uint8_t *to = weft_pen_edge(pen, &rest);
            cover(f, to, (weft_span){x, rest.x0}, rows.y0);
        }
    }
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    figure f;
    start_figure(&f, (const weft_round_command *)command);
    weft_pen pen;
    weft_start_pen(&pen, command, target);
    for (weft_box rows = area; rows.y0 < area.y1; rows.y0 = rows.y1) {
        rows.y1 = f.sweep ? rows.y0 + 1 : area.y1;
        for (int32_t i = 0; i < f.count; i++)
            rows.y1 = weft_min(rows.y1, weft_move_contour(&f.contours[i], rows.y0));
        draw_rows(&f, &pen, rows);
    }
    weft_flush_pen(&pen);
}

/* Smaller shapes are one part. In 256ths. */
enum { SMALLEST_SPLIT = 48 * 256, SECTOR = WEFT_TURN / 16, MARGIN = 2 * 256 };

/* The extent of the ring's width at an angle. */
static weft_box spoke_at(const weft_round_command *self, uint32_t angle) {
    int32_t inner = self->width ? self->outer.radius - self->width : 0;
    return weft_box_union(spot_at(self, angle, inner), spot_at(self, angle, self->outer.radius));
}

/* Sectors stay put while an arc's ends move, so only those that an end passes count as changed. */
static void report_ring(const weft_round_command *self, weft_parts *parts, uint64_t hash) {
    uint32_t start = self->start, end = (start + self->sweep) % WEFT_TURN;
    /* The sides share pixels only near the centre, or when they are nearly in line. */
    bool apart = self->width && self->outer.radius - self->width >= 8 * 256 &&
                 (self->sweep + 2u * SECTOR) % (WEFT_TURN / 2) > 4 * SECTOR;
    uint64_t with_ends = weft_hash_pair(hash, start, end);
    uint64_t with_start = apart ? weft_hash(hash, start) : with_ends;
    for (uint32_t angle = 0; angle < WEFT_TURN; angle += SECTOR) {
        bool has_end = self->sweep && (start - angle < SECTOR || end - angle < SECTOR);
        if (self->sweep && !has_end && (angle - start) % WEFT_TURN >= self->sweep) continue;
        weft_box box = weft_box_union(spoke_at(self, angle), spoke_at(self, angle + SECTOR));
        weft_add_shape_part(parts, &self->shape.base, weft_touched(box, MARGIN),
                            (!has_end               ? hash
                             : end - angle < SECTOR ? with_ends
                                                    : with_start) +
                                angle);
    }
    for (uint32_t i = 0; self->sweep && i < 2; i++) {
        weft_box box = weft_touched(spoke_at(self, i ? end : start),
                                    MARGIN + (self->capped ? self->width / 2 : 0));
        weft_add_shape_part(parts, &self->shape.base, box,
                            (i ? with_ends : with_start) + WEFT_TURN);
    }
}

static void report_frame(const weft_round_command *self, weft_parts *parts, uint64_t hash) {
    weft_box all = weft_box_of(self->shape.base.bounds);
    weft_box hole = weft_touched(self->outer.box, -(self->width + self->outer.radius / 3 + MARGIN));
    const weft_box sides[] = {{all.x0, all.y0, all.x1, hole.y0},
                              {all.x0, hole.y0, hole.x0, hole.y1},
                              {hole.x1, hole.y0, all.x1, hole.y1},
                              {all.x0, hole.y1, all.x1, all.y1}};
    for (size_t i = 0; i < WEFT_COUNT(sides); i++)
        weft_add_shape_part(parts, &self->shape.base, sides[i], hash);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_round_command *self = (const weft_round_command *)command;
    weft_box box = self->outer.box;
    uint64_t hash = weft_hash_ink(&self->shape.ink, 'o' + self->capped);
    hash = weft_hash_words(hash, &self->outer, sizeof self->outer / 4 + 1);
    int32_t width = box.x1 - box.x0, height = box.y1 - box.y0;
    bool is_circle = width == height && width == 2 * self->outer.radius;
    if (weft_min(width, height) < SMALLEST_SPLIT || !(self->width || (self->sweep && is_circle)) ||
        (self->sweep && !is_circle))
        weft_add_shape_part(parts, command, weft_box_of(command->bounds),
                            weft_hash_pair(hash, self->start, self->sweep));
    else if (is_circle)
        report_ring(self, parts, hash);
    else
        report_frame(self, parts, hash);
}

const weft_kind weft_round_kind = {"round", draw, report};
