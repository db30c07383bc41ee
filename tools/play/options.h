/* The options that `demo` and `view` share. */
#ifndef TOOLS_PLAY_OPTIONS_H
#define TOOLS_PLAY_OPTIONS_H

#include "base/cli.h"

#include <weft/linux.h>

/* Of a display: enough for the largest image at its own size. */
#define PLAY_MAX_PIXELS (8192U * 8192U)

typedef enum play_display {
    PLAY_DISPLAY_AUTO,
    PLAY_DISPLAY_SDL,
    PLAY_DISPLAY_DRM,
    PLAY_DISPLAY_FBDEV,
    PLAY_DISPLAY_SPI
} play_display;

typedef struct play_options {
    const char *png, *panel;
    double bus_mhz;
    uint32_t frames;        /* 0: one with --png, and in a window until it is closed */
    uint32_t width, height; /* of the display; 0: the default for what is shown */
    uint32_t threads, zoom;
    weft_format format;
    weft_cpu cpu;
    weft_frame_config frame;
    bool stats, verbose, twelve_bits;

    play_display display;
    const char *device;
    uint32_t buffers;
    bool format_given;
    weft_spi_config spi; /* its pins and mode */
} play_options;

/* Its settings are a play_options, or a struct that starts with one. */
extern const cli_option play_option_table[];

/* Reports options that cannot go together. */
bool play_options_agree(const play_options *options);

#endif
