/* The sections on coverage and interpolation. */
#include "model_parts.h"

static int64_t centre_of(int pixel) {
    return 256 * (int64_t)pixel + 128;
}

static exact cross(const model_corner *a, const model_corner *b, int64_t x, int64_t y) {
    return (exact)(b->x - a->x) * (y - a->y) - (exact)(b->y - a->y) * (x - a->x);
}

/* Right and bottom edges own their ties, so a centre on an edge counts as lying a hair to the left,
 * and far less than a hair above. */
static bool is_clockwise(const model_corner *a, const model_corner *b, int64_t x, int64_t y) {
    exact side = cross(a, b, x, y);
    if (side != 0) return side > 0;
    return a->y != b->y ? b->y > a->y : b->x < a->x;
}

static bool triangle_covers(const model_corner *c, int64_t x, int64_t y) {
    bool winding = is_clockwise(&c[0], &c[1], x, y);
    return is_clockwise(&c[1], &c[2], x, y) == winding &&
           is_clockwise(&c[2], &c[0], x, y) == winding;
}

static bool quad_covers(const model_corner *c, int64_t x, int64_t y) {
    static const int edges[4][2] = {{0, 1}, {1, 3}, {3, 2}, {2, 0}};
    bool edge_to_left = false, edge_to_right = false;
    for (int i = 0; i < 4; i++) {
        const model_corner *a = &c[edges[i][0]], *b = &c[edges[i][1]];
        const model_corner *upper = a->y < b->y ? a : b, *lower = a->y < b->y ? b : a;
        if (y <= upper->y || y > lower->y) continue;
        *(is_clockwise(upper, lower, x, y) ? &edge_to_right : &edge_to_left) = true;
    }
    return edge_to_left && edge_to_right;
}

static bool covers(model_outline outline, const model_corner *c, int64_t x, int64_t y) {
    if (outline == MODEL_TRIANGLE) return triangle_covers(c, x, y);
    if (outline == MODEL_QUAD) return quad_covers(c, x, y);
    return c[0].x < x && x <= c[1].x && c[0].y < y && y <= c[2].y;
}

static bool is_better_anchor(const model_corner *a, const model_corner *b, bool leftmost) {
    if (leftmost) return a->x != b->x ? a->x < b->x : a->y < b->y;
    return a->y != b->y ? a->y < b->y : a->x < b->x;
}

static model_plane plane_through(const model_corner *c, int value, exact area) {
    exact first = c[1].values[value] - c[0].values[value];
    exact second = c[2].values[value] - c[0].values[value];
    exact gx = (first * (c[2].y - c[0].y) - second * (c[1].y - c[0].y)) * (1 << 24) / area;
    exact gy = (second * (c[1].x - c[0].x) - first * (c[2].x - c[0].x)) * (1 << 24) / area;
    const model_corner *anchor = &c[0];
    for (int i = 1; i < 3; i++)
        if (is_better_anchor(&c[i], anchor, gx != 0)) anchor = &c[i];
    return (model_plane){gx, gy, anchor->x, anchor->y, anchor->values[value]};
}

int64_t model_plane_at(const model_plane *plane, int x, int y) {
    return (int64_t)((exact)plane->anchor_value * (1 << 24) +
                     plane->gx * (centre_of(x) - plane->anchor_x) +
                     plane->gy * (centre_of(y) - plane->anchor_y));
}

static bool is_clipped(const model_canvas *canvas, int x, int y) {
    for (int i = 0; i < canvas->clip_count; i++) {
        weft_box clip = canvas->clips[i];
        if (x < clip.x0 || x >= clip.x1 || y < clip.y0 || y >= clip.y1) return true;
    }
    return false;
}

static void paint_pixel(model_canvas *canvas, const model_paint *paint, const model_plane *planes,
                        int x, int y) {
    int tint[4];
    for (int i = 0; i < 4; i++) tint[i] = (int)(model_plane_at(&planes[RED + i], x, y) >> 32);
    uint32_t under = raw_texel(&canvas->layout, canvas->bytes, (uint32_t)x, (uint32_t)y);
    uint32_t raw = model_blend(canvas->layout.format, under, model_sample(paint, planes, x, y),
                               color_from(tint), paint->blend, x, y);
    raw_set_texel(&canvas->layout, canvas->bytes, (uint32_t)x, (uint32_t)y, raw);
}

void model_draw_shape(model_canvas *canvas, model_outline outline, const model_corner *corners,
                      const model_paint *paint) {
    exact area = cross(&corners[0], &corners[1], corners[2].x, corners[2].y);
    if (area == 0) return;
    model_plane planes[VALUES];
    for (int i = 0; i < VALUES; i++) planes[i] = plane_through(corners, i, area);

    for (int y = 0; y < (int)canvas->layout.height; y++)
        for (int x = 0; x < (int)canvas->layout.width; x++)
            if (!is_clipped(canvas, x, y) && covers(outline, corners, centre_of(x), centre_of(y)))
                paint_pixel(canvas, paint, planes, x, y);
}
