/* Pictures, to check that nobody is timed drawing something else. */
#ifndef BENCH_PICTURE_H
#define BENCH_PICTURE_H

#include "renderers/entrant.h"

/* Draws one frame, and returns an opaque RGBA8888 copy of it. */
weft_pixels draw_picture(scope *owner, const entrant *runner);

/* The share of pixels that differ by more than rounding in `format` explains. */
double stray_share(const weft_pixels *a, const weft_pixels *b, weft_format format);

void write_png(const weft_pixels *picture, const char *path);

#endif
