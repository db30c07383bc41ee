/* Cairo's image surfaces. Paths and patterns are made before the timing. */
#include "entrant.h"
#include "scenes/figures.h"

#include <cairo.h>
#include <math.h>

enum { FAST_EDGES = 1 };

typedef struct painter {
    const scene *work;
    const technique *way;
    cairo_t *canvas, *screen; /* the second only converts from 32 bits */
    cairo_path_t **paths;
    cairo_pattern_t **sources, *slices[SLICES];
} painter;

static void free_context(void *context) {
    cairo_destroy(context);
}

static void free_surface(void *surface) {
    cairo_surface_destroy(surface);
}

static void free_pattern(void *pattern) {
    cairo_pattern_destroy(pattern);
}

static void free_path(void *path) {
    cairo_path_destroy(path);
}

static cairo_surface_t *wrap(scope *owner, weft_pixels pixels, bool alpha) {
    cairo_format_t format = alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
    if (pixels.format == WEFT_FORMAT_RGB565) format = CAIRO_FORMAT_RGB16_565;
    return scope_adopt(owner,
                       cairo_image_surface_create_for_data(pixels.data, format, pixels.width,
                                                           pixels.height, (int)pixels.stride),
                       free_surface);
}

static void trace_box(cairo_t *canvas, weft_box box) {
    cairo_rectangle(canvas, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
}

static void trace(cairo_t *canvas, const item *shape) {
    weft_box box = shape->box;
    double radius = item_radius(shape) - (shape->sprite == FIGURE_RING ? STROKE_WIDTH / 2.0 : 0);
    if (shape->sprite == FIGURE_DISC || shape->sprite == FIGURE_RING) {
        cairo_arc(canvas, shape->center.x, shape->center.y, radius, 0, 2 * M_PI);
    } else if (shape->sprite == FIGURE_CARD) {
        for (int i = 0; i < 4; i++)
            cairo_arc(canvas, i % 3 ? box.x0 + CARD_RADIUS : box.x1 - CARD_RADIUS,
                      i < 2 ? box.y1 - CARD_RADIUS : box.y0 + CARD_RADIUS, CARD_RADIUS,
                      i * M_PI / 2, (i + 1) * M_PI / 2);
    } else {
        bool line = shape->sprite == FIGURE_LINE;
        for (int32_t i = 0; i < (line ? 5 : STAR_POINTS); i += line ? 4 : 1)
            cairo_line_to(canvas, star_point(shape, i).x, star_point(shape, i).y);
    }
}

static void draw_paths(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count; i++) {
        uint32_t kind = self->work->items[i].sprite;
        bool stroked =
            self->work->kind == SCENE_SHAPES && (kind == FIGURE_RING || kind == FIGURE_LINE);
        cairo_set_source(self->canvas, self->sources[i]);
        cairo_append_path(self->canvas, self->paths[i]);
        (stroked ? cairo_stroke : cairo_fill)(self->canvas);
    }
}

static void draw_panels(void *state) {
    const painter *self = state;
    for (size_t i = 0; i < self->work->count * SLICES; i++) {
        weft_box to = slice_of(self->work->items[i / SLICES].box, (int32_t)(i % SLICES));
        weft_box from = slice_of((weft_box){0, 0, SPRITE_SIDE, SPRITE_SIDE}, (int32_t)(i % SLICES));
        double x = (double)(from.x1 - from.x0) / (to.x1 - to.x0);
        double y = (double)(from.y1 - from.y0) / (to.y1 - to.y0);
        cairo_pattern_set_matrix(
            self->slices[i % SLICES],
            &(cairo_matrix_t){x, 0, 0, y, from.x0 - to.x0 * x, from.y0 - to.y0 * y});
        cairo_set_source(self->canvas, self->slices[i % SLICES]);
        trace_box(self->canvas, to);
        cairo_fill(self->canvas);
    }
}

static void draw_frame(void *state) {
    const painter *self = state;
    self->way->draw(state);
    if (!self->screen) return;
    cairo_set_source_surface(self->screen, cairo_get_target(self->canvas), 0, 0);
    cairo_paint(self->screen);
}

static cairo_pattern_t *gradient_of(const item *shape) {
    weft_stop stops[GRADIENT_STOPS];
    weft_gradient g = item_gradient(shape, stops);
    cairo_pattern_t *pattern =
        g.radial ? cairo_pattern_create_radial(g.from.x, g.from.y, 0, g.from.x, g.from.y,
                                               item_radius(shape))
                 : cairo_pattern_create_linear(g.from.x, g.from.y, g.to.x, g.to.y);
    for (const weft_stop *stop = stops; stop < stops + GRADIENT_STOPS; stop++)
        cairo_pattern_add_color_stop_rgb(pattern, stop->at, stop->color.r / 255.0,
                                         stop->color.g / 255.0, stop->color.b / 255.0);
    return pattern;
}

static void prepare_paths(scope *owner, painter *self) {
    bool shapes = self->work->kind == SCENE_SHAPES;
    self->paths = scope_allocate(owner, self->work->count, sizeof(cairo_path_t *));
    self->sources = scope_allocate(owner, self->work->count, sizeof(cairo_pattern_t *));
    for (size_t i = 0; i < self->work->count; i++) {
        const item *shape = &self->work->items[i];
        weft_color c = shape->color;
        if (shapes)
            trace(self->canvas, shape);
        else
            trace_box(self->canvas, shape->box);
        self->paths[i] = scope_adopt(owner, cairo_copy_path_flat(self->canvas), free_path);
        cairo_new_path(self->canvas);
        self->sources[i] =
            scope_adopt(owner,
                        shapes ? cairo_pattern_create_rgb(c.r / 255.0, c.g / 255.0, c.b / 255.0)
                               : gradient_of(shape),
                        free_pattern);
    }
}

static void prepare_slices(scope *owner, painter *self) {
    weft_pixels picture = premultiplied(owner, &self->work->sprites[0]);
    for (size_t i = 0; i < SLICES; i++) {
        cairo_surface_t *surface = wrap(owner, picture, i != SLICES / 2);
        self->slices[i] =
            scope_adopt(owner, cairo_pattern_create_for_surface(surface), free_pattern);
        cairo_pattern_set_filter(self->slices[i], CAIRO_FILTER_NEAREST);
    }
}

static cairo_t *context_on(scope *owner, weft_pixels pixels) {
    return scope_adopt(owner, cairo_create(wrap(owner, pixels, false)), free_context);
}

static entrant start(scope *owner, const scene *work, const technique *way, bool wide) {
    painter *self = scope_allocate(owner, 1, sizeof *self);
    weft_pixels screen = new_screen(owner, work, work->target->format);
    self->work = work;
    self->way = way;
    self->canvas = context_on(owner, wide ? new_screen(owner, work, WEFT_FORMAT_BGRA8888) : screen);
    self->screen = wide ? context_on(owner, screen) : NULL;
    cairo_set_line_width(self->canvas, STROKE_WIDTH);
    if (way->flags & FAST_EDGES) cairo_set_antialias(self->canvas, CAIRO_ANTIALIAS_FAST);
    (work->kind == SCENE_PANELS ? prepare_slices : prepare_paths)(owner, self);
    return (entrant){.draw = draw_frame, .state = self, .picture = screen};
}

/* Fast edges have 16 levels, from 4x4 samples. */
static const technique techniques[] = {
    {SCENE_SHAPES | SCENE_GRADIENTS, "flat paths", .draw = draw_paths},
    {SCENE_SHAPES, "flat paths with fast edges", draw_paths, FAST_EDGES, .stray_share = 0.08},
    {SCENE_PANELS, "nine patterns", .draw = draw_panels},
};

const peer cairo_peer = {"Cairo", start, techniques, COUNT_OF(techniques)};
