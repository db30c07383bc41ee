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

/* A blit, or a span as one. False for an empty span. */
WEFT_INLINE bool piece_of(const weft_area *area, int32_t i, bool only_blits, weft_blit *blit) {
    if (only_blits || area->blits) {
        *blit = area->blits[i];
        return true;
    }
    weft_span span = area->spans[i];
    *blit = (weft_blit){span.x0, area->y + i, span.x1 - span.x0, 1, 0, 0};
    return span.x0 < span.x1;
}

/* A blit's own texels, in the form that was chosen for the paint's. */
WEFT_INLINE const weft_texels *own_texels(const weft_paint *paint, const weft_texels *chosen,
                                          const weft_area *area, int32_t i) {
    return chosen == paint->texels ? area->texels[i] : area->texels[i]->prepared;
}

WEFT_INLINE void run(recipe r, bool unrolled, PARAMETERS) {
    brush b;
    ramp_lanes lanes[WEFT_VECTORS ? RAMP_COUNT : 1];
    load_brush(&b, r, target, paint, texels, lanes);
    bool one_to_one = r.source != FROM_COLOR && !is_mapped(r);
    for (int32_t i = 0; i < area->count; i++) {
        weft_blit blit;
        if (!piece_of(area, i, one_to_one, &blit)) continue;
        if (WEFT_HAS_CACHES && r.tint != TINT_NONE && area->colors)
            load_tint(&b, r, area->colors[i]);
        if (WEFT_HAS_CACHES && one_to_one && area->texels)
            load_texels(&b, r, paint, own_texels(paint, texels, area, i));
        walk(r, &b, blit, unrolled);
    }
}

#define DEFINE_HOT(format, source, tint, blend, side) \
    static WEFT_NOINLINE void paint_##format##_##source##_##tint##_##blend##_##side(PARAMETERS) { \
        run(RECIPE_OF_NAMES(format, source, tint, blend, side), true, target, paint, texels, \
            area); \
    }
HOT_RECIPES(DEFINE_HOT)

/* With vectors, the fallback works its recipe out anew. Passing one would put it in memory for the
 * fast paths too. */
WEFT_INLINE recipe recipe_of(const weft_target *target, const weft_paint *paint,
                             const weft_texels *texels) {
    return texels ? texel_recipe(target, paint, texels) : color_recipe(target, paint);
}

#if WEFT_VECTORS
#include "pixel/kernel/general_vectors.h"
#else
#include "pixel/kernel/stage.h"

#include "pixel/kernel/palette.h"
#include "pixel/kernel/stage_ramps.h"

#include "pixel/kernel/general_words.h"
#endif

WEFT_INLINE void dispatch(recipe r, PARAMETERS) {
    bool lacks_runs = !WEFT_VECTORS && r.source == FROM_NARROW && !texels->runs;
    switch (r.unusual || lacks_runs ? -1 : key_of(r, target->format)) {
#define CALL_HOT(format, source, tint, blend, side) \
    case KEY_OF_NAMES(format, source, tint, blend, side): \
        if (!WEFT_IS_FAST(WEFT_FORMAT_##format)) break; \
        paint_##format##_##source##_##tint##_##blend##_##side(target, paint, texels, area); \
        return;
        HOT_RECIPES(CALL_HOT)
    default: break;
    }
#if WEFT_VECTORS
    paint_anything(target, paint, texels, area);
#else
    paint_anything(r, target, paint, texels, area);
#endif
}

/* Shades that only change downward, as in most backdrops, make each row one colour. */
static WEFT_NOINLINE bool paint_as_plain_rows(const weft_target *target, const weft_paint *paint,
                                              const weft_area *area) {
    const weft_ramp *shades = paint->shades;
    if (shades[0].dx | shades[1].dx | shades[2].dx | shades[3].dx || !area->spans) return false;
    weft_span middle = area->spans[area->count / 2];
    if (middle.x1 - middle.x0 < 2 * LANES16) return false; /* too short to pay for a call each */
    for (int32_t i = 0; i < area->count; i++) {
        weft_blit row;
        if (!piece_of(area, i, false, &row)) continue;
        weft_paint plain = weft_paint_of(NULL, 0, paint->blend);
        for (uint32_t k = 0; k < 4; k++)
            plain.color |=
                (uint32_t)((shades[k].origin + shades[k].dy * (uint32_t)row.y) >> 32 & 255)
                << 8 * k;
        weft_paint_blits(target, &plain, &row, 1);
    }
    return true;
}

#if WEFT_HAS_CACHES
static WEFT_NOINLINE void paint_texels(const weft_target *target, const weft_paint *paint,
                                       const weft_area *area) {
    const weft_texels *texels = best_texels(target, paint);
    dispatch(texel_recipe(target, paint, texels), target, paint, texels, area);
}

void WEFT_SET_PAINT(const weft_target *target, const weft_paint *paint, const weft_area *area) {
    if (paint->texels)
        paint_texels(target, paint, area);
    else if (!paint->shades || !paint_as_plain_rows(target, paint, area))
        dispatch(color_recipe(target, paint), target, paint, NULL, area);
}
#else
/* The same, with one copy of the switch. */
void WEFT_SET_PAINT(const weft_target *target, const weft_paint *paint, const weft_area *area) {
    if (!paint->texels && paint->shades && paint_as_plain_rows(target, paint, area)) return;
    const weft_texels *texels = paint->texels ? best_texels(target, paint) : NULL;
    dispatch(recipe_of(target, paint, texels), target, paint, texels, area);
}
#endif

#endif
