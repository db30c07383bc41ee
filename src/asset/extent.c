#include "asset/extent.h"

static bool plane_size(size_t row_bytes, size_t stride, uint32_t rows, size_t *size) {
    return !__builtin_mul_overflow(stride, rows - 1, size) &&
           !__builtin_add_overflow(*size, row_bytes, size) && *size <= PTRDIFF_MAX;
}

bool weft_measure(weft_format format, uint32_t width, uint32_t height, size_t stride,
                  weft_extent *extent) {
    uint64_t row_bytes = ((uint64_t)width * weft_format_bits(format) + 7) / 8;
    if (row_bytes > PTRDIFF_MAX || stride > PTRDIFF_MAX) return false;
    *extent = (weft_extent){(size_t)row_bytes, stride ? stride : (size_t)row_bytes, 0, !stride};
    if (width == 0 || height == 0) return true;
    if (format != WEFT_FORMAT_RGB565_A8)
        return plane_size(extent->row_bytes, extent->stride, height, &extent->size);
    size_t colors = 0, alphas = 0;
    if (!plane_size(extent->stride, extent->stride, height, &colors) ||
        !plane_size(width, extent->stride / 2, height, &alphas))
        return false;
    extent->size = colors + alphas;
    return extent->size <= PTRDIFF_MAX;
}

weft_status weft_check_filled(const weft_extent *extent, weft_format format, const void *data,
                              size_t size) {
    if (extent->stride < extent->row_bytes ||
        (format == WEFT_FORMAT_RGB565_A8 && extent->stride % 2) ||
        (extent->packed ? size != extent->size : size < extent->size))
        return WEFT_ERROR_DATA_LENGTH;
    return data || !extent->size ? WEFT_OK : WEFT_ERROR_NULL;
}
