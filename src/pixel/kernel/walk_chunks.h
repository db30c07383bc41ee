/* Walks a paint that has ramps, in SIMD vectors.
 *
 * Such paints cover spans of every length, and each vector is a long chain of dependent steps, so a
 * loop over rows spends its time on mispredicted branches and waiting. Instead the area is cut into
 * a flat list of chunks, one vector of colours each, and three short loops run over the list:
 * fetch, blend, store. Since all are blended before any is stored, a row's last chunk may overlap.
 */
#ifndef WEFT_PIXEL_KERNEL_WALK_CHUNKS_H
#define WEFT_PIXEL_KERNEL_WALK_CHUNKS_H

#include "pixel/kernel/fetch_chunks.h"

typedef void chunk_loop(recipe r, const brush *b, const chunks *list, stage *s);

WEFT_INLINE cursor staged_cursor(recipe r, const brush *b, const chunks *list, const stage *s,
                                 int32_t i) {
    cursor c;
    place_cursor(&c, r, b, (weft_blit){list->x[i], list->y[i], 0, 0, 0, 0});
    c.staged = (const uint32_t *)&s->texels[i];
    c.staged_tints = (const uint32_t *)&s->tints[i];
    return c;
}

/* A vector of RGB565 is two chunks, wherever they lie. */
WEFT_INLINE part part_at(recipe r, uint8_t *const *places) {
    return r.to_565 ? (part){LANES32, (int32_t)((places[1] - places[0]) >> 1), false}
                    : whole_part(LANES32);
}

WEFT_INLINE void blend_chunks(recipe r, const brush *shared, const chunks *list, stage *s) {
    brush b = *shared;
    int32_t step = r.to_565 ? 2 : 1, count = list->count;
    uint8_t *places[MOST_CHUNKS];
    for (int32_t i = 0; i < count; i += step) {
        cursor c = staged_cursor(r, &b, list, s, i);
        places[i] = c.to;
        if (r.to_565) places[i + 1] = staged_cursor(r, &b, list, s, i + 1).to;
        s->texels[i] = shade(r, &b, &c, part_at(r, &places[i]));
    }
    for (int32_t i = 0; i < count; i += step)
        store(r, &(cursor){.to = places[i]}, part_at(r, &places[i]), s->texels[i]);
}

WEFT_INLINE void blend_short_rows(recipe r, const brush *shared, const chunks *list, stage *s) {
    brush b = *shared;
    for (int32_t i = 0; i < list->count; i++) {
        cursor c = staged_cursor(r, &b, list, s, i);
        int32_t half = list->widths[i] >= LANES32 / 2 ? LANES32 / 2 : list->widths[i] >= 2 ? 2 : 1;
        if (WEFT_MASKS) half = list->widths[i];
        part p = {half, list->widths[i] - half, false};
        store(r, &c, p, shade(r, &b, &c, p));
    }
}

/* The recipe that takes over from fill_stage. */
WEFT_INLINE recipe from_stage(recipe r) {
    if (r.source != FROM_COLOR)
        r.source = r.source == FROM_NEAREST_NARROW ? FROM_NARROW_STAGE : FROM_STAGE;
    if (r.tint == TINT_SHADED) r.tint = TINT_STAGED;
    if (r.tint == TINT_OPAQUE && !r.to_565) r.tint = TINT_ANY;
    return r;
}

typedef struct walker {
    recipe r;
    const brush *b;
    chunk_loop *blend_whole, *blend_short;
    chunks whole, short_rows;
} walker;

WEFT_INLINE void empty(chunks *list) {
    list->count = list->right = 0;
    list->left = INT32_MAX;
}

WEFT_INLINE void widen(chunks *list, int32_t x0, int32_t x1) {
    list->left = weft_min(list->left, x0);
    list->right = weft_max(list->right, x1);
}

static WEFT_NOINLINE void flush(const walker *w, chunks *list, chunk_loop *blend) {
    stage s;
    if (list == &w->whole && list->count % 2) { /* an odd chunk pairs with itself */
        list->x[list->count] = list->x[list->count - 1];
        list->y[list->count] = list->y[list->count - 1];
        list->count++;
    }
    fill_stage(w->r, w->b, list, &s);
    blend(from_stage(w->r), w->b, list, &s);
    empty(list);
}

/* At least one chunk, and at most as many as a vector has lanes. */
WEFT_INLINE void add_segment(walker *w, int32_t x0, int32_t x1, int32_t y) {

    chunks *list = &w->whole;
    ints32 x = (ints32)lane_numbers() * LANES32 + x0;
    *(loose_vector *)&list->x[list->count] =
        (lanes32)min32(x, (ints32)splat32((uint32_t)(x1 - LANES32)));
    *(loose_vector *)&list->y[list->count] = splat32((uint32_t)y);
    list->count += (int32_t)((uint32_t)(x1 - x0 + LANES32 - 1) / LANES32);
    widen(list, x0, x1);
    if (list->count >= MOST_CHUNKS - LANES32) flush(w, list, w->blend_whole);
}

WEFT_INLINE void add_row(walker *w, int32_t x0, int32_t x1, int32_t y) {
    while (WEFT_UNLIKELY(x1 - x0 > LONGEST_SEGMENT)) {
        int32_t length = LONGEST_SEGMENT - (x1 - x0 < LONGEST_SEGMENT + LANES32 ? LANES32 : 0);
        add_segment(w, x0, x0 + length, y);
        x0 += length;
    }
    chunks *list = &w->short_rows;
    if (WEFT_LIKELY(x1 - x0 >= LANES32)) {
        add_segment(w, x0, x1, y);
    } else if (x1 > x0) {
        list->x[list->count] = x0;
        list->y[list->count] = y;
        list->widths[list->count++] = x1 - x0;
        widen(list, x0, x1);
        if (list->count == MOST_CHUNKS) flush(w, list, w->blend_short);
    }
}

WEFT_INLINE void flush_all(walker *w) {
    if (w->whole.count) flush(w, &w->whole, w->blend_whole);
    if (w->short_rows.count) flush(w, &w->short_rows, w->blend_short);
}

static void walk_in_chunks(walker *w, const weft_area *area) {
    empty(&w->whole);
    empty(&w->short_rows);
    for (int32_t i = 0; i < area->count; i++) {
        if (area->blits) {
            weft_blit blit = area->blits[i];
            for (int32_t y = blit.y; y < blit.y + blit.height; y++)
                add_row(w, blit.x, blit.x + blit.width, y);
            flush_all(w); /* the next may overlap it */
        } else {
            add_row(w, area->spans[i].x0, area->spans[i].x1, area->y + i);
        }
    }
    flush_all(w);
}

#endif
