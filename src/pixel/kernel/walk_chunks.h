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
        int32_t width = list->widths[i];
        int32_t half = WEFT_MASKS ? width : width >= LANES32 / 2 ? LANES32 / 2 : width >= 2 ? 2 : 1;
        part p = {half, width - half, false};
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

/* What the walk keeps in registers. */
typedef struct tally {
    int32_t whole, short_rows; /* in each list */
    int32_t left, right;       /* no chunk of either reaches beyond */
} tally;

#define NO_CHUNKS ((tally){0, 0, INT32_MAX, 0})

static WEFT_NOINLINE void flush(const walker *w, chunks *list, int32_t count, int32_t left,
                                int32_t right) {
    stage s;
    bool is_whole = list == &w->whole;
    if (is_whole && w->r.to_565 && count % 2) { /* an odd chunk pairs with itself */
        list->x[count] = list->x[count - 1];
        list->y[count] = list->y[count - 1];
        count++;
    }
    list->count = count;
    list->left = left;
    list->right = right;
    fill_stage(w->r, w->b, list, &s);
    (is_whole ? w->blend_whole : w->blend_short)(from_stage(w->r), w->b, list, &s);
}

/* At least one chunk, and at most as many as a vector has lanes. */
WEFT_INLINE void add_segment(walker *w, tally *t, int32_t x0, int32_t x1, int32_t y) {
    ints32 x = (ints32)lane_numbers() * LANES32 + x0;
    *(loose_vector *)&w->whole.x[t->whole] =
        (lanes32)min32(x, (ints32)splat32((uint32_t)(x1 - LANES32)));
    *(loose_vector *)&w->whole.y[t->whole] = splat32((uint32_t)y);
    t->whole += (int32_t)((uint32_t)(x1 - x0 + LANES32 - 1) / LANES32);
    t->left = weft_min(t->left, x0);
    t->right = weft_max(t->right, x1);
    if (t->whole < MOST_CHUNKS - LANES32) return;
    flush(w, &w->whole, t->whole, t->left, t->right);
    t->whole = 0;
    if (!t->short_rows) *t = NO_CHUNKS;
}

WEFT_INLINE void add_row(walker *w, tally *t, int32_t x0, int32_t x1, int32_t y) {
    while (WEFT_UNLIKELY(x1 - x0 > LONGEST_SEGMENT)) {
        int32_t length = LONGEST_SEGMENT - (x1 - x0 < LONGEST_SEGMENT + LANES32 ? LANES32 : 0);
        add_segment(w, t, x0, x0 + length, y);
        x0 += length;
    }
    if (WEFT_LIKELY(x1 - x0 >= LANES32)) {
        add_segment(w, t, x0, x1, y);
    } else if (x1 > x0) {
        w->short_rows.x[t->short_rows] = x0;
        w->short_rows.y[t->short_rows] = y;
        w->short_rows.widths[t->short_rows] = x1 - x0;
        t->left = weft_min(t->left, x0);
        t->right = weft_max(t->right, x1);
        if (++t->short_rows < MOST_CHUNKS) return;
        flush(w, &w->short_rows, t->short_rows, t->left, t->right);
        t->short_rows = 0;
    }
}

WEFT_INLINE void flush_all(walker *w, tally t) {
    if (t.whole) flush(w, &w->whole, t.whole, t.left, t.right);
    if (t.short_rows) flush(w, &w->short_rows, t.short_rows, t.left, t.right);
}

static WEFT_NOINLINE void walk_in_chunks(walker *w, const weft_area *area) {
    for (int32_t i = 0; area->blits && i < area->count; i++) {
        weft_blit blit = area->blits[i];
        tally t = NO_CHUNKS;
        for (int32_t y = blit.y; y < blit.y + blit.height; y++)
            add_row(w, &t, blit.x, blit.x + blit.width, y);
        flush_all(w, t); /* the next may overlap it */
    }
    if (area->blits) return;
    tally t = NO_CHUNKS;
    int32_t y = area->y;
    for (const weft_span *span = area->spans, *end = span + area->count; span != end; span++)
        add_row(w, &t, span->x0, span->x1, y++);
    flush_all(w, t);
}

#endif
