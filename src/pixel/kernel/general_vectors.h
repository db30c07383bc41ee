/* The fallback with SIMD: paint_anything. */
#ifndef WEFT_PIXEL_KERNEL_GENERAL_VECTORS_H
#define WEFT_PIXEL_KERNEL_GENERAL_VECTORS_H

#include "pixel/slate/slate.h"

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

static WEFT_NOINLINE void paint_anything(PARAMETERS) {
    recipe r = recipe_of(target, paint, texels);
#define LIST_GENERAL(source) [FROM_##source] = paint_from_##source,
    static void (*const from[])(recipe, PARAMETERS) = {EVERY_SOURCE(LIST_GENERAL)};
    if (r.blend == WEFT_BLEND_DITHER && !texels && !paint->shades && !r.three_bytes) {
        weft_paint_portable(target, paint, area); /* which stores only the pixels that show */
        return;
    }
    if (r.blend == WEFT_BLEND_DITHER || r.source == FROM_INDEXED || is_mapped(r)) {
        weft_paint direct = *paint;
        direct.mapping = NULL;
        if (WEFT_SET_SLATE(target, paint, texels ? best_texels(target, &direct) : NULL, area))
            return;
    }
    if (is_mapped(r) || r.tint == TINT_SHADED)
        paint_with_ramps(r, target, paint, texels, area);
    else
        from[r.source](r, target, paint, texels, area);
}

#endif
