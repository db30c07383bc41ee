/* What a kernel has to do, reduced to the choices that change its inner loop.
 *
 * There is one kernel body. Given a constant recipe it compiles to a fast path, and given a
 * variable one it is the complete fallback, so the two cannot disagree. The alternative, a loop for
 * each combination, is thousands of lines that drift apart. */
#ifndef WEFT_PIXEL_KERNEL_RECIPE_H
#define WEFT_PIXEL_KERNEL_RECIPE_H

enum {
    FROM_COLOR,
    /* Rows of texels, 1:1. */
    FROM_32,
    FROM_24,
    FROM_565,
    FROM_NARROW,
    FROM_A8,
    FROM_ANY_ROW,
    /* What an earlier loop fetched into a buffer: colours, or narrow texels with their keep on top.
     */
    FROM_STAGE,
    FROM_NARROW_STAGE,
    /* Through a mapping. All but the last clamp, and the first two read 32-bit texels. */
    FROM_NEAREST,
    FROM_BILINEAR,
    FROM_BILINEAR_A8,
    FROM_NEAREST_565, /* narrow or opaque */
    FROM_ANY_MAPPED
};

enum { TINT_NONE, TINT_OPAQUE, TINT_ANY, TINT_SHADED /* by ramps */, TINT_STAGED };

typedef struct recipe {
    bool to_565;
    bool big_endian;  /* of an RGB565 target */
    bool three_bytes; /* of an 8-bit target */
    bool unusual;     /* the brush's mirror, byte order, straight alpha or overflow need a look */
    uint8_t source, tint, blend;
    bool compact;        /* ramps are followed in 32 bits, 24 of them fraction */
    bool aligned_source; /* a pair of texels is one aligned word */
} recipe;

WEFT_INLINE recipe recipe_for(uint32_t format, uint32_t source, uint32_t tint, uint32_t blend) {
    return (recipe){weft_is_565(format),
                    format == WEFT_FORMAT_RGB565BE,
                    format == WEFT_FORMAT_RGB888,
                    false,
                    (uint8_t)source,
                    (uint8_t)tint,
                    (uint8_t)blend,
                    false,
                    false};
}

WEFT_INLINE int32_t target_size(recipe r) {
    return r.to_565 ? 2 : r.three_bytes ? 3 : 4;
}

WEFT_INLINE bool is_mapped(recipe r) {
    return r.source >= FROM_NEAREST;
}

/* Bytes a texel, for sources that are read through a pointer. */
WEFT_INLINE int32_t source_size(recipe r) {
    switch (r.source) {
    case FROM_32: return 4;
    case FROM_24: return 3;
    case FROM_565:
    case FROM_NARROW: return 2;
    case FROM_A8: return 1;
    default: return 0;
    }
}

/* Of a mapped source that finds its texels by index. */
WEFT_INLINE int32_t texel_size(uint32_t source) {
    return source == FROM_BILINEAR_A8 ? 1 : source == FROM_NEAREST_565 ? 2 : 4;
}

/* The prepared copy serves where its layout helps, and where it is sure to give the same bytes. */
WEFT_INLINE const weft_texels *best_texels(const weft_target *target, const weft_paint *paint) {
    const weft_texels *prepared = paint->texels->prepared;
    if (!prepared) return paint->texels;
    if (!prepared->keep) return prepared;
    if (!weft_is_565(target->format) || paint->blend == WEFT_BLEND_DITHER) return paint->texels;
    if (!paint->mapping) return prepared;
    bool gathers_well = WEFT_VECTORS && weft_is_32(paint->texels->format);
    return paint->mapping->bilinear || gathers_well ? paint->texels : prepared;
}

WEFT_INLINE uint32_t row_source(const weft_texels *texels, bool stays_narrow) {
    if (texels->key) return FROM_ANY_ROW;
    if (weft_is_32(texels->format)) return FROM_32;
    if (weft_is_565(texels->format)) {
        if (!texels->keep || texels->opaque) return FROM_565;
        return stays_narrow ? FROM_NARROW : FROM_ANY_ROW;
    }
    if (texels->format == WEFT_FORMAT_A8) return FROM_A8;
    return texels->format == WEFT_FORMAT_RGB888 ? FROM_24 : FROM_ANY_ROW;
}

WEFT_INLINE uint32_t mapped_source(const weft_texels *texels, const weft_mapping *mapping,
                                   bool stays_narrow) {
    /* Lanes hold a texel's index in 31 bits. */
    bool indexable = (uint64_t)texels->stride * (uint32_t)texels->height <= INT32_MAX;
    if (texels->key || mapping->repeat || !indexable) return FROM_ANY_MAPPED;
    if (weft_is_565(texels->format) && stays_narrow && !mapping->bilinear) return FROM_NEAREST_565;
    bool is_wide = texels->format <= WEFT_FORMAT_BGRA8888;
    if (!mapping->bilinear) return is_wide ? FROM_NEAREST : FROM_ANY_MAPPED;
    weft_box window = mapping->window;
    if (window.x1 - window.x0 < 2 || window.y1 - window.y0 < 2) return FROM_ANY_MAPPED;
    if (WEFT_VECTORS && texels->format == WEFT_FORMAT_A8) return FROM_BILINEAR_A8;
    return is_wide ? FROM_BILINEAR : FROM_ANY_MAPPED;
}

/* Whether a source's bytes have to be put in another order for the target. */
WEFT_INLINE bool needs_reordering(recipe r, uint32_t source_format, uint32_t target_format) {
    if (r.source == FROM_565 || r.source == FROM_NARROW || r.source == FROM_NEAREST_565)
        return (source_format == WEFT_FORMAT_RGB565BE) != r.big_endian;
    bool raw = r.source == FROM_32 || r.source == FROM_NEAREST || r.source == FROM_BILINEAR;
    return raw &&
           (source_format == WEFT_FORMAT_BGRA8888) != (target_format == WEFT_FORMAT_BGRA8888);
}

WEFT_INLINE uint32_t tint_of(const weft_paint *paint) {
    if (paint->shades) return TINT_SHADED;
    if (!paint->texels) return TINT_ANY;
    if (paint->color == WEFT_WHITE) return TINT_NONE;
    return paint->color >= WEFT_OPAQUE ? TINT_OPAQUE : TINT_ANY;
}

WEFT_INLINE recipe color_recipe(const weft_target *target, const weft_paint *paint) {
    recipe r = recipe_for(target->format, FROM_COLOR, tint_of(paint), paint->blend);
    if (paint->shades) return r;
    if (weft_hides(true, paint->color, paint->blend)) r.blend = WEFT_BLEND_COPY;
    r.unusual = r.to_565 && r.blend == WEFT_BLEND_OVER && weft_color_adds(paint->color);
    return r;
}

WEFT_INLINE recipe texel_recipe(const weft_target *target, const weft_paint *paint,
                                const weft_texels *texels) {
    recipe r = recipe_for(target->format, 0, tint_of(paint), paint->blend);
    bool stays_narrow = r.to_565 && r.blend != WEFT_BLEND_DITHER;
    r.source = (uint8_t)(paint->mapping ? mapped_source(texels, paint->mapping, stays_narrow)
                                        : row_source(texels, stays_narrow));
    if (r.source == FROM_A8 && r.tint == TINT_NONE)
        r.tint = TINT_OPAQUE; /* white text is no rarer */
    if (texels->opaque && r.tint <= TINT_OPAQUE && r.blend == WEFT_BLEND_OVER)
        r.blend = WEFT_BLEND_COPY;
    r.unusual = paint->flip_x || texels->adds || texels->format == WEFT_FORMAT_RGBA8888_STRAIGHT ||
                needs_reordering(r, texels->format, target->format);
    return r;
}

#endif
