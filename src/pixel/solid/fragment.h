/* One vector of pixels: depth, texel, light, fog and blending. A colour is worked out in the
 * target's own steps with 23 fraction bits, and is rounded once. */
#ifndef WEFT_PIXEL_SOLID_FRAGMENT_H
#define WEFT_PIXEL_SOLID_FRAGMENT_H

#define HALF_STEP (1u << 22)
#define ONE_255TH 32896u /* of 2^23 */

typedef struct values {
    lanes32 of[WEFT_VALUES];
} values;

WEFT_INLINE bool uses_value(style s, int32_t value) {
    if (value == WEFT_U || value == WEFT_V) return s.general || s.source != WEFT_SOURCE_WHITE;
    if (value == WEFT_A) return s.general || s.cover != WEFT_COVER_OPAQUE;
    return value != WEFT_FOG || s.general || s.foggy;
}

#define FOR_EACH_VALUE(s, i) \
    WEFT_UNROLL for (int32_t i = 0; (i) < WEFT_VALUES; (i)++) if (uses_value(s, i))

/* Where a vector's pixels and depths are. */
typedef struct spot {
    uint8_t *pixels;
    int32_t *depths;
    part pixel_part, depth_part;
} spot;

WEFT_INLINE lanes32 load_pixels(style s, spot at) {
    if (weft_is_565(s.format)) return load16_as_32(at.pixels, at.pixel_part);
    return s.format == WEFT_FORMAT_RGB888 ? load24(at.pixels, at.pixel_part)
                                          : load32(at.pixels, at.pixel_part);
}

WEFT_INLINE void store_pixels(style s, spot at, lanes32 pixels) {
    at.pixel_part.whole &= !weft_is_565(s.format); /* they fill half a vector */
    if (weft_is_565(s.format))
        store16(at.pixels, at.pixel_part, low_halves(pixels, pixels));
    else if (s.format == WEFT_FORMAT_RGB888)
        store24(at.pixels, at.pixel_part, pixels);
    else
        store32(at.pixels, at.pixel_part, pixels);
}

WEFT_INLINE rgba split_pixels(style s, lanes32 pixels) {
    if (weft_is_565(s.format))
        return split_565(swapped_565(s.format == WEFT_FORMAT_RGB565BE, pixels));
    return split_bytes(pixels, s.format == WEFT_FORMAT_BGRA8888 ? 16 : 0);
}

WEFT_INLINE lanes32 join_pixels(style s, rgba c) {
    if (weft_is_565(s.format))
        return swapped_565(s.format == WEFT_FORMAT_RGB565BE, c.r << 11 | c.g << 5 | c.b);
    uint32_t red = s.format == WEFT_FORMAT_BGRA8888 ? 16 : 0;
    return c.r << red | c.g << 8 | c.b << (16 - red) | c.a << 24;
}

/* Moves a channel toward the fog's, which has 7 fraction bits, by `fog` 256ths. `cover` is alpha in
 * 256ths. */
WEFT_INLINE lanes32 fogged(lanes32 channel, int32_t fog_channel, lanes32 cover, lanes32 fog) {
    ints32 distance = (ints32)(cover * (uint32_t)fog_channel) - ((ints32)channel >> 8);
    return channel + (lanes32)distance * fog;
}

WEFT_INLINE rgba add_fog(const weft_brush3 *b, rgba c, lanes32 value) {
    lanes32 fog = (lanes32)clamp32(((ints32)value + 2048) >> 12, 0, 256);
    lanes32 cover = c.a + (c.a >> 7);
    return (rgba){fogged(c.r, b->fog[0], cover, fog), fogged(c.g, b->fog[1], cover, fog),
                  fogged(c.b, b->fog[2], cover, fog), c.a};
}

WEFT_INLINE lanes32 rounded(lanes32 channel) {
    return (channel + HALF_STEP) >> 23;
}

/* Out of a register, the half joins each product in one multiply-add. */
WEFT_INLINE rgba rounded_color(rgba c) {
    uint32_t half = HALF_STEP;
    if (!WEFT_VECTORS) __asm__ volatile("" : "+r"(half));
    return (rgba){(c.r + half) >> 23, (c.g + half) >> 23, (c.b + half) >> 23, c.a};
}

WEFT_INLINE lanes32 over(lanes32 channel, lanes32 under, lanes32 keep, int32_t most) {
    return (lanes32)min32((ints32)rounded(channel + under * keep), splat_int(most));
}

WEFT_INLINE rgba blended(style s, rgba c, rgba under) {
    bool narrow = weft_is_565(s.format);
    lanes32 keep = (255 - c.a) * ONE_255TH;
    return (rgba){over(c.r, under.r, keep, narrow ? 31 : 255),
                  over(c.g, under.g, keep, narrow ? 63 : 255),
                  over(c.b, under.b, keep, narrow ? 31 : 255), over(c.a << 23, under.a, keep, 255)};
}

/* Lanes whose `hidden` is all ones are read and written back as they are. */
WEFT_INLINE void shade(style s, const weft_brush3 *b, const weft_level *level, const values *v,
                       ints32 hidden, spot at) {
    ints32 depth = (ints32)v->of[WEFT_Z];
    ints32 stored = (ints32)load32((const uint8_t *)at.depths, at.depth_part);
    hidden |= is_below(depth, s.plain_depth || b->coat.tests_depth ? stored : splat_int(0));
    if ((!WEFT_VECTORS || at.depth_part.whole) && all_zero32((lanes32)~hidden)) return;

    rgba texel = sample(s, b, level, v->of[WEFT_U], v->of[WEFT_V]);
    rgba c = {texel.r * v->of[WEFT_R], texel.g * v->of[WEFT_G], texel.b * v->of[WEFT_B],
              splat32(255)};
    if (s.cover == WEFT_COVER_BLEND) c.a = rounded(texel.a * v->of[WEFT_A]);
    if (s.cover == WEFT_COVER_CUTOUT) {
        hidden |= is_below((ints32)rounded(texel.a * v->of[WEFT_A]), splat_int(b->coat.cutoff));
        if (all_zero32((lanes32)~hidden)) return;
    }
    if (!WEFT_VECTORS) hidden = splat_int(0);
    if (s.plain_depth || b->coat.writes_depth)
        store32((uint8_t *)at.depths, at.depth_part,
                blend_bits(hidden, (lanes32)stored, (lanes32)depth));
    if (s.foggy) c = add_fog(b, c, v->of[WEFT_FOG]);
    lanes32 under = WEFT_VECTORS || s.cover == WEFT_COVER_BLEND ? load_pixels(s, at) : splat32(0);
    c = s.cover == WEFT_COVER_BLEND ? blended(s, c, split_pixels(s, under)) : rounded_color(c);
    store_pixels(s, at, blend_bits(hidden, under, join_pixels(s, c)));
}

#endif
