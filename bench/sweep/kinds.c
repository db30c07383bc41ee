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
    static const char words[] = "Sphinx of black quartz, judge my vow; then pack my box.";
    weft_text run = {.utf8 = words, .length = (size_t)p->width / 6 + 1, .at = at, .tint = p->tint};
    weft_status status = WEFT_OK;
    for (int32_t y = 0; status == WEFT_OK && y < p->height; y += WEFT_BUILTIN_LINE_HEIGHT) {
        run.at.y = at.y + (float)y;
        status = weft_draw_text(canvas, &run);
    }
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

static weft_status nine_slice(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_box middle = weft_box_at(p->width / 4, p->height / 4, p->width / 2 + 1, p->height / 2 + 1);
    uint16_t corner = (uint16_t)(p->height / 8);
    return weft_draw_nine_slice(canvas, &(weft_nine_slice){p->texture,
                                                           middle,
                                                           {corner, corner, corner, corner},
                                                           rect_of(p, at),
                                                           .tint = p->tint,
                                                           .blend = p->blend});
}

static weft_status rounded(weft_canvas *canvas, const sweep_props *p, weft_vec2 at,
                           weft_style style) {
    style.blend = p->blend;
    return weft_draw_rectangle(
        canvas, &(weft_rectangle){rect_of(p, at), (float)p->height / 4, .style = style});
}

static weft_status rectangle(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return rounded(canvas, p, at, (weft_style){.color = color_of(p)});
}

static weft_status gradient(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_rect r = rect_of(p, at);
    weft_stop stops[] = {{0, color_of(p)}, {1, weft_rgb(20, 90, 250)}};
    return rounded(canvas, p, at,
                   (weft_style){.gradient = &(weft_gradient){at, {r.x1, r.y1}, stops, .count = 2}});
}

static weft_status pattern(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return rounded(canvas, p, at,
                   (weft_style){.pattern = &(weft_pattern){p->texture, .tint = p->tint}});
}

static weft_status shadow(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    return weft_draw_shadow(
        canvas,
        &(weft_shadow){rect_of(p, at), 2, (float)p->height / 16, {color_of(p), .blend = p->blend}});
}

static weft_status polygon(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_rect r = rect_of(p, at);
    weft_vec2 points[] = {at, {r.x1, r.y0 + 1}, {r.x1 - 1, r.y1}, {r.x0 + 1, r.y1 - 1}};
    return weft_draw_polygon(canvas,
                             &(weft_polygon){points, 4, .style = {color_of(p), .blend = p->blend}});
}

static weft_status line(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    weft_rect r = rect_of(p, at);
    return weft_draw_line(
        canvas, &(weft_line){
                    at, {r.x1, r.y1}, weft_width_of(3), .style = {color_of(p), .blend = p->blend}});
}

static weft_status particles(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    enum { SIDE = 8 };
    static weft_particle dots[(SWEEP_WIDTH / SIDE) * (SWEEP_HEIGHT / SIDE)];
    size_t count = 0;
    for (int32_t y = 0; y < p->height; y += SIDE)
        for (int32_t x = 0; x < p->width; x += SIDE)
            dots[count++] =
                (weft_particle){{at.x + (float)x + 4, at.y + (float)y + 4}, SIDE, color_of(p)};
    return weft_draw_particles(canvas, &(weft_particles){dots, .count = count});
}

/* A lit square that fills its viewport. */
static weft_status solid(weft_canvas *canvas, const sweep_props *p, weft_vec2 at) {
    static const weft_vec3 corners[] = {{-1, 1, -1}, {-1, -1, -1}, {1, -1, -1.2F}, {1, 1, -1.2F}};
    static const weft_vec2 uvs[] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    static const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    static uint64_t memory[128];
    static weft_mesh3 mesh;
    if (!mesh.data)
        require_ok(weft_mesh3_build(&(weft_mesh3_desc){corners, .uvs = uvs, .vertex_count = 4,
                                                       .indices = indices, .index_count = 6},
                                    (weft_block){memory, sizeof memory}, &mesh));
    weft_material3 material = {p->texture, .tint = p->tint};
    return weft_draw_view3(
        canvas,
        &(weft_view3){weft_box_at((int32_t)at.x, (int32_t)at.y, p->width, p->height),
                      .batches = &(weft_batch3){&mesh, .material = &material}, .batch_count = 1});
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
    {"nine-slice", nine_slice, .textured = true, .blends = true},
    {"rectangle", rectangle, .blends = true},
    {"gradient", gradient, .blends = true},
    {"pattern", pattern, .textured = true, .blends = true},
    {"shadow", shadow, .blends = true},
    {"polygon", polygon, .blends = true},
    {"line", line, .blends = true},
    {"particles", particles, .textured = false},
    {"3d", solid, .textured = true},
};
const size_t sweep_kind_count = COUNT_OF(sweep_kinds);
