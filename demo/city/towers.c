#include "towers.h"

/* Each tier has a wall and a roof, and at the finest level, ledges along its wall. */
enum { TIERS = 3, RINGS_A_FLOOR = 4, FLOORS_A_TEXTURE = 8, FLOORS = 24 };

typedef struct outline {
    float tops[TIERS], radii[TIERS];
} outline;

/* Where the facade's texture is plain, for roofs. */
#define PLAIN_V 0.0F

static art_ring tiered_ring(const outline *o, uint32_t index, uint32_t steps) {
    if (steps == 2) /* one block, and its roof */
        return (art_ring){index < 2 ? o->radii[1] : 0, index ? o->tops[1] : 0,
                          index ? PLAIN_V : o->tops[1] * FLOORS / FLOORS_A_TEXTURE};
    if (index == steps) return (art_ring){0, 1.04F, PLAIN_V};
    uint32_t rings = steps / TIERS, tier = index / rings, ring = index % rings;
    float share = ring == rings - 1 ? 1 : 0, radius = o->radii[tier];
    if (rings > 2) {
        uint32_t floor = (ring + 2) / RINGS_A_FLOOR, floors = rings / RINGS_A_FLOOR;
        uint32_t corner = (ring + 2) % RINGS_A_FLOOR;
        share = art_max(((float)floor - (corner < 2 ? 0.12F : 0)) / (float)floors, 0);
        if (ring == rings - 1) share = 1;
        if (corner == 1 || corner == 2) radius *= 1.05F;
    }
    float y = art_mix(tier ? o->tops[tier - 1] : 0, o->tops[tier], share);
    return (art_ring){radius, y, (1 - y) * FLOORS / FLOORS_A_TEXTURE};
}

static art_ring slab_ring(uint32_t index, uint32_t steps) {
    return tiered_ring(&(outline){{0.5F, 23.0F / 24, 1}, {0.5F, 0.48F, 0.2F}}, index, steps);
}

static art_ring stepped_ring(uint32_t index, uint32_t steps) {
    return tiered_ring(&(outline){{0.5F, 20.0F / 24, 1}, {0.52F, 0.4F, 0.24F}}, index, steps);
}

static art_ring round_ring(uint32_t index, uint32_t steps) {
    return tiered_ring(&(outline){{0.125F, 22.0F / 24, 1}, {0.42F, 0.33F, 0.2F}}, index, steps);
}

static art_ring shell_ring(uint32_t index, uint32_t steps) {
    (void)steps;
    return (art_ring){index < 2 ? 0.56F : 0, index < 2 ? (float)index * 1.02F : 1.22F, 0};
}

static weft_color facade_color(float x, float y) {
    float across = art_fraction(x * 4), down = art_fraction(y * FLOORS_A_TEXTURE);
    uint32_t window = (uint32_t)(x * 4) + 4 * (uint32_t)(y * FLOORS_A_TEXTURE);
    if (across < 0.2F || across > 0.8F || down < 0.3F || down > 0.8F)
        return weft_rgb(236, 232, 226);
    if (art_random(110, window) > 0.8F) return weft_rgb(255, 240, 150);
    return art_mix_colors(weft_rgb(36, 52, 84), weft_rgb(90, 124, 160), art_random(111, window));
}

static weft_color street_color(float x, float y) {
    float edge = art_min(art_min(x, 1 - x), art_min(y, 1 - y));
    bool dash = art_fraction((x + y) * 4) < 0.5F;
    if (edge < 0.012F && dash) return weft_rgb(230, 210, 130);
    if (edge < 0.11F) return weft_rgb(58, 60, 72);
    return edge < 0.15F ? weft_rgb(170, 168, 168) : weft_rgb(88, 124, 84);
}

static void make_materials(towers *made, art_shop *shop, bool fine) {
    static const weft_color tints[FACADES] = {
        {255, 244, 228, 255}, {232, 160, 130, 255}, {150, 176, 214, 255}, {214, 200, 160, 255}};
    uint16_t side = fine ? 64 : 32;
    weft_material3 facade = art_wrap(shop, (art_skin){facade_color, side / 2, side, true, fine});
    for (int i = 0; i < FACADES; i++) {
        made->facades[i] = facade;
        made->facades[i].tint = weft_tint_of(tints[i]);
    }
    made->streets = art_wrap(shop, (art_skin){street_color, side, side, true, fine});
    made->glass = (weft_material3){.tint = weft_tint_of(weft_rgba(90, 210, 240, 120)),
                                   .glow = weft_rgb(40, 60, 70),
                                   .alpha = WEFT_ALPHA_TRANSLUCENT};
}

size_t towers_bytes(bool fine) {
    return fine ? 320 * 1024 : 24 * 1024;
}

static art_lathe tower_lathe(int shape, int level, bool fine) {
    static art_ring (*const rings[SHAPES])(uint32_t, uint32_t) = {slab_ring, stepped_ring,
                                                                  round_ring};
    const uint32_t steps[LEVELS] = {TIERS * RINGS_A_FLOOR * (fine ? 12 : 2), TIERS * 2, 2};
    const uint32_t round_sides[LEVELS] = {fine ? 12 : 8, 8, 5};
    uint32_t sides = rings[shape] == round_ring ? round_sides[level] : 4;
    return (art_lathe){rings[shape], steps[level], sides, 1, 4, false};
}

void towers_make(towers *made, art_shop *shop, uint32_t blocks, bool fine) {
    static const float metrics[LEVELS] = {10, 0.45F, 0.12F};
    for (int shape = 0; shape < SHAPES; shape++) {
        for (int level = 0; level < LEVELS; level++) {
            weft_mesh3 *mesh = &made->meshes[shape][level];
            *mesh = art_turn(shop, tower_lathe(shape, level, fine));
            for (int i = 0; i < FACADES; i++)
                made->lods[i][shape][level] =
                    (weft_lod){mesh, &made->facades[i], .metric = metrics[level]};
        }
    }
    float reach = (float)blocks / 2;
    made->shell = art_turn(shop, (art_lathe){shell_ring, 2, 6, 1, 1, false});
    made->ground = art_floor(shop, (weft_rect){-reach, -reach, reach, reach}, 1);
    make_materials(made, shop, fine);
    made->shell_lod = (weft_lod){.mesh = &made->shell, .material = &made->glass};
    made->ground_lod = (weft_lod){.mesh = &made->ground, .material = &made->streets};
}
