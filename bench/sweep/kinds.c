/* Each kind of command, drawn to cover about the size that it is given. */
#include "cases.h"

static weft_rect rect_of(const sweep_props *p, weft_vec2 at) {
    return weft_rect_at(at.x, at.y, (float)p->width, (float)p->height);
}

static weft_color color_of(const sweep_props *p) {
    return weft_rgba(230, 150, 70, p->look == LOOK_FADED ? 96 : 200);
}

static weft_status fill(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return weft_draw_fill(canvas, &(weft_fill){rect_of(p, at), color_of(p), p->blend});
}

static weft_sprite sprite_of(const sweep_props *p, weft_vec2 at) {
    weft_vec2 middle = {(float)p->width / 2, (float)p->height / 2};
    return (weft_sprite){p->texture,
                         .at = {at.x + middle.x, at.y + middle.y},
                         .pivot = middle,
                         .flip_x = p->look == LOOK_FLIP_X,
                         .flip_y = p->look == LOOK_FLIP_Y,
                         .turns = p->look == LOOK_TURNED,
                         .tint = p->tint,
                         .blend = p->blend};
}

static weft_status sprite(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_sprite plain = sprite_of(p, at);
    return weft_draw_sprite(canvas, &plain);
}

static weft_status doubled(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_sprite half = sprite_of(p, at);
    half.source = weft_box_at(p->width / 4, p->height / 4, p->width / 2, p->height / 2);
    half.pivot = (weft_vec2){half.pivot.x / 2, half.pivot.y / 2};
    half.scale = weft_scale_by(2);
    return weft_draw_sprite(canvas, &half);
}

static weft_status rotated(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_sprite turned = sprite_of(p, at);
    turned.angle = 0.3F;
    return weft_draw_sprite(canvas, &turned);
}

static weft_status bilinear(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_sprite turned = sprite_of(p, at);
    turned.angle = 0.3F;
    turned.filter = WEFT_FILTER_BILINEAR;
    return weft_draw_sprite(canvas, &turned);
}

static weft_status repeated(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return weft_draw_image(canvas, &(weft_image){p->texture,
                                                 rect_of(p, at),
                                                 {0, 0, 1.5F, 1.5F},
                                                 p->tint,
                                                 p->blend,
                                                 .wrap = WEFT_WRAP_REPEAT});
}

/* Skewed, so that it stays two triangles. */
static weft_status quad(weft_canvas *canvas, const sweep_props *p, weft_vec2 at,
                        weft_texture texture, weft_color last) {
    static const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    weft_rect r = rect_of(p, at);
    weft_color color = color_of(p);
    weft_vertex vertices[] = {{r.x0 + 1, r.y0, 0, 0, last},
                              {r.x1, r.y0, 1, 0, color},
                              {r.x1, r.y1, 1, 1, color},
                              {r.x0, r.y1, 0, 1, color}};
    return weft_draw_mesh(
        canvas, &(weft_mesh){vertices, 4, indices, 6, .texture = texture, .blend = p->blend});
}

static weft_status flat_mesh(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return quad(canvas, p, at, (weft_texture){0}, color_of(p));
}

static weft_status shaded_mesh(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return quad(canvas, p, at, (weft_texture){0}, weft_rgb(20, 90, 250));
}

static weft_status textured_mesh(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return quad(canvas, p, at, p->texture, color_of(p));
}

static weft_status text(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    static const char line[] = "Sphinx of black quartz, judge my vow; then pack my box.";
    weft_text run = {.utf8 = line, .length = (size_t)p->width / 6 + 1, .at = at, .tint = p->tint};
    weft_status status = WEFT_OK;
    for (; status == WEFT_OK && run.at.y < at.y + (float)p->height;
         run.at.y += WEFT_BUILTIN_LINE_HEIGHT)
        status = weft_draw_text(canvas, &run);
    return status;
}

static weft_status tiles(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    enum { MOST = (SWEEP_WIDTH / 16) * (SWEEP_HEIGHT / 16) };
    static uint32_t cells[MOST];
    uint32_t flags = p->look == LOOK_FLIP_X   ? WEFT_TILE_FLIP_X
                     : p->look == LOOK_FLIP_Y ? WEFT_TILE_FLIP_Y
                     : p->look == LOOK_TURNED ? WEFT_TILE_FLIP_DIAGONAL
                                              : 0;
    uint32_t columns = (uint32_t)(p->width + 15) / 16, rows = (uint32_t)(p->height + 15) / 16;
    for (uint32_t i = 0; i < columns * rows; i++) cells[i] = (i + 1) | flags;
    return weft_draw_tiles(canvas, &(weft_tiles){p->tileset,
                                                 cells,
                                                 WEFT_CELL_32,
                                                 columns,
                                                 rows,
                                                 {.at = at, .tint = p->tint},
                                                 .lasting = true});
}

const sweep_kind sweep_kinds[] = {
    {"fill", fill, .blends = true},
    {"sprite", sprite, true, true, true},
    {"doubled", doubled, true, true, true},
    {"rotozoom", rotated, true, true, true},
    {"bilinear", bilinear, true, true, true},
    {"repeated", repeated, .textured = true, .blends = true},
    {"flat-mesh", flat_mesh, .blends = true},
    {"shaded-mesh", shaded_mesh, .blends = true},
    {"textured-mesh", textured_mesh, .textured = true, .blends = true},
    {"text", text, .textured = false},
    {"tiles", tiles, .textured = true, .flips = true},
};
const size_t sweep_kind_count = COUNT_OF(sweep_kinds);
