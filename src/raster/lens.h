/* A camera over a viewport, and what it makes of boxes. */
#ifndef WEFT_RASTER_LENS_H
#define WEFT_RASTER_LENS_H

#include "base/box.h"
#include "base/space.h"
#include "pixel/solid/solid.h"

#include "weft/view3.h"

typedef struct weft_lens {
    float clip[4][4];  /* for points of the world; as in weft_placement */
    float distance[4]; /* along the camera's axis */
    float nearest_w;
    float view_height; /* in the world, where w is 1 */
    int32_t centre_x, centre_y;
} weft_lens;

/* One that was left out is the canvas. */
WEFT_INLINE weft_box weft_viewport_on(weft_box canvas, weft_box viewport) {
    return viewport.x0 | viewport.y0 | viewport.x1 | viewport.y1 ? viewport : canvas;
}

weft_status weft_make_lens(const weft_camera3 *camera, weft_box viewport, weft_lens *lens);

/* Sets what a placement needs for weft_locate. */
void weft_aim(weft_placement *place, const weft_lens *lens, const weft_transform3 *transform);

typedef struct weft_location {
    weft_box pixels; /* empty if nothing in the box can show */
    bool is_whole;   /* the area cut nothing off them */
    bool may_clip;
} weft_location;

/* Where in `area` a box of the mesh may show. It errs outward by more than floats round. */
weft_location weft_locate(const weft_placement *place, const weft_box3 *box, weft_box area);

#endif
