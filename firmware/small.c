/* A scene for 16 KB of RAM: glowing moons around a turning star, over stripes of dusk. */
#include "show.h"

#include <art.h>

enum { STRIPES = 8, MOONS = 6, MOON_SIDE = 14, STAR_SIDE = 24 };

typedef struct moons {
    weft_texture moon, star;
    uint8_t moon_texels[MOON_SIDE * MOON_SIDE], star_texels[STAR_SIDE * STAR_SIDE];
} moons;

static demo_needs needs(const demo_stage *stage) {
    (void)stage;
    return (demo_needs){.state_bytes = sizeof(moons),
                        .textures = 2,
                        .commands = 1 + STRIPES + MOONS + 1,
                        .command_bytes = 1536};
}

static float moon_ink(float x, float y) {
    float v = 2 * y - 1;
    return art_min(art_max(2 * (1 - x * x - v * v), 0), 1);
}

static float star_ink(float x, float y) {
    float u = art_abs(x), v = art_abs(2 * y - 1);
    return u + v + 6 * u * v < 1 ? 1 : 0;
}

static weft_status open_moons(const demo_stage *stage) {
    moons *self = stage->state;
    weft_status status = art_paint(stage->renderer, (art_stencil){moon_ink, MOON_SIDE, MOON_SIDE},
                                   self->moon_texels, &self->moon);
    if (status != WEFT_OK) return status;
    return art_paint(stage->renderer, (art_stencil){star_ink, STAR_SIDE, STAR_SIDE},
                     self->star_texels, &self->star);
}

static void draw_dusk(const demo_stage *stage, weft_canvas *canvas) {
    float width = (float)stage->width, height = (float)stage->height;
    weft_clear(canvas, weft_rgb(16, 18, 48));
    for (int i = 0; i < STRIPES; i++)
        weft_draw_fill(canvas, &(weft_fill){.rect = {0, height * (float)(i + 4) / (STRIPES + 4),
                                                     width, height},
                                            .color = weft_rgba(240, 90, 100, 24)});
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    const moons *self = stage->state;
    weft_vec2 middle = {(float)stage->width / 2, (float)stage->height / 2};
    float seconds = art_seconds(stage);
    draw_dusk(stage, canvas);
    for (int i = 0; i < MOONS; i++) {
        float share = (float)i / MOONS, turns = seconds / 4 + share;
        weft_color color = art_mix_colors(weft_rgb(90, 220, 255), weft_rgb(255, 150, 210), share);
        weft_draw_sprite(canvas,
                         &(weft_sprite){.texture = self->moon,
                                        .at = {middle.x * (1 + 0.75F * art_wave(turns)),
                                               middle.y * (1 + 0.6F * art_wave(turns + 0.25F))},
                                        .pivot = {MOON_SIDE / 2.0F, MOON_SIDE / 2.0F},
                                        .tint = weft_tint_of(color)});
    }
    weft_draw_sprite(canvas, &(weft_sprite){.texture = self->star,
                                            .at = middle,
                                            .pivot = {STAR_SIDE / 2.0F, STAR_SIDE / 2.0F},
                                            .scale = weft_scale_by(2),
                                            .angle = 2 * WEFT_PI * art_fraction(seconds / 6),
                                            .tint = weft_tint_of(weft_rgb(255, 225, 130)),
                                            .filter = WEFT_FILTER_BILINEAR});
}

static const demo_scene scene = {.name = "moons",
                                 .summary = "moons around a star, in 16 KB of RAM",
                                 .needs = needs,
                                 .open = open_moons,
                                 .draw = draw};
static const demo_scene *const scenes[] = {&scene, NULL};

const programme small_programme = {.scenes = scenes, .panel = "st7735-128x160", .band_rows = 4};
