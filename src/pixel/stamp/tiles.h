/* Opaque and cut-out tiles, as WEFT_SET_STAMP. Drawing one twice changes nothing, so a row's last
 * vector simply overlaps the one before it. */
#ifndef WEFT_PIXEL_STAMP_TILES_H
#define WEFT_PIXEL_STAMP_TILES_H

#include "pixel/stamp/stamp.h"

WEFT_INLINE void stamp_vector(size_t size, bool opaque, uint8_t *to, const uint8_t *from,
                              const uint8_t *keep) {
    const part all = {LANES16 / 2, LANES16 / 2, true};
    lanes32 texels = *(const loose_vector *)from;
    if (!opaque) {
        lanes32 clear =
            size == 2 ? (lanes32)(load8_as_16(keep, all) == 32) : (lanes32)(texels == 0);
        texels |= *(const loose_vector *)to & clear;
    }
    *(loose_vector *)to = texels;
}

WEFT_INLINE void stamp_tile(size_t size, bool opaque, const weft_target *target,
                            const weft_texels *texels, weft_blit blit) {
    size_t offset = (size_t)blit.v * texels->stride + (size_t)blit.u * size;
    size_t last = (size_t)blit.width * size - VECTOR_BYTES;
    uint8_t *to = weft_target_at(target, blit.x, blit.y, size);
    bool keeps = size == 2 && !opaque;
    const uint8_t *from = texels->rows + offset, *keep = keeps ? texels->keep + offset / 2 : from;
    for (int32_t rows = blit.height; rows; rows--) {
        for (size_t x = 0; x < last; x += VECTOR_BYTES)
            stamp_vector(size, opaque, to + x, from + x, keep + x / 2);
        stamp_vector(size, opaque, to + last, from + last, keep + last / 2);
        to += target->stride;
        from += texels->stride;
        keep += texels->stride / 2;
    }
}

WEFT_INLINE void stamp_all(size_t size, bool opaque, weft_target target, weft_texels texels,
                           const weft_blit *blits, int32_t count) {
    for (const weft_blit *b = blits; b < blits + count; b++) {
        if (b->width == 16) /* as a constant, the commonest width has no inner loop */
            stamp_tile(size, opaque, &target, &texels,
                       (weft_blit){b->x, b->y, 16, b->height, b->u, b->v});
        else
            stamp_tile(size, opaque, &target, &texels, *b);
    }
}

void WEFT_SET_STAMP(const weft_target *target, const weft_texels *texels, bool opaque,
                    const weft_blit *blits, int32_t count) {
    bool narrow = weft_is_565(target->format);
    if (narrow && opaque)
        stamp_all(2, true, *target, *texels, blits, count);
    else if (narrow)
        stamp_all(2, false, *target, *texels, blits, count);
    else if (opaque)
        stamp_all(4, true, *target, *texels, blits, count);
    else
        stamp_all(4, false, *target, *texels, blits, count);
}

#endif
