/* Where the command's frames go. To add a kind of screen, list it in play.c. */
#ifndef TOOLS_PLAY_SCREEN_H
#define TOOLS_PLAY_SCREEN_H

#include "options.h"

#include <scene.h>

typedef struct screen {
    weft_display display;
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
    void (*close)(screen *self);
} screen_kind;

extern const screen_kind memory_screen, window_screen;

/* For the help. */
void window_print_keys(void);

#endif
