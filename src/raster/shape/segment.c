#include "raster/shape/segment.h"

enum { FAR_AWAY = 1 << 29, NARROWEST_CORE = 4 * 256 };

static weft_point transposed(weft_point point) {
    return (weft_point){point.y, point.x};
}

/* Cuts a segment to low <= y <= high and transposes it. False if nothing is left. */
static bool cut_and_transpose(weft_point ends[2], int32_t low, int32_t high) {
    bool falls = ends[0].y < ends[1].y;
    weft_point top = ends[!falls], bottom = ends[falls];
    if (bottom.y < low || top.y > high) return false;
    for (size_t i = 0; i < 2; i++) {
        int32_t y = weft_clamp(ends[i].y, low, high);
        ends[i] =
            transposed(y == ends[i].y ? ends[i] : (weft_point){weft_crossing(top, bottom, y), y});
    }
    return true;
}

/* Sets the axes and the length. */
static void measure(weft_segment *s, weft_point from, weft_point to) {
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    weft_direction way = weft_direction_of(dx, dy);
    s->length = weft_length_along(dx, dy, way);
    s->along = weft_axis_through(from, way);
    /* It grows to the right or downward, so that ties go where a rectangle's do. */
    int32_t sign = way.y < 0 || (way.y == 0 && way.x > 0) ? 1 : -1;
    s->across = weft_axis_through((weft_point){from.x + dx / 2, from.y + dy / 2},
                                  (weft_direction){-way.y * sign, way.x * sign});
}

static void shape_ends(weft_segment *s, const weft_path *path, uint32_t index) {
    bool flat = !path->closed && path->cap != WEFT_CAP_ROUND;
    bool flat_start = flat && index == 0, flat_end = flat && index + 2 == path->count;
    int32_t beyond = path->cap == WEFT_CAP_SQUARE ? s->half_width : 0;
    s->start = flat_start && !path->crisp ? -beyond : -FAR_AWAY;
    s->end = flat_end && !path->crisp ? s->length + beyond : FAR_AWAY;
    s->round_start = flat_start || path->crisp ? -FAR_AWAY : 0;
    s->round_end = flat_end || path->crisp ? FAR_AWAY : s->length;
    s->coarseness = weft_max(weft_bits_in((uint32_t)s->half_width + 256) - 14, 0);
    int32_t radius = s->half_width >> s->coarseness;
    s->room = radius * (radius + (256 >> s->coarseness));
    s->rim = weft_rim_of(s->half_width);
    s->rim.shift -= 2 * s->coarseness;
}

bool weft_start_segment(weft_segment *segment, const weft_path_command *stroke, weft_point from,
                        weft_point to, uint32_t index, weft_box area) {
    const weft_path *path = &stroke->path;
    int32_t margin = weft_path_margin(path), far = (path->canvas_side + 2) * 256 + margin;
    weft_box extent = {weft_min(from.x, to.x), weft_min(from.y, to.y), weft_max(from.x, to.x),
                       weft_max(from.y, to.y)};
    segment->box = weft_box_intersect(weft_touched(extent, path->crisp ? 0 : margin), area);
    if (weft_box_is_empty(segment->box)) return false;
    weft_point ends[2] = {from, to};
    for (int32_t axis = 0; axis < 2; axis++)
        if (!cut_and_transpose(ends, -512 - margin, far)) return false;
    measure(segment, ends[0], ends[1]);
    segment->half_width = path->half_width;
    segment->aliased = stroke->shape.ink.aliased || path->crisp;
    shape_ends(segment, path, index);
    /* A crisp line is as wide as one step along its minor axis, which holds just one pixel. */
    weft_direction step = segment->across.step;
    segment->reach = path->crisp ? weft_max(weft_abs(step.x), weft_abs(step.y))
                                 : (path->half_width + (segment->aliased ? 0 : 128))
                                       << (WEFT_AXIS_SHIFT + 1);
    return true;
}

weft_span weft_segment_span(const weft_segment *segment, int32_t y) {
    int32_t high = segment->reach / 2;
    return weft_span_between(&segment->across, (weft_span){segment->box.x0, segment->box.x1}, y,
                             high - segment->reach + 1, high);
}

weft_span weft_segment_core(const weft_segment *segment, weft_span span, int32_t y) {
    if (segment->half_width < NARROWEST_CORE) return (weft_span){span.x1, span.x1};
    int32_t inside = (segment->half_width - 129) << WEFT_AXIS_SHIFT;
    weft_span core = weft_span_between(&segment->across, span, y, -inside, inside);
    core = weft_span_between(&segment->along, core, y, 129 << WEFT_AXIS_SHIFT,
                             (segment->length - 129) * (1 << WEFT_AXIS_SHIFT));
    return core.x0 < core.x1 ? core : (weft_span){span.x1, span.x1};
}

/* `share` is what the pixel would have if the segment went on for ever. */
static int32_t near_an_end(const weft_segment *s, int32_t share, int32_t along, int32_t across) {
    int32_t within = weft_overlap(along, s->start, s->end);
    int32_t past = weft_max(s->round_start - along, along - s->round_end);
    if (past > 0) {
        past = weft_min(past, s->half_width + 256) >> s->coarseness;
        across >>= s->coarseness;
        int32_t round = weft_rim_coverage(&s->rim, s->room - past * past - across * across);
        within = weft_min(within, s->aliased ? round : 256);
        share = s->aliased ? share : weft_min(share, round);
    }
    return s->aliased ? (within >= 128 + (along < s->length / 2)) * 256 : share * within >> 8;
}

void weft_cover_segment(const weft_segment *segment, uint8_t *restrict coverage, weft_span span,
                        int32_t y, bool raise) {
    const weft_segment *s = segment;
    int32_t along = weft_axis_at(&s->along, span.x0, y),
            across = weft_axis_at(&s->across, span.x0, y);
    int32_t outer = s->aliased ? FAR_AWAY : s->half_width + 128;
    int32_t most = s->aliased ? 256 : weft_min(2 * s->half_width, 256);
    for (int32_t left = span.x1 - span.x0; left > 0; left--, coverage++) {
        int32_t way = along >> WEFT_AXIS_SHIFT, off = weft_abs(across) >> WEFT_AXIS_SHIFT;
        int32_t share = weft_min(outer - off, most);
        if (way < 128 || way > s->length - 128) share = near_an_end(s, share, way, off);
        *coverage = (uint8_t)weft_clamp(share, raise ? *coverage : 0, 255);
        along += s->along.step.x;
        across += s->across.step.x;
    }
}
