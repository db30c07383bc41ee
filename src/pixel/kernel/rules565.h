/* The RGB565 pixel rules, on lanes. docs/pixel-rules.md states them and gives the reasons. */
#ifndef WEFT_PIXEL_KERNEL_RULES565_H
#define WEFT_PIXEL_KERNEL_RULES565_H

typedef struct channels {
    lanes16 r, g, b;
} channels;

/* 8-bit colours, a channel to a vector. */
typedef struct planes {
    channels color;
    lanes16 alpha;
} planes;

/* Both forms of the colour are given; a recipe uses one, and the other is never computed. */
typedef struct narrow_texels {
    channels steps;
    lanes16 packed;
    lanes16 keep; /* 32nds of the target that show through */
} narrow_texels;

typedef struct narrow_tint {
    channels weights; /* 0 to 1024 */
    lanes16 level;    /* 0 to 32 */
} narrow_tint;

WEFT_INLINE channels unpack565(lanes16 pixels) {
    return (channels){pixels >> 11, pixels >> 5 & 63, pixels & 31};
}

WEFT_INLINE channels widened(channels c) {
    return (channels){c.r << 3 | c.r >> 2, c.g << 2 | c.g >> 4, c.b << 3 | c.b >> 2};
}

WEFT_INLINE lanes16 pack565(channels c) {
#if WEFT_VECTORS
    return join565(c.r, c.g, c.b);
#else
    return c.r << 11 | c.g << 5 | c.b;
#endif
}

WEFT_INLINE planes planes_of(lanes32 first, lanes32 second) {
    lanes16 red_green = low_halves(first, second);
    lanes16 blue_alpha = high_halves(first, second);
    return (planes){{red_green & 255, red_green >> 8, blue_alpha & 255}, blue_alpha >> 8};
}

WEFT_BULKY lanes16 moved(lanes16 channel, lanes16 alpha) {
    lanes16 snapped = WEFT_SNAPPED_ALPHA(WEFT_LEVEL(alpha));
    return min16(subtract_or_zero16(channel + snapped, alpha),
                 min16(channel + channel, splat16(255)));
}

WEFT_INLINE narrow_texels narrow_from_packed(lanes16 packed, lanes16 keep) {
    return (narrow_texels){unpack565(packed), packed, keep};
}

WEFT_INLINE narrow_texels narrow(planes p) {
    channels c = p.color;
    if (WEFT_VECTORS || LANE(p.alpha, 0) != 255)
        c = (channels){moved(c.r, p.alpha), moved(c.g, p.alpha), moved(c.b, p.alpha)};
    channels steps = {rounded_product16(c.r, splat16(WEFT_5_BIT_SCALE)),
                      rounded_product16(c.g, splat16(WEFT_6_BIT_SCALE)),
                      rounded_product16(c.b, splat16(WEFT_5_BIT_SCALE))};
    return (narrow_texels){steps, pack565(steps), 32 - WEFT_LEVEL(p.alpha)};
}

/* White at this alpha: what narrow() gives, in fewer steps. */
WEFT_INLINE narrow_texels narrow_white(lanes16 alpha) {
    lanes16 level = WEFT_LEVEL(alpha);
    lanes16 upper_half = (level + 16) >> 5;
    channels steps = {level - upper_half, level + level - upper_half, level - upper_half};
    return (narrow_texels){steps, pack565(steps), 32 - level};
}

WEFT_BULKY lanes16 weight(lanes16 channel, lanes16 alpha, lanes16 nearest_step, uint16_t most,
                          bool follows_alpha) {
    lanes16 plain = (channel << 2) + ((channel + 32) >> 6);
    lanes16 nudged = plain + nearest_step - ((plain * most + 512) >> 10);
    if (!follows_alpha) return nudged;
    lanes16 followed = nudged + (moved(channel, alpha) - channel) * 3;
    /* Only where the channel reaches alpha does this come near enough to matter. */
    lanes16 least =
        subtract_or_zero16(WEFT_LEVEL(alpha) << 5, subtract_or_zero16(alpha, channel) << 8);
    return followed + subtract_or_zero16(least, followed);
}

WEFT_INLINE narrow_tint narrow_tint_of(planes p, uint32_t blend) {
    bool follows = blend == WEFT_BLEND_OVER || blend == WEFT_BLEND_MULTIPLY;
    channels c = p.color;
    return (narrow_tint){{weight(c.r, p.alpha, WEFT_TO_5_BITS(c.r), 31, follows),
                          weight(c.g, p.alpha, WEFT_TO_6_BITS(c.g), 63, follows),
                          weight(c.b, p.alpha, WEFT_TO_5_BITS(c.b), 31, follows)},
                         WEFT_LEVEL(p.alpha)};
}

/* narrow_tint_of one colour. Without vectors it is long, so kernels share it. */
#if !WEFT_VECTORS
__attribute__((const)) narrow_tint weft_narrow_tint(uint32_t color, uint32_t blend);
#endif

/* The tinted source in 1024ths of a step. */
WEFT_INLINE channels addends(channels steps, channels weights) {
    return (channels){steps.r * weights.r, steps.g * weights.g, steps.b * weights.b};
}

WEFT_INLINE lanes16 rounded565(channels add) {
    return pack565((channels){(add.r + 512) >> 10, (add.g + 512) >> 10, (add.b + 512) >> 10});
}

/* 1024ths of the target that show through. */
WEFT_INLINE lanes16 tinted_share(lanes16 keep, lanes16 level) {
    return 1024 - (32 - keep) * level;
}

WEFT_INLINE channels mix_saturated(channels under, lanes16 share, channels add) {
    return (channels){min16(add_unwrapped16(under.r * share, add.r + 512) >> 10, splat16(31)),
                      min16(add_unwrapped16(under.g * share, add.g + 512) >> 10, splat16(63)),
                      min16(add_unwrapped16(under.b * share, add.b + 512) >> 10, splat16(31))};
}

/* mix_saturated, for whole steps. */
WEFT_INLINE channels add_saturated(channels steps, lanes16 under, lanes16 keep) {
    lanes16 half_share = keep << 9;
    return (channels){min16(steps.r + rounded_product16(under >> 10 & 62, half_share), splat16(31)),
                      min16(steps.g + rounded_product16(under & 0x07E0, keep << 5), splat16(63)),
                      min16(steps.b + rounded_product16(under << 1 & 62, half_share), splat16(31))};
}

WEFT_INLINE lanes16 multiply565(lanes16 under, lanes16 share, channels add) {
    channels f = widened(mix_saturated(unpack565(splat16(0xFFFF)), share, add));
    channels d = unpack565(under);
    return pack565((channels){multiply16(d.r, f.r), multiply16(d.g, f.g), multiply16(d.b, f.b)});
}

#endif
