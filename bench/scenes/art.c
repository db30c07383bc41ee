#include "art.h"

#include <math.h>

static uint32_t next_bits(dice *random) {
    uint32_t bits = random->state += 0x9e3779b9U;
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
    return bits ^ (bits >> 16);
}

int32_t roll(dice *random, int32_t low, int32_t high) {
    return low + (int32_t)(next_bits(random) % (uint32_t)(high - low + 1));
}

float roll_float(dice *random, float low, float high) {
    return low + (high - low) * (float)(next_bits(random) >> 8) / (float)(1 << 24);
}

weft_color roll_color(dice *random, uint8_t darkest) {
    uint8_t r = (uint8_t)roll(random, darkest, 255);
    uint8_t g = (uint8_t)roll(random, darkest, 255);
    return weft_rgb(r, g, (uint8_t)roll(random, darkest, 255));
}

static weft_color shaded(weft_color color, int32_t light, uint8_t alpha) {
    color = weft_faded(color, (uint8_t)light);
    color.a = alpha;
    return color;
}

/* The sharp pattern makes a wrong angle or filter show when pictures are compared. */
void paint_round_sprite(dice *random, weft_color texels[SPRITE_TEXELS]) {
    const float radius = SPRITE_SIDE / 2.0F;
    weft_color colors[2];
    colors[0] = roll_color(random, 128);
    colors[1] = roll_color(random, 0);
    int32_t cell = roll(random, 5, 9);
    for (int32_t y = 0; y < SPRITE_SIDE; y++) {
        for (int32_t x = 0; x < SPRITE_SIDE; x++) {
            float dx = (float)x + 0.5F - radius;
            float dy = (float)y + 0.5F - radius;
            float cover = fminf(fmaxf((radius - sqrtf(dx * dx + dy * dy)) / 2, 0), 1);
            *texels++ = shaded(colors[(x / cell + y / cell) & 1], 255 - x - 3 * y,
                               (uint8_t)(cover * 255 + 0.5F));
        }
    }
}

void paint_background(dice *random, const weft_pixels *pixels) {
    weft_color color = roll_color(random, 64);
    for (int32_t y = 0; y < pixels->height; y++) {
        for (int32_t x = 0; x < pixels->width; x++) {
            int32_t light = 60 + 120 * y / pixels->height + ((x ^ y) & 32) + roll(random, 0, 24);
            weft_set_pixel(pixels, x, y, shaded(color, light, 255));
        }
    }
}

/* A pen wanders until it has inked enough. Three in four of its pixels are partly clear. */
void paint_glyph(dice *random, uint8_t mask[GLYPH_TEXELS]) {
    int32_t wanted = (GLYPH_TEXELS * 4 + roll(random, 0, 9)) / 10;
    int32_t x = roll(random, 0, GLYPH_WIDTH - 1);
    int32_t y = roll(random, 0, GLYPH_HEIGHT - 1);
    for (int32_t i = 0; i < GLYPH_TEXELS; i++) mask[i] = 0;
    while (wanted > 0) {
        int32_t dx = roll(random, -1, 1);
        int32_t dy = roll(random, -1, 1);
        for (int32_t steps = roll(random, 3, 8); steps > 0 && wanted > 0; steps--) {
            x = (x + dx + GLYPH_WIDTH) % GLYPH_WIDTH;
            y = (y + dy + GLYPH_HEIGHT) % GLYPH_HEIGHT;
            wanted -= !mask[y * GLYPH_WIDTH + x];
            mask[y * GLYPH_WIDTH + x] = (uint8_t)(roll(random, 0, 3) ? roll(random, 16, 239) : 255);
        }
    }
}
