/* 64-bit hashes of what is drawn. They never leave the renderer, so they may differ between CPUs.
 */
#ifndef WEFT_BASE_HASH_H
#define WEFT_BASE_HASH_H

#include "base/compiler.h"

/* For a given hash, no two words give the same result. The second product keeps a change in the
 * word's top bits from being undone by an equally plain change in the next word. */
WEFT_LONG_HELPER uint64_t weft_hash(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return (hash << 32 | hash >> 32) * 0xD6E8FEB86659FD93u;
}

WEFT_HELPER uint64_t weft_hash_pair(uint64_t hash, uint32_t a, uint32_t b) {
    return weft_hash(hash, (uint64_t)a << 32 | b);
}

/* `words` is aligned to 4 bytes, and has no padding. */
WEFT_HELPER uint64_t weft_hash_words(uint64_t hash, const void *words, size_t count) {
    const weft_raw32 *word = words;
    for (; count >= 2; count -= 2, word += 2) hash = weft_hash_pair(hash, word[1], word[0]);
    return count ? weft_hash(hash, word[0]) : hash;
}

/* The result depends on the bytes alone, not on how they are aligned. */
uint64_t weft_hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif
