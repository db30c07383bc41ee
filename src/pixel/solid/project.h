/* From a cluster's positions to the screen. */
#ifndef WEFT_PIXEL_SOLID_PROJECT_H
#define WEFT_PIXEL_SOLID_PROJECT_H

/* Past the far plane the depth test hides a pixel, so triangles are cut only at this depth. */
#define DEEPEST (-0.5f)

typedef struct homogeneous {
    floats x, y, z, w;
} homogeneous;

typedef struct projected {
    wholes x, y, outside;
    floats depth, q;
} projected;

/* Lanes past the last vertex repeat the first, so they overflow nothing. */
WEFT_INLINE floats load_axis(const weft_cluster *cluster, uint32_t first, size_t axis) {
    const uint8_t *from = cluster->positions + (axis * cluster->vertex_count + first) * 4;
    floats stored = load_stored(from);
    if (FLOATS == 1) return stored;
    return from_bits(choose_wholes(lanes_before(first, cluster->vertex_count), bits_of(stored),
                                   bits_of(splat(weft_load_float(from)))));
}

WEFT_INLINE triple load_positions(const weft_cluster *cluster, uint32_t first) {
    return (triple){load_axis(cluster, first, 0), load_axis(cluster, first, 1),
                    load_axis(cluster, first, 2)};
}

WEFT_INLINE homogeneous to_clip_space(const weft_placement *place, triple point) {
    return (homogeneous){apply_row(place->clip[0], point), apply_row(place->clip[1], point),
                         apply_row(place->clip[2], point), apply_row(place->clip[3], point)};
}

/* Not negative on the side that is kept. */
WEFT_INLINE floats plane_distance(homogeneous at, int32_t plane) {
    if (plane < 2) return plane ? at.z - at.w * DEEPEST : at.w - at.z;
    floats along = plane < 4 ? at.x : at.y;
    return plane & 1 ? at.w * WEFT_GUARD_BAND + along : at.w * WEFT_GUARD_BAND - along;
}

/* What is not a number is outside. */
WEFT_INLINE wholes planes_outside(const homogeneous *at) {
    wholes none = splat_whole(0);
    wholes outside = choose_wholes(at->z >= 0, none, splat_whole(WEFT_BEYOND_FAR));
    WEFT_UNROLL for (int32_t plane = 0; plane < WEFT_CLIP_PLANES; plane++) {
        outside |= choose_wholes(plane_distance(*at, plane) >= 0, none, splat_whole(1 << plane));
    }
    return outside;
}

/* The limits change no point that is inside the planes; they keep the others convertible. */
WEFT_INLINE projected divide(const weft_placement *place, homogeneous at, bool limited) {
    floats q = 1.0f / (limited ? at_least(at.w, place->nearest_w) : at.w);
    floats x = at.x * q, y = at.y * q;
    if (limited) {
        x = at_most(at_least(x, -2 * WEFT_GUARD_BAND), 2 * WEFT_GUARD_BAND);
        y = at_most(at_least(y, -2 * WEFT_GUARD_BAND), 2 * WEFT_GUARD_BAND);
    }
    return (projected){floor_to_wholes(x) + place->centre_x, floor_to_wholes(y) + place->centre_y,
                       splat_whole(0), at.z * q, q};
}

WEFT_INLINE projected project(const weft_placement *place, triple point) {
    if (!place->may_clip) return divide(place, to_clip_space(place, point), false);
    homogeneous at = to_clip_space(place, point);
    projected result = divide(place, at, true);
    result.outside = planes_outside(&at);
    return result;
}

#endif
