/* How a file is baked. All zero but the format is the default. */
#ifndef TOOLS_BAKE_OPTIONS_H
#define TOOLS_BAKE_OPTIONS_H

#include "base/cli.h"

#include <weft/pixels.h>

#define BAKE_MAX_SIZES 16
#define BAKE_MAX_FONT_SIZE 1024

typedef enum texel_choice {
    TEXELS_AUTO, /* the smallest for an image, and the fastest for a map's tiles */
    TEXELS_SMALL,
    TEXELS_FAST,
    TEXELS_RGB565,
    TEXELS_RGBA8888,
    TEXELS_A8
} texel_choice;

typedef struct bake_options {
    weft_format format; /* of the display */
    const char *name;
    /* Images. */
    texel_choice texels;
    uint32_t colors, grid_width, grid_height;
    bool dither;
    /* Fonts. */
    uint32_t sizes[BAKE_MAX_SIZES], size_count;
    const char *ranges, *chars, *text_file;
    bool mono, no_kerning;
} bake_options;

/* Its settings are a bake_options, or a struct that starts with one. */
extern const cli_option bake_option_table[];

/* Takes the first of a list such as "32-126,U+4E2D,0xB0". False if it is not valid. */
bool scan_range(const char **text, uint32_t *first, uint32_t *last);

#endif
