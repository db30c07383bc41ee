/* The memory of a created texture: a lossless copy of what was given, and beside it, where that is
 * not already so, the same picture in the form that the renderer's format blits fastest. Kernels do
 * the converting, so a prepared copy cannot draw differently from the original. */
#ifndef WEFT_ASSET_PREPARE_H
#define WEFT_ASSET_PREPARE_H

#include "asset/store.h"

typedef struct weft_created {
    size_t size, budget;
    weft_texels prepared;
    uint32_t given_key;
    uint8_t given_format;
} weft_created;

/* Lays a copy of `given` out, as `*copy`. The result is null in a dry run. */
weft_created *weft_lay_out_texture(weft_layout *layout, const weft_renderer *renderer,
                                   const weft_texels *given, weft_texels *copy);

/* Writes `given`, which is in the texture's given format, at (x, y) of a created texture. */
void weft_write_texels(const weft_renderer *renderer, weft_slot *slot, const weft_texels *given,
                       int32_t x, int32_t y);

static inline uint8_t weft_run_kind(const uint8_t *color, uint8_t keep) {
    if (keep == 0) return WEFT_RUN_OPAQUE;
    return keep == 32 && !color[0] && !color[1] ? WEFT_RUN_CLEAR : WEFT_RUN_BLEND;
}

/* Fills in the run bytes of a row of narrow texels. */
void weft_find_runs(uint8_t *runs, const uint8_t *colors, const uint8_t *keep, int32_t width);

#endif
