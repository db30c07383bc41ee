/* Panels of any size from one small picture. docs/shapes.md shows them. */
#ifndef WEFT_NINE_SLICE_H
#define WEFT_NINE_SLICE_H

#include "draw.h"

typedef struct weft_insets {
    uint16_t left, top, right, bottom;
} weft_insets;

/* The corners keep their size, and the edges and the middle fill the rest of `rect`. Where `rect`
 * is too small for two corners, they shrink in proportion. Texels are never mixed. */
typedef struct weft_nine_slice {
    weft_texture texture;
    weft_box source;    /* all zero: the whole texture */
    weft_insets border; /* in texels; it must leave at least one between its sides */
    weft_rect rect;
    weft_scale scale; /* of corners and tiles, whose sizes round to whole pixels */
    weft_tint tint;
    weft_blend blend;
    bool tiled;  /* edges and middle repeat from their top left; left out, they stretch */
    bool hollow; /* the middle is not drawn */
    bool lasting;
    weft_palette palette; /* replaces an indexed texture's own */
} weft_nine_slice;

WEFT_API weft_status weft_draw_nine_slice(weft_canvas *canvas, const weft_nine_slice *panel);

#endif
