/* A GPIO output. */
#ifndef WEFT_LINUX_PIN_H
#define WEFT_LINUX_PIN_H

#include "screen.h"

typedef struct weft_pin {
    struct gpiod_line *line; /* null unless it is open */
    bool high;
} weft_pin;

/* `name` is as in weft_spi_config. Null succeeds, and leaves the pin closed. */
bool weft_pin_open(weft_pin *pin, const char *name, bool high, weft_linux_error *error);
bool weft_pin_set(weft_pin *pin, bool high);
void weft_pin_close(weft_pin *pin);

#endif
