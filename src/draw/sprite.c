#include "draw/sprite.h"
#include "raster/mapped.h"

#include "weft/maths.h"

/* The texel coordinates at the two ends of one side of the picture. */
typedef struct side {
    int32_t from, to;
} side;

/* The source, flipped and turned. */
typedef struct picture {
    side across, down;
    bool transposed;
} picture;

static side reversed_if(bool reverse, side s) {
    return reverse ? (side){s.to, s.from} : s;
}

static int32_t length_of(side s) {
    return s.to > s.from ? s.to - s.from : s.from - s.to;
}

static picture picture_of(const weft_sprite *sprite, weft_box source) {
    bool upside_down = sprite->turns & 2;
    side u = reversed_if(sprite->flip_x != upside_down, (side){source.x0, source.x1});
    side v = reversed_if(sprite->flip_y != upside_down, (side){source.y0, source.y1});
    return sprite->turns & 1 ? (picture){reversed_if(true, v), u, true} : (picture){u, v, false};
}

static float bounded(float value) {
    return weft_limit(value, FLT_MAX);
}

/* How far the two ends of a side lie from the pivot, on the screen. */
typedef struct reach {
    float start, end;
} reach;

static reach reach_of(side s, float pivot, float scale) {
    return (reach){bounded(-pivot * scale), bounded(((float)length_of(s) - pivot) * scale)};
}

static weft_stretch stretch_of(side s, float at, float pivot, float scale) {
    reach r = reach_of(s, pivot, scale);
    float start = bounded(at + r.start), end = bounded(at + r.end);
    if (scale == 1 && weft_is_near(start)) {
        /* Rounding the far edge by itself could add or lose a pixel. */
        int32_t snapped = weft_snap(start);
        return (weft_stretch){snapped, snapped + length_of(s) * WEFT_SUBPIXELS, s.from * 256,
                              s.to * 256};
    }
    return start <= end ? weft_stretch_of(start, end, (float)s.from, (float)s.to)
                        : weft_stretch_of(end, start, (float)s.to, (float)s.from);
}

static weft_vec2 corner_at(weft_vec2 at, weft_vec2 turn, float x, float y) {
    return (weft_vec2){bounded(at.x + bounded(x * turn.x - y * turn.y)),
                       bounded(at.y + bounded(x * turn.y + y * turn.x))};
}

static weft_status submit_rotated(weft_canvas *canvas, weft_source *source,
                                  const weft_sprite *sprite, weft_box window) {
    picture p = picture_of(sprite, window);
    weft_vec2 scale = weft_scale_factors(sprite->scale), turn = weft_sincos(sprite->angle);
    reach x = reach_of(p.across, sprite->pivot.x, scale.x);
    reach y = reach_of(p.down, sprite->pivot.y, scale.y);
    /* From the bottom left, so that the first three are those that the plane goes through. */
    weft_vec2 positions[4] = {
        corner_at(sprite->at, turn, x.start, y.end), corner_at(sprite->at, turn, x.start, y.start),
        corner_at(sprite->at, turn, x.end, y.start), corner_at(sprite->at, turn, x.end, y.end)};
    weft_corners corners;
    weft_snap_corners(&corners, positions, 4);
    weft_site site = weft_site_of(canvas, weft_corners_box(&corners));
    if (weft_box_is_empty(site.visible)) return WEFT_OK;

    weft_rotated_command local;
    weft_rotated_command *rotated =
        weft_start_textured(canvas, &weft_rotated_kind, site, source, &local, sizeof local);
    if (!rotated) return weft_drop(canvas);
    for (size_t i = 0; i < 4; i++) rotated->corners[i] = positions[i];
    weft_mapping *mapping = &rotated->scaled.mapping;
    weft_start_mapping(mapping, &source->material, window);
    int32_t across[3] = {p.across.from * 256, p.across.from * 256, p.across.to * 256};
    int32_t down[3] = {p.down.to * 256, p.down.from * 256, p.down.from * 256};
    mapping->u = weft_texel_ramp(&corners, p.transposed ? down : across, mapping->bilinear);
    mapping->v = weft_texel_ramp(&corners, p.transposed ? across : down, mapping->bilinear);
    return weft_finish(canvas, &rotated->scaled.base, 0);
}

static weft_status submit_upright(weft_canvas *canvas, weft_source *source,
                                  const weft_sprite *sprite, weft_box window) {
    picture p = picture_of(sprite, window);
    weft_vec2 scale = weft_scale_factors(sprite->scale);
    weft_quad quad = {stretch_of(p.across, sprite->at.x, sprite->pivot.x, scale.x),
                      stretch_of(p.down, sprite->at.y, sprite->pivot.y, scale.y), p.transposed};
    return weft_submit_quad(canvas, source, &quad, window);
}

static weft_status check(const weft_canvas *canvas, const weft_sprite *sprite, weft_source *source,
                         weft_box *window) {
    weft_status status = weft_check_call(canvas, sprite);
    if (status != WEFT_OK) return status;
    if (!weft_are_modes(sprite->blend, sprite->filter, WEFT_WRAP_CLAMP)) return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite_vec2(sprite->at) || !weft_is_finite_vec2(sprite->pivot) ||
        !weft_is_finite(sprite->angle))
        return WEFT_ERROR_NOT_FINITE;
    status = weft_check_scale(sprite->scale);
    if (status == WEFT_OK)
        status =
            weft_find_source(canvas, source, sprite->texture, &sprite->palette, sprite->lasting);
    return status == WEFT_OK ? weft_find_window(source, sprite->source, window) : status;
}

static WEFT_NOINLINE weft_status draw_transformed(weft_canvas *canvas, const weft_sprite *sprite) {
    weft_source source;
    weft_box window;
    weft_status status = check(canvas, sprite, &source, &window);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if (weft_box_is_empty(window)) return WEFT_OK;
    weft_set_modes(&source, sprite->tint, sprite->blend, sprite->filter, WEFT_WRAP_CLAMP);
    return weft_is_zero(sprite->angle) ? submit_upright(canvas, &source, sprite, window)
                                       : submit_rotated(canvas, &source, sprite, window);
}

weft_status(weft_draw_sprite)(weft_canvas *canvas, const weft_sprite *sprite) {
    return weft_sprite_is_plain(sprite) ? weft_draw_sprite_as_plain(canvas, sprite)
                                        : draw_transformed(canvas, sprite);
}
