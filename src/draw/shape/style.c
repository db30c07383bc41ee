#include "draw/shape/style.h"

typedef float raw_float __attribute__((may_alias));

weft_status weft_check_numbers(weft_status status, const void *numbers, size_t count, float limit) {
    for (const raw_float *number = numbers; status == WEFT_OK && count > 0; number++, count--) {
        if (weft_magnitude(*number) > weft_magnitude(limit))
            status = weft_is_finite(*number) ? WEFT_ERROR_SHAPE_TOO_LARGE : WEFT_ERROR_NOT_FINITE;
    }
    return status;
}

/* Of a position from 0 to 1. */
static int32_t stop_place(const weft_stop *stop) {
    return weft_snap(stop->at * (1 << (WEFT_STOP_BITS - 8)));
}

static weft_status check_gradient(const weft_gradient *gradient) {
    if (gradient->count == 0 || gradient->count > WEFT_MAX_STOPS) return WEFT_ERROR_STOPS;
    if (!gradient->stops) return WEFT_ERROR_NULL;
    for (int32_t i = 0, before = 0; i < (int32_t)gradient->count; i++) {
        const weft_stop *stop = &gradient->stops[i];
        if (weft_magnitude(stop->at) > weft_magnitude(1) || stop_place(stop) < before)
            return WEFT_ERROR_STOPS;
        before = stop_place(stop);
    }
    return weft_check_numbers(WEFT_OK, gradient, 4, WEFT_MAX_COORDINATE);
}

static weft_status find_source(const weft_canvas *canvas, const weft_pattern *pattern,
                               weft_source *source) {
    static const weft_palette its_own = {NULL, 0};
    return weft_find_source(canvas, source, pattern->texture, &its_own, false);
}

weft_status weft_check_style(const weft_canvas *canvas, const void *descriptor,
                             size_t style_offset) {
    weft_status status = weft_check_call(canvas, descriptor);
    if (status != WEFT_OK) return status;
    const weft_style *style = (const void *)((const uint8_t *)descriptor + style_offset);
    const weft_pattern *pattern = style->pattern;
    if (!weft_is_blend(style->blend)) return WEFT_ERROR_BAD_ENUM;
    if (!pattern) return style->gradient ? check_gradient(style->gradient) : WEFT_OK;
    if (!weft_are_modes(style->blend, pattern->filter, pattern->wrap)) return WEFT_ERROR_BAD_ENUM;
    status = weft_check_numbers(status, &pattern->rect, 4, WEFT_MAX_COORDINATE);
    return status == WEFT_OK ? find_source(canvas, pattern, &(weft_source){0}) : status;
}

/* Stops that share a place are moved apart, by the least that there is. */
static void set_stops(weft_shading *shading, const weft_gradient *gradient) {
    shading->count = (uint16_t)weft_max((int32_t)gradient->count, 2);
    shading->opaque = true;
    for (uint32_t i = 0; i < shading->count; i++) {
        const weft_stop *given = &gradient->stops[i < gradient->count ? i : 0];
        weft_shading_stop *stop = &shading->stops[i];
        *stop = (weft_shading_stop){weft_pack(given->color), stop_place(given), 0};
        shading->opaque &= given->color.a == 255;
        if (i == 0) continue;
        stop->at = weft_max(stop->at, stop[-1].at + 1);
        int32_t way = stop->at - stop[-1].at;
        stop[-1].inverse = ((256 << WEFT_STOP_BITS) + way - 1) / way;
    }
    /* The end of the gradient has to reach the last colour. */
    int32_t excess = weft_max(shading->stops[shading->count - 1].at - (1 << WEFT_STOP_BITS), 0);
    for (uint32_t i = 0; i < shading->count; i++) shading->stops[i].at -= excess;
}

/* A gradient is at least a pixel long. */
static void set_course(weft_shading *shading, const weft_gradient *gradient) {
    weft_point from = {weft_snap(gradient->from.x), weft_snap(gradient->from.y)};
    weft_point way = {weft_snap(gradient->to.x) - from.x, weft_snap(gradient->to.y) - from.y};
    weft_direction direction = weft_direction_of(way.x, way.y);
    int32_t length = weft_max(weft_length_along(way.x, way.y, direction), 256);
    shading->radial = gradient->radial;
    if (gradient->radial) direction = (weft_direction){1 << WEFT_UNIT_BITS, 1 << WEFT_UNIT_BITS};
    int32_t x = direction.x * (1 << (WEFT_SHADING_BITS - WEFT_UNIT_BITS));
    int32_t y = direction.y * (1 << (WEFT_SHADING_BITS - WEFT_UNIT_BITS));
    shading->dx = (weft_share(x, 512, length) + 1) >> 1;
    shading->dy = (weft_share(y, 512, length) + 1) >> 1;
    shading->x_origin = (int64_t)x * (128 - from.x) / length;
    shading->y_origin = (int64_t)y * (128 - from.y) / length;
}

/* False if there is no room. */
static bool set_picture(weft_canvas *canvas, weft_styling *styling, weft_box extent) {
    const weft_pattern *pattern = styling->style->pattern;
    weft_source *source = &styling->source;
    weft_picture *picture = &styling->picture;
    if (find_source(canvas, pattern, source) != WEFT_OK || !weft_keep_source(canvas, source))
        return false;
    weft_set_modes(source, pattern->tint, styling->style->blend, pattern->filter, pattern->wrap);
    weft_rect rect = pattern->rect;
    weft_box box = {weft_snap(rect.x0), weft_snap(rect.y0), weft_snap(rect.x1), weft_snap(rect.y1)};
    if (!(box.x0 | box.y0 | box.x1 | box.y1)) box = extent;
    weft_box whole = weft_whole_texture(&source->material);
    /* At most 256 texels to a pixel keeps the far side of a canvas within a mapping's range. */
    weft_quad quad = {{box.x0, weft_max(box.x1, box.x0 + whole.x1), 0, whole.x1 * 256},
                      {box.y0, weft_max(box.y1, box.y0 + whole.y1), 0, whole.y1 * 256},
                      false};
    picture->material = source->material;
    weft_start_mapping(&picture->mapping, &source->material, whole);
    weft_map_quad(&picture->mapping, &quad);
    return true;
}

static bool is_empty_surface(const weft_picture *picture) {
    return weft_box_is_empty(picture->mapping.window);
}

bool weft_make_ink(weft_canvas *canvas, weft_styling *styling, weft_box extent) {
    const weft_style *style = styling->style;
    weft_ink *ink = &styling->ink;
    *ink = (weft_ink){.color = weft_pack(style->color),
                      .blend = (uint8_t)style->blend,
                      .aliased = style->aliased};
    ink->hides = weft_hides(true, ink->color, ink->blend);
    if (style->pattern) {
        if (!set_picture(canvas, styling, extent)) return false;
        if (is_empty_surface(&styling->picture)) {
            *ink = (weft_ink){.color = 0};
            return true;
        }
        ink->kind = WEFT_INK_PICTURE;
        ink->hides = weft_material_hides(&styling->picture.material);
        ink->picture = weft_keep(canvas, &styling->picture, sizeof styling->picture, false);
        return ink->picture;
    }
    if (!style->gradient) return true;
    set_stops(&styling->shading, style->gradient);
    set_course(&styling->shading, style->gradient);
    ink->kind = WEFT_INK_SHADING;
    ink->hides = weft_hides(styling->shading.opaque, WEFT_WHITE, ink->blend);
    ink->shading =
        weft_keep(canvas, &styling->shading, weft_shading_size(&styling->shading), false);
    return ink->shading;
}

weft_status weft_submit_copy(weft_canvas *canvas, const weft_kind *kind, weft_site site,
                             weft_command *command, size_t size, uint32_t flags) {
    if (weft_box_is_empty(site.visible)) return WEFT_OK;
    weft_command *copy = weft_start(canvas, kind, site, command, size);
    if (!copy) return weft_drop(canvas);
    if (copy != command) weft_copy(copy + 1, command + 1, size - sizeof *command);
    return weft_finish(canvas, copy, flags);
}
