/* Finds the triangles of a cluster that may cover a pixel, a vector of triangles at a time. */
#ifndef WEFT_PIXEL_SOLID_CULL_H
#define WEFT_PIXEL_SOLID_CULL_H

/* The index arrays of the three corners, in the order that is clockwise for the side to draw. */
WEFT_INLINE void clockwise_indices(const weft_placement *place, const weft_cluster *cluster,
                                   const uint8_t *indices[3]) {
    indices[0] = cluster->indices;
    indices[1] = cluster->indices + (size_t)cluster->triangle_count * (place->reversed ? 2 : 1);
    indices[2] = cluster->indices + (size_t)cluster->triangle_count * (place->reversed ? 1 : 2);
}

typedef struct boxes {
    wholes x0, y0, x1, y1;
} boxes;

WEFT_INLINE wholes pixels_after(wholes position) {
    return (position + WEFT_SUBPIXELS / 2) >> 8;
}

/* Rounding never turns the order of two products around, so this keeps all that is clockwise. */
WEFT_INLINE uint32_t may_be_clockwise(const wholes x[3], const wholes y[3]) {
    return lane_bits(to_floats(x[1] - x[0]) * to_floats(y[2] - y[0]) >=
                     to_floats(x[2] - x[0]) * to_floats(y[1] - y[0]));
}

WEFT_INLINE boxes fine_boxes(const wholes x[3], const wholes y[3]) {
    return (boxes){lesser(lesser(x[0], x[1]), x[2]), lesser(lesser(y[0], y[1]), y[2]),
                   greater(greater(x[0], x[1]), x[2]), greater(greater(y[0], y[1]), y[2])};
}

WEFT_INLINE boxes pixel_boxes(boxes fine, weft_box area) {
    return (boxes){greater(pixels_after(fine.x0), splat_whole(area.x0)),
                   greater(pixels_after(fine.y0), splat_whole(area.y0)),
                   lesser(pixels_after(fine.x1), splat_whole(area.x1)),
                   lesser(pixels_after(fine.y1), splat_whole(area.y1))};
}

WEFT_INLINE void project_all(const weft_placement *place, const weft_cluster *cluster,
                             weft_bench *bench) {
    for (uint32_t i = 0; i < cluster->vertex_count; i += FLOATS) {
        projected at = project(place, load_positions(cluster, i));
        store_wholes(bench->x + i, at.x);
        store_wholes(bench->y + i, at.y);
        store_wholes(bench->outside + i, at.outside);
    }
}

/* Returns the lanes that survive. One that must be clipped could be anywhere. */
WEFT_INLINE uint32_t cull_vector(const weft_bench *bench, const wholes index[3], bool may_clip,
                                 weft_box area, boxes *found) {
    wholes x[3], y[3];
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        x[i] = gather_wholes(bench->x, index[i]);
        y[i] = gather_wholes(bench->y, index[i]);
    }
    uint32_t lanes = may_be_clockwise(x, y);
    if (!lanes && !may_clip) return 0;
    *found = pixel_boxes(fine_boxes(x, y), area);
    lanes &= lane_bits((found->x0 < found->x1) & (found->y0 < found->y1));
    if (!may_clip) return lanes;
    wholes a = gather_wholes(bench->outside, index[0]), b = gather_wholes(bench->outside, index[1]);
    wholes c = gather_wholes(bench->outside, index[2]);
    wholes clipped = ((a | b | c) & WEFT_CLIPPED) != 0;
    *found = (boxes){choose_wholes(clipped, splat_whole(area.x0), found->x0),
                     choose_wholes(clipped, splat_whole(area.y0), found->y0),
                     choose_wholes(clipped, splat_whole(area.x1), found->x1),
                     choose_wholes(clipped, splat_whole(area.y1), found->y1)};
    return (lanes | lane_bits(clipped)) & lane_bits((a & b & c) == 0);
}

static void cull_cluster(const weft_placement *restrict place, const weft_cluster *restrict cluster,
                         weft_bench *restrict bench, weft_culling *restrict culling) {
    project_all(place, cluster, bench);
    const uint8_t *indices[3];
    clockwise_indices(place, cluster, indices);
    weft_box area = culling->area, bounds = {area.x1, area.y1, area.x0, area.y0};
    weft_survivor *next = culling->survivors;
    for (uint32_t first = 0; first < cluster->triangle_count; first += FLOATS) {
        wholes index[3];
        WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
            index[i] = load_bytes(indices[i] + first);
            if (FLOATS > 1) index[i] &= lanes_before(first, cluster->triangle_count);
        }
        boxes found;
        uint32_t lanes = cull_vector(bench, index, place->may_clip, area, &found);
        if (FLOATS > 1) lanes &= lane_bits(lanes_before(first, cluster->triangle_count));
        for (; lanes; lanes = FLOATS > 1 ? lanes & (lanes - 1) : 0) {
            uint32_t i = FLOATS > 1 ? (uint32_t)__builtin_ctz(lanes) : 0;
            weft_box box = {FLOAT_LANE(found.x0, i), FLOAT_LANE(found.y0, i),
                            FLOAT_LANE(found.x1, i), FLOAT_LANE(found.y1, i)};
            bounds = weft_box_union(bounds, box);
            *next++ = (weft_survivor){(uint8_t)(first + i), (uint8_t)(box.y0 >> culling->row_shift),
                                      (uint8_t)((box.y1 - 1) >> culling->row_shift)};
        }
    }
    culling->count = (uint32_t)(next - culling->survivors);
    culling->bounds = bounds;
}

#endif
