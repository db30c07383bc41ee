/* Loads texels from anywhere, many at a time, so that what differs between formats is decided
 * outside the loops. No instruction set does this better than plain code. */
#ifndef WEFT_PIXEL_GATHER_H
#define WEFT_PIXEL_GATHER_H

#include "pixel/format.h"

/* The index of texel (x, y) is y * pitch + x * step. Only three-byte texels are counted in bytes.
 */
WEFT_INLINE uint32_t weft_index_step(const weft_texels *texels) {
    return texels->format == WEFT_FORMAT_RGB888 ? 3 : 1;
}

size_t weft_index_pitch(const weft_texels *texels);

/* Whether every index fits 31 bits. */
WEFT_INLINE bool weft_is_indexable(const weft_texels *texels) {
    return (uint64_t)texels->stride * (uint32_t)texels->height <=
           (weft_is_indexed(texels->format) ? INT32_MAX / 8 : INT32_MAX);
}

/* The plane of bytes beside RGB565 texels, of alpha or of keep; null if there is none. */
WEFT_INLINE const uint8_t *weft_second_plane(const weft_texels *texels) {
    if (texels->format != WEFT_FORMAT_RGB565_A8) return texels->keep;
    return texels->rows + texels->stride * (size_t)texels->height;
}

/* Replaces each index, counted from `first_row`, with its texel as it is stored: four bytes; three,
 * made opaque; one, in all four; a palette's colour; or two, with the second plane's byte above. */
void weft_load_texels(uint32_t *words, int32_t count, const weft_texels *texels, int32_t first_row);

/* One texel in that form, from a texture of any size. */
WEFT_INLINE uint32_t weft_load_texel(const weft_texels *texels, int32_t x, int32_t y) {
    uint32_t word = (uint32_t)x * weft_index_step(texels);
    weft_load_texels(&word, 1, texels, y);
    return word;
}

/* Replaces each number with its remainder by `size`, from 0. */
void weft_wrap_all(int32_t *numbers, int32_t count, int32_t size);

#endif
