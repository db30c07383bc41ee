/* Texels under a vector of pixels. Coordinates count in 65536ths of the texture and not in texels,
 * so any size repeats with a mask, and all mipmap levels share them. */
#ifndef WEFT_PIXEL_SOLID_SAMPLE_H
#define WEFT_PIXEL_SOLID_SAMPLE_H

#include "pixel/sets/steps.h"

#if WEFT_VECTORS
#include "pixel/kernel/decode.h"
#endif

/* What a fill is compiled for. The general one copies it from the brush. */
typedef struct style {
    uint8_t format, source, cover;
    bool bilinear, repeat, foggy;
    bool plain_depth; /* known to be tested and written */
    bool general;
    bool fetched; /* u holds the texels already */
} style;

typedef struct rgba {
    lanes32 r, g, b, a;
} rgba;

/* Whether the span's loop works the texel's index out, and passes it as u. */
WEFT_INLINE bool has_texel_index(style s) {
    return !WEFT_VECTORS && !s.general && s.source != WEFT_SOURCE_WHITE;
}

/* All ones where a < b; their difference fits. */
WEFT_INLINE ints32 is_below(ints32 a, ints32 b) {
    return WEFT_VECTORS ? a < b : -(a < b);
}

WEFT_INLINE lanes32 blend_bits(ints32 mask, lanes32 yes, lanes32 no) {

#if WEFT_VECTORS && VECTOR_BYTES > 16
    return (lanes32)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)mask);
#else
    return no ^ ((yes ^ no) & (lanes32)mask);
#endif
}

WEFT_INLINE lanes32 swapped_565(bool big_endian, lanes32 pixels) {
    return big_endian ? (lanes32)swap_bytes16((lanes16)pixels) : pixels;
}

/* In 65536ths of a texel. */
WEFT_INLINE lanes32 texel_position(style s, lanes32 value, int32_t size) {
    lanes32 fraction = value >> 8 & 0xFFFF;
    if (!s.repeat) fraction = (lanes32)clamp32((ints32)value >> 8, 0, 0xFFFF);
    return fraction * (uint32_t)size;
}

/* Of the nearest texel. On x86, hot textures are small enough for 16-bit products. */
WEFT_INLINE ints32 nearest_index(style s, const weft_level *level, lanes32 u, lanes32 v) {
#ifdef X86
    if (!s.general) {
        lanes32 both = (u >> 8 & 0xFFFF) | (v << 8 & 0xFFFF0000);
        native texel = X86(mulhi_epu16)((native)both, (native)splat32(level->sides));
        return (ints32)X86(madd_epi16)(texel, (native)splat32(level->steps));
    }
#endif
    return (ints32)(texel_position(s, v, level->height) >> 16) * level->pitch +
           (ints32)(texel_position(s, u, level->width) >> 16);
}

WEFT_INLINE lanes32 gather_565(style s, const weft_brush3 *b, const weft_level *level,
                               ints32 index) {
    lanes32 texels = splat32(0);
    WEFT_UNROLL for (int32_t i = 0; i < LANES32; i++) {
        LANE(texels, i) = weft_load16(level->rows + (size_t)(uint32_t)LANE(index, i) * 2);
    }
    uint32_t format = s.general ? b->coat.texels->format : s.format;
    if (!WEFT_VECTORS && format == WEFT_FORMAT_RGB565BE && has_texel_index(s))
        return (texels | texels << 16) >> 8; /* a step less, since split_565 masks the rest */
    return swapped_565(format == WEFT_FORMAT_RGB565BE, texels);
}

static WEFT_NOINLINE lanes32 gather_other(const weft_texels *texels, ints32 x, ints32 y) {
    lanes32 colors = splat32(0);
#if WEFT_VECTORS
    if (weft_is_indexable(texels)) {
        colors =
            (lanes32)y * (uint32_t)weft_index_pitch(texels) + (lanes32)x * weft_index_step(texels);
        weft_load_texels((uint32_t *)&colors, LANES32, texels, 0);
        decoder d = decoder_for(texels, false);
        if (has_work(&d)) decode_all(&d, &colors, 1);
        return colors;
    }
#endif
    for (int32_t i = 0; i < LANES32; i++)
        LANE(colors, i) = weft_texel(texels, LANE(x, i), LANE(y, i));
    return colors;
}

/* Colours, with red at the brush's texel_red. */
WEFT_INLINE lanes32 gather_texels(style s, const weft_brush3 *b, const weft_level *level, ints32 x,
                                  ints32 y) {
    if (s.source == WEFT_SOURCE_32) return gather_at(level->rows, y * level->pitch + x);
    if (s.source == WEFT_SOURCE_OTHER)
        return gather_other(b->coat.texels, x + level->x, y + level->y);
    lanes32 texels = gather_565(s, b, level, y * level->pitch + x);
    return WEFT_WIDEN_565(texels) | WEFT_OPAQUE;
}

typedef struct neighbours {
    ints32 first, second;
    lanes32 weight; /* of the second, in 256ths */
} neighbours;

WEFT_INLINE neighbours neighbours_at(style s, lanes32 value, int32_t size) {
    ints32 fine = (ints32)(texel_position(s, value, size) >> 8) - 128;
    neighbours n = {fine >> 8, (fine >> 8) + 1, (lanes32)fine & 255};
    if (s.repeat) {
        n.first += (n.first >> 31) & size;
        n.second &= is_below(n.second, splat_int(size));
    } else {
        n.first = max32(n.first, splat_int(0));
        n.second = min32(n.second, splat_int(size - 1));
    }
    return n;
}

WEFT_INLINE lanes32 sample_bilinear(style s, const weft_brush3 *b, const weft_level *level,
                                    lanes32 u, lanes32 v) {
    neighbours x = neighbours_at(s, u, level->width), y = neighbours_at(s, v, level->height);
    lanes32 four[4];
    if (WEFT_VECTORS && s.source == WEFT_SOURCE_32 &&
        all_zero32((lanes32)(x.second - x.first - 1))) {
        gather_two_at(level->rows, y.first * level->pitch + x.first, &four[0], &four[1]);
        gather_two_at(level->rows, y.second * level->pitch + x.first, &four[2], &four[3]);
    } else {
        lanes32 apart[4]; /* a loop through memory, since this is the rare case in vectors */
        for (int32_t i = 0; i < 4; i++)
            apart[i] =
                gather_texels(s, b, level, i & 1 ? x.second : x.first, i & 2 ? y.second : y.first);
        WEFT_UNROLL for (int32_t i = 0; i < 4; i++) four[i] = apart[i];
    }
    return mix_corners(four, x.weight, y.weight);
}

WEFT_INLINE rgba split_bytes(lanes32 colors, uint32_t red_shift) {
    return (rgba){colors >> red_shift & 255, colors >> 8 & 255, colors >> (16 - red_shift) & 255,
                  colors >> 24};
}

WEFT_INLINE rgba split_565(lanes32 pixels) {
    return (rgba){WEFT_VECTORS ? pixels >> 11 : pixels >> 11 & 31, pixels >> 5 & 63, pixels & 31,
                  splat32(255)};
}

/* The nearest RGB565 texel stays in its own steps, which the brush's units allow for. */
WEFT_INLINE rgba sample(style s, const weft_brush3 *b, const weft_level *level, lanes32 u,
                        lanes32 v) {
    if (s.source == WEFT_SOURCE_WHITE) return split_bytes(splat32(WEFT_WHITE), 0);
    if (has_texel_index(s)) return split_565(gather_565(s, b, level, (ints32)u));
    uint32_t red = b->texel_red;
    if (s.fetched) return split_bytes(u, red);
    if (s.bilinear) return split_bytes(sample_bilinear(s, b, level, u, v), red);
    if (s.source == WEFT_SOURCE_32)
        return split_bytes(gather_at(level->rows, nearest_index(s, level, u, v)), red);
    if (s.source == WEFT_SOURCE_565)
        return split_565(gather_565(s, b, level, nearest_index(s, level, u, v)));
    ints32 x = (ints32)(texel_position(s, u, level->width) >> 16);
    ints32 y = (ints32)(texel_position(s, v, level->height) >> 16);

    return split_bytes(gather_texels(s, b, level, x, y), red);
}

#endif
