#ifndef WEFT_SCENE_QUEUE_H
#define WEFT_SCENE_QUEUE_H

#include "base/heap.h"

#include "weft/queue.h"

/* A slot that a pass draws, and its place in the order: by key, and then by slot. */
typedef struct weft_pick {
    uint32_t key[3];
    uint32_t slot;
} weft_pick;

enum { WEFT_ENTITY_CULLED = 1, WEFT_ENTITY_DRAWN = 2 };

struct weft_queue {
    weft_heap heap;
    weft_array slots;   /* of pointers */
    weft_array picks;   /* twice as many as slots, for merging */
    weft_array batches; /* each has the next few of the transforms */
    weft_array transforms;
    uint32_t slot_count;
    weft_strategy strategy;
    weft_strategy_settings settings;
    weft_queue_stats stats; /* also the numbers of batches and transforms */
    bool baking;
};

WEFT_INLINE weft_entity_slot **weft_queue_slot_list(const weft_queue *queue) {
    return queue->slots.items;
}

/* Stable. `spare` has room for as many; returns whichever of the two holds the result. */
const weft_pick *weft_sort_picks(weft_pick *picks, weft_pick *spare, uint32_t count);

#endif
