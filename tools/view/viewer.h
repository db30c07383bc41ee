/* A kind of file that `weft view` shows. To add one, list it in view.c. */
#ifndef TOOLS_VIEWER_H
#define TOOLS_VIEWER_H

#include "base/input.h"
#include "play/play.h"

#include <glib.h>

typedef struct viewer {
    const char *kinds;                     /* in words, for the help and for errors */
    bool (*recognises)(const input *file); /* by its head */
    bool (*show)(input *file, const play_options *options); /* reads it, and calls `play` */
} viewer;

/* The file as a pack for the display's format; null if it cannot be baked. */
GByteArray *bake_for_viewing(input *file, const play_options *options);

/* Whether a PNG can have the list's own size, or needs none. */
bool fits_a_display(const playlist *list, const play_options *options);

#endif
