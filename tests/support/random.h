/* Seeded numbers that are the same on every CPU.
 *
 * C leaves the order of arguments, operands and initialisers open, so a statement may draw from the
 * generator only once. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <weft/weft.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define RANDOM_PICK(source, array) ((array)[random_below(source, (uint32_t)COUNT_OF(array))])

typedef struct random_source {
    uint64_t state; /* any seed will do */
} random_source;

uint32_t random_bits(random_source *source);
uint32_t random_below(random_source *source, uint32_t limit);
bool random_one_in(random_source *source, uint32_t odds);
void random_bytes(random_source *source, uint8_t *bytes, size_t size);

/* Both ends are included. */
int32_t random_between(random_source *source, int32_t low, int32_t high);

/* Whole, half, on the 1/256 grid, or off it; from `low` to below `high` + 1. */
float random_position(random_source *source, int32_t low, int32_t high);

/* Opaque, clear, translucent, or adding light. */
weft_color random_color(random_source *source);

#endif
