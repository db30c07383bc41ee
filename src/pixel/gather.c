#include "pixel/gather.h"

void weft_wrap_all(int32_t *texels, const int32_t *fine, int32_t count, int32_t next, int32_t start,
                   int32_t end, bool repeat) {
    if (!repeat) {
        for (int32_t i = 0; i < count; i++)
            texels[i] = weft_clamp((fine[i] >> 8) + next, start, end - 1);
        return;
    }
    /* Neighbours mostly lie in the same repetition, so there is one division for each seam. */
    for (int32_t i = 0; i < count;) {
        int32_t first = (fine[i] >> 8) + next, rest = first % end;
        int32_t shift = next - first + (rest < 0 ? rest + end : rest);
        for (; i < count && (uint32_t)((fine[i] >> 8) + shift) < (uint32_t)end; i++)
            texels[i] = (fine[i] >> 8) + shift;
    }
}

WEFT_INLINE uint32_t rgb_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
}

WEFT_INLINE uint32_t texel_565(const weft_texels *texels, size_t x, size_t y) {
    const uint8_t *bytes = texels->rows + y * texels->stride + x * 2;
    size_t high = texels->format != WEFT_FORMAT_RGB565BE;
    uint32_t pixel = (uint32_t)bytes[high] << 8 | bytes[1 - high];
    size_t in_plane = y * (texels->stride / 2) + x;
    uint32_t alpha = 255;
    if (texels->keep) alpha = WEFT_SNAPPED_ALPHA(32u - texels->keep[in_plane]);
    if (texels->format == WEFT_FORMAT_RGB565_A8)
        alpha = texels->rows[texels->stride * (size_t)texels->height + in_plane];
    return WEFT_WIDEN_565(pixel) | alpha << 24;
}

WEFT_INLINE const uint8_t *row_at(const weft_texels *texels, int32_t y) {
    return texels->rows + (size_t)y * texels->stride;
}

/* Byte by byte, so the rows need no alignment. */
WEFT_INLINE uint32_t texel_32(const uint8_t *bytes) {
    return rgb_at(bytes) | (uint32_t)bytes[3] << 24;
}

WEFT_INLINE void gather_stored(uint32_t *colors, const weft_texels *t, const int32_t *x,
                               const int32_t *y, int32_t count) {
#define GATHER(texel) \
    for (int32_t i = 0; i < count; i++) colors[i] = (texel)
    if (t->format == WEFT_FORMAT_A8)
        GATHER(row_at(t, y[i])[x[i]] * 0x01010101u);
    else if (weft_is_indexed(t->format))
        GATHER(weft_palette_texel(t, row_at(t, y[i]), (size_t)x[i]));
    else if (weft_is_32(t->format))
        GATHER(texel_32(row_at(t, y[i]) + (size_t)x[i] * 4));
    else if (t->format == WEFT_FORMAT_RGB888)
        GATHER(rgb_at(row_at(t, y[i]) + (size_t)x[i] * 3) | WEFT_OPAQUE);
    else
        GATHER(texel_565(t, (size_t)x[i], (size_t)y[i]));
}

void weft_gather(uint32_t *colors, const weft_texels *texels, const int32_t *x, const int32_t *y,
                 int32_t count) {
    weft_texels t = *texels; /* a copy, which the stores cannot change */
    gather_stored(colors, &t, x, y, count);
    bool straight = t.format == WEFT_FORMAT_RGBA8888_STRAIGHT || t.format == WEFT_FORMAT_RGB565_A8;
    bool blue_first = t.format == WEFT_FORMAT_BGRA8888;
    for (int32_t i = 0; (t.key || straight || blue_first) && i < count; i++) {
        uint32_t color = blue_first ? WEFT_SWAP_RED_BLUE(colors[i]) : colors[i];
        if ((color | WEFT_OPAQUE) == t.key) color = 0;
        colors[i] = straight && color < WEFT_OPAQUE ? weft_premultiply(color) : color;
    }
}

uint32_t weft_texel(const weft_texels *texels, int32_t x, int32_t y) {
    uint32_t color = 0;
    weft_gather(&color, texels, &x, &y, 1);
    return color;
}
