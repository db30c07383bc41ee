/* What scenes make their art and motion from, with the same bits on every CPU. */
#ifndef DEMO_ART_H
#define DEMO_ART_H

#include "scene.h"

#define ART_COUNT(array) (sizeof(array) / sizeof *(array))

static inline float art_abs(float x) {
    return x < 0 ? -x : x;
}

static inline float art_min(float a, float b) {
    return a < b ? a : b;
}

static inline float art_max(float a, float b) {
    return a > b ? a : b;
}

static inline float art_mix(float from, float to, float share) {
    return from + (to - from) * share;
}

/* For x from 0 to 2^32. */
static inline float art_fraction(float x) {
    return x - (float)(uint32_t)x;
}

/* To the nearest whole number, for x within 2^31 of 0. */
static inline float art_round(float x) {
    return (float)(int32_t)(x < 0 ? x - 0.5F : x + 0.5F);
}

/* A sine wave with a period of 1, for `turns` from 0 to 2^32. */
static inline float art_wave(float turns) {
    return weft_sincos(2 * WEFT_PI * art_fraction(turns)).y;
}

/* The scene's time. It starts again every 73 minutes, before floats get too coarse for motion. */
static inline float art_seconds(const demo_stage *stage) {
    return (float)(stage->frame % (1U << 18)) / DEMO_FRAMES_PER_SECOND;
}

/* From 0 up to 1, and always the same for one index of one series. */
float art_random(uint32_t series, uint32_t index);

/* Straight lines through art_random's values at whole x, from 0 to 2^32. */
float art_noise(uint32_t series, float x);

weft_color art_mix_colors(weft_color from, weft_color to, float share);

/* A one-colour picture, given by a function. */
typedef struct art_stencil {
    float (*ink)(float x, float y); /* opacity from 0 to 1; x runs from -1 to 1, y from 0 to 1 */
    uint16_t width, height;
} art_stencil;

/* Fills width * height `texels`, anti-aliased, and borrows them as an A8 texture. The outermost
 * texels stay clear, which keeps the edges smooth at any angle. */
weft_status art_paint(weft_renderer *renderer, art_stencil stencil, uint8_t *texels,
                      weft_texture *texture);

#endif
