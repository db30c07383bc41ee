/* The window keeps its own copy of the picture, as a panel does. Zoom, exposure and outlines are
 * all painted from that copy, so none of them costs the renderer a frame. */
#include <weft/sdl.h>

#define MAX_AREAS 256
#define MAX_WINDOW_SIDE 16384 /* SDL's own limit */
#define OUTLINE_MS 250

struct weft_sdl {
    SDL_Window *window;
    SDL_Surface *picture;
    weft_format format;
    int zoom;
    bool stale; /* all of the window needs painting */

    SDL_Rect areas[MAX_AREAS]; /* sent since the last present */
    int area_count;
    bool outlines;
    Uint64 outlines_expire; /* in ticks; 0 while none are on the screen */

    /* SDL has no big-endian RGB565, and widens the other kind differently from Weft. */
    Uint32 widened[1 << 16];
};

static bool is_rgb565(weft_format format) {
    return format == WEFT_FORMAT_RGB565 || format == WEFT_FORMAT_RGB565BE;
}

static void fill_widened(weft_sdl *self) {
    for (size_t i = 0; i < SDL_arraysize(self->widened); i++) {
        Uint16 stored = (Uint16)i;
        weft_pixels pixel = {&stored, sizeof stored, 1, 1, self->format};
        weft_color color = weft_pixel_at(&pixel, 0, 0);
        self->widened[i] = (Uint32)(color.r << 16 | color.g << 8 | color.b);
    }
}

static void widen(const weft_sdl *self, const weft_pixels *from, Uint32 *to) {
    for (int y = 0; y < from->height; y++, to += self->picture->pitch / 4) {
        const Uint16 *row = (const void *)((const char *)from->data + (size_t)y * from->stride);
        for (int x = 0; x < from->width; x++) to[x] = self->widened[row[x]];
    }
}

static bool convert(const weft_sdl *self, const weft_pixels *from, Uint32 *to) {
    static const Uint32 sdl_formats[] = {[WEFT_FORMAT_RGBA8888] = SDL_PIXELFORMAT_RGBA32,
                                         [WEFT_FORMAT_BGRA8888] = SDL_PIXELFORMAT_BGRA32,
                                         [WEFT_FORMAT_RGB888] = SDL_PIXELFORMAT_RGB24};
    if (is_rgb565(self->format)) {
        widen(self, from, to);
        return true;
    }
    return SDL_ConvertPixels(from->width, from->height, sdl_formats[self->format], from->data,
                             (int)from->stride, SDL_PIXELFORMAT_RGB888, to,
                             self->picture->pitch) == 0;
}

/* A strip that continues an earlier one joins it, so that a region gets one outline. */
static void note_area(weft_sdl *self, SDL_Rect area) {
    for (int i = self->area_count - 1; i >= 0; i--) {
        SDL_Rect *known = &self->areas[i];
        bool continues = known->x == area.x && known->w == area.w && known->y + known->h == area.y;
        if (continues || self->area_count == MAX_AREAS) {
            SDL_UnionRect(known, &area, known);
            return;
        }
    }
    self->areas[self->area_count++] = area;
}

static bool send_area(void *user, weft_box box, const weft_pixels *pixels) {
    weft_sdl *self = user;
    SDL_Surface *picture = self->picture;
    if (box.x1 > picture->w || box.y1 > picture->h) {
        SDL_SetError("the window was resized, and the renderer still has the old display");
        return false;
    }
    note_area(self, (SDL_Rect){box.x0, box.y0, pixels->width, pixels->height});
    return convert(self, pixels,
                   (Uint32 *)picture->pixels + (ptrdiff_t)box.y0 * (picture->pitch / 4) + box.x0);
}

static SDL_Rect zoomed(const weft_sdl *self, SDL_Rect area) {
    int zoom = self->zoom;
    return (SDL_Rect){area.x * zoom, area.y * zoom, area.w * zoom, area.h * zoom};
}

static bool paint(const weft_sdl *self, SDL_Surface *screen, SDL_Rect area) {
    SDL_Rect target = zoomed(self, area);
    return SDL_BlitScaled(self->picture, &area, screen, &target) == 0;
}

static void outline(SDL_Surface *screen, SDL_Rect area) {
    SDL_Rect edges[] = {{area.x, area.y, area.w, 1},
                        {area.x, area.y + area.h - 1, area.w, 1},
                        {area.x, area.y, 1, area.h},
                        {area.x + area.w - 1, area.y, 1, area.h}};
    SDL_FillRects(screen, edges, SDL_arraysize(edges), SDL_MapRGB(screen->format, 255, 0, 255));
}

static bool show_all(weft_sdl *self, int outlined_areas) {
    SDL_Surface *screen = SDL_GetWindowSurface(self->window);
    if (!screen) return false;
    SDL_FillRect(screen, NULL, SDL_MapRGB(screen->format, 0, 0, 0));
    if (!paint(self, screen, (SDL_Rect){0, 0, self->picture->w, self->picture->h})) return false;
    for (int i = 0; i < outlined_areas; i++) outline(screen, zoomed(self, self->areas[i]));
    self->outlines_expire = outlined_areas ? SDL_GetTicks64() + OUTLINE_MS : 0;
    self->stale = SDL_UpdateWindowSurface(self->window) != 0;
    return !self->stale;
}

static bool show_areas(weft_sdl *self, int count) {
    SDL_Surface *screen = SDL_GetWindowSurface(self->window);
    if (!screen) return false;
    for (int i = 0; i < count; i++) {
        if (!paint(self, screen, self->areas[i])) return false;
        self->areas[i] = zoomed(self, self->areas[i]);
    }
    return SDL_UpdateWindowSurfaceRects(self->window, self->areas, count) == 0;
}

static bool present(void *user) {
    weft_sdl *self = user;
    int count = self->area_count;
    self->area_count = 0;
    if (self->outlines) return show_all(self, count);
    return self->stale ? show_all(self, 0) : show_areas(self, count);
}

/* Leaves the old picture in use if there is no memory for the new one. */
static bool follow_window_size(weft_sdl *self) {
    int width, height;
    SDL_GetWindowSize(self->window, &width, &height);
    width = SDL_max(width / self->zoom, 1);
    height = SDL_max(height / self->zoom, 1);
    if (self->picture && self->picture->w == width && self->picture->h == height) return false;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    if (!picture) return false;
    SDL_FreeSurface(self->picture);
    self->picture = picture;
    self->stale = true;
    return true;
}

static const char *fault_in(const weft_sdl_config *config) {
    if (config->format > WEFT_FORMAT_RGB565BE) return "that format cannot be drawn to";
    if (config->zoom > WEFT_SDL_MAX_ZOOM) return "the zoom is over WEFT_SDL_MAX_ZOOM";
    if (!config->width || !config->height) return "a window needs a width and a height";
    return NULL;
}

/* With no screen, SDL picks a driver that shows nothing. Only someone who asked for it wants that.
 */
static bool has_screen(void) {
    const char *driver = SDL_GetCurrentVideoDriver(), *wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (wanted && *wanted) return true;
    return SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0;
}

/* A tenth of the screen is left for the window's decorations. */
static double scale_to_fit(double width, double height) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) return 1;
    if (width <= screen.w && height <= screen.h) return 1;
    return 0.9 * SDL_min(screen.w / width, screen.h / height);
}

static bool create_window(weft_sdl *self, const weft_sdl_config *config) {
    double zoom = self->zoom;
    double scale =
        config->fit_screen ? scale_to_fit(config->width * zoom, config->height * zoom) : 1;
    double width = SDL_max(SDL_floor(config->width * scale), 1) * zoom;
    double height = SDL_max(SDL_floor(config->height * scale), 1) * zoom;
    if (width > MAX_WINDOW_SIDE || height > MAX_WINDOW_SIDE) {
        SDL_SetError("a window's side is at most %d pixels", MAX_WINDOW_SIDE);
        return false;
    }
    /* X11 takes parts of a picture as they are; through OpenGL, every frame would be whole. */
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    self->window = SDL_CreateWindow(config->title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                    (int)width, (int)height, SDL_WINDOW_RESIZABLE);
    return self->window && follow_window_size(self);
}

static bool start(weft_sdl *self, const weft_sdl_config *config) {
    const char *fault = has_screen() ? fault_in(config) : "there is no screen";
    if (fault) {
        SDL_SetError("%s", fault);
        return false;
    }
    self->format = config->format;
    self->zoom = config->zoom ? (int)config->zoom : 1;
    if (is_rgb565(self->format)) fill_widened(self);
    return create_window(self, config);
}

weft_sdl *weft_sdl_open(const weft_sdl_config *config) {
    weft_sdl *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        SDL_free(self);
        return NULL;
    }
    if (start(self, config)) return self;
    weft_sdl_close(self);
    return NULL;
}

void weft_sdl_close(weft_sdl *window) {
    if (!window) return;
    SDL_FreeSurface(window->picture);
    if (window->window) SDL_DestroyWindow(window->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    SDL_free(window);
}

weft_display weft_sdl_display(weft_sdl *window) {
    return (weft_display){.width = (uint32_t)window->picture->w,
                          .height = (uint32_t)window->picture->h,
                          .format = window->format,
                          .send = send_area,
                          .present = present,
                          .user = window};
}

SDL_Window *weft_sdl_window(const weft_sdl *window) {
    return window->window;
}

void weft_sdl_handle_event(weft_sdl *window, const SDL_Event *event) {
    if (event->type != SDL_WINDOWEVENT) return;
    if (event->window.windowID != SDL_GetWindowID(window->window)) return;
    Uint8 kind = event->window.event;
    if (kind == SDL_WINDOWEVENT_EXPOSED || kind == SDL_WINDOWEVENT_SIZE_CHANGED)
        window->stale = true;
}

bool weft_sdl_refresh(weft_sdl *window) {
    if (follow_window_size(window)) return true;
    bool expired = window->outlines_expire && SDL_GetTicks64() >= window->outlines_expire;
    if (window->stale || expired) show_all(window, 0);
    return false;
}

uint32_t weft_sdl_zoom(const weft_sdl *window) {
    return (uint32_t)window->zoom;
}

void weft_sdl_set_zoom(weft_sdl *window, uint32_t zoom) {
    window->zoom = (int)SDL_clamp(zoom, 1, WEFT_SDL_MAX_ZOOM);
    window->stale = true;
    SDL_SetWindowSize(window->window, SDL_min(window->picture->w * window->zoom, MAX_WINDOW_SIDE),
                      SDL_min(window->picture->h * window->zoom, MAX_WINDOW_SIDE));
}

void weft_sdl_set_outlines(weft_sdl *window, bool shown) {
    window->outlines = shown;
    window->stale = true;
}
