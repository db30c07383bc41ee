/* Commands of your own, which get raw pixels. For a pass of your own, give one its own
 * weft_order.pass. */
#ifndef WEFT_CUSTOM_H
#define WEFT_CUSTOM_H

#include "canvas.h"
#include "pixels.h"

typedef struct weft_custom {
    /* Draws `area` of the canvas. `pixels` is exactly that area, with what lies under the command
     * already drawn. It must not call the renderer. */
    void (*draw)(const weft_pixels *pixels, weft_box area, const void *data);
    weft_box bounds; /* weft_canvas_box for all of it */
    const void *data;
    size_t data_size; /* bytes to copy; left out, `data` is passed on and must last the frame */
    /* Any number but 0 promises the same pixels as long as it, the bounds, `draw` and the copied
     * bytes stay the same. With 0 the command reports no changes, and its frame is drawn whole. */
    uint64_t version;
    /* `draw` gives the same pixels however the bounds are split, also from several threads at once.
     * Otherwise it is called once with all of its bounds, which in strips needs slow memory. */
    bool splittable;
    bool opaque; /* `draw` sets every pixel and reads none, so nothing is drawn under it */
} weft_custom;

WEFT_API weft_status weft_draw_custom(weft_canvas *canvas, const weft_custom *custom);

#endif
