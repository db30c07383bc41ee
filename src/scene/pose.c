#include "scene/pose.h"

#include "weft/maths.h"

weft_vec2 weft_pose_point(const weft_pose *pose, weft_vec2 point) {
    float x = point.x * pose->scale.x, y = point.y * pose->scale.y;
    weft_vec2 turn = weft_sincos(pose->angle);
    return (weft_vec2){pose->at.x + (x * turn.x - y * turn.y),
                       pose->at.y + (x * turn.y + y * turn.x)};
}

static uint8_t tinted_channel(uint8_t value, uint8_t inverted) {
    return (uint8_t)((value * (255 - inverted) + 127) / 255);
}

weft_color weft_tinted(weft_color color, weft_tint tint) {
    weft_color by = tint.inverted;
    return (weft_color){tinted_channel(color.r, by.r), tinted_channel(color.g, by.g),
                        tinted_channel(color.b, by.b), tinted_channel(color.a, by.a)};
}

weft_tint weft_mix_tints(weft_tint a, weft_tint b) {
    return weft_tint_of(weft_tinted(weft_tinted(weft_rgb(255, 255, 255), a), b));
}

static weft_rect scaled_rect(const weft_pose *pose, weft_rect rect) {
    weft_vec2 s = pose->scale;
    return (weft_rect){(s.x < 0 ? rect.x1 : rect.x0) * s.x, (s.y < 0 ? rect.y1 : rect.y0) * s.y,
                       (s.x < 0 ? rect.x0 : rect.x1) * s.x, (s.y < 0 ? rect.y0 : rect.y1) * s.y};
}

static weft_rect moved_rect(weft_rect rect, weft_vec2 by) {
    return (weft_rect){rect.x0 + by.x, rect.y0 + by.y, rect.x1 + by.x, rect.y1 + by.y};
}

weft_rect weft_pose_rect(const weft_pose *pose, weft_rect rect) {
    weft_rect scaled = scaled_rect(pose, rect);
    if (weft_is_zero(pose->angle)) return moved_rect(scaled, pose->at);
    float x = (scaled.x1 - scaled.x0) / 2, y = (scaled.y1 - scaled.y0) / 2;
    weft_vec2 center = {(rect.x0 + rect.x1) / 2, (rect.y0 + rect.y1) / 2};
    return moved_rect((weft_rect){-x, -y, x, y}, weft_pose_point(pose, center));
}

weft_box weft_pose_box(const weft_pose *pose, weft_rect rect) {
    weft_rect r = weft_pose_rect(pose, rect);
    float width = r.x1 - r.x0, height = r.y1 - r.y0;
    if (!weft_is_zero(pose->angle) && width > 0 && height > 0) {
        weft_vec2 turn = weft_sincos(pose->angle);
        float along = weft_size_of(turn.x) - 1, across = weft_size_of(turn.y);
        float x = (width * along + height * across) / 2, y = (height * along + width * across) / 2;
        r = (weft_rect){r.x0 - x, r.y0 - y, r.x1 + x, r.y1 + y};
    }
    return (weft_box){weft_pixel_edge(r.x0), weft_pixel_edge(r.y0), weft_pixel_edge(r.x1),
                      weft_pixel_edge(r.y1)};
}

float weft_reach_of(weft_vec2 point) {
    float x = weft_size_of(point.x), y = weft_size_of(point.y);
    return x > y ? x + y / 2 : y + x / 2;
}

/* Far enough for it to stay upright about its centre, too. */
float weft_reach_of_rect(weft_rect rect) {
    return weft_reach_of((weft_vec2){(rect.x0 + rect.x1) / 2, (rect.y0 + rect.y1) / 2}) +
           weft_reach_of((weft_vec2){(rect.x1 - rect.x0) / 2, (rect.y1 - rect.y0) / 2});
}
