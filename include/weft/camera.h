/* 2D cameras, and anchors that place things on a screen of any size. docs/scenes.md is the guide.
 */
#ifndef WEFT_CAMERA_H
#define WEFT_CAMERA_H

#include "color.h"
#include "geometry.h"
#include "status.h"

typedef enum weft_anchor {
    WEFT_ANCHOR_CENTER,
    WEFT_ANCHOR_TOP_LEFT,
    WEFT_ANCHOR_TOP,
    WEFT_ANCHOR_TOP_RIGHT,
    WEFT_ANCHOR_LEFT,
    WEFT_ANCHOR_RIGHT,
    WEFT_ANCHOR_BOTTOM_LEFT,
    WEFT_ANCHOR_BOTTOM,
    WEFT_ANCHOR_BOTTOM_RIGHT
} weft_anchor;

/* That point of `area`. An unknown anchor is the centre. */
WEFT_API weft_vec2 weft_anchor_point(weft_rect area, weft_anchor anchor);

/* A rectangle of `size` at that place in `area`, `margin` away from the edges that it lies at. */
WEFT_API weft_rect weft_anchor_rect(weft_rect area, weft_anchor anchor, weft_vec2 size,
                                    float margin);

/* An orthographic camera. The world's y points down, as the screen's does. */
typedef struct weft_camera {
    weft_vec2 at;       /* the point of the world that lies at the anchor */
    weft_anchor anchor; /* of the viewport */
    /* World units from the viewport's top to its bottom; the width follows from its shape. Left
     * out, a unit is a pixel. */
    float height;
    /* The scale is rounded down to a whole number, at least 1, and positions to whole units. */
    bool pixel_perfect;
    bool clears; /* a scene first clears the viewport to `clear_color` */
    weft_color clear_color;
    weft_box viewport; /* all zero: the whole screen */
} weft_camera;

/* What a camera sees on one screen. */
typedef struct weft_view {
    weft_box viewport;
    weft_vec2 origin; /* where the world's (0, 0) lands */
    weft_vec2 at;     /* the camera's, rounded if the view is `snapped` */
    float scale;      /* pixels a unit */
    bool snapped;
} weft_view;

/* `screen` is usually weft_canvas_box. With a null camera, the world is the screen's pixels. */
WEFT_API weft_status weft_camera_view(const weft_camera *camera, weft_box screen, weft_view *view);

WEFT_API weft_vec2 weft_world_to_screen(const weft_view *view, weft_vec2 world);
WEFT_API weft_vec2 weft_screen_to_world(const weft_view *view, weft_vec2 screen);

/* The part of the world that the viewport shows. */
WEFT_API weft_rect weft_visible_world(const weft_view *view);

#endif
