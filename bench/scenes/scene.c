#include "scene.h"

#include <math.h>
#include <string.h>

enum { FILL_COUNT = 200, SPRITE_COUNT = 300, TURNED_COUNT = 100, MOVING_POSES = 8 };

const target targets[TARGET_COUNT] = {
    [TARGET_SMALL] = {"small", 320, 240, WEFT_FORMAT_RGB565, 1},
    [TARGET_LARGE] = {"large", 1280, 720, WEFT_FORMAT_BGRA8888, 12},
};

static void place(item *shape, int32_t x, int32_t y, int32_t width, int32_t height) {
    shape->box = weft_box_at(x, y, width, height);
    shape->center = (weft_vec2){(float)x + (float)width / 2, (float)y + (float)height / 2};
}

static item scattered(dice *random, const target *screen, int32_t width, int32_t height) {
    item shape = {.scale = 1, .color = {255, 255, 255, 255}, .straight = {255, 255, 255, 255}};
    int32_t x = roll(random, 0, screen->width - 1) - width / 2;
    int32_t y = roll(random, 0, screen->height - 1) - height / 2;
    place(&shape, x, y, width, height);
    return shape;
}

static void set_color(item *shape, weft_color opaque, uint8_t alpha) {
    shape->color = weft_faded(opaque, alpha);
    shape->straight = (weft_color){opaque.r, opaque.g, opaque.b, alpha};
}

static void allocate_items(scope *owner, scene *work, size_t count) {
    work->count = count * work->target->density;
    work->poses = 1;
    work->items = scope_allocate(owner, work->count, sizeof(item));
}

void make_fills(scope *owner, scene *work) {
    dice random = {work->seed};
    allocate_items(owner, work, FILL_COUNT);
    for (item *fill = work->items; fill < work->items + work->count; fill++) {
        int32_t width = roll(&random, 8, 64);
        *fill = scattered(&random, work->target, width, roll(&random, 8, 64));
        set_color(fill, roll_color(&random, 0), work->kind == SCENE_ALPHA_FILLS ? 128 : 255);
    }
}

static weft_pixels new_background(scope *owner, const scene *work, weft_format format) {
    weft_pixels pixels = new_pixels(owner, work->target->width, work->target->height, format);
    paint_background(&(dice){~work->seed}, &pixels);
    return pixels;
}

static void scatter_sprites(scope *owner, scene *work, size_t count) {
    dice random = {work->seed};
    work->background = new_background(owner, work, work->target->format);
    work->wide_background = work->background.format == WEFT_FORMAT_BGRA8888
                                ? work->background
                                : new_background(owner, work, WEFT_FORMAT_BGRA8888);
    for (size_t i = 0; i < SPRITE_KINDS; i++) {
        work->sprites[i] =
            new_pixels(owner, SPRITE_SIDE, SPRITE_SIDE, WEFT_FORMAT_RGBA8888_STRAIGHT);
        paint_round_sprite(&random, work->sprites[i].data);
    }
    allocate_items(owner, work, count);
    for (item *sprite = work->items; sprite < work->items + work->count; sprite++) {
        *sprite = scattered(&random, work->target, SPRITE_SIDE, SPRITE_SIDE);
        sprite->sprite = (uint32_t)roll(&random, 0, SPRITE_KINDS - 1);
        if (work->kind == SCENE_TINTED) set_color(sprite, roll_color(&random, 64), 255);
        if (work->kind & SCENE_TURNED) {
            sprite->angle = roll_float(&random, 0, 2 * WEFT_PI);
            sprite->scale = roll_float(&random, 0.5F, 2);
        }
    }
}

void make_sprites(scope *owner, scene *work) {
    scatter_sprites(owner, work, SPRITE_COUNT);
}

void make_turned_sprites(scope *owner, scene *work) {
    scatter_sprites(owner, work, TURNED_COUNT);
}

void make_ui(scope *owner, scene *work) {
    ui_frame *frame = ui_frame_create(work->seed, work->target->width, work->target->height, NULL);
    work->ui = ui_frame_geometry(scope_adopt(owner, frame, ui_frame_free));
    work->poses = 1;
}

void make_tori(scope *owner, scene *work) {
    dice random = {work->seed};
    bool field = work->kind == SCENE_FIELD;
    int32_t cells = field ? 10 : 50;
    size_t vertices = TORUS_VERTICES(cells, cells);
    torus_arrays arrays = {scope_allocate(owner, vertices, sizeof(weft_vec3)),
                           scope_allocate(owner, vertices, sizeof(weft_vec3)),
                           scope_allocate(owner, vertices, sizeof(weft_vec2)),
                           scope_allocate(owner, TORUS_INDICES(cells, cells), sizeof(uint16_t))};
    work->torus = shape_torus(arrays, cells, cells);
    work->skin = new_pixels(owner, SKIN_SIDE, SKIN_SIDE, WEFT_FORMAT_BGRA8888);
    paint_skin(&random, &work->skin);
    work->poses = 1;
    work->count = field ? FIELD_COUNT : 1;
    work->transforms = scope_allocate(owner, work->count, sizeof(weft_transform3));
    float aspect = (float)work->target->width / (float)work->target->height;
    if (field) {
        place_field(&random, aspect, work->transforms);
    } else {
        work->transforms[0] = place_torus(&random, aspect);
    }
}

void set_moving(scope *owner, scene *work) {
    dice random = {work->seed + 1};
    item *posed = scope_allocate(owner, work->count * MOVING_POSES, sizeof(item));
    for (size_t i = 0; i < work->count; i++) {
        item shape = work->items[i];
        int32_t dx = 2 * roll(&random, -2, 1) + 1; /* odd, so never 0 */
        int32_t dy = roll(&random, -3, 3);
        for (size_t pose = 0; pose < MOVING_POSES; pose++) {
            weft_box box = shape.box;
            posed[pose * work->count + i] = shape;
            place(&shape, box.x0 + dx, box.y0 + dy, box.x1 - box.x0, box.y1 - box.y0);
        }
    }
    work->items = posed;
    work->poses = MOVING_POSES;
}

weft_pixels new_pixels(scope *owner, int32_t width, int32_t height, weft_format format) {
    size_t stride = (size_t)width * weft_format_bits(format) / 8;
    void *data = scope_allocate(owner, (size_t)height, stride);
    return (weft_pixels){data, stride, width, height, format};
}

weft_pixels new_screen(scope *owner, const scene *work, weft_format format) {
    weft_pixels screen = new_pixels(owner, work->target->width, work->target->height, format);
    for (int32_t x = 0; x < screen.width; x++) weft_set_pixel(&screen, x, 0, work->backdrop);
    for (size_t y = 1; y < (size_t)screen.height; y++) {
        memcpy((char *)screen.data + y * screen.stride, screen.data, screen.stride);
    }
    return screen;
}

weft_pixels premultiplied(scope *owner, const weft_pixels *straight) {
    weft_pixels result = new_pixels(owner, straight->width, straight->height, WEFT_FORMAT_BGRA8888);
    const weft_color *texel = straight->data;
    for (int32_t y = 0; y < result.height; y++) {
        for (int32_t x = 0; x < result.width; x++, texel++) {
            weft_set_pixel(&result, x, y, weft_rgba(texel->r, texel->g, texel->b, texel->a));
        }
    }
    return result;
}

weft_vec2 half_axis(const item *sprite) {
    float reach = sprite->scale * SPRITE_SIDE / 2;
    return (weft_vec2){reach * cosf(sprite->angle), reach * sinf(sprite->angle)};
}

uint32_t *quad_indices(scope *owner, size_t quads) {
    static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
    uint32_t *indices = scope_allocate(owner, quads * 6, sizeof *indices);
    for (size_t i = 0; i < quads * 6; i++) indices[i] = (uint32_t)(i / 6 * 4) + corners[i % 6];
    return indices;
}

void item_quad(const scene *work, const item *shape, weft_rect uv, weft_vertex corners[4]) {
    weft_vec2 at = shape->center;
    weft_vec2 right = {at.x - (float)shape->box.x0, 0};
    weft_vec2 down = {0, at.y - (float)shape->box.y0};
    if (work->kind & SCENE_TURNED) {
        right = half_axis(shape);
        down = (weft_vec2){-right.y, right.x};
    }
    for (int i = 0; i < 4; i++) {
        float x = i == 1 || i == 2 ? 1 : -1;
        float y = i >= 2 ? 1 : -1;
        corners[i] = (weft_vertex){at.x + x * right.x + y * down.x, at.y + x * right.y + y * down.y,
                                   x > 0 ? uv.x1 : uv.x0, y > 0 ? uv.y1 : uv.y0, shape->color};
    }
}
