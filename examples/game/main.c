/* Coin Hop in a window. Arrows run, Space jumps, R starts again and Escape quits. */
#include "game.h"

#include <stdio.h>
#include <weft/sdl.h>

static game_keys read_keys(void) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (game_keys){down[SDL_SCANCODE_LEFT], down[SDL_SCANCODE_RIGHT],
                       down[SDL_SCANCODE_SPACE] || down[SDL_SCANCODE_UP]};
}

/* Sleeps until the next step is due. After a long delay, the game does not rush to catch up. */
static void keep_pace(double *due_ms) {
    double now = (double)SDL_GetTicks64();
    *due_ms = (now > *due_ms + 100 ? now : *due_ms) + 1000.0 / GAME_STEPS_A_SECOND;
    if (*due_ms > now) SDL_Delay((Uint32)(*due_ms - now));
}

static weft_status play(weft_sdl *window, weft_renderer *renderer) {
    static game state;
    weft_status status = game_start(&state, renderer);
    for (double due_ms = 0; status == WEFT_OK; keep_pace(&due_ms)) {
        for (SDL_Event event; status == WEFT_OK && SDL_PollEvent(&event);) {
            weft_sdl_handle_event(window, &event);
            SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return WEFT_OK;
            if (key == SDLK_r) status = game_start(&state, renderer);
        }
        if (status == WEFT_OK && weft_sdl_refresh(window)) {
            weft_display display = weft_sdl_display(window);
            status = weft_set_display(renderer, &display);
        }
        if (status != WEFT_OK) break;
        game_step(&state, read_keys());
        game_draw(&state, weft_frame_begin(renderer));
        status = weft_frame_end(renderer);
    }
    return status;
}

int main(void) {
    weft_sdl *window = weft_sdl_open(&(weft_sdl_config){.title = "Coin Hop: arrows and Space",
                                                        .width = 960,
                                                        .height = 600,
                                                        .format = WEFT_FORMAT_RGB565,
                                                        .fit_screen = true});
    if (!window) {
        fprintf(stderr, "game: %s\n", SDL_GetError());
        return 1;
    }
    weft_display display = weft_sdl_display(window);
    weft_config config = {.allocator = weft_system_allocator(), .display = &display};
    weft_renderer *renderer = NULL;
    weft_status status = weft_renderer_create(&config, &renderer);
    if (status == WEFT_OK) status = play(window, renderer);
    if (status != WEFT_OK) fprintf(stderr, "game: %s\n", weft_status_message(status));
    weft_renderer_free(renderer);
    weft_sdl_close(window);
    return status != WEFT_OK;
}
