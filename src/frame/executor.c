#include "frame/executor.h"

/* Thin strips share a bin, which keeps the bins small. */
#define FEWEST_BIN_ROWS 16
/* A draw is not split to spare fewer pixels than this. */
#define SMALLEST_HOLE 1024

void weft_lay_out_executor(weft_executor *executor, weft_layout *layout, int32_t height,
                           int32_t band_rows, uint32_t commands) {
    executor->bin_rows = (FEWEST_BIN_ROWS + band_rows - 1) / band_rows * band_rows;
    executor->bin_count = (height + executor->bin_rows - 1) / executor->bin_rows;
    executor->bins = weft_place_array(layout, (size_t)executor->bin_count * (commands / 32 + 1),
                                      sizeof(uint32_t));
}

/* One command on its way through the occluders over it. With no target it is only traced. */
typedef struct pass {
    const weft_executor *executor;
    const weft_target *target;
    uint32_t index;
    uint32_t smallest_hole;
} pass;

static uint32_t clock_of(const weft_executor *executor) {
    return executor->clock_ns ? executor->clock_ns(executor->user) : 0;
}

static WEFT_NOINLINE void draw_profiled(const weft_executor *executor, const weft_command *command,
                                        const weft_target *target, weft_box area) {
    uint32_t start = clock_of(executor);
    command->kind->draw(command, target, area);
    uint32_t ns = clock_of(executor) - start;
    weft_profile *profile = executor->profile;
    uint32_t i = 0;
    while (i < profile->count && profile->kinds[i].name != command->kind->name) i++;
    if (i == WEFT_MAX_PROFILE_KINDS) return;
    if (i == profile->count)
        profile->kinds[profile->count++] = (weft_kind_profile){command->kind->name, 0, 0, 0};
    profile->kinds[i].draws++;
    profile->kinds[i].pixels += weft_box_area(area);
    profile->kinds[i].ns += ns;
}

/* Threads may note the same command. */
WEFT_INLINE void note_executed(const weft_executor *executor, uint32_t index) {
    __atomic_store_n(&executor->executed[index], 1, __ATOMIC_RELAXED);
}

WEFT_INLINE void draw(const weft_executor *executor, uint32_t index, const weft_target *target,
                      weft_box area) {
    const weft_command *command = executor->commands[index];
    note_executed(executor, index);
    if (WEFT_UNLIKELY(executor->profile))
        draw_profiled(executor, command, target, area);
    else
        command->kind->draw(command, target, area);
}

/* Draws what the occluders from `first` on leave of `area`, and returns whether they leave any.
 * It recurses at most once for each occluder. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool draw_visible(const pass *p, weft_box area, uint32_t first) {
    if (weft_box_is_empty(area)) return false;
    const weft_executor *executor = p->executor;
    for (uint32_t i = first; i < executor->occluder_count; i++) {
        if (p->target && executor->occluders[i].index <= p->index) break;
        weft_box hole = weft_box_intersect(area, weft_box_of(executor->occluders[i].bounds));
        if (weft_box_is_empty(hole)) continue;
        if (weft_box_contains(hole, area)) return false;
        if (weft_box_area(hole) < p->smallest_hole) continue;
        bool above = draw_visible(p, (weft_box){area.x0, area.y0, area.x1, hole.y0}, i + 1);
        bool left = draw_visible(p, (weft_box){area.x0, hole.y0, hole.x0, hole.y1}, i + 1);
        bool right = draw_visible(p, (weft_box){hole.x1, hole.y0, area.x1, hole.y1}, i + 1);
        bool below = draw_visible(p, (weft_box){area.x0, hole.y1, area.x1, area.y1}, i + 1);
        return above || left || right || below;
    }
    if (p->target) draw(executor, p->index, p->target, area);
    return true;
}

typedef struct queue {
    const weft_executor *executor;
    const weft_target *target;
    uint32_t count;
    uint32_t indices[WEFT_MOST_TASKS];
    weft_task tasks[WEFT_MOST_TASKS];
} queue;

static void run_tasks(const queue *q) {
    const weft_executor *executor = q->executor;
    const weft_target *target = q->target;
    const weft_task *tasks = q->tasks;
    const uint32_t *indices = q->indices, count = q->count;
    uint32_t topmost = executor->occluder_count ? executor->occluders[0].index : 0;
    for (uint32_t i = 0; i < count;) {
        const weft_command *command = tasks[i].command;
        if (indices[i] < topmost && !(command->flags & WEFT_COMMAND_UNSPLITTABLE)) {
            draw_visible(&(pass){executor, target, indices[i], SMALLEST_HOLE}, tasks[i].area, 0);
            i++;
        } else if (WEFT_MOST_TASKS > 1 && command->flags & WEFT_COMMAND_BATCHED &&
                   !executor->profile) {
            uint32_t end =
                i +
                ((const weft_batched_kind *)command->kind)->draw_many(&tasks[i], count - i, target);
            for (; i < end; i++) note_executed(executor, indices[i]);
        } else {
            draw(executor, indices[i], target, tasks[i].area);
            i++;
        }
    }
}

WEFT_INLINE void enqueue(queue *q, uint32_t index, const weft_command *command,
                         weft_bounds region) {
    weft_box area = weft_box_intersect(weft_box_of(command->bounds), weft_box_of(region));
    q->tasks[q->count] = (weft_task){command, area};
    q->indices[q->count] = index;
    q->count += !weft_box_is_empty(area);
    if (q->count < WEFT_MOST_TASKS) return;
    run_tasks(q);
    q->count = 0;
}

WEFT_INLINE void enqueue_in_each(queue *q, uint32_t index, const weft_command *command,
                                 const weft_regions *regions) {
    weft_box box = weft_box_intersect(weft_box_of(command->bounds), weft_box_of(regions->all));
    if (weft_box_is_empty(box)) return;
    int32_t column = (box.x0 - regions->all.x0) >> regions->column_shift;
    const weft_slab *slab =
        &regions->slabs[regions->first_slabs[(box.y0 - regions->all.y0) >> regions->row_shift]];
    for (; slab != regions->slabs + regions->slab_count && slab->y0 < box.y1; slab++)
        for (uint32_t i = slab->firsts[column]; i < slab->end && regions->items[i].x0 < box.x1; i++)
            enqueue(q, index, command, regions->items[i]);
}

void weft_execute(const weft_executor *executor, const weft_target *target, weft_bounds area,
                  const weft_regions *regions, bool any_rows) {
    const uint32_t *bin = executor->bin_words && !any_rows ? executor->bins.items : NULL;
    if (bin) bin += (size_t)(area.y0 / executor->bin_rows) * executor->bin_words;
    queue q;
    q.executor = executor;
    q.target = target;
    q.count = 0;
    for (uint32_t first = 0; first < executor->count; first += 32) {
        uint32_t rest = executor->count - first, all = rest < 32 ? (1u << rest) - 1 : ~0u;
        for (uint32_t bits = bin ? bin[first / 32] : all; bits; bits &= bits - 1) {
            uint32_t index = first + (uint32_t)__builtin_ctz(bits);
            if (WEFT_HAS_CACHES && regions)
                enqueue_in_each(&q, index, executor->commands[index], regions);
            else
                enqueue(&q, index, executor->commands[index], area);
        }
    }
    run_tasks(&q);
}

/* Looks from the top down, as far as a command that hides all others. Returns where that is. */
static uint32_t find_occluders(weft_executor *executor, const weft_list *list, weft_box canvas) {
    uint32_t all = weft_box_area(canvas), flags = 0;
    executor->occluder_count = 0;
    executor->covers = false;
    uint32_t index = list->count;
    while (index && !executor->covers) {
        const weft_command *command = weft_list_commands(list)[--index];
        flags |= command->flags;
        if (!(command->flags & WEFT_COMMAND_OPAQUE)) {
            /* It may read pixels that are hidden in the end, so they have to be drawn. */
            if (command->flags & WEFT_COMMAND_UNSPLITTABLE) executor->occluder_count = 0;
            continue;
        }
        uint32_t area = weft_box_area(weft_box_of(command->bounds));
        executor->covers = area == all;
        if (area >= all / 16 && executor->occluder_count < WEFT_MAX_OCCLUDERS)
            executor->occluders[executor->occluder_count++] =
                (weft_occluder){command->bounds, index};
    }
    executor->flags = flags;
    for (uint32_t i = 0; i < executor->occluder_count; i++) executor->occluders[i].index -= index;
    return index;
}

static void fill_bins(weft_executor *executor, weft_heap *heap) {
    size_t words = executor->count / 32 + 1, all_words = words * (size_t)executor->bin_count;
    bool has_room = weft_grow_array(heap, &executor->bins, all_words * sizeof(uint32_t));
    executor->bin_words = has_room ? (uint32_t)words : 0;
    if (!has_room) return;
    uint32_t *bins = executor->bins.items, rows = (uint32_t)executor->bin_rows;
    weft_zero_words(bins, all_words);
    for (uint32_t i = 0; i < executor->count; i++) {
        weft_bounds bounds = executor->commands[i]->bounds;
        uint32_t bin = bounds.y0 / rows;
        for (uint32_t y = bin * rows; y < bounds.y1; y += rows)
            bins[bin++ * words + i / 32] |= 1u << i % 32;
    }
}

void weft_survey(weft_executor *executor, weft_list *list, weft_box canvas) {
    uint32_t hidden = find_occluders(executor, list, canvas);
    executor->commands = weft_list_commands(list) + hidden;
    executor->count = list->count - hidden;
    if (!executor->covers)
        executor->covers = !draw_visible(&(pass){executor, NULL, 0, 0}, canvas, 0);
    executor->executed = list->spare.items;
    weft_zero_words(list->spare.items, (executor->count + 3) / 4);
    fill_bins(executor, list->heap);
}

uint32_t weft_count_executed(const weft_executor *executor) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < executor->count; i++) count += executor->executed[i];
    return count;
}
