/* The micro:bit's nRF51, a Cortex-M0: its UART, and its first timer at 1 MHz. */
#include "board.h"

static volatile uint32_t *const uart = (volatile uint32_t *)0x40002000;
static volatile uint32_t *const timer = (volatile uint32_t *)0x40008000;

enum { START_RX, START_TX = 2, RX_READY = 0x108 / 4, TX_READY = 0x11C / 4, ENABLE = 0x500 / 4 };
enum { RX_DATA = 0x518 / 4, TX_DATA };
enum { START, CAPTURE = 0x40 / 4, WIDTH = 0x508 / 4, PRESCALER = 0x510 / 4, CAPTURED = 0x540 / 4 };

void board_start(void) {
    uart[ENABLE] = 4;
    uart[START_RX] = 1;
    uart[START_TX] = 1;
    timer[WIDTH] = 3; /* 32 bits */
    timer[PRESCALER] = 4;
    timer[START] = 1;
}

int board_read(void) {
    if (!uart[RX_READY]) return -1;
    uart[RX_READY] = 0;
    return (uint8_t)uart[RX_DATA];
}

void board_write(char byte) {
    uart[TX_READY] = 0;
    uart[TX_DATA] = (uint8_t)byte;
    while (!uart[TX_READY]) continue;
}

uint32_t board_clock_ns(void) {
    timer[CAPTURE] = 1;
    return timer[CAPTURED] * 1000;
}
