/* Indexed 2D triangles.
 *
 * Interfaces are mostly flat rectangles, glyphs and convex shapes, handed over as triangles. The
 * call cuts a mesh into such pieces once, and they give the same bytes as their triangles would.
 * Bounds, hashes and every band then read a piece's few bytes, where each would otherwise go
 * through the vertices again. A command is a few pieces, so that a band meets only those nearby. */
#ifndef WEFT_RASTER_MESH_H
#define WEFT_RASTER_MESH_H

#include "raster/material.h"
#include "raster/quad.h"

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

enum {
    /* These need no vertices. */
    WEFT_PIECE_FILL,
    WEFT_PIECE_BLIT,
    /* The others are drawn from their triangles. */
    WEFT_PIECE_QUAD, /* upright and in one colour, but scaled or mirrored */
    WEFT_PIECE_FAN,  /* convex and in one colour */
    WEFT_PIECE_TRIANGLE,
    WEFT_PIECE_TEXTURED_TRIANGLE
};

typedef struct weft_piece {
    weft_bounds bounds; /* not empty, and cut to the clip */
    union {
        struct {
            uint32_t color;
            uint16_t u, v; /* the texel at the top left of a blit's bounds */
        };
        size_t position; /* of its first index */
    };
    uint8_t shape;
    uint8_t triangles;
    uint8_t hub; /* which corner a fan's triangles share: 0 or 1 */
} weft_piece;

#define WEFT_PIECES_A_COMMAND 16

/* A recorded one ends after its last piece. */
typedef struct weft_mesh_command {
    weft_command base;
    const weft_mesh_data *mesh;
    size_t count;
    weft_piece pieces[WEFT_PIECES_A_COMMAND];
} weft_mesh_command;

extern const weft_kind weft_mesh_kind;

/* For helpers with many callers, whose inlined copies would double a firmware's code for meshes. */
#if WEFT_FOR_SPEED && !WEFT_HAS_CACHES
#define WEFT_MESH_HELPER static WEFT_NOINLINE __attribute__((unused))
#else
#define WEFT_MESH_HELPER WEFT_HELPER
#endif

WEFT_HELPER uint32_t weft_mesh_index(const void *indices, bool wide, size_t position) {
    return wide ? ((const uint32_t *)indices)[position] : ((const uint16_t *)indices)[position];
}

WEFT_HELPER const weft_vertex *weft_vertex_at(const weft_mesh_data *mesh, size_t position) {
    uint32_t index = weft_mesh_index(mesh->indices, mesh->wide_indices, position);
    return &mesh->vertices[index - mesh->first_vertex];
}

WEFT_MESH_HELPER weft_vec2 weft_placed(const weft_mesh_data *mesh, float x, float y) {
    if (!mesh->moved) return (weft_vec2){x, y};
    return (weft_vec2){weft_limit(x * mesh->scale.x + mesh->offset.x, FLT_MAX),
                       weft_limit(y * mesh->scale.y + mesh->offset.y, FLT_MAX)};
}

/* Whether both are from 0 to below 32768, where a plain conversion rounds down. */
WEFT_HELPER bool weft_are_plain(weft_vec2 at) {
    uint32_t x = weft_float_bits(at.x), y = weft_float_bits(at.y);
    return WEFT_LIKELY((x > y ? x : y) < weft_float_bits(32768));
}

WEFT_MESH_HELPER weft_point weft_vertex_point(const weft_mesh_data *mesh,
                                              const weft_vertex *vertex) {
    weft_vec2 at = weft_placed(mesh, vertex->x, vertex->y);
    if (!weft_are_plain(at)) return weft_snap_point(at);
    return (weft_point){(int32_t)(at.x * WEFT_SUBPIXELS), (int32_t)(at.y * WEFT_SUBPIXELS)};
}

WEFT_MESH_HELPER weft_point weft_vertex_texel(const weft_texels *texels,
                                              const weft_vertex *vertex) {
    weft_vec2 at = {vertex->u * (float)texels->width, vertex->v * (float)texels->height};
    if (!weft_are_plain(at)) return (weft_point){weft_snap_texel(at.x), weft_snap_texel(at.y)};
    return (weft_point){((int32_t)(at.x * (2 * WEFT_SUBPIXELS)) + 1) >> 1,
                        ((int32_t)(at.y * (2 * WEFT_SUBPIXELS)) + 1) >> 1};
}

/* The corners of one triangle. */
typedef struct weft_trio {
    const weft_vertex *a, *b, *c;
} weft_trio;

WEFT_HELPER weft_trio weft_trio_at(const weft_mesh_data *mesh, size_t position) {
    const weft_vertex *all = mesh->vertices;
    uint32_t first = mesh->first_vertex;
    if (mesh->wide_indices) {
        const uint32_t *at = (const uint32_t *)mesh->indices + position;
        return (weft_trio){&all[at[0] - first], &all[at[1] - first], &all[at[2] - first]};
    }
    const uint16_t *at = (const uint16_t *)mesh->indices + position;
    return (weft_trio){&all[at[0] - first], &all[at[1] - first], &all[at[2] - first]};
}

WEFT_MESH_HELPER uint32_t weft_vertex_color(const weft_mesh_data *mesh, const weft_vertex *at) {
    uint32_t color = weft_pack(at->color);
    return mesh->straight_alpha && color < WEFT_OPAQUE ? weft_premultiply(color) : color;
}

/* The row below those that the first `count` indices may cover. */
int32_t weft_mesh_bottom(const weft_mesh_data *mesh, size_t count);

/* The rectangle of a WEFT_PIECE_QUAD. */
weft_quad weft_quad_at(const weft_mesh_data *mesh, size_t position);

/* How far the cutting of a mesh has come. */
typedef struct weft_cutter {
    const weft_mesh_data *mesh;
    size_t position, end;
    weft_box clip;
    weft_rect clip_rect;      /* the same */
    uint32_t occluder_area;   /* an opaque fill this large gets a command of its own */
    const weft_vertex *white; /* one that is known to sample white */
    bool in_text;             /* the last command filled up with glyphs */
    bool has_room;            /* for a command for each piece, if they lie far apart */
} weft_cutter;

/* Gives `command` the next pieces, and returns their bounds. There may be none. Sets its flags. */
weft_box weft_cut_pieces(weft_cutter *restrict cutter, weft_mesh_command *restrict command);

/* A quicker way through text. Adds whole glyphs to `count` pieces and to their `bounds` while there
 * are any and there is room, and returns the new count. It may always add none. */
size_t weft_cut_glyphs(weft_cutter *restrict cutter, weft_mesh_command *restrict command,
                       size_t count, weft_box *bounds);

#endif
