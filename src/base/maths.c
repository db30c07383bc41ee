#include "base/fixed.h"

#include "weft/maths.h"

/* Taylor series, for angles within an eighth of a turn. */
static weft_vec2 sincos_near_zero(float x) {
    float x2 = x * x;
    float cosine = 1 + x2 * (-0.5f + x2 * (1.0f / 24 + x2 * (-1.0f / 720 + x2 * (1.0f / 40320))));
    float sine = x + x * x2 * (-1.0f / 6 + x2 * (1.0f / 120 + x2 * (-1.0f / 5040 + x2 / 362880)));
    return (weft_vec2){cosine, sine};
}

weft_vec2 weft_sincos(float radians) {
    /* Past 2^24 quarters a float holds no fraction of a turn. Counting in quarters also makes the
     * floats nearest to right angles exact. */
    float quarters = weft_limit(radians * (2 / WEFT_PI), 16777216.0f);
    int32_t quadrant = weft_floor(quarters + 0.5f);
    weft_vec2 near = sincos_near_zero((quarters - (float)quadrant) * (WEFT_PI / 2));
    if (quadrant & 1) near = (weft_vec2){-near.y, near.x};
    return quadrant & 2 ? (weft_vec2){-near.x, -near.y} : near;
}
