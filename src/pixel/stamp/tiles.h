/* Opaque and cut-out tiles, as WEFT_SET_STAMP. Drawing one twice changes nothing, so a row's last
 * vector simply overlaps the one before it. */
#ifndef WEFT_PIXEL_STAMP_TILES_H
#define WEFT_PIXEL_STAMP_TILES_H

#include "pixel/stamp/stamp.h"

WEFT_INLINE void stamp_vector(size_t size, bool opaque, uint8_t *to, const uint8_t *from,
                              const uint8_t *keep) {
    const part all = whole_part(LANES16);
    lanes32 texels = *(const loose_vector *)from;
    if (!opaque) {
        lanes32 clear =
            size == 2 ? (lanes32)(load8_as_16(keep, all) == 32) : (lanes32)(texels == 0);
        texels |= *(const loose_vector *)to & clear;
    }
    *(loose_vector *)to = texels;
}

WEFT_INLINE void stamp_row(size_t size, bool opaque, const weft_target *target,
                           const weft_texels *texels, weft_stamps row, int32_t width) {
    const size_t last = (size_t)width * size - VECTOR_BYTES;
    const size_t to_stride = target->stride, stride = texels->stride;
    const uint8_t *rows = texels->rows, *keeps = size == 2 && !opaque ? texels->keep : rows;
    uint8_t *start = weft_target_at(target, target->x, row.shared.y, size);
    const int32_t left = target->x;
    for (const weft_stamp *s = row.stamps; s < row.stamps + row.count; s++) {
        size_t offset = (size_t)(s->v + row.shared.v) * stride + s->u * size;
        uint8_t *to = start + (size_t)(s->x - left) * size;
        const uint8_t *from = rows + offset, *keep = keeps + offset / 2;
        _Pragma("GCC unroll 4") for (int32_t n = row.shared.height; n; n--) {
            if (opaque && size == 4) __builtin_prefetch(to + 256, 1);
            for (size_t x = 0; x < last; x += VECTOR_BYTES)
                stamp_vector(size, opaque, to + x, from + x, keep + x / 2);
            stamp_vector(size, opaque, to + last, from + last, keep + last / 2);
            to += to_stride;
            from += stride;
            keep += stride / 2;
        }
    }
}

WEFT_INLINE void stamp_any_width(size_t size, bool opaque, const weft_target *target,
                                 const weft_texels *texels, const weft_stamps *row) {
    if (row->shared.width == 16) /* as a constant, the commonest width has no inner loop */
        stamp_row(size, opaque, target, texels, *row, 16);
    else
        stamp_row(size, opaque, target, texels, *row, row->shared.width);
}

void WEFT_SET_STAMP(const weft_target *target, const weft_texels *texels, const weft_stamps *row) {
    bool narrow = weft_is_565(target->format);
    /* With no keep plane, RGB565 is opaque whatever a pack says. */
    if (narrow && (row->opaque || !texels->keep))
        stamp_any_width(2, true, target, texels, row);
    else if (narrow)
        stamp_any_width(2, false, target, texels, row);
    else if (row->opaque)
        stamp_any_width(4, true, target, texels, row);
    else
        stamp_any_width(4, false, target, texels, row);
}

#endif
