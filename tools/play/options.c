#include "options.h"

#include "base/output.h"
#include "base/report.h"
#include "simulator/simulator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <weft/sdl.h>

static play_options *options_in(void *settings) {
    return settings;
}

static bool set_png(void *settings, const cli_option *option, const char *text) {
    options_in(settings)->png = text;
    return *text || FAIL("--%s needs a file name", option->name);
}

static bool set_frames(void *settings, const cli_option *option, const char *text) {
    return cli_number(option, text, INT32_MAX, &options_in(settings)->frames);
}

static bool set_size(void *settings, const cli_option *option, const char *text) {
    play_options *options = settings;
    if (!cli_size(option, text, WEFT_MAX_SURFACE_SIDE, &options->width, &options->height))
        return false;
    return options->width * options->height <= PLAY_MAX_PIXELS ||
           FAIL("--%s %s is too large: the limit is %u pixels", option->name, text,
                PLAY_MAX_PIXELS);
}

static bool set_band_rows(void *settings, const cli_option *option, const char *text) {
    return cli_number(option, text, WEFT_MAX_SURFACE_SIDE, &options_in(settings)->frame.band_rows);
}

static bool set_threads(void *settings, const cli_option *option, const char *text) {
    return cli_number(option, text, WEFT_MAX_THREADS, &options_in(settings)->threads);
}

static bool set_zoom(void *settings, const cli_option *option, const char *text) {
    return cli_number(option, text, WEFT_SDL_MAX_ZOOM, &options_in(settings)->zoom);
}

static bool set_panel(void *settings, const cli_option *option, const char *text) {
    if (strcmp(text, "list") == 0) {
        for (size_t i = 0; weft_panel_preset_name(i); i++) puts(weft_panel_preset_name(i));
        exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    options_in(settings)->panel = text;
    return sim_find_module(text) ||
           FAIL("unknown panel '%s'; --%s list names them all", text, option->name);
}

static bool set_bus_mhz(void *settings, const cli_option *option, const char *text) {
    char *end;
    double mhz = options_in(settings)->bus_mhz = strtod(text, &end);
    return (!*end && mhz >= 0.001 && mhz <= 10000) ||
           FAIL("--%s takes a number from 0.001 to 10000, not '%s'", option->name, text);
}

CLI_CHOICE_SETTER(choose_format, play_options, format, 1)
CLI_CHOICE_SETTER(set_mode, play_options, frame.mode, 1)
CLI_CHOICE_SETTER(set_redraw, play_options, frame.redraw, 1)
CLI_CHOICE_SETTER(set_cpu, play_options, cpu, 1)
CLI_CHOICE_SETTER(set_rotation, play_options, frame.rotation, 90)
CLI_CHOICE_SETTER(set_display, play_options, display, 1)
CLI_CHOICE_SETTER(set_spi_mode, play_options, spi.mode, 1)

static bool set_format(void *settings, const cli_option *option, const char *text) {
    options_in(settings)->format_given = true;
    return choose_format(settings, option, text);
}

static bool set_buffers(void *settings, const cli_option *option, const char *text) {
    return cli_number(option, text, 2, &options_in(settings)->buffers);
}

#define NAME_SETTER(setter, field) \
    static bool setter(void *settings, const cli_option *option, const char *text) { \
        options_in(settings)->field = text; \
        return *text || FAIL("--%s needs a %s", option->name, option->value); \
    }

NAME_SETTER(set_device, device)
NAME_SETTER(set_dc, spi.dc)
NAME_SETTER(set_reset, spi.reset)
NAME_SETTER(set_backlight, spi.backlight)

CLI_FLAG_SETTER(set_stats, play_options, stats)
CLI_FLAG_SETTER(set_verbose, play_options, verbose)
CLI_FLAG_SETTER(set_twelve_bits, play_options, twelve_bits)

/* Choices stand in the order of their enumerations. */
const cli_option play_option_table[] = {
    {"png", "OUT", "write the last frame as the display holds it; no window", .set = set_png},
    {"frames", "N", "stop after N frames of 1/60 s (with --png, default 1)", .set = set_frames},
    {"size", "WxH", "the display's size (demo: 320x240; an image: its own)", .set = set_size},
    {"format", "rgba8888|bgra8888|rgb888|rgb565|rgb565be",
     "the display's pixels (demo: rgb565; view: rgba8888)", .set = set_format},
    {"rotate", "0|90|180|270", "turn the picture clockwise on the display", .set = set_rotation},
    {"mode", "auto|whole|strips", "draw into a whole framebuffer, or in strips", .set = set_mode},
    {"band-rows", "N", "rows drawn at a time (in strips, default 16)", .set = set_band_rows},
    {"redraw", "changes|all", "draw only what changed (default), or everything", .set = set_redraw},
    {"threads", "N", "draw on N threads (default 1)", .set = set_threads},
    {"cpu", "auto|portable|sse2|avx2|neon|avx512", "force an instruction set", .set = set_cpu},
    {"panel", "NAME", "a simulated panel (with --display spi, a real one); or: list",
     .set = set_panel},
    {"bus-mhz", "N", "with --panel, add the frame rate that the bus allows to --stats",
     .set = set_bus_mhz},
    {"12-bit", NULL, "with --panel, send 12 bits a pixel", .set = set_twelve_bits},
    {"display", "auto|sdl|drm|fbdev|spi", "where to draw (default: whichever works)",
     .set = set_display},
    {"device", "PATH", "of drm, fbdev or spi, such as /dev/fb1", .set = set_device},
    {"buffers", "N", "with drm or fbdev, 1, or 2 to flip between", .set = set_buffers},
    {"dc", "PIN", "with spi and --panel, the data/command pin, as gpiochip0:25", .set = set_dc},
    {"reset", "PIN", "with spi, the reset pin", .set = set_reset},
    {"backlight", "PIN", "with spi, the backlight's pin", .set = set_backlight},
    {"spi-mode", "0|1|2|3", "with spi (default 0); --bus-mhz sets its clock (32)",
     .set = set_spi_mode},
    {"zoom", "N", "magnify the window N times (default 1)", .set = set_zoom},
    {"stats", NULL, "print times, pixels, bytes and memory as JSON", .set = set_stats},
    {"verbose", NULL, "print the renderer's log on standard error", .set = set_verbose},
    {0},
};

static bool panel_options_agree(const play_options *options) {
    if (!options->panel)
        return (options->bus_mhz == 0 && !options->twelve_bits) ||
               FAIL("--%s needs --panel", options->twelve_bits ? "12-bit" : "bus-mhz");
    weft_box face = simulator_face(sim_find_module(options->panel));
    return !options->width ||
           (options->width == (uint32_t)face.x1 && options->height == (uint32_t)face.y1) ||
           FAIL("--size %ux%u is not the size of --panel %s", options->width, options->height,
                options->panel);
}

static bool display_options_agree(const play_options *options) {
    const weft_spi_config *spi = &options->spi;
    bool kernel = options->display == PLAY_DISPLAY_DRM || options->display == PLAY_DISPLAY_FBDEV;
    if (options->png && (options->display != PLAY_DISPLAY_AUTO || options->device))
        return FAIL("--png writes a file, so it takes no --display or --device");
    if (options->buffers && !kernel) return FAIL("--buffers needs --display drm or fbdev");
    if (options->display == PLAY_DISPLAY_SPI)
        return (options->panel && spi->dc) ||
               FAIL("--display spi needs --panel NAME and --dc PIN; --panel list names them all");
    if (spi->dc || spi->reset || spi->backlight || spi->mode)
        return FAIL("--dc, --reset, --backlight and --spi-mode need --display spi");
    if (options->panel && (kernel || options->device))
        return FAIL("a real --panel needs --display spi");
    return !options->device || options->display != PLAY_DISPLAY_SDL ||
           FAIL("--display sdl takes no --device");
}

bool play_options_agree(const play_options *options) {
    if (options->stats && options->png && output_is_stdout(options->png))
        return FAIL("--stats and --png %s would both write to standard output", options->png);
    return display_options_agree(options) && panel_options_agree(options);
}
