#include "scene/pose.h"

_Static_assert(sizeof(weft_tiles) <= WEFT_MAX_CONTENT_BYTES, "content must fit a node");

/* The camera's movement is taken out of the position and put into the scroll. */
static void pose_view(const weft_visit *visit, weft_map_view *view) {
    const weft_pose *pose = &visit->pose;
    view->at = weft_pose_at(pose, view->at);
    view->scale = weft_pose_scale(pose, view->scale);
    view->tint = weft_both_tints(pose->tint, view->tint);
    view->time_ms += visit->pass->time_ms;
    weft_vec2 scale = view->scale.given ? (weft_vec2){view->scale.x, view->scale.y} : pose->scale;
    if (visit->pinned || scale.x <= 0 || scale.y <= 0) return;
    weft_vec2 moved = {visit->view.at.x * visit->view.scale, visit->view.at.y * visit->view.scale};
    view->at = (weft_vec2){view->at.x + moved.x, view->at.y + moved.y};
    view->scroll =
        (weft_vec2){view->scroll.x + moved.x / scale.x, view->scroll.y + moved.y / scale.y};
}

static weft_status draw_tiles(const weft_visit *visit, const void *content) {
    weft_tiles tiles = *(const weft_tiles *)content;
    pose_view(visit, &tiles.view);
    return weft_draw_tiles(visit->canvas, &tiles);
}

weft_status weft_node_set_tiles(weft_scene *scene, weft_node node, const weft_tiles *tiles) {
    static const weft_content_kind kind = {.name = "tiles", .draw = draw_tiles};
    return WEFT_HOLD(scene, node, &kind, tiles, 0);
}

static weft_status draw_map(const weft_visit *visit, const void *content) {
    weft_map_layers layers = *(const weft_map_layers *)content;
    pose_view(visit, &layers.view);
    return weft_draw_map(visit->canvas, &layers);
}

weft_status weft_node_set_map(weft_scene *scene, weft_node node, const weft_map_layers *layers) {
    static const weft_content_kind kind = {.name = "map", .draw = draw_map};
    return WEFT_HOLD(scene, node, &kind, layers, 0);
}
