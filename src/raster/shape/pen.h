/* Where every shape's pixels go: runs that are wholly covered, and runs with a coverage each.
 *
 * Whole runs are painted by the ordinary kernels, so they equal a rectangle's pixels. Runs of one
 * shape never overlap, so the pen may gather them and paint many with one call. */
#ifndef WEFT_RASTER_SHAPE_PEN_H
#define WEFT_RASTER_SHAPE_PEN_H

#include "base/measure.h"
#include "pixel/shape/shape.h"
#include "raster/material.h"

enum { WEFT_INK_COLOR, WEFT_INK_SHADING, WEFT_INK_PICTURE };

typedef struct weft_picture {
    weft_mapping mapping;
    weft_material material;
} weft_picture;

typedef struct weft_ink {
    union {
        uint32_t color;
        const weft_shading *shading;
        const weft_picture *picture;
    };
    uint8_t kind, blend;
    bool aliased, hides;
} weft_ink;

uint64_t weft_hash_ink(const weft_ink *ink, uint32_t tag);

/* The start of every shape's command. */
typedef struct weft_shape_command {
    weft_command base;
    weft_ink ink;
} weft_shape_command;

/* Reports what `box` has of the command's bounds, if anything. */
void weft_add_shape_part(weft_parts *parts, const weft_command *command, weft_box box,
                         uint64_t hash);

enum { WEFT_PEN_RUNS = WEFT_HAS_CACHES ? 64 : 6, WEFT_PEN_BYTES = WEFT_HAS_CACHES ? 1024 : 96 };

typedef struct weft_pen {
    const weft_target *target;
    const weft_ink *ink;
    int32_t solid_count, edge_count, used;
    weft_blit solids[WEFT_PEN_RUNS], edges[WEFT_PEN_RUNS];
    uint8_t coverage[WEFT_PEN_BYTES];
} weft_pen;

WEFT_INLINE void weft_start_pen(weft_pen *pen, const weft_command *shape,
                                const weft_target *target) {
    pen->target = target;
    pen->ink = &((const weft_shape_command *)shape)->ink;
    pen->solid_count = pen->edge_count = pen->used = 0;
}

/* Paints what has been gathered. */
void weft_flush_pen(weft_pen *pen);

/* A box, which may be empty, that is covered alike all over: by 0 to 255. */
void weft_pen_flat(weft_pen *pen, weft_box box, uint32_t coverage);

/* Takes as much of the box's width as there is room for, and moves its left side past that. The
 * caller then writes the coverage of those columns, which serves all of the rows. */
WEFT_INLINE uint8_t *weft_pen_edge(weft_pen *pen, weft_box *box) {
    int32_t width = weft_min(box->x1 - box->x0, WEFT_PEN_BYTES);
    if (pen->edge_count == WEFT_PEN_RUNS || pen->used + width > WEFT_PEN_BYTES) weft_flush_pen(pen);
    pen->edges[pen->edge_count++] =
        (weft_blit){box->x0, box->y0, width, box->y1 - box->y0, pen->used, 0};
    pen->used += width;
    box->x0 += width;
    return pen->coverage + pen->used - width;
}

/* From 0 to 256 and beyond, to a byte. */
WEFT_INLINE uint8_t weft_coverage_byte(int32_t share) {
    return (uint8_t)weft_clamp(share, 0, 255);
}

/* How many 256ths of the pixel around `centre` lie between `low` and `high`. */
WEFT_INLINE int32_t weft_overlap(int32_t center, int32_t low, int32_t high) {
    return weft_max(weft_min(center + 128, high) - weft_max(center - 128, low), 0);
}

WEFT_INLINE weft_box weft_inset(weft_box box, int32_t by) {
    return (weft_box){box.x0 + by, box.y0 + by, box.x1 - by, box.y1 - by};
}

/* The pixels that a box in 256ths touches. */
WEFT_INLINE weft_box weft_touched(weft_box fine, int32_t margin) {
    return (weft_box){(fine.x0 - margin) >> 8, (fine.y0 - margin) >> 8,
                      (fine.x1 + margin + 255) >> 8, (fine.y1 + margin + 255) >> 8};
}

#endif
