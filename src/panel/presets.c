/* Start-up tables hold the makers' values for what a controller cannot do without. Gamma stays as
 * it is after a reset, where that gives a picture. */
#include "base/text.h"

#include "weft/panel.h"

#define STEP(command, ...) command, sizeof((uint8_t[]){__VA_ARGS__}), __VA_ARGS__
#define TABLE(steps) .start_up = (steps), .start_up_size = sizeof(steps)

/* clang-format off */
static const uint8_t st7735[] = {
    STEP(0xB1, 0x01, 0x2C, 0x2D), STEP(0xB4, 0x07),                         /* scan */
    STEP(0xC0, 0xA2, 0x02, 0x84), STEP(0xC1, 0xC5), STEP(0xC2, 0x0A, 0x00), /* power */
    STEP(0xC5, 0x0E)};                                                      /* VCOM */

static const uint8_t ili9341[] = {
    STEP(0xC0, 0x23), STEP(0xC1, 0x10),        /* power */
    STEP(0xC5, 0x3E, 0x28), STEP(0xC7, 0x86)}; /* VCOM */

static const uint8_t ili9488[] = {
    STEP(0xC0, 0x17, 0x15), STEP(0xC1, 0x41), /* power */
    STEP(0xC5, 0x00, 0x12, 0x80),             /* VCOM */
    STEP(0xF7, 0xA9, 0x51, 0x2C, 0x82)};      /* adjust control */

/* The first two commands unlock the rest, most of which the datasheet does not describe. */
static const uint8_t gc9a01[] = {
    0xFE, 0, 0xEF, 0, STEP(0xEB, 0x14),
    STEP(0x84, 0x60), STEP(0x85, 0xFF), STEP(0x86, 0xFF), STEP(0x87, 0xFF), STEP(0x8E, 0xFF),
    STEP(0x8F, 0xFF), STEP(0x88, 0x0A), STEP(0x89, 0x23), STEP(0x8A, 0x00), STEP(0x8B, 0x80),
    STEP(0x8C, 0x01), STEP(0x8D, 0x03), STEP(0x90, 0x08, 0x08, 0x08, 0x08),
    STEP(0xFF, 0x60, 0x01, 0x04), STEP(0xC3, 0x13), STEP(0xC4, 0x13), STEP(0xC9, 0x30),
    STEP(0xBE, 0x11), STEP(0xE1, 0x10, 0x0E), STEP(0xDF, 0x21, 0x0C, 0x02),
    STEP(0xF0, 0x45, 0x09, 0x08, 0x08, 0x26, 0x2A), STEP(0xF1, 0x43, 0x70, 0x72, 0x36, 0x37, 0x6F),
    STEP(0xF2, 0x45, 0x09, 0x08, 0x08, 0x26, 0x2A), STEP(0xF3, 0x43, 0x70, 0x72, 0x36, 0x37, 0x6F),
    STEP(0xED, 0x1B, 0x0B), STEP(0xAE, 0x77), STEP(0xCD, 0x63),
    STEP(0x70, 0x07, 0x07, 0x04, 0x0E, 0x0F, 0x09, 0x07, 0x08, 0x03), STEP(0xE8, 0x34),
    STEP(0x60, 0x38, 0x0B, 0x6D, 0x6D, 0x39, 0xF0, 0x6D, 0x6D),
    STEP(0x61, 0x38, 0xF4, 0x6D, 0x6D, 0x38, 0xF7, 0x6D, 0x6D),
    STEP(0x62, 0x38, 0x0D, 0x71, 0xED, 0x70, 0x70, 0x38, 0x0F, 0x71, 0xEF, 0x70, 0x70),
    STEP(0x63, 0x38, 0x11, 0x71, 0xF1, 0x70, 0x70, 0x38, 0x13, 0x71, 0xF3, 0x70, 0x70),
    STEP(0x64, 0x28, 0x29, 0xF1, 0x01, 0xF1, 0x00, 0x07),
    STEP(0x66, 0x3C, 0x00, 0xCD, 0x67, 0x45, 0x45, 0x10, 0x00, 0x00, 0x00),
    STEP(0x67, 0x00, 0x3C, 0x00, 0x00, 0x00, 0x01, 0x54, 0x10, 0x32, 0x98),
    STEP(0x74, 0x10, 0x45, 0x80, 0x00, 0x00, 0x4E, 0x00),
    STEP(0x98, 0x3E, 0x07), STEP(0x99, 0x3E, 0x07)};

static const uint8_t sh8601[] = {0x53, 1 | WEFT_PANEL_PAUSE, 0x20, 25}; /* brightness control */

static const uint8_t co5300[] = {
    STEP(0xFE, 0x00), STEP(0xC4, 0x80),  /* the user's page; SPI may write memory */
    STEP(0x53, 0x20), STEP(0x63, 0xFF)}; /* brightness control */

#define GLASS(w, h, x, y) .width = (w), .height = (h), .x_offset = (x), .y_offset = (y)
#define RAM(w, h) .ram_width = (w), .ram_height = (h)
#define SIDEWAYS .rotation = 90

#define ST7735 .reset_ms = 150, .takes_12_bits = true, TABLE(st7735)
#define ST7789 RAM(240, 320), .reset_ms = 150, .takes_12_bits = true, .inverted = true
#define ILITEK .reset_ms = 150, .mirror_x = true, .bgr = true
#define ILI9341 ILITEK, GLASS(240, 320, 0, 0), RAM(240, 320), TABLE(ili9341)
#define ILI9488 ILITEK, GLASS(320, 480, 0, 0), RAM(320, 480), .needs_18_bits = true, TABLE(ili9488)
#define AMOLED .reset_ms = 200, .alignment = 2, .takes_quad = true, .dims_by_command = true
#define RM67162 AMOLED, GLASS(240, 536, 0, 0), RAM(240, 536)
#define ST7735_MINI ST7735, GLASS(80, 160, 26, 1), RAM(132, 162), .bgr = true, .inverted = true

static const struct {
    const char *name;
    weft_panel_model model;
} presets[] = {
    {"st7735-128x160",       {ST7735, GLASS(128, 160, 0, 0), RAM(128, 160)}},
    {"st7735-160x128",       {ST7735, GLASS(128, 160, 0, 0), RAM(128, 160), SIDEWAYS}},
    {"st7735-128x160-red",   {ST7735, GLASS(128, 160, 0, 0), RAM(128, 160), .bgr = true}},
    {"st7735-128x160-green", {ST7735, GLASS(128, 160, 2, 1), RAM(132, 162), .bgr = true}},
    {"st7735-128x128",       {ST7735, GLASS(128, 128, 2, 1), RAM(132, 132), .bgr = true}},
    {"st7735-80x160",        {ST7735_MINI}},
    {"st7735-160x80",        {ST7735_MINI, SIDEWAYS}},
    {"st7789-240x320",       {ST7789, GLASS(240, 320, 0, 0)}},
    {"st7789-320x240",       {ST7789, GLASS(240, 320, 0, 0), SIDEWAYS}},
    {"st7789-240x240",       {ST7789, GLASS(240, 240, 0, 0)}},
    {"st7789-240x280",       {ST7789, GLASS(240, 280, 0, 20)}},
    {"st7789-135x240",       {ST7789, GLASS(135, 240, 52, 40)}},
    {"st7789-240x135",       {ST7789, GLASS(135, 240, 52, 40), SIDEWAYS}},
    {"st7789-170x320",       {ST7789, GLASS(170, 320, 35, 0)}},
    {"st7789-320x170",       {ST7789, GLASS(170, 320, 35, 0), SIDEWAYS}},
    {"ili9341-240x320",      {ILI9341}},
    {"ili9341-320x240",      {ILI9341, SIDEWAYS}},
    {"ili9488-320x480",      {ILI9488}},
    {"ili9488-480x320",      {ILI9488, SIDEWAYS}},
    {"gc9a01-240x240",       {GLASS(240, 240, 0, 0), RAM(240, 240), .reset_ms = 150, TABLE(gc9a01),
                              .mirror_x = true, .bgr = true, .inverted = true}},
    {"rm67162-240x536",      {RM67162}},
    {"rm67162-536x240",      {RM67162, SIDEWAYS}},
    {"sh8601-368x448",       {AMOLED, GLASS(368, 448, 0, 0), RAM(480, 480), TABLE(sh8601),
                              .cannot_turn = true}},
    {"co5300-466x466",       {AMOLED, GLASS(466, 466, 6, 0), RAM(480, 480), TABLE(co5300),
                              .cannot_turn = true}},
};
/* clang-format on */

weft_status weft_panel_preset(const char *name, weft_panel_model *model) {
    if (!name || !model) return WEFT_ERROR_NULL;
    for (size_t i = 0; i < WEFT_COUNT(presets); i++) {
        if (!weft_same_text(name, presets[i].name)) continue;
        *model = presets[i].model;
        return WEFT_OK;
    }
    return WEFT_ERROR_UNKNOWN_PANEL;
}

const char *weft_panel_preset_name(size_t index) {
    return index < WEFT_COUNT(presets) ? presets[index].name : NULL;
}
