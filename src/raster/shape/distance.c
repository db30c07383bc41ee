#include "raster/shape/distance.h"

weft_axis weft_axis_through(weft_point zero, weft_direction direction) {
    int64_t origin = (int64_t)direction.x * (128 - zero.x) + (int64_t)direction.y * (128 - zero.y);
    return (weft_axis){(uint32_t)(origin >> 8), direction};
}

weft_span weft_span_between(const weft_axis *axis, weft_span span, int32_t y, int32_t low,
                            int32_t high) {
    int32_t first = weft_axis_at(axis, span.x0, y), step = weft_abs(axis->step.x);
    int64_t to_enter = axis->step.x < 0 ? (int64_t)first - high : (int64_t)low - first;
    int64_t to_leave = to_enter + high - low;
    if (to_leave < 0 || span.x0 >= span.x1 || (step == 0 && to_enter > 0))
        return (weft_span){span.x0, span.x0};
    if (step == 0) return span;
    uint32_t width = (uint32_t)(span.x1 - span.x0), end = (uint32_t)to_leave / (uint32_t)step + 1;
    uint32_t start = to_enter > 0 ? (uint32_t)(to_enter - 1) / (uint32_t)step + 1 : 0;
    return (weft_span){span.x0 + (int32_t)(start < width ? start : width),
                       span.x0 + (int32_t)(end < width ? end : width)};
}

weft_rim weft_rim_of(int32_t radius) {
    int32_t shift = weft_max(weft_bits_in((uint32_t)radius) - 3, 0), full = radius * 512 >> shift;
    return (weft_rim){shift, full, ((256 << 16) + full - 1) / full};
}
