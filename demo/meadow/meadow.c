/* A fox runs through a meadow: three layers of tiles and a dozen sprites, in pixel art, under a
 * pixel-perfect camera that moves in every frame. */
#include "creatures.h"
#include "land.h"
#include "ui.h"

#define SMALL_ROWS 140
#define CLOUD_WIDTH 64
#define CLOUD_HEIGHT 20

typedef struct scene_state {
    land land;
    weft_texture creatures[CREATURE_COUNT], cloud;
    uint8_t cloud_texels[CLOUD_HEIGHT][CLOUD_WIDTH / 4];
} scene_state;

/* Lengths are in the art's pixels, from the top left of the screen. */
typedef struct shot {
    const scene_state *state;
    weft_canvas *canvas;
    weft_view view;
    float width, height, seconds, scroll;
    float grass; /* the y at which it begins */
} shot;

static demo_needs needs(const demo_stage *stage) {
    bool scaled = stage->height >= 2 * SMALL_ROWS; /* and a scaled sprite takes more room */
    return (demo_needs){.state_bytes = sizeof(scene_state),
                        .texture_bytes = 8 * LAND_MOST_TILES + 96 * LAND_LAYERS,
                        .textures = 2 * LAND_LAYERS + CREATURE_COUNT + 1,
                        .commands = 24,
                        .command_bytes = (scaled ? 2200 : 1200) + 56 * sizeof(void *)};
}

/* 0 is clear, and the rest go from light to shade. */
static int cloud_at(int x, int y) {
    static const int puffs[][3] = {{43, 14, 8}, {17, 15, 8}, {30, 11, 11}, {54, 18, 6}, {7, 19, 6}};
    for (size_t i = 0; i < ART_COUNT(puffs); i++) {
        int dx = x - puffs[i][0], dy = y - puffs[i][1], radius = puffs[i][2];
        if (dx * dx + dy * dy >= radius * radius) continue;
        bool lit = (dx - 2) * (dx - 2) + (dy + 3) * (dy + 3) < radius * radius + radius;
        return y + ((x + y) & 1) > 18 ? 3 : lit && y < 17 ? 1 : 2;
    }
    return 0;
}

static weft_status paint_cloud(scene_state *state, weft_renderer *renderer) {
    static const weft_color colors[] = {{0}, UI_RGB(0xFFFFFF), UI_RGB(0xE4F0FC), UI_RGB(0xC0DCF8)};
    for (int y = 0; y < CLOUD_HEIGHT; y++)
        for (int x = 0; x < CLOUD_WIDTH; x++)
            state->cloud_texels[y][x / 4] |= (uint8_t)(cloud_at(x, y) << (6 - x % 4 * 2));
    weft_texture_desc desc = {WEFT_FORMAT_INDEX2,
                              CLOUD_WIDTH,
                              CLOUD_HEIGHT,
                              state->cloud_texels,
                              sizeof state->cloud_texels,
                              .palette = {colors, 4},
                              .version = 1};
    return weft_texture_borrow(renderer, &desc, &state->cloud);
}

static weft_status open_scene(const demo_stage *stage) {
    scene_state *state = stage->state;
    weft_status status = land_paint(&state->land, stage->renderer);
    for (creature c = 0; c < CREATURE_COUNT && status == WEFT_OK; c++)
        status = creature_borrow(stage->renderer, c, &state->creatures[c]);
    return status == WEFT_OK ? paint_cloud(state, stage->renderer) : status;
}

/* The x of what starts at a share of the width, and comes round again once it has left. */
static float drifted(const shot *s, float start, float distance) {
    float span = s->width + 2 * CLOUD_WIDTH;
    float turns = (start * s->width + CLOUD_WIDTH + distance) / span;
    return span * art_fraction(turns - art_round(turns) + 1) - CLOUD_WIDTH;
}

static void put(const shot *s, weft_vec2 at, weft_sprite sprite) {
    sprite.at = weft_world_to_screen(&s->view, at);
    sprite.scale = weft_scale_by(s->view.scale);
    sprite.lasting = true;
    weft_draw_sprite(s->canvas, &sprite);
}

static void draw_sky(const shot *s, const ui *u) {
    static const weft_stop stops[] = {{0, UI_RGB(0x3880E0)},
                                      {0.5F, UI_RGB(0x84C4F4)},
                                      {0.8F, UI_RGB(0xD0E8F0)},
                                      {1, UI_RGB(0xFFF0D4)}};
    weft_rect sky = {0, 0, u->screen.x1, art_round(0.52F * u->screen.y1)};
    weft_gradient gradient = {{0, 0}, {0, 0.9F * sky.y1}, stops, .count = ART_COUNT(stops)};
    weft_clear(s->canvas, stops[3].color);
    weft_draw_rectangle(s->canvas, &(weft_rectangle){sky, .style.gradient = &gradient});
    weft_vec2 sun = {0.8F * sky.x1, 0.3F * sky.y1};
    ui_glow(u, sun, 0.5F * sky.y1, weft_rgba(255, 244, 200, 230));
    ui_disc(u, sun, 0.1F * sky.y1, UI_COLOR(0xFFFCE8));
    static const weft_vec2 clouds[] = {{0.04F, 0.08F}, {0.4F, 0.2F}, {0.86F, 0.22F}};
    for (size_t i = 0; i < ART_COUNT(clouds); i++)
        put(s,
            (weft_vec2){drifted(s, clouds[i].x, -s->seconds * (float)(4 - i)),
                        clouds[i].y * s->height - 6},
            (weft_sprite){.texture = s->state->cloud, .flip_x = i == 1});
}

static void draw_layer(const shot *s, size_t index, float top, float parallax) {
    weft_tiles layer = s->state->land.layers[index];
    layer.view = (weft_map_view){.at = weft_world_to_screen(&s->view, (weft_vec2){0, top}),
                                 .scroll = {s->scroll, 0},
                                 .parallax = weft_scale_by(parallax),
                                 .scale = weft_scale_by(s->view.scale),
                                 .wrap_x = true};
    weft_draw_tiles(s->canvas, &layer);
}

/* `feet` is the middle of its bottom edge, and `cycles` how far it is through its frames. */
static void put_creature(const shot *s, creature which, weft_vec2 feet, float cycles,
                         weft_color color) {
    const creature_sheet *sheet = &creature_sheets[which];
    int32_t frame = (int32_t)(art_fraction(cycles) * (float)sheet->frames);
    put(s, (weft_vec2){feet.x - (float)sheet->width / 2, feet.y - (float)sheet->height},
        (weft_sprite){.texture = s->state->creatures[which],
                      .source = weft_box_at(frame * sheet->width, 0, sheet->width, sheet->height),
                      .tint = weft_tint_of(color)});
}

static void draw_birds(const shot *s) {
    for (uint32_t i = 0; i < 4; i++) {
        float phase = s->seconds + art_random(80, i);
        weft_vec2 at = {drifted(s, 0.3F, 9 * s->seconds + 15 * (float)i),
                        0.27F * s->height - 7 * (float)(i * 2 % 3) + 2 * art_wave(phase / 2)};
        put_creature(s, BIRD, at, 2 * phase, UI_COLOR(0xFFFFFF));
    }
}

static void draw_runners(const shot *s) {
    static const weft_color coats[] = {UI_RGB(0xFFFFFF), UI_RGB(0xB88C68), UI_RGB(0xFFFFFF)};
    for (uint32_t i = 0; i < ART_COUNT(coats); i++) {
        float hops = 2 * s->seconds + 0.37F * (float)i, lift = art_max(0, -art_wave(hops));
        weft_vec2 at = {(0.56F + 0.14F * (float)i) * s->width +
                            6 * art_wave(hops / 9 + 0.3F * (float)i),
                        s->grass + 12 + (float)(i * 2 % 3) * 2 - 7 * lift};
        put_creature(s, RABBIT, at, hops, coats[i]);
    }
    weft_vec2 at = {(0.3F + 0.04F * art_wave(s->seconds / 7)) * s->width, s->grass + 17};
    put_creature(s, FOX, at, 3 * s->seconds, UI_COLOR(0xFFFFFF));
}

static void draw_butterflies(const shot *s) {
    static const weft_color wings[] = {UI_RGB(0xFFE040), UI_RGB(0xFF90C0), UI_RGB(0x90D8FF),
                                       UI_RGB(0xFFA040)};
    for (uint32_t i = 0; i < ART_COUNT(wings); i++) {
        float phase = s->seconds + 9 * art_random(81, i);
        weft_vec2 at = {(0.12F + 0.25F * (float)i) * s->width + 14 * art_wave(phase / 5),
                        s->grass + (i % 2 ? 32.0F : -12.0F) + 6 * art_wave(phase / 1.7F)};
        put_creature(s, BUTTERFLY, at, 3.5F * phase, wings[i]);
    }
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    ui u = ui_of(stage, canvas);
    shot s = {stage->state, canvas, .seconds = art_seconds(stage)};
    /* Rounded down to a whole scale, these heights show at most 315 rows. */
    weft_camera camera = {.anchor = WEFT_ANCHOR_TOP_LEFT,
                          .height = SMALL_ROWS * (stage->height < 3 * SMALL_ROWS ? 1 : 1.5F),
                          .pixel_perfect = true};
    weft_camera_view(&camera, weft_canvas_box(canvas), &s.view);
    weft_rect seen = weft_visible_world(&s.view);
    s.width = seen.x1;
    s.height = seen.y1;
    s.scroll = art_round(s.seconds * DEMO_FRAMES_PER_SECOND);
    s.grass = art_round(0.77F * s.height);

    draw_sky(&s, &u);
    draw_layer(&s, LAND_MOUNTAINS, s.height / 2 - 46, 0.25F);
    draw_birds(&s);
    draw_layer(&s, LAND_FOREST, 0.63F * s.height - 32, 0.5F);
    draw_layer(&s, LAND_FIELD, s.grass - LAND_GRASS_Y, 1);
    draw_runners(&s);
    draw_butterflies(&s);
}

const demo_scene demo_meadow = {
    .name = "meadow",
    .summary = "pixel art: three parallax layers of tiles and a dozen animated sprites",
    .needs = needs,
    .open = open_scene,
    .draw = draw,
};
