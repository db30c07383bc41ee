#include "scene/tree.h"

#include "draw/canvas.h"

#define INDEX_MASK WEFT_MAX_NODES
#define GENERATION_STEP ((uint64_t)1 << 20)
#define IDENTITY_SHIFT 44
#define BELOW_IDENTITY (((uint64_t)1 << IDENTITY_SHIFT) - 1)

size_t weft_scene_memory_needed(uint32_t nodes) {
    if (nodes > WEFT_MAX_NODES) return 0;
    return sizeof(weft_scene) + ((size_t)nodes + 1) * sizeof(weft_node_entry);
}

weft_status weft_scene_create(weft_renderer *renderer, weft_block memory, weft_scene **scene) {
    if (!renderer || !memory.data || !scene) return WEFT_ERROR_NULL;
    size_t skipped = -(uintptr_t)memory.data % WEFT_ALIGNMENT;
    size_t least = skipped + weft_scene_memory_needed(0);
    if (memory.size < least) return WEFT_ERROR_OUT_OF_MEMORY;
    size_t room = (memory.size - least) / sizeof(weft_node_entry);
    *scene = (weft_scene *)((uint8_t *)memory.data + skipped);
    **scene =
        (weft_scene){.renderer = renderer,
                     .identity = weft_new_identity(),
                     .stats.capacity = room < WEFT_MAX_NODES ? (uint32_t)room : WEFT_MAX_NODES};
    (*scene)->entries[0] = (weft_node_entry){0};
    return WEFT_OK;
}

weft_scene_stats weft_scene_query(const weft_scene *scene) {
    return scene ? scene->stats : (weft_scene_stats){0};
}

static uint32_t index_of(weft_node node) {
    return (uint32_t)node.id & INDEX_MASK;
}

static weft_node_entry *entry_of(weft_scene *scene, weft_node node) {
    return &scene->entries[index_of(node)];
}

static weft_status check_node(const weft_scene *scene, weft_node node) {
    if (!scene) return WEFT_ERROR_NULL;
    bool known = node.id >> IDENTITY_SHIFT == scene->identity && index_of(node) <= scene->used &&
                 scene->entries[index_of(node)].id == node.id;
    return known ? WEFT_OK : WEFT_ERROR_UNKNOWN_NODE;
}

static weft_status check_change(const weft_scene *scene, weft_node node) {
    return scene && scene->busy ? WEFT_ERROR_SCENE_BUSY : check_node(scene, node);
}

static weft_status check_parent(const weft_scene *scene, weft_node parent) {
    weft_status status = check_change(scene, parent);
    return status == WEFT_ERROR_UNKNOWN_NODE && parent.id == 0 ? WEFT_OK : status;
}

static weft_status check_desc(const weft_node_desc *desc) {
    if ((uint32_t)desc->anchor > WEFT_ANCHOR_BOTTOM_RIGHT) return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite_vec2(desc->at) || !weft_is_finite(desc->angle) ||
        !weft_is_finite_rect(desc->clip))
        return WEFT_ERROR_NOT_FINITE;
    return weft_check_scale(desc->scale);
}

static void attach(weft_node_entry *entries, uint32_t index, uint32_t parent) {
    uint32_t first = entries[parent].first_child;
    entries[index].parent = parent;
    entries[index].next = 0;
    entries[index].previous = first ? entries[first].previous : index;
    *(first ? &entries[entries[first].previous].next : &entries[parent].first_child) = index;
    if (first) entries[first].previous = index;
}

static void detach(weft_node_entry *entries, uint32_t index) {
    const weft_node_entry *entry = &entries[index];
    uint32_t *first = &entries[entry->parent].first_child;
    entries[entry->next ? entry->next : *first].previous = entry->previous;
    *(*first == index ? first : &entries[entry->previous].next) = entry->next;
}

weft_status weft_node_add(weft_scene *scene, weft_node parent, const weft_node_desc *desc,
                          weft_node *node) {
    if (!node) return WEFT_ERROR_NULL;
    node->id = 1; /* no scene's, and not the top of the tree either */
    weft_status status = check_parent(scene, parent);
    if (status == WEFT_OK && desc) status = check_desc(desc);
    if (status != WEFT_OK) return status;
    if (!scene->first_free && scene->used == scene->stats.capacity) return WEFT_ERROR_SCENE_FULL;

    uint32_t index = scene->first_free ? scene->first_free : ++scene->used;
    weft_node_entry *entry = &scene->entries[index];
    node->id =
        (uint64_t)scene->identity << IDENTITY_SHIFT | (scene->first_free ? entry->id : index);
    if (scene->first_free) scene->first_free = entry->next;
    *entry = (weft_node_entry){.id = node->id};
    if (desc) entry->desc = *desc;
    attach(scene->entries, index, index_of(parent));
    scene->stats.nodes++;
    return WEFT_OK;
}

static void release_content(weft_scene *scene, weft_node_entry *entry) {
    scene->busy = true;
    if (entry->kind && entry->kind->release) entry->kind->release(entry->content);
    scene->busy = false;
}

static void remove_leaf(weft_scene *scene, uint32_t index) {
    weft_node_entry *entry = &scene->entries[index];
    release_content(scene, entry);
    detach(scene->entries, index);
    scene->stats.nodes--;
    entry->id = (entry->id + GENERATION_STEP) & BELOW_IDENTITY;
    if (entry->id < GENERATION_STEP) return; /* retired, so that no old handle revives */
    entry->next = scene->first_free;
    scene->first_free = index;
}

weft_status weft_node_remove(weft_scene *scene, weft_node node) {
    weft_status status = check_change(scene, node);
    if (status != WEFT_OK) return status;
    for (uint32_t index = index_of(node);;) {
        while (scene->entries[index].first_child) index = scene->entries[index].first_child;
        uint32_t parent = scene->entries[index].parent;
        remove_leaf(scene, index);
        if (index == index_of(node)) return WEFT_OK;
        index = parent;
    }
}

weft_status weft_node_set_parent(weft_scene *scene, weft_node node, weft_node parent) {
    weft_status status = check_change(scene, node);
    if (status == WEFT_OK) status = check_parent(scene, parent);
    if (status != WEFT_OK) return status;
    for (uint32_t above = index_of(parent); above; above = scene->entries[above].parent) {
        if (above == index_of(node)) return WEFT_ERROR_NODE_CYCLE;
        if (!entry_of(scene, node)->first_child) break; /* nothing lies below a leaf */
    }
    detach(scene->entries, index_of(node));
    attach(scene->entries, index_of(node), index_of(parent));
    return WEFT_OK;
}

weft_status weft_node_get(const weft_scene *scene, weft_node node, weft_node_desc *desc) {
    weft_status status = desc ? check_node(scene, node) : WEFT_ERROR_NULL;
    if (status == WEFT_OK) *desc = scene->entries[index_of(node)].desc;
    return status;
}

weft_status weft_node_set(weft_scene *scene, weft_node node, const weft_node_desc *desc) {
    weft_status status = desc ? check_change(scene, node) : WEFT_ERROR_NULL;
    if (status == WEFT_OK) status = check_desc(desc);
    if (status == WEFT_OK) entry_of(scene, node)->desc = *desc;
    return status;
}

weft_status weft_node_move(weft_scene *scene, weft_node node, weft_vec2 at) {
    weft_status status =
        weft_is_finite_vec2(at) ? check_change(scene, node) : WEFT_ERROR_NOT_FINITE;
    if (status == WEFT_OK) entry_of(scene, node)->desc.at = at;
    return status;
}

weft_status weft_node_rotate(weft_scene *scene, weft_node node, float angle) {
    weft_status status = weft_is_finite(angle) ? check_change(scene, node) : WEFT_ERROR_NOT_FINITE;
    if (status == WEFT_OK) entry_of(scene, node)->desc.angle = angle;
    return status;
}

weft_status weft_node_scale(weft_scene *scene, weft_node node, weft_scale scale) {
    weft_status status = weft_check_scale(scale);
    if (status == WEFT_OK) status = check_change(scene, node);
    if (status == WEFT_OK) entry_of(scene, node)->desc.scale = scale;
    return status;
}

weft_status weft_node_tint(weft_scene *scene, weft_node node, weft_tint tint) {
    weft_status status = check_change(scene, node);
    if (status == WEFT_OK) entry_of(scene, node)->desc.tint = tint;
    return status;
}

weft_status weft_node_show(weft_scene *scene, weft_node node, bool shown) {
    weft_status status = check_change(scene, node);
    if (status == WEFT_OK) entry_of(scene, node)->desc.hidden = !shown;
    return status;
}

static weft_status check_content(const weft_content *content) {
    if (!content || (content->kind && !content->kind->draw) || (content->size && !content->data))
        return WEFT_ERROR_NULL;
    if (content->size > WEFT_MAX_CONTENT_BYTES) return WEFT_ERROR_CONTENT_TOO_LARGE;
    return weft_is_finite(content->reach) ? WEFT_OK : WEFT_ERROR_NOT_FINITE;
}

weft_status weft_node_set_content(weft_scene *scene, weft_node node, const weft_content *content) {
    weft_status status = check_change(scene, node);
    if (status == WEFT_OK) status = check_content(content);
    if (status != WEFT_OK) return status;
    weft_node_entry *entry = entry_of(scene, node);
    if (content->data != entry->content) {
        release_content(scene, entry);
        if (content->size) weft_copy(entry->content, content->data, content->size);
    }
    entry->kind = content->kind;
    entry->reach = weft_larger(content->reach, 0);
    return WEFT_OK;
}

void *weft_node_content(weft_scene *scene, weft_node node, const weft_content_kind *kind) {
    bool held = kind && check_node(scene, node) == WEFT_OK && entry_of(scene, node)->kind == kind;
    return held ? entry_of(scene, node)->content : NULL;
}
