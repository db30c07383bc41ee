#include "scene/tree.h"

#include "base/space.h"

#include "weft/entity_node.h"

typedef struct held_entity {
    weft_transform3 local;
    weft_entity *entity; /* optional */
} held_entity;

typedef struct held_view {
    const weft_scene *scene;
    weft_queue *queue;
    const weft_view3 *view;
} held_view;

/* Views draw it. */
static weft_status draw_nothing(const weft_visit *visit, const void *content) {
    (void)visit, (void)content;
    return WEFT_OK;
}

static void leave_queue(void *content) {
    weft_entity *entity = ((held_entity *)content)->entity;
    if (entity && entity->queue) weft_queue_remove(entity->queue, entity);
}

static const weft_content_kind entity_kind = {"entity", draw_nothing, leave_queue};

static const held_entity *held_by(const weft_node_entry *entry) {
    return entry->kind == &entity_kind ? (const held_entity *)entry->content : NULL;
}

/* It climbs only to the next entity, which was updated before it. */
static void update_entity(const weft_node_entry *entries, uint32_t index, weft_entity *entity) {
    weft_transform3 world = held_by(&entries[index])->local;
    bool hidden = entries[index].desc.hidden;
    while ((index = entries[index].parent)) {
        const held_entity *above = held_by(&entries[index]);
        hidden |= entries[index].desc.hidden;
        if (!above) continue;
        world = weft_combine3(above->entity ? &above->entity->transform : &above->local, &world);
        if (!above->entity) continue;
        hidden |= above->entity->hidden;
        break;
    }
    entity->transform = world;
    entity->hidden = hidden;
}

/* Parents come before their children. */
static void update_entities(const weft_node_entry *entries) {
    for (uint32_t index = entries[0].first_child; index;) {
        const held_entity *held = held_by(&entries[index]);
        if (held && held->entity) update_entity(entries, index, held->entity);
        if (entries[index].first_child) {
            index = entries[index].first_child;
            continue;
        }
        while (index && !entries[index].next) index = entries[index].parent;
        index = entries[index].next;
    }
}

static weft_status draw_view(const weft_visit *visit, const void *content) {
    const held_view *held = content;
    weft_view3 view = *held->view;
    view.viewport = weft_box_is_empty(view.viewport)
                        ? visit->view.viewport
                        : weft_pose_box(&visit->pose, weft_rect_of(view.viewport));
    if (weft_box_is_empty(view.viewport)) return WEFT_OK;
    update_entities(held->scene->entries);
    return weft_draw_queue(visit->canvas, held->queue, &view);
}

weft_status weft_node_set_view3(weft_scene *scene, weft_node node, weft_queue *queue,
                                const weft_view3 *view) {
    static const weft_content_kind kind = {.name = "view3", .draw = draw_view};
    if (!queue || !view) return WEFT_ERROR_NULL;
    held_view held = {scene, queue, view};
    return weft_node_set_content(scene, node, &(weft_content){&kind, &held, sizeof held, 0});
}

weft_status weft_node_set_entity(weft_scene *scene, weft_node node, weft_queue *queue,
                                 weft_entity *entity) {
    weft_status status = queue || entity ? weft_queue_add(queue, entity) : WEFT_OK;
    if (status != WEFT_OK) return status;
    held_entity held = {weft_identity3, entity};
    status =
        weft_node_set_content(scene, node, &(weft_content){&entity_kind, &held, sizeof held, 0});
    if (status != WEFT_OK) leave_queue(&held);
    return status;
}

weft_status weft_node_place3(weft_scene *scene, weft_node node, const weft_transform3 *transform) {
    if (!scene || !transform) return WEFT_ERROR_NULL;
    if (!weft_are_finite(transform, 12)) return WEFT_ERROR_NOT_FINITE;
    held_entity *held = weft_node_content(scene, node, &entity_kind);
    if (held) held->local = *transform;
    return held ? WEFT_OK : WEFT_ERROR_NOT_ENTITY_NODE;
}
