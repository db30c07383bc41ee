#include "raster/mesh.h"

#include "draw/textured.h"

/* An even number, so that the two halves of a rectangle usually stay together. */
#define TRIANGLES_A_COMMAND 16

/* The first loop has no exit to keep it from running at full speed; the second is the rare case. */
WEFT_INLINE size_t first_bad_index(const weft_mesh *mesh, bool wide) {
    uint32_t highest = 0;
    for (size_t i = 0; i < mesh->index_count; i++) {
        uint32_t index = weft_mesh_index(mesh->indices, wide, i) - mesh->first_vertex;
        highest = index > highest ? index : highest;
    }
    if (highest < mesh->vertex_count && highest <= ~mesh->first_vertex) return mesh->index_count;
    size_t i = 0;
    for (; i < mesh->index_count; i++) {
        uint32_t index = weft_mesh_index(mesh->indices, wide, i);
        if (index < mesh->first_vertex || index - mesh->first_vertex >= mesh->vertex_count) break;
    }
    return i;
}

static size_t first_bad_vertex(const weft_mesh *mesh) {
    size_t i = 0;
    for (; i < mesh->vertex_count; i++) {
        const weft_vertex *at = &mesh->vertices[i];
        if (!weft_is_finite_rect((weft_rect){at->x, at->y, at->u, at->v})) break;
    }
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
    if (source->slot && !weft_keep_source(canvas, source)) return NULL;
    data->material = source->material;
    data->vertices =
        weft_keep(canvas, mesh->vertices, mesh->vertex_count * sizeof(weft_vertex), mesh->lasting);
    data->indices = weft_keep(canvas, mesh->indices,
                              mesh->index_count * (data->wide_indices ? 4 : 2), mesh->lasting);
    return data->vertices && data->indices ? weft_keep(canvas, data, sizeof *data, false) : NULL;
}

/* False if the list filled up. */
static bool submit(weft_canvas *canvas, const weft_mesh *mesh, weft_source *source) {
    weft_mesh_data data = data_of(mesh);
    const weft_mesh_data *kept = NULL;
    size_t count = mesh->index_count, step = canvas->list ? (size_t)TRIANGLES_A_COMMAND * 3 : count;
    int32_t bottom = canvas->order.sort == WEFT_SORT_Y ? weft_mesh_box(&data, 0, count).y1 : 0;
    for (size_t first = 0; first < count; first += step) {
        size_t end = count - first > step ? first + step : count;
        weft_box box = canvas->list ? weft_mesh_box(&data, first, end) : canvas->clip;
        weft_site site = {weft_box_intersect(box, canvas->clip), bottom};
        if (weft_box_is_empty(site.visible)) continue;
        if (!kept) kept = keep(canvas, mesh, source, &data);
        weft_mesh_command local;
        weft_mesh_command *command =
            kept ? weft_start(canvas, &weft_mesh_kind, site, &local, sizeof local) : NULL;
        if (!command) return false;
        command->mesh = kept;
        command->first_index = first;
        command->end_index = end;
        weft_finish(canvas, &command->base, 0);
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
