#include "pixel/solid/outline.h"

#include "base/fixed.h"

typedef struct quotient {
    uint32_t whole; /* rounded down, modulo 2^32 */
    int32_t rest;
} quotient;

static WEFT_NOINLINE quotient divide_long(int64_t dividend, int32_t divisor) {
    int64_t whole = dividend / divisor;
    return (quotient){(uint32_t)whole, (int32_t)(dividend - whole * divisor)};
}

/* a * b / divisor. Most edges are short, and 64-bit division is a call on small cores. */
WEFT_INLINE quotient divide(int32_t a, int32_t b, int32_t divisor, bool is_short) {
    quotient q = is_short ? (quotient){(uint32_t)(a * b / divisor), a * b % divisor}
                          : divide_long((int64_t)a * b, divisor);
    int32_t negative = q.rest >> 31;
    return (quotient){q.whole + (uint32_t)negative, q.rest + (divisor & negative)};
}

/* Writes the first pixel past the edge to every second word of `ends`, which starts at row `y`. */
WEFT_INLINE void trace(const weft_corner *top, const weft_corner *bottom, int32_t y, int32_t count,
                       int32_t *ends) {
    int32_t first = weft_max(weft_pixel_after(top->y), y);
    int32_t rows = weft_min(weft_pixel_after(bottom->y), y + count) - first;
    if (rows <= 0) return;
    int32_t dx = bottom->x - top->x, dy = bottom->y - top->y;
    bool is_short = ((uint32_t)(dx + 32768) | (uint32_t)dy) < 65536;
    quotient x = divide(dx, weft_pixel_centre(first) - top->y, dy, is_short);
    quotient step = divide(dx, WEFT_SUBPIXELS, dy, is_short);
    x.whole += (uint32_t)top->x + WEFT_SUBPIXELS / 2;
    x.rest -= dy;
    ends += (ptrdiff_t)(first - y) * 2;
    for (; rows; rows--, ends += 2) {
        *ends = (int32_t)x.whole >> 8;
        x.rest += step.rest;
        int32_t carry = ~x.rest >> 31;
        x.whole += step.whole - (uint32_t)carry;
        x.rest -= dy & carry;
    }
}

void weft_outline(const weft_corner *const corners[3], int32_t y, int32_t count, weft_span *spans) {
    const weft_corner *from = corners[2];
    for (int32_t i = 0; i < 3; from = corners[i++]) {
        const weft_corner *to = corners[i];
        bool right = to->y > from->y;
        trace(right ? from : to, right ? to : from, y, count, (int32_t *)spans + right);
    }
}
