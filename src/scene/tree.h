/* A scene is an array of entries, linked by index into a tree. Entry 0 is the root, so that 0 also
 * ends every list. Walks follow the links up and down, and never recurse. */
#ifndef WEFT_SCENE_TREE_H
#define WEFT_SCENE_TREE_H

#include "base/box.h"
#include "scene/pose.h"

/* What a pass works out for a node, from its parent's. */
typedef struct weft_placed {
    weft_pose pose;
    weft_bounds clip;
    int16_t layer, order;
    uint8_t tags;
    bool pinned;
    bool shows;          /* it has content that the pass draws */
    bool unsorted;       /* of a group: its items are not in the order of their ranks */
    uint32_t group;      /* that it is sorted in */
    uint32_t next_item;  /* in that group */
    uint32_t next_drawn; /* in the final order */
    uint32_t last; /* of a group: its last item so far, and once it is sorted, its last drawn */
} weft_placed;

typedef struct weft_node_entry {
    uint64_t
        id; /* the scene's identity (20 bits, 0 if free), a generation (24) and the index (20) */
    uint32_t parent, first_child, next;
    uint32_t previous; /* of the first child: the last */
    const weft_content_kind *kind;
    float reach;
    weft_node_desc desc;
    weft_placed placed;
    uint64_t content[WEFT_MAX_CONTENT_BYTES / sizeof(uint64_t)];
} weft_node_entry;

struct weft_scene {
    weft_renderer *renderer;
    uint32_t identity;
    uint32_t used, first_free; /* entries past `used` were never touched */
    weft_scene_stats stats;
    bool busy; /* a callback may be running */
    /* Stands in for a kind's `draw` while there is a profiler. */
    weft_status (*draw_timed)(const weft_scene *scene, const weft_node_entry *entry,
                              const weft_visit *visit);
    void (*count)(void *user, const char *kind, uint32_t ns);
    void *count_user;
    weft_node_entry entries[];
};

WEFT_INLINE bool weft_is_group(const weft_node_entry *entry) {
    return entry->desc.group || entry->desc.sort;
}

/* Places every node that can show, and links those that do from the root's `next_drawn`. */
void weft_place_nodes(weft_scene *scene, const weft_scene_pass *pass, const weft_view *view,
                      weft_box clip);

WEFT_INLINE int32_t weft_rank(const weft_placed *placed) {
    return placed->layer * 65536 + (placed->order - INT16_MIN);
}

/* Makes the node the last item of its group, and chains it as if no sorting were needed. */
WEFT_INLINE void weft_join_group(weft_node_entry *entries, uint32_t index) {
    const weft_placed *placed = &entries[index].placed;
    weft_placed *group = &entries[placed->group].placed, *before = &entries[group->last].placed;
    if (before == group) {
        group->next_drawn = index;
    } else {
        before->next_item = entries[before->last].placed.next_drawn = index;
        group->unsorted |= weft_rank(placed) < weft_rank(before);
    }
    group->last = index;
}

/* Sorts a group's items, and chains all that they draw behind the group itself. */
void weft_close_group(weft_node_entry *entries, uint32_t group);

#endif
