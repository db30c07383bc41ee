/* Linux displays with no desktop: DRM, fbdev, and panels on spidev. docs/handhelds.md is the
 * manual.
 *
 *     weft_linux_error error;
 *     weft_linux *screen = weft_linux_open(NULL, &error);
 *     if (!screen) return fprintf(stderr, "%s\n", error.message);
 *     weft_config config = {.allocator = weft_system_allocator()};
 *     weft_linux_configure(screen, &config);
 *     ... make a renderer, draw frames, free the renderer ...
 *     weft_linux_close(screen);
 *
 * Frames are drawn in ordinary memory and only copied to the device, so blending never reads video
 * memory. Open and close screens on one thread. */
#ifndef WEFT_LINUX_H
#define WEFT_LINUX_H

#include <weft/panel.h>

typedef struct weft_linux weft_linux;

typedef enum weft_linux_problem {
    WEFT_LINUX_MISSING = 1, /* no such device, or no screen on it */
    WEFT_LINUX_UNSUPPORTED, /* the configuration, or the device's answer to it */
    WEFT_LINUX_DENIED,
    WEFT_LINUX_BUSY
} weft_linux_problem;

typedef struct weft_linux_error {
    weft_linux_problem problem;
    char message[320]; /* the cause, and what to do about it */
} weft_linux_error;

typedef struct weft_linux_config {
    const char *device;     /* left out, the first that works */
    uint32_t width, height; /* of the mode, before any rotation; left out, the screen's own */
    uint32_t bits;          /* a pixel: for DRM 16 or 32. Left out, what the device has */
    /* 1 updates the visible buffer, and 2 flips between two. Left out, 2 where the device can flip
     * without tearing. */
    uint32_t buffers;
} weft_linux_config;

/* A pin is "CHIP:LINE", as in "gpiochip0:25", or the name of a line, as in "GPIO25". */
typedef struct weft_spi_config {
    const char *device;            /* default "/dev/spidev0.0" */
    uint32_t hz;                   /* default 32,000,000 */
    uint32_t mode;                 /* 0 to 3; modules with no chip select tend to need 3 */
    const char *dc;                /* the data/command pin */
    const char *reset, *backlight; /* optional */
    weft_panel_config panel;       /* its bus is filled in for you */
} weft_spi_config;

/* Each returns null on failure, and then fills in `error` unless that is null. A null
 * weft_linux_config is all defaults. */
WEFT_API weft_linux *weft_drm_open(const weft_linux_config *config, weft_linux_error *error);
WEFT_API weft_linux *weft_fbdev_open(const weft_linux_config *config, weft_linux_error *error);
WEFT_API weft_linux *weft_spi_open(const weft_spi_config *config, weft_linux_error *error);

/* DRM, or else fbdev. */
WEFT_API weft_linux *weft_linux_open(const weft_linux_config *config, weft_linux_error *error);

/* Makes the screen the display of `config`, and adds the rotation that its mounting needs. */
WEFT_API void weft_linux_configure(const weft_linux *screen, weft_config *config);

/* For brightness and sleep. Null unless the screen is from weft_spi_open. */
WEFT_API weft_panel *weft_linux_panel(weft_linux *screen);

/* Gives the console its screen back. So does exit(), and any fatal signal that the program neither
 * handles nor ignores. Free the renderer first. Takes null. */
WEFT_API void weft_linux_close(weft_linux *screen);

/* The next byte typed on the terminal of standard input, or -1 if there is none. From the first
 * call until the screen is given back, that terminal neither echoes nor waits for Enter. */
WEFT_API int weft_linux_read_key(weft_linux *screen);

#endif
