#define WEFT_HOT
#include "frame/changes.h"

#define NOWHERE UINT32_MAX

/* A power of two that leaves at least half of the table empty. */
static size_t table_size(size_t parts) {
    size_t size = 2;
    while (size < parts * 2) size *= 2;
    return size;
}

weft_changes weft_lay_out_changes(weft_layout *layout, uint32_t parts) {
    weft_changes changes = {0};
    changes.now = weft_place_array(layout, parts, sizeof(weft_part));
    changes.before = weft_place_array(layout, parts, sizeof(weft_part));
    changes.table = weft_place_array(layout, table_size(parts), sizeof(uint32_t));
    return changes;
}

void weft_release_changes(weft_changes *changes, weft_heap *heap) {
    weft_release_array(heap, &changes->now);
    weft_release_array(heap, &changes->before);
    weft_release_array(heap, &changes->table);
}

/* Returns how many parts found no room. */
static size_t collect(weft_changes *changes, weft_command *const *commands, uint32_t count) {
    weft_part *first = changes->now.items;
    size_t room = changes->now.size / sizeof *first;
    weft_parts parts = {first, first + (room > count ? room - count : 0), 0};
    for (uint32_t i = 0; i < count; i++) {
        /* One place is held back for each later command, so that a large one cannot starve them. */
        if (parts.end != first + room) parts.end++;
        commands[i]->kind->parts(commands[i], &parts);
    }
    changes->now_count = (uint32_t)(parts.next - first);
    return parts.merged;
}

static bool grow(weft_changes *changes, weft_heap *heap, size_t parts) {
    if (parts > INT32_MAX / sizeof(weft_part)) return false;
    return weft_grow_array(heap, &changes->before, parts * sizeof(weft_part)) &&
           weft_grow_array(heap, &changes->now, parts * sizeof(weft_part));
}

void weft_collect_parts(weft_changes *changes, weft_heap *heap, weft_command *const *commands,
                        uint32_t count) {
    weft_array older = changes->before;
    changes->before = changes->now;
    changes->before_count = changes->now_count;
    changes->now = older;
    size_t merged = collect(changes, commands, count);
    if (merged && grow(changes, heap, changes->now_count + merged + count))
        collect(changes, commands, count);
    /* For the next frame, which is drawn whole if this fails. */
    weft_grow_array(heap, &changes->table, table_size(changes->now_count) * sizeof(uint32_t));
}

/* Marks boxes, and notices when most cells are marked. It counts them so seldom that counting stays
 * a small share of the work. */
typedef struct marker {
    weft_cells *cells;
    int32_t until_counting; /* in cells, of which there are at most 2^26 */
} marker;

static int32_t most_of(const weft_cells *cells) {
    int32_t all = cells->columns * cells->rows;
    return all - all / 4;
}

static void count_marks(marker *m) {
    m->until_counting = most_of(m->cells);
    if ((int32_t)weft_count_cells(m->cells) >= m->until_counting) weft_mark_all_cells(m->cells);
}

WEFT_INLINE void mark(marker *m, weft_bounds bounds) {
    m->until_counting -= (int32_t)weft_mark_cells(m->cells, weft_box_of(bounds));
    if (m->until_counting <= 0) count_marks(m);
}

void weft_mark_commands(weft_command *const *commands, uint32_t count, weft_cells *changed) {
    marker m = {changed, most_of(changed)};
    for (uint32_t i = 0; i < count && !changed->all; i++) mark(&m, commands[i]->bounds);
}

void weft_spread_changes(weft_command *const *commands, uint32_t count, weft_cells *changed) {
    for (uint32_t i = 0; i < count; i++) {
        weft_box bounds = weft_box_of(commands[i]->bounds);
        uint32_t flags = commands[i]->flags & (WEFT_COMMAND_UNSPLITTABLE | WEFT_COMMAND_OPAQUE);
        if (flags == WEFT_COMMAND_UNSPLITTABLE && weft_has_cells_in_rows(changed, bounds))
            weft_mark_cells(changed, bounds);
    }
}

typedef struct comparison {
    marker marker;
    const weft_part *before;
    uint32_t before_count;
    uint32_t *table, mask; /* the mask is 0 until the table is needed */
    uint32_t settled;      /* the parts of `before` that have been matched or marked */
} comparison;

/* The entry that has this hash, or the empty one where it would go. */
WEFT_INLINE uint32_t *entry_for(const comparison *c, uint64_t hash) {
    for (uint32_t at = (uint32_t)(hash >> 32);; at++) {
        uint32_t *entry = &c->table[at & c->mask];
        if (*entry == 0 || c->before[*entry - 1].hash == hash) return entry;
    }
}

/* Of parts with one hash it holds the first; the others are only found by following on. */
static void fill_table(comparison *c) {
    c->mask = (uint32_t)table_size(c->before_count) - 1;
    weft_zero_words(c->table, (size_t)c->mask + 1);
    for (uint32_t i = c->before_count; i > c->settled; i--)
        *entry_for(c, c->before[i - 1].hash) = i;
}

WEFT_INLINE uint32_t find_before(comparison *c, uint64_t hash, uint32_t expected) {
    if (expected < c->before_count && c->before[expected].hash == hash) return expected;
    if (!c->mask) fill_table(c);
    return *entry_for(c, hash) - 1;
}

/* What lies before `end` and found no match is gone, or has moved in the order. */
WEFT_INLINE void settle(comparison *c, uint32_t end) {
    for (; c->settled < end && !c->marker.cells->all; c->settled++)
        mark(&c->marker, c->before[c->settled].bounds);
    c->settled = end + 1;
}

void weft_mark_changes(weft_changes *changes, weft_cells *changed) {
    comparison c = {{changed, most_of(changed)},
                    changes->before.items,
                    changes->before_count,
                    changes->table.items,
                    0,
                    0};
    if (table_size(c.before_count) * sizeof *c.table > changes->table.size)
        weft_mark_all_cells(changed);
    /* A match waits for the next one. If that lies before it, then it is the one that moved, and
     * accepting it would have made everything that it jumped over look moved instead. */
    uint32_t waiting = NOWHERE;
    const weft_part *now = changes->now.items;
    for (uint32_t i = 0; i < changes->now_count && !changed->all; i++) {
        uint32_t match = find_before(&c, now[i].hash, waiting == NOWHERE ? c.settled : waiting + 1);
        if (match == NOWHERE || match < c.settled || match == waiting) {
            mark(&c.marker, now[i].bounds);
            continue;
        }
        if (waiting != NOWHERE && match > waiting) settle(&c, waiting);
        if (waiting != NOWHERE && match < waiting) mark(&c.marker, c.before[waiting].bounds);
        waiting = match;
    }
    if (waiting != NOWHERE) settle(&c, waiting);
    settle(&c, c.before_count);
    if (changed->any && !changed->all) count_marks(&c.marker);
}
