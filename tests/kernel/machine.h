/* Debian's kernel under QEMU, with a shell on its serial port. One runs at a time, from the files
 * vmlinuz and initramfs of the current folder. */
#ifndef TESTS_KERNEL_MACHINE_H
#define TESTS_KERNEL_MACHINE_H

#include <weft/pixels.h>

enum { MACHINE_WIDTH = 640, MACHINE_HEIGHT = 480 };

void machine_start(const char *device, const char *kernel_options);
int machine_stop(void **state);

__attribute__((format(printf, 1, 2))) void machine_type(const char *format, ...);

/* What was printed up to the next line that ends in $. It lasts until the next call. */
const char *machine_read(void);

/* The number after "name=" in `text`. */
long value_in(const char *text, const char *name);

/* The screen, as RGB888. It lasts until the next call. */
weft_pixels machine_look(void);

#endif
