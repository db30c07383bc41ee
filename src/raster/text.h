/* Glyphs of one font and colour. They are laid out once, by the call, and not again in each band.
 */
#ifndef WEFT_RASTER_TEXT_H
#define WEFT_RASTER_TEXT_H

#include "pixel/stamp/stamp.h"
#include "raster/material.h"

typedef struct weft_text_command {
    weft_command base;
    weft_material material; /* the built-in font has no texture, and masks have no texels */
    weft_glyph_run run;     /* with no masks, a glyph's source is u | v << 16 in the texels */
} weft_text_command;

extern const weft_kind weft_text_kind;

#endif
