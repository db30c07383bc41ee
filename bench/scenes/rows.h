/* The benchmark's rows. A new one is an entry in rows.c, with a scene that renderers/ can draw. */
#ifndef BENCH_ROWS_H
#define BENCH_ROWS_H

#include "scene.h"

typedef struct row {
    const char *name;
    scene_kind kind;
    void (*make)(scope *owner, scene *work);
    /* How much faster than the best peer the fastest unpackaged renderer was. 0: not on this
     * target.
     */
    double handicap[TARGET_COUNT];
    double stray_share; /* of a peer's pixels that may be visibly unlike Weft's */
    bool outside_mean;
} row;

extern const row rows[];
extern const size_t row_count;

/* Null if there is none. */
const row *find_row(const char *name);

scene make_scene(scope *owner, const row *entry, target_id screen, uint32_t seed);

#endif
