/* Working memory for commands that need it, from when they are prepared until they are drawn.
 *
 * Commands take shared bytes from its start while they are prepared, one after the other. The
 * threads split what is left, for any use within one call. It may move while commands are being
 * prepared, so they keep offsets. */
#ifndef WEFT_BASE_SCRATCH_H
#define WEFT_BASE_SCRATCH_H

#include "base/heap.h"

typedef struct weft_scratch {
    weft_array memory;
    size_t shared; /* bytes taken */
    uint32_t threads;
} weft_scratch;

WEFT_INLINE void *weft_scratch_at(const weft_scratch *scratch, size_t offset) {
    return (uint8_t *)scratch->memory.items + offset;
}

/* Takes up to `wanted` shared bytes, and returns how many. Each thread would like `ample` bytes,
 * and keeps at least `least`. With an allocator the scratch grows to fit all; in a block, the
 * shared bytes may have a quarter of it even if threads then get less than they would like. */
size_t weft_share_scratch(weft_scratch *scratch, weft_heap *heap, size_t wanted, size_t ample,
                          size_t least);

weft_block weft_thread_scratch(const weft_scratch *scratch, uint32_t thread);

#endif
