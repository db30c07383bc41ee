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

#endif
