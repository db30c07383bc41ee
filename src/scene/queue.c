/* The queue's slots, and its baked batches. What goes from one to the other is the strategy's. */
#include "scene/queue.h"

#include "draw/canvas.h"
#include "raster/lens.h"

static const weft_strategy default_strategy = {weft_default_bake, NULL, NULL, NULL};

static void lay_out(weft_queue *queue, weft_layout *layout, uint32_t slots) {
    weft_place(layout, 1, sizeof *queue);
    queue->slots = weft_place_array(layout, slots, sizeof(weft_entity_slot *));
    queue->picks = weft_place_array(layout, slots, 2 * sizeof(weft_pick));
    queue->batches = weft_place_array(layout, slots, sizeof(weft_batch3));
    queue->transforms = weft_place_array(layout, slots, sizeof(weft_transform3));
}

size_t weft_queue_memory_needed(uint32_t slots) {
    weft_layout dry_run = {0};
    lay_out(&(weft_queue){0}, &dry_run, slots);
    return slots <= WEFT_MAX_QUEUE_SLOTS ? dry_run.size : 0;
}

static uint32_t slots_that_fit(size_t size) {
    uint32_t slots = 0;
    for (uint32_t more = WEFT_MAX_QUEUE_SLOTS; more; more /= 2)
        if (slots + more <= WEFT_MAX_QUEUE_SLOTS && weft_queue_memory_needed(slots + more) <= size)
            slots += more;
    return slots;
}

weft_status weft_queue_create(const weft_queue_desc *desc, weft_queue **queue) {
    if (!desc || !queue) return WEFT_ERROR_NULL;
    if (!desc->memory.data == !desc->allocator.allocate) return WEFT_ERROR_NO_MEMORY_SOURCE;
    if (desc->allocator.allocate && !desc->allocator.release) return WEFT_ERROR_NULL;
    if ((uintptr_t)desc->memory.data % WEFT_ALIGNMENT) return WEFT_ERROR_BLOCK_MISALIGNED;
    if (desc->memory.data && desc->memory.size < weft_queue_memory_needed(1))
        return WEFT_ERROR_OUT_OF_MEMORY;
    weft_heap heap = {.allocator = desc->allocator};
    weft_queue *made = desc->memory.data ? desc->memory.data : weft_allocate(&heap, sizeof *made);
    if (!made) return WEFT_ERROR_OUT_OF_MEMORY;
    *made = (weft_queue){.heap = heap,
                         .strategy = default_strategy,
                         .settings = {true, true, true, true, WEFT_ORDER_FRONT_TO_BACK, 1, 0}};
    if (desc->memory.data)
        lay_out(made, &(weft_layout){desc->memory.data, 0}, slots_that_fit(desc->memory.size));
    *queue = made;
    return WEFT_OK;
}

void weft_queue_free(weft_queue *queue) {
    if (!queue) return;
    queue->baking = false;
    while (queue->slot_count)
        weft_queue_remove(queue, weft_queue_slot_list(queue)[queue->slot_count - 1]->entity);
    if (!weft_heap_can_grow(&queue->heap)) return;
    weft_heap heap = queue->heap;
    weft_release_array(&heap, &queue->slots);
    weft_release_array(&heap, &queue->picks);
    weft_release_array(&heap, &queue->batches);
    weft_release_array(&heap, &queue->transforms);
    weft_release(&heap, queue, sizeof *queue);
}

static weft_status check_slot(const weft_entity_slot *slot) {
    if (!slot->lods || !slot->lod_count) return WEFT_ERROR_EMPTY_ENTITY;
    if (slot->entity) return WEFT_ERROR_ALREADY_QUEUED;
    for (const weft_lod *lod = slot->lods; lod < slot->lods + slot->lod_count; lod++) {
        if (!lod->mesh || !lod->mesh->data) return WEFT_ERROR_NULL;
        if (!weft_is_finite(lod->metric) || !weft_are_finite(&lod->bounds, 6))
            return WEFT_ERROR_NOT_FINITE;
    }
    return WEFT_OK;
}

static weft_status check_change(const weft_queue *queue, const void *subject) {
    return !queue || !subject ? WEFT_ERROR_NULL : queue->baking ? WEFT_ERROR_QUEUE_BAKING : WEFT_OK;
}

static bool make_room(weft_queue *queue, size_t slots) {
    return slots <= WEFT_MAX_QUEUE_SLOTS &&
           weft_grow_array(&queue->heap, &queue->slots, slots * sizeof(weft_entity_slot *)) &&
           weft_grow_array(&queue->heap, &queue->picks, slots * 2 * sizeof(weft_pick));
}

weft_status weft_queue_add(weft_queue *queue, weft_entity *entity) {
    weft_status status = check_change(queue, entity);
    if (status != WEFT_OK) return status;
    if (entity->queue) return WEFT_ERROR_ALREADY_QUEUED;
    if (!entity->slots || !entity->slot_count) return WEFT_ERROR_EMPTY_ENTITY;
    weft_entity_slot *end = entity->slots + entity->slot_count;
    for (const weft_entity_slot *slot = entity->slots; slot < end && status == WEFT_OK; slot++)
        status = check_slot(slot);
    if (status != WEFT_OK) return status;
    if (!make_room(queue, (size_t)queue->slot_count + entity->slot_count))
        return WEFT_ERROR_OUT_OF_MEMORY;
    entity->queue = queue;
    entity->outcome = 0;
    for (weft_entity_slot *slot = entity->slots; slot < end; slot++) {
        slot->entity = entity;
        slot->chosen = WEFT_NO_LOD;
        slot->index = queue->slot_count++;
        weft_queue_slot_list(queue)[slot->index] = slot;
        if (queue->strategy.slot_added) queue->strategy.slot_added(queue->strategy.user, slot);
    }
    return WEFT_OK;
}

weft_status weft_queue_remove(weft_queue *queue, weft_entity *entity) {
    weft_status status = check_change(queue, entity);
    if (status != WEFT_OK) return status;
    if (entity->queue != queue || entity->slots->entity != entity) return WEFT_ERROR_NOT_QUEUED;
    weft_entity_slot **list = weft_queue_slot_list(queue);
    for (weft_entity_slot *slot = entity->slots; slot < entity->slots + entity->slot_count;
         slot++) {
        if (queue->strategy.slot_removed) queue->strategy.slot_removed(queue->strategy.user, slot);
        list[slot->index] = list[--queue->slot_count];
        list[slot->index]->index = slot->index;
        slot->entity = NULL;
    }
    entity->queue = NULL;
    return WEFT_OK;
}

weft_queue_slots weft_queue_get_slots(const weft_queue *queue) {
    return queue ? (weft_queue_slots){weft_queue_slot_list(queue), queue->slot_count}
                 : (weft_queue_slots){NULL, 0};
}

static void tell_all(const weft_queue *queue, void (*tell)(void *user, weft_entity_slot *slot)) {
    for (uint32_t i = 0; tell && i < queue->slot_count; i++)
        tell(queue->strategy.user, weft_queue_slot_list(queue)[i]);
}

weft_status weft_queue_set_strategy(weft_queue *queue, const weft_strategy *strategy) {
    if (!strategy) strategy = &default_strategy;
    weft_status status = strategy->bake ? check_change(queue, strategy) : WEFT_ERROR_NULL;
    if (status != WEFT_OK) return status;
    tell_all(queue, queue->strategy.slot_removed);
    queue->strategy = *strategy;
    tell_all(queue, strategy->slot_added);
    return WEFT_OK;
}

weft_strategy_settings weft_queue_settings(const weft_queue *queue) {
    return queue ? queue->settings : (weft_strategy_settings){0};
}

weft_status weft_queue_set_settings(weft_queue *queue, const weft_strategy_settings *settings) {
    if (!queue || !settings) return WEFT_ERROR_NULL;
    if ((uint32_t)settings->order > WEFT_ORDER_FRONT_TO_BACK) return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite(settings->quality) || !weft_is_finite(settings->hysteresis))
        return WEFT_ERROR_NOT_FINITE;
    if (settings->quality <= 0 || settings->hysteresis < 0 || settings->hysteresis >= 1)
        return WEFT_ERROR_BAD_CONFIG;
    queue->settings = *settings;
    return WEFT_OK;
}

weft_status weft_queue_emit(weft_queue *queue, const weft_mesh3 *mesh,
                            const weft_material3 *material, const weft_transform3 *transform) {
    if (!queue || !mesh || !transform) return WEFT_ERROR_NULL;
    if (!queue->baking) return WEFT_ERROR_NOT_BAKING;
    weft_queue_stats *stats = &queue->stats;
    size_t count = (size_t)stats->commands_before + 1;
    if (count > WEFT_MAX_QUEUE_SLOTS ||
        !weft_grow_array(&queue->heap, &queue->transforms, count * sizeof *transform) ||
        !weft_grow_array(&queue->heap, &queue->batches, count * sizeof(weft_batch3)))
        return WEFT_ERROR_OUT_OF_MEMORY;
    ((weft_transform3 *)queue->transforms.items)[stats->commands_before++] = *transform;
    stats->triangles_submitted += mesh->triangle_count;
    weft_batch3 *next = (weft_batch3 *)queue->batches.items + stats->commands_after;
    if (queue->settings.collapsing && stats->commands_after && next[-1].mesh == mesh &&
        next[-1].material == material) {
        next[-1].count++;
    } else {
        *next = (weft_batch3){mesh, material, NULL, 1};
        stats->commands_after++;
    }
    return WEFT_OK;
}

/* The transforms may move while they grow, so batches point at them only at the end. */
static void point_at_transforms(weft_queue *queue) {
    const weft_transform3 *next = queue->transforms.items;
    weft_batch3 *batches = queue->batches.items;
    for (uint32_t i = 0; i < queue->stats.commands_after; next += batches[i++].count)
        batches[i].transforms = next;
}

weft_status weft_queue_bake(weft_queue *queue, const weft_queue_pass *pass) {
    weft_status status = check_change(queue, pass);
    weft_lens lens;
    if (status == WEFT_OK) status = weft_make_lens(&pass->camera, pass->viewport, &lens);
    if (status != WEFT_OK) return status;
    if (!pass->append) {
        queue->stats = (weft_queue_stats){0};
        for (uint32_t i = 0; i < queue->slot_count; i++)
            weft_queue_slot_list(queue)[i]->entity->outcome = 0;
    }
    queue->baking = true;
    status = queue->strategy.bake(queue->strategy.user, queue, pass);
    queue->baking = false;
    point_at_transforms(queue);
    return status;
}

weft_baked_queue weft_queue_get_baked(const weft_queue *queue) {
    return queue ? (weft_baked_queue){queue->batches.items, queue->stats.commands_after}
                 : (weft_baked_queue){NULL, 0};
}

weft_queue_stats weft_queue_last_bake(const weft_queue *queue) {
    return queue ? queue->stats : (weft_queue_stats){0};
}

weft_status weft_draw_queue(weft_canvas *canvas, weft_queue *queue, const weft_view3 *view) {
    weft_status status = weft_check_call(canvas, view);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_queue_pass pass = {.camera = view->camera,
                            .viewport = weft_viewport_on(canvas->box, view->viewport)};
    status = weft_queue_bake(queue, &pass);
    pass.transparent = pass.append = true;
    if (status == WEFT_OK) status = weft_queue_bake(queue, &pass);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_view3 baked = *view;
    baked.batches = weft_queue_get_baked(queue).batches;
    baked.batch_count = weft_queue_get_baked(queue).count;
    return weft_draw_view3(canvas, &baked);
}
