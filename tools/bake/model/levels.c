/* A part's levels of detail, and the order of their triangles, from meshoptimizer. */
#include "model.h"

#include "base/report.h"

#include <asset/mesh3.h>
#include <math.h>
#include <meshoptimizer.h>

enum { MOST_LEVELS = 6, FEWEST_TRIANGLES = 24, SHRINKAGE = 3 };

#define PIXELS_OF_ERROR 0.5F
/* The error says nothing of colours and normals, so a level's triangles must be small as well. */
#define PIXELS_A_TRIANGLE 4.0F
#define ANY_SHARE 1e6F

typedef struct geometry {
    weft_mesh3_desc desc;
    uint32_t *indices;
} geometry;

static void free_geometry(geometry *g) {
    g_free((void *)g->desc.positions);
    g_free((void *)g->desc.normals);
    g_free((void *)g->desc.uvs);
    g_free((void *)g->desc.colors);
    g_free(g->indices);
}

/* Assimp's v points up. */
static weft_vec2 mapped(const model_uvs *mapping, struct aiVector3D at) {
    const float(*rows)[3] = mapping->rows;
    return (weft_vec2){rows[0][0] * at.x + rows[0][1] * (1 - at.y) + rows[0][2],
                       rows[1][0] * at.x + rows[1][1] * (1 - at.y) + rows[1][2]};
}

static geometry geometry_of(const model_import *job, const struct aiMesh *mesh,
                            const model_uvs *mapping, bool keeps_alpha) {
    size_t count = mesh->mNumVertices;
    bool has_uvs = mapping->set >= 0 && mapping->set < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
                   mesh->mTextureCoords[mapping->set];
    weft_vec3 *positions = g_new(weft_vec3, count);
    weft_vec3 *normals = g_new(weft_vec3, mesh->mNormals ? count : 0);
    weft_vec2 *uvs = g_new(weft_vec2, has_uvs ? count : 0);
    weft_color *colors = g_new(weft_color, mesh->mColors[0] ? count : 0);
    bool all_normals = true;
    for (size_t i = 0; i < count; i++) {
        positions[i] = weft_xyz(mesh->mVertices[i].x, mesh->mVertices[i].y, mesh->mVertices[i].z);
        if (normals)
            normals[i] = weft_xyz(mesh->mNormals[i].x, mesh->mNormals[i].y, mesh->mNormals[i].z);
        if (normals) all_normals &= isnormal(weft_dot3(normals[i], normals[i])) != 0;
        if (uvs) uvs[i] = mapped(mapping, mesh->mTextureCoords[mapping->set][i]);
        if (colors) colors[i] = model_color(job, mesh->mColors[0][i], keeps_alpha);
    }
    if (!all_normals) g_free(g_steal_pointer(&normals));
    geometry g = {{positions, normals, uvs, colors, count, .index_type = WEFT_INDEX_32},
                  g_new(uint32_t, (size_t)mesh->mNumFaces * 3)};
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++)
        for (size_t i = 0; face->mNumIndices == 3 && i < 3; i++)
            g.indices[g.desc.index_count++] = face->mIndices[i];
    g.desc.indices = g.indices;
    return g;
}

/* Meshlets are round and of a cluster's size, so their order gives clusters tight bounds. */
static void order_by_meshlets(geometry *g) {
    size_t most = meshopt_buildMeshletsBound(g->desc.index_count, WEFT_CLUSTER_VERTICES,
                                             WEFT_CLUSTER_TRIANGLES);
    g_autofree struct meshopt_Meshlet *meshlets = g_new(struct meshopt_Meshlet, most);
    g_autofree unsigned *vertices = g_new(unsigned, most *WEFT_CLUSTER_VERTICES);
    g_autofree uint8_t *corners = g_malloc_n(most, (size_t)WEFT_CLUSTER_TRIANGLES * 3);
    size_t count = meshopt_buildMeshlets(
        meshlets, vertices, corners, g->indices, g->desc.index_count, &g->desc.positions->x,
        g->desc.vertex_count, sizeof(weft_vec3), WEFT_CLUSTER_VERTICES, WEFT_CLUSTER_TRIANGLES, 0);
    uint32_t *next = g->indices;
    for (const struct meshopt_Meshlet *m = meshlets; m < meshlets + count; m++)
        for (size_t i = 0; i < (size_t)m->triangle_count * 3; i++)
            *next++ = vertices[m->vertex_offset + corners[m->triangle_offset + i]];
}

static bool add_level(model_import *job, geometry *g, float metric, weft_mesh3 *mesh) {
    order_by_meshlets(g);
    size_t size = weft_mesh3_memory_needed(&g->desc);
    if (size > PACK_MAX_BYTES - job->entry->len)
        return FAIL("%s: too large: the limit is %u bytes", job->path, PACK_MAX_BYTES);
    g_autofree void *bytes = g_malloc(size);
    weft_mesh3_build(&g->desc, (weft_block){bytes, size}, mesh);
    weft_level_record level = {weft_float_to_le32(metric),
                               entry_append(job->entry, bytes, size, 1)};
    g_array_append_val(job->levels, level);
    return true;
}

/* Levels are chosen by height, so a flat part gets bounds with some. Returns that height. */
static float set_bounds(weft_part_record *part, weft_box3 box) {
    weft_vec3 size = weft_subtract3(box.max, box.min);
    float padding = fmaxf(fmaxf(size.x, size.z) / 8 - size.y, 0) / 2;
    const float bounds[] = {box.min.x, box.min.y - padding, box.min.z,
                            box.max.x, box.max.y + padding, box.max.z};
    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++)
        part->bounds[i] = weft_float_to_le32(bounds[i]);
    return size.y + 2 * padding;
}

/* Adds to `*error`, in the model's units. False if it hardly shrank. */
static bool simplify(geometry *g, float *error) {
    const float *positions = &g->desc.positions->x;
    size_t before = g->desc.index_count, count = g->desc.vertex_count;
    if (before / SHRINKAGE < (size_t)FEWEST_TRIANGLES * 3) return false;
    float relative = 0;
    g->desc.index_count =
        meshopt_simplify(g->indices, g->indices, before, positions, count, sizeof(weft_vec3),
                         before / 3 / SHRINKAGE * 3, 0.1F, meshopt_SimplifyLockBorder, &relative);
    *error += relative * meshopt_simplifyScale(positions, count, sizeof(weft_vec3));
    return g->desc.index_count && g->desc.index_count < before / 4 * 3;
}

static bool add_levels(model_import *job, geometry *g, weft_part_record *part) {
    weft_mesh3 mesh;
    weft_status status = weft_mesh3_build(&g->desc, (weft_block){0}, &mesh);
    if (status != WEFT_ERROR_OUT_OF_MEMORY)
        return FAIL("%s: %s", job->path, weft_status_message(status));
    float metric = ANY_SHARE, error = 0;
    if (!add_level(job, g, metric, &mesh)) return false;
    job->triangles += mesh.triangle_count;
    float height = set_bounds(part, mesh.bounds),
          reach = weft_length3(weft_subtract3(mesh.bounds.max, mesh.bounds.min));
    if (!isfinite(reach * reach)) return FAIL("%s: its coordinates are too large", job->path);
    uint32_t count = 1;
    for (; count < MOST_LEVELS && simplify(g, &error); count++) {
        float by_size = sqrtf((float)g->desc.index_count / 3) * PIXELS_A_TRIANGLE * height / reach;
        metric = fminf(fminf(PIXELS_OF_ERROR * height / error, by_size) / WEFT_METRIC_ROWS,
                       metric * 0.9F);
        if (!add_level(job, g, metric, &mesh)) return false;
    }
    part->level_count = weft_to_le32(count);
    return true;
}

bool model_levels(model_import *job, const struct aiMesh *mesh, const model_uvs *mapping,
                  weft_part_record *part) {
    geometry g = geometry_of(job, mesh, mapping, part->alpha != WEFT_ALPHA_OPAQUE);
    bool done = add_levels(job, &g, part);
    free_geometry(&g);
    return done;
}
