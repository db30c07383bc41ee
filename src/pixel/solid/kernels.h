/* Compiles the kernels of 3D for one instruction set, as WEFT_SET_SOLID. */
#ifndef WEFT_PIXEL_SOLID_KERNELS_H
#define WEFT_PIXEL_SOLID_KERNELS_H

/* Each builds on those before it. */
#include "pixel/sets/floats.h"

#include "pixel/solid/sample.h"

#include "pixel/solid/fragment.h"

#include "pixel/solid/fill.h"

#if WEFT_VECTORS
#include "pixel/solid/blocks.h"
#else
/* A pixel at a time, spans are faster, and nothing is queued. */
typedef struct weft_blocks {
    uint32_t count, triangle_count;
} weft_blocks;

WEFT_INLINE void flush_blocks(const weft_brush3 *brush, weft_blocks *queue) {
    (void)brush, (void)queue;
}
#endif

#include "pixel/solid/styles.h"

/* Only the fills are specialised by inlining. Where size comes first, the rest does without. */
#if WEFT_SMALLEST
#undef WEFT_INLINE
#undef WEFT_UNROLL
#define WEFT_INLINE static inline
#define WEFT_UNROLL
#endif

#include "pixel/solid/mipmap.h"
#include "pixel/solid/project.h"

#include "pixel/solid/corners.h"
#include "pixel/solid/cull.h"

#include "pixel/solid/setup.h"

#include "pixel/solid/stepped.h"

#include "pixel/solid/triangle.h"

/* Makes only the corners that these triangles use: a band needs few of a cluster's. */
static WEFT_NOINLINE void make_used_corners(const weft_brush3 *restrict brush,
                                            const weft_placement *restrict place,
                                            const weft_cluster *restrict cluster,
                                            weft_corner *restrict corners, const uint8_t *triangles,
                                            uint32_t count) {
    enum { VECTORS = WEFT_CLUSTER_VERTICES / FLOATS };
    uint32_t words[VECTORS / 4]; /* a firmware's memset may go byte by byte */
    WEFT_UNROLL for (size_t i = 0; i < VECTORS / 4; i++) words[i] = 0x01010101;
    uint8_t *unused = (uint8_t *)words, list[VECTORS + 1];
    if (FLOATS == 1) WEFT_AS_IS(unused);
    /* Single vertices are listed as they are met. Vectors are few enough to look through. */
    uint8_t *end = list;
    for (uint32_t i = 0; i < count; i++) {
        const uint8_t *index = cluster->indices + triangles[i];
        WEFT_UNROLL for (size_t k = 0; k < 3; k++) {
            uint32_t vector = index[k * cluster->triangle_count] / FLOATS;
            if (FLOATS == 1) {
                *end = (uint8_t)vector;
                end += unused[vector];
            }
            unused[vector] = 0;
        }
    }
    for (uint32_t vector = 0; FLOATS > 1 && vector < VECTORS; vector++) {
        *end = (uint8_t)vector;
        end += !unused[vector];
    }
    for (const uint8_t *vector = list; vector != end; vector++) {
        uint32_t first = *vector * (uint32_t)FLOATS;
        /* Or the matrices are loaded before the loop, only to be spilt. */
        if (FLOATS == 1) __asm__ volatile("" ::: "memory");
        make_corners(brush, place, cluster, first, corners + first);
    }
}

/* Up to a vector of a cluster's triangles. Lanes past the last repeat the first. */
typedef struct handful {
    const uint8_t *triangles;
    uint32_t count;
    const weft_corner *corners[FLOATS][3];
    weft_corner lit[FLOATS][3]; /* for flat shading */
} handful;

static WEFT_NOINLINE void light_flat(const weft_brush3 *brush, const weft_placement *place,
                                     const weft_cluster *cluster, handful *h) {
    float lights[3][FLOATS];
    light_faces(&brush->coat, place, cluster, h->triangles, h->count, lights);
    for (uint32_t lane = 0; lane < h->count; lane++) {
        for (int32_t k = 0; k < 3; k++) {
            weft_corner *lit = &h->lit[lane][k];
            *lit = *h->corners[lane][k];
            WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
                float color = lit->values[WEFT_R + i] * lights[i][lane];
                lit->values[WEFT_R + i] = color < brush->units[i] ? color : brush->units[i];
            }
            h->corners[lane][k] = lit;
        }
    }
}

static WEFT_NOINLINE void draw_large(const weft_brush3 *brush, const weft_placement *place,
                                     const weft_cluster *cluster, const handful *h, uint32_t lane) {
    const weft_corner *const *corners = h->corners[lane];
    if (!((corners[0]->outside | corners[1]->outside | corners[2]->outside) & WEFT_CLIPPED)) {
        draw_stepped(brush, corners);
        return;
    }
    const uint8_t *indices[3];
    clockwise_indices(place, cluster, indices);
    uint8_t vertices[3];
    for (int32_t k = 0; k < 3; k++) vertices[k] = indices[k][h->triangles[lane]];
    weft_clip_triangle(brush, place, cluster, vertices, corners, draw_stepped);
}

WEFT_INLINE void draw_handful(const weft_brush3 *brush, const weft_placement *place,
                              const weft_cluster *cluster, handful *h, weft_blocks *queue) {
    if (brush->coat.faces == WEFT_FACES_FLAT) light_flat(brush, place, cluster, h);
    measures m;
    measure(brush, h->corners, &m);
    for (uint32_t lane = 0; lane < (FLOATS > 1 ? h->count : 1); lane++) {
        if (draw_linear(brush, h->corners[lane], &m, lane, queue)) continue;
        flush_blocks(brush, queue);
        draw_large(brush, place, cluster, h, lane);
    }
}

static void draw_cluster(const weft_brush3 *restrict brush, const weft_placement *place,
                         const weft_cluster *cluster, weft_bench *bench, const uint8_t *triangles,
                         uint32_t count) {
    make_used_corners(brush, place, cluster, bench->corners, triangles, count);
    const uint8_t *indices[3];
    clockwise_indices(place, cluster, indices);
    weft_blocks queue;
    queue.count = queue.triangle_count = 0;
    handful h;
    for (uint32_t first = 0; first < count; first += FLOATS) {
        h.triangles = triangles + first;
        h.count = count - first < FLOATS ? count - first : FLOATS;
        WEFT_UNROLL for (uint32_t lane = 0; lane < FLOATS; lane++) {
            uint8_t triangle = h.triangles[FLOATS > 1 && lane < h.count ? lane : 0];
            WEFT_UNROLL for (int32_t k = 0; k < 3; k++) {
                h.corners[lane][k] = &bench->corners[indices[k][triangle]];
            }
        }
        draw_handful(brush, place, cluster, &h, &queue);
    }
    flush_blocks(brush, &queue);
}

const weft_solid_kernels WEFT_SET_SOLID = {cull_cluster, choose_fills, draw_cluster};

#endif
