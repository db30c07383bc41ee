#include "raster/plane.h"

static double far_coordinate(float position, int32_t snapped) {
    return weft_is_near(position) ? snapped : (double)position * WEFT_SUBPIXELS;
}

weft_far_point weft_far_corner(const weft_corners *corners, int32_t index) {
    return (weft_far_point){far_coordinate(corners->far[index].x, corners->at[index].x),
                            far_coordinate(corners->far[index].y, corners->at[index].y)};
}

/* A ramp, and whether its value grows to the right or, being level that way, downward. */
typedef struct plane {
    weft_ramp ramp;
    bool grows;
} plane;

typedef struct slope {
    uint64_t step; /* modulo 2^64 */
    int32_t sign;
} slope;

static uint64_t size_of(int64_t value) {
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

/* rise * 2^24 / run, toward zero. Both are below 2^62. */
static slope slope_of(int64_t rise, int64_t run) {
    uint64_t rest = size_of(rise), divisor = size_of(run);
    if (rest == 0 || divisor == 0) return (slope){0, 0};
    bool fits = rest >> 40 == 0;
    uint64_t step = (fits ? rest << 24 : rest) / divisor;
    bool is_zero = step == 0;
    for (int32_t bit = 0; !fits && bit < 24; bit++) {
        rest = (bit ? rest : rest - step * divisor) * 2;
        step = step * 2 + (rest >= divisor);
        if (rest >= divisor) rest -= divisor;
    }
    int32_t sign = is_zero && step == 0 ? 0 : (rise < 0) == (run < 0) ? 1 : -1;
    return (slope){sign < 0 ? -step : step, sign};
}

/* From there slopes that were rounded toward zero fall short, on the side that ties go to. */
static int32_t anchor_of(const weft_point at[3], bool leftmost) {
    int32_t best = 0;
    for (int32_t i = 1; i < 3; i++) {
        int32_t across = at[i].x - at[best].x, down = at[i].y - at[best].y;
        int32_t first = leftmost ? across : down, second = leftmost ? down : across;
        if (first < 0 || (first == 0 && second < 0)) best = i;
    }
    return best;
}

static plane near_plane(const weft_point at[3], const int32_t values[3]) {
    int64_t x1 = at[1].x - at[0].x, y1 = at[1].y - at[0].y, v1 = (int64_t)values[1] - values[0];
    int64_t x2 = at[2].x - at[0].x, y2 = at[2].y - at[0].y, v2 = (int64_t)values[2] - values[0];
    int64_t area = x1 * y2 - x2 * y1;
    slope across = slope_of(v1 * y2 - v2 * y1, area), down = slope_of(v2 * x1 - v1 * x2, area);
    int32_t anchor = anchor_of(at, across.sign != 0);
    uint64_t origin = ((uint64_t)(int64_t)values[anchor] << 24) +
                      across.step * (uint64_t)(int64_t)(weft_pixel_centre(0) - at[anchor].x) +
                      down.step * (uint64_t)(int64_t)(weft_pixel_centre(0) - at[anchor].y);
    return (plane){{origin, across.step * WEFT_SUBPIXELS, down.step * WEFT_SUBPIXELS},
                   (across.sign ? across.sign : down.sign) > 0};
}

static uint64_t to_ramp_units(double in_256ths) {
    const double limit = 0x1p62, value = in_256ths * 0x1p24;
    return (uint64_t)(int64_t)(value > limit ? limit : value < -limit ? -limit : value);
}

static plane far_plane(const weft_corners *corners, const int32_t values[3]) {
    weft_far_point a = weft_far_corner(corners, 0), b = weft_far_corner(corners, 1),
                   c = weft_far_corner(corners, 2);
    double v1 = (double)values[1] - values[0], v2 = (double)values[2] - values[0];
    double area = (a.x * b.y - b.x * a.y) + (b.x * c.y - c.x * b.y) + (c.x * a.y - a.x * c.y);
    if (area == 0) return (plane){{to_ramp_units(values[0]), 0, 0}, false};
    double across = (v1 * (c.y - a.y) - v2 * (b.y - a.y)) / area;
    double down = (v2 * (b.x - a.x) - v1 * (c.x - a.x)) / area;
    double at_zero =
        values[0] + (v1 * (c.x * a.y - a.x * c.y) + v2 * (a.x * b.y - b.x * a.y)) / area;
    return (plane){{to_ramp_units(at_zero + (across + down) * weft_pixel_centre(0)),
                    to_ramp_units(across) * WEFT_SUBPIXELS, to_ramp_units(down) * WEFT_SUBPIXELS},
                   (across != 0 ? across : down) > 0};
}

static plane plane_through(const weft_corners *corners, const int32_t values[3]) {
    bool far = corners->far &&
               !(weft_is_near_point(corners->far[0]) && weft_is_near_point(corners->far[1]) &&
                 weft_is_near_point(corners->far[2]));
    return far ? far_plane(corners, values) : near_plane(corners->at, values);
}

weft_ramp weft_shade_ramp(const weft_corners *corners, const int32_t channels[3]) {
    int32_t values[3] = {channels[0] * 256 + 128, channels[1] * 256 + 128, channels[2] * 256 + 128};
    return plane_through(corners, values).ramp;
}

weft_ramp weft_texel_ramp(const weft_corners *corners, const int32_t texels[3], bool bilinear) {
    plane found = plane_through(corners, texels);
    found.ramp.origin -= bilinear ? WEFT_RAMP_ONE / 2 : found.grows;
    return found.ramp;
}
