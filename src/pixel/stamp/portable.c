#include "pixel/sets/words.h"

#define WEFT_SET_INK weft_ink_portable
#include "pixel/stamp/ink.h"

void weft_paint_mask(const weft_target *target, const weft_glyph_run *run,
                     const weft_placed_glyph *glyph, uint32_t color, weft_box visible) {
    weft_box box = weft_glyph_box(run, glyph);
    visible = weft_box_intersect(visible, box);
    if (weft_box_is_empty(visible)) return;
    weft_texels mask = weft_texels_of_mask(run->masks, glyph);
    weft_paint paint = weft_paint_of(&mask, color, WEFT_BLEND_OVER);
    weft_blit blit = weft_blit_of(visible, visible.x0 - box.x0, visible.y0 - box.y0);
    weft_paint_blits(target, &paint, &blit, 1);
}

/* Pixels `first` to `end` of a row of bits; `to` is where the first goes. */
WEFT_INLINE void ink_bits(size_t size, uint8_t *to, const uint8_t *row, int32_t first, int32_t end,
                          uint32_t pixel) {
    for (int32_t x = first, count; x < end; x += count, to += (size_t)count * size) {
        count = weft_min(8 - (x & 7), end - x);
        uint32_t bits = (uint32_t)row[x >> 3] << (24 + (x & 7)) & ~(UINT32_MAX >> count);
        for (uint8_t *at = to; bits; bits <<= 1, at += size) {
            if (bits >> 31 && size == 2) *(weft_raw16 *)at = (uint16_t)pixel;
            if (bits >> 31 && size == 4) *(weft_raw32 *)at = pixel;
        }
    }
}

void weft_ink_bits(const weft_target *target, const weft_glyph_run *run, uint32_t color,
                   weft_box area) {
    size_t size = weft_pixel_size(target->format);
    uint32_t stored = 0;
    weft_store_pixel((uint8_t *)&stored, target->format, color);
    uint32_t pixel = size == 2 ? *(const weft_raw16 *)&stored : stored;
    for (const weft_placed_glyph *g = run->glyphs; g < run->glyphs + run->count; g++) {
        weft_box box = weft_glyph_box(run, g);
        weft_box visible = weft_box_intersect(box, area);
        if (weft_box_is_empty(visible)) continue;
        size_t stride = weft_mask_stride(run->masks, g);
        const uint8_t *row = run->masks.bytes + g->source + (size_t)(visible.y0 - box.y0) * stride;
        uint8_t *to = weft_target_at(target, visible.x0, visible.y0, size);
        for (int32_t y = visible.y0; y < visible.y1; y++, row += stride, to += target->stride) {
            if (size == 2)
                ink_bits(2, to, row, visible.x0 - box.x0, visible.x1 - box.x0, pixel);
            else
                ink_bits(4, to, row, visible.x0 - box.x0, visible.x1 - box.x0, pixel);
        }
    }
}
