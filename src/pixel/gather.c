#define WEFT_HOT
#include "pixel/gather.h"

#include "base/endian.h"

size_t weft_index_pitch(const weft_texels *texels) {
    if (weft_is_indexed(texels->format))
        return texels->stride << (WEFT_FORMAT_INDEX8 - texels->format);
    uint32_t bits = weft_format_bits((weft_format)texels->format);
    return texels->stride >> (bits == 32 ? 2 : bits == 16 ? 1 : 0);
}

WEFT_INLINE uint32_t rgb_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | WEFT_OPAQUE;
}

/* Unrolling pays only where there is flash to spare. */
#if WEFT_HAS_CACHES
#define IN_EIGHTS _Pragma("GCC unroll 8")
#else
#define IN_EIGHTS
#endif

#define REPLACE_EACH(texel) \
    IN_EIGHTS for (uint32_t *word = words; word != words + count; word++) { \
        size_t index = *word; \
        *word = (texel); \
    }

void weft_load_texels(uint32_t *words, int32_t count, const weft_texels *texels,
                      int32_t first_row) {
    const uint8_t *rows = texels->rows + (size_t)first_row * texels->stride,
                  *plane = weft_second_plane(texels);
    if (plane) plane += (size_t)first_row * (texels->stride / 2);
    uint32_t format = texels->format;
    weft_palette palette = texels->palette;
    if (weft_is_32(format)) {
        REPLACE_EACH(weft_pack(((const weft_color *)rows)[index]))
    } else if (format == WEFT_FORMAT_A8) {
        REPLACE_EACH(rows[index] * 0x01010101u)
    } else if (format == WEFT_FORMAT_INDEX8) {
        REPLACE_EACH(weft_palette_texel(palette, 8, rows, index))
    } else if (weft_is_indexed(format)) {
        REPLACE_EACH(weft_palette_texel(palette, 1u << (format - WEFT_FORMAT_INDEX1), rows, index))
    } else if (format == WEFT_FORMAT_RGB888) {
        REPLACE_EACH(rgb_at(rows + index))
    } else if (plane) {
        REPLACE_EACH(weft_load16(rows + index * 2) | (uint32_t)plane[index] << 16)
    } else {
        REPLACE_EACH(weft_load16(rows + index * 2))
    }
}

void weft_wrap_all(int32_t *numbers, int32_t count, int32_t size) {
    /* Neighbours mostly lie in the same repetition, so there is one division for each seam. */
    for (int32_t i = 0; i < count;) {
        int32_t rest = numbers[i] % size;
        int32_t shift = (rest < 0 ? rest + size : rest) - numbers[i];
        for (; i < count && (uint32_t)(numbers[i] + shift) < (uint32_t)size; i++)
            numbers[i] += shift;
    }
}
