/* The lane types of a SIMD set with VECTOR_BYTES bytes a register. */
#ifndef WEFT_PIXEL_SETS_VECTOR_TYPES_H
#define WEFT_PIXEL_SETS_VECTOR_TYPES_H

#include "pixel/sets/sets.h"

#define WEFT_VECTORS 1
enum { LANES32 = VECTOR_BYTES / 4, LANES16 = VECTOR_BYTES / 2 };

typedef uint64_t lanes64 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t lanes32 __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t ints32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t lanes16 __attribute__((vector_size(VECTOR_BYTES)));

typedef uint8_t lanes8 __attribute__((vector_size(VECTOR_BYTES)));

#define LANE(vector, index) ((vector)[index])

/* Processors with vectors load from any address. */
typedef uint16_t loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t loose64 __attribute__((may_alias, aligned(1)));
typedef lanes32 loose_vector __attribute__((may_alias, aligned(1)));

WEFT_INLINE lanes32 lane_numbers(void) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return *(const loose_vector *)numbers;
}

#endif
