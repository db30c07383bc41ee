#include "base/measure.h"

/* A polynomial within 2/32768 of the sine, and exact at both ends of the quarter. */
static int32_t sine(uint32_t angle) {
    const uint32_t quarter = WEFT_TURN / 4;
    uint32_t x = angle & quarter ? quarter - angle % quarter : angle % quarter;
    uint32_t square = x * x >> 13, sum = 5206 - (284 * square >> 15);
    sum = 42329 - (sum * square >> 15);
    sum = 102943 - (sum * square >> 15);
    int32_t size = (int32_t)((sum * x + (1 << 14)) >> 15);
    return angle & 2 * quarter ? -size : size;
}

weft_direction weft_direction_at(uint32_t angle) {
    return (weft_direction){sine(angle + WEFT_TURN / 4), sine(angle)};
}

weft_direction weft_direction_of(int32_t x, int32_t y) {
    const int32_t unit = 1 << WEFT_UNIT_BITS;
    if (!(x | y)) return (weft_direction){unit, 0};
    int32_t growth = 1 << (30 - weft_bits_in((uint32_t)(weft_abs(x) | weft_abs(y))));
    x = x * growth / unit;
    y = y * growth / unit;
    int32_t length = (int32_t)weft_whole_root((uint32_t)(x * x) + (uint32_t)(y * y));
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the larger side is at least half a unit
    return (weft_direction){x * unit / length, y * unit / length};
}

/* Newton's method from above. The first guess is within 7%, so two steps leave it 1 high at most.
 */
uint32_t weft_whole_root(uint32_t square) {
    if (square == 0) return 0;
    int32_t half = weft_bits_in(square) / 2;
    uint32_t root = ((1u << half) + (square >> half)) / 2;
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no guess is below the root, which is not 0
    for (int step = 0; step < 2; step++) root = (root + square / root) / 2;
    return root - (root > 0xFFFF || root * root > square);
}

int32_t weft_share(int32_t a, int32_t b, int32_t divisor) {
    int64_t product = (int64_t)a * b;
    if (product < 0) product -= divisor - 1;
    /* Usually it fits 32 bits, which spares small cores a long call. */
    return product == (int32_t)product ? (int32_t)product / divisor : (int32_t)(product / divisor);
}
