/* pixman. It has no textured triangles, and so sits out the interface row. */
#include "entrant.h"
#include "scenes/figures.h"

#include <math.h>
#include <pixman.h>

enum { TINT_BY_ADDING = 1 };

typedef struct painter {
    const scene *work;
    const technique *way;
    weft_pixels canvas_pixels, scratch_pixels;
    pixman_image_t *screen, *canvas, *scratch, *background;
    pixman_image_t *sprites[SPRITE_KINDS];
    pixman_image_t *cells[SHEET_CELLS];
    pixman_image_t *slices[SLICES];
    pixman_glyph_cache_t *cache;
    pixman_glyph_t *glyphs;  /* one for each item */
    pixman_image_t **colors; /* one for each item */
} painter;

static void free_image(void *image) {
    pixman_image_unref(image);
}

static pixman_image_t *wrap(scope *owner, weft_pixels pixels, bool alpha) {
    pixman_format_code_t format = alpha ? PIXMAN_a8r8g8b8 : PIXMAN_x8r8g8b8;
    if (pixels.format == WEFT_FORMAT_RGB565) format = PIXMAN_r5g6b5;
    if (pixels.format == WEFT_FORMAT_A8) format = PIXMAN_a8;
    pixman_image_t *image = pixman_image_create_bits(format, pixels.width, pixels.height,
                                                     pixels.data, (int)pixels.stride);
    return scope_adopt(owner, image, free_image);
}

static void composite(pixman_op_t op, pixman_image_t *source, pixman_image_t *mask,
                      pixman_image_t *to, weft_box box) {
    pixman_image_composite32(op, source, mask, to, 0, 0, 0, 0, box.x0, box.y0, box.x1 - box.x0,
                             box.y1 - box.y0);
}

static void copy_screen(const painter *self, pixman_image_t *from, pixman_image_t *to) {
    const target *screen = self->work->target;
    composite(PIXMAN_OP_SRC, from, NULL, to, (weft_box){0, 0, screen->width, screen->height});
}

static void fill_box(const weft_pixels *pixels, weft_box box, weft_color color) {
    bool narrow = pixels->format == WEFT_FORMAT_RGB565;
    uint32_t value =
        narrow ? (uint32_t)(color.r >> 3 << 11 | color.g >> 2 << 5 | color.b >> 3)
               : (uint32_t)color.a << 24 | (uint32_t)(color.r << 16 | color.g << 8 | color.b);
    int32_t x = box.x0 > 0 ? box.x0 : 0;
    int32_t y = box.y0 > 0 ? box.y0 : 0;
    int32_t width = (box.x1 < pixels->width ? box.x1 : pixels->width) - x;
    int32_t height = (box.y1 < pixels->height ? box.y1 : pixels->height) - y;
    pixman_fill(pixels->data, (int)(pixels->stride / 4), narrow ? 16 : 32, x, y, width, height,
                value);
}

static void draw_direct_fills(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        fill_box(&self->canvas_pixels, self->work->items[i].box, self->work->items[i].color);
    }
}

static void draw_solids(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        composite(PIXMAN_OP_OVER, self->colors[i], NULL, self->canvas, self->work->items[i].box);
    }
}

static void draw_sprites(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        const item *sprite = &self->work->items[i];
        composite(PIXMAN_OP_OVER, self->sprites[sprite->sprite], NULL, self->canvas, sprite->box);
    }
}

/* As a component-alpha mask, the sprite multiplies the tint. Only ADD has a fast path for that. */
static void draw_tinted(void *state) {
    const painter *self = state;
    const weft_box whole = {0, 0, SPRITE_SIDE, SPRITE_SIDE};
    bool adding = self->way->flags & TINT_BY_ADDING;
    for (size_t i = 0; i < self->work->count; i++) {
        const item *sprite = &self->work->items[i];
        if (adding) fill_box(&self->scratch_pixels, whole, (weft_color){0});
        composite(adding ? PIXMAN_OP_ADD : PIXMAN_OP_SRC, self->colors[i],
                  self->sprites[sprite->sprite], self->scratch, whole);
        composite(PIXMAN_OP_OVER, self->scratch, NULL, self->canvas, sprite->box);
    }
}

static void draw_turned_sprite(const painter *self, const item *sprite) {
    weft_vec2 axis = half_axis(sprite);
    int32_t reach = (int32_t)(fabsf(axis.x) + fabsf(axis.y) + 0.5F);
    weft_box box = weft_box_at((int32_t)sprite->center.x - reach, (int32_t)sprite->center.y - reach,
                               2 * reach, 2 * reach);
    /* From the box's pixels back to texels, in 16.16. */
    float shrink = 65536 / (sprite->scale * sprite->scale * SPRITE_SIDE / 2);
    pixman_fixed_t c = (pixman_fixed_t)(axis.x * shrink);
    pixman_fixed_t s = (pixman_fixed_t)(axis.y * shrink);
    pixman_fixed_t middle = pixman_int_to_fixed(SPRITE_SIDE / 2);
    pixman_transform_t inverse = {{{c, s, middle - reach * (c + s)},
                                   {-s, c, middle - reach * (c - s)},
                                   {0, 0, pixman_fixed_1}}};
    pixman_image_set_transform(self->sprites[sprite->sprite], &inverse);
    composite(PIXMAN_OP_OVER, self->sprites[sprite->sprite], NULL, self->canvas, box);
}

static void draw_turned(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) draw_turned_sprite(self, &self->work->items[i]);
}

static void draw_cached_glyphs(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i += RUN_LENGTH_OF_TEXT) {
        pixman_composite_glyphs_no_mask(PIXMAN_OP_OVER, self->colors[i], self->canvas, 0, 0, 0, 0,
                                        self->cache, RUN_LENGTH_OF_TEXT, self->glyphs + i);
    }
}

static void draw_masked_runs(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i += RUN_LENGTH_OF_TEXT) {
        weft_box box = self->work->items[i].box;
        pixman_composite_glyphs(PIXMAN_OP_OVER, self->colors[i], self->canvas, PIXMAN_a8, 0, 0,
                                box.x0, box.y0, box.x0, box.y0, RUN_LENGTH_OF_TEXT * GLYPH_WIDTH,
                                GLYPH_HEIGHT, self->cache, RUN_LENGTH_OF_TEXT, self->glyphs + i);
    }
}

static void draw_tiles(void *state) {
    const painter *self = state;
    for (const item *tile = self->work->items; tile < self->work->items + self->work->count;
         tile++) {
        composite(tile->sprite < OPAQUE_TILES ? PIXMAN_OP_SRC : PIXMAN_OP_OVER,
                  self->cells[tile->sprite], NULL, self->canvas, tile->box);
    }
}

static void draw_dots(void *state) {
    const painter *self = state;
    for (const item *dot = self->work->items; dot < self->work->items + self->work->count; dot++)
        composite(PIXMAN_OP_ADD, self->sprites[dot->sprite], NULL, self->canvas, dot->box);
}

static void draw_panels(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count * SLICES; i++) {
        pixman_image_t *slice = self->slices[i % SLICES];
        weft_box to = slice_of(self->work->items[i / SLICES].box, (int32_t)(i % SLICES));
        pixman_transform_t inverse;
        pixman_transform_init_scale(&inverse,
                                    (pixman_image_get_width(slice) << 16) / (to.x1 - to.x0),
                                    (pixman_image_get_height(slice) << 16) / (to.y1 - to.y0));
        pixman_image_set_transform(slice, &inverse);
        composite(i % SLICES == SLICES / 2 ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, slice, NULL,
                  self->canvas, to);
    }
}

static void draw_frame(void *state) {
    const painter *self = state;
    if (self->background) copy_screen(self, self->background, self->canvas);
    self->way->draw(state);
    if (self->canvas != self->screen) copy_screen(self, self->canvas, self->screen);
}

static void prepare_colors(scope *owner, painter *self) {
    self->colors = scope_allocate(owner, self->work->count, sizeof(pixman_image_t *));
    for (size_t i = 0; i < self->work->count; i++) {
        weft_color color = self->work->items[i].color;
        pixman_color_t deep = {(uint16_t)(color.r * 257), (uint16_t)(color.g * 257),
                               (uint16_t)(color.b * 257), (uint16_t)(color.a * 257)};
        self->colors[i] = scope_adopt(owner, pixman_image_create_solid_fill(&deep), free_image);
    }
}

static void prepare_sprites(scope *owner, painter *self, bool wide) {
    const scene *work = self->work;
    pixman_filter_t filter =
        work->kind == SCENE_BILINEAR ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST;
    self->background = wrap(owner, wide ? work->wide_background : work->background, false);
    self->scratch_pixels = new_pixels(owner, SPRITE_SIDE, SPRITE_SIDE, WEFT_FORMAT_BGRA8888);
    self->scratch = wrap(owner, self->scratch_pixels, true);
    for (size_t i = 0; i < SPRITE_KINDS; i++) {
        self->sprites[i] = wrap(owner, premultiplied(owner, &work->sprites[i]), true);
        pixman_image_set_filter(self->sprites[i], filter, NULL, 0);
        pixman_image_set_component_alpha(self->sprites[i], work->kind == SCENE_TINTED);
    }
}

static void free_cache(void *cache) {
    pixman_glyph_cache_thaw(cache);
    pixman_glyph_cache_destroy(cache);
}

static void prepare_glyphs(scope *owner, painter *self) {
    const scene *work = self->work;
    const void *cached[SHEET_CELLS];
    self->cache = scope_adopt(owner, pixman_glyph_cache_create(), free_cache);
    pixman_glyph_cache_freeze(self->cache);
    for (uint32_t i = 0; i < SHEET_CELLS; i++) {
        pixman_image_t *mask = wrap(owner, cut_cell(owner, work, i, WEFT_FORMAT_A8), true);
        cached[i] = pixman_glyph_cache_insert(self->cache, self, mask, 0, 0, mask);
    }
    self->glyphs = scope_allocate(owner, work->count, sizeof(pixman_glyph_t));
    for (size_t i = 0; i < work->count; i++) {
        const item *glyph = &work->items[i];
        self->glyphs[i] = (pixman_glyph_t){glyph->box.x0, glyph->box.y0, cached[glyph->sprite]};
    }
}

static void prepare_tiles(scope *owner, painter *self) {
    for (uint32_t i = 0; i < SHEET_CELLS; i++) {
        weft_format format = i < OPAQUE_TILES ? self->canvas_pixels.format : WEFT_FORMAT_BGRA8888;
        self->cells[i] = wrap(owner, cut_cell(owner, self->work, i, format), i >= OPAQUE_TILES);
    }
}

static pixman_point_fixed_t within(weft_box box, weft_vec2 at) {
    return (pixman_point_fixed_t){pixman_double_to_fixed(at.x - (float)box.x0),
                                  pixman_double_to_fixed(at.y - (float)box.y0)};
}

static pixman_image_t *gradient_of(const item *shape) {
    weft_stop given[GRADIENT_STOPS];
    weft_gradient gradient = item_gradient(shape, given);
    pixman_gradient_stop_t stops[GRADIENT_STOPS];
    for (size_t i = 0; i < GRADIENT_STOPS; i++) {
        weft_color c = given[i].color;
        stops[i] = (pixman_gradient_stop_t){
            pixman_double_to_fixed(given[i].at),
            {(uint16_t)(c.r * 257), (uint16_t)(c.g * 257), (uint16_t)(c.b * 257), UINT16_MAX}};
    }
    pixman_point_fixed_t from = within(shape->box, gradient.from),
                         to = within(shape->box, gradient.to);
    pixman_image_t *image =
        gradient.radial
            ? pixman_image_create_radial_gradient(&from, &from, 0,
                                                  pixman_double_to_fixed(item_radius(shape)), stops,
                                                  GRADIENT_STOPS)
            : pixman_image_create_linear_gradient(&from, &to, stops, GRADIENT_STOPS);
    pixman_image_set_repeat(image, PIXMAN_REPEAT_PAD);
    return image;
}

/* What is added or copied is in the canvas's own format. */
static pixman_image_t *piece_of(scope *owner, const weft_pixels *straight, weft_box box,
                                weft_format format) {
    weft_pixels whole = premultiplied(owner, straight);
    weft_pixels piece = new_pixels(owner, box.x1 - box.x0, box.y1 - box.y0, format);
    for (int32_t y = 0; y < piece.height; y++)
        for (int32_t x = 0; x < piece.width; x++)
            weft_set_pixel(&piece, x, y, weft_pixel_at(&whole, box.x0 + x, box.y0 + y));
    return wrap(owner, piece, true);
}

static void prepare_figures(scope *owner, painter *self) {
    const scene *work = self->work;
    weft_format own = self->canvas_pixels.format;
    weft_box all = {0, 0, work->sprites[0].width, work->sprites[0].height};
    for (size_t i = 0; work->kind == SCENE_PARTICLES && i < SPRITE_KINDS; i++)
        self->sprites[i] = piece_of(owner, &work->sprites[i], all, own);
    for (size_t i = 0; work->kind == SCENE_GRADIENTS && i < work->count; i++)
        self->colors[i] = scope_adopt(owner, gradient_of(&work->items[i]), free_image);
    for (int32_t i = 0; work->kind == SCENE_PANELS && i < SLICES; i++)
        self->slices[i] = piece_of(owner, &work->sprites[0], slice_of(all, i),
                                   i == SLICES / 2 ? own : WEFT_FORMAT_BGRA8888);
}

static void draw_gradients(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++)
        composite(PIXMAN_OP_SRC, self->colors[i], NULL, self->canvas, self->work->items[i].box);
}

static entrant start(scope *owner, const scene *work, const technique *way, bool wide) {
    painter *self = scope_allocate(owner, 1, sizeof *self);
    weft_pixels screen = new_screen(owner, work, work->target->format);
    self->work = work;
    self->way = way;
    /* Called a8r8g8b8, a target is blended in place even where there is no fast path. */
    bool in_place = work->kind & (SCENE_TURNED | SCENE_FIGURES);
    self->screen = wrap(owner, screen, in_place);
    self->canvas_pixels = wide ? new_screen(owner, work, WEFT_FORMAT_BGRA8888) : screen;
    self->canvas = wide ? wrap(owner, self->canvas_pixels, in_place) : self->screen;
    prepare_colors(owner, self);
    if (work->kind & SCENE_FIGURES) prepare_figures(owner, self);
    if (work->kind & SCENE_TEXT) prepare_glyphs(owner, self);
    if (work->kind & SCENE_TILES) prepare_tiles(owner, self);
    if (work->kind & SCENE_ANY_SPRITES) prepare_sprites(owner, self, wide);
    return (entrant){.draw = draw_frame, .state = self, .picture = screen};
}

static const technique techniques[] = {
    {SCENE_FILLS, "pixman_fill", .draw = draw_direct_fills},
    {SCENE_ANY_FILLS, "solid images", .draw = draw_solids},
    {SCENE_SPRITES, "over", .draw = draw_sprites},
    {SCENE_TINTED, "scratch pass", .draw = draw_tinted},
    {SCENE_TINTED, "added scratch pass", draw_tinted, .flags = TINT_BY_ADDING},
    {SCENE_TEXT, "glyph cache", .draw = draw_cached_glyphs},
    {SCENE_TEXT, "glyph cache and a mask", .draw = draw_masked_runs},
    {SCENE_TILES, "copies and over", .draw = draw_tiles},
    {SCENE_PARTICLES, "added images", .draw = draw_dots},
    {SCENE_GRADIENTS, "gradient images", .draw = draw_gradients},
    {SCENE_PANELS, "nine images", .draw = draw_panels},
    {SCENE_TURNED, "transform", .draw = draw_turned},
};

const peer pixman_peer = {"pixman", start, techniques, COUNT_OF(techniques)};
