/* 3D meshes and their materials. */
#ifndef WEFT_MESH3_H
#define WEFT_MESH3_H

#include "memory.h"
#include "mesh.h"
#include "space.h"

#define WEFT_MAX_MESH3_TRIANGLES (1u << 24)

/* Triangles that are near each other in the indices should be near each other in space, as they are
 * after meshoptimizer: they are culled and transformed in groups. */
typedef struct weft_mesh3_desc {
    const weft_vec3 *positions;
    const weft_vec3 *normals; /* optional, of any length; without them a lit mesh is flat-shaded */
    const weft_vec2 *uvs; /* optional; (0, 0) is a texture's top left and (1, 1) its bottom right */
    const weft_color *colors; /* optional */
    size_t vertex_count;
    const void *indices; /* three a triangle, anticlockwise from the front */
    size_t index_count;
    weft_index_type index_type;
} weft_mesh3_desc;

/* A view of a built mesh. Only the two functions below fill one in, and all zero is no mesh. It
 * belongs to no renderer and needs no freeing, but its bytes must last, unchanged, until the last
 * frame that draws it has ended. */
typedef struct weft_mesh3 {
    const void *data; /* the same bytes on every CPU, and at any address */
    size_t size;
    uint64_t content; /* a hash of them */
    weft_box3 bounds;
    uint32_t triangle_count, cluster_count;
} weft_mesh3;

/* The bytes that weft_mesh3_build needs, or 0 if it would refuse `desc`. */
WEFT_API size_t weft_mesh3_memory_needed(const weft_mesh3_desc *desc);

/* Builds a mesh in `memory`, which is aligned to 4 bytes; the arrays of `desc` may then go. Checks
 * in order: nulls, the index type and count, indices, finite vertices, the memory. */
WEFT_API weft_status weft_mesh3_build(const weft_mesh3_desc *desc, weft_block memory,
                                      weft_mesh3 *mesh);

/* Checks the bytes of a mesh that was built earlier, in flash for instance, and uses them in place.
 */
WEFT_API weft_status weft_mesh3_open(const void *data, size_t size, weft_mesh3 *mesh);

typedef enum weft_shading {
    WEFT_SHADING_GOURAUD, /* lit at the vertices */
    WEFT_SHADING_FLAT,    /* lit once for each triangle, by its own normal */
    WEFT_SHADING_UNLIT
} weft_shading;

typedef enum weft_alpha_mode {
    WEFT_ALPHA_OPAQUE,      /* alpha is ignored */
    WEFT_ALPHA_CUTOUT,      /* opaque where alpha reaches the cutoff, and absent elsewhere */
    WEFT_ALPHA_TRANSLUCENT, /* drawn over what is behind */
    WEFT_ALPHA_ADDITIVE
} weft_alpha_mode;

typedef enum weft_depth_mode {
    WEFT_DEPTH_AUTO, /* tested, and written unless the material is translucent or additive */
    WEFT_DEPTH_TEST_AND_WRITE,
    WEFT_DEPTH_TEST,
    WEFT_DEPTH_WRITE,
    WEFT_DEPTH_OFF
} weft_depth_mode;

/* A pixel is texel * vertex colour * tint * light. All zero is smooth, opaque and white. */
typedef struct weft_material3 {
    weft_texture texture; /* optional */
    weft_filter filter;
    weft_wrap wrap;
    bool mipmaps; /* the texture is a sheet from weft_make_mipmaps */
    weft_tint tint;
    weft_color glow; /* light of its own, added to the ambient */
    weft_shading shading;
    weft_alpha_mode alpha;
    uint8_t cutoff; /* default 128 */
    weft_depth_mode depth;
    bool two_sided;
} weft_material3;

static inline bool weft_is_transparent(const weft_material3 *material) {
    return material->alpha == WEFT_ALPHA_TRANSLUCENT || material->alpha == WEFT_ALPHA_ADDITIVE;
}

/* The height of the sheet for an image of this height. */
static inline uint32_t weft_mipmap_sheet_height(uint32_t height) {
    return height + height / 2;
}

/* A sheet has an image at its top, and below it ever smaller copies side by side. This draws the
 * copies. Any texture can then be made from the sheet. */
WEFT_API weft_status weft_make_mipmaps(const weft_pixels *sheet);

#endif
