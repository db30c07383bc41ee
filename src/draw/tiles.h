/* What run-time layers and baked maps share. */
#ifndef WEFT_DRAW_TILES_H
#define WEFT_DRAW_TILES_H

#include "draw/textured.h"
#include "raster/tiles.h"

weft_status weft_check_view(const weft_map_view *view);

/* A layer as a view shows it: its pixel p lands on at + (p + offset) * scale. */
typedef struct weft_placement {
    weft_vec2 at, offset;
    weft_vec2 scale; /* in whole 256ths, and 0 if nothing is drawn */
    uint32_t tint;
} weft_placement;

/* From a layer's own offset, parallax and tint. */
weft_placement weft_place_layer(const weft_map_view *view, weft_vec2 offset, weft_vec2 parallax,
                                uint32_t tint);

/* What is left of `value` after whole periods, with its sign. */
float weft_within_period(float value, int32_t period);

/* `grid` lacks its axes and its wrapping. */
weft_status weft_submit_tiles(weft_canvas *canvas, weft_source *source, weft_grid grid,
                              const weft_map_view *view, const weft_placement *placement,
                              bool lasting);

#endif
