/* Texels stretched over whole pixels, which needs much less than a plane through three corners. */
#ifndef WEFT_RASTER_FIT_H
#define WEFT_RASTER_FIT_H

#include "pixel/paint.h"

/* `texels` from `texel` cover `length` pixels from `origin`. */
typedef struct weft_fit {
    int32_t origin, length, texel, texels;
} weft_fit;

WEFT_HELPER weft_ramp weft_fit_ramp(weft_fit fit, bool across, bool bilinear) {
    uint64_t step = ((uint64_t)fit.texels << 24) / (uint32_t)fit.length << 8;
    uint64_t origin = ((uint64_t)fit.texel << 32) + step / 2 - step * (uint64_t)(int64_t)fit.origin;
    return (weft_ramp){origin - (bilinear ? WEFT_RAMP_ONE / 2 : 1), across ? step : 0,
                       across ? 0 : step};
}

#endif
