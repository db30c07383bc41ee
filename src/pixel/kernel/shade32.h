/* One vector of an 8-bit target. */
#ifndef WEFT_PIXEL_KERNEL_SHADE32_H
#define WEFT_PIXEL_KERNEL_SHADE32_H

WEFT_INLINE lanes32 tinted(recipe r, const brush *b, const cursor *c, part p, lanes32 texels) {
    if (r.tint == TINT_NONE) return texels;
    lanes32 tint = r.tint >= TINT_SHADED ? fetch_shades(r, b, c, p) : b->tint;
    if (r.source == FROM_COLOR) return tint;
    if (WEFT_VECTORS && r.tint < TINT_SHADED) return multiply_by(texels, b->factors);
    return r.source == FROM_A8 && !WEFT_VECTORS ? scale_by_alpha(tint, texels)
                                                : multiply8(texels, tint);
}

WEFT_INLINE lanes32 shade32(recipe r, const brush *b, const cursor *c, part p) {
    lanes32 source = tinted(r, b, c, p, fetch(r, b, c, p));
    if (r.blend == WEFT_BLEND_COPY) return source;
    lanes32 under = r.three_bytes ? load24(c->to, p) : load32(c->to, p);
    if (r.blend == WEFT_BLEND_ADD) return add_saturated8(source, under);
    if (r.blend == WEFT_BLEND_MULTIPLY)
        return multiply8(under, add_saturated8(source, WEFT_WHITE - alphas(source)));
    if (!WEFT_VECTORS && r.source != FROM_COLOR) {
        if (all_zero32(source)) return under;
        if (all_zero32(~source >> 24)) return source;
    }
    if (WEFT_VECTORS && r.source == FROM_COLOR && r.tint < TINT_SHADED)
        return add_saturated8(source, multiply_by(under, b->factors));
    return over8(source, under);
}

#endif
