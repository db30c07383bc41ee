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

#include "pixel/kernel/decode.h"
#include "pixel/kernel/rules565.h"

#include "pixel/kernel/brush.h"

#include "pixel/kernel/fetch.h"
#include "pixel/kernel/sample.h"

#include "pixel/kernel/shade32.h"
#include "pixel/kernel/shade565.h"

#if WEFT_VECTORS
#include "pixel/kernel/walk_vectors.h"

#include "pixel/kernel/walk_chunks.h"
#else
#include "pixel/kernel/walk_words.h"
#endif

#include "pixel/kernel/hot_list.h"

#define KEY(format, source, tint, blend, side) \
    ((((source)*2 + (side)) * 25 + (blend)*5 + (tint)) * 5 + (format))
#define KEY_OF_NAMES(format, source, tint, blend, side) \
    KEY(WEFT_FORMAT_##format, FROM_##source, TINT_##tint, WEFT_BLEND_##blend, side)

WEFT_INLINE int32_t key_of(recipe r, uint32_t format) {
    return KEY(format == WEFT_FORMAT_BGRA8888 ? WEFT_FORMAT_RGBA8888 : (int32_t)format, r.source,
               r.tint, r.blend, r.mirrored);
}

/* Without SIMD a mirrored row is read forwards, as its runs are, and written backwards. */
WEFT_INLINE recipe on_side(recipe r, bool mirrored) {
    r.mirrored = mirrored && WEFT_VECTORS;
    r.backwards = mirrored && !WEFT_VECTORS;
    return r;
}

#define RECIPE_OF_NAMES(format, source, tint, blend, side) \
    on_side(recipe_for(WEFT_FORMAT_##format, FROM_##source, TINT_##tint, WEFT_BLEND_##blend), side)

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
        if (WEFT_HAS_CACHES && r.source == FROM_COLOR && area->colors)
            load_tint(&b, r, area->colors[i]);
        walk(r, &b, blit, unrolled);
    }
}

#define DEFINE_HOT(format, source, tint, blend, side) \
    static WEFT_NOINLINE void paint_##format##_##source##_##tint##_##blend##_##side(PARAMETERS) { \
        run(RECIPE_OF_NAMES(format, source, tint, blend, side), true, target, paint, texels, \
            area); \
    }
HOT_RECIPES(DEFINE_HOT)

#if WEFT_VECTORS
/* With only the kind of target and the source fixed, the remaining branches are always predicted
 * and each serves a whole vector. So no recipe is far slower than its hot neighbour. */
WEFT_INLINE void run_from(recipe r, bool to_565, uint8_t source, PARAMETERS) {
    r.to_565 = to_565;
    r.source = source;
    r.backwards = false;
    if (r.tint > TINT_ANY) __builtin_unreachable();
    run(r, false, target, paint, texels, area);
}

#define DEFINE_GENERAL(source) \
    static WEFT_NOINLINE void paint_from_##source(recipe r, PARAMETERS) { \
        if (r.to_565 || FROM_##source == FROM_NARROW || FROM_##source == FROM_565) \
            run_from(r, true, FROM_##source, target, paint, texels, area); \
        else \
            run_from(r, false, FROM_##source, target, paint, texels, area); \
    }
EVERY_SOURCE(DEFINE_GENERAL)

#define DEFINE_STAGE(format, source, tint, blend, side) \
    static void blend_##format##_##source##_##tint##_##blend##_##side( \
        recipe r, const brush *b, const chunks *list, stage *s) { \
        r = RECIPE_OF_NAMES(format, source, tint, blend, side); \
        blend_chunks(r, b, list, s); \
    } \
    static void short_##format##_##source##_##tint##_##blend##_##side( \
        recipe r, const brush *b, const chunks *list, stage *s) { \
        r = RECIPE_OF_NAMES(format, source, tint, blend, side); \
        blend_short_rows(r, b, list, s); \
    }
HOT_STAGES(DEFINE_STAGE)

/* Tells the compiler what from_stage left possible. */
WEFT_INLINE recipe as_staged(recipe r) {
    r.backwards = false;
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
#define CHOOSE_STAGE(format, source, tint, blend, side) \
    case KEY_OF_NAMES(format, source, tint, blend, side): \
        w.blend_whole = blend_##format##_##source##_##tint##_##blend##_##side; \
        w.blend_short = short_##format##_##source##_##tint##_##blend##_##side; \
        break;
    switch (r.source == FROM_NEAREST_NARROW && texels->adds
                ? -1
                : key_of(from_stage(r), target->format)) {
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
    r.backwards = false;
    run(r, false, target, paint, texels, area);
}
#endif

WEFT_INLINE void dispatch(recipe r, PARAMETERS) {

    bool lacks_runs = !WEFT_VECTORS && r.source == FROM_NARROW && !texels->runs;
    switch (r.unusual || lacks_runs ? -1 : key_of(r, target->format)) {
#define CALL_HOT(format, source, tint, blend, side) \
    case KEY_OF_NAMES(format, source, tint, blend, side): \
        if (!(WEFT_FAST_FORMATS >> WEFT_FORMAT_##format & 1)) break; \
        paint_##format##_##source##_##tint##_##blend##_##side(target, paint, texels, area); \
        return;
        HOT_RECIPES(CALL_HOT)
    default: break;
    }
    paint_anything(r, target, paint, texels, area);
}

static WEFT_NOINLINE void paint_texels(const weft_target *target, const weft_paint *paint,
                                       const weft_area *area) {
    const weft_texels *texels = best_texels(target, paint);
    dispatch(texel_recipe(target, paint, texels), target, paint, texels, area);
}

void WEFT_SET_PAINT(const weft_target *target, const weft_paint *paint, const weft_area *area) {
    if (paint->texels)
        paint_texels(target, paint, area);
    else
        dispatch(color_recipe(target, paint), target, paint, NULL, area);
}

#endif
