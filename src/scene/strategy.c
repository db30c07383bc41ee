/* The default strategy: choose a level, cull it, order what is left.
 *
 * Keys come from contents and never from addresses, so the order is the same on every CPU, and it
 * does not depend on what was culled. */
#include "scene/queue.h"

#include "raster/lens.h"

/* A share that equals a metric but for rounding is served by it. */
#define JUST_BELOW 0.99999f

typedef struct baker {
    weft_queue *queue;
    const weft_queue_pass *pass;
    weft_lens lens;
} baker;

static const weft_box3 *bounds_of(const weft_lod *lod) {
    const weft_box3 *box = &lod->bounds;
    bool given = box->min.x != box->max.x || box->min.y != box->max.y || box->min.z != box->max.z;
    return given ? box : &lod->mesh->bounds;
}

static bool is_in_pass(const weft_lod *lod, const weft_queue_pass *pass) {
    return (lod->material && weft_is_transparent(lod->material)) == pass->transparent;
}

static bool may_be_in_pass(const weft_entity_slot *slot, const weft_queue_pass *pass) {
    for (uint32_t i = 0; i < slot->lod_count; i++)
        if (is_in_pass(&slot->lods[i], pass)) return true;
    return false;
}

/* Squared, which spares two roots. The height is that of the first level, along its own y. */
static float squared_share(const baker *b, const weft_entity_slot *slot, weft_vec3 center) {
    const weft_box3 *box = bounds_of(slot->lods);
    const weft_transform3 *t = &slot->entity->transform;
    float scale = (box->max.y - box->min.y) * b->queue->settings.quality / b->lens.view_height;
    weft_vec3 height = weft_scale3((weft_vec3){t->m[0][1], t->m[1][1], t->m[2][1]}, scale);
    float squared = weft_dot3(height, height) * JUST_BELOW;
    if (b->pass->camera.height > 0) return squared;
    weft_vec3 away = weft_subtract3(center, b->pass->camera.position);
    return squared / (weft_dot3(away, away) + FLT_MIN);
}

/* The smallest metric that is not below the share, or else the largest. */
static uint32_t level_for(const weft_entity_slot *slot, float squared) {
    uint32_t smallest = WEFT_NO_LOD, largest = 0;
    for (uint32_t i = 0; i < slot->lod_count; i++) {
        float metric = slot->lods[i].metric;
        if (metric > slot->lods[largest].metric) largest = i;
        if (metric * __builtin_fabsf(metric) >= squared &&
            (smallest == WEFT_NO_LOD || metric < slot->lods[smallest].metric))
            smallest = i;
    }
    return smallest == WEFT_NO_LOD ? largest : smallest;
}

static uint32_t choose_level(const baker *b, const weft_entity_slot *slot, weft_vec3 center) {
    if (!b->queue->settings.lod || slot->lod_count == 1) return 0;
    float squared = squared_share(b, slot, center), slack = b->queue->settings.hysteresis;
    uint32_t level = level_for(slot, squared);
    if (level == slot->chosen || slot->chosen >= slot->lod_count || slack == 0) return level;
    float kept = slot->lods[slot->chosen].metric;
    float finest = slot->lods[level_for(slot, squared / ((1 - slack) * (1 - slack)))].metric;
    float coarsest = slot->lods[level_for(slot, squared / ((1 + slack) * (1 + slack)))].metric;
    return coarsest <= kept && kept <= finest ? slot->chosen : level;
}

static bool is_visible(const baker *b, const weft_entity *entity, const weft_lod *lod) {
    weft_placement place;
    weft_aim(&place, &b->lens, &entity->transform);
    return !weft_box_is_empty(weft_locate(&place, bounds_of(lod), b->pass->viewport).pixels);
}

static uint32_t material_key(const weft_material3 *m) {
    if (!m) return 0;
    uint32_t modes = (uint32_t)m->filter | (uint32_t)m->wrap << 1 | (uint32_t)m->shading << 2 |
                     (uint32_t)m->alpha << 4 | (uint32_t)m->depth << 6 | (uint32_t)m->mipmaps << 9 |
                     (uint32_t)m->two_sided << 10 | (uint32_t)m->cutoff << 11;
    /* Only the low bits of a handle are the same from run to run. */
    uint32_t words[] = {m->texture.id ? ((uint32_t)m->texture.id & 0xFFFF) + 1 : 0, modes,
                        weft_pack(m->tint.inverted), weft_pack(m->glow)};
    uint32_t key = 0;
    for (size_t i = 0; i < WEFT_COUNT(words); i++) key = (key ^ key >> 15 ^ words[i]) * 0x9E3779B1u;
    return key;
}

/* As an integer that sorts like the float. */
static uint32_t distance_key(float distance) {
    uint32_t bits = weft_float_bits(distance);
    return bits >> 31 ? ~bits : bits | 0x80000000u;
}

static weft_pick pick_of(const baker *b, const weft_entity_slot *slot, weft_vec3 center) {
    uint32_t distance = distance_key(weft_apply_row(b->lens.distance, center));
    if (b->pass->transparent) return (weft_pick){{0, 0, ~distance}, slot->index};
    if (b->queue->settings.order == WEFT_ORDER_FRONT_TO_BACK)
        return (weft_pick){{0, 0, distance}, slot->index};
    const weft_lod *lod = &slot->lods[slot->chosen];
    uint32_t material = b->pass->override ? 0 : material_key(lod->material);
    return (weft_pick){{material, (uint32_t)lod->mesh->content, distance}, slot->index};
}

static void note_outcome(weft_queue *queue, weft_entity *entity, uint8_t outcome) {
    queue->stats.entities_culled -= entity->outcome == WEFT_ENTITY_CULLED;
    entity->outcome |= outcome;
    queue->stats.entities_culled += entity->outcome == WEFT_ENTITY_CULLED;
}

static bool try_slot(const baker *b, weft_entity_slot *slot, weft_pick *pick) {
    weft_entity *entity = slot->entity;
    if (entity->hidden || !may_be_in_pass(slot, b->pass)) return false;
    weft_vec3 center = weft_apply3(&entity->transform, weft_box3_centre(bounds_of(slot->lods)));
    slot->chosen = choose_level(b, slot, center);
    const weft_lod *lod = &slot->lods[slot->chosen];
    if (!is_in_pass(lod, b->pass)) return false;
    bool visible = !b->queue->settings.culling || is_visible(b, entity, lod);
    note_outcome(b->queue, entity, visible ? WEFT_ENTITY_DRAWN : WEFT_ENTITY_CULLED);
    if (!visible) return false;
    b->queue->stats.lods_chosen[weft_min((int32_t)slot->chosen, WEFT_COUNTED_LODS - 1)]++;
    *pick = pick_of(b, slot, center);
    return true;
}

weft_status weft_default_bake(void *user, weft_queue *queue, const weft_queue_pass *pass) {
    (void)user;
    if (!queue || !pass) return WEFT_ERROR_NULL;
    if (!queue->baking) return WEFT_ERROR_NOT_BAKING;
    baker b = {.queue = queue, .pass = pass};
    weft_status status = weft_make_lens(&pass->camera, pass->viewport, &b.lens);
    if (status != WEFT_OK || !queue->slot_count) return status;
    weft_entity_slot **slots = weft_queue_slot_list(queue);
    weft_pick *picks = queue->picks.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < queue->slot_count; i++) count += try_slot(&b, slots[i], &picks[count]);
    const weft_pick *ordered =
        queue->settings.ordering ? weft_sort_picks(picks, picks + count, count) : picks;
    for (uint32_t i = 0; i < count && status == WEFT_OK; i++) {
        const weft_entity_slot *slot = slots[ordered[i].slot];
        const weft_lod *lod = &slot->lods[slot->chosen];
        status = weft_queue_emit(queue, lod->mesh, pass->override ? pass->override : lod->material,
                                 &slot->entity->transform);
    }
    return status;
}
