/* Cuts a mesh into clusters, in the order of its triangles, each as long as its vertices fit. */
#include "asset/mesh3.h"

#include "base/heap.h"
#include "base/space.h"

typedef struct gathering {
    const weft_mesh3_desc *desc;
    size_t first_index; /* of the cluster */
    uint32_t vertices[WEFT_CLUSTER_VERTICES + 3];
    uint32_t vertex_count, triangle_count;
} gathering;

static uint32_t index_at(const weft_mesh3_desc *desc, size_t position) {
    return desc->index_type == WEFT_INDEX_32 ? ((const uint32_t *)desc->indices)[position]
                                             : ((const uint16_t *)desc->indices)[position];
}

static weft_status check(const weft_mesh3_desc *desc) {
    if (!desc || (desc->vertex_count && !desc->positions) || (desc->index_count && !desc->indices))
        return WEFT_ERROR_NULL;
    if ((uint32_t)desc->index_type > WEFT_INDEX_32) return WEFT_ERROR_BAD_ENUM;
    if (desc->index_count % 3) return WEFT_ERROR_INDEX_COUNT;
    if (desc->index_count / 3 > WEFT_MAX_MESH3_TRIANGLES) return WEFT_ERROR_TOO_MANY_TRIANGLES;
    for (size_t i = 0; i < desc->index_count; i++)
        if (index_at(desc, i) >= desc->vertex_count) return WEFT_ERROR_INDEX_RANGE;
    size_t count = desc->vertex_count;
    bool finite = weft_are_finite(desc->positions, count * 3) &&
                  weft_are_finite(desc->normals, desc->normals ? count * 3 : 0) &&
                  weft_are_finite(desc->uvs, desc->uvs ? count * 2 : 0);
    return finite ? WEFT_OK : WEFT_ERROR_NOT_FINITE;
}

/* Adds the vertex if it is new. Recent ones are the likeliest, so the search runs backwards. */
static uint8_t local_index(gathering *g, size_t position) {
    uint32_t vertex = index_at(g->desc, position);
    for (uint32_t i = g->vertex_count; i--;)
        if (g->vertices[i] == vertex) return (uint8_t)i;
    g->vertices[g->vertex_count] = vertex;
    return (uint8_t)g->vertex_count++;
}

/* Moves on to the next cluster; false if there is none. */
static bool gather(gathering *g) {
    size_t next = g->first_index += (size_t)g->triangle_count * 3;
    g->vertex_count = g->triangle_count = 0;
    for (; next < g->desc->index_count && g->triangle_count < WEFT_CLUSTER_TRIANGLES; next += 3) {
        uint32_t before = g->vertex_count;
        for (size_t i = 0; i < 3; i++) local_index(g, next + i);
        if (g->vertex_count > WEFT_CLUSTER_VERTICES) {
            g->vertex_count = before;
            break;
        }
        g->triangle_count++;
    }
    return g->triangle_count > 0;
}

static uint32_t attributes_of(const weft_mesh3_desc *desc) {
    return (desc->uvs ? WEFT_HAS_UVS : 0u) | (desc->normals ? WEFT_HAS_NORMALS : 0u) |
           (desc->colors ? WEFT_HAS_COLORS : 0u);
}

/* The builder owns these bytes; they are const only to those who draw from them. */
static void store_floats(const uint8_t *array, size_t step, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) weft_store_float((uint8_t *)array + i * step * 4, values[i]);
}

static void store_bytes(const uint8_t *array, size_t step, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) ((uint8_t *)array)[i * step] = (uint8_t)values[i];
}

static void store_vertex(const weft_mesh3_desc *desc, uint32_t vertex, const weft_cluster *cluster,
                         size_t at) {
    size_t step = cluster->vertex_count;
    weft_vec3 p = desc->positions[vertex];
    store_floats(cluster->positions + at * 4, step, (float[]){p.x, p.y, p.z}, 3);
    if (desc->uvs) {
        weft_vec2 uv = desc->uvs[vertex];
        store_floats(cluster->uvs + at * 4, step, (float[]){uv.x, uv.y}, 2);
    }
    if (desc->normals) {
        weft_vec3 n = weft_scale3(weft_unit3(desc->normals[vertex]), 127);
        int32_t bytes[] = {weft_floor(n.x + 0.5f), weft_floor(n.y + 0.5f), weft_floor(n.z + 0.5f)};
        store_bytes(cluster->normals + at, step, bytes, 3);
    }
    if (desc->colors) {
        weft_color c = desc->colors[vertex];
        store_bytes(cluster->colors + at, step, (int32_t[]){c.r, c.g, c.b, c.a}, 4);
    }
}

static void store_cluster(gathering *g, uint8_t *bytes) {
    weft_cluster cluster;
    weft_read_cluster(bytes, &cluster);
    for (uint32_t i = 0; i < g->vertex_count; i++)
        store_vertex(g->desc, g->vertices[i], &cluster, i);
    uint8_t *indices = (uint8_t *)cluster.indices;
    for (size_t i = 0; i < (size_t)g->triangle_count * 3; i++)
        indices[i % 3 * g->triangle_count + i / 3] = local_index(g, g->first_index + i);
    weft_box3 box = weft_measure_cluster(&cluster);
    store_floats(bytes + 4, 1,
                 (float[]){box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z}, 6);
}

/* Returns the size. With no `bytes` it is a dry run; otherwise they are all zero. */
static size_t lay_out(const weft_mesh3_desc *desc, uint8_t *bytes) {
    gathering g = {.desc = desc};
    size_t size = WEFT_MESH3_HEADER;
    uint32_t count = 0;
    for (; gather(&g); count++) {
        uint8_t first_word[4] = {(uint8_t)g.vertex_count, (uint8_t)g.triangle_count,
                                 (uint8_t)attributes_of(desc)};
        if (bytes) {
            weft_copy(bytes + size, first_word, sizeof first_word);
            store_cluster(&g, bytes + size);
        }
        size += weft_cluster_size(first_word);
    }
    size += WEFT_MESH3_TAIL;
    if (!bytes) return size;
    weft_store32(bytes, WEFT_MESH3_MARK);
    weft_store32(bytes + 4, (uint32_t)size);
    weft_store32(bytes + 8, count);
    return size;
}

size_t weft_mesh3_memory_needed(const weft_mesh3_desc *desc) {
    return check(desc) == WEFT_OK ? lay_out(desc, NULL) : 0;
}

weft_status weft_mesh3_build(const weft_mesh3_desc *desc, weft_block memory, weft_mesh3 *mesh) {
    weft_status status = mesh ? check(desc) : WEFT_ERROR_NULL;
    if (status != WEFT_OK) return status;
    size_t size = lay_out(desc, NULL);
    if (memory.size < size) return WEFT_ERROR_OUT_OF_MEMORY;
    if (!memory.data) return WEFT_ERROR_NULL;
    if ((uintptr_t)memory.data % 4) return WEFT_ERROR_MESH_MISALIGNED;
    weft_zero_words(memory.data, size / 4);
    lay_out(desc, memory.data);
    return weft_mesh3_open(memory.data, size, mesh);
}
