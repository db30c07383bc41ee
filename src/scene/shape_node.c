#include "scene/pose.h"

/* Room for what a style points to, moved and tinted. */
typedef struct posed_paint {
    weft_gradient gradient;
    weft_stop stops[WEFT_MAX_STOPS];
    weft_pattern pattern;
} posed_paint;

static const weft_gradient *posed_gradient(const weft_pose *pose, const weft_gradient *gradient,
                                           posed_paint *room) {
    if (!gradient || !gradient->stops || gradient->count > WEFT_MAX_STOPS) return gradient;
    for (uint32_t i = 0; i < gradient->count; i++)
        room->stops[i] =
            (weft_stop){gradient->stops[i].at, weft_tinted(gradient->stops[i].color, pose->tint)};
    room->gradient =
        (weft_gradient){weft_pose_point(pose, gradient->from), weft_pose_point(pose, gradient->to),
                        room->stops, gradient->count, gradient->radial};
    return &room->gradient;
}

static const weft_pattern *posed_pattern(const weft_pose *pose, const weft_pattern *pattern,
                                         posed_paint *room) {
    if (!pattern) return NULL;
    weft_rect r = pattern->rect;
    room->pattern = *pattern;
    room->pattern.tint = weft_both_tints(pose->tint, pattern->tint);
    if (r.x0 != 0 || r.y0 != 0 || r.x1 != 0 || r.y1 != 0)
        room->pattern.rect = weft_pose_rect(pose, r);
    return &room->pattern;
}

static void pose_style(const weft_pose *pose, weft_style *style, posed_paint *room) {
    style->color = weft_tinted(style->color, pose->tint);
    style->gradient = posed_gradient(pose, style->gradient, room);
    style->pattern = posed_pattern(pose, style->pattern, room);
}

static void pose_length(const weft_pose *pose, float *length) {
    *length = weft_pose_length(pose, *length);
}

static weft_status draw_rectangle(const weft_visit *visit, const void *content) {
    weft_rectangle shape = *(const weft_rectangle *)content;
    posed_paint room;
    pose_style(&visit->pose, &shape.style, &room);
    shape.rect = weft_pose_rect(&visit->pose, shape.rect);
    pose_length(&visit->pose, &shape.radius);
    pose_length(&visit->pose, &shape.outline.pixels);
    return weft_draw_rectangle(visit->canvas, &shape);
}

weft_status weft_node_set_rectangle(weft_scene *scene, weft_node node,
                                    const weft_rectangle *shape) {
    static const weft_content_kind kind = {.name = "rectangle", .draw = draw_rectangle};
    return WEFT_HOLD(scene, node, &kind, shape, weft_reach_of_rect(shape->rect));
}

static weft_status draw_shadow(const weft_visit *visit, const void *content) {
    weft_shadow shape = *(const weft_shadow *)content;
    posed_paint room;
    pose_style(&visit->pose, &shape.style, &room);
    shape.rect = weft_pose_rect(&visit->pose, shape.rect);
    pose_length(&visit->pose, &shape.radius);
    pose_length(&visit->pose, &shape.blur);
    return weft_draw_shadow(visit->canvas, &shape);
}

weft_status weft_node_set_shadow(weft_scene *scene, weft_node node, const weft_shadow *shape) {
    static const weft_content_kind kind = {.name = "shadow", .draw = draw_shadow};
    return WEFT_HOLD(scene, node, &kind, shape,
                     weft_reach_of_rect(shape->rect) + weft_size_of(shape->blur));
}

static weft_status draw_circle(const weft_visit *visit, const void *content) {
    weft_circle shape = *(const weft_circle *)content;
    posed_paint room;
    pose_style(&visit->pose, &shape.style, &room);
    shape.center = weft_pose_point(&visit->pose, shape.center);
    pose_length(&visit->pose, &shape.radius);
    pose_length(&visit->pose, &shape.outline.pixels);
    return weft_draw_circle(visit->canvas, &shape);
}

weft_status weft_node_set_circle(weft_scene *scene, weft_node node, const weft_circle *shape) {
    static const weft_content_kind kind = {.name = "circle", .draw = draw_circle};
    return WEFT_HOLD(scene, node, &kind, shape, weft_reach_of(shape->center) + shape->radius);
}

static weft_status draw_ellipse(const weft_visit *visit, const void *content) {
    weft_ellipse shape = *(const weft_ellipse *)content;
    posed_paint room;
    pose_style(&visit->pose, &shape.style, &room);
    shape.center = weft_pose_point(&visit->pose, shape.center);
    shape.radii.x *= weft_size_of(visit->pose.scale.x);
    shape.radii.y *= weft_size_of(visit->pose.scale.y);
    pose_length(&visit->pose, &shape.outline.pixels);
    return weft_draw_ellipse(visit->canvas, &shape);
}

weft_status weft_node_set_ellipse(weft_scene *scene, weft_node node, const weft_ellipse *shape) {
    static const weft_content_kind kind = {.name = "ellipse", .draw = draw_ellipse};
    return WEFT_HOLD(scene, node, &kind, shape,
                     weft_reach_of(shape->center) + weft_reach_of(shape->radii));
}

static weft_status draw_arc(const weft_visit *visit, const void *content) {
    const weft_pose *pose = &visit->pose;
    weft_arc shape = *(const weft_arc *)content;
    posed_paint room;
    pose_style(pose, &shape.style, &room);
    shape.center = weft_pose_point(pose, shape.center);
    pose_length(pose, &shape.radius);
    pose_length(pose, &shape.width.pixels);
    shape.start = weft_pose_angle(pose, shape.start) + (pose->scale.x < 0 ? WEFT_PI : 0);
    if ((pose->scale.x < 0) != (pose->scale.y < 0)) shape.sweep = -shape.sweep;
    return weft_draw_arc(visit->canvas, &shape);
}

weft_status weft_node_set_arc(weft_scene *scene, weft_node node, const weft_arc *shape) {
    static const weft_content_kind kind = {.name = "arc", .draw = draw_arc};
    return WEFT_HOLD(scene, node, &kind, shape, weft_reach_of(shape->center) + shape->radius);
}

static weft_status draw_line(const weft_visit *visit, const void *content) {
    weft_line shape = *(const weft_line *)content;
    posed_paint room;
    pose_style(&visit->pose, &shape.style, &room);
    shape.from = weft_pose_point(&visit->pose, shape.from);
    shape.to = weft_pose_point(&visit->pose, shape.to);
    pose_length(&visit->pose, &shape.width.pixels);
    return weft_draw_line(visit->canvas, &shape);
}

weft_status weft_node_set_line(weft_scene *scene, weft_node node, const weft_line *shape) {
    static const weft_content_kind kind = {.name = "line", .draw = draw_line};
    return WEFT_HOLD(scene, node, &kind, shape,
                     weft_larger(weft_reach_of(shape->from), weft_reach_of(shape->to)) +
                         weft_size_of(shape->width.pixels));
}

static const weft_vec2 *posed_points(const weft_pose *pose, const weft_vec2 *points, size_t count,
                                     weft_vec2 *room) {
    for (size_t i = 0; points && i < count; i++) room[i] = weft_pose_at(pose, points[i]);
    return points ? room : NULL;
}

static weft_status draw_polyline(const weft_visit *visit, const void *content) {
    weft_polyline shape = *(const weft_polyline *)content;
    posed_paint room;
    weft_vec2 points[WEFT_MAX_NODE_POINTS];
    pose_style(&visit->pose, &shape.style, &room);
    shape.points = posed_points(&visit->pose, shape.points, shape.count, points);
    shape.lasting = false;
    pose_length(&visit->pose, &shape.width.pixels);
    return weft_draw_polyline(visit->canvas, &shape);
}

/* The points may change at any time, so these two have no reach. */
weft_status weft_node_set_polyline(weft_scene *scene, weft_node node, const weft_polyline *shape) {
    static const weft_content_kind kind = {.name = "polyline", .draw = draw_polyline};
    if (shape && shape->count > WEFT_MAX_NODE_POINTS) return WEFT_ERROR_CONTENT_TOO_LARGE;
    return WEFT_HOLD(scene, node, &kind, shape, 0);
}

static weft_status draw_polygon(const weft_visit *visit, const void *content) {
    weft_polygon shape = *(const weft_polygon *)content;
    posed_paint room;
    weft_vec2 points[WEFT_MAX_NODE_POINTS];
    pose_style(&visit->pose, &shape.style, &room);
    shape.points = posed_points(&visit->pose, shape.points, shape.count, points);
    shape.lasting = false;
    pose_length(&visit->pose, &shape.outline.pixels);
    return weft_draw_polygon(visit->canvas, &shape);
}

weft_status weft_node_set_polygon(weft_scene *scene, weft_node node, const weft_polygon *shape) {
    static const weft_content_kind kind = {.name = "polygon", .draw = draw_polygon};
    if (shape && shape->count > WEFT_MAX_NODE_POINTS) return WEFT_ERROR_CONTENT_TOO_LARGE;
    return WEFT_HOLD(scene, node, &kind, shape, 0);
}
