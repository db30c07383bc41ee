#include "station.h"

static art_ring rim_ring(uint32_t index, uint32_t steps) {
    float share = (float)index / (float)steps;
    weft_vec2 at = weft_sincos(2 * WEFT_PI * art_fraction(share + 0.5F));
    return (art_ring){1 + 0.13F * at.x, 0.17F * at.y, 1 - share};
}

static art_ring hub_ring(uint32_t index, uint32_t steps) {
    static const art_ring rings[] = {
        {0, -0.78F, 0.3F},      {0.07F, -0.76F, 0.3F}, {0.07F, -0.36F, 0.1F}, {0.17F, -0.3F, 0.2F},
        {0.25F, -0.14F, 0.35F}, {0.25F, 0.14F, 0.65F}, {0.17F, 0.28F, 0.8F},  {0.1F, 0.33F, 0.9F},
        {0.1F, 0.5F, 1.1F},     {0.2F, 0.62F, 1.3F},   {0.02F, 0.56F, 1.2F},  {0, 0.85F, 1.25F}};
    (void)steps;
    return rings[index];
}

static art_ring spoke_ring(uint32_t index, uint32_t steps) {
    float share = (float)index / (float)steps;
    return (art_ring){index % steps ? 0.03F : 0.055F, art_mix(0.2F, 0.92F, share),
                      0.05F + share / 4};
}

static art_ring planet_ring(uint32_t index, uint32_t steps) {
    float share = (float)index / (float)steps;
    weft_vec2 at = weft_sincos(WEFT_PI * share);
    return (art_ring){at.y, -at.x, 1 - share};
}

static weft_color hull_color(float x, float y) {
    float from_middle = art_abs(y - 0.5F), across = art_fraction(x * 4);
    uint32_t plate = (uint32_t)(x * 4) + 4 * (uint32_t)(y * 8);
    if (from_middle < 0.065F) {
        bool pane = from_middle < 0.035F && across > 0.25F && across < 0.85F;
        return pane ? weft_rgb(255, 226, 130) : weft_rgb(34, 44, 70);
    }
    if (from_middle > 0.125F && from_middle < 0.155F) return weft_rgb(240, 104, 44);
    if (across < 0.07F || art_fraction(y * 8) < 0.08F) return weft_rgb(150, 158, 176);
    return art_mix_colors(weft_rgb(196, 204, 218), weft_rgb(250, 250, 255), art_random(60, plate));
}

static weft_color cell_color(float x, float y) {
    bool frame = art_fraction(x * 4) < 0.2F || art_fraction(y * 4) < 0.2F;
    return frame ? weft_rgb(200, 170, 90) : weft_rgb(40, 70, 170);
}

/* Waves through space, so that the picture has no seam and no pinch at the poles. */
static float terrain(weft_vec3 at, uint32_t series) {
    float sum = 0, pitch = 0.5F;
    for (uint32_t i = 0; i < 18; i++) {
        weft_vec3 way = {art_random(series, i) - 0.5F, art_random(series + 1, i) - 0.5F,
                         art_random(series + 2, i) - 0.5F};
        sum +=
            art_wave(100 + weft_dot3(at, way) * pitch * 2 + art_random(series + 3, i) + sum / 6) /
            (pitch + 1);
        pitch *= 1.19F;
    }
    return sum;
}

static weft_color world_color(float x, float y) {
    weft_vec2 around = weft_sincos(2 * WEFT_PI * x), down = weft_sincos(WEFT_PI * y);
    weft_vec3 at = {around.x * down.y, down.x, around.y * down.y};
    float land = terrain(at, 70) - 0.3F;
    float cloud =
        terrain(weft_xyz(at.x, at.y * 2, at.z), 80) - 0.7F + 2 * art_max(art_abs(at.y) - 0.7F, 0);
    weft_color ground = land < 0 ? art_mix_colors(weft_rgb(44, 140, 200), weft_rgb(14, 56, 140),
                                                  art_min(-land * 2, 1))
                                 : art_mix_colors(weft_rgb(70, 150, 76), weft_rgb(196, 168, 110),
                                                  art_min(land * 0.7F, 1));
    return art_mix_colors(ground, weft_rgb(255, 255, 255), art_min(art_max(cloud, 0), 0.9F));
}

size_t station_bytes(bool fine) {
    return fine ? 1000 * 1024 : 20 * 1024;
}

void station_make(station *made, art_shop *shop, bool fine) {
    made->planet =
        art_turn(shop, (art_lathe){planet_ring, fine ? 28 : 9, fine ? 56 : 18, 1, 1, true});
    made->rim = art_turn(shop, (art_lathe){rim_ring, 12, 7, 1.0F / RIM_PIECES, 1, true});
    made->hub = art_turn(shop, (art_lathe){hub_ring, 11, 4, 1.0F / HUB_PIECES, 1, true});
    made->spoke = art_turn(shop, (art_lathe){spoke_ring, 3, 6, 1, 1, true});
    made->panel = art_floor(shop, (weft_rect){0.07F, -0.13F, 0.9F, 0.14F}, 3.7F);
    uint16_t side = fine ? 128 : 32;
    made->hull = art_wrap(shop, (art_skin){hull_color, side, side, fine, fine});
    made->cells = art_wrap(shop, (art_skin){cell_color, side / 2, side / 2, fine, fine});
    made->cells.two_sided = true;
    made->cells.glow = weft_rgb(70, 70, 80);
    made->world =
        art_wrap(shop, (art_skin){world_color, fine ? 512 : 64, fine ? 256 : 32, false, fine});
}
