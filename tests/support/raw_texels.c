#include "raw_texels.h"

bool raw_is_indexed(weft_format format) {
    return format >= WEFT_FORMAT_INDEX1 && format <= WEFT_FORMAT_INDEX8;
}

size_t raw_packed_stride(weft_format format, uint32_t width) {
    return ((size_t)width * weft_format_bits(format) + 7) / 8;
}

static size_t stride_of(const raw_layout *layout) {
    return layout->stride ? layout->stride : raw_packed_stride(layout->format, layout->width);
}

static size_t alpha_offset(const raw_layout *layout, uint32_t x, uint32_t y) {
    return stride_of(layout) * layout->height + stride_of(layout) / 2 * y + x;
}

size_t raw_size(const raw_layout *layout) {
    if (layout->width == 0 || layout->height == 0) return 0;
    uint32_t last_row = layout->height - 1;
    if (layout->format == WEFT_FORMAT_RGB565_A8)
        return alpha_offset(layout, layout->width, last_row);
    return stride_of(layout) * last_row + raw_packed_stride(layout->format, layout->width);
}

uint32_t raw_texel(const raw_layout *layout, const uint8_t *bytes, uint32_t x, uint32_t y) {
    uint32_t bits = weft_format_bits(layout->format);
    const uint8_t *first = bytes + stride_of(layout) * y + x * bits / 8;
    if (bits < 8) return ((uint32_t)*first >> (8 - bits - x * bits % 8)) & ((1U << bits) - 1);

    uint32_t raw = 0;
    for (uint32_t i = 0; i < bits / 8; i++) raw |= (uint32_t)first[i] << (8 * i);
    if (layout->format == WEFT_FORMAT_RGB565_A8)
        raw |= (uint32_t)bytes[alpha_offset(layout, x, y)] << 16;
    return raw;
}

void raw_set_texel(const raw_layout *layout, uint8_t *bytes, uint32_t x, uint32_t y, uint32_t raw) {
    uint32_t bits = weft_format_bits(layout->format);
    uint8_t *first = bytes + stride_of(layout) * y + x * bits / 8;
    if (bits < 8) {
        uint32_t shift = 8 - bits - x * bits % 8;
        uint32_t mask = ((1U << bits) - 1) << shift;
        *first = (uint8_t)((*first & ~mask) | ((raw << shift) & mask));
    }
    for (uint32_t i = 0; i < bits / 8; i++) first[i] = (uint8_t)(raw >> (8 * i));
    if (layout->format == WEFT_FORMAT_RGB565_A8)
        bytes[alpha_offset(layout, x, y)] = (uint8_t)(raw >> 16);
}
