/* What the model's own files share. */
#ifndef TESTS_MODEL_PARTS_H
#define TESTS_MODEL_PARTS_H

#include "model.h"

__extension__ typedef __int128 exact;

enum { U, V, RED, GREEN, BLUE, ALPHA, VALUES };

typedef struct model_corner {
    int64_t x, y;           /* in 1/256 pixel */
    int64_t values[VALUES]; /* in 1/256 texel, and 1/256 of a colour step */
} model_corner;

typedef struct model_plane {
    exact gx, gy;
    int64_t anchor_x, anchor_y, anchor_value;
} model_plane;

typedef struct model_paint {
    const random_texture *texture; /* null paints the white texel */
    weft_palette palette;          /* an override */
    weft_box texels;               /* what indices are clamped to, or repeated in */
    weft_blend blend;
    weft_filter filter;
    weft_wrap wrap;
} model_paint;

typedef enum model_outline { MODEL_RECTANGLE, MODEL_TRIANGLE, MODEL_QUAD } model_outline;

/* The planes go through the first three corners: top left, top right and bottom left, where there
 * is a fourth. */
void model_draw_shape(model_canvas *canvas, model_outline outline, const model_corner *corners,
                      const model_paint *paint);

void model_draw_text(model_canvas *canvas, const random_case *scene, const random_call *call);
void model_draw_tiles(model_canvas *canvas, const random_case *scene, const random_call *call);

int64_t model_plane_at(const model_plane *plane, int x, int y);
weft_color model_sample(const model_paint *paint, const model_plane *planes, int x, int y);

static inline int rounded_product(int a, int b) {
    return (a * b + 127) / 255;
}

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int most(int a, int b) {
    return a > b ? a : b;
}

static inline int channel_of(weft_color color, int channel) {
    const int channels[] = {color.r, color.g, color.b, color.a};
    return channels[channel];
}

static inline weft_color color_from(const int *channels) {
    return (weft_color){(uint8_t)channels[0], (uint8_t)channels[1], (uint8_t)channels[2],
                        (uint8_t)channels[3]};
}

/* A target format's channels, each in its own range: up to 255, or 31 and 63. */
int model_channel_max(weft_format format, int channel);
void model_unpack(weft_format format, uint32_t raw, int *channels);
int model_widen(int value, int max);

#endif
