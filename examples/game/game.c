#include "game.h"

#include "art.h" /* baked from assets/ by the build */

#include <stdio.h>

#define TRY(call) \
    do { \
        weft_status status = (call); \
        if (status != WEFT_OK) return status; \
    } while (0)

/* In the level's pixels, and steps. */
#define TILE 16
#define HALF_WIDTH 5.0F
#define HERO_HEIGHT 13.0F
#define RUN 1.7F
#define JUMP 5.5F
#define GRAVITY 0.25F

static const weft_node top = {0};

static weft_status add_coins(game *self) {
    uint32_t layer = weft_map_find_layer(self->renderer, self->level, "coins");
    weft_sprite coin = {.texture = weft_pack_texture(self->assets, ART_IMAGE_COIN),
                        .pivot = {8, 8}};
    for (int32_t y = 0; y < self->bounds.y1 / TILE; y++) {
        for (int32_t x = 0; x < self->bounds.x1 / TILE; x++) {
            if (!weft_map_cell(self->renderer, self->level, layer, x, y)) continue;
            if (self->coins_left == GAME_MOST_COINS) return WEFT_ERROR_SCENE_FULL;
            weft_node *node = &self->coins[self->coins_left++];
            weft_vec2 at = {((float)x + 0.5F) * TILE, ((float)y + 0.5F) * TILE};
            TRY(weft_node_add(self->scene, top, &(weft_node_desc){.at = at}, node));
            TRY(weft_node_set_animation(self->scene, *node, &coin,
                                        &(weft_animation){.frames = 4, .frame_ms = 140}));
        }
    }
    self->coins_in_all = self->coins_left;
    return WEFT_OK;
}

/* The node shows whatever `text` holds when the scene is drawn. */
static weft_status add_label(game *self, weft_anchor anchor, weft_align align, const char *text) {
    weft_vec2 inwards = {align == WEFT_ALIGN_LEFT ? 6 : -6, 5};
    weft_node_desc desc = {.at = inwards, .layer = 1, .pinned = true, .anchor = anchor};
    weft_node node;
    TRY(weft_node_add(self->scene, top, &desc, &node));
    return weft_node_set_text(self->scene, node, &(weft_text){.utf8 = text, .align = align});
}

static weft_status add_glitter(game *self) {
    self->glitter = (weft_emitter){.pool = self->sparks,
                                   .capacity = GAME_SPARKS,
                                   .angle_spread = WEFT_PI,
                                   .speed = 45,
                                   .speed_spread = 25,
                                   .life = 0.5F,
                                   .gravity = {0, 120},
                                   .start_size = 5,
                                   .end_size = 2,
                                   .start_color = weft_rgb(255, 220, 110)};
    weft_node node;
    TRY(weft_node_add(self->scene, top, NULL, &node));
    return weft_node_set_emitter(self->scene, node, &self->glitter, WEFT_BLEND_ADD);
}

static weft_status add_level(game *self) {
    weft_map_info info;
    self->level = weft_pack_map(self->assets, ART_MAP_LEVEL);
    TRY(weft_map_query(self->renderer, self->level, &info));
    self->bounds = info.box;
    self->ground_layer = weft_map_find_layer(self->renderer, self->level, "ground");
    weft_node node;
    TRY(weft_node_add(self->scene, top, NULL, &node));
    return weft_node_set_map(self->scene, node, &(weft_map_layers){.map = self->level});
}

weft_status game_start(game *self, weft_renderer *renderer) {
    if (self->renderer) TRY(weft_pack_close(self->renderer, self->assets));
    *self = (game){.renderer = renderer, .feet = {24, 150}};
    TRY(weft_pack_open(renderer, art_pack, sizeof art_pack, &self->assets));
    weft_block memory = {self->scene_memory, sizeof self->scene_memory};
    TRY(weft_scene_create(renderer, memory, &self->scene));
    TRY(add_level(self));
    TRY(add_coins(self));
    TRY(weft_node_add(self->scene, top, NULL, &self->hero));
    TRY(add_glitter(self));
    TRY(add_label(self, WEFT_ANCHOR_TOP_LEFT, WEFT_ALIGN_LEFT, self->score));
    return add_label(self, WEFT_ANCHOR_TOP_RIGHT, WEFT_ALIGN_RIGHT, self->clock);
}

static bool is_solid(const game *self, float x, float y) {
    if (x < 0 || x >= (float)self->bounds.x1) return true;
    return y >= 0 && weft_map_cell(self->renderer, self->level, self->ground_layer,
                                   (int32_t)x / TILE, (int32_t)y / TILE);
}

static bool hero_fits(const game *self, float x, float y) {
    return !is_solid(self, x - HALF_WIDTH, y) && !is_solid(self, x + HALF_WIDTH, y) &&
           !is_solid(self, x - HALF_WIDTH, y - HERO_HEIGHT) &&
           !is_solid(self, x + HALF_WIDTH, y - HERO_HEIGHT);
}

/* Goes in small steps, to stop close to what is in the way. Returns whether it got all the way. */
static bool slide(game *self, float dx, float dy) {
    enum { PIECES = 16 };
    for (int i = 0; i < PIECES; i++) {
        weft_vec2 next = {self->feet.x + dx / PIECES, self->feet.y + dy / PIECES};
        if (!hero_fits(self, next.x, next.y)) return false;
        self->feet = next;
    }
    return true;
}

static void move_hero(game *self, game_keys keys) {
    weft_vec2 *velocity = &self->velocity;
    velocity->x += (RUN * (float)(keys.right - keys.left) - velocity->x) / 4;
    if (keys.jump && self->grounded) velocity->y = -JUMP;
    velocity->y += velocity->y < 0 && !keys.jump ? 2 * GRAVITY : GRAVITY; /* a tap is a low jump */
    slide(self, velocity->x, 0);
    if (!slide(self, 0, velocity->y)) velocity->y = 0;
    self->grounded = !hero_fits(self, self->feet.x, self->feet.y + 1);
}

static void show_hero(game *self, game_keys keys) {
    weft_sprite sprite = {.texture = weft_pack_texture(self->assets, ART_IMAGE_HERO),
                          .pivot = {8, 16},
                          .flip_x = self->velocity.x < 0};
    weft_animation animation = {.frames = keys.left != keys.right ? 4 : 1, .frame_ms = 90};
    if (!self->grounded) animation = (weft_animation){.first = 1, .frames = 1, .frame_ms = 90};
    weft_node_set_animation(self->scene, self->hero, &sprite, &animation);
    weft_node_move(self->scene, self->hero, self->feet);
}

static void collect_coins(game *self) {
    for (uint32_t i = 0; i < self->coins_in_all; i++) {
        weft_node_desc coin;
        if (weft_node_get(self->scene, self->coins[i], &coin) != WEFT_OK) continue; /* it is gone */
        float dx = coin.at.x - self->feet.x, dy = coin.at.y - (self->feet.y - HERO_HEIGHT / 2);
        if (dx * dx + dy * dy > 12 * 12) continue;
        weft_node_remove(self->scene, self->coins[i]);
        self->coins_left--;
        self->glitter.at = coin.at;
        weft_emitter_burst(&self->glitter, 20);
    }
}

void game_step(game *self, game_keys keys) {
    move_hero(self, keys);
    show_hero(self, keys);
    collect_coins(self);
    weft_emitter_step(&self->glitter, 1.0F / GAME_STEPS_A_SECOND);
    self->steps++;
    if (self->coins_left) self->steps_played++;
    snprintf(self->clock, sizeof self->clock, "%.1f s",
             (double)self->steps_played / GAME_STEPS_A_SECOND);
    if (self->coins_left)
        snprintf(self->score, sizeof self->score, "Coins %u/%u",
                 (unsigned)(self->coins_in_all - self->coins_left), (unsigned)self->coins_in_all);
    else
        snprintf(self->score, sizeof self->score, "All found! R plays again");
}

static void draw_sky(const weft_visit *visit) {
    weft_rect sky = weft_rect_of(visit->view.viewport);
    weft_stop stops[] = {{0, weft_rgb(28, 28, 84)},
                         {0.45F, weft_rgb(140, 84, 156)},
                         {0.75F, weft_rgb(255, 168, 136)}};
    weft_gradient dusk = {{0, sky.y0}, {0, sky.y1}, stops, .count = 3};
    weft_draw_rectangle(visit->canvas, &(weft_rectangle){sky, .style.gradient = &dusk});
}

/* It stands on the bottom of the level, and follows the hero as far as the level's ends. */
static weft_camera follow_hero(const game *self, weft_box screen) {
    weft_camera camera = {.anchor = WEFT_ANCHOR_BOTTOM_LEFT, .height = 180, .pixel_perfect = true};
    weft_view view;
    weft_camera_view(&camera, screen, &view);
    float width = weft_visible_world(&view).x1, left = self->feet.x - width / 2;
    if (left > (float)self->bounds.x1 - width) left = (float)self->bounds.x1 - width;
    camera.at = (weft_vec2){left < 0 ? 0 : left, (float)self->bounds.y1 - 8};
    return camera;
}

void game_draw(game *self, weft_canvas *canvas) {
    weft_camera camera = follow_hero(self, weft_canvas_box(canvas));
    camera.clears = true;
    weft_scene_pass pass = {
        .camera = &camera, .time_ms = self->steps * 1000 / GAME_STEPS_A_SECOND, .begin = draw_sky};
    weft_draw_scene(canvas, self->scene, &pass);
}
