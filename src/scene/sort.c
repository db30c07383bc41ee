/* A stable merge sort of a group's linked items. It starts from the runs that are in order already.
 */
#include "scene/tree.h"

#define MAX_MERGES 21 /* one for each bit of the number of runs */

typedef struct sorter {
    weft_node_entry *entries;
    weft_sort_callback callback;
} sorter;

bool weft_sort_by_y(const weft_sort_item *a, const weft_sort_item *b) {
    return a->pose->at.y < b->pose->at.y;
}

WEFT_INLINE bool precedes(const sorter *s, uint32_t first, uint32_t second) {
    const weft_node_entry *a = &s->entries[first], *b = &s->entries[second];
    if (weft_rank(&a->placed) != weft_rank(&b->placed))
        return weft_rank(&a->placed) < weft_rank(&b->placed);
    return s->callback && s->callback(&(weft_sort_item){{a->id}, &a->placed.pose, a->desc.user},
                                      &(weft_sort_item){{b->id}, &b->placed.pose, b->desc.user});
}

static uint32_t *next_of(const sorter *s, uint32_t item) {
    return &s->entries[item].placed.next_item;
}

static uint32_t merged(const sorter *s, uint32_t earlier, uint32_t later) {
    uint32_t head = 0, *link = &head;
    while (earlier && later) {
        uint32_t *from = precedes(s, later, earlier) ? &later : &earlier;
        *link = *from;
        link = next_of(s, *from);
        *from = *link;
    }
    *link = earlier ? earlier : later;
    return head;
}

/* Ends the run that starts at `item`, and returns the item after it. */
static uint32_t cut_run(const sorter *s, uint32_t item) {
    uint32_t next;
    while ((next = *next_of(s, item)) && !precedes(s, next, item)) item = next;
    *next_of(s, item) = 0;
    return next;
}

static uint32_t sorted(const sorter *s, uint32_t rest) {
    uint32_t waiting[MAX_MERGES]; /* where bit i of `runs` is set, 2^i runs made one */
    uint32_t runs = 0, all = 0;
    for (; rest; runs++) {
        uint32_t run = rest, level = 0;
        rest = cut_run(s, run);
        for (; runs >> level & 1; level++) run = merged(s, waiting[level], run);
        waiting[level] = run;
    }
    for (uint32_t level = 0; runs >> level; level++)
        if (runs >> level & 1) all = merged(s, waiting[level], all);
    return all;
}

void weft_close_group(weft_node_entry *entries, uint32_t group) {
    const sorter s = {entries, entries[group].desc.sort};
    weft_placed *placed = &entries[group].placed;
    if (!s.callback && !placed->unsorted) {
        placed->last = entries[placed->last].placed.last;
        return;
    }
    uint32_t last = group;
    for (uint32_t item = sorted(&s, placed->next_drawn); item; item = *next_of(&s, item)) {
        entries[last].placed.next_drawn = item;
        last = entries[item].placed.last;
    }
    entries[last].placed.next_drawn = 0;
    placed->last = last;
}
