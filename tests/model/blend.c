/* The sections on blending and dithered alpha. */
#include "model_parts.h"

static bool is_rgb565(weft_format format) {
    return format == WEFT_FORMAT_RGB565 || format == WEFT_FORMAT_RGB565BE;
}

int model_channel_max(weft_format format, int channel) {
    if (!is_rgb565(format) || channel == 3) return 255;
    return channel == 1 ? 63 : 31;
}

int model_widen(int value, int max) {
    if (max == 31) return value << 3 | value >> 2;
    return max == 63 ? value << 2 | value >> 4 : value;
}

static int shift_of(weft_format format, int channel) {
    static const int rgba[] = {0, 8, 16, 24}, bgra[] = {16, 8, 0, 24}, rgb565[] = {11, 5, 0, 24};
    if (is_rgb565(format)) return rgb565[channel];
    return format == WEFT_FORMAT_BGRA8888 ? bgra[channel] : rgba[channel];
}

static uint32_t in_byte_order(weft_format format, uint32_t raw) {
    return format == WEFT_FORMAT_RGB565BE ? (raw >> 8 & 255) | (raw & 255) << 8 : raw;
}

void model_unpack(weft_format format, uint32_t raw, int *channels) {
    for (int i = 0; i < 4; i++)
        channels[i] = (int)(in_byte_order(format, raw) >> shift_of(format, i) &
                            (uint32_t)model_channel_max(format, i));
    if (is_rgb565(format) || format == WEFT_FORMAT_RGB888) channels[3] = 255;
}

static uint32_t pack(weft_format format, const int *channels) {
    uint32_t raw = 0;
    int count = weft_format_bits(format) == 32 ? 4 : 3;
    for (int i = 0; i < count; i++) raw |= (uint32_t)channels[i] << shift_of(format, i);
    return in_byte_order(format, raw);
}

static int blend_8_bits(int d, weft_color texel, weft_color tint, int channel, weft_blend blend) {
    int s = rounded_product(channel_of(texel, channel), channel_of(tint, channel));
    int sa = rounded_product(texel.a, tint.a);
    switch (blend) {
    case WEFT_BLEND_OVER: return least(255, s + rounded_product(d, 255 - sa));
    case WEFT_BLEND_ADD: return least(255, s + d);
    case WEFT_BLEND_MULTIPLY: return rounded_product(d, least(255, s + 255 - sa));
    default: return s;
    }
}

static int level(int a) {
    return (a + 4) >> 3;
}

static int moved(int c, int a) {
    int snapped = 8 * level(a) - (level(a) >= 16 ? 1 : 0);
    return least(least(most(c + snapped - a, 0), 2 * c), 255);
}

static int tint_weight(int c, int a, int max, weft_blend blend) {
    int u = 4 * c + ((c + 32) >> 6);
    int weight = u + rounded_product(max, c) - ((max * u + 512) >> 10);
    if (blend != WEFT_BLEND_OVER && blend != WEFT_BLEND_MULTIPLY) return weight;
    weight += 3 * (moved(c, a) - c);
    return c >= a && weight < 32 * level(a) ? 32 * level(a) : weight;
}

static int mix(int weighted, int d, int k, int max) {
    return least(max, (weighted + d * k + 512) >> 10);
}

static int blend_rgb565(int d, weft_color texel, weft_color tint, int channel, weft_blend blend) {
    int max = model_channel_max(WEFT_FORMAT_RGB565, channel);
    int s = rounded_product(max, moved(channel_of(texel, channel), texel.a));
    int weighted = s * tint_weight(channel_of(tint, channel), tint.a, max, blend);
    int k = 1024 - level(texel.a) * level(tint.a);
    switch (blend) {
    case WEFT_BLEND_OVER: return mix(weighted, d, k, max);
    case WEFT_BLEND_ADD: return mix(weighted, d, 1024, max);
    case WEFT_BLEND_MULTIPLY:
        return rounded_product(d, model_widen(mix(weighted, max, k, max), max));
    default: return mix(weighted, d, 0, max);
    }
}

static uint32_t dither(weft_format format, uint32_t under, weft_color texel, weft_color tint, int x,
                       int y) {
    static const int bayer[8][8] = {
        {0, 32, 8, 40, 2, 34, 10, 42},  {48, 16, 56, 24, 50, 18, 58, 26},
        {12, 44, 4, 36, 14, 46, 6, 38}, {60, 28, 52, 20, 62, 30, 54, 22},
        {3, 35, 11, 43, 1, 33, 9, 41},  {51, 19, 59, 27, 49, 17, 57, 25},
        {15, 47, 7, 39, 13, 45, 5, 37}, {63, 31, 55, 23, 61, 29, 53, 21}};
    int sa = rounded_product(texel.a, tint.a);
    if (sa <= 4 * bayer[y % 8][x % 8] + 1) return under;

    int channels[4] = {[3] = 255};
    for (int i = 0; i < 3; i++) {
        int s = rounded_product(channel_of(texel, i), channel_of(tint, i));
        channels[i] =
            rounded_product(model_channel_max(format, i), least(255, (s * 255 + sa / 2) / sa));
    }
    return pack(format, channels);
}

uint32_t model_blend(weft_format format, uint32_t under, weft_color texel, weft_color tint,
                     weft_blend blend, int x, int y) {
    if (blend == WEFT_BLEND_DITHER) return dither(format, under, texel, tint, x, y);
    int channels[4];
    model_unpack(format, under, channels);
    for (int i = 0; i < 4; i++)
        channels[i] = is_rgb565(format) ? blend_rgb565(channels[i], texel, tint, i, blend)
                                        : blend_8_bits(channels[i], texel, tint, i, blend);
    return pack(format, channels);
}
