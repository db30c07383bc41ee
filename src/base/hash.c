#define WEFT_HOT
#include "base/hash.h"

static uint64_t hash_loose_bytes(uint64_t hash, const uint8_t *bytes, size_t size) {
    union {
        uint8_t bytes[8];
        uint32_t words[2];
    } piece = {.words = {0, 0}};
    for (size_t i = 0; i < size; i++) piece.bytes[i] = bytes[i];
    return weft_hash_words(hash, piece.words, 2);
}

uint64_t weft_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    if (size == 0) return hash;
    const uint8_t *at = bytes;
    size_t rest = size;
    if ((uintptr_t)at % 4 == 0) {
        hash = weft_hash_words(hash, at, size / 8 * 2);
        at += size - size % 8;
        rest = size % 8;
    }
    for (; rest >= 8; rest -= 8, at += 8) hash = hash_loose_bytes(hash, at, 8);
    return rest ? hash_loose_bytes(hash ^ size, at, rest) : hash;
}
