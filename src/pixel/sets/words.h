/* The kernels' vocabulary on plain 32-bit words: a "vector" of one pixel. The other sets define the
 * same names with more lanes. Ordinary operators work on all three lane types in every set. */
#ifndef WEFT_PIXEL_SETS_WORDS_H
#define WEFT_PIXEL_SETS_WORDS_H

#include "pixel/sets/sets.h"

#define WEFT_VECTORS 0
#define WEFT_MASKS 0
enum { LANES32 = 1, LANES16 = 1 };

typedef uint32_t lanes32; /* colours, or unsigned values */
typedef int32_t ints32;
typedef uint32_t lanes16; /* RGB565 pixels, or values below 2^16 */

#define LANE(vector, index) (*((void)(index), &(vector)))

WEFT_INLINE lanes32 splat32(uint32_t value) {
    return value;
}

WEFT_INLINE lanes16 splat16(uint32_t value) {
    return value;
}

WEFT_INLINE lanes32 lane_numbers(void) {
    return 0;
}

/* Loads and stores are little-endian, and aligned to the size of a pixel. */

WEFT_INLINE uint32_t little32(uint32_t word) {
    return WEFT_BIG_ENDIAN ? __builtin_bswap32(word) : word;
}

WEFT_INLINE lanes16 swap_bytes16(lanes16 value) {
    return __builtin_bswap16((uint16_t)value);
}

WEFT_INLINE lanes32 load32(const uint8_t *from, part p) {
    (void)p;
    return little32(*(const weft_raw32 *)from);
}

WEFT_INLINE void store32(uint8_t *to, part p, lanes32 value) {
    (void)p;
    *(weft_raw32 *)to = little32(value);
}

/* The top byte is 0. */
WEFT_INLINE lanes32 load24(const uint8_t *from, part p) {
    (void)p;
    return from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16;
}

WEFT_INLINE void store24(uint8_t *to, part p, lanes32 value) {
    (void)p;
    to[0] = (uint8_t)value;
    to[1] = (uint8_t)(value >> 8);
    to[2] = (uint8_t)(value >> 16);
}

WEFT_INLINE lanes16 load16(const uint8_t *from, part p) {
    (void)p;
    lanes16 value = *(const weft_raw16 *)from;
    return WEFT_BIG_ENDIAN ? swap_bytes16(value) : value;
}

WEFT_INLINE void store16(uint8_t *to, part p, lanes16 value) {
    (void)p;
    *(weft_raw16 *)to = (uint16_t)(WEFT_BIG_ENDIAN ? swap_bytes16(value) : value);
}

WEFT_INLINE lanes32 load16_as_32(const uint8_t *from, part p) {
    return load16(from, p);
}

WEFT_INLINE lanes16 load8_as_16(const uint8_t *from, part p) {
    (void)p;
    return *from;
}

/* Each byte fills all four of its lane. */
WEFT_INLINE lanes32 load8_spread(const uint8_t *from, part p) {
    return load8_as_16(from, p) * 0x01010101u;
}

/* The lanes that the part uses, in the opposite order. */
WEFT_INLINE lanes32 reverse32(lanes32 value, part p) {
    (void)p;
    return value;
}

WEFT_INLINE lanes16 reverse16(lanes16 value, part p) {
    return reverse32(value, p);
}

/* The low or high 16 bits of each lane of `first` and then of `second`. */
WEFT_INLINE lanes16 low_halves(lanes32 first, lanes32 second) {
    (void)second;
    return first & 0xFFFF;
}

WEFT_INLINE lanes16 high_halves(lanes32 first, lanes32 second) {
    (void)second;
    return first >> 16;
}

WEFT_INLINE ints32 min32(ints32 a, ints32 b) {
    return weft_min(a, b);
}

WEFT_INLINE ints32 max32(ints32 a, ints32 b) {
    return weft_max(a, b);
}

/* Both are below 2^15. */
WEFT_INLINE lanes16 min16(lanes16 a, lanes16 b) {
    return a < b ? a : b;
}

WEFT_INLINE lanes16 subtract_or_zero16(lanes16 a, lanes16 b) {
    return a > b ? a - b : 0;
}

/* The sum, or where that does not fit a lane, at least 65535. */
WEFT_INLINE lanes16 add_unwrapped16(lanes16 a, lanes16 b) {
    return a + b;
}

/* M(a, b), for values up to 255. */
WEFT_INLINE lanes16 multiply16(lanes16 a, lanes16 b) {
    return (a * b + 128) * 257 >> 16;
}

/* (a * b + 2^14) >> 15, for `a` below 2^14 and `b` below 2^15. */
WEFT_INLINE lanes16 rounded_product16(lanes16 a, lanes16 b) {
    return (a * b + 16384) >> 15;
}

/* M on each byte. */
WEFT_BULKY lanes32 multiply8(lanes32 a, lanes32 b) {
    uint32_t even = (a & 255) * (b & 255) + (a & 0xFF0000) * (b >> 16 & 255) + 0x00800080;
    uint32_t odd = (a >> 8 & 255) * (b >> 8 & 255) + ((a >> 24) * (b >> 24) << 16) + 0x00800080;
    return weft_divide_by_255(even, odd);
}

/* M(byte, alpha of `by`) on each byte. */
WEFT_BULKY lanes32 scale_by_alpha(lanes32 color, lanes32 by) {
    return weft_scale_color(color, by >> 24);
}

WEFT_INLINE lanes32 swap_red_blue(lanes32 color) {
    return WEFT_SWAP_RED_BLUE(color);
}

/* Each lane's top byte in all four. */
WEFT_INLINE lanes32 alphas(lanes32 color) {
    return (color >> 24) * 0x01010101u;
}

WEFT_BULKY lanes32 add_saturated8(lanes32 a, lanes32 b) {
    uint32_t low_sum = (a & 0x7F7F7F7F) + (b & 0x7F7F7F7F);
    uint32_t carries = ((a & b) | ((a | b) & low_sum)) & 0x80808080;
    return (low_sum ^ ((a ^ b) & 0x80808080)) | ((carries << 1) - (carries >> 7));
}

WEFT_INLINE lanes32 over8(lanes32 source, lanes32 under) {
    return add_saturated8(source, scale_by_alpha(under, ~source));
}

/* (a * (256 - f) + b * f + 128) >> 8 on bytes 0 and 2, the others being 0; f is 0 to 256. */
WEFT_INLINE lanes32 lerp_even_bytes(lanes32 a, lanes32 b, lanes32 f) {
    return ((a << 8) + (b - a) * f + 0x00800080) >> 8 & 0x00FF00FF;
}

WEFT_INLINE bool all_zero32(lanes32 value) {
    return value == 0;
}

/* An RGB565 pixel spread over a word has five free bits above each channel, so that one product
 * scales all three. */
#define SPREAD_565 0x07E0F81Fu

WEFT_INLINE uint32_t spread565(lanes16 pixel) {
    return (pixel | pixel << 16) & SPREAD_565;
}

/* Addends in 1024ths of a step, as the 32nds that a scaled spread word holds, and the half that
 * rounds. */
WEFT_INLINE uint32_t spread_addends(lanes16 r, lanes16 g, lanes16 b) {
    return (r >> 5 << 11) + (g >> 5 << 21) + (b >> 5) + 0x02008010;
}

/* From a scaled spread word back to a pixel, whose top half is not cleared. */
WEFT_INLINE lanes16 join_spread(uint32_t sum) {
    uint32_t spread = sum >> 5 & SPREAD_565;
    return spread | spread >> 16;
}

/* (channel * keep * 32 + addend + 512) >> 10 on each channel. No sum overflows its channel. The
 * result's top half is not cleared. */
WEFT_INLINE lanes16 mix565(lanes16 pixel, lanes16 keep, lanes16 r, lanes16 g, lanes16 b) {
    return join_spread(spread565(pixel) * keep + spread_addends(r, g, b));
}

/* A pixel with its bytes swapped spreads too, with no swap: twice in a row it has red, green and
 * blue whole, and as far apart. On RISC-V, which has no shifted operands, products do the moving.
 */
#define SPREAD_SWAPPED 0x03E0FC1Fu

#if defined(__riscv_mul) && __riscv_xlen == 32 && !defined(__riscv_zbb)
#define MOVES_BY_PRODUCTS true
#else
#define MOVES_BY_PRODUCTS false
#endif

WEFT_INLINE uint32_t as_is(uint32_t constant) {
    WEFT_AS_IS(constant);
    return constant;
}

WEFT_INLINE uint32_t spread_swapped(lanes16 pixel) {
    return (MOVES_BY_PRODUCTS ? pixel * as_is(0x10001) : pixel | pixel << 16) >> 3 & SPREAD_SWAPPED;
}

WEFT_INLINE uint32_t spread_swapped_addends(lanes16 r, lanes16 g, lanes16 b) {
    return (r >> 5) + (g >> 5 << 10) + (b >> 5 << 21) + 0x02004010;
}

WEFT_INLINE lanes16 join_swapped(uint32_t sum) {
    if (MOVES_BY_PRODUCTS)
        return (uint32_t)((uint64_t)(sum & SPREAD_SWAPPED << 5) * as_is(1 << 30 | 1 << 14) >> 32);
    uint32_t spread = sum >> 2 & SPREAD_SWAPPED << 3;
    return spread | spread >> 16;
}

#endif
