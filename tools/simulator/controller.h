/* A panel's controller: it decodes commands and pixels into its memory. Where a real one would
 * misbehave in silence, this one keeps a sentence that says why. */
#ifndef TOOLS_SIMULATOR_CONTROLLER_H
#define TOOLS_SIMULATOR_CONTROLLER_H

#include "module.h"

#include <stdio.h>
#include <weft/pixels.h>

typedef struct sim_range {
    int32_t first, last;
} sim_range;

/* All that a reset puts back. */
typedef struct sim_registers {
    bool awake, on, inverts, tearing;
    uint8_t address_mode, depth, brightness, unlocking;
    sim_range columns, rows;
    bool writing;
    int32_t written;          /* pixels of the window */
    uint32_t bits, bit_count; /* of a pixel that is not complete */
} sim_registers;

typedef struct sim_controller {
    const sim_module *module;
    weft_color *memory; /* noise at first */
    sim_registers registers;
    uint64_t now_ms; /* the caller moves it on */
    uint64_t busy_until_ms, sleep_fixed_until_ms;
    char fault[160]; /* the first, or empty */
} sim_controller;

bool sim_controller_open(sim_controller *self, const sim_module *module);
void sim_controller_close(sim_controller *self);

/* The end of a pulse on the reset pin. */
void sim_reset(sim_controller *self);

void sim_command(sim_controller *self, uint8_t command, const uint8_t *parameters, size_t size);
void sim_pixels(sim_controller *self, const uint8_t *bytes, size_t size);

#define SIM_REJECT(self, ...) \
    (void)((self)->fault[0] || snprintf((self)->fault, sizeof(self)->fault, __VA_ARGS__))

/* What the glass shows at (x, y) of itself, given light. */
weft_color sim_glass_at(const sim_controller *self, int32_t x, int32_t y);

#endif
