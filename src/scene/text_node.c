#include "scene/pose.h"

static weft_status draw_text(const weft_visit *visit, const void *content) {
    const weft_pose *pose = &visit->pose;
    weft_text text = *(const weft_text *)content;
    int32_t own = text.scale ? text.scale : 1;
    float wanted = weft_limit(weft_pose_length(pose, (float)own), UINT8_MAX);
    if (weft_is_zero(wanted)) return WEFT_OK;
    text.scale = (uint8_t)weft_max(1, weft_floor(wanted + 0.5f));
    /* Lines break where they would unscaled. */
    uint64_t width = (uint64_t)(text.wrap_width / (uint32_t)own) * text.scale;
    if (text.scale != own && width) text.wrap_width = width < UINT32_MAX ? (uint32_t)width : 0;
    text.at = weft_pose_at(pose, text.at);
    text.tint = weft_both_tints(pose->tint, text.tint);
    return weft_draw_text(visit->canvas, &text);
}

/* The string may change at any time, so it has no reach: the draw call culls its glyphs. */
weft_status weft_node_set_text(weft_scene *scene, weft_node node, const weft_text *text) {
    static const weft_content_kind kind = {.name = "text", .draw = draw_text};
    return WEFT_HOLD(scene, node, &kind, text, 0);
}
