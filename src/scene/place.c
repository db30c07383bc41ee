/* The walk down the tree, which works out where each node is and whether it shows. */
#include "scene/tree.h"

typedef struct walk {
    weft_scene *scene;
    const weft_scene_pass *pass;
    const weft_view *view;
} walk;

static weft_pose pinned_pose(const weft_view *view, weft_anchor anchor, weft_tint tint) {
    weft_vec2 at = weft_anchor_point(weft_rect_of(view->viewport), anchor);
    if (view->snapped) at = (weft_vec2){weft_whole(at.x), weft_whole(at.y)};
    return (weft_pose){at, {view->scale, view->scale}, 0, tint};
}

/* The parent lies on the grid of whole units already. */
static float snapped(float position, float parent, float unit) {
    return parent + weft_whole((position - parent) / unit) * unit;
}

WEFT_INLINE void compose(weft_pose *pose, const weft_pose *parent, const weft_node_desc *desc,
                         const weft_view *view) {
    pose->at = weft_pose_at(parent, desc->at);
    if (view->snapped)
        pose->at = (weft_vec2){snapped(pose->at.x, parent->at.x, view->scale),
                               snapped(pose->at.y, parent->at.y, view->scale)};
    pose->scale = parent->scale;
    if (desc->scale.given)
        pose->scale = (weft_vec2){parent->scale.x * desc->scale.x, parent->scale.y * desc->scale.y};
    pose->angle = weft_pose_angle(parent, desc->angle);
    pose->tint = weft_both_tints(parent->tint, desc->tint);
}

static int16_t summed(int32_t a, int32_t b) {
    return (int16_t)(WEFT_LIKELY(!b) ? a : weft_clamp(a + b, INT16_MIN, INT16_MAX));
}

WEFT_INLINE void inherit(const walk *w, weft_node_entry *entry) {
    const weft_node_entry *parent = &w->scene->entries[entry->parent];
    const weft_node_desc *desc = &entry->desc;
    const weft_placed *above = &parent->placed;
    weft_placed *placed = &entry->placed;
    const weft_pose *base = &above->pose;
    weft_pose pinned;
    if (desc->pinned) {
        pinned = pinned_pose(w->view, desc->anchor, base->tint);
        base = &pinned;
    }
    compose(&placed->pose, base, desc, w->view);
    placed->clip = above->clip;
    placed->tags = above->tags | desc->tags;
    placed->pinned = above->pinned | desc->pinned;
    bool starts_afresh = weft_is_group(parent);
    placed->group = starts_afresh ? entry->parent : above->group;
    placed->layer = summed(starts_afresh ? 0 : above->layer, desc->layer);
    placed->order = summed(starts_afresh ? 0 : above->order, desc->order);
}

/* Returns whether anything is left. */
static bool narrow_clip(weft_placed *placed, weft_rect clip) {
    weft_box box =
        weft_box_intersect(weft_pose_box(&placed->pose, clip), weft_box_of(placed->clip));
    placed->clip = weft_bounds_of(box);
    return !weft_box_is_empty(box);
}

/* The margin is for anti-aliasing and for rounding to pixels. A position that has overflowed to
 * NaN is not culled, so that the draw call reports it. */
WEFT_INLINE bool is_out_of_sight(const weft_placed *placed, float reach) {
    if (weft_is_zero(reach)) return false;
    weft_vec2 at = placed->pose.at;
    float far = weft_pose_length(&placed->pose, reach) + 2;
    return (at.x + far < (float)placed->clip.x0) | (at.x - far > (float)placed->clip.x1) |
           (at.y + far < (float)placed->clip.y0) | (at.y - far > (float)placed->clip.y1);
}

WEFT_INLINE bool shows(const walk *w, const weft_node_entry *entry) {
    uint8_t tags = entry->placed.tags, only = w->pass->only_tags;
    if (!entry->kind || (only && !(tags & only)) || (tags & w->pass->skip_tags)) return false;
    /* A hook may yet move it into sight. */
    bool culled = !w->pass->before_node && is_out_of_sight(&entry->placed, entry->reach);
    w->scene->stats.culled += culled;
    return !culled;
}

WEFT_INLINE void start_chain(weft_placed *placed, uint32_t index) {
    placed->next_item = placed->next_drawn = 0;
    placed->last = index;
    placed->unsorted = false;
}

/* Returns whether anything at or below the node can show. */
WEFT_INLINE bool enter(const walk *w, uint32_t index) {
    weft_node_entry *entry = &w->scene->entries[index];
    WEFT_AS_IS(entry); /* or it is worked out from the index again and again */
    if (entry->desc.hidden) return false;
    inherit(w, entry);
    if (entry->desc.clips && !narrow_clip(&entry->placed, entry->desc.clip)) {
        w->scene->stats.culled++;
        return false;
    }
    start_chain(&entry->placed, index);
    entry->placed.shows = shows(w, entry);
    if (entry->placed.shows || weft_is_group(entry)) weft_join_group(w->scene->entries, index);
    return true;
}

void weft_place_nodes(weft_scene *scene, const weft_scene_pass *pass, const weft_view *view,
                      weft_box clip) {
    const walk w = {scene, pass, view};
    weft_node_entry *entries = scene->entries;
    entries[0].desc.sort = pass->sort;
    entries[0].placed = (weft_placed){.pose = {view->origin, .scale = {view->scale, view->scale}},
                                      .clip = weft_bounds_of(clip)};
    uint32_t index = weft_box_is_empty(clip) ? 0 : entries[0].first_child;
    while (index) {
        if (enter(&w, index) && entries[index].first_child) {
            index = entries[index].first_child;
            continue;
        }
        while (index && !entries[index].next) {
            index = entries[index].parent;
            if (!index || weft_is_group(&entries[index])) weft_close_group(entries, index);
        }
        index = entries[index].next;
    }
}
