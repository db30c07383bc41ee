/* The level of a sheet that is nearest to one texel a pixel. */
#ifndef WEFT_PIXEL_SOLID_MIPMAP_H
#define WEFT_PIXEL_SOLID_MIPMAP_H

WEFT_INLINE float squared_texels(const weft_level *level, weft_vec2 step) {
    float u = step.x * (float)level->width, v = step.y * (float)level->height;
    return u * u + v * v;
}

/* For the steps of u and v to the right and down, as float values. The logarithm of the longer one
 * comes from the exponent of its square. */
WEFT_INLINE const weft_level *choose_level(const weft_brush3 *brush, weft_vec2 right,
                                           weft_vec2 down) {
    float across = squared_texels(brush->levels, right),
          along = squared_texels(brush->levels, down);
    float squared = (across > along ? across : along) * (2 / (WEFT_UV_UNIT * WEFT_UV_UNIT));
    int32_t exponent = (int32_t)(weft_magnitude(squared) >> 24) - 127;
    return &brush->levels[weft_clamp(exponent >> 1, 0, brush->last_level)];
}

#endif
