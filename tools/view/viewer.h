/* A kind of file that `weft view` shows. To add one, list it in view.c. */
#ifndef TOOLS_VIEWER_H
#define TOOLS_VIEWER_H

#include "base/input.h"
#include "play/play.h"

typedef struct viewer {
    const char *kinds;                     /* in words, for the help and for errors */
    bool (*recognises)(const input *file); /* by its head */
    bool (*show)(input *file, const play_options *options); /* reads it, and calls `play` */
} viewer;

#endif
