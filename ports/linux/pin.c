#include "pin.h"

#if WEFT_HAS_GPIOD_1

#include <ctype.h>
#include <errno.h>
#include <gpiod.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The line comes with a chip of its own. */
static struct gpiod_line *find_line(const char *name) {
    const char *colon = strrchr(name, ':');
    if (!colon || !isdigit((unsigned char)colon[1])) return gpiod_line_find(name);
    char chip_name[PATH_MAX], *end;
    snprintf(chip_name, sizeof chip_name, "%.*s", (int)(colon - name), name);
    unsigned long offset = strtoul(colon + 1, &end, 10);
    bool valid = !*end && offset <= UINT16_MAX;
    struct gpiod_line *line = valid ? gpiod_line_get(chip_name, (unsigned)offset) : NULL;
    if (!line && (!valid || errno == EINVAL)) errno = ENOENT;
    return line;
}

bool weft_pin_open(weft_pin *pin, const char *name, bool high, weft_linux_error *error) {
    if (!name) return true;
    char title[128];
    snprintf(title, sizeof title, "GPIO pin '%s'", name);
    *pin = (weft_pin){find_line(name), high};
    if (pin->line && gpiod_line_request_output(pin->line, "weft", high) == 0) return true;
    if (errno == EBUSY)
        return weft_linux_fail(error, WEFT_LINUX_BUSY,
                               "%s is in use: 'gpioinfo' names the program or driver to stop",
                               title);
    return weft_linux_explain(error, title, "gpio",
                              "give it as CHIP:LINE or by its name; 'gpioinfo' lists both");
}

bool weft_pin_set(weft_pin *pin, bool high) {
    if (pin->high != high && gpiod_line_set_value(pin->line, high) != 0) return false;
    pin->high = high;
    return true;
}

void weft_pin_close(weft_pin *pin) {
    if (pin->line) gpiod_line_close_chip(pin->line);
}

#else /* libgpiod 2 is another interface, and must not keep the other screens from building */

bool weft_pin_open(weft_pin *pin, const char *name, bool high, weft_linux_error *error) {
    (void)pin, (void)name, (void)high;
    return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                           "SPI panels need libgpiod 1: install it, and build Weft again");
}

bool weft_pin_set(weft_pin *pin, bool high) {
    (void)pin, (void)high;
    return false;
}

void weft_pin_close(weft_pin *pin) {
    (void)pin;
}

#endif
