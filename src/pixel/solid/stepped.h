/* Any triangle, in perspective. A row is exact at its ends and, if it is longer than a step, at
 * columns that are multiples of one, and linear in between. Exact points are weighted means of the
 * corners, with weights from integer edge functions, so no size or sliver takes a value out of its
 * range. */
#ifndef WEFT_PIXEL_SOLID_STEPPED_H
#define WEFT_PIXEL_SOLID_STEPPED_H

enum { OUTLINE_ROWS = WEFT_VECTORS ? 64 : 16, LONGEST_STEP = 64, SHORTEST_STEP = 2 };

#define FIXED_ONE 1073741824.0f

typedef struct point {
    float values[WEFT_VALUES];
    float q;
} point;

typedef struct perspective {
    const weft_brush3 *brush;
    const weft_corner *const *corners;
    float inverse_area;
    int32_t nearest;       /* no depth of it is more */
    weft_vec3 right, down; /* the steps of u * q, v * q and q, for mipmaps */
} perspective;

/* Depth is linear on the screen, and the other values in space. */
WEFT_INLINE floats weight_for(int32_t first_value, float on_screen, float in_space) {
    static const uint8_t numbers[WEFT_VALUES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return from_bits(choose_wholes(load_bytes(numbers + first_value) == WEFT_Z,
                                   bits_of(splat(on_screen)), bits_of(splat(in_space))));
}

/* As a cast, which on a small core is a call to half a kilobyte of library. A value too long for 32
 * bits is shortened, with a last bit for all that it loses, so that it still rounds only once. */
WEFT_INLINE float to_float(int64_t value) {
    if (sizeof(size_t) >= 8) return (float)value;
    if (WEFT_LIKELY(value == (int32_t)value)) return (float)(int32_t)value;
    float scale = 1;
    while (value != (int32_t)value) {
        value = value >> 4 | ((value & 15) != 0);
        scale *= 16;
    }
    return (float)(int32_t)value * scale;
}

static void point_at_pixel(const perspective *t, int32_t x, int32_t y, point *result) {
    const weft_corner *const *c = t->corners;
    float on_screen[3], in_space[3];
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        const weft_corner *from = c[(i + 1) % 3], *to = c[(i + 2) % 3];
        int64_t edge = (int64_t)(to->x - from->x) * (weft_pixel_centre(y) - from->y) -
                       (int64_t)(to->y - from->y) * (weft_pixel_centre(x) - from->x);
        on_screen[i] = to_float(edge) * t->inverse_area;
        in_space[i] = on_screen[i] * c[i]->q;
    }
    result->q = in_space[0] + in_space[1] + in_space[2];
    float w = 1 / result->q;
    for (int32_t i = 0; i < WEFT_VALUES; i += FLOATS) {
        floats sum = splat(0);
        WEFT_UNROLL for (int32_t k = 0; k < 3; k++) {
            sum += load_floats(c[k]->values + i) * weight_for(i, on_screen[k], in_space[k] * w);
        }
        store_floats(result->values + i, sum);
    }
}

WEFT_INLINE void point_between(const point ends[2], float along, point *result) {
    float second = along * ends[1].q;
    result->q = (1 - along) * ends[0].q + second;
    float in_space = second / result->q;
    WEFT_UNROLL for (int32_t i = 0; i < WEFT_VALUES; i += FLOATS) {
        floats first = load_floats(ends[0].values + i);
        floats change = load_floats(ends[1].values + i) - first;
        store_floats(result->values + i, first + change * weight_for(i, along, in_space));
    }
}

/* The longest whose middle is within a quarter of a pixel of its place. */
WEFT_INLINE int32_t step_for(const point ends[2], int32_t pixels) {
    float bend = __builtin_fabsf(ends[1].q - ends[0].q);
    float room = (ends[0].q < ends[1].q ? ends[0].q : ends[1].q) * (float)pixels;
    int32_t step = LONGEST_STEP;
    while (step > SHORTEST_STEP && bend * (float)(step * step) > room) step /= 2;
    return step;
}

WEFT_INLINE floats in_fixed_range(floats value) {
    return at_most(at_least(value, -0.98f), 1);
}

/* The whole repeats in a texture coordinate, which would only take it out of range. */
WEFT_INLINE floats repeats_in(int32_t first_value, floats value) {
    static const float is_uv[WEFT_VALUES] = {[WEFT_U] = 1 / WEFT_UV_UNIT, 1 / WEFT_UV_UNIT};
    floats repeats = at_most(at_least(value * load_floats(is_uv + first_value), -1e9f), 1e9f);
    return to_floats(to_wholes(repeats)) * WEFT_UV_UNIT;
}

WEFT_INLINE void plan_step(const perspective *t, const point *from, const point *to, int32_t pixels,
                           weft_planes *planes) {
    float per_pixel = FIXED_ONE / (float)weft_max(pixels, 1);
    WEFT_UNROLL for (int32_t i = 0; i < WEFT_VALUES; i += FLOATS) {
        if (i >= t->brush->value_count) break;
        floats first = load_floats(from->values + i), last = load_floats(to->values + i);
        if (t->brush->coat.repeat && i <= WEFT_V && i + FLOATS > WEFT_U) {
            floats repeats = repeats_in(i, first);
            first -= repeats;
            last -= repeats;
        }
        first = in_fixed_range(first);
        store_wholes(planes->start + i, to_wholes(first * FIXED_ONE));
        store_wholes(planes->dx + i, to_wholes((in_fixed_range(last) - first) * per_pixel));
    }
    if (!t->brush->last_level) return;
    float w = 2 / (from->q + to->q);
    float u = (from->values[WEFT_U] + to->values[WEFT_U]) * 0.5f;
    float v = (from->values[WEFT_V] + to->values[WEFT_V]) * 0.5f;
    planes->level = choose_level(
        t->brush, (weft_vec2){(t->right.x - u * t->right.z) * w, (t->right.y - v * t->right.z) * w},
        (weft_vec2){(t->down.x - u * t->down.z) * w, (t->down.y - v * t->down.z) * w});
}

/* `to` is at the column `exact`. */
static void draw_step(const perspective *t, weft_planes *planes, const point *from, const point *to,
                      weft_span span, int32_t exact) {
    plan_step(t, from, to, exact - span.x0, planes);
    planes->x = span.x0;
    span = inside_tile(t->brush, span);
    t->brush->fill_spans(t->brush, planes, planes->y, &span, 1);
}

/* Saves the work on a row that lies behind what is drawn. */
WEFT_INLINE bool is_hidden(const perspective *t, int32_t y, int32_t x, int32_t end) {
    const weft_brush3 *brush = t->brush;
    for (; brush->coat.tests_depth && x < end; x += LANES32) {
        int32_t first = weft_min(x, brush->area.x1 - LANES32);
        ints32 stored =
            (ints32)load32((const uint8_t *)depth_at(brush, first, y), whole_part(LANES32));
        ints32 past = is_below(splat_int(end - 1), (ints32)lane_numbers() + first);
        if (!all_zero32((lanes32) ~(past | is_below(splat_int(t->nearest), stored)))) return false;
    }
    return x >= end;
}

static void draw_stepped_row(const perspective *t, weft_planes *planes, weft_span row) {
    const weft_brush3 *brush = t->brush;
    int32_t x = weft_max(row.x0, brush->area.x0), end = weft_min(row.x1, brush->area.x1);
    if (is_hidden(t, planes->y, x, end)) return;
    int32_t last = row.x1 - 1, pixels = weft_max(last - row.x0, 1);
    point ends[2], points[2];
    point_at_pixel(t, row.x0, planes->y, &ends[0]);
    point_at_pixel(t, last, planes->y, &ends[1]);
    int32_t step = step_for(ends, pixels);
    if (pixels <= step) {
        draw_step(t, planes, &ends[0], &ends[1], row, last);
        return;
    }
    x = weft_max(x & -step, row.x0);
    point_between(ends, (float)(x - row.x0) / (float)pixels, &points[0]);
    for (size_t turn = 0; x < end; turn ^= 1) {
        weft_span span = {x, weft_min((x & -step) + step, row.x1)};
        int32_t exact = weft_min(span.x1, last);
        point_between(ends, (float)(exact - row.x0) / (float)pixels, &points[turn ^ 1]);
        draw_step(t, planes, &points[turn], &points[turn ^ 1], span, exact);
        x = span.x1;
    }
}

static void find_uv_steps(perspective *t) {
    t->right = t->down = (weft_vec3){0, 0, 0};
    for (int32_t i = 0; i < 3; i++) {
        const weft_corner *at = t->corners[i];
        const weft_corner *from = t->corners[(i + 1) % 3], *to = t->corners[(i + 2) % 3];
        weft_vec3 uvq = {at->values[WEFT_U], at->values[WEFT_V], 1};
        float scale = at->q * t->inverse_area * WEFT_SUBPIXELS;
        t->right = weft_add3(t->right, weft_scale3(uvq, (float)(from->y - to->y) * scale));
        t->down = weft_add3(t->down, weft_scale3(uvq, (float)(to->x - from->x) * scale));
    }
}

/* With a margin far above what floats round by. */
WEFT_INLINE int32_t nearest_depth(const weft_corner *const c[3]) {
    float depth = 0;
    for (int32_t i = 0; i < 3; i++)
        depth = c[i]->values[WEFT_Z] > depth ? c[i]->values[WEFT_Z] : depth;
    return depth < 1 ? (int32_t)(depth * (FIXED_ONE * 1.0001f)) + 4096 : INT32_MAX;
}

static void draw_stepped(const weft_brush3 *brush, const weft_corner *const corners[3]) {
    const weft_corner *a = corners[0], *b = corners[1], *c = corners[2];
    int64_t area = (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(c->x - a->x) * (b->y - a->y);
    int32_t top = weft_max(weft_pixel_after(weft_min(weft_min(a->y, b->y), c->y)), brush->area.y0);
    int32_t end = weft_min(weft_pixel_after(weft_max(weft_max(a->y, b->y), c->y)), brush->area.y1);
    if (area <= 0 || top >= end) return;
    perspective t = {brush, corners, 1 / to_float(area), .nearest = nearest_depth(corners)};
    weft_span columns = {
        weft_max(weft_pixel_after(weft_min(weft_min(a->x, b->x), c->x)), brush->area.x0),
        weft_min(weft_pixel_after(weft_max(weft_max(a->x, b->x), c->x)), brush->area.x1)};
    while (top < end && is_hidden(&t, end - 1, columns.x0, columns.x1)) end--;
    if (top == end) return;
    if (brush->last_level) find_uv_steps(&t);
    weft_planes planes = {.level = brush->levels};
    weft_span spans[OUTLINE_ROWS];
    for (int32_t y = top; y < end; y += OUTLINE_ROWS) {
        int32_t count = weft_min(end - y, OUTLINE_ROWS);
        weft_outline(corners, y, count, spans);
        for (int32_t i = 0; i < count; i++) {
            planes.y = y + i;
            draw_stepped_row(&t, &planes, spans[i]);
        }
    }
}

#endif
