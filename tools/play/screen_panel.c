/* The real panel driver and a simulated panel, whose glass goes to --png or into a window. */
#include "screen.h"

#include "base/report.h"
#include "simulator/simulator.h"

#include <stdlib.h>

typedef struct rig {
    simulator sim;
    weft_panel panel;
    screen window; /* with no state unless it is open */
} rig;

static bool wanted_for_png(const play_options *options) {
    return options->panel && options->png;
}

static bool wanted_in_window(const play_options *options) {
    return options->panel && !options->png;
}

static bool was_accepted(const rig *state) {
    const char *fault = state->sim.controller.fault;
    return !*fault || FAIL("the simulated panel rejected the driver: %s", fault);
}

static void close_panel(screen *self) {
    rig *state = self->state;
    if (state->window.state) window_screen.close(&state->window);
    simulator_close(&state->sim);
    free(self->picture.data);
    free(state);
}

static bool start_driver(screen *self, const play_options *options) {
    rig *state = self->state;
    const sim_module *module = sim_find_module(options->panel);
    weft_box face = simulator_face(module);
    size_t stride = (size_t)face.x1 * 3;
    self->picture = (weft_pixels){calloc((size_t)face.y1, stride), stride, face.x1, face.y1,
                                  WEFT_FORMAT_RGB888};
    if (!self->picture.data || !simulator_open(&state->sim, module)) return FAIL("out of memory");

    weft_panel_config config = {.bus = state->sim.bus,
                                .rotation = options->frame.rotation,
                                .twelve_bits = options->twelve_bits};
    weft_status status = weft_panel_preset(options->panel, &config.model);
    if (status == WEFT_OK) status = weft_panel_open(&state->panel, &config);
    self->display = state->panel.display;
    self->rotation = state->panel.rotation_left;
    self->driver_bytes = sizeof state->panel;
    self->simulated = true;
    return status == WEFT_OK || FAIL("%s: %s", options->panel, weft_status_message(status));
}

static bool open_its_window(screen *self, const play_options *options) {
    rig *state = self->state;
    play_options as_glass = *options;
    as_glass.format = self->picture.format;
    as_glass.width = state->window.display.width = (uint32_t)self->picture.width;
    as_glass.height = state->window.display.height = (uint32_t)self->picture.height;
    return window_screen.open(&state->window, &as_glass);
}

static bool open_panel(screen *self, const play_options *options) {
    self->state = calloc(1, sizeof(rig));
    if (!self->state) return FAIL("out of memory");
    if (start_driver(self, options) && (options->png || open_its_window(self, options)))
        return true;
    close_panel(self);
    return false;
}

static bool look(screen *self) {
    rig *state = self->state;
    simulator_look(&state->sim, &self->picture);
    return was_accepted(state);
}

static bool count_traffic(screen *self, stats *totals) {
    rig *state = self->state;
    sim_traffic traffic = state->sim.traffic;
    state->sim.traffic = (sim_traffic){0};
    stats_add_bus(totals, traffic.bytes, traffic.clocks, traffic.transactions);
    return was_accepted(state);
}

/* The glass keeps its size in a window that has been resized. */
static bool show_glass(screen *self, stats *totals) {
    const weft_display *window = &((rig *)self->state)->window.display;
    if (!count_traffic(self, totals) || !look(self)) return false;
    weft_pixels seen = self->picture;
    if (seen.width > (int32_t)window->width) seen.width = (int32_t)window->width;
    if (seen.height > (int32_t)window->height) seen.height = (int32_t)window->height;
    return (window->send(window->user, (weft_box){0, 0, seen.width, seen.height}, &seen) &&
            window->present(window->user)) ||
           FAIL("cannot draw to the window");
}

static screen_events poll_window(screen *self) {
    screen_events events = window_screen.poll(&((rig *)self->state)->window);
    events.resized = false;
    return events;
}

static void set_title(screen *self, const char *title) {
    window_screen.set_title(&((rig *)self->state)->window, title);
}

const screen_kind panel_screen = {.wanted = wanted_for_png,
                                  .open = open_panel,
                                  .after_frame = count_traffic,
                                  .take_picture = look,
                                  .close = close_panel};

const screen_kind panel_window_screen = {.wanted = wanted_in_window,
                                         .open = open_panel,
                                         .poll = poll_window,
                                         .set_title = set_title,
                                         .after_frame = show_glass,
                                         .close = close_panel};
