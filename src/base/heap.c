#include "base/heap.h"

typedef struct weft_gap {
    struct weft_gap *next;
    size_t size;
} gap;

/* Every stretch of a block is a multiple of this, so whatever is freed has room for its record. */
#define GRAIN (sizeof(gap) > WEFT_ALIGNMENT ? sizeof(gap) : WEFT_ALIGNMENT)

size_t weft_heap_cost(size_t size) {
    return size > SIZE_MAX - GRAIN ? SIZE_MAX : weft_round_up(size, GRAIN);
}

weft_heap weft_heap_in(weft_block block) {
    weft_heap heap = {.block_size = block.size};
    size_t skipped = -(uintptr_t)block.data % WEFT_ALIGNMENT;
    if (block.size >= skipped + GRAIN) {
        heap.gaps = (gap *)((uint8_t *)block.data + skipped);
        *heap.gaps = (gap){NULL, (block.size - skipped) / GRAIN * GRAIN};
    }
    return heap;
}

static void *take_first_fit(gap **link, size_t size) {
    while (*link && (*link)->size < size) link = &(*link)->next;
    gap *found = *link;
    if (!found) return NULL;
    if (found->size == size) {
        *link = found->next;
    } else {
        *link = (gap *)((uint8_t *)found + size);
        **link = (gap){found->next, found->size - size};
    }
    return found;
}

static void join_with_next(gap *first) {
    if (first->next && (uint8_t *)first + first->size == (uint8_t *)first->next)
        *first = (gap){first->next->next, first->size + first->next->size};
}

static void give_back(gap **link, gap *freed, size_t size) {
    gap *before = NULL;
    for (; *link && *link < freed; link = &before->next) before = *link;
    *freed = (gap){*link, size};
    *link = freed;
    join_with_next(freed);
    if (before) join_with_next(before);
}

void *weft_allocate(weft_heap *heap, size_t size) {
    size = weft_heap_cost(size);
    if (size == 0 || size > PTRDIFF_MAX) return NULL;
    void *data = weft_heap_can_grow(heap) ? heap->allocator.allocate(heap->allocator.user, size)
                                          : take_first_fit(&heap->gaps, size);
    if (data) heap->bytes += size;
    if (heap->bytes > heap->peak_bytes) heap->peak_bytes = heap->bytes;
    return data;
}

void weft_release(weft_heap *heap, void *data, size_t size) {
    if (!data) return;
    heap->bytes -= weft_heap_cost(size);
    if (weft_heap_can_grow(heap))
        heap->allocator.release(heap->allocator.user, data);
    else
        give_back(&heap->gaps, data, weft_heap_cost(size));
}

void *weft_place(weft_layout *layout, size_t count, size_t item_size) {
    size_t start = layout->size;
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_size, &bytes) || bytes > PTRDIFF_MAX ||
        __builtin_add_overflow(start, weft_round_up(bytes, WEFT_ALIGNMENT), &layout->size))
        layout->size = SIZE_MAX;
    return layout->memory && bytes ? layout->memory + start : NULL;
}

uint8_t *weft_place_pixels(weft_layout *layout, size_t rows, size_t stride) {
    uint8_t *pixels = weft_place(layout, rows, stride);
    if (rows && stride) weft_place(layout, 1, WEFT_PIXEL_ALIGNMENT - WEFT_ALIGNMENT);
    return pixels ? pixels + -(uintptr_t)pixels % WEFT_PIXEL_ALIGNMENT : NULL;
}

weft_array weft_place_array(weft_layout *layout, size_t count, size_t item_size) {
    return (weft_array){weft_place(layout, count, item_size), count * item_size, false};
}

bool weft_grow_array(weft_heap *heap, weft_array *array, size_t size) {
    if (size <= array->size) return true;
    if (size < array->size * 2) size = array->size * 2;
    void *items = weft_heap_can_grow(heap) ? weft_allocate(heap, size) : NULL;
    if (!items) return false;
    weft_copy(items, array->items, array->size);
    weft_release_array(heap, array);
    *array = (weft_array){items, size, true};
    return true;
}

void weft_release_array(weft_heap *heap, weft_array *array) {
    if (array->on_heap) weft_release(heap, array->items, array->size);
}

void weft_copy(void *to, const void *from, size_t size) {
    uint8_t *out = to;
    const uint8_t *in = from;
#if !WEFT_HAS_CACHES
    for (; size >= 4 && ((uintptr_t)to | (uintptr_t)from) % 4 == 0; size -= 4, out += 4, in += 4)
        *(volatile weft_raw32 *)out = *(const weft_raw32 *)in; /* or it becomes memcpy again */
#endif
    if (size) __builtin_memcpy(out, in, size);
}

void weft_zero_words(void *words, size_t count) {
#if !WEFT_HAS_CACHES
    for (size_t i = 0; i < count; i++) ((volatile weft_raw32 *)words)[i] = 0;
#else
    if (count) __builtin_memset(words, 0, count * 4);
#endif
}
