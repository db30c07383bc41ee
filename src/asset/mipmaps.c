#include "pixel/solid/solid.h"

#include "weft/mesh3.h"

/* The mean of the texels under one of the next level: two by two, or three at an odd far edge. */
static weft_color mean_under(const weft_pixels *sheet, weft_box above, int32_t x, int32_t y) {
    weft_box part = weft_box_at(above.x0 + 2 * x, above.y0 + 2 * y, 2, 2);
    part.x1 += part.x1 + 1 == above.x1;
    part.y1 += part.y1 + 1 == above.y1;
    uint32_t count = (uint32_t)((part.x1 - part.x0) * (part.y1 - part.y0));
    uint32_t r = count / 2, g = r, b = r, a = r;
    for (int32_t row = part.y0; row < part.y1; row++) {
        for (int32_t column = part.x0; column < part.x1; column++) {
            weft_color texel = weft_pixel_at(sheet, column, row);
            r += texel.r;
            g += texel.g;
            b += texel.b;
            a += texel.a;
        }
    }
    return (weft_color){(uint8_t)(r / count), (uint8_t)(g / count), (uint8_t)(b / count),
                        (uint8_t)(a / count)};
}

weft_status weft_make_mipmaps(const weft_pixels *sheet) {
    if (!sheet || !sheet->data) return WEFT_ERROR_NULL;
    if (!weft_is_target_format(sheet->format)) return WEFT_ERROR_BAD_ENUM;
    if (sheet->width <= 0 || sheet->height <= 0) return WEFT_ERROR_ZERO_SIZE;
    if (!weft_is_sheet_height(sheet->height)) return WEFT_ERROR_BAD_MIPMAPS;
    int32_t width = sheet->width, height = weft_image_height_in_sheet(sheet->height);
    weft_box above = {0, 0, width, height};
    for (int32_t number = 1; width >> number && height >> number; number++) {
        weft_box level = weft_level_box(width, height, number);
        for (int32_t y = level.y0; y < level.y1; y++)
            for (int32_t x = level.x0; x < level.x1; x++)
                weft_set_pixel(sheet, x, y, mean_under(sheet, above, x - level.x0, y - level.y0));
        above = level;
    }
    return WEFT_OK;
}
