#include "land.h"

#include "ui.h"

#include <string.h>

static int magnitude(int x) {
    return x < 0 ? -x : x;
}

/* From `from` to x, the short way round. */
static int around(int x, int from, int period) {
    return (x - from + period + period / 2) % period - period / 2;
}

/* 0 to 99, repeating with the tiles. */
static int speckle(uint32_t series, int x, int y) {
    return (int)(100 * art_random(series, (uint32_t)((y & 15) * 16 + (x & 15))));
}

/* Which of several bands `depth` lies in, with a chequered row or two between them. */
static int band_at(int x, int y, int depth, int thickness) {
    return (depth + ((x + y) & 1) * 2) / thickness;
}

enum { SNOW = 1, SNOW_SHADE, ROCK, ROCK_SHADE, CRAG, HAZE, HAZE_DEEP = HAZE + 3 };
enum { MOUNTAINS_WIDTH = 224 };

static const weft_color mountain_colors[] = {
    [SNOW] = UI_RGB(0xFFF8F0),     [SNOW_SHADE] = UI_RGB(0xC4D4F0),
    [ROCK] = UI_RGB(0xA4B0DC),     [ROCK_SHADE] = UI_RGB(0x7C90C8),
    [CRAG] = UI_RGB(0x90A0D4),     [HAZE] = UI_RGB(0x94ACD8),
    [HAZE + 1] = UI_RGB(0x9CBCDC), [HAZE + 2] = UI_RGB(0xA8CCDC),
    [HAZE_DEEP] = UI_RGB(0xB4D8DC)};

static int jag(uint32_t series, int at, float length, float size) {
    return (int)(size * art_noise(series, (float)(at + 512) / length) - size / 2);
}

static int mountains_at(int x, int y) {
    static const struct { int x, y; } near_to_far[] = {{20, 23}, {132, 24}, {72, 1}, {182, 12}};
    if (y >= 48) {
        int band = band_at(x, y, y - 48 + speckle(1, x / 4, 0) / 40, 7);
        if (band > 3) return speckle(2, x / 2 & 7, y) < 7 ? HAZE + 2 : HAZE_DEEP;
        return HAZE + band;
    }
    for (uint32_t i = 0; i < ART_COUNT(near_to_far); i++) {
        int dx = around(x, near_to_far[i].x, MOUNTAINS_WIDTH), dy = y - near_to_far[i].y;
        if (dy < magnitude(dx) * 3 / 4 + (magnitude(dx) > 3) * jag(i, dx, 6, 5)) continue;
        if (y + ((x + y) & 1) * 3 > 46) return HAZE;
        bool lit = dx > jag(i + 8, dy, 4, (float)dy * 0.6F) - dy / 5;
        if (y < 21 + near_to_far[i].y / 3 + jag(i + 16, dx, 2.5F, 11))
            return lit ? SNOW : SNOW_SHADE;
        if (jag(i + 24, lit ? dx - dy : dx + dy, 2, 20) > 4 && speckle(3, x, y / 3) < 70)
            return CRAG;
        return lit ? ROCK : ROCK_SHADE;
    }
    return 0;
}

enum { PINE = 1, PINE_LIT, PINE_FAR, HILL_RIM, HILL, HILL_DEEP = HILL + 2 };
enum { FOREST_WIDTH = 176 };

static const weft_color forest_colors[] = {
    [PINE] = UI_RGB(0x2C7470),     [PINE_LIT] = UI_RGB(0x489478), [PINE_FAR] = UI_RGB(0x6CACA8),
    [HILL_RIM] = UI_RGB(0xB0D888), [HILL] = UI_RGB(0x8CC47C),     [HILL + 1] = UI_RGB(0x78B478),
    [HILL_DEEP] = UI_RGB(0x64A470)};

static int hill_top(int x) {
    float turns = (float)x / FOREST_WIDTH;
    return (int)(31 + 6 * art_wave(turns) + 3 * art_wave(2 * turns + 0.3F));
}

/* 0 outside, 1 on the shaded side and 2 on the lit one. */
static int pine_at(int x, int y, uint32_t series, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        int foot = (int)(((float)i + 0.7F * art_random(series, i)) * FOREST_WIDTH / (float)count);
        int dx = around(x, foot, FOREST_WIDTH);
        if (magnitude(dx) > 7 || (count < 30 && i % 9 > 5)) continue;
        int dy = y - hill_top(foot) + 9 + (int)(11 * art_random(series + 1, i));
        if (dy >= 0 && magnitude(dx) <= (dy + dy % 4 * 2) / 4) return 1 + (dx > dy % 4 - 2);
    }
    return 0;
}

static int forest_at(int x, int y) {
    int depth = y - hill_top(x);
    if (depth < 0) {
        int pine = pine_at(x, y, 60, 22);
        return pine ? pine : pine_at(x, y + 2, 62, 31) ? PINE_FAR : 0;
    }
    if (depth + ((x + y) & 1) < 3) return HILL_RIM;
    int band = y < 48 ? 0 : band_at(x, y, y - 42, 9), shade = band < 2 ? HILL + band : HILL_DEEP;
    return speckle(4, x / 2 & 7, y) < 6 ? shade - 1 : shade;
}

enum {
    LEAF_DARK = 1,
    LEAF,
    LEAF_LIT,
    GRASS,
    GRASS_LIT,
    BARK,
    WOOD,
    SAND,
    SAND_DARK,
    WHITE,
    GOLD,
    POPPY,
    DEEP
};
enum { FIELD_WIDTH = 384, TREE_X = 56, FENCE_X = 160, BUSH_X = 304 };

static const weft_color field_colors[] = {
    [LEAF_DARK] = UI_RGB(0x2C7048), [LEAF] = UI_RGB(0x489844),      [LEAF_LIT] = UI_RGB(0x88C848),
    [GRASS] = UI_RGB(0x68B044),     [GRASS_LIT] = UI_RGB(0xB8E060), [BARK] = UI_RGB(0x604038),
    [WOOD] = UI_RGB(0x986844),      [SAND] = UI_RGB(0xE8CC90),      [SAND_DARK] = UI_RGB(0xC8A470),
    [WHITE] = UI_RGB(0xFFF8F0),     [GOLD] = UI_RGB(0xFFD040),      [POPPY] = UI_RGB(0xF05850),
    [DEEP] = UI_RGB(0x1C5040)};

typedef struct tuft {
    int x, y, radius;
} tuft;

/* Balls of leaves, the first in front, lit from the upper right. */
static int foliage_at(int x, int y, const tuft *tufts, size_t count) {
    for (const tuft *t = tufts; t < tufts + count; t++) {
        int dx = x - t->x, dy = y - t->y, grain = speckle(5, x / 2, y / 2);
        if (dx * dx + dy * dy > t->radius * (t->radius - grain / 40)) continue;
        int light = (dx - 2 * dy) * 40 / t->radius + grain / 2;
        return light > 78 ? GRASS_LIT : light > 42 ? LEAF_LIT : light > -8 ? LEAF : LEAF_DARK;
    }
    return 0;
}

static int tree_at(int x, int y) {
    static const tuft crown[] = {{3, 29, 11},  {-13, 33, 10}, {14, 34, 9}, {-11, 20, 11},
                                 {12, 20, 11}, {0, 13, 12},   {0, 34, 10}};
    int leaves = foliage_at(x, y, crown, ART_COUNT(crown));
    if (leaves || y < 36 || magnitude(x) > 2 + (y > 56) + (y > 60)) return leaves;
    return x > 0 && y > 46 && speckle(6, x, y / 3) < 80 ? WOOD : BARK;
}

static int fence_at(int x, int y) {
    int across = (x & 15) - 6;
    if (across >= 0 && across < 3 && y >= 50 + (across != 1)) return across ? WHITE : SAND_DARK;
    if (y == 54 || y == 59) return WHITE;
    return y == 55 || y == 60 ? SAND_DARK : 0;
}

/* Each tile has one of a few arrangements. */
static int flower_at(int x, int y) {
    static const int petals[] = {WHITE, POPPY, GOLD};
    int kind = (int)(4 * art_random(70 + (uint32_t)y / 16, (uint32_t)x / 16));
    if (kind == 3) return 0;
    int dx = (x & 15) - 3 - 4 * kind, dy = (y & 15) - 6 - kind * 5 % 7;
    int away = magnitude(dx) + magnitude(dy);
    if (away <= 1) return away ? petals[kind] : kind == 2 ? WOOD : GOLD;
    return dx == 0 && dy > 0 && dy < 4 ? GRASS_LIT : 0;
}

static int ground_at(int x, int y) {
    int depth = y - LAND_GRASS_Y, blade = speckle(7, x, 0) / 28;
    if (depth < 2 + blade / 2) return GRASS_LIT;
    if (depth < 9 + blade / 2) return speckle(8, x, y / 2) < 22 ? GRASS : LEAF_LIT;
    if (depth < 21 - blade)
        return depth < 11 + blade / 2 || speckle(9, x / 2, y) < 9 ? SAND_DARK : SAND;
    int flower = depth > 19 && depth < 48 ? flower_at(x, y) : 0;
    if (flower) return flower;
    static const int shades[] = {LEAF_LIT, GRASS, LEAF, LEAF_DARK, DEEP};
    int band = (depth - 14 + 2 * blade) / 11 - (speckle(10, x, y / 3) < 14);
    return shades[band < 0 ? 0 : band > 4 ? 4 : band];
}

static int field_at(int x, int y) {
    static const tuft bush[] = {{-7, 60, 8}, {7, 61, 8}, {0, 56, 8}};
    if (y >= LAND_GRASS_Y) return ground_at(x, y);
    if (y >= LAND_GRASS_Y - speckle(11, x, 0) / 26) return x & 1 ? GRASS_LIT : LEAF_LIT;
    if (x >= FENCE_X && x < FENCE_X + 80) return fence_at(x, y);
    if (x < FENCE_X) return tree_at(x - TREE_X, y);
    return foliage_at(x - BUSH_X, y, bush, ART_COUNT(bush));
}

typedef struct design {
    int (*index_at)(int x, int y);
    weft_palette palette;
    uint32_t columns;
} design;

static const design designs[LAND_LAYERS] = {
    {mountains_at, {mountain_colors, ART_COUNT(mountain_colors)}, MOUNTAINS_WIDTH / LAND_TILE},
    {forest_at, {forest_colors, ART_COUNT(forest_colors)}, FOREST_WIDTH / LAND_TILE},
    {field_at, {field_colors, ART_COUNT(field_colors)}, FIELD_WIDTH / LAND_TILE},
};

/* Returns whether the tile has anything in it. */
static bool paint_tile(const design *d, uint32_t cell, uint8_t *tile) {
    int left = (int)(cell % d->columns) * LAND_TILE, top = (int)(cell / d->columns) * LAND_TILE;
    uint8_t any = 0;
    for (int y = top; y < top + LAND_TILE; y++)
        for (int x = left; x < left + LAND_TILE; x += 2)
            any |= *tile++ = (uint8_t)(d->index_at(x, y) << 4 | d->index_at(x + 1, y));
    return any;
}

/* Fills `cells`, and puts their tiles one below the other. Returns their number, or 0 if they need
 * more than `room`. */
static uint32_t cut_tiles(const design *d, uint8_t *cells, uint8_t *texels, size_t room) {
    size_t count = 0;
    for (uint32_t cell = 0; cell < d->columns * LAND_ROWS; cell++) {
        uint8_t tile[LAND_TILE_BYTES];
        if (!paint_tile(d, cell, tile)) continue;
        size_t same = 0;
        while (same < count && memcmp(texels + same * sizeof tile, tile, sizeof tile) != 0) same++;
        if (same == room) return 0;
        if (same == count) memcpy(texels + count++ * sizeof tile, tile, sizeof tile);
        cells[cell] = (uint8_t)(same + 1);
    }
    return (uint32_t)count;
}

weft_status land_paint(land *self, weft_renderer *renderer) {
    weft_status status = WEFT_OK;
    for (size_t i = 0, used = 0; i < LAND_LAYERS && status == WEFT_OK; i++) {
        uint8_t *texels = self->texels + used * LAND_TILE_BYTES;
        uint32_t count = cut_tiles(&designs[i], self->cells[i], texels, LAND_MOST_TILES - used);
        if (!count) return WEFT_ERROR_OUT_OF_MEMORY;
        used += count;
        weft_texture_desc sheet = {WEFT_FORMAT_INDEX4,
                                   LAND_TILE,
                                   count * LAND_TILE,
                                   texels,
                                   (size_t)count * LAND_TILE_BYTES,
                                   .palette = designs[i].palette,
                                   .version = 1};
        weft_tileset_desc tiles = {.tile_width = LAND_TILE, .tile_height = LAND_TILE};
        self->layers[i] = (weft_tiles){.cells = self->cells[i],
                                       .columns = designs[i].columns,
                                       .rows = LAND_ROWS,
                                       .lasting = true};
        status = weft_texture_borrow(renderer, &sheet, &tiles.texture);
        if (status == WEFT_OK)
            status = weft_tileset_create(renderer, &tiles, &self->layers[i].tileset);
    }
    return status;
}
