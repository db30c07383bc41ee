/* DRM, fbdev or a panel on spidev, with keys from the terminal. */
#include "screen.h"

#include "base/report.h"

#include <stdlib.h>
#include <time.h>
#include <weft/linux.h>

#define ESCAPE 27
#define SECOND_NS 1000000000

typedef struct device {
    weft_linux *screen;
    int64_t next_frame_ns;
} device;

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

bool linux_screen_may_stand_in(const play_options *options) {
    return options->display == PLAY_DISPLAY_AUTO && !options->png && !options->panel &&
           !is_set("SDL_VIDEODRIVER");
}

static bool wanted(const play_options *options) {
    return options->display > PLAY_DISPLAY_SDL || options->device ||
           (linux_screen_may_stand_in(options) && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY"));
}

static weft_linux *open_spi(const play_options *options, weft_linux_error *error) {
    weft_spi_config config = options->spi;
    config.device = options->device;
    config.hz = options->bus_mhz < 4000 ? (uint32_t)(options->bus_mhz * 1e6) : UINT32_MAX;
    config.panel.rotation = options->frame.rotation;
    config.panel.twelve_bits = options->twelve_bits;
    weft_panel_preset(options->panel, &config.panel.model);
    return weft_spi_open(&config, error);
}

static weft_linux *open_kernel_display(const play_options *options, weft_linux_error *error) {
    weft_linux_config config = {options->device, options->width, options->height,
                                options->format_given ? weft_format_bits(options->format) : 0,
                                options->buffers};
    switch (options->display) {
    case PLAY_DISPLAY_DRM: return weft_drm_open(&config, error);
    case PLAY_DISPLAY_FBDEV: return weft_fbdev_open(&config, error);
    default: return weft_linux_open(&config, error);
    }
}

static bool open_device(screen *self, const play_options *options) {
    bool spi = options->display == PLAY_DISPLAY_SPI;
    weft_linux_error error;
    device *state = calloc(1, sizeof *state);
    if (!state) return FAIL("out of memory");
    state->screen = spi ? open_spi(options, &error) : open_kernel_display(options, &error);
    if (!state->screen) {
        free(state);
        if (options->display != PLAY_DISPLAY_AUTO) return FAIL("%s", error.message);
        return FAIL("found no screen to draw on: %s. Or use --png OUT to write a picture",
                    error.message);
    }
    weft_config config = {.frame.rotation = spi ? 0 : options->frame.rotation};
    weft_linux_configure(state->screen, &config);
    self->state = state;
    self->display = *config.display;
    self->rotation = config.frame.rotation;
    return true;
}

/* A late frame moves the schedule, so that the scene never races to catch up. */
static void wait_for_frame(device *state) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    int64_t early = state->next_frame_ns - ((int64_t)now.tv_sec * SECOND_NS + now.tv_nsec);
    if (early > 0)
        nanosleep(&(struct timespec){0, (long)early}, NULL);
    else
        state->next_frame_ns -= early;
    state->next_frame_ns += SECOND_NS / DEMO_FRAMES_PER_SECOND;
}

/* Escape alone is that key; otherwise it starts a sequence, as in "\e[C" for Right. */
static void follow_escape(weft_linux *terminal, screen_events *events) {
    int key = weft_linux_read_key(terminal);
    if (key < 0) events->quit = true;
    if (key != '[' && key != 'O') return;
    do key = weft_linux_read_key(terminal);
    while (key >= 0 && key < '@');
    events->scene_step += (key == 'C') - (key == 'D');
}

static screen_events poll_device(screen *self) {
    device *state = self->state;
    screen_events events = {0};
    wait_for_frame(state);
    for (int key; (key = weft_linux_read_key(state->screen)) >= 0;) {
        if (key == 'q' || key == 'Q') events.quit = true;
        if (key == ' ') events.scene_step++;
        if (key == ESCAPE) follow_escape(state->screen, &events);
    }
    return events;
}

static void close_device(screen *self) {
    weft_linux_close(((device *)self->state)->screen);
    free(self->state);
}

const screen_kind linux_screen = {
    .wanted = wanted, .open = open_device, .poll = poll_device, .close = close_device};
