/* Arm's MPS2 with a Cortex-M4F: its first UART and its first timer, which counts down at 25 MHz. */
#include "board.h"

static volatile uint32_t *const uart = (volatile uint32_t *)0x40004000;
static volatile uint32_t *const timer = (volatile uint32_t *)0x40000000;

enum { UART_DATA, UART_STATE, UART_CONTROL, UART_DIVIDER = 4 };
enum { SENDING = 1, RECEIVED = 2 };
enum { TIMER_CONTROL, TIMER_VALUE, TIMER_RELOAD };

void board_start(void) {
    uart[UART_DIVIDER] = 25000000 / 115200;
    uart[UART_CONTROL] = SENDING | RECEIVED;
    timer[TIMER_RELOAD] = UINT32_MAX;
    timer[TIMER_CONTROL] = 1;
}

int board_read(void) {
    return uart[UART_STATE] & RECEIVED ? (uint8_t)uart[UART_DATA] : -1;
}

void board_write(char byte) {
    while (uart[UART_STATE] & SENDING) continue;
    uart[UART_DATA] = (uint8_t)byte;
}

uint32_t board_clock_ns(void) {
    return ~timer[TIMER_VALUE] * 40;
}
