/* From particles to dots, a vector of them at a time, as WEFT_SET_PLACE. */
#ifndef WEFT_PIXEL_SHAPE_PLACE_KERNEL_H
#define WEFT_PIXEL_SHAPE_PLACE_KERNEL_H

#include "pixel/sets/floats.h"

_Static_assert(WEFT_MAX_PARTICLE_SIZE + WEFT_STRIPE_ROWS <= 256, "a dot's y fits a byte");

/* As weft_limit, on the bits, since a small core may have no arithmetic for floats. */
WEFT_INLINE floats within(floats value, float limit) {
    wholes bits = bits_of(value);
    return from_bits(lesser(bits & INT32_MAX, bits_of(splat(limit))) | (bits & INT32_MIN));
}

/* The pixel in which a position lies, within the range that a dot can be seen in. Adding first
 * makes it positive, so that the conversion rounds down. */
WEFT_INLINE wholes pixel_of(floats position) {
    const int32_t bias = 512;
    return to_wholes(within(position, INT16_MAX) + (float)bias) - bias;
}

/* The first word of a weft_dot. */
WEFT_INLINE wholes joined(wholes x, wholes y, wholes size) {
    naturals low = (naturals)x & 0xFFFF, middle = (naturals)y & 255, high = (naturals)size & 255;
    return (wholes)(WEFT_BIG_ENDIAN ? low << 16 | middle << 8 | high
                                    : low | middle << 16 | high << 24);
}

void WEFT_SET_PLACE(const weft_particle *first, size_t stride, uint32_t count, weft_box clip,
                    weft_placed_dot *placed) {
    for (uint32_t i = 0; i < count; i += FLOATS) {
        const void *from[FLOATS];
        WEFT_UNROLL for (uint32_t lane = 0; lane < FLOATS; lane++) {
            from[lane] =
                (const uint8_t *)first + (FLOATS == 1 || i + lane < count ? i + lane : i) * stride;
        }
        floats fields[4]; /* x, y, size and the colour's bits */
        load_fours(from, fields);
#if WEFT_BIG_ENDIAN
        fields[3] = weft_float_of(weft_pack(((const weft_particle *)*from)->color));
#endif
        wholes size = to_wholes(within(fields[2], WEFT_MAX_PARTICLE_SIZE) + 0.5f);
        floats back = to_floats(size - 1) * 0.5f;
        wholes x = pixel_of(fields[0] - back), y = pixel_of(fields[1] - back);
        wholes top = greater(y, splat_whole(clip.y0)), end = lesser(y + size, splat_whole(clip.y1));
        wholes is_seen = (top < end) & (greater(x, splat_whole(clip.x0)) <
                                        lesser(x + size, splat_whole(clip.x1)));
        wholes stripe = top & -WEFT_STRIPE_ROWS;
        store_fours(&placed[i], sizeof *placed,
                    from_bits(joined(x, y - stripe + WEFT_MAX_PARTICLE_SIZE, size)), fields[3],
                    from_bits(choose_wholes(is_seen, stripe, end)), from_bits(end));
    }
}

#endif
