/* Texels as stored, in any format, with no conversion. */
#ifndef TESTS_RAW_TEXELS_H
#define TESTS_RAW_TEXELS_H

#include <weft/weft.h>

typedef struct raw_layout {
    weft_format format;
    uint32_t width, height;
    size_t stride; /* 0: packed */
} raw_layout;

bool raw_is_indexed(weft_format format);
size_t raw_packed_stride(weft_format format, uint32_t width);

/* Up to the end of the last row. */
size_t raw_size(const raw_layout *layout);

/* An index, or the texel's bytes with the first lowest; RGB565_A8's alpha is the third byte. */
uint32_t raw_texel(const raw_layout *layout, const uint8_t *bytes, uint32_t x, uint32_t y);
void raw_set_texel(const raw_layout *layout, uint8_t *bytes, uint32_t x, uint32_t y, uint32_t raw);

#endif
