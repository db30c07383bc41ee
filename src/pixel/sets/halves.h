/* Parts of rows, for the SIMD sets that have no masks: a short one is two overlapping halves. */
#ifndef WEFT_PIXEL_SETS_HALVES_H
#define WEFT_PIXEL_SETS_HALVES_H

#define WEFT_MASKS 0

/* A part's pixels of `size` bytes each, side by side from the first lane. */
WEFT_INLINE lanes32 load_part(const uint8_t *from, part p, int32_t size) {
    const uint8_t *second = from + (ptrdiff_t)p.gap * size;
    int32_t bytes = p.half * size;
    if (p.whole && bytes * 2 == VECTOR_BYTES) return *(const loose_vector *)from;
#if VECTOR_BYTES > 16
    if (p.whole && bytes == 8) return load_128(from);
    if (bytes == 16) return load_two_128(from, second);
#endif
    if (p.whole && bytes == 4) return load_64(from);
    if (p.whole && bytes == 2) return (lanes32){*(const loose32 *)from};
    if (bytes == 8) return load_two_64(from, second);
    if (bytes == 4) return (lanes32){*(const loose32 *)from, *(const loose32 *)second};
    if (bytes == 2)
        return (lanes32){*(const loose16 *)from | (uint32_t) * (const loose16 *)second << 16};
    return (lanes32){*from | (uint32_t)*second << 8};
}

WEFT_INLINE void store_part(uint8_t *to, part p, int32_t size, lanes32 value) {
    uint8_t *second = to + (ptrdiff_t)p.gap * size;
    int32_t bytes = p.half * size;
    if (p.whole) {
        *(loose_vector *)to = value;
#if VECTOR_BYTES > 16
    } else if (bytes == 16) {
        store_two_128(to, second, value);
#endif
    } else if (bytes == 8) {
        store_two_64(to, second, value);
    } else if (bytes == 4) {
        *(loose32 *)to = value[0];
        *(loose32 *)second = value[1];
    } else {
        *(loose16 *)to = (uint16_t)value[0];
        *(loose16 *)second = (uint16_t)(value[0] >> 16);
    }
}

/* A vector that is cut into one or two rows. */
WEFT_INLINE lanes32 load_rows(const uint8_t *from, ptrdiff_t stride, int32_t rows) {
    return load_part(from, (part){VECTOR_BYTES / 4, (int32_t)(stride / 2), rows == 1}, 2);
}

WEFT_INLINE void store_rows(uint8_t *to, ptrdiff_t stride, int32_t rows, lanes32 value) {
    store_part(to, (part){VECTOR_BYTES / 4, (int32_t)(stride / 2), rows == 1}, 2, value);
}

/* Where the pixel in a lane lies, from the part's position. */
WEFT_INLINE ptrdiff_t lane_position(part p, int32_t lane) {
    return lane < p.half ? lane : p.gap + lane - p.half;
}

/* Three-byte pixels move in twos, as six bytes in a 64-bit lane. */
WEFT_INLINE lanes32 load24(const uint8_t *from, part p) {
#ifdef HAS_WHOLE_24
    if (p.whole) return load_whole24(from);
#endif
    if (p.half == 1) {
        const uint8_t *second = from + (ptrdiff_t)p.gap * 3;
        return (lanes32){*(const loose16 *)from | (uint32_t)from[2] << 16,
                         *(const loose16 *)second | (uint32_t)second[2] << 16};
    }
    lanes64 twos = {0};
    WEFT_UNROLL for (int32_t i = 0; i < LANES32 / 2; i++) {
        const uint8_t *at = from + lane_position(p, i < p.half ? i * 2 : 0) * 3;
        twos[i] = *(const loose32 *)at | (uint64_t) * (const loose16 *)(at + 4) << 32;
    }
    return (lanes32)((twos & 0xFFFFFF) | twos >> 24 << 32);
}

WEFT_INLINE void store24(uint8_t *to, part p, lanes32 value) {
#ifdef HAS_WHOLE_24
    if (p.whole) {
        store_whole24(to, value);
        return;
    }
#endif
    lanes64 twos = (lanes64)(value & 0xFFFFFF);
    twos = (twos & 0xFFFFFF) | twos >> 32 << 24;
    WEFT_UNROLL for (int32_t i = 0; i < LANES32 / 2; i++) {
        if (p.half == 1 && i < 2) {
            uint8_t *at = to + lane_position(p, i) * 3;
            *(loose16 *)at = (uint16_t)value[i];
            at[2] = (uint8_t)(value[i] >> 16);
        } else if (i < p.half) {
            uint8_t *at = to + lane_position(p, i * 2) * 3;
            *(loose32 *)at = (uint32_t)twos[i];
            *(loose16 *)(at + 4) = (uint16_t)(twos[i] >> 32);
        }
    }
}

/* Reversing all lanes leaves a short part at the far end, from where this brings it back. */
WEFT_INLINE lanes32 move_to_first_lanes(lanes32 value, int32_t bytes) {
    if (bytes == VECTOR_BYTES) return value;
    lanes64 eights = (lanes64)value;
    if (bytes == 4) return (lanes32){value[LANES32 - 1]};
    if (bytes == 8) return (lanes32)(lanes64){eights[LANES32 / 2 - 1]};
    return (lanes32)(lanes64){eights[LANES32 / 2 - 2], eights[LANES32 / 2 - 1]};
}

WEFT_INLINE lanes32 reverse32(lanes32 value, part p) {
    return move_to_first_lanes(reverse_all32(value), p.half * 8);
}

WEFT_INLINE lanes16 reverse16(lanes16 value, part p) {
    lanes32 twos = reverse_all32((lanes32)value);
    return (lanes16)move_to_first_lanes(twos << 16 | twos >> 16, p.half * 4);
}

#endif
