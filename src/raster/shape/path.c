#include "raster/shape/path.h"

/* A path of few edges reports slices of at least this many rows, and at most this many of them. */
enum { FEW_EDGES = 8, SLICE_ROWS = 12, MOST_SLICES = 8 };

weft_point weft_path_point(const weft_path *path, uint32_t index) {
    weft_vec2 at = path->points[path->elliptic || index == path->count ? 0 : index];
    weft_point point = {weft_snap(at.x), weft_snap(at.y)};
    if (path->crisp) return (weft_point){(point.x & ~255) + 128, (point.y & ~255) + 128};
    if (!path->elliptic) return point;
    weft_direction way = weft_direction_at(index << (17 - weft_bits_in(path->count)));
    return (weft_point){point.x + weft_project(weft_snap(path->points[1].x), way.x),
                        point.y + weft_project(weft_snap(path->points[1].y), way.y)};
}

/* The edge after a group's last. */
static uint32_t group_end(const weft_path *path, uint32_t group) {
    return (uint32_t)weft_min((int32_t)(group + 1) << path->group_shift,
                              (int32_t)weft_edge_count(path));
}

weft_box weft_group_extent(const weft_path *path, uint32_t group) {
    weft_box extent = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (uint32_t i = group << path->group_shift, end = group_end(path, group); i <= end; i++) {
        weft_point at = weft_path_point(path, i);
        extent = weft_box_union(extent, (weft_box){at.x, at.y, at.x, at.y});
    }
    return extent;
}

void weft_visit_edges(const weft_path_command *command, weft_box box, weft_edge_visitor *visit,
                      void *context) {
    const weft_path *path = &command->path;
    for (uint32_t group = 0, count = weft_group_count(path); group < count; group++) {
        weft_bounds near = command->groups[group];
        if (near.y1 <= box.y0 || near.y0 >= box.y1 || near.x1 <= box.x0 || near.x0 >= box.x1)
            continue;
        uint32_t index = group << path->group_shift;
        weft_point from = weft_path_point(path, index);
        for (uint32_t end = group_end(path, group); index < end; index++) {
            weft_point to = weft_path_point(path, index + 1);
            visit(context, from, to, index);
            from = to;
        }
    }
}

/* Widens the box that is its context to what an edge has between the box's top and bottom. */
static void widen(void *context, weft_point from, weft_point to, uint32_t index) {
    (void)index;
    weft_box *slice = context;
    weft_point top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    if (bottom.y < slice->y0 || top.y > slice->y1) return;
    int32_t upper = top.y < slice->y0 ? weft_crossing(top, bottom, slice->y0) : top.x;
    int32_t lower = bottom.y > slice->y1 ? weft_crossing(top, bottom, slice->y1) : bottom.x;
    slice->x0 = weft_min(slice->x0, weft_min(upper, lower));
    slice->x1 = weft_max(slice->x1, weft_max(upper, lower));
}

static void report_slices(const weft_path_command *self, weft_parts *parts, uint64_t hash) {
    weft_box all = weft_box_of(self->shape.base.bounds);
    int32_t margin = weft_path_margin(&self->path) + 256;
    int32_t rows = weft_max(SLICE_ROWS, (all.y1 - all.y0) / MOST_SLICES + 1);
    for (int32_t y = all.y0; y < all.y1; y += rows) {
        weft_box slice = {1 << 30, y * 256 - margin, -(1 << 30), (y + rows) * 256 + margin};
        weft_visit_edges(self, (weft_box){-1, y, INT32_MAX, y + rows}, widen, &slice);
        weft_box box = weft_touched(slice, margin);
        weft_add_shape_part(parts, &self->shape.base, (weft_box){box.x0, y, box.x1, y + rows},
                            hash);
    }
}

static uint64_t hash_points(uint64_t hash, const weft_path *path, uint32_t first, uint32_t end) {
    if (path->elliptic) return weft_hash_bytes(hash, path->points, 2 * sizeof *path->points);
    hash = weft_hash_bytes(hash, path->points + first, (end - first) * sizeof *path->points);
    return weft_hash_bytes(hash, path->points + (end == path->count ? 0 : end), sizeof(weft_vec2));
}

void weft_report_path(const weft_command *command, weft_parts *parts) {
    const weft_path_command *self = (const weft_path_command *)command;
    const weft_path *path = &self->path;
    uint64_t hash =
        weft_hash_bytes(weft_hash_ink(&self->shape.ink, 'p'), &path->half_width,
                        offsetof(weft_path, group_shift) - offsetof(weft_path, half_width));
    uint32_t edges = weft_edge_count(path);
    if (edges <= FEW_EDGES) {
        report_slices(self, parts, hash_points(hash, path, 0, edges));
    } else if (path->half_width == 0) {
        weft_add_shape_part(parts, command, weft_box_of(command->bounds),
                            hash_points(hash, path, 0, edges));
    } else {
        for (uint32_t group = 0; group < weft_group_count(path); group++)
            weft_add_shape_part(parts, command, weft_box_of(self->groups[group]),
                                hash_points(hash + group, path, group << path->group_shift,
                                            group_end(path, group)));
    }
}
