/* The display command set, and how a command is framed on each kind of bus. */
#ifndef WEFT_PANEL_DCS_H
#define WEFT_PANEL_DCS_H

#include "base/compiler.h"

#include "weft/panel.h"

enum {
    DCS_SOFT_RESET = 0x01,
    DCS_SLEEP_IN = 0x10,
    DCS_SLEEP_OUT = 0x11,
    DCS_INVERSION_OFF = 0x20,
    DCS_INVERSION_ON = 0x21,
    DCS_DISPLAY_OFF = 0x28,
    DCS_DISPLAY_ON = 0x29,
    DCS_COLUMNS = 0x2A,
    DCS_ROWS = 0x2B,
    DCS_WRITE = 0x2C,
    DCS_TEARING_ON = 0x35,
    DCS_ADDRESS_MODE = 0x36,
    DCS_PIXEL_FORMAT = 0x3A,
    DCS_WRITE_MORE = 0x3C,
    DCS_BRIGHTNESS = 0x51
};

/* Bits of the address mode. The mirrors act on the glass's axes, swapped or not. */
enum { DCS_MIRROR_Y = 0x80, DCS_MIRROR_X = 0x40, DCS_SWAP_AXES = 0x20, DCS_BGR = 0x08 };

enum { DCS_12_BITS = 0x53, DCS_16_BITS = 0x55, DCS_18_BITS = 0x66 };

enum { DCS_QUAD_PARAMETERS = 0x02, DCS_QUAD_PIXELS = 0x32 };

static inline uint32_t dcs_frame(const weft_bus *bus, uint32_t opcode, uint8_t command) {
    return bus->quad ? opcode << 24 | (uint32_t)command << 8 : command;
}

/* Any command ends the write that was going on. */
static inline bool dcs_send(weft_panel *panel, uint8_t command, const uint8_t *parameters,
                            size_t size) {
    const weft_bus *bus = &panel->config.bus;
    panel->next_row = -1;
    return bus->command(bus->user, dcs_frame(bus, DCS_QUAD_PARAMETERS, command), parameters, size);
}

#endif
