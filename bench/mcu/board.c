#include "board.h"

#include <stdio.h>
#include <stdlib.h>

enum { WATCHED_STACK_WORDS = 6 * 1024, UNTOUCHED = 0x5aa5c33c };

static uint32_t reading_cost;

#ifdef __arm__

/* The MPS2 board's first timer runs on SysTick's clock, 6.4 ticks an instruction. It has 32 bits
 * to SysTick's 24, and so no wraps to count in the first 670 million instructions. */
typedef struct timer {
    uint32_t control, value, reload;
} timer;

static volatile timer *const board_timer = (volatile timer *)0x40000000;

static void start_counter(void) {
    board_timer->reload = UINT32_MAX;
    board_timer->value = UINT32_MAX;
    board_timer->control = 1;
}

__attribute__((noinline)) uint32_t instructions(void) {
    return (uint32_t)(((uint64_t)~board_timer->value * 5 + 16) / 32);
}

#else

static void start_counter(void) {}

__attribute__((noinline)) uint32_t instructions(void) {
    uint32_t count;
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, minstret\n.option pop"
                     : "=r"(count));
    return count;
}

#endif

__attribute__((noinline)) uint32_t instructions_since(uint32_t start) {
    return instructions() - start - reading_cost;
}

void start_counting(void) {
    start_counter();
    reading_cost = 0;
    reading_cost = instructions_since(instructions());
    uint32_t start = instructions();
    __asm__ volatile(".rept 200\nnop\n.endr");
    uint32_t count = instructions_since(start);
    require(count >= 198 && count <= 202, "the counter does not count instructions");
}

size_t peak_stack_of(void (*work)(void)) {
    volatile uint32_t *top;
#ifdef __arm__
    __asm__ volatile("mov %0, sp" : "=r"(top));
#else
    __asm__ volatile("mv %0, sp" : "=r"(top));
#endif
    volatile uint32_t *deepest = top - WATCHED_STACK_WORDS;
    for (volatile uint32_t *word = deepest; word < top; word++) *word = UNTOUCHED;
    work();
    require(*deepest == UNTOUCHED, "the stack grew past the watched part");
    while (*deepest == UNTOUCHED) deepest++;
    return (size_t)(top - deepest) * sizeof *top;
}

void require(bool condition, const char *what) {
    if (condition) return;
    printf("failed: %s\n", what);
    exit(EXIT_FAILURE);
}

void require_ok(weft_status status) {
    require(status == WEFT_OK, weft_status_message(status));
}
