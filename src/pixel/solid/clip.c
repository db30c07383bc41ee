/* Cuts a triangle to the near plane and the guard band. An edge is always cut from its inner end,
 * so two triangles that share it get the same point. */
#include "base/compiler.h" /* first, since this is no kernel */

#include "pixel/solid/shared.h"

#include "pixel/sets/words.h"

#include "pixel/sets/floats.h"

#include "pixel/solid/project.h"

enum { MOST_POINTS = 3 + WEFT_CLIP_PLANES };

/* `second` and `third` are the shares of those corners in the point. */
typedef struct point {
    homogeneous at;
    float second, third;
} point;

static float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

/* Between distant ends, rounding could leave a point far from the plane that it was cut to. */
static void put_on_plane(homogeneous *at, int32_t plane) {
    if (plane < 2)
        at->z = plane ? at->w * DEEPEST : at->w;
    else
        *(plane < 4 ? &at->x : &at->y) = at->w * (plane & 1 ? -WEFT_GUARD_BAND : WEFT_GUARD_BAND);
}

static point crossing(const point *inner, const point *outer, int32_t plane) {
    float inside = plane_distance(inner->at, plane);
    float t = inside / (inside - plane_distance(outer->at, plane));
    point found = {{mix(inner->at.x, outer->at.x, t), mix(inner->at.y, outer->at.y, t),
                    mix(inner->at.z, outer->at.z, t), mix(inner->at.w, outer->at.w, t)},
                   mix(inner->second, outer->second, t),
                   mix(inner->third, outer->third, t)};
    put_on_plane(&found.at, plane);
    return found;
}

/* Returns how many points are left: none if floats have overflowed. */
static uint32_t cut(const point *from, uint32_t count, int32_t plane, point *to) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const point *a = &from[i], *b = &from[i + 1 < count ? i + 1 : 0];
        float here = plane_distance(a->at, plane), next = plane_distance(b->at, plane);
        if (!weft_is_finite(here - next)) return 0;
        if (here >= 0 && kept < MOST_POINTS) to[kept++] = *a;
        if ((here >= 0) != (next >= 0) && kept < MOST_POINTS)
            to[kept++] = here >= 0 ? crossing(a, b, plane) : crossing(b, a, plane);
    }
    return kept;
}

static void make_corner(const weft_placement *place, const weft_corner *const corners[3],
                        const point *from, weft_corner *corner) {
    for (int32_t i = WEFT_Z + 1; i < WEFT_VALUES; i++) {
        float first = corners[0]->values[i];
        corner->values[i] = first + (corners[1]->values[i] - first) * from->second +
                            (corners[2]->values[i] - first) * from->third;
    }
    projected at = divide(place, from->at, true);
    corner->values[WEFT_Z] = at_most(at_least(at.depth, DEEPEST), 1);
    corner->x = at.x;
    corner->y = at.y;
    corner->q = at.q;
}

void weft_clip_triangle(const weft_brush3 *brush, const weft_placement *place,
                        const weft_cluster *cluster, const uint8_t vertices[3],
                        const weft_corner *const corners[3], weft_triangle_kernel *draw) {
    point points[2][MOST_POINTS];
    for (int32_t i = 0; i < 3; i++)
        points[0][i] = (point){to_clip_space(place, load_positions(cluster, vertices[i])),
                               i == 1 ? 1.0f : 0, i == 2 ? 1.0f : 0};
    uint32_t count = 3;
    for (int32_t plane = 0; plane < WEFT_CLIP_PLANES; plane++)
        count = cut(points[plane % 2], count, plane, points[(plane + 1) % 2]);
    weft_corner fan[3];
    for (uint32_t i = 0; i < count; i++) {
        weft_corner *newest = &fan[i ? 2 - i % 2 : 0];
        make_corner(place, corners, &points[WEFT_CLIP_PLANES % 2][i], newest);
        if (i >= 2) draw(brush, (const weft_corner *const[]){&fan[0], &fan[1 + i % 2], newest});
    }
}
