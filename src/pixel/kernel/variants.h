/* Compiles the kernel for one instruction set, as WEFT_SET_PAINT: once for each recipe that is
 * worth its code, and then for all the others. */
#ifndef WEFT_PIXEL_KERNEL_VARIANTS_H
#define WEFT_PIXEL_KERNEL_VARIANTS_H

/* Only run-time recipes leave fields unset in a way that compilers cannot follow. */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include "pixel/gather.h"

/* Each builds on those before it. */
#include "pixel/kernel/recipe.h"

#include "pixel/kernel/rules565.h"

#include "pixel/kernel/brush.h"

#include "pixel/kernel/fetch.h"

#include "pixel/kernel/shade32.h"
#include "pixel/kernel/shade565.h"

#if WEFT_VECTORS
#include "pixel/kernel/walk_vectors.h"

#include "pixel/kernel/walk_chunks.h"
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
#define HOT_RECIPES(X) \
    ON_565(X, RGB565) \
    ON_565(X, RGB565BE) \
    ON_32(X, RGBA8888) \
    X(RGBA8888, 32, OPAQUE, OVER) \
    X(RGBA8888, 32, ANY, OVER) \
    X(RGBA8888, A8, ANY, OVER)
#define HOT_STAGES(X) \
    X(RGB565, STAGE, NONE, OVER) \
    X(RGB565, NARROW_STAGE, NONE, OVER) \
    X(RGBA8888, STAGE, NONE, OVER) \
    X(RGBA8888, STAGE, NONE, COPY) \
 X(RGBA8888, STAGE, ANY, OVER) \
    X(RGBA8888, COLOR, STAGED, OVER)
#define EVERY_SOURCE(X) X(COLOR) X(32) X(24) X(565) X(NARROW) X(A8) X(ANY_ROW)
#else
#define HOT_RECIPES(X) \
    ON_565(X, RGB565) \
    ON_565(X, RGB565BE) \
    ON_EVERY_FORMAT(X, RGB888) \
    ON_32(X, RGBA8888)
#endif
/* clang-format on */

#define KEY(format, source, tint, blend) ((((source)*5 + (blend)) * 5 + (tint)) * 5 + (format))

WEFT_INLINE int32_t key_of(recipe r, uint32_t format) {
    return KEY(format == WEFT_FORMAT_BGRA8888 ? WEFT_FORMAT_RGBA8888 : (int32_t)format, r.source,
               r.tint, r.blend);
}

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
    if (r.tint > TINT_ANY) __builtin_unreachable();
    run(r, false, target, paint, texels, area);
}

#define DEFINE_GENERAL(source) \
    static WEFT_NOINLINE void paint_from_##source(recipe r, PARAMETERS) { \
        if (r.to_565 || FROM_##source == FROM_NARROW) \
            run_from(r, true, FROM_##source, target, paint, texels, area); \
        else \
            run_from(r, false, FROM_##source, target, paint, texels, area); \
    }
EVERY_SOURCE(DEFINE_GENERAL)

#define DEFINE_STAGE(format, source, tint, blend) \
    static void blend_##format##_##source##_##tint##_##blend(recipe r, const brush *b, \
                                                             const chunks *list, stage *s) { \
        r = recipe_for(WEFT_FORMAT_##format, FROM_##source, TINT_##tint, WEFT_BLEND_##blend); \
        blend_chunks(r, b, list, s); \
    } \
    static void short_##format##_##source##_##tint##_##blend(recipe r, const brush *b, \
                                                             const chunks *list, stage *s) { \
        r = recipe_for(WEFT_FORMAT_##format, FROM_##source, TINT_##tint, WEFT_BLEND_##blend); \
        blend_short_rows(r, b, list, s); \
    }
HOT_STAGES(DEFINE_STAGE)

/* Tells the compiler what from_stage left possible. */
WEFT_INLINE recipe as_staged(recipe r) {
    if (r.source != FROM_COLOR && r.source != FROM_STAGE) r.source = FROM_NARROW_STAGE;
    if (r.tint >= TINT_SHADED) r.tint = TINT_STAGED;
    return r;
}

static void blend_any_chunks(recipe r, const brush *b, const chunks *list, stage *s) {
    blend_chunks(as_staged(r), b, list, s);
}

static void blend_any_short_rows(recipe r, const brush *b, const chunks *list, stage *s) {
    blend_short_rows(as_staged(r), b, list, s);
}

static WEFT_NOINLINE void paint_with_ramps(recipe r, PARAMETERS) {
    brush b;
    ramp_lanes lanes[RAMP_COUNT];
    load_brush(&b, r, target, paint, texels, lanes);
    walker w;
    w.r = r;
    w.b = &b;
    w.blend_whole = blend_any_chunks;
    w.blend_short = blend_any_short_rows;
#define CHOOSE_STAGE(format, source, tint, blend) \
    case KEY(WEFT_FORMAT_##format, FROM_##source, TINT_##tint, WEFT_BLEND_##blend): \
        w.blend_whole = blend_##format##_##source##_##tint##_##blend; \
        w.blend_short = short_##format##_##source##_##tint##_##blend; \
        break;
    switch (texels && texels->adds ? -1 : key_of(from_stage(r), target->format)) {
        HOT_STAGES(CHOOSE_STAGE)
    default: break;
    }
    walk_in_chunks(&w, area);
}

static void paint_anything(recipe r, PARAMETERS) {
#define LIST_GENERAL(source) [FROM_##source] = paint_from_##source,
    static void (*const from[])(recipe, PARAMETERS) = {EVERY_SOURCE(LIST_GENERAL)};
    if (r.blend == WEFT_BLEND_DITHER)
        weft_paint_portable(target, paint, area);
    else if (is_mapped(r) || r.tint == TINT_SHADED)
        paint_with_ramps(r, target, paint, texels, area);
    else
        from[r.source](r, target, paint, texels, area);
}
#else
static WEFT_NOINLINE void paint_anything(recipe r, PARAMETERS) {
    run(r, false, target, paint, texels, area);
}
#endif

WEFT_INLINE void dispatch(recipe r, PARAMETERS) {

    bool lacks_runs = !WEFT_VECTORS && r.source == FROM_NARROW && !texels->runs;
    switch (r.unusual || lacks_runs ? -1 : key_of(r, target->format)) {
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
