#define WEFT_HOT
#include "pixel/solid/outline.h"

#include "base/fixed.h"

/* In 256ths of a pixel: up to here, the products of an edge fit 32 bits. */
#define SHORT_EDGE 16384

/* Where an edge crosses some rows. Each row gets the first pixel past it, in every second word. */
typedef struct crossing {
    int32_t x, dx, dy;
    int32_t down; /* from its top to the first row's centre */
    int32_t *ends, *last;
} crossing;

static int64_t floor_quotient(int64_t dividend, int32_t divisor) {
    return (dividend - (dividend < 0 ? divisor - 1 : 0)) / divisor;
}

/* A long edge steps with a remainder, since its 64-bit division is a call on small cores. */
static WEFT_NOINLINE void trace_long(crossing c) {
    int64_t first = (int64_t)c.dx * c.down, each = (int64_t)c.dx * WEFT_SUBPIXELS;
    int64_t x = floor_quotient(first, c.dy), step = floor_quotient(each, c.dy);
    int32_t rest = (int32_t)(first - x * c.dy), step_rest = (int32_t)(each - step * c.dy);
    for (x += c.x; c.ends <= c.last; c.ends += 2) {
        *c.ends = (int32_t)x >> 8;
        rest += step_rest;
        x += step + (rest >= c.dy);
        rest -= rest >= c.dy ? c.dy : 0;
    }
}

/* It counts from a pixel to the left of the edge, so that the quotient rounds down. */
WEFT_INLINE void trace_short(crossing c) {
    int32_t left = (c.x - SHORT_EDGE) >> 8;
    uint32_t dividend =
        (uint32_t)(c.x - left * WEFT_SUBPIXELS) * (uint32_t)c.dy + (uint32_t)(c.dx * c.down);
    do {
        *c.ends = left + (int32_t)(dividend / ((uint32_t)c.dy * WEFT_SUBPIXELS));
        dividend += (uint32_t)c.dx * WEFT_SUBPIXELS;
        c.ends += 2;
    } while (c.ends <= c.last);
}

/* A corner, and the first of the outline's rows that lies below it. */
typedef struct end {
    int32_t x, y, row;
} end;

/* `centre` is that of the first span's row. */
WEFT_INLINE void trace(end top, end bottom, int32_t centre, weft_span *spans, bool right) {
    int32_t *ends = (int32_t *)spans + right;
    crossing c = {top.x + WEFT_SUBPIXELS / 2,
                  bottom.x - top.x,
                  bottom.y - top.y,
                  centre + top.row * WEFT_SUBPIXELS - top.y,
                  ends + (ptrdiff_t)top.row * 2,
                  ends + (ptrdiff_t)(bottom.row - 1) * 2};
    if (WEFT_LIKELY(((uint32_t)(c.dx + SHORT_EDGE) | (uint32_t)c.dy) < 2 * SHORT_EDGE))
        trace_short(c);
    else
        trace_long((crossing){c.x, c.dx, c.dy, c.down, c.ends, c.last});
}

void weft_outline(const weft_corner *const corners[3], int32_t y, int32_t count, weft_span *spans) {
    end at[3];
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        int32_t row = weft_clamp(weft_pixel_after(corners[i]->y) - y, 0, count);
        at[i] = (end){corners[i]->x, corners[i]->y, row};
    }
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        end from = at[(i + 2) % 3], to = at[i];
        if (to.row > from.row) trace(from, to, weft_pixel_centre(y), spans, true);
        if (to.row < from.row) trace(to, from, weft_pixel_centre(y), spans, false);
    }
}
