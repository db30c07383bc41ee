#include "scene/pose.h"

/* How far across and down an anchor lies, from 0 to 1. */
static weft_vec2 shares_of(weft_anchor anchor) {
    static const uint8_t halves[][2] = {{1, 1}, {0, 0}, {1, 0}, {2, 0}, {0, 1},
                                        {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    const uint8_t *half = halves[(size_t)anchor < WEFT_COUNT(halves) ? anchor : 0];
    return (weft_vec2){(float)half[0] / 2, (float)half[1] / 2};
}

weft_vec2 weft_anchor_point(weft_rect area, weft_anchor anchor) {
    weft_vec2 share = shares_of(anchor);
    return (weft_vec2){area.x0 * (1 - share.x) + area.x1 * share.x,
                       area.y0 * (1 - share.y) + area.y1 * share.y};
}

weft_rect weft_anchor_rect(weft_rect area, weft_anchor anchor, weft_vec2 size, float margin) {
    weft_rect corners = {area.x0 + margin, area.y0 + margin, area.x1 - margin - size.x,
                         area.y1 - margin - size.y};
    weft_vec2 corner = weft_anchor_point(corners, anchor);
    return weft_rect_at(corner.x, corner.y, size.x, size.y);
}

static weft_vec2 snapped_if(bool snap, weft_vec2 point) {
    return snap ? (weft_vec2){weft_whole(point.x), weft_whole(point.y)} : point;
}

static weft_status check(const weft_camera *camera) {
    if ((uint32_t)camera->anchor > WEFT_ANCHOR_BOTTOM_RIGHT) return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite(camera->at.x) || !weft_is_finite(camera->at.y) ||
        !weft_is_finite(camera->height))
        return WEFT_ERROR_NOT_FINITE;
    return camera->height < 0 ? WEFT_ERROR_BAD_CAMERA : WEFT_OK;
}

static float scale_of(const weft_camera *camera, float rows) {
    float scale = camera->height > 0 && rows > 0 ? rows / camera->height : 1;
    if (!camera->pixel_perfect) return scale;
    return weft_larger(1, (float)weft_floor(weft_limit(scale, WEFT_NEAR_LIMIT)));
}

weft_status weft_camera_view(const weft_camera *camera, weft_box screen, weft_view *view) {
    if (!view) return WEFT_ERROR_NULL;
    if (!camera) {
        *view = (weft_view){.viewport = screen, .scale = 1};
        return WEFT_OK;
    }
    weft_status status = check(camera);
    if (status != WEFT_OK) return status;
    weft_box box = camera->viewport;
    if (!(box.x0 | box.y0 | box.x1 | box.y1)) box = screen;
    weft_rect area = weft_rect_of(box);
    bool snap = camera->pixel_perfect;
    float scale = scale_of(camera, area.y1 - area.y0);
    weft_vec2 at = snapped_if(snap, camera->at);
    weft_vec2 anchor = snapped_if(snap, weft_anchor_point(area, camera->anchor));
    weft_vec2 origin = {anchor.x - at.x * scale, anchor.y - at.y * scale};
    if (!weft_is_finite(origin.x) || !weft_is_finite(origin.y)) return WEFT_ERROR_BAD_CAMERA;
    *view = (weft_view){box, origin, at, scale, snap};
    return WEFT_OK;
}

weft_vec2 weft_world_to_screen(const weft_view *view, weft_vec2 world) {
    world = snapped_if(view->snapped, world);
    return (weft_vec2){view->origin.x + world.x * view->scale,
                       view->origin.y + world.y * view->scale};
}

weft_vec2 weft_screen_to_world(const weft_view *view, weft_vec2 screen) {
    return (weft_vec2){(screen.x - view->origin.x) / view->scale,
                       (screen.y - view->origin.y) / view->scale};
}

weft_rect weft_visible_world(const weft_view *view) {
    weft_rect area = weft_rect_of(view->viewport);
    weft_vec2 from = weft_screen_to_world(view, (weft_vec2){area.x0, area.y0});
    weft_vec2 to = weft_screen_to_world(view, (weft_vec2){area.x1, area.y1});
    return (weft_rect){from.x, from.y, to.x, to.y};
}
