#include "pixel/sets/words.h"

#define WEFT_SET_PAINT weft_paint_portable
#include "pixel/kernel/variants.h"

WEFT_NOINLINE narrow_tint weft_narrow_tint(uint32_t color, uint32_t blend) {
    return narrow_tint_of(planes_of(color, color), blend);
}

uint32_t weft_texel(const weft_texels *texels, int32_t x, int32_t y) {
    decoder d = decoder_for(texels, false);
    uint32_t texel = weft_load_texel(texels, x, y);
    if (has_work(&d)) decode_all(&d, &texel, 1);
    return texel;
}
