#include "raster/sliver.h"

/* Corners lie within this of 0, in 256ths, so twice the area is below 2^40. */
#define REACH (1 << 19)
/* A run whose colour changes is filled pixel by pixel, up to this length. */
#define LONGEST_SHADED_RUN 4
#define MOST_FILLS (WEFT_SLIVER_THICKNESS * LONGEST_SHADED_RUN)

/* Of the corner opposite an edge: 0 on the edge, and twice the area at the corner. */
typedef struct weight {
    int64_t value;         /* at the line's first pixel */
    int32_t along, across; /* for one pixel */
    int32_t least;         /* that a covered pixel has */
} weight;

/* In a clockwise triangle, right edges go down and bottom edges go left. They own their ties. */
WEFT_INLINE weight weight_of(weft_point from, weft_point to, weft_point center, bool upright) {
    int32_t right = (from.y - to.y) * WEFT_SUBPIXELS, down = (to.x - from.x) * WEFT_SUBPIXELS;
    return (weight){weft_turn(from, to, center), upright ? down : right, upright ? right : down,
                    (right ? right : down) >= 0};
}

WEFT_INLINE int64_t weight_at(weight w, int32_t pixel) {
    return w.value + (int64_t)w.along * pixel;
}

/* Cuts a line's pixels down to those on the inside of an edge. */
WEFT_INLINE weft_span within(weft_span span, int32_t length, weight w) {
    int64_t spare = w.value - w.least;
    bool first = spare >= 0, last = weight_at(w, length - 1) >= w.least;
    if (first == last) return first ? span : (weft_span){0, 0};
    if (first) return (weft_span){span.x0, weft_min(span.x1, (int32_t)(spare / -w.along) + 1)};
    return (weft_span){weft_max(span.x0, (int32_t)((-spare - 1) / w.along) + 1), span.x1};
}

typedef struct sliver {
    weight weights[3];
    uint32_t colors[3];
    uint64_t area; /* twice */
} sliver;

WEFT_INLINE uint64_t two_channels(uint32_t color) {
    return (color & 255) | (uint64_t)(color & 0xFF0000) << 16;
}

/* Mixes the corners' colours, with 24 fraction bits. Within REACH, that and a ramp are each less
 * than 2^-11 from the exact mix, so they agree unless a fraction is within 2^-10 of rounding. */
WEFT_INLINE bool find_color(const sliver *s, int32_t pixel, uint32_t *color) {
    const uint64_t both = 0x100000001u, margin = 1 << 14;
    uint64_t second = ((uint64_t)weight_at(s->weights[1], pixel) << 24) / s->area;
    uint64_t third = ((uint64_t)weight_at(s->weights[2], pixel) << 24) / s->area;
    uint64_t first = (1 << 24) - second - third, crossed = 0;
    *color = 0;
    WEFT_UNROLL for (uint32_t shift = 0; shift <= 8; shift += 8) {
        uint64_t mix = two_channels(s->colors[0] >> shift) * first +
                       two_channels(s->colors[1] >> shift) * second +
                       two_channels(s->colors[2] >> shift) * third + (both << 23);
        crossed |= (mix - margin * both) ^ (mix + margin * both);
        *color |= ((uint32_t)mix >> 24 | (uint32_t)(mix >> 56) << 16) << shift;
    }
    return (crossed & both << 24) == 0;
}

typedef struct fill {
    int32_t line;
    weft_span span;
    uint32_t color;
} fill;

/* Adds fills for a line's covered pixels, and returns the next free one; null if it cannot. */
WEFT_INLINE fill *shade_run(const sliver *s, int32_t line, weft_span span, fill *next) {
    *next = (fill){line, span, s->colors[0]};
    if (s->colors[0] == s->colors[1] && s->colors[0] == s->colors[2]) return next + 1;
    if (span.x1 - span.x0 > LONGEST_SHADED_RUN) {
        uint32_t last; /* if the ends are alike, so is all between them */
        bool found = find_color(s, span.x0, &next->color) && find_color(s, span.x1 - 1, &last);
        return found && last == next->color ? next + 1 : NULL;
    }
    for (int32_t pixel = span.x0; pixel < span.x1; pixel++, next++) {
        *next = (fill){line, {pixel, pixel + 1}, 0};
        if (!find_color(s, pixel, &next->color)) return NULL;
    }
    return next;
}

WEFT_INLINE uint32_t from_reach(weft_point at) {
    return (uint32_t)(at.x + REACH) | (uint32_t)(at.y + REACH);
}

WEFT_INLINE bool draw(const weft_target *target, const weft_shaded_corner corners[3],
                      uint32_t blend, weft_box area, int32_t width, int32_t height) {
    int64_t turn = weft_turn(corners[0].at, corners[1].at, corners[2].at);
    weft_shaded_corner a = corners[0], b = corners[turn > 0 ? 1 : 2], c = corners[turn > 0 ? 2 : 1];
    bool upright = height > width;
    int32_t length = upright ? height : width, lines = upright ? width : height;
    weft_point center = {weft_pixel_centre(area.x0), weft_pixel_centre(area.y0)};
    sliver s = {{weight_of(b.at, c.at, center, upright), weight_of(c.at, a.at, center, upright),
                 weight_of(a.at, b.at, center, upright)},
                {a.color, b.color, c.color},
                (uint64_t)(turn > 0 ? turn : -turn)};

    fill fills[MOST_FILLS], *end = fills;
    for (int32_t line = 0; line < lines && turn != 0; line++) {
        weft_span span = {0, length};
        WEFT_UNROLL for (size_t i = 0; i < 3; i++) span = within(span, length, s.weights[i]);
        if (span.x0 < span.x1) end = shade_run(&s, line, span, end);
        if (!end) return false;
        WEFT_UNROLL for (size_t i = 0; i < 3; i++) s.weights[i].value += s.weights[i].across;
    }
    for (const fill *f = fills; f != end; f++) {
        int32_t count = f->span.x1 - f->span.x0;
        weft_box box = upright ? weft_box_at(area.x0 + f->line, area.y0 + f->span.x0, 1, count)
                               : weft_box_at(area.x0 + f->span.x0, area.y0 + f->line, count, 1);
        if (f->color || blend == WEFT_BLEND_COPY) weft_fill_box(target, box, f->color, blend);
    }
    return true;
}

bool weft_draw_sliver(const weft_target *target, const weft_shaded_corner corners[3],
                      uint32_t blend, weft_box area) {
    uint32_t reach =
        from_reach(corners[0].at) | from_reach(corners[1].at) | from_reach(corners[2].at);
    if (reach >= 2 * REACH) return false;
    int32_t width = area.x1 - area.x0, height = area.y1 - area.y0;
    /* Round corners are mostly single pixels, which are worth a copy with no loops. */
    if (width + height == 2) return draw(target, corners, blend, area, 1, 1);
    return draw(target, corners, blend, area, width, height);
}
