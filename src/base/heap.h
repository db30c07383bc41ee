/* A renderer's memory: the caller's allocator, or first fit in the caller's block. */
#ifndef WEFT_BASE_HEAP_H
#define WEFT_BASE_HEAP_H

#include "base/compiler.h"

#include "weft/memory.h"

#define WEFT_ALIGNMENT 8

/* Where pixels start. */
#define WEFT_PIXEL_ALIGNMENT (WEFT_HAS_CACHES ? 64 : WEFT_ALIGNMENT)

typedef struct weft_heap {
    weft_allocator allocator; /* none in a block */
    struct weft_gap *gaps;    /* the block's free stretches, by address */
    size_t block_size;
    size_t bytes, peak_bytes;
} weft_heap;

weft_heap weft_heap_in(weft_block block);

static inline bool weft_heap_can_grow(const weft_heap *heap) {
    return heap->allocator.allocate != NULL;
}

/* Aligned to WEFT_ALIGNMENT, and null on failure. It takes exactly weft_heap_cost(size) bytes. */
void *weft_allocate(weft_heap *heap, size_t size);

/* `size` is what was asked for. Takes null. */
void weft_release(weft_heap *heap, void *data, size_t size);

size_t weft_heap_cost(size_t size);

/* Lays arrays out one after the other. With no memory it is a dry run, which gives their size. */
typedef struct weft_layout {
    uint8_t *memory;
    size_t size; /* SIZE_MAX once it has overflowed */
} weft_layout;

void *weft_place(weft_layout *layout, size_t count, size_t item_size);
uint8_t *weft_place_pixels(weft_layout *layout, size_t rows, size_t stride);

/* An array that starts inside a layout, and moves to the heap if it has to grow. */
typedef struct weft_array {
    void *items;
    size_t size; /* in bytes */
    bool on_heap;
} weft_array;

weft_array weft_place_array(weft_layout *layout, size_t count, size_t item_size);

/* Makes room for at least `size` bytes and keeps the contents. Fails in a block, whose sizes are
 * fixed, and then changes nothing. */
bool weft_grow_array(weft_heap *heap, weft_array *array, size_t size);

void weft_release_array(weft_heap *heap, weft_array *array);

/* As memcpy, but by words where both sides allow it: firmware's memcpy often goes byte by byte. */
void weft_copy(void *to, const void *from, size_t size);

/* As memset to 0, for the same reason. */
void weft_zero_words(void *words, size_t count);

#endif
