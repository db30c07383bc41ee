/* Coin Hop: collect every coin, as fast as you can. The game knows nothing of windows, so it runs
 * on any display. */
#ifndef GAME_H
#define GAME_H

#include <weft/weft.h>

enum { GAME_STEPS_A_SECOND = 60, GAME_MOST_COINS = 32, GAME_SPARKS = 64 };

typedef struct game_keys {
    bool left, right, jump;
} game_keys;

/* It must not move once it has started. */
typedef struct game {
    weft_renderer *renderer;
    weft_assets assets;
    weft_map level;
    uint32_t ground_layer;
    weft_box bounds;

    weft_scene *scene;
    weft_node hero, coins[GAME_MOST_COINS];
    weft_emitter glitter;
    weft_spark sparks[GAME_SPARKS];
    char score[32], clock[32];
    uint64_t scene_memory[2048];

    weft_vec2 feet, velocity;
    bool grounded;
    uint32_t coins_left, coins_in_all, steps, steps_played;
} game;

/* Starts the level, or starts it again. The first time, `self` is all zero. */
weft_status game_start(game *self, weft_renderer *renderer);

void game_step(game *self, game_keys keys);
void game_draw(game *self, weft_canvas *canvas);

#endif
