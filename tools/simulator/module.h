/* The parts that can be simulated, described from the hardware's side. Nothing here comes from the
 * driver's presets, so that a mistake in either shows as a wrong picture. */
#ifndef TOOLS_SIMULATOR_MODULE_H
#define TOOLS_SIMULATOR_MODULE_H

#include <weft/geometry.h>

typedef struct sim_chip {
    const char *name;
    uint32_t depths;       /* over a serial bus: bit n is set if it takes n bits a pixel */
    uint8_t missing_modes; /* bits of the address mode that it does not have */
    bool continues_writes; /* it has command 3C */
    bool amoled;           /* even windows, a quad bus, and brightness by command */
    bool locked;           /* it shows nothing until FE and EF have let its settings in */
} sim_chip;

/* How the glass is wired and mounted. */
enum {
    SIM_COLUMNS_REVERSED = 1,
    SIM_BLUE_FIRST = 2,
    SIM_NEGATIVE = 4,
    SIM_ON_ITS_SIDE = 8 /* its first row is at the viewer's left */
};

typedef struct sim_module {
    const char *name;
    const sim_chip *chip;
    int32_t columns, rows; /* of memory */
    weft_box glass;        /* the memory that is seen */
    uint32_t wiring;
} sim_module;

/* Null if there is none of that name. */
const sim_module *sim_find_module(const char *name);

#endif
