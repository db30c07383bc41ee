#include "base/scratch.h"

static size_t left_of(size_t size, size_t taken) {
    return size > taken ? size - taken : 0;
}

size_t weft_share_scratch(weft_scratch *scratch, weft_heap *heap, size_t wanted, size_t ample,
                          size_t least) {
    wanted = weft_round_up(wanted, WEFT_ALIGNMENT);
    ample = weft_round_up(ample > least ? ample : least, WEFT_ALIGNMENT) * scratch->threads;
    weft_grow_array(heap, &scratch->memory, scratch->shared + wanted + ample);
    size_t size = scratch->memory.size, kept = size - size / 4;
    if (kept > ample) kept = ample;
    if (kept < least * scratch->threads) kept = least * scratch->threads;
    size_t room = left_of(left_of(size, kept), scratch->shared) & ~(size_t)(WEFT_ALIGNMENT - 1);
    size_t taken = wanted < room ? wanted : room;
    scratch->shared += taken;
    return taken;
}

weft_block weft_thread_scratch(const weft_scratch *scratch, uint32_t thread) {
    size_t size = (scratch->memory.size - scratch->shared) / scratch->threads;
    size &= ~(size_t)(WEFT_ALIGNMENT - 1);
    return (weft_block){weft_scratch_at(scratch, scratch->shared + thread * size), size};
}
