/* Panels that speak MIPI DCS over SPI or quad SPI: one driver, a small bus, and presets as data. */
#ifndef WEFT_PANEL_H
#define WEFT_PANEL_H

#include "renderer.h"

/* For weft_bus.pixels: the bytes carry on from the transfer before. */
#define WEFT_BUS_NO_COMMAND UINT32_MAX

/* The wires. Callbacks return false on failure, and reach the panel in the order of their calls.
 * A command is one byte, sent with D/C low, and what follows it is sent with D/C high. On a quad
 * bus it is four bytes on one line, highest first, and what follows shares their chip select. */
typedef struct weft_bus {
    /* Has finished with `parameters` when it returns. They go on one line. */
    bool (*command)(void *user, uint32_t command, const uint8_t *parameters, size_t size);
    /* One transfer. `bytes` is aligned to 4. On a quad bus they go on four lines, and there is
     * always a command. */
    bool (*pixels)(void *user, uint32_t command, const void *bytes, size_t size);
    /* Given, `pixels` may return while DMA still reads them. This returns once at most `pending` of
     * the transfers that it accepted are unfinished: false if one has failed since it last did. */
    bool (*wait)(void *user, uint32_t pending);
    void (*delay_ms)(void *user, uint32_t ms); /* at least this long */

    /* Each is optional. Without `reset`, a command resets the panel. */
    bool (*reset)(void *user, bool held);
    bool (*backlight)(void *user, uint8_t level);
    bool (*wait_for_tearing)(void *user); /* until the next rising edge of the TE pin */
    void *user;

    size_t max_transfer; /* bytes of one `pixels`, at least 12; left out, no limit */
    bool quad;
} weft_bus;

/* In a start-up table, added to a count: the step ends with one more byte, a pause in ms. */
#define WEFT_PANEL_PAUSE 0x80

/* A controller and its glass. Sizes are in the order of the panel's scan, which is upright for
 * nearly all of them, whatever `rotation` says. */
typedef struct weft_panel_model {
    uint16_t width, height;         /* of the glass */
    uint16_t ram_width, ram_height; /* of the controller's memory */
    uint16_t x_offset, y_offset;    /* of the glass in that memory, with nothing mirrored */
    uint16_t rotation;              /* clockwise; 90 makes a 240x320 panel a 320x240 display */
    uint16_t reset_ms;              /* from a reset to the first command */
    uint8_t alignment;              /* of a window's edges; left out, 1 */
    bool mirror_x, mirror_y;        /* the glass is wired backwards on this axis */
    bool bgr;                       /* red and blue are swapped on the glass */
    bool inverted;                  /* the glass shows a negative unless told to invert */
    bool cannot_turn;               /* the renderer has to do all rotation */
    bool needs_18_bits;             /* drawn as RGB888; all others as RGB565BE */
    bool takes_12_bits, takes_quad;
    bool dims_by_command; /* an AMOLED, with no backlight */
    /* The maker's settings, sent after waking. Each step is a command, a count, and that many
     * parameters. */
    const uint8_t *start_up;
    size_t start_up_size;
} weft_panel_model;

/* Copies a preset such as "st7789-320x240", which you may then adjust. */
WEFT_API weft_status weft_panel_preset(const char *name, weft_panel_model *model);

/* The presets' names, and null after the last. */
WEFT_API const char *weft_panel_preset_name(size_t index);

typedef struct weft_panel_config {
    weft_panel_model model;
    weft_bus bus;
    uint32_t rotation; /* 0, 90, 180 or 270, on top of the model's */
    bool twelve_bits;  /* a quarter fewer bytes, for 4 bits a channel and a packing pass */
    /* Writes follow the panel's scan, so that with bus.wait_for_tearing nothing tears. If the
     * picture is rotated, the renderer turns it, and sends whole frames. */
    bool scan_order;
    /* Rows that are not one aligned piece are gathered, to save transfers. Optional: more room for
     * that than the panel has of its own, aligned to 4 bytes and readable by DMA. */
    weft_block staging;
} weft_panel_config;

/* Once open it must not move, and DMA must be able to read it. */
typedef struct weft_panel {
    /* What weft_panel_configure hands to a renderer. */
    weft_display display;
    uint32_t rotation_left; /* by the controller, for weft_frame_config.rotation */

    /* The rest is the driver's own. */
    weft_panel_config config;
    int32_t x_offset, y_offset;
    weft_box window;  /* that the controller has; empty if it is not known */
    int32_t next_row; /* where more pixels would land in it, or -1 */
    uint32_t transfers, sends, send_ends[8], staged_ends[2], stagings;
    uint8_t brightness;
    bool has_picture, asleep, in_frame, lost_pixels;
    uint32_t own_staging[480];
} weft_panel;

/* Resets and sets up the panel, which takes about 0.3 s. It lights up after its first frame. */
WEFT_API weft_status weft_panel_open(weft_panel *panel, const weft_panel_config *config);

/* Makes an open panel the display of `config`, and adds `rotation_left` to its rotation. */
WEFT_API void weft_panel_configure(const weft_panel *panel, weft_config *config);

/* The calls below are for between frames, on the thread that draws. */

/* From 0 to 255, which is where it starts. Needs an AMOLED or bus.backlight. */
WEFT_API weft_status weft_panel_set_brightness(weft_panel *panel, uint8_t level);

/* Takes 120 ms either way. A sleeping panel is dark, but keeps its picture and takes frames. */
WEFT_API weft_status weft_panel_set_sleep(weft_panel *panel, bool asleep);

/* Sends a command of your own, such as a gamma curve. */
WEFT_API weft_status weft_panel_command(weft_panel *panel, uint8_t command,
                                        const uint8_t *parameters, size_t size);

#endif
