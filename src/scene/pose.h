/* From a node's space to the canvas: what the kinds of content share. */
#ifndef WEFT_SCENE_POSE_H
#define WEFT_SCENE_POSE_H

#include "base/fixed.h"
#include "pixel/format.h"

#include "weft/content.h"

WEFT_INLINE float weft_size_of(float value) {
    return __builtin_fabsf(value);
}

WEFT_INLINE float weft_larger(float a, float b) {
    return a > b ? a : b;
}

/* To the nearest whole number. From 2^23 on, every float is one. */
WEFT_INLINE float weft_whole(float value) {
    return weft_size_of(value) < 8388608.0f ? (float)weft_floor(value + 0.5f) : value;
}

WEFT_INLINE bool weft_is_white(weft_tint tint) {
    return weft_pack(tint.inverted) == 0;
}

weft_color weft_tinted(weft_color color, weft_tint tint);
weft_tint weft_mix_tints(weft_tint a, weft_tint b);

WEFT_INLINE weft_tint weft_both_tints(weft_tint a, weft_tint b) {
    typedef union {
        weft_tint tint;
        uint32_t word;
    } in_a_word; /* or it is moved byte by byte */
    in_a_word first = {a}, second = {b};
    if (first.word && second.word)
        first.tint = weft_mix_tints(a, b);
    else
        first.word |= second.word;
    return first.tint;
}

WEFT_INLINE bool weft_is_one(weft_vec2 scale) {
    return weft_float_bits(scale.x) == weft_float_bits(1) &&
           weft_float_bits(scale.y) == weft_float_bits(1);
}

/* weft_pose_point, with no call for a pose that is upright. */
WEFT_INLINE weft_vec2 weft_pose_at(const weft_pose *pose, weft_vec2 point) {
    if (!weft_is_zero(pose->angle)) return weft_pose_point(pose, point);
    return (weft_vec2){pose->at.x + point.x * pose->scale.x, pose->at.y + point.y * pose->scale.y};
}

/* A scale that is left out stays so under a pose that does not scale, which keeps sprites plain. A
 * bare one stays too, for the draw call to refuse. */
WEFT_INLINE weft_scale weft_pose_scale(const weft_pose *pose, weft_scale scale) {
    if (scale.given) return weft_scale_xy(pose->scale.x * scale.x, pose->scale.y * scale.y);
    bool bare = !weft_is_zero(scale.x) || !weft_is_zero(scale.y);
    return bare || weft_is_one(pose->scale) ? scale : weft_scale_xy(pose->scale.x, pose->scale.y);
}

/* In a mirror, things turn the other way. */
WEFT_INLINE float weft_pose_angle(const weft_pose *pose, float angle) {
    if (weft_is_zero(angle)) return pose->angle;
    return pose->angle + ((pose->scale.x < 0) != (pose->scale.y < 0) ? -angle : angle);
}

/* What the pose makes of a length with no direction, such as a radius. */
WEFT_INLINE float weft_pose_length(const weft_pose *pose, float length) {
    return length * weft_larger(weft_size_of(pose->scale.x), weft_size_of(pose->scale.y));
}

/* Scaled, and upright about where its centre lands. */
weft_rect weft_pose_rect(const weft_pose *pose, weft_rect rect);

/* The pixels of the upright rectangle around all that `rect` turns into. */
weft_box weft_pose_box(const weft_pose *pose, weft_rect rect);

/* At least the distance from the origin, with no square root, and at most 12% more. */
float weft_reach_of(weft_vec2 point);
float weft_reach_of_rect(weft_rect rect);

/* weft_node_set_content with a descriptor that may be null. */
#define WEFT_HOLD(scene, node, kind, descriptor, reach) \
    ((descriptor) \
         ? weft_node_set_content(scene, node, \
                                 &(weft_content){kind, descriptor, sizeof *(descriptor), reach}) \
         : WEFT_ERROR_NULL)

#endif
