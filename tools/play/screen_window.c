/* A window, with its keys, mouse and pace. */
#include "screen.h"

#include "base/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <weft/sdl.h>

typedef struct window {
    weft_sdl *sdl;
    bool outlines;
    double next_frame_ms;
} window;

void window_print_keys(void) {
    puts("\nKeys in the window:\n"
         "  Right or Space, Left    next scene, previous scene\n"
         "  O                       outline the regions that are redrawn\n"
         "  +, -                    zoom in, zoom out\n"
         "  Q or Esc                quit");
}

static bool wanted(const play_options *options) {
    return !options->png;
}

static bool open_window(screen *self, const play_options *options) {
    window *state = calloc(1, sizeof *state);
    if (!state) return FAIL("out of memory");
    state->sdl = weft_sdl_open(&(weft_sdl_config){.title = "Weft",
                                                  .width = self->display.width,
                                                  .height = self->display.height,
                                                  .format = options->format,
                                                  .zoom = options->zoom,
                                                  .fit_screen = options->width == 0});
    if (!state->sdl) {
        free(state);
        return FAIL("cannot open a window: %s. Use --png OUT to write a picture instead",
                    SDL_GetError());
    }
    self->state = state;
    self->display = weft_sdl_display(state->sdl);
    return true;
}

/* A late frame moves the schedule, so that the scene never races to catch up. */
static void wait_for_frame(window *state) {
    double now = (double)SDL_GetTicks64();
    if (now < state->next_frame_ms)
        SDL_Delay((Uint32)(state->next_frame_ms - now));
    else
        state->next_frame_ms = now;
    state->next_frame_ms += 1000.0 / DEMO_FRAMES_PER_SECOND;
}

static void on_key(window *state, SDL_Keycode key, screen_events *events) {
    switch (key) {
    case SDLK_q:
    case SDLK_ESCAPE: events->quit = true; break;
    case SDLK_SPACE:
    case SDLK_RIGHT: events->scene_step++; break;
    case SDLK_LEFT: events->scene_step--; break;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: weft_sdl_set_zoom(state->sdl, weft_sdl_zoom(state->sdl) + 1); break;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: weft_sdl_set_zoom(state->sdl, weft_sdl_zoom(state->sdl) - 1); break;
    case SDLK_o:
        state->outlines = !state->outlines;
        weft_sdl_set_outlines(state->sdl, state->outlines);
        break;
    default: break;
    }
}

/* `pressed` keeps a click that was over within one frame. */
static void read_mouse(const window *state, Uint32 pressed, demo_pointer *pointer) {
    int x, y, zoom = (int)weft_sdl_zoom(state->sdl);
    Uint32 held = SDL_GetMouseState(&x, &y) | pressed;
    x /= zoom;
    y /= zoom;
    pointer->present = held || SDL_GetMouseFocus();
    pointer->at = (weft_vec2){(float)x, (float)y};
    pointer->buttons[0] = held & SDL_BUTTON_LMASK;
    pointer->buttons[1] = held & SDL_BUTTON_RMASK;
    pointer->buttons[2] = held & SDL_BUTTON_MMASK;
}

static screen_events poll_window(screen *self) {
    window *state = self->state;
    screen_events events = {0};
    Uint32 pressed = 0;
    wait_for_frame(state);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        weft_sdl_handle_event(state->sdl, &event);
        if (event.type == SDL_QUIT) events.quit = true;
        if (event.type == SDL_KEYDOWN && !event.key.repeat)
            on_key(state, event.key.keysym.sym, &events);
        if (event.type == SDL_MOUSEWHEEL) events.pointer.wheel += (float)event.wheel.y;
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button <= SDL_BUTTON_RIGHT)
            pressed |= 1U << (event.button.button - 1);
    }
    read_mouse(state, pressed, &events.pointer);
    events.resized = weft_sdl_refresh(state->sdl);
    self->display = weft_sdl_display(state->sdl);
    return events;
}

static void set_title(screen *self, const char *title) {
    const window *state = self->state;
    char text[256];
    snprintf(text, sizeof text, "Weft: %s", title);
    SDL_SetWindowTitle(weft_sdl_window(state->sdl), text);
}

static void close_window(screen *self) {
    window *state = self->state;
    weft_sdl_close(state->sdl);
    SDL_Quit();
    free(state);
}

const screen_kind window_screen = {.wanted = wanted,
                                   .open = open_window,
                                   .poll = poll_window,
                                   .set_title = set_title,
                                   .close = close_window};
