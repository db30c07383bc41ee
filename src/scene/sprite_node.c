#include "scene/tree.h"

#include "weft/pack.h"

typedef struct animated_sprite {
    weft_sprite sprite;
    weft_animation animation;
    uint32_t columns; /* of frames, from the left of the texture; 0 for a baked sheet */
} animated_sprite;

_Static_assert(sizeof(animated_sprite) <= WEFT_MAX_CONTENT_BYTES, "content must fit a node");

uint32_t weft_animation_frame(const weft_animation *animation, uint32_t time_ms) {
    uint32_t elapsed = time_ms - animation->start_ms; /* the clock may wrap */
    bool early = elapsed > INT32_MAX && animation->start_ms;
    if (early || !animation->frames || !animation->frame_ms) return animation->first;
    uint32_t step = elapsed / animation->frame_ms, last = animation->frames - 1u;
    return animation->first + (animation->once && step > last ? last : step % animation->frames);
}

WEFT_INLINE weft_status draw_posed(const weft_visit *visit, weft_sprite sprite) {
    const weft_pose *pose = &visit->pose;
    sprite.at = weft_pose_at(pose, sprite.at);
    sprite.scale = weft_pose_scale(pose, sprite.scale);
    sprite.angle = weft_pose_angle(pose, sprite.angle);
    sprite.tint = weft_both_tints(pose->tint, sprite.tint);
    return (weft_draw_sprite)(visit->canvas, &sprite);
}

static weft_status draw_still(const weft_visit *visit, const void *content) {
    return draw_posed(visit, *(const weft_sprite *)content);
}

/* Most sprites are only moved. */
static weft_status draw_plain(const weft_visit *visit, const void *content) {
    const weft_pose *pose = &visit->pose;
    const weft_sprite *s = content;
    if (!weft_is_zero(pose->angle) || !weft_is_one(pose->scale)) return draw_still(visit, content);
    weft_plain_sprite plain = {s->texture,
                               s->source,
                               {pose->at.x + s->at.x, pose->at.y + s->at.y},
                               s->pivot,
                               weft_both_tints(pose->tint, s->tint),
                               s->blend,
                               s->flip_x,
                               s->flip_y};
    return weft_draw_plain_sprite(visit->canvas, &plain);
}

static weft_box frame_box(weft_box first, uint32_t columns, uint32_t frame) {
    int32_t width = first.x1 - first.x0, height = first.y1 - first.y0;
    uint32_t cell = (uint32_t)(first.x0 / width) + frame;
    return weft_box_at(first.x0 % width + (int32_t)(cell % columns) * width,
                       first.y0 + (int32_t)(cell / columns) * height, width, height);
}

static weft_status draw_animated(const weft_visit *visit, const void *content) {
    const animated_sprite *held = content;
    weft_sprite sprite = held->sprite;
    uint32_t frame = weft_animation_frame(&held->animation, visit->pass->time_ms);
    sprite.source = held->columns ? frame_box(sprite.source, held->columns, frame)
                                  : weft_sheet_frame(visit->renderer, sprite.texture, frame);
    return draw_still(visit, &sprite);
}

static bool is_left_out(weft_box box) {
    return !(box.x0 | box.y0 | box.x1 | box.y1);
}

/* Gives the whole texture, and checks that the source lies in it. */
static weft_status find_texture(const weft_scene *scene, const weft_sprite *sprite,
                                weft_box *whole) {
    if (!scene || !sprite) return WEFT_ERROR_NULL;
    weft_texture_info info;
    weft_status status = weft_texture_query(scene->renderer, sprite->texture, &info);
    if (status != WEFT_OK) return status;
    *whole = (weft_box){0, 0, (int32_t)info.width, (int32_t)info.height};
    weft_box s = sprite->source;
    bool inside = s.x0 <= s.x1 && s.y0 <= s.y1 && weft_box_contains(*whole, s);
    return inside ? WEFT_OK : WEFT_ERROR_REGION_OUTSIDE;
}

static float reach_of(const weft_sprite *sprite, weft_box whole) {
    weft_box box = is_left_out(sprite->source) ? whole : sprite->source;
    weft_vec2 size = {(float)(box.x1 - box.x0), (float)(box.y1 - box.y0)}, pivot = sprite->pivot;
    if (sprite->turns & 1) size = (weft_vec2){size.y, size.x};
    weft_vec2 corner = {weft_larger(pivot.x, size.x - pivot.x),
                        weft_larger(pivot.y, size.y - pivot.y)};
    if (sprite->scale.given)
        corner = (weft_vec2){corner.x * sprite->scale.x, corner.y * sprite->scale.y};
    return weft_reach_of(sprite->at) + weft_reach_of(corner);
}

weft_status weft_node_set_sprite(weft_scene *scene, weft_node node, const weft_sprite *sprite) {
    static const weft_content_kind any = {.name = "sprite", .draw = draw_still};
    static const weft_content_kind plain = {.name = "sprite", .draw = draw_plain};
    weft_box whole;
    weft_status status = find_texture(scene, sprite, &whole);
    if (status != WEFT_OK) return status;
    return WEFT_HOLD(scene, node, weft_sprite_is_plain(sprite) ? &plain : &any, sprite,
                     reach_of(sprite, whole));
}

/* Returns whether every frame lies inside the texture. */
static bool count_columns(animated_sprite *held, weft_box whole) {
    weft_box first = held->sprite.source;
    if (weft_box_is_empty(first)) return is_left_out(first);
    int32_t width = first.x1 - first.x0, rows = (whole.y1 - first.y0) / (first.y1 - first.y0);
    held->columns = (uint32_t)((whole.x1 - first.x0 % width) / width);
    uint32_t last =
        (uint32_t)(first.x0 / width + held->animation.first + held->animation.frames - 1);
    return last / held->columns < (uint32_t)rows;
}

weft_status weft_node_set_animation(weft_scene *scene, weft_node node, const weft_sprite *sprite,
                                    const weft_animation *animation) {
    static const weft_content_kind kind = {.name = "animation", .draw = draw_animated};
    weft_box whole;
    weft_status status = animation ? find_texture(scene, sprite, &whole) : WEFT_ERROR_NULL;
    if (status != WEFT_OK) return status;
    animated_sprite held = {*sprite, *animation, 0};
    if (!animation->frames || !animation->frame_ms || !count_columns(&held, whole))
        return WEFT_ERROR_BAD_ANIMATION;
    weft_box cell = weft_sheet_frame(scene->renderer, sprite->texture, 0);
    float reach = reach_of(sprite, is_left_out(cell) ? whole : cell);
    return weft_node_set_content(scene, node, &(weft_content){&kind, &held, sizeof held, reach});
}
