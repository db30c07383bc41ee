/* A 3D view as a command.
 *
 * Once a frame its clusters are culled, and each one that shows leaves a record in the scratch: its
 * bounds, and the rows of its surviving triangles. A band then transforms and lights only the
 * vertices of the triangles that reach it. That takes 3 bytes a triangle, where keeping vertices
 * would take 30. Clusters whose records find no room are culled again by each band. */
#ifndef WEFT_RASTER_VIEW3_H
#define WEFT_RASTER_VIEW3_H

#include "asset/mesh3.h"
#include "asset/pack.h"
#include "base/scratch.h"
#include "raster/command.h"
#include "raster/lens.h"

/* A batch, checked, with all that it pointed at but the mesh's bytes and its transforms. */
typedef struct weft_group {
    const uint8_t *clusters;
    const weft_transform3 *transforms;
    weft_texture texture;
    uint64_t hash; /* of the mesh and the material */
    weft_box3 bounds;
    uint32_t count;
    uint32_t cluster_count;
    uint32_t room; /* the most that the records of one side of one instance can take */
    /* From here on, the material: it is hashed as bytes, so it has no padding. */
    uint32_t tint, glow;
    uint8_t shading, alpha, cutoff, depth;
    bool bilinear, repeat, mipmaps, two_sided;
} weft_group;

/* One side of one instance: a two-sided one is drawn back first. */
typedef struct weft_side {
    uint32_t group;
    uint32_t number; /* twice the instance's, plus 1 for its front */
} weft_side;

typedef struct weft_record {
    weft_side side;
    uint32_t cluster; /* its offset in the mesh */
    weft_bounds bounds;
    uint8_t count;
    bool may_clip;
    weft_survivor survivors[];
} weft_record;

/* Of a record, with its padding but without its survivors. */
#define WEFT_RECORD_BYTES (offsetof(weft_record, survivors) + 3)

WEFT_INLINE size_t weft_record_size(const weft_record *record) {
    return (WEFT_RECORD_BYTES + record->count * sizeof(weft_survivor)) & ~(size_t)3;
}

/* A stretch of the view's clusters, counted by the room that their records could take. */
typedef struct weft_cluster_range {
    uint64_t from, to;
} weft_cluster_range;

/* The clusters that one thread culled. */
typedef struct weft_share {
    size_t first, end;       /* offsets of its records in the scratch */
    weft_cluster_range rest; /* those that have none */
    uint64_t triangles;
} weft_share;

typedef struct weft_view3_command {
    weft_command base;
    weft_lens lens;
    float fog[4]; /* a row for points of the world */
    float ambient[3];
    uint32_t fog_color;
    uint32_t lamp_count;
    uint32_t group_count;
    const weft_lamp *lamps;
    const weft_group *groups;
    uint64_t room; /* of all groups */
    const weft_renderer *renderer;
    weft_scratch *scratch;
    weft_view3_stats *stats;
    size_t shares; /* their offset in the scratch, once prepared */
    uint8_t share_count, row_shift;
    bool foggy;
    bool groups_in_scratch; /* at its start, so they move with it */
} weft_view3_command;

extern const weft_prepared_kind weft_view3_kind;

/* The start of a thread's own scratch. Its depth buffer follows. */
typedef struct weft_desk {
    weft_bench bench;
    uint32_t record[(WEFT_RECORD_BYTES + WEFT_CLUSTER_TRIANGLES * sizeof(weft_survivor)) / 4];
    _Alignas(WEFT_ALIGNMENT) uint8_t triangles[WEFT_CLUSTER_TRIANGLES];
} weft_desk;

/* With the depths of a tile of 16 by 16. */
#define WEFT_LEAST_DESK (sizeof(weft_desk) + 256 * sizeof(int32_t))

/* Goes through a stretch of clusters, and gives those that show in `area` a record. */
typedef struct weft_walk {
    const weft_view3_command *view;
    const weft_solid_kernels *kernels;
    weft_desk *desk;
    weft_box area;
    weft_cluster_range rest; /* from the cluster that is being visited */
    /* The record is the desk's. Returning false stops the walk. */
    bool (*visit)(struct weft_walk *walk, const weft_record *record);
} weft_walk;

void weft_walk_clusters(weft_walk *walk);

/* Sets the placement's rows for the screen, and `reversed`. */
void weft_aim_side(weft_placement *place, const weft_view3_command *view, weft_side side);

WEFT_INLINE const weft_transform3 *weft_transform_of(const weft_view3_command *view,
                                                     weft_side side) {
    return &view->groups[side.group].transforms[side.number / 2];
}

void weft_prepare_view3(weft_command *command, const weft_preparation *preparation);
void weft_draw_view3_area(const weft_command *command, const weft_target *target, weft_box area);

#endif
