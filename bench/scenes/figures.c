#include "figures.h"

#include <math.h>

enum { PARTICLE_COUNT = 2000, SHAPE_COUNT = 100, GRADIENT_COUNT = 40, PANEL_COUNT = 30 };

static void scatter(scope *owner, scene *work, size_t count, int32_t least, int32_t most) {
    dice random = {work->seed};
    work->count = count * work->target->density;
    work->poses = 1;
    work->items = scope_allocate(owner, work->count, sizeof(item));
    for (item *shape = work->items; shape < work->items + work->count; shape++) {
        int32_t width = roll(&random, least, most);
        int32_t height = roll(&random, least, most);
        int32_t x = roll(&random, 0, work->target->width - 1) - width / 2;
        int32_t y = roll(&random, 0, work->target->height - 1) - height / 2;
        shape->box = weft_box_at(x, y, width, height);
        shape->center = (weft_vec2){(float)x + (float)width / 2, (float)y + (float)height / 2};
        shape->angle = roll_float(&random, 0, 2 * WEFT_PI);
        shape->color = shape->straight = roll_color(&random, 0);
        shape->sprite = (uint32_t)(shape - work->items) %
                        (work->kind == SCENE_SHAPES ? FIGURE_KINDS : SPRITE_KINDS);
    }
}

/* Peers get each colour's dot ready made, as an image. */
void make_particles(scope *owner, scene *work) {
    scatter(owner, work, PARTICLE_COUNT, DOT_SIDE, DOT_SIDE);
    for (size_t i = 0; i < SPRITE_KINDS; i++) {
        work->sprites[i] = new_pixels(owner, DOT_SIDE, DOT_SIDE, WEFT_FORMAT_RGBA8888_STRAIGHT);
        weft_color *texel = work->sprites[i].data;
        for (int32_t y = 0; y < DOT_SIDE; y++) {
            for (int32_t x = 0; x < DOT_SIDE; x++, texel++) {
                float out = hypotf((float)x - 3.5F, (float)y - 3.5F) / 4.25F;
                *texel = work->items[i].color;
                texel->a = (uint8_t)(255 * powf(fmaxf(1 - out * out, 0), 2) + 0.5F);
            }
        }
    }
    for (size_t i = 0; i < work->count; i++)
        work->items[i].color = work->items[i % SPRITE_KINDS].color;
}

void make_shapes(scope *owner, scene *work) {
    scatter(owner, work, SHAPE_COUNT, 16, 64);
}

void make_gradients(scope *owner, scene *work) {
    scatter(owner, work, GRADIENT_COUNT, 32, 96);
}

/* A patterned card with round corners, whose middle is opaque. */
void make_panels(scope *owner, scene *work) {
    scatter(owner, work, PANEL_COUNT, 40, 128);
    work->sprites[0] = new_pixels(owner, SPRITE_SIDE, SPRITE_SIDE, WEFT_FORMAT_RGBA8888_STRAIGHT);
    weft_color *texel = work->sprites[0].data;
    for (int32_t y = 0; y < SPRITE_SIDE; y++) {
        for (int32_t x = 0; x < SPRITE_SIDE; x++, texel++) {
            float out = hypotf(fmaxf(fabsf((float)x - 15.5F) - 8, 0),
                               fmaxf(fabsf((float)y - 15.5F) - 8, 0));
            *texel = weft_faded(work->items[0].color, (uint8_t)(out > 4 ? 255 : 200 - x - 2 * y));
            texel->a = (uint8_t)(255 * fminf(fmaxf((8 - out) / 2, 0), 1));
        }
    }
}

float item_radius(const item *shape) {
    return shape->center.x - (float)shape->box.x0;
}

weft_vec2 star_point(const item *shape, int32_t index) {
    float reach = item_radius(shape) / (float)(1 + index % 2);
    float angle = shape->angle + (float)index * 2 * WEFT_PI / STAR_POINTS;
    return (weft_vec2){shape->center.x + reach * cosf(angle),
                       shape->center.y + reach * sinf(angle)};
}

weft_gradient item_gradient(const item *shape, weft_stop stops[GRADIENT_STOPS]) {
    weft_color color = shape->color;
    stops[0] = (weft_stop){0, color};
    stops[1] = (weft_stop){0.4F, weft_rgb(color.g, color.b, color.r)};
    stops[2] = (weft_stop){1, weft_rgb(color.b, color.r, color.g)};
    weft_gradient gradient = {star_point(shape, 0), star_point(shape, 4), stops, GRADIENT_STOPS,
                              shape->sprite % 4 == 0};
    if (gradient.radial) gradient.from = shape->center;
    if (shape->sprite % 4 == 1)
        gradient.to.x = gradient.from.x, gradient.to.y = gradient.from.y + 48;
    return gradient;
}

weft_box slice_of(weft_box whole, int32_t index) {
    const int32_t x[] = {whole.x0, whole.x0 + PANEL_BORDER, whole.x1 - PANEL_BORDER, whole.x1};
    const int32_t y[] = {whole.y0, whole.y0 + PANEL_BORDER, whole.y1 - PANEL_BORDER, whole.y1};
    return (weft_box){x[index % 3], y[index / 3], x[index % 3 + 1], y[index / 3 + 1]};
}
