/* The vocabulary of floats in vectors. floats.h documents it. */
#ifndef WEFT_PIXEL_SETS_FLOAT_VECTORS_H
#define WEFT_PIXEL_SETS_FLOAT_VECTORS_H

enum { FLOATS = LANES32 };
typedef float floats __attribute__((vector_size(VECTOR_BYTES)));
typedef floats loose_floats __attribute__((may_alias, aligned(1)));
typedef ints32 wholes;
typedef lanes32 naturals;

#define FLOAT_LANE(vector, index) ((vector)[index])

WEFT_INLINE wholes bits_of(floats value) {
    return (wholes)value;
}

WEFT_INLINE floats from_bits(wholes bits) {
    return (floats)bits;
}

WEFT_INLINE wholes to_wholes(floats value) {
    return __builtin_convertvector(value, wholes);
}

WEFT_INLINE floats to_floats(wholes value) {
    return __builtin_convertvector(value, floats);
}

WEFT_INLINE floats splat(float value) {
    return value - (floats){0};
}

WEFT_INLINE floats load_stored(const uint8_t *from) {
    return *(const loose_floats *)from;
}

WEFT_INLINE lanes32 load_spread_bytes(const uint8_t *from) {
    return load8_spread(from, whole_part(FLOATS));
}

WEFT_INLINE wholes load_bytes(const uint8_t *from) {
    return (wholes)(load_spread_bytes(from) >> 24);
}

WEFT_INLINE wholes load_signed_bytes(const uint8_t *from) {
    return (wholes)load_spread_bytes(from) >> 24;
}

WEFT_INLINE floats load_floats(const float *from) {
    return *(const loose_floats *)from;
}

WEFT_INLINE void store_floats(float *to, floats value) {
    *(loose_floats *)to = value;
}

WEFT_INLINE void store_wholes(int32_t *to, wholes value) {
    *(loose_vector *)to = (lanes32)value;
}

WEFT_INLINE wholes gather_wholes(const int32_t *base, wholes index) {
    return (wholes)gather_at((const uint8_t *)base, index);
}

WEFT_INLINE wholes choose_wholes(wholes condition, wholes yes, wholes no) {
    return (yes & condition) | (no & ~condition);
}

WEFT_INLINE floats absolute(floats value) {
    return (floats)((wholes)value & INT32_MAX);
}

WEFT_INLINE wholes lesser(wholes a, wholes b) {
    return min32(a, b);
}

WEFT_INLINE wholes greater(wholes a, wholes b) {
    return max32(a, b);
}

#ifdef X86

WEFT_INLINE uint32_t lane_bits(wholes condition) {
    return (uint32_t)X86(movemask_ps)((floats)condition);
}

WEFT_INLINE floats at_least(floats value, float limit) {
    return X86(max_ps)(value, splat(limit));
}

WEFT_INLINE floats at_most(floats value, float limit) {
    return X86(min_ps)(value, splat(limit));
}

/* Within each 128 bits. */
WEFT_INLINE void transpose(floats a, floats b, floats c, floats d, floats four[4]) {
    floats ab[2] = {X86(unpacklo_ps)(a, b), X86(unpackhi_ps)(a, b)};
    floats cd[2] = {X86(unpacklo_ps)(c, d), X86(unpackhi_ps)(c, d)};
    WEFT_UNROLL for (size_t i = 0; i < 2; i++) {
        four[2 * i] = X86(shuffle_ps)(ab[i], cd[i], 0x44);
        four[2 * i + 1] = X86(shuffle_ps)(ab[i], cd[i], 0xEE);
    }
}

#else

WEFT_INLINE uint32_t lane_bits(wholes condition) {
    return vaddvq_u32((uint32x4_t)(condition & (wholes){1, 2, 4, 8}));
}

WEFT_INLINE floats at_least(floats value, float limit) {
    return (floats)choose_wholes(value > limit, (wholes)value, (wholes)splat(limit));
}

WEFT_INLINE floats at_most(floats value, float limit) {
    return (floats)choose_wholes(value < limit, (wholes)value, (wholes)splat(limit));
}

WEFT_INLINE void transpose(floats a, floats b, floats c, floats d, floats four[4]) {
    float32x4x2_t ac = vzipq_f32(a, c), bd = vzipq_f32(b, d);
    WEFT_UNROLL for (size_t i = 0; i < 4; i++) {
        four[i] = vzipq_f32(ac.val[i / 2], bd.val[i / 2]).val[i % 2];
    }
}

#endif

WEFT_INLINE void store_fours(void *to, size_t stride, floats a, floats b, floats c, floats d) {
    floats four[4];
    transpose(a, b, c, d, four);
    WEFT_UNROLL for (size_t i = 0; i < 4; i++) {
        uint8_t *first = (uint8_t *)to + i * stride;
#if VECTOR_BYTES > 16
        store_two_128(first, first + 4 * stride, (lanes32)four[i]);
#else
        *(loose_floats *)first = four[i];
#endif
    }
}

WEFT_INLINE floats load_four(const void *const *from) {
#if VECTOR_BYTES > 16
    return (floats)load_two_128(from[0], from[4]);
#else
    return *(const loose_floats *)*from;
#endif
}

WEFT_INLINE void load_fours(const void *const from[FLOATS], floats four[4]) {
    transpose(load_four(from), load_four(from + 1), load_four(from + 2), load_four(from + 3), four);
}

#endif
