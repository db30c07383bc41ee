/* Compiles the fills once for each style that is worth its code, and once for all the others. */
#ifndef WEFT_PIXEL_SOLID_STYLES_H
#define WEFT_PIXEL_SOLID_STYLES_H

/* All are opaque, test and write depth, and repeat. RGB565 texels are in the target's order, and
 * with no vectors, a texture's sides are powers of two. */
/* clang-format off */
#if WEFT_VECTORS
#define STYLES_ON(X, format) \
    X(format, WHITE, 0, 0) X(format, 32, 0, 0) X(format, 32, 1, 0) \
    X(format, WHITE, 0, 1) X(format, 32, 0, 1) X(format, 32, 1, 1)
#define HOT_STYLES(X) STYLES_ON(X, RGB565) STYLES_ON(X, RGBA8888) STYLES_ON(X, BGRA8888)
#else
#if WEFT_SMALLEST
#define STYLES_ON(X, format) X(format, WHITE, 0, 0) X(format, 565, 0, 0)
#else
#define STYLES_ON(X, format) \
    X(format, WHITE, 0, 0) X(format, 565, 0, 0) X(format, WHITE, 0, 1) X(format, 565, 0, 1)
#endif
#define HOT_STYLES(X) STYLES_ON(X, RGB565) STYLES_ON(X, RGB565BE)
#endif
/* clang-format on */

#define DEFINE_SPANS(name, chosen) \
    static void spans_##name(const weft_brush3 *restrict b, const weft_planes *restrict p, \
                             int32_t y, const weft_span *restrict spans, int32_t count) { \
        fill_spans(chosen, b, p, y, spans, count); \
    }

#if WEFT_VECTORS
#define BLOCKS(name) blocks_##name
#define DEFINE_FILLS(name, chosen) \
    DEFINE_SPANS(name, chosen) \
    static void blocks_##name(const weft_brush3 *restrict b, const weft_blocks *restrict queue) { \
        fill_blocks(chosen, b, queue); \
    }
#else
#define BLOCKS(name) NULL
#define DEFINE_FILLS DEFINE_SPANS
#endif

#define DEFINE_HOT(format, source, bilinear, foggy) \
    DEFINE_FILLS(format##_##source##_##bilinear##foggy, \
                 ((style){WEFT_FORMAT_##format, WEFT_SOURCE_##source, WEFT_COVER_OPAQUE, bilinear, \
                          true, foggy, true, false, false}))
HOT_STYLES(DEFINE_HOT)

WEFT_INLINE style style_of(const weft_brush3 *b) {
    const weft_coat *coat = &b->coat;
    return (style){b->format,   b->source, coat->cover, coat->bilinear, coat->repeat,
                   coat->foggy, false,     true,        false};
}

DEFINE_FILLS(general, style_of(b))

static bool may_be_hot(const weft_brush3 *b) {
    const weft_coat *coat = &b->coat;
    if (coat->cover != WEFT_COVER_OPAQUE || !coat->tests_depth || !coat->writes_depth) return false;
    if (b->source == WEFT_SOURCE_WHITE) return true;
    if (b->source == WEFT_SOURCE_565 && coat->texels->format != b->format) return false;
    const weft_level *full = b->levels;
    if (!coat->repeat || (full->pitch | full->height) > INT16_MAX) return false;
    return WEFT_VECTORS ||
           !((full->width & (full->width - 1)) | (full->height & (full->height - 1)));
}

#define STYLE_KEY(format, source, bilinear, foggy) \
    ((((format)*4 + (source)) * 2 + (bilinear)) * 2 + (foggy))

static void choose_fills(weft_brush3 *b) {
    b->fill_spans = spans_general;
    b->fill_blocks = BLOCKS(general);
    if (!may_be_hot(b)) return;
    switch (STYLE_KEY(b->format, b->source, b->coat.bilinear, b->coat.foggy)) {
#define CHOOSE_HOT(format, source, bilinear, foggy) \
    case STYLE_KEY(WEFT_FORMAT_##format, WEFT_SOURCE_##source, bilinear, foggy): \
        if (!WEFT_IS_FAST(WEFT_FORMAT_##format)) break; \
        b->fill_spans = spans_##format##_##source##_##bilinear##foggy; \
        b->fill_blocks = BLOCKS(format##_##source##_##bilinear##foggy); \
        break;
        HOT_STYLES(CHOOSE_HOT)
    default: break;
    }
}

#endif
