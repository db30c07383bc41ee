#include "raster/view3.h"

#include "draw/textured.h"

/* Of the pieces that a surface is drawn in: their depths stay in a level 2 cache. */
#define SURFACE_TILE_PIXELS 65536

_Static_assert(sizeof(weft_group) <= WEFT_BATCH3_BYTES && sizeof(weft_view3_command) <= 256 &&
                   WEFT_LEAST_DESK <= WEFT_LEAST_SCRATCH,
               "view3.h states these sizes");

static const weft_material3 plain_material;

static const weft_material3 *material_of(const weft_batch3 *batch) {
    return batch->material ? batch->material : &plain_material;
}

static uint32_t instances_of(const weft_batch3 *batch) {
    return batch->transforms ? batch->count : 1;
}

static weft_status check_material(const weft_canvas *canvas, const weft_material3 *material) {
    if (!weft_are_modes(WEFT_BLEND_OVER, material->filter, material->wrap) ||
        (uint32_t)material->shading > WEFT_SHADING_UNLIT ||
        (uint32_t)material->alpha > WEFT_ALPHA_ADDITIVE ||
        (uint32_t)material->depth > WEFT_DEPTH_OFF)
        return WEFT_ERROR_BAD_ENUM;
    if (!material->texture.id) return WEFT_OK;
    weft_texels texels;
    const weft_slot *slot = weft_find_texels(canvas->renderer, material->texture, &texels);
    if (!slot) return WEFT_ERROR_UNKNOWN_TEXTURE;
    if (slot == canvas->surface) return WEFT_ERROR_TEXTURE_IS_TARGET;
    if (!texels.width || !texels.height) return WEFT_ERROR_ZERO_SIZE;
    bool fits = !material->mipmaps || weft_is_sheet_height(texels.height);
    return fits ? WEFT_OK : WEFT_ERROR_BAD_MIPMAPS;
}

static weft_status check_batch(const weft_canvas *canvas, const weft_batch3 *batch) {
    if (!batch->mesh || !batch->mesh->data || (batch->count > 1 && !batch->transforms))
        return WEFT_ERROR_NULL;
    if (batch->count > INT32_MAX / sizeof(weft_transform3)) return WEFT_ERROR_SIZE_OVERFLOW;
    if (batch->transforms && !weft_are_finite(batch->transforms, (size_t)batch->count * 12))
        return WEFT_ERROR_NOT_FINITE;
    return check_material(canvas, material_of(batch));
}

static weft_status check_lights(const weft_view3 *view) {
    if (view->light_count > WEFT_MAX_LIGHTS) return WEFT_ERROR_TOO_MANY_LIGHTS;
    for (uint32_t i = 0; i < view->light_count; i++) {
        const weft_light *light = &view->lights[i];
        if ((uint32_t)light->kind > WEFT_LIGHT_POINT) return WEFT_ERROR_BAD_ENUM;
        if (!weft_are_finite(&light->direction, 3) || !weft_are_finite(&light->position, 3) ||
            !weft_is_finite(light->range))
            return WEFT_ERROR_NOT_FINITE;
    }
    bool finite = weft_is_finite(view->fog.start) && weft_is_finite(view->fog.end);
    return finite ? WEFT_OK : WEFT_ERROR_NOT_FINITE;
}

static weft_failure check_view(const weft_canvas *canvas, const weft_view3 *view) {
    weft_status status = weft_check_call(canvas, view);
    if (status != WEFT_OK) return (weft_failure){status, 0};
    if ((view->light_count && !view->lights) || (view->batch_count && !view->batches))
        return (weft_failure){WEFT_ERROR_NULL, 0};
    if (view->batch_count > INT32_MAX / sizeof(weft_group))
        return (weft_failure){WEFT_ERROR_SIZE_OVERFLOW, 0};
    for (size_t i = 0; i < view->batch_count; i++) {
        status = check_batch(canvas, &view->batches[i]);
        if (status != WEFT_OK) return (weft_failure){status, i};
    }
    return (weft_failure){check_lights(view), 0};
}

static void to_floats(weft_color color, float channels[3]) {
    channels[0] = (float)color.r / 255;
    channels[1] = (float)color.g / 255;
    channels[2] = (float)color.b / 255;
}

static weft_lamp lamp_of(const weft_light *light) {
    weft_lamp lamp = {.vector = light->position, .point = light->kind == WEFT_LIGHT_POINT};
    if (!lamp.point) lamp.vector = weft_unit3(weft_scale3(light->direction, -1));
    if (light->range > 0) lamp.falloff = 1 / (light->range * light->range);
    to_floats(light->color, lamp.color);
    return lamp;
}

static void set_lights(weft_view3_command *command, const weft_view3 *view, weft_lamp *lamps) {
    bool dark = !view->light_count && !weft_pack(view->ambient);
    weft_light headlight = {.color = {200, 200, 200, 255},
                            .direction = weft_row_axis(command->lens.distance)};
    command->lamp_count = dark ? 1 : view->light_count;
    for (uint32_t i = 0; i < command->lamp_count; i++)
        lamps[i] = lamp_of(dark ? &headlight : &view->lights[i]);
    to_floats(dark ? weft_rgb(55, 55, 55) : view->ambient, command->ambient);
    command->foggy = view->fog.end > view->fog.start;
    if (!command->foggy) return;
    command->fog_color = weft_pack(view->fog.color);
    for (int i = 0; i < 4; i++)
        command->fog[i] = (command->lens.distance[i] - (i == 3 ? view->fog.start : 0)) /
                          (view->fog.end - view->fog.start) * WEFT_FOG_UNIT;
}

static uint8_t depth_mode_of(const weft_material3 *material) {
    if (material->depth != WEFT_DEPTH_AUTO) return (uint8_t)material->depth;
    return weft_is_transparent(material) ? WEFT_DEPTH_TEST : WEFT_DEPTH_TEST_AND_WRITE;
}

static weft_group group_of(const weft_canvas *canvas, const weft_batch3 *batch) {
    const weft_mesh3 *mesh = batch->mesh;
    const weft_material3 *m = material_of(batch);
    weft_texels texels;
    weft_slot *slot =
        m->texture.id ? weft_find_texels(canvas->renderer, m->texture, &texels) : NULL;
    if (slot && canvas->list) weft_use_slot(canvas->renderer, slot);
    weft_group group = {.clusters = (const uint8_t *)mesh->data + WEFT_MESH3_HEADER,
                        .transforms = batch->transforms ? batch->transforms : &weft_identity3,
                        .texture = m->texture,
                        .bounds = mesh->bounds,
                        .count = instances_of(batch),
                        .cluster_count = mesh->cluster_count,
                        .room = mesh->cluster_count * (uint32_t)WEFT_RECORD_BYTES +
                                mesh->triangle_count * (uint32_t)sizeof(weft_survivor),
                        .tint = weft_pack_tint(m->tint),
                        .glow = weft_pack(m->glow),
                        .shading = (uint8_t)m->shading,
                        .alpha = (uint8_t)m->alpha,
                        .cutoff = m->cutoff ? m->cutoff : 128,
                        .depth = depth_mode_of(m),
                        .bilinear = m->filter == WEFT_FILTER_BILINEAR,
                        .repeat = m->wrap == WEFT_WRAP_REPEAT,
                        .mipmaps = m->mipmaps,
                        .two_sided = m->two_sided};
    size_t material_size = offsetof(weft_group, two_sided) + 1 - offsetof(weft_group, tint);
    group.hash = weft_hash_bytes(mesh->content, (uint8_t *)&group + offsetof(weft_group, tint),
                                 material_size);
    if (slot) group.hash = weft_hash(weft_hash(group.hash, slot->content), m->texture.id);
    return group;
}

/* False if the list filled up. */
static bool set_groups(weft_canvas *canvas, weft_view3_command *command, const weft_view3 *view,
                       weft_group *groups) {
    command->groups = groups;
    command->group_count = (uint32_t)view->batch_count;
    for (size_t i = 0; i < view->batch_count; i++) {
        weft_group *group = &groups[i];
        *group = group_of(canvas, &view->batches[i]);
        group->transforms =
            weft_keep(canvas, group->transforms, group->count * sizeof(weft_transform3),
                      view->lasting || !view->batches[i].transforms);
        if (!group->transforms) return false;
        command->room += (uint64_t)group->room * group->count << group->two_sided;
    }
    return true;
}

static weft_status record(weft_canvas *canvas, weft_view3_command *made, const weft_view3 *view,
                          weft_site site) {
    made->lamps = weft_keep(canvas, made->lamps, made->lamp_count * sizeof(weft_lamp), false);
    weft_group *groups = weft_list_take(canvas->list, view->batch_count * sizeof *groups);
    if (!made->lamps || !groups || !set_groups(canvas, made, view, groups))
        return weft_drop(canvas);
    weft_view3_command *command =
        weft_start(canvas, &weft_view3_kind.kind, site, made, sizeof *made);
    if (!command) return weft_drop(canvas);
    made->base = command->base;
    *command = *made;
    return weft_finish(canvas, &command->base, WEFT_COMMAND_PREPARED);
}

static weft_status lack_of_scratch(const weft_renderer *renderer) {
    return weft_heap_can_grow(&renderer->heap) ? WEFT_ERROR_OUT_OF_MEMORY : WEFT_ERROR_NO_SCRATCH;
}

/* A surface has no list, so the groups lie at the start of the scratch while the call runs. */
static weft_status draw_now(weft_canvas *canvas, weft_view3_command *command,
                            const weft_view3 *view, weft_site site) {
    weft_renderer *renderer = canvas->renderer;
    weft_scratch *scratch = command->scratch;
    uint32_t pixels = weft_box_area(site.visible);
    weft_preparation preparation = {site.visible,
                                    pixels < SURFACE_TILE_PIXELS ? pixels : SURFACE_TILE_PIXELS,
                                    &renderer->heap, NULL, renderer->kernels->cpu};
    size_t size = view->batch_count * sizeof(weft_group);
    scratch->shared = 0;
    if (weft_share_scratch(scratch, &renderer->heap, size, 0, WEFT_LEAST_DESK) < size)
        return weft_refuse(canvas, lack_of_scratch(renderer));
    set_groups(canvas, command, view, weft_scratch_at(scratch, 0));
    command->groups_in_scratch = true;
    weft_start(canvas, &weft_view3_kind.kind, site, command, sizeof *command);
    weft_prepare_view3(&command->base, &preparation);
    return weft_finish(canvas, &command->base, 0);
}

static void start_stats(const weft_view3 *view) {
    *view->stats = (weft_view3_stats){0};
    for (const weft_batch3 *batch = view->batches; batch < view->batches + view->batch_count;
         batch++)
        view->stats->triangles_submitted +=
            (uint64_t)batch->mesh->triangle_count * instances_of(batch);
}

static weft_status reserve_scratch(weft_canvas *canvas) {
    weft_renderer *renderer = canvas->renderer;
    size_t least = (size_t)WEFT_LEAST_SCRATCH * (canvas->list ? renderer->scratch.threads : 1);
    bool has_room = weft_grow_array(&renderer->heap, &renderer->scratch.memory, least);
    return has_room ? WEFT_OK : lack_of_scratch(renderer);
}

weft_status weft_draw_view3(weft_canvas *canvas, const weft_view3 *view) {
    weft_failure failure = check_view(canvas, view);
    if (failure.status != WEFT_OK) return weft_refuse_at(canvas, failure.status, failure.position);
    weft_box viewport = weft_viewport_on(canvas->box, view->viewport);
    weft_lamp lamps[WEFT_MAX_LIGHTS];
    weft_view3_command command = {.lamps = lamps,
                                  .renderer = canvas->renderer,
                                  .scratch = &canvas->renderer->scratch,
                                  .stats = view->stats};
    weft_status status = weft_make_lens(&view->camera, viewport, &command.lens);
    if (status == WEFT_OK) status = reserve_scratch(canvas);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if (view->stats) start_stats(view);
    weft_site site = weft_site_of(canvas, viewport);
    if (weft_box_is_empty(site.visible) || !view->batch_count) return WEFT_OK;
    set_lights(&command, view, lamps);
    while ((site.visible.y1 - 1) >> command.row_shift > UINT8_MAX) command.row_shift++;
    if (canvas->list) return record(canvas, &command, view, site);
    uint32_t threads = command.scratch->threads;
    command.scratch->threads = 1;
    status = draw_now(canvas, &command, view, site);
    command.scratch->threads = threads;
    return status;
}
