/* QEMU's RISC-V board: a 16550 UART, and the machine timer at 10 MHz. */
#include "board.h"

static volatile uint8_t *const uart = (volatile uint8_t *)0x10000000;
static volatile uint32_t *const machine_time = (volatile uint32_t *)0x0200BFF8;

enum { UART_DATA, UART_FIFO = 2, UART_LINE, UART_STATUS = 5 };
enum { RECEIVED = 0x01, READY_TO_SEND = 0x20 };

void board_start(void) {
    uart[UART_LINE] = 3; /* 8 bits */
    uart[UART_FIFO] = 1;
}

int board_read(void) {
    return uart[UART_STATUS] & RECEIVED ? uart[UART_DATA] : -1;
}

void board_write(char byte) {
    while (!(uart[UART_STATUS] & READY_TO_SEND)) continue;
    uart[UART_DATA] = (uint8_t)byte;
}

uint32_t board_clock_ns(void) {
    return *machine_time * 100;
}
