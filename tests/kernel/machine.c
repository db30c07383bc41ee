#include "machine.h"

#include <poll.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#define PATIENCE_MS 120000

static pid_t qemu;
static int serial[2], monitor[2];

static const char *read_until(int fd, const char *end) {
    static char text[65536];
    size_t size = 0, end_size = strlen(end);
    while (size < end_size || strcmp(text + size - end_size, end) != 0) {
        if (size + 1 == sizeof text || poll(&(struct pollfd){fd, POLLIN, 0}, 1, PATIENCE_MS) != 1 ||
            read(fd, text + size, 1) != 1)
            fail_msg("QEMU went silent after: %.*s", (int)size, text);
        text[++size] = '\0';
    }
    return text;
}

void machine_start(const char *device, const char *kernel_options) {
    char line[1024];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, serial), 0);
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, monitor), 0);
    snprintf(line, sizeof line,
             "exec qemu-system-x86_64 -accel tcg -m 320 -nodefaults -nic none -display none "
             "-no-reboot -device %s -chardev socket,id=s,fd=%d -serial chardev:s "
             "-chardev socket,id=m,fd=%d -mon m -kernel vmlinuz -initrd initramfs -append "
             "'console=ttyS0 loglevel=1 panic=-1 no_timer_check cryptomgr.notests "
             "vt.global_cursor_default=0 %s'",
             device, serial[1], monitor[1], kernel_options);
    qemu = fork();
    assert_true(qemu >= 0);
    if (qemu == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execlp("sh", "sh", "-c", line, NULL);
        _exit(127);
    }
    close(serial[1]);
    close(monitor[1]);
    read_until(monitor[0], "(qemu) ");
    machine_read();
}

int machine_stop(void **state) {
    (void)state;
    if (qemu > 0 && kill(qemu, SIGKILL) == 0) waitpid(qemu, NULL, 0);
    qemu = 0;
    close(serial[0]);
    close(monitor[0]);
    return 0;
}

void machine_type(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vdprintf(serial[0], format, arguments);
    va_end(arguments);
}

const char *machine_read(void) {
    return read_until(serial[0], "$\r\n");
}

long value_in(const char *text, const char *name) {
    const char *at = strstr(text, name);
    if (!at) fail_msg("no %s in: %s", name, text);
    return at ? strtol(at + strlen(name) + 1, NULL, 10) : -1;
}

weft_pixels machine_look(void) {
    static const char header[] = "P6\n640 480\n255\n";
    static char file[sizeof header - 1 + (size_t)MACHINE_WIDTH * MACHINE_HEIGHT * 3];
    dprintf(monitor[0], "screendump screen.ppm\n");
    read_until(monitor[0], "(qemu) ");
    FILE *dump = fopen("screen.ppm", "rb");
    assert_non_null(dump);
    bool whole = fread(file, sizeof file, 1, dump) == 1;
    fclose(dump);
    if (!whole || memcmp(file, header, sizeof header - 1) != 0) memset(file, 0, sizeof file);
    return (weft_pixels){file + sizeof header - 1, (size_t)MACHINE_WIDTH * 3, MACHINE_WIDTH,
                         MACHINE_HEIGHT, WEFT_FORMAT_RGB888};
}
