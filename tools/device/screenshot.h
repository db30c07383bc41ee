#ifndef TOOLS_DEVICE_SCREENSHOT_H
#define TOOLS_DEVICE_SCREENSHOT_H

#include "probe_link.h"

/* Writes the device's next frame as a PNG, upright as it was drawn. */
bool device_screenshot(probe_link *link, const char *path);

#endif
