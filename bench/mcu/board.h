/* What the emulated boards can measure. */
#ifndef BENCH_BOARD_H
#define BENCH_BOARD_H

#include <weft/status.h>

/* Starts the counter, and checks it against code of a known length. */
void start_counting(void);

uint32_t instructions(void);

/* Leaves out the cost of reading the counter. */
uint32_t instructions_since(uint32_t start);

/* Calls `work`, and returns the most bytes of stack that it used. */
size_t peak_stack_of(void (*work)(void));

/* Each ends the program with a message, unless all is well. */
void require(bool condition, const char *what);
void require_ok(weft_status status);

#endif
