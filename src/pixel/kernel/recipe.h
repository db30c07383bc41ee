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
    FROM_565,     /* opaque or keyed, onto RGB565 */
    FROM_NARROW,  /* onto RGB565 */
    FROM_WIDENED, /* any other RGB565 */
    FROM_A8,
    FROM_INDEXED,
    /* A buffer that an earlier loop filled: colours, or narrow texels with their keep on top. */
    FROM_STAGE,
    FROM_NARROW_STAGE,
    /* Through a mapping. */
    FROM_NEAREST,        /* clamped, or repeating a power of two */
    FROM_NEAREST_NARROW, /* the same, from RGB565 onto RGB565 */
    FROM_BILINEAR,       /* clamped, from premultiplied 32 bits */
    FROM_BILINEAR_A8,    /* clamped */
    FROM_ANY_MAPPED
};

enum { TINT_NONE, TINT_OPAQUE, TINT_ANY, TINT_SHADED /* by ramps */, TINT_STAGED };

typedef struct recipe {
    bool to_565;
    bool big_endian;  /* of an RGB565 target */
    bool three_bytes; /* of an 8-bit target */
    bool unusual;     /* the texels need decoding, or a sum may overflow */
    bool mirrored;
    uint8_t source, tint, blend;
    bool compact;        /* ramps are followed in 32 bits, 24 of them fraction */
    bool backwards;      /* the target is walked from right to left */
    bool aligned_source; /* a pair of texels is one aligned word */
} recipe;

WEFT_INLINE recipe recipe_for(uint32_t format, uint32_t source, uint32_t tint, uint32_t blend) {
    return (recipe){.to_565 = weft_is_565(format),
                    .big_endian = format == WEFT_FORMAT_RGB565BE,
                    .three_bytes = format == WEFT_FORMAT_RGB888,
                    .source = (uint8_t)source,
                    .tint = (uint8_t)tint,
                    .blend = (uint8_t)blend};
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
    case FROM_WIDENED:
    case FROM_NARROW: return 2;
    case FROM_A8: return 1;
    default: return 0;
    }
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
    if (stays_narrow) return texels->keep && !texels->opaque ? FROM_NARROW : FROM_565;
    if (weft_is_32(texels->format)) return FROM_32;
    if (texels->format == WEFT_FORMAT_A8) return FROM_A8;
    if (weft_is_indexed(texels->format)) return FROM_INDEXED;
    return texels->format == WEFT_FORMAT_RGB888 ? FROM_24 : FROM_WIDENED;
}

WEFT_INLINE bool wraps_by_mask(const weft_mapping *mapping) {
    weft_box window = mapping->window;
    return ((window.x1 & (window.x1 - 1)) | (window.y1 & (window.y1 - 1))) == 0;
}

WEFT_INLINE uint32_t mapped_source(const weft_texels *texels, const weft_mapping *mapping,
                                   bool stays_narrow) {
    if (!weft_is_indexable(texels) || (mapping->repeat && !wraps_by_mask(mapping)))
        return FROM_ANY_MAPPED;
    if (!mapping->bilinear) return stays_narrow ? FROM_NEAREST_NARROW : FROM_NEAREST;
    weft_box window = mapping->window;
    if (texels->key || mapping->repeat || window.x1 - window.x0 < 2 || window.y1 - window.y0 < 2)
        return FROM_ANY_MAPPED;
    if (WEFT_VECTORS && texels->format == WEFT_FORMAT_A8) return FROM_BILINEAR_A8;
    return texels->format <= WEFT_FORMAT_BGRA8888 ? FROM_BILINEAR : FROM_ANY_MAPPED;
}

/* Whether texels are just what the target's fast paths take. */
WEFT_INLINE bool are_ready(const weft_texels *texels, uint32_t target_format) {
    if (texels->key || texels->adds) return false;
    if (texels->format == WEFT_FORMAT_RGBA8888) return target_format != WEFT_FORMAT_BGRA8888;
    return texels->format == target_format || texels->format == WEFT_FORMAT_A8;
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
    bool stays_narrow = r.to_565 && weft_is_565(texels->format) && r.blend != WEFT_BLEND_DITHER;
    r.source = (uint8_t)(paint->mapping ? mapped_source(texels, paint->mapping, stays_narrow)
                                        : row_source(texels, stays_narrow));
    if (r.source == FROM_A8 && r.tint == TINT_NONE)
        r.tint = TINT_OPAQUE; /* white text is no rarer */
    if (texels->opaque && r.tint <= TINT_OPAQUE && r.blend == WEFT_BLEND_OVER)
        r.blend = WEFT_BLEND_COPY;
    r.unusual = !are_ready(texels, target->format);
    r.mirrored = paint->flip_x;
    return r;
}

#endif
