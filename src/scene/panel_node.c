#include "scene/pose.h"

_Static_assert(sizeof(weft_nine_slice) <= WEFT_MAX_CONTENT_BYTES, "content must fit a node");

static weft_status draw_panel(const weft_visit *visit, const void *content) {
    weft_pose pose = visit->pose;
    weft_nine_slice panel = *(const weft_nine_slice *)content;
    panel.rect = weft_pose_rect(&pose, panel.rect);
    pose.scale = (weft_vec2){weft_size_of(pose.scale.x), weft_size_of(pose.scale.y)};
    panel.scale = weft_pose_scale(&pose, panel.scale);
    panel.tint = weft_both_tints(pose.tint, panel.tint);
    return weft_draw_nine_slice(visit->canvas, &panel);
}

weft_status weft_node_set_nine_slice(weft_scene *scene, weft_node node,
                                     const weft_nine_slice *panel) {
    static const weft_content_kind kind = {.name = "nine_slice", .draw = draw_panel};
    return WEFT_HOLD(scene, node, &kind, panel, weft_reach_of_rect(panel->rect));
}
