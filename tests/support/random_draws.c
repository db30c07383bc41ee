#include "random_parts.h"

#include <float.h>

/* Now and then, swaps a number for one that is far out. */
static float or_far(random_case *scene, float usual) {
    static const float far[] = {300.25F, 5000.5F, 33000, 70000.75F, 500000};
    static const float extreme[] = {1048576, 1048577, 3e6F, 2147483648.F, 1e12F, 1e25F, FLT_MAX};
    random_source *source = &scene->source;
    if (!random_one_in(source, scene->extreme ? 6 : 40)) return usual;
    float distance = scene->extreme ? RANDOM_PICK(source, extreme) : RANDOM_PICK(source, far);
    return random_one_in(source, 2) ? distance : -distance;
}

const raw_layout *choose_texture(random_case *scene, random_call *call) {
    call->texture = (int32_t)random_below(&scene->source, RANDOM_TEXTURES);
    const raw_layout *layout = &scene->textures[call->texture].layout;
    if (raw_is_indexed(layout->format) && random_one_in(&scene->source, 3))
        call->palette = (int32_t)random_below(&scene->source, RANDOM_PALETTES);
    return layout;
}

weft_blend choose_blend(random_case *scene) {
    if (random_one_in(&scene->source, 2)) return WEFT_BLEND_OVER;
    return (weft_blend)random_below(&scene->source, WEFT_BLEND_DITHER + 1);
}

weft_filter choose_filter(random_case *scene) {
    return random_one_in(&scene->source, 3) ? WEFT_FILTER_BILINEAR : WEFT_FILTER_NEAREST;
}

weft_wrap choose_wrap(random_case *scene) {
    return random_one_in(&scene->source, 3) ? WEFT_WRAP_REPEAT : WEFT_WRAP_CLAMP;
}

weft_tint choose_tint(random_case *scene) {
    if (random_one_in(&scene->source, 2)) return (weft_tint){{0}};
    return weft_tint_of(random_color(&scene->source));
}

weft_vec2 choose_point(random_case *scene) {
    weft_vec2 point;
    point.x = or_far(scene, random_position(&scene->source, -12, scene->width + 8));
    point.y = or_far(scene, random_position(&scene->source, -8, scene->height + 6));
    return point;
}

weft_vec2 choose_uv(random_case *scene) {
    int32_t reach = random_one_in(&scene->source, 3) ? 16 : 0;
    weft_vec2 uv;
    uv.x = or_far(scene, random_position(&scene->source, -reach, 7 + reach) / 8);
    uv.y = or_far(scene, random_position(&scene->source, -reach, 7 + reach) / 8);
    return uv;
}

/* A top left corner that leaves most of what follows it on the canvas. */
static weft_vec2 choose_corner(random_case *scene) {
    weft_vec2 corner;
    corner.x = random_position(&scene->source, -6, scene->width / 3);
    corner.y = random_position(&scene->source, -4, scene->height * 2 / 3);
    return corner;
}

static weft_rect choose_rect(random_case *scene) {
    weft_vec2 first = choose_point(scene);
    weft_vec2 second = choose_point(scene);
    if (random_one_in(&scene->source, 12)) return (weft_rect){first.x, first.y, second.x, second.y};
    bool left = first.x < second.x, above = first.y < second.y;
    return (weft_rect){left ? first.x : second.x, above ? first.y : second.y,
                       left ? second.x : first.x, above ? second.y : first.y};
}

static weft_box choose_region(random_source *source, const raw_layout *layout) {
    weft_box box = {0, 0, (int32_t)layout->width, (int32_t)layout->height};
    if (random_one_in(source, 3)) return box;
    box.x0 = random_between(source, 0, box.x1 / 3);
    box.y0 = random_between(source, 0, box.y1 / 3);
    box.x1 = random_between(source, box.x0 + 1, box.x1);
    box.y1 = random_between(source, box.y0 + 1, box.y1);
    return box;
}

static void place_region(random_case *scene, const raw_layout *layout, weft_rect *rect,
                         weft_rect *uv) {
    static const float zooms[] = {1, 1, 1, 1, 1, 2, 3, 0.5F};
    random_source *source = &scene->source;
    weft_box box = choose_region(source, layout);
    if (random_one_in(source, 6)) box.x1 += random_between(source, 1, 40);
    if (random_one_in(source, 6)) box.y0 -= random_between(source, 1, 10);
    weft_vec2 at = choose_corner(scene);
    float zoom = RANDOM_PICK(source, zooms);
    *rect =
        weft_rect_at(at.x, at.y, (float)(box.x1 - box.x0) * zoom, (float)(box.y1 - box.y0) * zoom);
    float width = (float)layout->width, height = (float)layout->height;
    *uv = (weft_rect){(float)box.x0 / width, (float)box.y0 / height, (float)box.x1 / width,
                      (float)box.y1 / height};
    if (random_one_in(source, 6)) *uv = (weft_rect){uv->x1, uv->y0, uv->x0, uv->y1};
    if (random_one_in(source, 6)) *uv = (weft_rect){uv->x0, uv->y1, uv->x1, uv->y0};
}

void choose_placement(random_case *scene, const raw_layout *layout, weft_rect *rect,
                      weft_rect *uv) {
    if (random_one_in(&scene->source, 2)) {
        place_region(scene, layout, rect, uv);
        return;
    }
    *rect = choose_rect(scene);
    weft_vec2 first = choose_uv(scene);
    weft_vec2 second = choose_uv(scene);
    *uv = (weft_rect){first.x, first.y, second.x, second.y};
}

void make_fill(random_case *scene, random_call *call) {
    call->fill = (weft_fill){.rect = choose_rect(scene)};
    call->fill.color = random_color(&scene->source);
    call->fill.blend = choose_blend(scene);
}

void make_image(random_case *scene, random_call *call) {
    weft_image *image = &call->image;
    *image = (weft_image){.tint = choose_tint(scene)};
    choose_placement(scene, choose_texture(scene, call), &image->rect, &image->uv);
    if (random_one_in(&scene->source, 8)) image->uv = (weft_rect){0};
    image->blend = choose_blend(scene);
    image->filter = choose_filter(scene);
    image->wrap = choose_wrap(scene);
}

static float choose_factor(random_case *scene) {
    static const float factors[] = {1, 1, 1, 2, 2, 3, 4, 0.5F, 0.25F, 1.5F, -1, -2, 0, 0.01F, 300};
    random_source *source = &scene->source;
    if (random_one_in(source, 2)) return (float)random_between(source, -1000, 4000) / 1000;
    float factor = RANDOM_PICK(source, factors);
    return scene->extreme ? or_far(scene, factor) : factor;
}

static float choose_angle(random_case *scene) {
    static const float angles[] = {WEFT_PI / 2, WEFT_PI, -WEFT_PI / 2, WEFT_PI / 4, 1e-4F, 100};
    if (random_one_in(&scene->source, 4)) return or_far(scene, RANDOM_PICK(&scene->source, angles));
    return (float)random_between(&scene->source, -7000, 7000) / 1000;
}

static void transform_sprite(random_case *scene, const raw_layout *layout, weft_sprite *sprite) {
    random_source *source = &scene->source;
    if (random_one_in(source, 2)) {
        sprite->at = choose_point(scene);
        sprite->pivot.x = random_position(source, -1, (int32_t)layout->width);
        sprite->pivot.y = random_position(source, -1, (int32_t)layout->height);
        if (scene->extreme) sprite->pivot.x = or_far(scene, sprite->pivot.x);
    }
    if (!random_one_in(source, 4)) sprite->scale = weft_scale_by(choose_factor(scene));
    if (sprite->scale.given && random_one_in(source, 2)) sprite->scale.y = choose_factor(scene);
    if (random_one_in(source, 2)) sprite->angle = choose_angle(scene);
}

void make_sprite(random_case *scene, random_call *call) {
    random_source *source = &scene->source;
    const raw_layout *layout = choose_texture(scene, call);
    weft_sprite *sprite = &call->sprite;
    *sprite = (weft_sprite){.at = choose_corner(scene)};
    if (!random_one_in(source, 4)) sprite->source = choose_region(source, layout);
    if (random_one_in(source, 2)) transform_sprite(scene, layout, sprite);
    sprite->flip_x = random_one_in(source, 5);
    sprite->flip_y = random_one_in(source, 5);
    if (random_one_in(source, 4)) sprite->turns = (uint8_t)random_bits(source);
    sprite->tint = choose_tint(scene);
    sprite->blend = choose_blend(scene);
    sprite->filter = choose_filter(scene);
}
