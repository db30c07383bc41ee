/* What the demo firmware needs of a board. */
#ifndef FIRMWARE_BOARD_H
#define FIRMWARE_BOARD_H

#include <stdint.h>

void board_start(void);

/* The UART. Reading gives -1 if nothing has arrived. */
int board_read(void);
void board_write(char byte);

/* It wraps. */
uint32_t board_clock_ns(void);

#endif
