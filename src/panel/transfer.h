/* A panel's `send` and `wait`. One send becomes a window and as few bus transfers as it can, since
 * starting one costs as much as a hundred pixels. */
#ifndef WEFT_PANEL_TRANSFER_H
#define WEFT_PANEL_TRANSFER_H

#include "panel/dcs.h"

/* Transfers are cut at multiples of this: whole words, and whole pairs of pixels of any depth. */
#define WEFT_TRANSFER_UNIT 12

bool weft_panel_send(void *panel, weft_box area, const weft_pixels *pixels);
bool weft_panel_wait(void *panel, uint32_t pending);

/* Returns once nothing is in flight. A failure is kept for the next `send` or `wait` to report. */
void weft_panel_drain(weft_panel *panel);

#endif
