/* A command is one validated draw, ready to be drawn into any part of its bounds.
 *
 * Its kind is a table reached from the call that makes it, not from a central switch, so the linker
 * drops what a program never draws. Drawing reads the command and its assets and writes only the
 * target and its thread's scratch, so any number of threads may draw one command. */
#ifndef WEFT_RASTER_COMMAND_H
#define WEFT_RASTER_COMMAND_H

#include "base/box.h"
#include "base/hash.h"
#include "base/heap.h"
#include "pixel/paint.h"

enum {
    WEFT_COMMAND_BATCHED = 128,    /* its kind is a weft_batched_kind */
    WEFT_COMMAND_OPAQUE = 1,       /* leaves nothing of what is under its bounds */
    WEFT_COMMAND_UNSPLITTABLE = 2, /* must be drawn in one piece */
    WEFT_COMMAND_UNTRACKED = 4,    /* its parts say nothing about its changes */
    WEFT_COMMAND_PREPARED = 8      /* its kind is a weft_prepared_kind */
};

/* The start of every command. */
typedef struct weft_command {
    const struct weft_kind *kind;
    weft_bounds bounds; /* not empty, and already cut to the clip, which is not kept */
    int32_t key;
    int16_t layer;
    int8_t pass;
    uint8_t flags;
} weft_command;

/* A piece of a frame. Two with the same hash draw the same pixels. */
typedef struct weft_part {
    uint64_t hash;
    weft_bounds bounds;
} weft_part;

/* Collects a frame's parts. */
typedef struct weft_parts {
    weft_part *next, *end;
    size_t merged; /* how many found no room */
} weft_parts;

typedef struct weft_kind {
    const char *name;
    /* `area` is not empty, and lies inside the bounds and the target. */
    void (*draw)(const weft_command *command, const weft_target *target, weft_box area);
    /* Reports, in drawing order, parts that together hold all of the command's pixels. A hash
     * covers all that decides them, and no address. */
    void (*parts)(const weft_command *command, weft_parts *parts);
} weft_kind;

/* A command, and the area of it to draw. */
typedef struct weft_task {
    const weft_command *command;
    weft_box area;
} weft_task;

/* Where there are caches, pixels push the commands out of the nearest one, so the executor reads
 * many before it draws any. */
enum { WEFT_MOST_TASKS = WEFT_HAS_CACHES ? 64 : 1 };

/* The kind of a command with WEFT_COMMAND_BATCHED, which is so cheap that getting to it is a large
 * part of its time. */
typedef struct weft_batched_kind {
    weft_kind base;
    /* Draws the first of these and as many more as it can take along, and returns how many. */
    uint32_t (*draw_many)(const weft_task *tasks, uint32_t count, const weft_target *target);
} weft_batched_kind;
typedef struct weft_preparation {
    weft_box area;      /* holds all that will be drawn */
    size_t band_pixels; /* the most that one call will draw */
    weft_heap *heap;    /* for the scratch to grow on */
    const weft_jobs *jobs;
    weft_cpu cpu;
} weft_preparation;

/* A kind that works once a frame before any band is drawn, or needs the renderer's scratch. */
typedef struct weft_prepared_kind {
    weft_kind kind;
    void (*prepare)(weft_command *command, const weft_preparation *preparation);
} weft_prepared_kind;

/* The hash gets the bounds added. With no room left a part joins the one before it, which makes
 * changes coarser but never wrong. */
WEFT_HELPER void weft_add_part(weft_parts *parts, weft_bounds bounds, uint64_t hash) {
    hash = weft_hash_pair(hash, bounds.x0 | (uint32_t)bounds.y0 << 16,
                          bounds.x1 | (uint32_t)bounds.y1 << 16);
    if (WEFT_LIKELY(parts->next != parts->end)) {
        *parts->next++ = (weft_part){hash, bounds};
        return;
    }
    weft_part *last = parts->next - 1;
    last->hash = weft_hash(weft_hash(0, last->hash), hash);
    last->bounds = weft_bounds_of(weft_box_union(weft_box_of(last->bounds), weft_box_of(bounds)));
    parts->merged++;
}

#endif
