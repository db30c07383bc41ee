/* Measuring on the device. The probe answers text requests on any byte stream, among the program's
 * own log lines; `weft device` is its client. docs/microcontrollers.md has the protocol. */
#ifndef WEFT_PROBE_H
#define WEFT_PROBE_H

#include "frame.h"

#define WEFT_PROBE_MAX_REQUEST 96 /* bytes of a line, without its end */

typedef struct weft_probe_config {
    /* The next byte that has arrived, or -1. It must not wait. It is called between frames, so
     * something has to keep what arrives during one. */
    int (*read)(void *user);
    /* Sends one whole line, and may wait until it has. */
    void (*write)(void *user, const char *line, size_t size);
    /* Both or neither. Names end with null. `open_scene` may free the renderer and make another. */
    const char *(*scene_name)(void *user, uint32_t index);
    weft_status (*open_scene)(void *user, uint32_t index);
    void *user;
} weft_probe_config;

/* Sums over the frames that a request measures. */
typedef struct weft_probe_sums {
    uint32_t frames, commands_dropped;
    uint64_t elapsed_ns, update_ns, render_ns, send_ns, pixels_drawn, bytes_sent;
} weft_probe_sums;

/* Its fields are the probe's own. It must not move while it is in use. */
typedef struct weft_probe {
    weft_probe_config config;
    char request[WEFT_PROBE_MAX_REQUEST + 1], tag[10];
    uint32_t request_size, lines_sent;
    uint8_t task;
    uint32_t frame_ended_ns, update_began_ns;
    weft_probe_sums sums;
    weft_profile commands, own;
    weft_display display; /* the real one, during a screenshot */
    uint32_t checksum;
} weft_probe;

WEFT_API weft_status weft_probe_open(weft_probe *probe, const weft_probe_config *config);

/* Call it after every weft_frame_end. Times need the renderer's config.clock_ns. */
WEFT_API void weft_probe_end_frame(weft_probe *probe, weft_renderer *renderer);

/* Optional, for a program that sleeps between frames: its update time starts here. */
WEFT_API void weft_probe_begin_frame(weft_probe *probe, const weft_renderer *renderer);

/* Whether this frame is being profiled, and so worth timing for the call below. */
WEFT_API bool weft_probe_is_profiling(const weft_probe *probe);

/* Adds one call to a profile row of your own, such as a kind of scene node. Rows past
 * WEFT_MAX_PROFILE_KINDS are summed in the last one. `name` must last while it is profiling. */
WEFT_API void weft_probe_count(weft_probe *probe, const char *name, uint32_t ns, uint32_t pixels);

#endif
