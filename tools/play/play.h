/* Runs scenes on a screen, as the options say. */
#ifndef TOOLS_PLAY_H
#define TOOLS_PLAY_H

#include "options.h"

#include <scene.h>

typedef struct playlist {
    const demo_scene *const *scenes; /* ends with null; keys in the window step through them */
    size_t first;
    const char *title; /* left out, the scene's name */
    const void *subject;
    uint32_t width, height; /* of the canvas without --size; left out, the display is 320x240 */
} playlist;

bool play(const playlist *list, const play_options *options);

#endif
