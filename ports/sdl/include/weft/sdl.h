/* An SDL2 window as a display. The program keeps its own event loop:
 *
 *     while (SDL_PollEvent(&event)) weft_sdl_handle_event(window, &event);
 *     if (weft_sdl_refresh(window)) {
 *         weft_display display = weft_sdl_display(window);
 *         weft_set_display(renderer, &display);
 *     }
 *     ... draw a frame ...
 */
#ifndef WEFT_SDL_H
#define WEFT_SDL_H

#include <SDL.h>
#include <weft/display.h>

#define WEFT_SDL_MAX_ZOOM 8

typedef struct weft_sdl weft_sdl;

typedef struct weft_sdl_config {
    const char *title;
    uint32_t width, height; /* of the display; the window is `zoom` times that */
    weft_format format;     /* any of the five that can be drawn to */
    uint32_t zoom;          /* 1 (the default) to WEFT_SDL_MAX_ZOOM */
    bool fit_screen;        /* shrinks the display, in proportion, if the screen is too small */
} weft_sdl_config;

/* Starts SDL's video and opens a resizable window. Returns null on failure, also where there is no
 * screen, and SDL_GetError says why. */
WEFT_API weft_sdl *weft_sdl_open(const weft_sdl_config *config);

/* Takes null. */
WEFT_API void weft_sdl_close(weft_sdl *window);

/* The display, at its present size. */
WEFT_API weft_display weft_sdl_display(weft_sdl *window);

/* SDL's own window, for its title, its icon and the like. */
WEFT_API SDL_Window *weft_sdl_window(const weft_sdl *window);

/* Give it every event. */
WEFT_API void weft_sdl_handle_event(weft_sdl *window, const SDL_Event *event);

/* Call it after the events and before each frame. It repaints what was exposed, and returns true if
 * the display has a new size, which the renderer must then be given. */
WEFT_API bool weft_sdl_refresh(weft_sdl *window);

/* Divide SDL's mouse positions by the zoom. Setting it resizes the window and keeps the display's
 * size, if the window manager agrees; it is clamped to 1 to WEFT_SDL_MAX_ZOOM. */
WEFT_API uint32_t weft_sdl_zoom(const weft_sdl *window);
WEFT_API void weft_sdl_set_zoom(weft_sdl *window, uint32_t zoom);

/* Outlines the areas that each frame sends, in magenta, until the next frame that sends any or for
 * a quarter of a second. The outlines are in the window only, never in the frame. */
WEFT_API void weft_sdl_set_outlines(weft_sdl *window, bool shown);

#endif
