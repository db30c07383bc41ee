/* Finds a connected screen on a DRM card, a mode for it, and a CRTC to drive it. */
#ifndef WEFT_LINUX_DRM_OUTPUT_H
#define WEFT_LINUX_DRM_OUTPUT_H

#include "screen.h"

#include <xf86drmMode.h>

typedef struct weft_drm_output {
    uint32_t connector, crtc;
    drmModeModeInfo mode;
    uint32_t rotation; /* that makes a picture upright */
} weft_drm_output;

bool weft_drm_find_output(const weft_linux *card, const weft_linux_config *config,
                          weft_drm_output *output, weft_linux_error *error);

#endif
