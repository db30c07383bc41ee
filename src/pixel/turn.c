#include "pixel/turn.h"

#include "base/heap.h"

weft_box weft_turn_box(weft_box box, int32_t width, int32_t height, uint32_t turns) {
    if (turns & 2)
        box = (weft_box){width - box.x1, height - box.y1, width - box.x0, height - box.y0};
    return turns & 1 ? (weft_box){height - box.y1, box.x0, height - box.y0, box.x1} : box;
}

WEFT_INLINE void copy_line(uint8_t *to, const uint8_t *from, ptrdiff_t step, int32_t count,
                           ptrdiff_t size) {
    _Pragma("GCC unroll 4") for (ptrdiff_t i = 0; i < count; i++) {
        const uint8_t *pixel = from + i * step;
        if (size == 4) ((weft_raw32 *)to)[i] = *(const weft_raw32 *)pixel;
        if (size == 2) ((weft_raw16 *)to)[i] = *(const weft_raw16 *)pixel;
        for (ptrdiff_t byte = 0; size == 3 && byte < 3; byte++) to[i * 3 + byte] = pixel[byte];
    }
}

void weft_copy_turned(const weft_pixels *to, const weft_pixels *from, uint32_t turns) {
    ptrdiff_t size = (ptrdiff_t)weft_pixel_size(from->format), stride = (ptrdiff_t)from->stride;
    /* The steps through `from` for a step right, and for a step down, in `to`. */
    const ptrdiff_t steps[5] = {stride, size, -stride, -size, stride};
    ptrdiff_t right = steps[turns + 1], down = steps[turns];
    const uint8_t *corner = from->data;
    if (turns == 1 || turns == 2) corner += (from->height - 1) * stride;
    if (turns >= 2) corner += (from->width - 1) * size;
    for (int32_t y = 0; y < to->height; y++) {
        uint8_t *row = (uint8_t *)to->data + (size_t)y * to->stride;
        if (turns == 0)
            weft_copy(row, corner + y * down, (size_t)(to->width * size));
        else if (size == 4)
            copy_line(row, corner + y * down, right, to->width, 4);
        else if (size == 2)
            copy_line(row, corner + y * down, right, to->width, 2);
        else
            copy_line(row, corner + y * down, right, to->width, 3);
    }
}
