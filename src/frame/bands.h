/* Draws and sends a surveyed frame, band by band. */
#ifndef WEFT_FRAME_BANDS_H
#define WEFT_FRAME_BANDS_H

#include "frame/screen.h"

/* Draws the screen's changed cells, and sends those that the display's back buffer is owed. */
void weft_draw_and_send(weft_renderer *renderer);

/* Fills a frame that holds nothing yet with the clear colour. */
void weft_fill_blank_frame(weft_renderer *renderer);

#endif
