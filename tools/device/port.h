/* A serial port, read a line at a time. libserialport cannot open a pseudo-terminal, which is what
 * an emulator offers, so this is termios. */
#ifndef TOOLS_DEVICE_PORT_H
#define TOOLS_DEVICE_PORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct port {
    const char *path;
    int fd;
    char buffer[1024];
    size_t size, taken;
    uint64_t bytes_heard;
} port;

typedef enum port_result { PORT_DONE, PORT_SILENT, PORT_GONE } port_result;

bool port_takes_baud(uint32_t baud);

/* Only a port that opened needs closing. */
bool port_open(port *self, const char *path, uint32_t baud);
void port_close(port *self);

/* Deadlines are on this clock. */
int64_t port_now_ms(void);

port_result port_write(port *self, const char *text, int64_t deadline_ms);

/* The line has no end of line, and lasts until the next call. Of a very long one, only the end is
 * kept. */
port_result port_read_line(port *self, char **line, int64_t deadline_ms);

#endif
