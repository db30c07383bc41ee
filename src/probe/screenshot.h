/* A screenshot needs no memory: for one frame the probe stands between the renderer and its
 * display, and writes out the pixels as they pass. */
#ifndef WEFT_PROBE_SCREENSHOT_H
#define WEFT_PROBE_SCREENSHOT_H

#include "probe/line.h"

/* The renderer has a display. */
void weft_begin_screenshot(weft_probe *probe, weft_renderer *renderer);
void weft_end_screenshot(weft_probe *probe, weft_renderer *renderer);

#endif
