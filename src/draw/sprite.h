#ifndef WEFT_DRAW_SPRITE_H
#define WEFT_DRAW_SPRITE_H

#include "draw/textured.h"

/* The texels that a sprite's `source` names; there may be none. */
WEFT_INLINE weft_status weft_find_window(const weft_source *source, weft_box given,
                                         weft_box *window) {
    *window = weft_whole_texture(&source->material);
    if (!(given.x0 | given.y0 | given.x1 | given.y1)) return WEFT_OK;
    if (given.x0 > given.x1 || given.y0 > given.y1 || !weft_box_contains(*window, given))
        return WEFT_ERROR_REGION_OUTSIDE;
    *window = given;
    return WEFT_OK;
}

#endif
