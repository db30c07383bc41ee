#define WEFT_HOT
#include "pixel/sets/words.h"
#include "pixel/shape/shape.h"

WEFT_INLINE uint32_t spread_at(const uint8_t *pixel, bool big_endian) {
    return spread565((uint32_t)(pixel[big_endian] | pixel[!big_endian] << 8));
}

/* Halves round down, so that white over black comes out as it does through an A8 texel. */
static void mix_565(uint8_t *pixels, const uint8_t *before, const uint8_t *coverage, int32_t count,
                    bool big_endian) {
    for (; count > 0; count--, pixels += 2, before += 2) {
        uint32_t level = WEFT_LEVEL((uint32_t)*coverage++);
        uint32_t sum = spread_at(pixels, big_endian) * level +
                       spread_at(before, big_endian) * (32 - level) + 15 * 0x00200801;
        sum = join_spread(sum);
        pixels[big_endian] = (uint8_t)sum;
        pixels[!big_endian] = (uint8_t)(sum >> 8);
    }
}

void weft_mix_back(uint8_t *pixels, const uint8_t *before, const uint8_t *coverage, int32_t count,
                   uint32_t format) {
    if (weft_is_565(format)) {
        mix_565(pixels, before, coverage, count, format == WEFT_FORMAT_RGB565BE);
        return;
    }
    for (size_t size = weft_pixel_size(format); count > 0; count--) {
        uint32_t share = *coverage++;
        for (size_t i = 0; i < size; i++, pixels++, before++)
            *pixels = (uint8_t)(multiply16(*pixels, share) + multiply16(*before, 255 - share));
    }
}
