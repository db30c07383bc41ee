/* Indexed 2D triangles, as interface libraries produce them. */
#ifndef WEFT_MESH_H
#define WEFT_MESH_H

#include "draw.h"

/* Laid out like the vertices of Dear ImGui and egui, so that theirs are read in place. */
typedef struct weft_vertex {
    float x, y, u, v;
    weft_color color;
} weft_vertex;

typedef enum weft_index_type { WEFT_INDEX_16, WEFT_INDEX_32 } weft_index_type;

typedef struct weft_mesh {
    const weft_vertex *vertices;
    size_t vertex_count;
    const void *indices; /* three a triangle, in either winding */
    size_t index_count;
    weft_index_type index_type;
    uint32_t first_vertex; /* the index that names vertices[0], for a slice of a shared buffer */
    weft_scale scale;      /* a vertex lands on its position * scale + offset */
    weft_vec2 offset;
    weft_texture texture; /* optional; the vertex colours tint it */
    weft_blend blend;
    weft_filter filter;
    weft_wrap wrap;
    weft_palette palette; /* replaces an indexed texture's own */
    bool straight_alpha;  /* the vertex colours are not premultiplied yet */
    bool lasting;
} weft_mesh;

/* Checks the whole mesh before it draws, in order: the index count, the first index out of range,
 * the first vertex that is not finite (used or not), the texture. weft_last_failure has the
 * position of the index or vertex. */
WEFT_API weft_status weft_draw_mesh(weft_canvas *canvas, const weft_mesh *mesh);

#endif
