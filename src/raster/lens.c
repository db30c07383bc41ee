#include "raster/lens.h"

#include "weft/maths.h"

/* Keeps the centre of a viewport, plus the guard band, within the range of positions. */
#define FARTHEST_VIEWPORT_EDGE 65536

static float or_default(float value, float fallback) {
    return weft_is_zero(value) ? fallback : value;
}

static bool is_null(weft_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static void set_row(float row[4], weft_vec3 axis, float scale, float offset, weft_vec3 eye) {
    weft_vec3 scaled = weft_scale3(axis, scale);
    row[0] = scaled.x;
    row[1] = scaled.y;
    row[2] = scaled.z;
    row[3] = offset - weft_dot3(scaled, eye);
}

/* Looking along `up`, any roll is as good: -z is then the top of the screen. */
static weft_vec3 right_of(weft_vec3 forward, weft_vec3 up) {
    weft_vec3 right = weft_cross3(forward, is_null(up) ? (weft_vec3){0, 1, 0} : weft_unit3(up));
    if (is_null(right)) right = weft_cross3(forward, (weft_vec3){0, 0, -1});
    return is_null(right) ? (weft_vec3){1, 0, 0} : weft_unit3(right);
}

static bool is_near_canvas(weft_box viewport) {
    weft_box limits = {-FARTHEST_VIEWPORT_EDGE, -FARTHEST_VIEWPORT_EDGE, FARTHEST_VIEWPORT_EDGE,
                       FARTHEST_VIEWPORT_EDGE};
    return weft_box_contains(limits, viewport);
}

weft_status weft_make_lens(const weft_camera3 *camera, weft_box viewport, weft_lens *lens) {
    if (!weft_are_finite(camera, sizeof *camera / sizeof(float))) return WEFT_ERROR_NOT_FINITE;
    float near = or_default(camera->near_plane, 0.1f), far = or_default(camera->far_plane, 1000);
    float fov = or_default(camera->fov, WEFT_PI / 3);
    bool flat = camera->height > 0;
    if (far <= near || camera->height < 0 || (!flat && (near < 0 || fov < 0 || fov >= WEFT_PI)))
        return WEFT_ERROR_BAD_CAMERA3;
    if (!is_near_canvas(viewport)) return WEFT_ERROR_BAD_VIEWPORT;

    weft_vec3 eye = camera->position, forward = weft_unit3(weft_subtract3(camera->target, eye));
    if (is_null(forward)) forward.z = -1;
    weft_vec3 right = right_of(forward, camera->up);
    weft_vec2 half = weft_sincos(fov / 2);
    lens->view_height = flat ? camera->height : 2 * half.y / half.x;
    lens->nearest_w = flat ? 1 : near;
    lens->centre_x = (viewport.x0 + viewport.x1) * (WEFT_SUBPIXELS / 2);
    lens->centre_y = (viewport.y0 + viewport.y1) * (WEFT_SUBPIXELS / 2);
    float zoom = (float)((viewport.y1 - viewport.y0) * WEFT_SUBPIXELS) / lens->view_height;
    float slope = lens->nearest_w / (far - near);
    set_row(lens->clip[0], right, zoom, 0, eye);
    set_row(lens->clip[1], weft_cross3(forward, right), zoom, 0, eye);
    set_row(lens->clip[2], forward, -slope, far * slope, eye);
    set_row(lens->clip[3], forward, flat ? 0 : 1, flat ? 1 : 0, eye);
    set_row(lens->distance, forward, 1, 0, eye);
    return weft_are_finite(lens->clip, 16) ? WEFT_OK : WEFT_ERROR_BAD_CAMERA3;
}

void weft_aim(weft_placement *place, const weft_lens *lens, const weft_transform3 *transform) {
    for (int i = 0; i < 4; i++) weft_combine_row(lens->clip[i], transform, place->clip[i]);
    place->centre_x = lens->centre_x;
    place->centre_y = lens->centre_y;
    place->nearest_w = lens->nearest_w;
}

typedef struct range {
    float low, high;
} range;

/* Sixteen times what one operation rounds by. */
#define ROUNDING (1.0f / 1048576)

static range range_of(const float row[4], weft_vec3 centre, weft_vec3 reach) {
    float middle = weft_apply_row(row, centre);
    float spread =
        weft_dot3(weft_absolute3(weft_row_axis(row)), reach) + __builtin_fabsf(row[3]) * ROUNDING;
    return (range){middle - spread, middle + spread};
}

/* The pixels that positions over w may cover, and one more on each side. */
static weft_span pixels_of(range along, range q, int32_t centre, bool *may_clip) {
    float low = along.low * (along.low < 0 ? q.high : q.low);
    float high = along.high * (along.high > 0 ? q.high : q.low);
    /* Bounds that are inside out put `low` above `high`. */
    if (!(__builtin_fabsf(low) < WEFT_GUARD_BAND / 2 &&
          __builtin_fabsf(high) < WEFT_GUARD_BAND / 2)) {
        *may_clip = true;
        low = low > -WEFT_GUARD_BAND ? weft_limit(low, WEFT_GUARD_BAND) : -WEFT_GUARD_BAND;
        high = high < WEFT_GUARD_BAND ? weft_limit(high, WEFT_GUARD_BAND) : WEFT_GUARD_BAND;
    }
    return (weft_span){weft_pixel_after((int32_t)low + centre) - 1,
                       weft_pixel_after((int32_t)high + centre) + 1};
}

weft_location weft_locate(const weft_placement *place, const weft_box3 *box, weft_box area) {
    weft_vec3 centre = weft_box3_centre(box), reach = weft_box3_reach(box);
    reach = weft_add3(reach, weft_scale3(weft_add3(reach, weft_absolute3(centre)), ROUNDING));
    range z = range_of(place->clip[2], centre, reach), w = range_of(place->clip[3], centre, reach);
    if (z.high < 0 || z.low > w.high) return (weft_location){{0, 0, 0, 0}, false, false};
    bool may_clip = !(z.low >= 0 && z.high < w.low && w.low > place->nearest_w * 0.999f);
    range q = {1 / (w.high < place->nearest_w ? place->nearest_w : w.high),
               1 / (w.low > place->nearest_w ? w.low : place->nearest_w)};
    weft_span x = pixels_of(range_of(place->clip[0], centre, reach), q, place->centre_x, &may_clip);
    weft_span y = pixels_of(range_of(place->clip[1], centre, reach), q, place->centre_y, &may_clip);
    weft_box pixels = {x.x0, y.x0, x.x1, y.x1};
    return (weft_location){weft_box_intersect(pixels, area), weft_box_contains(area, pixels),
                           may_clip};
}

bool weft_project3(const weft_camera3 *camera, weft_box viewport, weft_vec3 point,
                   weft_vec3 *on_screen) {
    weft_lens lens;
    if (!camera || !on_screen || weft_box_is_empty(viewport) ||
        weft_make_lens(camera, viewport, &lens) != WEFT_OK)
        return false;
    float z = weft_apply_row(lens.clip[2], point), w = weft_apply_row(lens.clip[3], point);
    if (!(z >= 0 && z <= w)) return false;
    *on_screen = (weft_vec3){
        (weft_apply_row(lens.clip[0], point) / w + (float)lens.centre_x) / WEFT_SUBPIXELS,
        (weft_apply_row(lens.clip[1], point) / w + (float)lens.centre_y) / WEFT_SUBPIXELS,
        weft_apply_row(lens.distance, point)};
    return true;
}
