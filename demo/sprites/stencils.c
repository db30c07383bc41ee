#include "stencils.h"

/* Heights on the balloon, in radii of its envelope from the top. */
#define SHOULDER 1.55F
#define NECK 2.38F
#define BASKET 2.62F
#define BALLOON_HEIGHT 2.88F

static float square(float x) {
    return x * x;
}

static float solid(bool inside) {
    return inside ? 1 : 0;
}

/* 0 on the envelope's axis and 1 on its outline: the square of the share of its half width. */
static float across_envelope(float x, float height) {
    float half_width_squared =
        height < SHOULDER ? 1 - square(height - 1) : square(0.835F - 0.7F * (height - SHOULDER));
    return square(x) / half_width_squared;
}

static float balloon(float x, float y) {
    float height = y * BALLOON_HEIGHT, side = art_abs(x);
    if (height < NECK) return solid(across_envelope(x, height) < 1);
    if (height < BASKET) return solid(art_abs(side - 0.23F + 0.35F * (height - NECK)) < 0.022F);
    return solid(side < 0.18F - 0.12F * (height - BASKET));
}

/* Eight panels face us, with seams at equal angles. The burner lights them from below. */
static float gores(float x, float y) {
    float height = y * BALLOON_HEIGHT;
    if (height >= NECK - 0.1F) return 0;
    float across = across_envelope(x, height);
    int panel = (across > 0.146F) + (across > 0.5F) + (across > 0.854F) + (x < 0);
    if (across >= 1 || panel % 2) return 0;
    return (1 - 0.55F * across) * art_min(1, 0.42F + 0.36F * height);
}

static float radius_squared(float x, float y) {
    return square(x) + square(2 * y - 1);
}

static float glow(float x, float y) {
    float distance = radius_squared(x, y);
    return square(art_max(0, 1 - distance)) / (1 + 5 * distance);
}

static float sun(float x, float y) {
    return solid(radius_squared(x, y) < 1);
}

static float star(float x, float y) {
    float rays = art_max(0, 1 - 14 * art_abs(x * (2 * y - 1)));
    return rays * art_max(0, 1 - radius_squared(x, y));
}

static float cloud(float x, float y) {
    static const weft_rect wisps[] = {
        {-1, 0.45F, 0.5F, 0.95F}, {-0.55F, 0, 0.35F, 0.7F}, {-0.1F, 0.35F, 1, 0.75F}};
    float density = 0;
    for (size_t i = 0; i < sizeof wisps / sizeof *wisps; i++) {
        weft_rect wisp = wisps[i];
        float u = (x - wisp.x0) / (wisp.x1 - wisp.x0), v = (y - wisp.y0) / (wisp.y1 - wisp.y0);
        density += square(art_max(0, 1 - radius_squared(2 * u - 1, v)));
    }
    return art_min(1, 0.75F * density);
}

static float pine(float x, float y) {
    float drooped = y - 0.07F * art_abs(x);
    if (drooped < 0 || drooped > 0.84F) return solid(y > 0.5F && art_abs(x) < 0.11F);
    return solid(art_abs(x) < drooped * (0.62F + 0.56F * art_fraction(drooped * 7.14F)));
}

static float tower(float x, float y) {
    float side = art_abs(x);
    if (y < 0.2F) return solid(square(x / 0.62F) + square(1 - y / 0.2F) < 1);
    bool gallery = y > 0.62F && y < 0.66F;
    return solid(gallery || side < 0.42F + 0.42F * y);
}

/* A spar with its hub at the bottom, and slats along one side. */
static float sail(float x, float y) {
    if (art_abs(x + 0.6F) < 0.17F) return 1;
    if (x < -0.6F || y > 0.78F) return 0;
    return x > 0.8F || art_fraction(y * 6.7F) < 0.25F ? 1 : 0.45F;
}

const art_stencil sprites_stencils[STENCIL_COUNT] = {
    [STENCIL_BALLOON] = {balloon, 36, 50}, [STENCIL_GORES] = {gores, 36, 50},
    [STENCIL_GLOW] = {glow, 20, 20},       [STENCIL_SUN] = {sun, 28, 28},
    [STENCIL_STAR] = {star, 9, 9},         [STENCIL_CLOUD] = {cloud, 32, 12},
    [STENCIL_PINE] = {pine, 20, 38},       [STENCIL_TOWER] = {tower, 18, 32},
    [STENCIL_SAIL] = {sail, 9, 26},
};
