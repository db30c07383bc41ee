/* A simulated panel on a simulated bus. As with DMA, a transfer's bytes are read as late as they
 * can be: when it is waited for, or when three more have been started. */
#ifndef TOOLS_SIMULATOR_H
#define TOOLS_SIMULATOR_H

#include "controller.h"

#include <weft/panel.h>

#define SIM_LATE_TRANSFERS 3

typedef struct sim_traffic {
    uint64_t bytes, clocks;
    uint64_t transactions; /* a command is one, and what follows it another */
} sim_traffic;

typedef struct sim_message {
    uint32_t command;
    const uint8_t *pixels; /* null for a command with parameters */
    uint8_t parameters[128];
    size_t size;
    uint64_t at_ms;
    bool garbled;
} sim_message;

typedef struct simulator {
    /* It has every pin but TE, and is quad for an AMOLED. Change it before the driver copies it. */
    weft_bus bus;
    /* The transfer of this number, from 1, is refused; or with `fails_late`, arrives garbled. */
    uint64_t failing_transfer;
    bool fails_late;

    sim_controller controller;
    sim_traffic traffic;
    uint64_t now_ms, reset_at_ms, transfers, tearing_waits;
    uint8_t backlight;
    bool in_reset, has_failed;
    sim_message queue[16];
    size_t queued, transfers_queued;
} simulator;

/* False if memory runs out. It must not move while it is open. */
bool simulator_open(simulator *self, const sim_module *module);
void simulator_close(simulator *self);

/* For bus.wait_for_tearing. */
bool simulator_wait_for_tearing(void *self);

/* The size that a viewer sees. */
weft_box simulator_face(const sim_module *module);

/* Lets the bus run dry, then fills `picture`, which has the face's size. */
void simulator_look(simulator *self, const weft_pixels *picture);

#endif
