/* SDL2's surfaces and its software renderer. */
#include "entrant.h"

#include <SDL.h>

enum { RUN_LENGTH = 1, ALL_KEYED = 16, SCRATCH_SIDE = 64 };

typedef struct painter {
    const scene *work;
    const technique *way;
    const weft_pixels *background;
    SDL_Surface *screen, *canvas, *scratch, *sprites[SPRITE_KINDS], *cells[SHEET_CELLS];
    SDL_Renderer *renderer;
    SDL_Texture *textures[SPRITE_KINDS], *atlas;
} painter;

static void free_surface(void *surface) {
    SDL_FreeSurface(surface);
}

static void free_renderer(void *renderer) {
    SDL_DestroyRenderer(renderer);
}

static SDL_Surface *wrap(scope *owner, weft_pixels pixels) {
    Uint32 format = SDL_PIXELFORMAT_RGBA32;
    if (pixels.format == WEFT_FORMAT_RGB565) format = SDL_PIXELFORMAT_RGB565;
    if (pixels.format == WEFT_FORMAT_BGRA8888) format = SDL_PIXELFORMAT_XRGB8888;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.data, pixels.width, pixels.height, 0, (int)pixels.stride, format);
    return scope_adopt(owner, surface, free_surface);
}

/* The order of channels that SDL has its fast blitters for. */
static SDL_Surface *as_argb(scope *owner, weft_pixels straight) {
    SDL_Surface *surface =
        SDL_ConvertSurfaceFormat(wrap(owner, straight), SDL_PIXELFORMAT_ARGB8888, 0);
    return scope_adopt(owner, surface, free_surface);
}

static SDL_Rect rect_of(weft_box box) {
    return (SDL_Rect){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0};
}

static void fill_surface(SDL_Surface *surface, const SDL_Rect *rect, weft_color color) {
    SDL_FillRect(surface, rect, SDL_MapRGB(surface->format, color.r, color.g, color.b));
}

static void draw_surface_fills(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        SDL_Rect rect = rect_of(self->work->items[i].box);
        fill_surface(self->canvas, &rect, self->work->items[i].straight);
    }
}

static void draw_renderer_fills(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        SDL_Rect rect = rect_of(self->work->items[i].box);
        weft_color color = self->work->items[i].straight;
        SDL_SetRenderDrawColor(self->renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(self->renderer, &rect);
    }
}

/* Surface alpha has vectorised blitters, which the renderer's blended fill does not. */
static void draw_blitted_fills(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        const item *fill = &self->work->items[i];
        SDL_Rect to = rect_of(fill->box);
        SDL_Rect from = {0, 0, to.w, to.h};
        fill_surface(self->scratch, &from, fill->straight);
        SDL_SetSurfaceAlphaMod(self->scratch, fill->straight.a);
        SDL_BlitSurface(self->scratch, &from, self->canvas, &to);
    }
}

static void draw_blits(void *state) {
    const painter *self = state;
    bool tinted = self->work->kind == SCENE_TINTED;
    for (size_t i = 0; i < self->work->count; i++) {
        const item *sprite = &self->work->items[i];
        SDL_Surface *source = self->sprites[sprite->sprite];
        SDL_Rect to = rect_of(sprite->box);
        if (tinted)
            SDL_SetSurfaceColorMod(source, sprite->color.r, sprite->color.g, sprite->color.b);
        SDL_BlitSurface(source, NULL, self->canvas, &to);
    }
}

static void draw_cells(void *state) {
    const painter *self = state;
    bool tinted = self->work->kind == SCENE_TEXT;
    for (const item *cell = self->work->items; cell < self->work->items + self->work->count;
         cell++) {
        SDL_Rect to = rect_of(cell->box);
        if (tinted)
            SDL_SetSurfaceColorMod(self->cells[cell->sprite], cell->color.r, cell->color.g,
                                   cell->color.b);
        SDL_BlitSurface(self->cells[cell->sprite], NULL, self->canvas, &to);
    }
}

static void draw_turned_copies(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        const item *sprite = &self->work->items[i];
        /* The software renderer truncates to whole pixels; an even side keeps the centre. */
        int half = (int)(sprite->scale * SPRITE_SIDE / 2 + 0.5F);
        SDL_Rect to = {(int)sprite->center.x - half, (int)sprite->center.y - half, 2 * half,
                       2 * half};
        SDL_RenderCopyEx(self->renderer, self->textures[sprite->sprite], NULL, &to,
                         sprite->angle * 180 / WEFT_PI, NULL, SDL_FLIP_NONE);
    }
}

static void draw_triangles(const painter *self, SDL_Texture *texture, const weft_vertex *vertices,
                           size_t vertex_count, const uint32_t *indices, size_t index_count) {
    const int stride = sizeof *vertices;
    SDL_RenderGeometryRaw(self->renderer, texture, &vertices->x, stride,
                          (const SDL_Color *)&vertices->color, stride, &vertices->u, stride,
                          (int)vertex_count, indices, (int)index_count, sizeof *indices);
}

static void draw_turned_quads(void *state) {
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        const item *sprite = &self->work->items[i];
        weft_vertex corners[4];
        item_quad(self->work, sprite, (weft_rect){0, 0, 1, 1}, corners);
        draw_triangles(self, self->textures[sprite->sprite], corners, 4, indices,
                       COUNT_OF(indices));
    }
}

static void draw_ui(void *state) {
    const painter *self = state;
    const ui_geometry *ui = &self->work->ui;
    fill_surface(self->canvas, NULL, self->work->backdrop);
    for (size_t i = 0; i < ui->command_count; i++) {
        const ui_command *command = &ui->commands[i];
        SDL_Rect clip = rect_of(command->clip);
        SDL_RenderSetClipRect(self->renderer, &clip);
        draw_triangles(self, self->atlas, ui->vertices, ui->vertex_count,
                       ui->indices + command->first_index, command->index_count);
    }
    SDL_RenderFlush(self->renderer);
    SDL_SetClipRect(self->canvas, NULL);
}

static void draw_frame(void *state) {
    const painter *self = state;
    const weft_pixels *background = self->background;
    if (background) {
        memcpy(self->canvas->pixels, background->data,
               background->stride * (size_t)background->height);
    }
    self->way->draw(state);
    SDL_RenderFlush(self->renderer);
    if (self->canvas != self->screen) SDL_BlitSurface(self->canvas, NULL, self->screen, NULL);
}

static void prepare_fills(scope *owner, painter *self, weft_format format) {
    self->scratch = wrap(owner, new_pixels(owner, SCRATCH_SIDE, SCRATCH_SIDE, format));
    SDL_SetSurfaceBlendMode(self->scratch, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawBlendMode(self->renderer, SDL_BLENDMODE_BLEND);
}

static void prepare_sprites(scope *owner, painter *self, bool wide) {
    const scene *work = self->work;
    SDL_ScaleMode filter =
        work->kind == SCENE_BILINEAR ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
    self->background = wide ? &work->wide_background : &work->background;
    for (size_t i = 0; i < SPRITE_KINDS; i++) {
        self->sprites[i] = as_argb(owner, work->sprites[i]);
        self->textures[i] = SDL_CreateTextureFromSurface(self->renderer, self->sprites[i]);
        SDL_SetTextureScaleMode(self->textures[i], filter);
        SDL_SetSurfaceRLE(self->sprites[i], (self->way->flags & RUN_LENGTH) != 0);
    }
}

static void prepare_cells(scope *owner, painter *self, weft_format format) {
    const scene *work = self->work;
    for (uint32_t i = 0; i < SHEET_CELLS; i++) {
        if (work->kind == SCENE_TEXT) {
            self->cells[i] =
                as_argb(owner, cut_cell(owner, work, i, WEFT_FORMAT_RGBA8888_STRAIGHT));
            continue;
        }
        self->cells[i] = wrap(owner, cut_cell(owner, work, i, format));
        /* An opaque tile has no texel of the key, and as one run a row it may copy faster. */
        bool keyed = i >= OPAQUE_TILES || self->way->flags & ALL_KEYED;
        SDL_SetColorKey(self->cells[i], keyed, 0);
        SDL_SetSurfaceRLE(self->cells[i], keyed && self->way->flags & RUN_LENGTH);
    }
}

static entrant start(scope *owner, const scene *work, const technique *way, bool wide) {
    painter *self = scope_allocate(owner, 1, sizeof *self);
    weft_pixels screen = new_screen(owner, work, work->target->format);
    weft_format format = wide ? WEFT_FORMAT_BGRA8888 : screen.format;
    self->work = work;
    self->way = way;
    self->screen = wrap(owner, screen);
    self->canvas = wide ? wrap(owner, new_screen(owner, work, format)) : self->screen;
    self->renderer = scope_adopt(owner, SDL_CreateSoftwareRenderer(self->canvas), free_renderer);
    if (work->kind & SCENE_CELLS) prepare_cells(owner, self, format);
    if (work->kind & SCENE_ANY_FILLS) prepare_fills(owner, self, format);
    if (work->kind & SCENE_ANY_SPRITES) prepare_sprites(owner, self, wide);
    if (work->kind & SCENE_UI) {
        self->atlas = SDL_CreateTextureFromSurface(self->renderer, as_argb(owner, work->ui.atlas));
    }
    return (entrant){.draw = draw_frame, .state = self, .picture = screen};
}

/* SDL's blends truncate, which adds up where many overlap. Its software renderer moves every corner
 * to a whole pixel, so its edges stray. */
static const technique techniques[] = {
    {SCENE_FILLS, "SDL_FillRect", .draw = draw_surface_fills},
    {SCENE_ALPHA_FILLS, "SDL_RenderFillRect", draw_renderer_fills, .stray_share = 0.0002},
    {SCENE_ALPHA_FILLS, "surface alpha", draw_blitted_fills, .stray_share = 0.0002},
    {SCENE_SPRITES | SCENE_TINTED, "blits", draw_blits, .stray_share = 0.0002},
    {SCENE_SPRITES, "RLE blits", draw_blits, RUN_LENGTH, .stray_share = 0.0002},
    {SCENE_CELLS, "blits", draw_cells, .stray_share = 0.0002},
    {SCENE_TILES, "RLE cut-outs", draw_cells, .flags = RUN_LENGTH},
    {SCENE_TILES, "RLE tiles", draw_cells, .flags = RUN_LENGTH | ALL_KEYED},
    {SCENE_TURNED, "SDL_RenderCopyEx", draw_turned_copies, .stray_share = 0.35},
    {SCENE_NEAREST, "SDL_RenderGeometry", draw_turned_quads, .stray_share = 0.35},
    {SCENE_UI, "SDL_RenderGeometry", draw_ui, .stray_share = 0.03},
};

const peer sdl2_peer = {"SDL2", start, techniques, COUNT_OF(techniques)};
