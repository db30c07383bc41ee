#include "asset/mesh3.h"

size_t weft_cluster_size(const uint8_t *bytes) {
    static const uint8_t vertex_sizes[8] = {12, 20, 15, 23, 16, 24, 19, 27};
    size_t arrays = (size_t)bytes[0] * vertex_sizes[bytes[2] & 7] + (size_t)bytes[1] * 3;
    return WEFT_CLUSTER_HEADER + weft_round_up(arrays, 4);
}

static const uint8_t *take(const uint8_t **next, uint32_t present, size_t size) {
    if (!present) return NULL;
    *next += size;
    return *next - size;
}

size_t weft_read_cluster(const uint8_t *bytes, weft_cluster *cluster) {
    size_t count = bytes[0];
    const uint8_t *next = bytes + WEFT_CLUSTER_HEADER;
    cluster->vertex_count = bytes[0];
    cluster->triangle_count = bytes[1];
    cluster->positions = take(&next, true, count * 12);
    cluster->uvs = take(&next, bytes[2] & WEFT_HAS_UVS, count * 8);
    cluster->normals = take(&next, bytes[2] & WEFT_HAS_NORMALS, count * 3);
    cluster->colors = take(&next, bytes[2] & WEFT_HAS_COLORS, count * 4);
    cluster->indices = next;
    return weft_cluster_size(bytes);
}

static weft_vec3 load_vec3(const uint8_t *x, size_t step) {
    return (weft_vec3){weft_load_float(x), weft_load_float(x + step),
                       weft_load_float(x + 2 * step)};
}

weft_box3 weft_load_box3(const uint8_t *floats) {
    return (weft_box3){load_vec3(floats, 4), load_vec3(floats + 12, 4)};
}

weft_box3 weft_measure_cluster(const weft_cluster *cluster) {
    size_t step = (size_t)cluster->vertex_count * 4;
    weft_box3 box = {load_vec3(cluster->positions, step), load_vec3(cluster->positions, step)};
    for (size_t at = 4; at < step; at += 4)
        weft_grow_box3(&box, load_vec3(cluster->positions + at, step));
    return box;
}

static bool are_finite(const uint8_t *floats, size_t count) {
    for (size_t i = 0; floats && i < count; i++)
        if (!weft_is_finite(weft_load_float(floats + i * 4))) return false;
    return true;
}

/* Drawing trusts a box to hold its vertices. */
static bool is_sound(const uint8_t *bytes, const weft_cluster *cluster) {
    for (uint32_t i = 0; i < cluster->triangle_count * 3; i++)
        if (cluster->indices[i] >= cluster->vertex_count) return false;
    if (!are_finite(cluster->positions, (size_t)cluster->vertex_count * 3) ||
        !are_finite(cluster->uvs, (size_t)cluster->vertex_count * 2))
        return false;
    weft_box3 a = weft_cluster_box(bytes), b = weft_measure_cluster(cluster);
    return a.min.x == b.min.x && a.min.y == b.min.y && a.min.z == b.min.z && a.max.x == b.max.x &&
           a.max.y == b.max.y && a.max.z == b.max.z;
}

/* Returns its size, or 0 if it is damaged. `first` is the mesh's first cluster. */
static size_t add_cluster(weft_mesh3 *mesh, const uint8_t *first, const uint8_t *bytes,
                          size_t room) {
    if (room < WEFT_CLUSTER_HEADER || weft_cluster_size(bytes) > room || bytes[2] != first[2] ||
        bytes[0] - 1u >= WEFT_CLUSTER_VERTICES || bytes[1] - 1u >= WEFT_CLUSTER_TRIANGLES)
        return 0;
    weft_cluster cluster;
    size_t size = weft_read_cluster(bytes, &cluster);
    mesh->triangle_count += cluster.triangle_count;
    if (!is_sound(bytes, &cluster) || mesh->triangle_count > WEFT_MAX_MESH3_TRIANGLES) return 0;
    weft_box3 box = weft_cluster_box(bytes);
    if (bytes == first) mesh->bounds = box;
    weft_grow_box3(&mesh->bounds, box.min);
    weft_grow_box3(&mesh->bounds, box.max);
    return size;
}

/* Queues sort by it, so unlike the renderer's hashes it is the same on every CPU. */
static uint64_t hash_of(const uint8_t *bytes, size_t size) {
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += 4) {
        hash = (hash ^ weft_load32(bytes + at)) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 32;
    }
    return hash;
}

weft_status weft_mesh3_open(const void *data, size_t size, weft_mesh3 *mesh) {
    if (!data || !mesh) return WEFT_ERROR_NULL;
    if ((uintptr_t)data % 4) return WEFT_ERROR_MESH_MISALIGNED;
    const uint8_t *bytes = data;
    if (size < WEFT_MESH3_HEADER + WEFT_MESH3_TAIL || weft_load32(bytes) != WEFT_MESH3_MARK ||
        weft_load32(bytes + 4) != size)
        return WEFT_ERROR_BAD_MESH;
    weft_mesh3 found = {.data = data, .size = size, .cluster_count = weft_load32(bytes + 8)};
    size_t at = WEFT_MESH3_HEADER, end = size - WEFT_MESH3_TAIL;
    for (uint32_t i = 0; i < found.cluster_count; i++) {
        size_t cluster = add_cluster(&found, bytes + WEFT_MESH3_HEADER, bytes + at, end - at);
        if (!cluster) return WEFT_ERROR_BAD_MESH;
        at += cluster;
    }
    if (at != end) return WEFT_ERROR_BAD_MESH;
    found.content = hash_of(bytes, size);
    *mesh = found;
    return WEFT_OK;
}
