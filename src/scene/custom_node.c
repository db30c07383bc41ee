#include "scene/pose.h"

static weft_status draw_custom(const weft_visit *visit, const void *content) {
    weft_custom custom = *(const weft_custom *)content;
    custom.bounds = weft_pose_box(&visit->pose, weft_rect_of(custom.bounds));
    return weft_draw_custom(visit->canvas, &custom);
}

/* The upright box around a turned one reaches farther, by up to the root of 2. */
weft_status weft_node_set_custom(weft_scene *scene, weft_node node, const weft_custom *custom) {
    static const weft_content_kind kind = {.name = "custom", .draw = draw_custom};
    return WEFT_HOLD(scene, node, &kind, custom,
                     1.5f * weft_reach_of_rect(weft_rect_of(custom->bounds)));
}
