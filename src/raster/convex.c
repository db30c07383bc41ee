#include "raster/convex.h"

#define BATCH_ROWS (WEFT_HAS_CACHES ? 128 : 32)

/* Where edges of one direction cross the rows from `first` up to `end`: the pixel after each. */
typedef struct rows {
    int32_t *crossings; /* at every other place, being one end of a span */
    int32_t first, end;
} rows;

typedef struct fraction {
    int32_t whole, rest; /* 0 <= rest < the divisor */
} fraction;

/* The quotient fits 32 bits. Usually so does the dividend, which spares small cores a long call. */
WEFT_INLINE fraction divide(int64_t dividend, int32_t divisor) {
    bool is_short = dividend == (int32_t)dividend;
    int32_t whole = is_short ? (int32_t)dividend / divisor : (int32_t)(dividend / divisor);
    int32_t rest = (int32_t)(dividend - (int64_t)whole * divisor);
    return (fraction){whole - (rest < 0), rest < 0 ? rest + divisor : rest};
}

static void trace_near_edge(rows r, weft_point top, weft_point bottom) {
    int32_t run = bottom.x - top.x, rise = bottom.y - top.y;
    fraction x = divide((int64_t)run * (weft_pixel_centre(r.first) - top.y), rise);
    /* An edge that crosses only one row may be too flat for its step to fit. */
    fraction step =
        r.end - r.first > 1 ? divide((int64_t)run * WEFT_SUBPIXELS, rise) : (fraction){0, 0};
    x.whole += top.x;
    x.whole += WEFT_SUBPIXELS / 2;
    uint32_t rest = (uint32_t)x.rest;
    for (int32_t *at = r.crossings, *end = at + (ptrdiff_t)(r.end - r.first) * 2; at != end;
         at += 2) {
        *at = x.whole >> 8;
        uint32_t kept = rest + (uint32_t)step.rest, carried = rest + (uint32_t)(step.rest - rise);
        rest = carried < kept ? carried : kept;
        x.whole += step.whole + (carried < kept);
    }
}

/* Products of floats are exact as doubles, so a line between huge ends still passes the screen in
 * the right place. */
static void trace_far_edge(rows r, weft_far_point top, weft_far_point bottom) {
    const double limit = (double)WEFT_NEAR_LIMIT * WEFT_SUBPIXELS;
    double offset = top.x * bottom.y - bottom.x * top.y;
    for (int32_t y = r.first; y < r.end; y++) {
        double x = (offset + weft_pixel_centre(y) * (bottom.x - top.x)) / (bottom.y - top.y);
        int32_t snapped = (int32_t)(x > limit ? limit : x < 0 ? 0 : x);
        r.crossings[(ptrdiff_t)(y - r.first) * 2] = weft_pixel_after(snapped);
    }
}

static void trace_edge(rows batch, const weft_corners *corners, int32_t a, int32_t b) {
    int32_t top = corners->at[a].y < corners->at[b].y ? a : b, bottom = a + b - top;
    rows r = {NULL, weft_max(batch.first, weft_pixel_after(corners->at[top].y)),
              weft_min(batch.end, weft_pixel_after(corners->at[bottom].y))};
    if (r.first >= r.end) return;
    r.crossings = batch.crossings + (ptrdiff_t)(r.first - batch.first) * 2 + (top == a);
    if (corners->far &&
        !(weft_is_near_point(corners->far[a]) && weft_is_near_point(corners->far[b])))
        trace_far_edge(r, weft_far_corner(corners, top), weft_far_corner(corners, bottom));
    else
        trace_near_edge(r, corners->at[top], corners->at[bottom]);
}

void weft_paint_convex(const weft_target *target, const weft_paint *paint,
                       const weft_corners *corners, weft_box area) {
    union {
        int32_t crossings[BATCH_ROWS * 2];
        weft_span spans[BATCH_ROWS];
    } batch;
    weft_span *spans = batch.spans;
    for (int32_t y = area.y0; y < area.y1; y += BATCH_ROWS) {
        int32_t count = weft_min(BATCH_ROWS, area.y1 - y);

        for (int32_t i = 0; i < corners->count; i++)
            trace_edge((rows){batch.crossings, y, y + count}, corners, i,
                       i ? i - 1 : corners->count - 1);
        for (int32_t i = 0; i < count; i++)
            // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): each row meets two edges
            spans[i] = (weft_span){weft_max(weft_min(spans[i].x0, spans[i].x1), area.x0),
                                   weft_min(weft_max(spans[i].x0, spans[i].x1), area.x1)};
        weft_paint_spans(target, paint, y, spans, count);
    }
}
