#include "draw/order.h"

/* Small enough for a microcontroller's stack. */
#define DIGIT_BITS 6
#define DIGITS (1 << DIGIT_BITS)

/* Keys count from the lowest one, so that a few negative keys do not make every digit differ. */
WEFT_INLINE uint64_t rank_of(const weft_command *command, int32_t lowest_key) {
    uint32_t group = (uint32_t)(command->pass + 128) << 16 | (uint32_t)(command->layer + 32768);
    return (uint64_t)group << 32 | ((uint32_t)command->key - (uint32_t)lowest_key);
}

static void sort_by_digit(weft_command **to, weft_command *const *from, uint32_t count,
                          int32_t lowest_key, int32_t shift) {
    uint32_t starts[DIGITS] = {0};
    for (uint32_t i = 0; i < count; i++)
        starts[rank_of(from[i], lowest_key) >> shift & (DIGITS - 1)]++;
    for (uint32_t digit = 0, start = 0; digit < DIGITS; digit++) {
        start += starts[digit];
        starts[digit] = start - starts[digit];
    }
    for (uint32_t i = 0; i < count; i++)
        to[starts[rank_of(from[i], lowest_key) >> shift & (DIGITS - 1)]++] = from[i];
}

static bool is_sorted(weft_command *const *commands, uint32_t count) {
    for (uint32_t i = 1; i < count; i++)
        if (rank_of(commands[i], INT32_MIN) < rank_of(commands[i - 1], INT32_MIN)) return false;
    return true;
}

void weft_sort_list(weft_list *list) {
    weft_command **commands = weft_list_commands(list);
    if (is_sorted(commands, list->count)) return;
    /* A clear has the lowest rank there is, and would make every digit differ too. */
    uint32_t skipped = rank_of(commands[0], INT32_MIN) == 0;
    weft_command **from = commands + skipped, **to = list->spare.items;
    uint32_t count = list->count - skipped;

    int32_t lowest_key = INT32_MAX;
    for (uint32_t i = 0; i < count; i++) lowest_key = weft_min(lowest_key, from[i]->key);
    uint64_t differing = 0;
    for (uint32_t i = 1; i < count; i++)
        differing |= rank_of(from[i], lowest_key) ^ rank_of(from[0], lowest_key);
    while (differing) {
        int32_t shift = __builtin_ctzll(differing);
        differing &= ~((uint64_t)(DIGITS - 1) << shift);
        sort_by_digit(to, from, count, lowest_key, shift);
        weft_command **sorted = to;
        to = from;
        from = sorted;
    }
    if (from != commands + skipped)
        weft_copy(commands + skipped, from, count * sizeof(weft_command *));
}
