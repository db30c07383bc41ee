/* Seeded numbers and pictures, for the host's benchmark and the microcontrollers' alike. */
#ifndef BENCH_ART_H
#define BENCH_ART_H

#include <weft/pixels.h>

enum { SPRITE_SIDE = 32, SPRITE_TEXELS = SPRITE_SIDE * SPRITE_SIDE };
enum { GLYPH_WIDTH = 8, GLYPH_HEIGHT = 12, GLYPH_TEXELS = GLYPH_WIDTH * GLYPH_HEIGHT };

typedef struct dice {
    uint32_t state;
} dice;

/* Both ends are included. */
int32_t roll(dice *random, int32_t low, int32_t high);
float roll_float(dice *random, float low, float high);
weft_color roll_color(dice *random, uint8_t darkest);

/* A patterned disc that fills the square and fades out over 2 pixels, in straight alpha. */
void paint_round_sprite(dice *random, weft_color texels[SPRITE_TEXELS]);

/* Anti-aliased strokes that ink 40% of the cell. */
void paint_glyph(dice *random, uint8_t mask[GLYPH_TEXELS]);

/* An opaque, grainy gradient with a checker pattern. */
void paint_background(dice *random, const weft_pixels *pixels);

#endif
