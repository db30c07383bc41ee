#include "emblems.h"

/* The point, turned into the one of `count` equal sectors that lies around the x axis. */
static weft_vec2 folded(float x, float y, int count, int *sector) {
    weft_vec2 step = weft_sincos(2 * WEFT_PI / (float)count), p = {-y, x}, best = p;
    *sector = 0;
    for (int i = 1; i < count; i++) {
        p = (weft_vec2){p.x * step.x + p.y * step.y, p.y * step.x - p.x * step.y};
        if (p.x > best.x) best = p, *sector = i;
    }
    return best;
}

float emblem_star(float x, float y) {
    int sector;
    weft_vec2 p = folded(x, 2 * y - 1, 5, &sector);
    if (p.x + 2.05F * art_abs(p.y) > 1) return 0;
    return p.y > 0 ? 1 : 0.66F;
}

float emblem_gem(float x, float y) {
    static const float facets[] = {0.95F, 0.7F, 0.48F, 0.38F, 0.55F, 0.8F};
    int sector;
    weft_vec2 p = folded(x, 2 * y - 1, 6, &sector);
    if (p.x > 0.84F) return 0;
    if (p.x > 0.78F || art_abs(p.x - 0.46F) < 0.03F) return 1;
    return p.x > 0.46F ? facets[sector] : 0.72F - 0.35F * (x + 2 * y - 1);
}

float emblem_flower(float x, float y) {
    int sector;
    weft_vec2 p = folded(x, 2 * y - 1, 6, &sector);
    float out = p.x * p.x + p.y * p.y, along = (p.x - 0.6F) / 0.4F;
    if (out < 0.065F) return out < 0.032F ? 1 : 0;
    if (art_abs(p.y) > 0.27F * (1 - along * along)) return 0;
    return (p.y > 0 ? 0.62F : 0.4F) + 0.38F * p.x;
}

float emblem_pane(float x, float y) {
    const float straight = 0.3F, rim = 0.88F;
    float u = art_max(art_abs(x) - straight, 0), v = art_max(art_abs(2 * y - 1) - straight, 0);
    float out = (u * u + v * v) / ((1 - straight) * (1 - straight));
    if (out > 1) return 0;
    return out > rim * rim ? 0.9F - 0.5F * y : 0.13F + 0.16F * out;
}
