/* Images on their way into a pack. */
#ifndef TOOLS_BAKE_BITMAP_H
#define TOOLS_BAKE_BITMAP_H

#include "image/image.h"
#include "importer.h"

/* Premultiplied pixels in packed rows, each r | g << 8 | b << 16 | a << 24. Free them with free. */
typedef struct bitmap {
    uint32_t width, height;
    uint32_t *pixels;
} bitmap;

static inline size_t bitmap_area(const bitmap *b) {
    return (size_t)b->width * b->height;
}

/* Takes the picture's memory. Pixels of the colour `key` become clear, unless it is 0. */
bitmap bitmap_of(image *picture, uint32_t key);

bool bitmap_read(input *file, uint32_t key, bitmap *result);

/* Adds an image entry, in the form that the options ask for. It changes the pixels. */
bool bake_bitmap(bitmap *b, const char *name, const bake_options *options, pack_writer *pack);

/* The same for an image of a map or a model: nameless, and by default stored for speed. */
bool bake_inner_bitmap(bitmap *b, bake_options options, pack_writer *pack);

typedef struct palette {
    uint32_t colors[256], count;
} palette;

/* At most `most` colours that stand for the bitmap's. */
palette choose_palette(const bitmap *b, uint32_t most);

/* Replaces each pixel by the nearest of `colors`, or with none by the nearest in RGB565. */
void reduce_colors(bitmap *b, const palette *colors, bool dither);

#endif
