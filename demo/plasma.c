/* A command of the program's own, which changes every pixel in every frame: waves that bend one
 * another, looked up in a palette of folded silk. */
#include "art.h"

#define TURN 1024 /* steps of the sine table, and of the palette */
#define FOLDS 16  /* in the palette */

typedef struct tables {
    int16_t sine[TURN + 1]; /* within +-2^14 */
    weft_color palette[TURN];
} tables;

/* Angles are in 2^-22 of a turn, and wrap. */
typedef struct moment {
    const tables *tables;
    uint32_t time, step; /* the step is from one pixel to the next */
} moment;

static demo_needs needs(const demo_stage *stage) {
    (void)stage;
    return (demo_needs){
        .state_bytes = sizeof(tables), .textures = 1, .commands = 1, .command_bytes = 256};
}

static weft_color silk_at(float share) {
    static const weft_color hues[] = {
        {26, 18, 92, 255},    {104, 40, 180, 255}, {232, 60, 150, 255}, {255, 140, 96, 255},
        {255, 222, 150, 255}, {72, 214, 200, 255}, {28, 110, 214, 255}};
    const size_t count = ART_COUNT(hues);
    float place = share * (float)count, fold = art_fraction(share * FOLDS);
    size_t index = (size_t)place;
    weft_color hue = art_mix_colors(hues[index], hues[(index + 1) % count], art_fraction(place));
    /* Each fold brightens slowly, then drops into the shadow of the next. */
    float lit = art_min(fold / 0.86F, (1 - fold) / 0.14F), shadow = (1 - lit) * (1 - lit);
    return art_mix_colors(hue, weft_rgb(70, 6, 84), 0.42F * shadow);
}

static weft_status open_scene(const demo_stage *stage) {
    tables *t = stage->state;
    for (int i = 0; i <= TURN; i++) t->sine[i] = (int16_t)(16383 * art_wave((float)i / TURN));
    for (int i = 0; i < TURN; i++) t->palette[i] = silk_at((float)i / TURN);
    return WEFT_OK;
}

static uint32_t wave(const tables *t, uint32_t angle) {
    const int16_t *pair = &t->sine[angle >> 12 & (TURN - 1)];
    return (uint32_t)(pair[0] + (pair[1] - pair[0]) * (int32_t)(angle & 4095) / 4096);
}

/* `grain` is 0 to 7, and dithers. */
static void store_565(uint8_t *pixel, weft_color c, uint32_t grain, bool high_first) {
    uint32_t r = (c.r - c.r / 32U + grain) >> 3, b = (c.b - c.b / 32U + grain) >> 3;
    uint32_t g = (c.g - c.g / 64U + grain / 2) >> 2;
    pixel[!high_first] = (uint8_t)(r << 3 | g >> 3);
    pixel[high_first] = (uint8_t)(g << 5 | b);
}

static void draw_plasma(const weft_pixels *pixels, weft_box area, const void *data) {
    static const uint8_t grains[2][4] = {{0, 4, 1, 5}, {6, 2, 7, 3}};
    const moment *m = data;
    const tables *t = m->tables;
    bool packed = weft_format_bits(pixels->format) == 16;
    for (int32_t y = 0; y < pixels->height; y++) {
        uint8_t *row = (uint8_t *)pixels->data + (size_t)y * pixels->stride;
        uint32_t v = (uint32_t)(area.y0 + y) * m->step;
        uint32_t sway = 34 * wave(t, v + 3 * m->time) + 9 * wave(t, 2 * v - 2 * m->time);
        for (int32_t x = 0; x < pixels->width; x++) {
            uint32_t u = (uint32_t)(area.x0 + x) * m->step;
            uint32_t across = wave(t, u - u / 4 + sway - 2 * m->time);
            uint32_t down = wave(t, v - v / 4 + 30 * wave(t, u + m->time) + 12 * across);
            uint32_t phase = 46 * across + 40 * down + u / 4 + v / 4 + 2 * m->time;
            weft_color color = t->palette[phase >> 12 & (TURN - 1)];
            if (packed)
                store_565(row + 2 * (size_t)x, color, grains[(area.y0 + y) & 1][(area.x0 + x) & 3],
                          pixels->format == WEFT_FORMAT_RGB565BE);
            else
                weft_set_pixel(pixels, x, y, color);
        }
    }
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    moment now = {stage->state, stage->frame * 3000,
                  (1U << 23) / (uint32_t)(stage->width + stage->height)};
    weft_draw_custom(canvas, &(weft_custom){.draw = draw_plasma,
                                            .bounds = weft_canvas_box(canvas),
                                            .data = &now,
                                            .data_size = sizeof now,
                                            .version = 1,
                                            .splittable = true,
                                            .opaque = true});
}

const demo_scene demo_plasma = {
    .name = "plasma",
    .summary = "a command of the program's own that changes every pixel",
    .needs = needs,
    .open = open_scene,
    .draw = draw,
};
