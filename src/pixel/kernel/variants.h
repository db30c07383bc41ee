/* Compiles the kernel for one instruction set, as WEFT_SET_PAINT: once for each recipe that is
 * worth its code, and then for all the others. */
#ifndef WEFT_PIXEL_KERNEL_VARIANTS_H
#define WEFT_PIXEL_KERNEL_VARIANTS_H

/* Only run-time recipes leave fields unset in a way that compilers cannot follow. */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

/* Each builds on those before it. */
#include "pixel/kernel/recipe.h"

#include "pixel/kernel/rules565.h"

#include "pixel/kernel/brush.h"

#include "pixel/kernel/fetch.h"

#include "pixel/kernel/shade32.h"
#include "pixel/kernel/shade565.h"

#if WEFT_VECTORS
#include "pixel/kernel/walk_vectors.h"
#else
#include "pixel/kernel/walk_words.h"
#endif

/* A bit for each weft_format that gets fast paths. Firmware saves flash by naming only its own; the
 * others still work. BGRA8888 shares those of RGBA8888. */
#ifndef WEFT_FAST_FORMATS
#define WEFT_FAST_FORMATS 0xFF
#endif

/* clang-format off */
#define ON_EVERY_FORMAT(X, format) \
    X(format, COLOR, ANY, COPY) \
    X(format, COLOR, ANY, OVER) \
    X(format, A8, OPAQUE, OVER)
#define ON_565(X, format) \
    ON_EVERY_FORMAT(X, format) \
    X(format, 565, NONE, COPY) \
    X(format, NARROW, NONE, OVER) \
    X(format, NARROW, OPAQUE, OVER)
#define ON_32(X, format) \
    ON_EVERY_FORMAT(X, format) \
    X(format, 32, NONE, COPY) \
    X(format, 32, NONE, OVER)

#if WEFT_VECTORS
#define MAPPED(X, format) \
    X(format, COLOR, SHADED, OVER) \
    X(format, NEAREST, NONE, COPY) \
    X(format, NEAREST, NONE, OVER) \
    X(format, BILINEAR, NONE, OVER)
#define HOT_RECIPES(X) \
    ON_565(X, RGB565) MAPPED(X, RGB565) \
    ON_565(X, RGB565BE) \
    ON_32(X, RGBA8888) MAPPED(X, RGBA8888) \
    X(RGBA8888, 32, OPAQUE, OVER) \
    X(RGBA8888, 32, ANY, OVER) \
    X(RGBA8888, A8, ANY, OVER)
#define EVERY_SOURCE(X) \
    X(COLOR) X(32) X(24) X(565) X(NARROW) X(A8) X(ANY_ROW) \
    X(NEAREST) X(BILINEAR) X(NEAREST_565) X(ANY_MAPPED)
#else
#define HOT_RECIPES(X) \
    ON_565(X, RGB565) \
    ON_565(X, RGB565BE) \
    ON_EVERY_FORMAT(X, RGB888) \
    ON_32(X, RGBA8888)
#endif
/* clang-format on */

#define PARAMETERS \
    const weft_target *target, const weft_paint *paint, const weft_texels *texels, \
        const weft_area *area

WEFT_INLINE void run(recipe r, bool unrolled, PARAMETERS) {
    brush b;
    ramp_lanes lanes[WEFT_VECTORS ? RAMP_COUNT : 1];
    load_brush(&b, r, target, paint, texels, lanes);
    bool one_to_one = r.source != FROM_COLOR && !is_mapped(r);
    for (int32_t i = 0; i < area->count; i++) {
        weft_blit blit;
        if (one_to_one || area->blits) {
            blit = area->blits[i];
        } else {
            weft_span span = area->spans[i];
            if (span.x0 >= span.x1) continue;
            blit = (weft_blit){span.x0, area->y + i, span.x1 - span.x0, 1, 0, 0};
        }
        walk(r, &b, blit, unrolled);
    }
}

#define DEFINE_HOT(format, source, tint, blend) \
    static WEFT_NOINLINE void paint_##format##_##source##_##tint##_##blend(PARAMETERS) { \
        run(recipe_for(WEFT_FORMAT_##format, FROM_##source, TINT_##tint, WEFT_BLEND_##blend), \
            true, target, paint, texels, area); \
    }
HOT_RECIPES(DEFINE_HOT)

#if WEFT_VECTORS
/* With only the kind of target and the source fixed, the remaining branches are always predicted
 * and each serves a whole vector. So no recipe is far slower than its hot neighbour. */
WEFT_INLINE void run_from(recipe r, bool to_565, uint8_t source, PARAMETERS) {
    r.to_565 = to_565;
    r.source = source;
    run(r, false, target, paint, texels, area);
}

#define DEFINE_GENERAL(source) \
    static WEFT_NOINLINE void paint_from_##source(recipe r, PARAMETERS) { \
        if (r.to_565 || FROM_##source == FROM_NARROW || FROM_##source == FROM_NEAREST_565) \
            run_from(r, true, FROM_##source, target, paint, texels, area); \
        else \
            run_from(r, false, FROM_##source, target, paint, texels, area); \
    }
EVERY_SOURCE(DEFINE_GENERAL)

static void paint_anything(recipe r, PARAMETERS) {
#define LIST_GENERAL(source) [FROM_##source] = paint_from_##source,
    static void (*const from[])(recipe, PARAMETERS) = {EVERY_SOURCE(LIST_GENERAL)};
    if (r.blend == WEFT_BLEND_DITHER)
        weft_paint_portable(target, paint, area);
    else
        from[r.source](r, target, paint, texels, area);
}
#else
static WEFT_NOINLINE void paint_anything(recipe r, PARAMETERS) {
    run(r, false, target, paint, texels, area);
}
#endif

#define KEY(format, source, tint, blend) ((((source)*5 + (blend)) * 4 + (tint)) * 5 + (format))

WEFT_INLINE void dispatch(recipe r, PARAMETERS) {
    int32_t format = target->format == WEFT_FORMAT_BGRA8888 ? WEFT_FORMAT_RGBA8888 : target->format;
    bool lacks_runs = !WEFT_VECTORS && r.source == FROM_NARROW && !texels->runs;
    switch (r.unusual || lacks_runs ? -1 : KEY(format, r.source, r.tint, r.blend)) {
#define CALL_HOT(format, source, tint, blend) \
    case KEY(WEFT_FORMAT_##format, FROM_##source, TINT_##tint, WEFT_BLEND_##blend): \
        if (!(WEFT_FAST_FORMATS >> WEFT_FORMAT_##format & 1)) break; \
        paint_##format##_##source##_##tint##_##blend(target, paint, texels, area); \
        return;
        HOT_RECIPES(CALL_HOT)
    default: break;
    }
    paint_anything(r, target, paint, texels, area);
}

void WEFT_SET_PAINT(const weft_target *target, const weft_paint *paint, const weft_area *area) {
    const weft_texels *texels = paint->texels ? best_texels(target, paint) : NULL;
    dispatch(texels ? texel_recipe(target, paint, texels) : color_recipe(target, paint), target,
             paint, texels, area);
}

#endif
