/* Image files, known by their content and read into one layout. */
#ifndef TOOLS_IMAGE_H
#define TOOLS_IMAGE_H

#include "base/input.h"

#include <weft/texture.h>

/* What the default texture budget of 256 MiB holds. */
#define IMAGE_MAX_PIXELS (8192 * 8192)

#define IMAGE_KINDS "images: PNG, JPEG"

typedef struct image {
    uint32_t width, height;
    uint8_t *rgba; /* straight alpha in packed rows, with the values that the file stores */
} image;

bool image_recognises(const input *file);

/* Only an image that was read needs freeing. */
bool image_read(input *file, image *picture);
void image_free(image *picture);

/* Writes what a screen would show of `pixels`: RGB, 8 bits a channel. */
bool image_write_png(const char *path, const weft_pixels *pixels);

/* A kind of image file. To add one, list it in image.c. */
typedef struct image_codec {
    bool (*recognises)(const input *file);
    bool (*read)(input *file, image *picture); /* may leave pixels allocated when it fails */
} image_codec;

/* For codecs: makes room for the size that a header states, or refuses it. */
bool image_allocate(const input *file, uint32_t width, uint32_t height, image *picture);

#endif
