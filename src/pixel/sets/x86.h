/* What SSE2 and AVX2 spell alike, but for the prefix X86() and the type `native`. */
#ifndef WEFT_PIXEL_SETS_X86_H
#define WEFT_PIXEL_SETS_X86_H

WEFT_INLINE lanes16 min16(lanes16 a, lanes16 b) {
    return (lanes16)X86(min_epi16)((native)a, (native)b);
}

WEFT_INLINE lanes16 subtract_or_zero16(lanes16 a, lanes16 b) {
    return (lanes16)X86(subs_epu16)((native)a, (native)b);
}

WEFT_INLINE lanes16 add_unwrapped16(lanes16 a, lanes16 b) {
    return (lanes16)X86(adds_epu16)((native)a, (native)b);
}

WEFT_INLINE lanes32 add_saturated8(lanes32 a, lanes32 b) {
    return (lanes32)X86(adds_epu8)((native)a, (native)b);
}

WEFT_INLINE lanes16 multiply16(lanes16 a, lanes16 b) {
    return (lanes16)X86(mulhi_epu16)((native)(a * b + 128), X86(set1_epi16)(257));
}

WEFT_INLINE lanes32 multiply8(lanes32 a, lanes32 b) {
    native zero = {0};
    lanes16 low = multiply16((lanes16)X86(unpacklo_epi8)((native)a, zero),
                             (lanes16)X86(unpacklo_epi8)((native)b, zero));
    lanes16 high = multiply16((lanes16)X86(unpackhi_epi8)((native)a, zero),
                              (lanes16)X86(unpackhi_epi8)((native)b, zero));
    return (lanes32)X86(packus_epi16)((native)low, (native)high);
}

WEFT_INLINE lanes16 mix565(lanes16 pixel, lanes16 keep, lanes16 r, lanes16 g, lanes16 b) {
    lanes16 red = (pixel >> 11) * (keep << 6) + ((r << 1) + 1024);
    lanes16 green = ((pixel & 0x07E0) * keep + (g + 512)) >> 5;
    lanes16 blue = ((pixel & 31) * keep + ((b >> 5) + 16)) >> 5;
    return (red & 0xF800) | (green & 0x07E0) | blue;
}

WEFT_INLINE lanes16 join565(lanes16 r, lanes16 g, lanes16 b) {
    return r << 11 | g << 5 | b;
}

WEFT_INLINE void interleave_in_128(lanes32 first, lanes32 second, int32_t size, lanes32 mixed[2]) {
    native a = (native)first, b = (native)second;
    mixed[0] = (lanes32)(size == 1   ? X86(unpacklo_epi8)(a, b)
                         : size == 2 ? X86(unpacklo_epi16)(a, b)
                                     : X86(unpacklo_epi32)(a, b));
    mixed[1] = (lanes32)(size == 1   ? X86(unpackhi_epi8)(a, b)
                         : size == 2 ? X86(unpackhi_epi16)(a, b)
                                     : X86(unpackhi_epi32)(a, b));
}

WEFT_INLINE lanes32 load_64(const uint8_t *from) {
    return (lanes32)(lanes64){*(const loose64 *)from};
}

WEFT_INLINE lanes32 load_two_64(const uint8_t *first, const uint8_t *second) {
    return (lanes32)(lanes64){*(const loose64 *)first, *(const loose64 *)second};
}

WEFT_INLINE void store_two_64(uint8_t *first, uint8_t *second, lanes32 value) {
    *(loose64 *)first = ((lanes64)value)[0];
    *(loose64 *)second = ((lanes64)value)[1];
}

/* Two 32-bit texels, from any address to an aligned one. */
WEFT_INLINE void copy_pair(void *to, const uint8_t *from) {
    uint64_t pair = *(const loose64 *)from;
    WEFT_AS_IS(pair);
    *(loose64 *)to = pair;
}

#endif
