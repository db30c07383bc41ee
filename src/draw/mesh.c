#include "raster/mesh.h"

#include "draw/textured.h"

/* The checks first go through blocks with no exit, which compilers turn into vectors, and only then
 * look one by one. */
#define BLOCK 32

WEFT_INLINE bool is_bad_index(const weft_mesh *mesh, uint32_t index) {
    return index < mesh->first_vertex || index - mesh->first_vertex >= mesh->vertex_count;
}

WEFT_INLINE size_t first_bad_index(const weft_mesh *mesh, bool wide) {
    size_t i = 0;
    uint32_t first = mesh->first_vertex;
    uint32_t count = mesh->vertex_count < ~first ? (uint32_t)mesh->vertex_count : ~first;
    for (; WEFT_HAS_CACHES && mesh->index_count - i >= BLOCK; i += BLOCK) {
        uint32_t bad = 0;
        for (size_t k = 0; k < BLOCK; k++)
            bad |= 0u - (weft_mesh_index(mesh->indices, wide, i + k) - first >= count);
        if (bad) break;
    }
    while (i < mesh->index_count && !is_bad_index(mesh, weft_mesh_index(mesh->indices, wide, i)))
        i++;
    return i;
}

/* Only a float's exponent of all ones carries into its sign. */
WEFT_INLINE bool are_finite(const weft_vertex *vertices, size_t count) {
    uint32_t carries[4] = {0, 0, 0, 0};
    for (size_t i = 0; i < count; i++) {
        const weft_raw32 *bits = (const void *)&vertices[i];
        WEFT_UNROLL for (size_t k = 0; k < 4; k++) carries[k] |= (bits[k] & 0x7F800000) + 0x800000;
    }
    return (carries[0] | carries[1] | carries[2] | carries[3]) >> 31 == 0;
}

static size_t first_bad_vertex(const weft_mesh *mesh) {
    size_t i = 0;
    while (WEFT_HAS_CACHES && mesh->vertex_count - i >= BLOCK &&
           are_finite(&mesh->vertices[i], BLOCK))
        i += BLOCK;
    while (i < mesh->vertex_count && are_finite(&mesh->vertices[i], 1)) i++;
    return i;
}

static weft_failure check_geometry(const weft_mesh *mesh) {
    if (!weft_are_modes(mesh->blend, mesh->filter, mesh->wrap) ||
        (uint32_t)mesh->index_type > WEFT_INDEX_32)
        return (weft_failure){WEFT_ERROR_BAD_ENUM, 0};
    if ((mesh->vertex_count && !mesh->vertices) || (mesh->index_count && !mesh->indices))
        return (weft_failure){WEFT_ERROR_NULL, 0};
    if (mesh->index_count % 3) return (weft_failure){WEFT_ERROR_INDEX_COUNT, mesh->index_count};
    size_t bad = mesh->index_type == WEFT_INDEX_32 ? first_bad_index(mesh, true)
                                                   : first_bad_index(mesh, false);
    if (bad < mesh->index_count) return (weft_failure){WEFT_ERROR_INDEX_RANGE, bad};
    bad = first_bad_vertex(mesh);
    if (bad < mesh->vertex_count) return (weft_failure){WEFT_ERROR_NOT_FINITE, bad};
    if (!weft_is_finite_vec2(mesh->offset)) return (weft_failure){WEFT_ERROR_NOT_FINITE, 0};
    return (weft_failure){weft_check_scale(mesh->scale), 0};
}

static weft_mesh_data data_of(const weft_mesh *mesh) {
    weft_vec2 scale = weft_scale_factors(mesh->scale);
    return (weft_mesh_data){.vertices = mesh->vertices,
                            .indices = mesh->indices,
                            .first_vertex = mesh->first_vertex,
                            .scale = scale,
                            .offset = mesh->offset,
                            .wide_indices = mesh->index_type == WEFT_INDEX_32,
                            .straight_alpha = mesh->straight_alpha,
                            .moved = scale.x != 1 || scale.y != 1 || mesh->offset.x != 0 ||
                                     mesh->offset.y != 0};
}

static const weft_mesh_data *keep(weft_canvas *canvas, const weft_mesh *mesh, weft_source *source,
                                  weft_mesh_data *data) {
    if (source->slot && !source->palette) weft_keep_source(canvas, source);
    data->vertices =
        weft_keep(canvas, mesh->vertices, mesh->vertex_count * sizeof(weft_vertex), mesh->lasting);
    data->indices = weft_keep(canvas, mesh->indices,
                              mesh->index_count * (data->wide_indices ? 4 : 2), mesh->lasting);
    return data->vertices && data->indices ? weft_keep(canvas, data, sizeof *data, false) : NULL;
}

/* Draws or records the pieces that were just cut. False if the list is full. */
static bool submit_pieces(weft_canvas *canvas, weft_mesh_command *cut, weft_site site) {
    size_t head = offsetof(weft_mesh_command, mesh);
    size_t size = offsetof(weft_mesh_command, pieces) + cut->count * sizeof(weft_piece);
    uint8_t *command = weft_start(canvas, &weft_mesh_kind, site, cut, size);
    if (!command) return false;
    if (canvas->list) weft_copy(command + head, (uint8_t *)cut + head, size - head);
    weft_finish(canvas, (weft_command *)(void *)command, cut->base.flags);
    return true;
}

/* False if the list filled up. */
static bool submit(weft_canvas *canvas, const weft_mesh *mesh, weft_source *source) {
    weft_mesh_data data = data_of(mesh);
    /* Cutting reads texels, so another palette has to be in place first. */
    if (source->palette && !weft_keep_source(canvas, source)) return false;
    data.material = source->material;
    size_t count = mesh->index_count;
    int32_t bottom = canvas->order.sort == WEFT_SORT_Y ? weft_mesh_bottom(&data, count) : 0;
    weft_box clip = canvas->clip;
    weft_rect clip_rect = {(float)clip.x0, (float)clip.y0, (float)clip.x1, (float)clip.y1};
    weft_cutter cutter = {&data, 0,         count,
                          clip,  clip_rect, weft_box_area(canvas->box) / 16,
                          NULL,  false,     canvas->list && weft_heap_can_grow(canvas->list->heap)};
    weft_mesh_command cut;
    cut.mesh = NULL;
    while (cutter.position < count) {
        weft_site site = {weft_cut_pieces(&cutter, &cut), bottom};
        if (cut.count == 0) continue;
        if (!cut.mesh) cut.mesh = keep(canvas, mesh, source, &data);
        if (!cut.mesh || !submit_pieces(canvas, &cut, site)) return false;
    }
    return true;
}

weft_status weft_draw_mesh(weft_canvas *canvas, const weft_mesh *mesh) {
    weft_source source = {0};
    weft_failure failure = {weft_check_call(canvas, mesh), 0};
    if (failure.status == WEFT_OK) failure = check_geometry(mesh);
    if (failure.status == WEFT_OK && mesh->texture.id)
        failure.status =
            weft_find_source(canvas, &source, mesh->texture, &mesh->palette, mesh->lasting);
    if (failure.status != WEFT_OK) return weft_refuse_at(canvas, failure.status, failure.position);
    if (source.slot && weft_box_is_empty(weft_whole_texture(&source.material))) return WEFT_OK;
    weft_set_modes(&source, (weft_tint){{0, 0, 0, 0}}, mesh->blend, mesh->filter, mesh->wrap);

    uint32_t commands_before = canvas->list ? canvas->list->count : 0;
    if (submit(canvas, mesh, &source)) return WEFT_OK;
    if (canvas->list) canvas->list->count = commands_before; /* all of a mesh, or none */
    return weft_drop(canvas);
}
