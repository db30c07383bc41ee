/* Weft, through its public interface alone. */
#include "entrant.h"
#include "scenes/figures.h"

#include <weft/threads.h>

typedef struct painter painter;

struct painter {
    const scene *work;
    void (*paint)(const painter *self, weft_canvas *canvas, const item *items);
    weft_renderer *renderer;
    weft_pixels screen;
    weft_surface surface;
    weft_texture background, sprites[SPRITE_KINDS];
    weft_font font;
    char *letters; /* one for each item */
    weft_tileset tileset;
    ui_frame *ui;
    weft_mesh3 torus;
    weft_material3 skin;
    weft_particle *particles;
    weft_vec2 (*stars)[STAR_POINTS];
    size_t pose;
};

static void paint_fills(const painter *self, weft_canvas *canvas, const item *items) {
    for (const item *fill = items; fill < items + self->work->count; fill++) {
        weft_box box = fill->box;
        weft_rect rect = {(float)box.x0, (float)box.y0, (float)box.x1, (float)box.y1};
        weft_draw_fill(canvas, &(weft_fill){.rect = rect, .color = fill->color});
    }
}

static void paint_sprites(const painter *self, weft_canvas *canvas, const item *items) {
    weft_draw_sprite(canvas, &(weft_sprite){.texture = self->background});
    for (const item *sprite = items; sprite < items + self->work->count; sprite++) {
        weft_draw_sprite(canvas, &(weft_sprite){
                                     .texture = self->sprites[sprite->sprite],
                                     .at = {(float)sprite->box.x0, (float)sprite->box.y0},
                                     .tint = weft_tint_of(sprite->color),
                                 });
    }
}

static void paint_turned_sprites(const painter *self, weft_canvas *canvas, const item *items) {
    bool bilinear = self->work->kind == SCENE_BILINEAR;
    weft_draw_sprite(canvas, &(weft_sprite){.texture = self->background});
    for (const item *sprite = items; sprite < items + self->work->count; sprite++) {
        weft_draw_sprite(canvas,
                         &(weft_sprite){
                             .texture = self->sprites[sprite->sprite],
                             .at = sprite->center,
                             .pivot = {SPRITE_SIDE / 2.0F, SPRITE_SIDE / 2.0F},
                             .scale = weft_scale_by(sprite->scale),
                             .angle = sprite->angle,
                             .filter = bilinear ? WEFT_FILTER_BILINEAR : WEFT_FILTER_NEAREST,
                         });
    }
}

static void paint_text(const painter *self, weft_canvas *canvas, const item *items) {
    for (size_t i = 0; i < self->work->count; i += RUN_LENGTH_OF_TEXT) {
        weft_draw_text(canvas, &(weft_text){.font = self->font,
                                            .utf8 = self->letters + i,
                                            .length = RUN_LENGTH_OF_TEXT,
                                            .at = {(float)items[i].box.x0, (float)items[i].box.y0},
                                            .tint = weft_tint_of(items[i].color)});
    }
}

static void paint_layers(const painter *self, weft_canvas *canvas, const item *items) {
    (void)items;
    for (const tile_layer *l = self->work->layers; l < self->work->layers + LAYER_COUNT; l++) {
        weft_draw_tiles(canvas,
                        &(weft_tiles){.tileset = self->tileset,
                                      .cells = l->cells,
                                      .columns = LAYER_SIDE,
                                      .rows = LAYER_SIDE,
                                      .view.scroll = {(float)l->scroll_x, (float)l->scroll_y},
                                      .lasting = true});
    }
}

static void paint_ui(const painter *self, weft_canvas *canvas, const item *items) {
    (void)items;
    weft_clear(canvas, self->work->backdrop);
    require_ok(ui_frame_draw(self->ui, canvas));
}

static void paint_tori(const painter *self, weft_canvas *canvas, const item *items) {
    (void)items;
    const scene *work = self->work;
    weft_view3 view = stage_view();
    view.batches =
        &(weft_batch3){&self->torus, &self->skin, work->transforms, (uint32_t)work->count};
    view.batch_count = 1;
    weft_clear(canvas, work->backdrop);
    weft_draw_view3(canvas, &view);
}

static void paint_next_pose(painter *self, weft_canvas *canvas) {
    const scene *work = self->work;
    self->paint(self, canvas, work->items ? work->items + self->pose * work->count : NULL);
    self->pose = (self->pose + 1) % work->poses;
}

static void draw_recorded(void *state) {
    painter *self = state;
    paint_next_pose(self, weft_frame_begin(self->renderer));
    require_ok(weft_frame_end(self->renderer));
}

static void draw_immediate(void *state) {
    painter *self = state;
    weft_canvas *canvas = NULL;
    require_ok(weft_surface_begin(self->renderer, self->surface, (uint32_t)self->screen.width,
                                  (uint32_t)self->screen.height, &canvas));
    paint_next_pose(self, canvas);
    require_ok(weft_surface_end(self->renderer, self->surface));
}

static weft_texture create_texture(weft_renderer *renderer, const weft_pixels *image) {
    weft_texture_desc desc = {.format = image->format,
                              .width = (uint32_t)image->width,
                              .height = (uint32_t)image->height,
                              .data = image->data,
                              .size = image->stride * (size_t)image->height};
    weft_texture texture;
    require_ok(weft_texture_create(renderer, &desc, &texture));
    return texture;
}

static void prepare_text(scope *owner, painter *self) {
    const scene *work = self->work;
    weft_pixels masks = new_pixels(owner, work->sheet.width, work->sheet.height, WEFT_FORMAT_A8);
    for (size_t i = 0; i < masks.stride * (size_t)masks.height; i++)
        ((uint8_t *)masks.data)[i] = ((const weft_color *)work->sheet.data)[i].a;
    self->font =
        weft_sheet_font(create_texture(self->renderer, &masks), GLYPH_WIDTH, GLYPH_HEIGHT, '0');
    self->letters = scope_allocate(owner, work->count, 1);
    for (size_t i = 0; i < work->count; i++) self->letters[i] = (char)('0' + work->items[i].sprite);
    self->paint = paint_text;
}

static void prepare_tiles(painter *self) {
    const scene *work = self->work;
    weft_tileset_desc desc = {.texture = create_texture(self->renderer, &work->sheet),
                              .tile_width = (uint16_t)work->cell.x1,
                              .tile_height = (uint16_t)work->cell.y1};
    require_ok(weft_tileset_create(self->renderer, &desc, &self->tileset));
    self->paint = paint_layers;
}

static void prepare_torus(scope *owner, painter *self) {
    const scene *work = self->work;
    size_t size = weft_mesh3_memory_needed(&work->torus);
    weft_block memory = {scope_allocate(owner, 1, size), size};
    require_ok(weft_mesh3_build(&work->torus, memory, &self->torus));
    self->skin.texture = create_texture(self->renderer, &work->skin);
    self->skin.wrap = WEFT_WRAP_REPEAT;
    if (work->kind == SCENE_BILINEAR_TORUS) self->skin.filter = WEFT_FILTER_BILINEAR;
    self->paint = paint_tori;
}

static void paint_particles(const painter *self, weft_canvas *canvas, const item *items) {
    (void)items;
    weft_draw_particles(
        canvas, &(weft_particles){self->particles, self->work->count, .blend = WEFT_BLEND_ADD});
}

static void paint_shapes(const painter *self, weft_canvas *canvas, const item *items) {
    for (size_t i = 0; i < self->work->count; i++) {
        const item *shape = &items[i];
        const weft_vec2 *star = self->stars[i];
        weft_style style = {.color = shape->color};
        weft_width width = {shape->sprite == FIGURE_DISC ? 0 : STROKE_WIDTH, false};
        if (shape->sprite == FIGURE_CARD)
            weft_draw_rectangle(
                canvas, &(weft_rectangle){weft_rect_of(shape->box), CARD_RADIUS, .style = style});
        else if (shape->sprite == FIGURE_LINE)
            weft_draw_line(canvas, &(weft_line){star[0], star[4], width, .style = style});
        else if (shape->sprite == FIGURE_STAR)
            weft_draw_polygon(canvas, &(weft_polygon){star, STAR_POINTS, .style = style});
        else
            weft_draw_circle(canvas,
                             &(weft_circle){shape->center, item_radius(shape), width, style});
    }
}

static void paint_gradients(const painter *self, weft_canvas *canvas, const item *items) {
    for (const item *shape = items; shape < items + self->work->count; shape++) {
        weft_stop stops[GRADIENT_STOPS];
        weft_gradient gradient = item_gradient(shape, stops);
        weft_draw_rectangle(
            canvas, &(weft_rectangle){weft_rect_of(shape->box), .style.gradient = &gradient});
    }
}

static void paint_panels(const painter *self, weft_canvas *canvas, const item *items) {
    const weft_insets border = {PANEL_BORDER, PANEL_BORDER, PANEL_BORDER, PANEL_BORDER};
    for (const item *panel = items; panel < items + self->work->count; panel++)
        weft_draw_nine_slice(canvas, &(weft_nine_slice){self->sprites[0], .border = border,
                                                        .rect = weft_rect_of(panel->box)});
}

static void prepare_figures(scope *owner, painter *self) {
    const scene *work = self->work;
    self->particles = scope_allocate(owner, work->count, sizeof *self->particles);
    self->stars = scope_allocate(owner, work->count, sizeof *self->stars);
    for (size_t i = 0; i < work->count; i++) {
        self->particles[i] = (weft_particle){work->items[i].center, DOT_SIDE, work->items[i].color};
        for (int32_t j = 0; j < STAR_POINTS; j++)
            self->stars[i][j] = star_point(&work->items[i], j);
    }
    if (work->kind == SCENE_PARTICLES) self->paint = paint_particles;
    if (work->kind == SCENE_SHAPES) self->paint = paint_shapes;
    if (work->kind == SCENE_GRADIENTS) self->paint = paint_gradients;
    if (work->kind != SCENE_PANELS) return;
    self->paint = paint_panels;
    self->sprites[0] = create_texture(self->renderer, &work->sprites[0]);
}

static void prepare_scene(scope *owner, painter *self) {
    const scene *work = self->work;
    if (work->kind & SCENE_TEXT) prepare_text(owner, self);
    if (work->kind & SCENE_TILES) prepare_tiles(self);
    if (work->kind & SCENE_TORI) prepare_torus(owner, self);
    if (work->kind & SCENE_FIGURES) prepare_figures(owner, self);
    if (work->kind & SCENE_ANY_FILLS) self->paint = paint_fills;
    if (work->kind & SCENE_ANY_SPRITES) {
        self->paint = work->kind & SCENE_TURNED ? paint_turned_sprites : paint_sprites;
        self->background = create_texture(self->renderer, &work->background);
        for (size_t i = 0; i < SPRITE_KINDS; i++) {
            self->sprites[i] = create_texture(self->renderer, &work->sprites[i]);
        }
    }
    if (work->kind & SCENE_UI) {
        self->paint = paint_ui;
        ui_frame *frame =
            ui_frame_create(work->seed, self->screen.width, self->screen.height, self->renderer);
        self->ui = scope_adopt(owner, frame, ui_frame_free);
    }
}

static void free_renderer(void *renderer) {
    weft_renderer_free(renderer);
}

weft_renderer *new_renderer(scope *owner, const weft_config *config) {
    weft_renderer *renderer = NULL;
    require_ok(weft_renderer_create(config, &renderer));
    return scope_adopt(owner, renderer, free_renderer);
}

static void free_threads(void *threads) {
    weft_threads_free(threads);
}

static void create_renderer(scope *owner, painter *self, const weft_setup *setup) {
    weft_config config = {.allocator = weft_system_allocator(),
                          .format = self->screen.format,
                          .cpu = setup->cpu,
                          .frame = {.redraw = setup->redraw,
                                    .band_rows = setup->band_rows,
                                    .clear_color = self->work->backdrop}};
    weft_display display = weft_memory_display(&self->screen);
    if (!setup->immediate) config.display = &display;
    if (setup->threads > 1) {
        weft_threads *threads = weft_threads_create(setup->threads);
        config.frame.jobs = weft_threads_jobs(scope_adopt(owner, threads, free_threads));
    }
    self->renderer = new_renderer(owner, &config);
}

static void create_surface(painter *self) {
    const weft_pixels *screen = &self->screen;
    weft_surface_desc desc = {.format = screen->format,
                              .width = (uint32_t)screen->width,
                              .height = (uint32_t)screen->height,
                              .pixels = {screen->data, screen->stride * (size_t)screen->height}};
    require_ok(weft_surface_create(self->renderer, &desc, &self->surface));
}

entrant start_weft(scope *owner, const scene *work, const weft_setup *setup) {
    painter *self = scope_allocate(owner, 1, sizeof *self);
    self->work = work;
    self->screen = new_screen(owner, work, work->target->format);
    create_renderer(owner, self, setup);
    if (setup->immediate) create_surface(self);
    prepare_scene(owner, self);
    return (entrant){.draw = setup->immediate ? draw_immediate : draw_recorded,
                     .state = self,
                     .picture = self->screen};
}
