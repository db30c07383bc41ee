/* A merge sort from the bottom up: n log n whatever the keys are, and no recursion. */
#include "scene/queue.h"

WEFT_INLINE bool goes_before(const weft_pick *a, const weft_pick *b) {
    uint64_t first = (uint64_t)a->key[0] << 32 | a->key[1];
    uint64_t second = (uint64_t)b->key[0] << 32 | b->key[1];
    return (first < second) | ((first == second) & (a->key[2] < b->key[2]));
}

static void merge(weft_pick *to, const weft_pick *left, const weft_pick *middle,
                  const weft_pick *end) {
    const weft_pick *right = middle;
    while (left < middle && right < end) {
        bool takes_right = goes_before(right, left);
        *to++ = *(takes_right ? right : left);
        right += takes_right;
        left += !takes_right;
    }
    while (left < middle) *to++ = *left++;
    while (right < end) *to++ = *right++;
}

const weft_pick *weft_sort_picks(weft_pick *picks, weft_pick *spare, uint32_t count) {
    for (uint32_t run = 1; run < count; run *= 2) {
        for (uint32_t first = 0; first < count; first += 2 * run) {
            uint32_t middle = count - first > run ? first + run : count;
            uint32_t end = count - middle > run ? middle + run : count;
            merge(spare + first, picks + first, picks + middle, picks + end);
        }
        weft_pick *merged = spare;
        spare = picks;
        picks = merged;
    }
    return picks;
}
