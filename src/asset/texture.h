#ifndef WEFT_ASSET_TEXTURE_H
#define WEFT_ASSET_TEXTURE_H

#include "asset/store.h"

/* Frees any slot but a surface's, with no checks. */
void weft_release_texture(weft_renderer *renderer, weft_slot *slot);

WEFT_HELPER bool weft_is_valid_palette(weft_palette palette) {
    return palette.colors && palette.count >= 1 && palette.count <= 256;
}

#endif
