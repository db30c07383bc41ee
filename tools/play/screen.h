/* Where the command's frames go. To add a kind of screen, list it in play.c. */
#ifndef TOOLS_PLAY_SCREEN_H
#define TOOLS_PLAY_SCREEN_H

#include "options.h"
#include "stats.h"

#include <scene.h>

typedef struct screen {
    weft_display display;
    uint32_t rotation;   /* for the renderer: --rotate, less what the screen does itself */
    size_t driver_bytes; /* that a device would spend on it */
    bool simulated;      /* the time in its callbacks says nothing of a device */
    weft_pixels picture; /* what it holds, if it can serve --png */
    void *state;
} screen;

/* What happened since the last frame. */
typedef struct screen_events {
    bool quit;
    bool resized; /* screen.display is new */
    int scene_step;
    demo_pointer pointer; /* on the display, before rotation is undone */
} screen_events;

typedef struct screen_kind {
    bool (*wanted)(const play_options *options);
    /* self->display arrives with the size and format asked for. Only success needs `close`. */
    bool (*open)(screen *self, const play_options *options);
    /* Waits until the next frame is due. A screen without it shows one frame by default. */
    screen_events (*poll)(screen *self);
    void (*set_title)(screen *self, const char *title); /* optional */
    bool (*after_frame)(screen *self, stats *totals);   /* optional */
    bool (*take_picture)(screen *self); /* optional; brings self->picture up to date */
    void (*close)(screen *self);
} screen_kind;

extern const screen_kind linux_screen;
extern const screen_kind panel_screen, panel_window_screen, memory_screen, window_screen;

/* Whether the options leave it open to use the kernel's display where there is no window. */
bool linux_screen_may_stand_in(const play_options *options);

/* For the help. */
void window_print_keys(void);

#endif
