/* One scene, running on a renderer of its own. */
#ifndef TOOLS_PLAY_PLAYER_H
#define TOOLS_PLAY_PLAYER_H

#include "screen.h"

#include <scene.h>

typedef struct player {
    /* Filled in before player_open, with stage.subject. */
    const demo_scene *scene;
    const char *title;
    const play_options *options;
    const screen *screen;
    weft_jobs jobs;

    demo_stage stage;
    demo_needs needs;
    void *block; /* the renderer's memory, unless it has an allocator */
} player;

/* A player needs closing even if it failed to open, and can then be opened again. */
bool player_open(player *self);
void player_close(player *self);

/* Follows a change of the screen's display. */
bool player_resize(player *self);

/* Draws the next frame. `pointer` is on the display. */
bool player_step(player *self, demo_pointer pointer, stats *totals);

#endif
