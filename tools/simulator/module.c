#include "module.h"

#include <string.h>

enum { BITS_12 = 1 << 12, BITS_16 = 1 << 16, BITS_18 = 1 << 18 };

static const sim_chip st7735 = {"ST7735", .depths = BITS_12 | BITS_16 | BITS_18};
static const sim_chip st7789 = {"ST7789", BITS_12 | BITS_16 | BITS_18, .continues_writes = true};
static const sim_chip ili9341 = {"ILI9341", BITS_16 | BITS_18, .continues_writes = true};
static const sim_chip ili9488 = {"ILI9488", BITS_18, .continues_writes = true};
static const sim_chip gc9a01 = {"GC9A01", BITS_12 | BITS_16 | BITS_18, .continues_writes = true,
                                .locked = true};
static const sim_chip rm67162 = {"RM67162", BITS_16 | BITS_18, .continues_writes = true,
                                 .amoled = true};
static const sim_chip sh8601 = {"SH8601", BITS_16 | BITS_18, .missing_modes = 0xA0,
                                .continues_writes = true, .amoled = true};
static const sim_chip co5300 = {"CO5300", BITS_16 | BITS_18, .missing_modes = 0x20,
                                .continues_writes = true, .amoled = true};

enum { BLUE = SIM_BLUE_FIRST, SIDE = SIM_ON_ITS_SIDE, REVERSED = SIM_COLUMNS_REVERSED };

static const sim_module modules[] = {
    {"st7735-128x160", &st7735, 128, 160, {0, 0, 128, 160}, 0},
    {"st7735-160x128", &st7735, 128, 160, {0, 0, 128, 160}, SIDE},
    {"st7735-128x160-red", &st7735, 128, 160, {0, 0, 128, 160}, BLUE},
    {"st7735-128x160-green", &st7735, 132, 162, {2, 1, 130, 161}, BLUE},
    {"st7735-128x128", &st7735, 132, 132, {2, 1, 130, 129}, BLUE},
    {"st7735-80x160", &st7735, 132, 162, {26, 1, 106, 161}, BLUE | SIM_NEGATIVE},
    {"st7735-160x80", &st7735, 132, 162, {26, 1, 106, 161}, BLUE | SIM_NEGATIVE | SIDE},
    {"st7789-240x320", &st7789, 240, 320, {0, 0, 240, 320}, SIM_NEGATIVE},
    {"st7789-320x240", &st7789, 240, 320, {0, 0, 240, 320}, SIM_NEGATIVE | SIDE},
    {"st7789-240x240", &st7789, 240, 320, {0, 0, 240, 240}, SIM_NEGATIVE},
    {"st7789-240x280", &st7789, 240, 320, {0, 20, 240, 300}, SIM_NEGATIVE},
    {"st7789-135x240", &st7789, 240, 320, {52, 40, 187, 280}, SIM_NEGATIVE},
    {"st7789-240x135", &st7789, 240, 320, {52, 40, 187, 280}, SIM_NEGATIVE | SIDE},
    {"st7789-170x320", &st7789, 240, 320, {35, 0, 205, 320}, SIM_NEGATIVE},
    {"st7789-320x170", &st7789, 240, 320, {35, 0, 205, 320}, SIM_NEGATIVE | SIDE},
    {"ili9341-240x320", &ili9341, 240, 320, {0, 0, 240, 320}, REVERSED | BLUE},
    {"ili9341-320x240", &ili9341, 240, 320, {0, 0, 240, 320}, REVERSED | BLUE | SIDE},
    {"ili9488-320x480", &ili9488, 320, 480, {0, 0, 320, 480}, REVERSED | BLUE},
    {"ili9488-480x320", &ili9488, 320, 480, {0, 0, 320, 480}, REVERSED | BLUE | SIDE},
    {"gc9a01-240x240", &gc9a01, 240, 240, {0, 0, 240, 240}, REVERSED | BLUE | SIM_NEGATIVE},
    {"rm67162-240x536", &rm67162, 240, 536, {0, 0, 240, 536}, 0},
    {"rm67162-536x240", &rm67162, 240, 536, {0, 0, 240, 536}, SIDE},
    {"sh8601-368x448", &sh8601, 480, 480, {0, 0, 368, 448}, 0},
    {"co5300-466x466", &co5300, 480, 480, {6, 0, 472, 466}, 0},
};

const sim_module *sim_find_module(const char *name) {
    for (size_t i = 0; i < sizeof modules / sizeof *modules; i++)
        if (strcmp(name, modules[i].name) == 0) return &modules[i];
    return NULL;
}
