/* The kernels of 3D: from a cluster of a mesh to depth-tested pixels.
 *
 * Vertices and triangle set-up are floats, in single IEEE operations; pixels are integers. Both are
 * written once, so every instruction set gives the same bytes. docs/3d.md states the rules. */
#ifndef WEFT_PIXEL_SOLID_SOLID_H
#define WEFT_PIXEL_SOLID_SOLID_H

#include "base/box.h"
#include "pixel/paint.h"

#include "weft/space.h"

enum {
    WEFT_CLUSTER_VERTICES = 64,
    WEFT_CLUSTER_TRIANGLES = 128,
    WEFT_WIDEST_VECTOR = 8 /* in lanes; a cluster's arrays may be read this far past their ends */
};

/* A few triangles that lie together. Each array is little-endian, one component after the other. */
typedef struct weft_cluster {
    const uint8_t *positions, *uvs;  /* floats */
    const uint8_t *normals, *colors; /* signed and unsigned bytes; all but positions may be null */
    const uint8_t *indices;
    uint32_t vertex_count, triangle_count;
} weft_cluster;

/* Positions are in 256ths of a pixel from the view's centre, and are clipped to this. */
#define WEFT_GUARD_BAND 33554432.0f

/* One side of one instance of a mesh. */
typedef struct weft_placement {
    /* Rows that give x, y, depth and w. Over w, depth is 1 at the near plane and 0 at the far. */
    float clip[4][4];
    float fog[4];
    weft_transform3 world;
    weft_vec3 normal[3]; /* rows */
    int32_t centre_x, centre_y;
    float nearest_w;
    bool may_clip;
    bool reversed; /* the side to draw is the one whose indices run anticlockwise on screen */
} weft_placement;

typedef struct weft_lamp {
    weft_vec3 vector; /* a point's position, or the unit vector toward the light */
    float color[3];
    float falloff;  /* 1 / range^2 */
    uint32_t point; /* a flag, but with no padding to hash */
} weft_lamp;

/* What varies over a triangle. As integers, depth has 30 fraction bits, colours 23, u and v 24 and
 * fog 20; as floats, all are those integers over 2^30. */
enum { WEFT_Z, WEFT_R, WEFT_G, WEFT_B, WEFT_U, WEFT_V, WEFT_A, WEFT_FOG, WEFT_VALUES };
#define WEFT_COLOR_UNIT (1.0f / 128)
#define WEFT_UV_UNIT (1.0f / 64)
#define WEFT_FOG_UNIT (1.0f / 1024)

typedef struct weft_corner {
    float values[WEFT_VALUES];
    int32_t x, y;
    float q; /* 1 / w */
    int32_t
        outside; /* a bit for each plane; with any of WEFT_CLIPPED, x, y, q and depth are void */
} weft_corner;

enum { WEFT_CLIP_PLANES = 6, WEFT_CLIPPED = 63, WEFT_BEYOND_FAR = 64 };

enum { WEFT_MOST_LEVELS = 16 };

/* A mipmap level: a window of its sheet. */
typedef struct weft_level {
    const uint8_t *rows; /* of the window, where texels are read directly */
    int32_t pitch;
    int32_t x, y, width, height;
#ifdef __SSE2__
    uint32_t sides, steps; /* the width and height, and 1 and the pitch, as halves */
#endif
} weft_level;

/* A sheet is half as high again as its image. */
WEFT_INLINE bool weft_is_sheet_height(int32_t height) {
    return height % 3 != 2;
}

WEFT_INLINE int32_t weft_image_height_in_sheet(int32_t height) {
    return (height * 2 + 2) / 3;
}

/* Levels from 1 lie side by side below the image. */
WEFT_INLINE weft_box weft_level_box(int32_t width, int32_t height, int32_t number) {
    return weft_box_at(width - (width >> (number - 1)), height, width >> number, height >> number);
}

enum { WEFT_FACES_UNLIT, WEFT_FACES_FLAT, WEFT_FACES_SMOOTH };
enum { WEFT_COVER_OPAQUE, WEFT_COVER_CUTOUT, WEFT_COVER_BLEND };

/* A material under a view's lights. */
typedef struct weft_coat {
    const weft_texels *texels; /* null: white */
    const weft_lamp *lamps;
    uint32_t lamp_count;
    float ambient[3], tint[4];
    uint32_t fog_color;
    uint8_t faces, cover, cutoff;
    bool foggy, bilinear, repeat, mipmaps, tests_depth, writes_depth;
} weft_coat;

/* A part of a target, and its depth buffer, whose rows are packed. */
typedef struct weft_tile {
    const weft_target *target;
    weft_box area;
    int32_t *depths;
} weft_tile;

/* A triangle that faces the camera and may cover a pixel, with its rows >> row_shift. */
typedef struct weft_survivor {
    uint8_t triangle, first_row, last_row;
} weft_survivor;

typedef struct weft_culling {
    weft_box area;
    uint32_t row_shift;
    weft_survivor *survivors;
    uint32_t count;  /* result */
    weft_box bounds; /* result, if there are any */
} weft_culling;

/* What a thread needs while it works on one cluster; too much for a small stack. */
typedef union weft_bench {
    struct {
        int32_t x[WEFT_CLUSTER_VERTICES], y[WEFT_CLUSTER_VERTICES], outside[WEFT_CLUSTER_VERTICES];
    };
    weft_corner corners[WEFT_CLUSTER_VERTICES];
} weft_bench;

typedef struct weft_brush3 weft_brush3;
struct weft_planes;
struct weft_blocks;

/* A coat, ready to be drawn into one tile. */
struct weft_brush3 {
    /* There is a span at least, and those that are not empty lie inside the area. */
    void (*fill_spans)(const weft_brush3 *brush, const struct weft_planes *planes, int32_t y,
                       const weft_span *spans, int32_t count);
    void (*fill_blocks)(const weft_brush3 *brush, const struct weft_blocks *queue);
    weft_coat coat;
    weft_box area;
    uint8_t *pixels; /* of the area's top left, as are the depths */
    int32_t *depths;
    size_t stride;
    int32_t pixel_pitch, depth_pitch; /* the first is 0 unless the stride is whole pixels */

    int32_t last_level;
    int32_t value_count; /* the others are 0 */
    float units[3];      /* a full channel, as a value; 5- and 6-bit ones have less */
    int32_t fog[3];      /* in the target's steps, with 7 fraction bits */
    uint8_t format, source;
    uint8_t texel_red; /* its shift, in a 32-bit texel */
    weft_level levels[WEFT_MOST_LEVELS];
};

typedef struct weft_solid_kernels {
    void (*cull)(const weft_placement *place, const weft_cluster *cluster, weft_bench *bench,
                 weft_culling *culling);
    /* Sets the fill functions. */
    void (*choose_fills)(weft_brush3 *brush);
    void (*draw)(const weft_brush3 *brush, const weft_placement *place, const weft_cluster *cluster,
                 weft_bench *bench, const uint8_t *triangles, uint32_t count);
} weft_solid_kernels;

extern const weft_solid_kernels weft_solid_portable, weft_solid_sse2, weft_solid_avx2,
    weft_solid_neon;

/* Vectors never reach outside a tile, so one of fewer than WEFT_WIDEST_VECTOR columns needs the
 * portable set. */
const weft_solid_kernels *weft_solid_kernels_for(weft_cpu cpu);

void weft_load_brush3(weft_brush3 *brush, const weft_solid_kernels *kernels, const weft_coat *coat,
                      const weft_tile *tile);

/* The rest is shared by the sets. */

enum { WEFT_SOURCE_WHITE, WEFT_SOURCE_32, WEFT_SOURCE_565, WEFT_SOURCE_OTHER };

/* Values at pixel (x, y) and their steps, which add up modulo 2^32. */
typedef struct weft_planes {
    _Alignas(8) int32_t start[WEFT_VALUES], dx[WEFT_VALUES], dy[WEFT_VALUES];
    int32_t x, y;
    const weft_level *level;
} weft_planes;

/* Draws corners that run clockwise on screen, and no others. */
typedef void weft_triangle_kernel(const weft_brush3 *brush, const weft_corner *const corners[3]);

/* Draws what the clip planes leave of a triangle; `vertices` are its corners' in the cluster. */
void weft_clip_triangle(const weft_brush3 *brush, const weft_placement *place,
                        const weft_cluster *cluster, const uint8_t vertices[3],
                        const weft_corner *const corners[3], weft_triangle_kernel *draw);

#endif
