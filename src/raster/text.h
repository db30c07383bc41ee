/* Glyphs of one font and colour. They are laid out once, by the call, and not again in each band.
 */
#ifndef WEFT_RASTER_TEXT_H
#define WEFT_RASTER_TEXT_H

#include "asset/face.h"
#include "raster/material.h"

typedef struct weft_placed_glyph {
    uint32_t source;        /* as in weft_glyph */
    int16_t x, y;           /* from the command's origin */
    uint16_t width, height; /* before scaling */
} weft_placed_glyph;

typedef struct weft_text_command {
    weft_command base;
    weft_material material; /* the built-in font has no texture, and masks have no texels */
    weft_masks masks;
    const weft_placed_glyph *glyphs;
    int32_t x, y;
    uint8_t scale, count;
} weft_text_command;

extern const weft_kind weft_text_kind;

#endif
