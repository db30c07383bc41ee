/* Shapes, nine-slice panels and particles, some of them inside a rounded clip. */
#include "random_parts.h"

static float choose_size(random_case *scene, int32_t most) {
    bool large = random_one_in(&scene->source, 12);
    return random_position(&scene->source, 0, large ? 40 * most : most);
}

static weft_vec2 choose_place(random_case *scene) {
    int32_t beyond = random_one_in(&scene->source, 16) ? 30000 : 10;
    float x = random_position(&scene->source, -beyond, scene->width + beyond);
    return (weft_vec2){x, random_position(&scene->source, -beyond, scene->height + beyond)};
}

static void choose_paint(random_case *scene, random_call *call) {
    random_source *source = &scene->source;
    random_shape *shape = &call->shape;
    bool opaque = random_one_in(source, 2);
    for (int32_t i = 0, at = 0; i < RANDOM_STOPS; i++) {
        at = random_between(source, at, 8);
        shape->stops[i] = (weft_stop){(float)at / 8, random_color(source)};
        if (opaque) shape->stops[i].color.a = 255;
    }
    shape->gradient.from = choose_place(scene);
    shape->gradient.to = choose_place(scene);
    if (random_one_in(source, 4)) shape->gradient.to.x = shape->gradient.from.x;
    if (random_one_in(source, 4)) shape->gradient.to.y = shape->gradient.from.y;
    shape->gradient.radial = random_one_in(source, 3);
    shape->gradient.count = random_one_in(source, 2) ? 0 : 1 + random_below(source, RANDOM_STOPS);
    shape->pattern.tint = weft_tint_of(random_color(source));
    shape->pattern.filter = choose_filter(scene);
    shape->pattern.wrap = choose_wrap(scene);
    shape->style.color = shape->stops[0].color;
    shape->style.blend = choose_blend(scene);
    shape->style.aliased = random_one_in(source, 5);
    if (shape->form == RANDOM_PANEL || random_one_in(source, 4)) choose_texture(scene, call);
}

void make_shape(random_case *scene, random_call *call) {
    random_source *source = &scene->source;
    random_shape *shape = &call->shape;
    *shape = (random_shape){.form = (random_form)random_below(source, RANDOM_FORMS)};
    choose_paint(scene, call);
    shape->count = random_one_in(source, 3) ? 2 : 1 + random_below(source, RANDOM_POINTS);
    for (size_t i = 0; i < RANDOM_POINTS; i++) shape->points[i] = choose_place(scene);
    if (random_one_in(source, 3)) shape->points[0] = (weft_vec2){-2, 1};
    shape->sizes.x = choose_size(scene, 70);
    shape->sizes.y = choose_size(scene, 40);
    shape->radius = choose_size(scene, 20);
    if (random_one_in(source, 2)) shape->width = weft_width_of(choose_size(scene, 12));
    shape->angles.x = random_position(source, -7, 7);
    shape->angles.y = random_position(source, -7, 7);
    shape->options = random_bits(source);
    if (!random_one_in(source, 4)) return;
    shape->clip.x0 = random_between(source, -4, scene->width / 2);
    shape->clip.y0 = random_between(source, -4, scene->height / 2);
    shape->clip.x1 = shape->clip.x0 + random_between(source, 1, 70);
    shape->clip.y1 = shape->clip.y0 + random_between(source, 1, 40);
    shape->clip_radius = 1 + choose_size(scene, 20);
}

static weft_status run_particles(const random_shape *shape, weft_texture texture,
                                 weft_canvas *canvas) {
    weft_particle items[RANDOM_POINTS];
    for (uint32_t i = 0; i < shape->count; i++)
        items[i] = (weft_particle){shape->points[i], i % 3 ? shape->radius : shape->sizes.y,
                                   shape->stops[i % RANDOM_STOPS].color};
    weft_blend blend = shape->options & 1 ? WEFT_BLEND_ADD : WEFT_BLEND_OVER;
    return weft_draw_particles(
        canvas, &(weft_particles){items, shape->count, 0, blend, texture, shape->pattern.filter});
}

static weft_status run_panel(const random_case *scene, const random_call *call, weft_rect rect,
                             weft_canvas *canvas) {
    const random_shape *shape = &call->shape;
    weft_texture_desc desc = random_texture_desc(&scene->textures[call->texture]);
    uint32_t options = shape->options, across = (desc.width + 1) / 2, down = (desc.height + 1) / 2;
    weft_nine_slice panel = {
        .texture = scene->textures[call->texture].handle,
        .border = {(uint16_t)((options >> 8) % across), (uint16_t)((options >> 12) % down),
                   (uint16_t)((options >> 16) % across), (uint16_t)((options >> 20) % down)},
        .rect = rect,
        .scale = options & 4 ? weft_scale_by(shape->radius / 8) : (weft_scale){0},
        .tint = options & 8 ? shape->pattern.tint : (weft_tint){{0}},
        .blend = shape->style.blend,
        .tiled = options & 1,
        .hollow = options & 2,
        .palette = random_call_palette(scene, call)};
    return weft_draw_nine_slice(canvas, &panel);
}

static weft_status run_form(const random_case *scene, const random_call *call,
                            weft_canvas *canvas) {
    const random_shape *s = &call->shape;
    weft_gradient gradient = s->gradient;
    weft_pattern pattern = s->pattern;
    weft_style style = s->style;
    gradient.stops = s->stops;
    if (gradient.count) style.gradient = &gradient;
    if (call->texture != RANDOM_NONE) {
        pattern.texture = scene->textures[call->texture].handle;
        style.pattern = &pattern;
    }
    weft_vec2 at = s->points[0];
    weft_rect rect = weft_rect_at(at.x, at.y, s->sizes.x, s->sizes.y);
    bool option = s->options & 1;
    switch (s->form) {
    case RANDOM_POLYLINE:
        return weft_draw_polyline(canvas,
                                  &(weft_polyline){s->points, s->count, s->width,
                                                   (weft_cap)(s->options % 3), false, style});
    case RANDOM_POLYGON:
        return weft_draw_polygon(
            canvas, &(weft_polygon){s->points, s->count, s->width, option, false, style});
    case RANDOM_RECTANGLE:
        return weft_draw_rectangle(canvas, &(weft_rectangle){rect, s->radius, s->width, style});
    case RANDOM_CIRCLE:
        return weft_draw_circle(canvas, &(weft_circle){at, s->sizes.y, s->width, style});
    case RANDOM_ELLIPSE:
        return weft_draw_ellipse(canvas, &(weft_ellipse){at, s->sizes, s->width, style});
    case RANDOM_ARC:
        return weft_draw_arc(
            canvas, &(weft_arc){at, s->sizes.x, s->angles.x, s->angles.y, s->width, option, style});
    case RANDOM_SHADOW:
        return weft_draw_shadow(canvas, &(weft_shadow){rect, s->radius, s->width.pixels, style});
    case RANDOM_PANEL: return run_panel(scene, call, rect, canvas);
    default: return run_particles(s, pattern.texture, canvas);
    }
}

weft_status run_shape(random_case *scene, const random_call *call, weft_canvas *canvas) {
    const random_shape *shape = &call->shape;
    if (shape->clip_radius == 0) return run_form(scene, call, canvas);
    weft_status status = weft_push_rounded_clip(canvas, shape->clip, shape->clip_radius);
    if (status == WEFT_OK) status = run_form(scene, call, canvas);
    return status == WEFT_OK ? weft_pop_clip(canvas) : status;
}

void random_shape_nudge(random_shape *shape, float distance) {
    if (shape->form == RANDOM_ARC)
        shape->angles.y += distance / 8;
    else if (shape->clip_radius > 0 && shape->options & 16)
        shape->clip_radius += 1;
    else
        shape->points[shape->form <= RANDOM_POLYGON ? shape->count - 1 : 0].x += distance;
}
