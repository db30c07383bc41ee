/* Compiles the kernels of 3D for one instruction set, as WEFT_SET_SOLID. */
#ifndef WEFT_PIXEL_SOLID_KERNELS_H
#define WEFT_PIXEL_SOLID_KERNELS_H

/* Each builds on those before it. */
#include "pixel/solid/floats.h"

#include "pixel/solid/project.h"

#include "pixel/solid/corners.h"
#include "pixel/solid/cull.h"
#include "pixel/solid/sample.h"

#include "pixel/solid/fragment.h"

#include "pixel/solid/fill.h"

#include "pixel/solid/stepped.h"
#include "pixel/solid/styles.h"

#include "pixel/solid/triangle.h"

/* Makes only the corners that these triangles use: a band needs few of a cluster's. */
static WEFT_NOINLINE void make_used_corners(const weft_brush3 *restrict brush,
                                            const weft_placement *restrict place,
                                            const weft_cluster *restrict cluster,
                                            weft_corner *restrict corners, const uint8_t *triangles,
                                            uint32_t count) {
    bool used[WEFT_CLUSTER_VERTICES / FLOATS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const uint8_t *index = cluster->indices + triangles[i];
        WEFT_UNROLL for (size_t k = 0; k < 3; k++) {
            used[index[k * cluster->triangle_count] / FLOATS] = true;
        }
    }
    for (uint32_t i = 0; i < cluster->vertex_count; i += FLOATS)
        if (used[i / FLOATS]) make_corners(brush, place, cluster, i, corners + i);
}

WEFT_INLINE void light_flat(const weft_brush3 *brush, float lights[3][FLOATS], uint32_t lane,
                            const weft_corner *corners[3], weft_corner lit[3]) {
    for (int32_t k = 0; k < 3; k++) {
        lit[k] = *corners[k];
        corners[k] = &lit[k];
        for (int32_t i = 0; i < 3; i++) {
            float color = lit[k].values[WEFT_R + i] * lights[i][lane];
            lit[k].values[WEFT_R + i] = color < brush->units[i] ? color : brush->units[i];
        }
    }
}

static void draw_cluster(const weft_brush3 *brush, const weft_placement *place,
                         const weft_cluster *cluster, weft_bench *bench, const uint8_t *triangles,
                         uint32_t count) {
    make_used_corners(brush, place, cluster, bench->corners, triangles, count);
    const uint8_t *indices[3];
    clockwise_indices(place, cluster, indices);
    float lights[3][FLOATS];
    for (uint32_t i = 0; i < count; i++) {
        const weft_corner *corners[3];
        weft_corner lit[3];
        WEFT_UNROLL for (int32_t k = 0; k < 3; k++) {
            corners[k] = &bench->corners[indices[k][triangles[i]]];
        }
        if (brush->coat.faces == WEFT_FACES_FLAT) {
            if (i % FLOATS == 0)
                light_faces(&brush->coat, place, cluster, triangles + i, count - i, lights);
            light_flat(brush, lights, i % FLOATS, corners, lit);
        }
        if ((corners[0]->outside | corners[1]->outside | corners[2]->outside) & WEFT_CLIPPED) {
            uint8_t vertices[3];
            for (int32_t k = 0; k < 3; k++) vertices[k] = indices[k][triangles[i]];
            weft_clip_triangle(brush, place, cluster, vertices, corners, draw_triangle);
        } else {
            draw_triangle(brush, corners);
        }
    }
}

const weft_solid_kernels WEFT_SET_SOLID = {cull_cluster, choose_fills, draw_cluster};

#endif
