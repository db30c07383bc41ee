#include "raster/quad.h"

/* The texture coordinate at `at`. Halves keep the differences finite. */
static float texel_at(float at, float start, float end, float from, float to) {
    if (at == start || at == end) return at == start ? from : to;
    float length = end / 2 - start / 2;
    float before = (at / 2 - start / 2) / length, after = (end / 2 - at / 2) / length;
    return weft_limit(from * after, FLT_MAX) + weft_limit(to * before, FLT_MAX);
}

weft_stretch weft_stretch_of(float start, float end, float from, float to) {
    float near_start = weft_limit(start, WEFT_NEAR_LIMIT),
          near_end = weft_limit(end, WEFT_NEAR_LIMIT);
    weft_stretch stretch = {weft_snap(near_start), weft_snap(near_end), 0, 0};
    if (stretch.start >= stretch.end) return stretch;
    stretch.from = weft_snap_texel(texel_at(near_start, start, end, from, to));
    stretch.to = weft_snap_texel(texel_at(near_end, start, end, from, to));
    return stretch;
}

void weft_map_quad(weft_mapping *mapping, const weft_quad *quad) {
    weft_stretch x = quad->x, y = quad->y;
    weft_corners corners = {
        {{x.start, y.start}, {x.end, y.start}, {x.start, y.end}, {0, 0}}, NULL, 3};
    weft_ramp across =
        weft_texel_ramp(&corners, (int32_t[]){x.from, x.to, x.from}, mapping->bilinear);
    weft_ramp down =
        weft_texel_ramp(&corners, (int32_t[]){y.from, y.from, y.to}, mapping->bilinear);
    mapping->u = quad->transposed ? down : across;
    mapping->v = quad->transposed ? across : down;
}
