/* docs/pixel-rules.md, a pixel at a time and in exact arithmetic. It is written from that page and
 * not from the library, so that the two check each other. Positions must be within 2^20 pixels. */
#ifndef TESTS_MODEL_H
#define TESTS_MODEL_H

#include "random_calls.h"

typedef struct model_canvas {
    raw_layout layout;
    uint8_t *bytes;
    weft_box clips[WEFT_MAX_CLIPS];
    int clip_count;
} model_canvas;

/* Textures are read from `scene`, so run an update on it to show the model the new texels. */
void model_run(model_canvas *canvas, const random_case *scene, const random_call *call);

/* The raw pixel that results from drawing a tinted texel on the raw pixel `under`. */
uint32_t model_blend(weft_format format, uint32_t under, weft_color texel, weft_color tint,
                     weft_blend blend, int x, int y);

#endif
