#include "art.h"

#define SAMPLES 4 /* along each side of a texel */

float art_random(uint32_t series, uint32_t index) {
    uint32_t bits = (series + 1) * 0x9E3779B1U + index;
    for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (float)(bits >> 8) / (1 << 24);
}

float art_noise(uint32_t series, float x) {
    uint32_t whole = (uint32_t)x;
    return art_mix(art_random(series, whole), art_random(series, whole + 1), art_fraction(x));
}

static uint8_t mix_channel(uint8_t from, uint8_t to, float share) {
    return (uint8_t)(art_mix(from, to, share) + 0.5F);
}

weft_color art_mix_colors(weft_color from, weft_color to, float share) {
    return (weft_color){mix_channel(from.r, to.r, share), mix_channel(from.g, to.g, share),
                        mix_channel(from.b, to.b, share), mix_channel(from.a, to.a, share)};
}

static uint8_t texel_at(art_stencil stencil, int column, int row) {
    int columns = stencil.width - 2, rows = stencil.height - 2;
    if (column < 0 || row < 0 || column >= columns || row >= rows) return 0;
    float sum = 0;
    for (int y = row * SAMPLES; y < (row + 1) * SAMPLES; y++)
        for (int x = column * SAMPLES; x < (column + 1) * SAMPLES; x++)
            sum += stencil.ink((float)(2 * x + 1) / (float)(columns * SAMPLES) - 1,
                               ((float)y + 0.5F) / (float)(rows * SAMPLES));
    return (uint8_t)(sum * 255 / (SAMPLES * SAMPLES) + 0.5F);
}

weft_status art_paint(weft_renderer *renderer, art_stencil stencil, uint8_t *texels,
                      weft_texture *texture) {
    size_t count = 0;
    for (int y = 0; y < stencil.height; y++)
        for (int x = 0; x < stencil.width; x++) texels[count++] = texel_at(stencil, x - 1, y - 1);
    weft_texture_desc desc = {.format = WEFT_FORMAT_A8,
                              .width = stencil.width,
                              .height = stencil.height,
                              .data = texels,
                              .size = count,
                              .version = 1};
    return weft_texture_borrow(renderer, &desc, texture);
}
