/* Steps that sprites, gradients and 3D share, in any set's vocabulary. */
#ifndef WEFT_PIXEL_SETS_STEPS_H
#define WEFT_PIXEL_SETS_STEPS_H

WEFT_INLINE ints32 splat_int(int32_t value) {
    return (ints32)splat32((uint32_t)value);
}

WEFT_INLINE ints32 clamp32(ints32 value, int32_t low, int32_t high) {
    return min32(max32(value, splat_int(low)), splat_int(high));
}

/* Bytes 0 and 2, or with a shift of 8 bytes 1 and 3, each alone in 16 bits. */
WEFT_INLINE lanes32 even_bytes(lanes32 color, int32_t shift) {
    return WEFT_VECTORS && shift ? (lanes32)((lanes16)color >> 8) : color >> shift & 0x00FF00FF;
}

/* `corners` are the top left, top right, bottom left and bottom right texels. */
WEFT_INLINE lanes32 mix_corners(const lanes32 corners[4], lanes32 across, lanes32 down) {
    if (!WEFT_VECTORS && all_zero32((corners[0] ^ corners[1]) | (corners[0] ^ corners[2]) |
                                    (corners[0] ^ corners[3])))
        return corners[0];
    lanes32 mixed = splat32(0);
    WEFT_UNROLL for (int32_t shift = 0; shift <= 8; shift += 8) {
        lanes32 top =
            lerp_even_bytes(even_bytes(corners[0], shift), even_bytes(corners[1], shift), across);
        lanes32 bottom =
            lerp_even_bytes(even_bytes(corners[2], shift), even_bytes(corners[3], shift), across);
        mixed |= lerp_even_bytes(top, bottom, down) << shift;
    }
    return mixed;
}

#endif
