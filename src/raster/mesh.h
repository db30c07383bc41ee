/* Indexed 2D triangles. A recorded mesh is several commands, each a stretch of its triangles with
 * bounds of its own, so that a band meets only those nearby. */
#ifndef WEFT_RASTER_MESH_H
#define WEFT_RASTER_MESH_H

#include "raster/material.h"
#include "raster/plane.h"

#include "weft/mesh.h"

/* A validated mesh, which its commands share. */
typedef struct weft_mesh_data {
    weft_material material;
    const weft_vertex *vertices;
    const void *indices;
    uint32_t first_vertex;
    weft_vec2 scale, offset;
    bool wide_indices, straight_alpha;
    bool moved; /* by its scale or offset */
} weft_mesh_data;

typedef struct weft_mesh_command {
    weft_command base;
    const weft_mesh_data *mesh;
    size_t first_index, end_index;
} weft_mesh_command;

extern const weft_kind weft_mesh_kind;

WEFT_INLINE uint32_t weft_mesh_index(const void *indices, bool wide, size_t position) {
    return wide ? ((const uint32_t *)indices)[position] : ((const uint16_t *)indices)[position];
}

/* The pixels that the triangles from `first_index` to `end_index` may cover. */
weft_box weft_mesh_box(const weft_mesh_data *mesh, size_t first_index, size_t end_index);

#endif
