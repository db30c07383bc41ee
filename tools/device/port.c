#include "port.h"

#include "base/report.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static speed_t speed_of(uint32_t baud) {
    switch (baud) {
    case 9600: return B9600;
    case 19200: return B19200;
    case 38400: return B38400;
    case 57600: return B57600;
    case 115200: return B115200;
    case 230400: return B230400;
#ifdef __linux__
    case 460800: return B460800;
    case 921600: return B921600;
    case 1000000: return B1000000;
    case 2000000: return B2000000;
#endif
    default: return B0;
    }
}

bool port_takes_baud(uint32_t baud) {
    return speed_of(baud) != B0;
}

/* Dropping DTR on close would reset many boards, and lose the scene that was just opened. */
static bool make_raw(int fd, uint32_t baud) {
    struct termios settings;
    if (tcgetattr(fd, &settings) != 0) return false;
    cfmakeraw(&settings);
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(HUPCL | CRTSCTS);
    return cfsetspeed(&settings, speed_of(baud)) == 0 && tcsetattr(fd, TCSANOW, &settings) == 0 &&
           tcflush(fd, TCIFLUSH) == 0;
}

bool port_open(port *self, const char *path, uint32_t baud) {
    *self = (port){.path = path, .fd = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK)};
    if (self->fd < 0)
        return FAIL("cannot open %s: %s%s", path, strerror(errno),
                    errno == EACCES ? ". Serial ports usually belong to the group dialout" : "");
    if (make_raw(self->fd, baud)) return true;
    report("cannot use %s: %s", path,
           errno == ENOTTY ? "it is not a serial port" : strerror(errno));
    close(self->fd);
    return false;
}

void port_close(port *self) {
    close(self->fd);
}

int64_t port_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool is_ready(const port *self, short events, int64_t deadline_ms) {
    int64_t left = deadline_ms - port_now_ms();
    return left > 0 && poll(&(struct pollfd){self->fd, events, 0}, 1, (int)left) != 0;
}

static bool is_gone(ssize_t count) {
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

port_result port_write(port *self, const char *text, int64_t deadline_ms) {
    while (*text) {
        if (!is_ready(self, POLLOUT, deadline_ms)) return PORT_SILENT;
        ssize_t count = write(self->fd, text, strlen(text));
        if (is_gone(count)) return PORT_GONE;
        if (count > 0) text += count;
    }
    return PORT_DONE;
}

static void drop(port *self, size_t count) {
    self->size -= count;
    memmove(self->buffer, self->buffer + count, self->size);
}

/* A zero byte, which is common noise, must not hide the rest of its line. */
static char *take_line(port *self) {
    for (size_t i = 0; i < self->size; i++) {
        char *c = &self->buffer[i];
        if (*c == '\0') *c = '?';
        if (*c != '\n' && *c != '\r') continue;
        *c = '\0';
        self->taken = i + 1;
        return self->buffer;
    }
    return NULL;
}

port_result port_read_line(port *self, char **line, int64_t deadline_ms) {
    drop(self, self->taken);
    self->taken = 0;
    while (!(*line = take_line(self))) {
        if (self->size == sizeof self->buffer) drop(self, self->size / 2);
        if (!is_ready(self, POLLIN, deadline_ms)) return PORT_SILENT;
        ssize_t count = read(self->fd, self->buffer + self->size, sizeof self->buffer - self->size);
        if (is_gone(count)) return PORT_GONE;
        if (count < 0) continue;
        self->size += (size_t)count;
        self->bytes_heard += (uint64_t)count;
    }
    return PORT_DONE;
}
