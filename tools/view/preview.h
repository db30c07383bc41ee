/* One asset of a pack, drawn into a box. To add a type, list it in preview.c. */
#ifndef TOOLS_VIEW_PREVIEW_H
#define TOOLS_VIEW_PREVIEW_H

#include <weft/weft.h>

typedef struct shown_model shown_model;

typedef struct preview {
    const weft_renderer *renderer;
    weft_assets assets;
    uint32_t index;
    weft_box box;
    bool shrinks; /* a map that is larger than the box is fitted to it, and not cut */
    uint32_t time_ms;
    weft_vec2 scroll;
    float zoom;         /* in notches of the wheel */
    shown_model *model; /* if the asset is one */
} preview;

typedef struct preview_size {
    uint32_t width, height;
} preview_size;

/* All zero for an asset with no size of its own. */
preview_size preview_measure(const preview *p);

void preview_draw(const preview *p, weft_canvas *canvas);

/* Free the result even if this fails. */
weft_status shown_model_open(const preview *p, shown_model **opened);
void shown_model_free(void *shown);

void preview_draw_model(const preview *p, weft_canvas *canvas);

#endif
