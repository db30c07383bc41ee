/* How each call becomes corners, and the section on sprites. */
#include "model_parts.h"

#include <math.h>

static int64_t snap_position(float position) {
    return (int64_t)floor((double)position * 256);
}

static int64_t snap_coordinate(float coordinate, int32_t side) {
    float texels = coordinate * (float)side;
    return (int64_t)floor(fmax(-0x1p22, fmin(texels, 0x1p22)) * 256 + 0.5);
}

static model_corner corner_of(weft_vertex vertex, const model_paint *paint) {
    model_corner corner = {snap_position(vertex.x), snap_position(vertex.y), {0}};
    corner.values[U] = snap_coordinate(vertex.u, paint->texels.x1);
    corner.values[V] = snap_coordinate(vertex.v, paint->texels.y1);
    for (int i = 0; i < 4; i++) corner.values[RED + i] = channel_of(vertex.color, i) * 256 + 128;
    return corner;
}

static weft_color color_of(weft_tint tint) {
    return weft_tint_of(tint.inverted).inverted;
}

static model_paint paint_of(const random_case *scene, const random_call *call, weft_blend blend,
                            weft_filter filter, weft_wrap wrap) {
    model_paint paint = {.blend = blend, .filter = filter, .wrap = wrap};
    if (call->texture == RANDOM_NONE) return paint;
    paint.texture = &scene->textures[call->texture];
    paint.palette = random_call_palette(scene, call);
    paint.texels.x1 = (int32_t)paint.texture->layout.width;
    paint.texels.y1 = (int32_t)paint.texture->layout.height;
    return paint;
}

static void draw_rectangle(model_canvas *canvas, weft_rect rect, weft_rect uv, weft_color color,
                           model_paint paint) {
    model_corner corners[] = {
        corner_of((weft_vertex){rect.x0, rect.y0, uv.x0, uv.y0, color}, &paint),
        corner_of((weft_vertex){rect.x1, rect.y0, uv.x1, uv.y0, color}, &paint),
        corner_of((weft_vertex){rect.x0, rect.y1, uv.x0, uv.y1, color}, &paint)};
    model_draw_shape(canvas, MODEL_RECTANGLE, corners, &paint);
}

static void draw_fill(model_canvas *canvas, weft_rect rect, weft_color color, weft_blend blend) {
    draw_rectangle(canvas, rect, (weft_rect){0}, color, (model_paint){.blend = blend});
}

static void draw_image(model_canvas *canvas, const random_case *scene, const random_call *call) {
    const weft_image *image = &call->image;
    weft_rect uv = image->uv;
    if (uv.x0 == 0 && uv.y0 == 0 && uv.x1 == 0 && uv.y1 == 0) uv = (weft_rect){0, 0, 1, 1};
    draw_rectangle(canvas, image->rect, uv, color_of(image->tint),
                   paint_of(scene, call, image->blend, image->filter, image->wrap));
}

static weft_scale scale_or_one(weft_scale scale) {
    return scale.given ? scale : weft_scale_by(1);
}

static void draw_mesh(model_canvas *canvas, const random_case *scene, const random_call *call) {
    const weft_mesh *mesh = &call->mesh.desc;
    model_paint paint = paint_of(scene, call, mesh->blend, mesh->filter, mesh->wrap);
    weft_scale scale = scale_or_one(mesh->scale);
    model_corner corners[3];
    for (size_t i = 0; i < mesh->index_count; i++) {
        weft_vertex vertex =
            call->mesh.vertices[random_mesh_index(&call->mesh, i) - mesh->first_vertex];
        vertex.x = vertex.x * scale.x + mesh->offset.x;
        vertex.y = vertex.y * scale.y + mesh->offset.y;
        weft_color color = vertex.color;
        if (mesh->straight_alpha) vertex.color = weft_rgba(color.r, color.g, color.b, color.a);
        corners[i % 3] = corner_of(vertex, &paint);
        if (i % 3 == 2) model_draw_shape(canvas, MODEL_TRIANGLE, corners, &paint);
    }
}

/* Corners are numbered in reading order, so bit 0 is right and bit 1 is bottom. */
static int source_corner(const weft_sprite *sprite, int corner) {
    static const int before_turn[] = {2, 0, 3, 1};
    for (int i = 0; i < sprite->turns % 4; i++) corner = before_turn[corner];
    return corner ^ (sprite->flip_x ? 1 : 0) ^ (sprite->flip_y ? 2 : 0);
}

static model_corner sprite_corner(const weft_sprite *sprite, const model_paint *paint,
                                  weft_vec2 size, int number) {
    weft_scale scale = scale_or_one(sprite->scale);
    float x = (number & 1 ? size.x - sprite->pivot.x : -sprite->pivot.x) * scale.x;
    float y = (number & 2 ? size.y - sprite->pivot.y : -sprite->pivot.y) * scale.y;
    weft_vec2 turn = sprite->angle == 0 ? (weft_vec2){1, 0} : weft_sincos(sprite->angle);
    weft_vertex vertex = {.x = sprite->at.x + (x * turn.x - y * turn.y),
                          .y = sprite->at.y + (x * turn.y + y * turn.x),
                          .color = color_of(sprite->tint)};
    model_corner corner = corner_of(vertex, paint);
    int source = source_corner(sprite, number);
    corner.values[U] = 256 * (int64_t)(source & 1 ? paint->texels.x1 : paint->texels.x0);
    corner.values[V] = 256 * (int64_t)(source & 2 ? paint->texels.y1 : paint->texels.y0);
    return corner;
}

static void draw_upright(model_canvas *canvas, model_corner *c, weft_scale scale, weft_vec2 size,
                         const model_paint *paint) {
    if (scale.x == 1) c[1].x = c[3].x = c[0].x + 256 * (int64_t)size.x;
    if (scale.y == 1) c[2].y = c[3].y = c[0].y + 256 * (int64_t)size.y;
    int mirror = (c[1].x < c[0].x ? 1 : 0) | (c[2].y < c[0].y ? 2 : 0);
    model_corner on_screen[] = {c[mirror], c[mirror ^ 1], c[mirror ^ 2]};
    model_draw_shape(canvas, MODEL_RECTANGLE, on_screen, paint);
}

static void draw_sprite(model_canvas *canvas, const random_case *scene, const random_call *call) {
    const weft_sprite *sprite = &call->sprite;
    model_paint paint = paint_of(scene, call, sprite->blend, sprite->filter, WEFT_WRAP_CLAMP);
    if (sprite->source.x1 != 0) paint.texels = sprite->source;
    weft_vec2 size = {(float)(paint.texels.x1 - paint.texels.x0),
                      (float)(paint.texels.y1 - paint.texels.y0)};
    if (sprite->turns % 2 == 1) size = (weft_vec2){size.y, size.x};

    model_corner corners[4];
    for (int i = 0; i < 4; i++) corners[i] = sprite_corner(sprite, &paint, size, i);
    if (sprite->angle == 0)
        draw_upright(canvas, corners, scale_or_one(sprite->scale), size, &paint);
    else
        model_draw_shape(canvas, MODEL_QUAD, corners, &paint);
}

void model_run(model_canvas *canvas, const random_case *scene, const random_call *call) {
    weft_rect whole = {0, 0, (float)canvas->layout.width, (float)canvas->layout.height};
    switch (call->kind) {
    case RANDOM_FILL: draw_fill(canvas, call->fill.rect, call->fill.color, call->fill.blend); break;
    case RANDOM_IMAGE: draw_image(canvas, scene, call); break;
    case RANDOM_SPRITE: draw_sprite(canvas, scene, call); break;
    case RANDOM_MESH: draw_mesh(canvas, scene, call); break;
    case RANDOM_TEXT: model_draw_text(canvas, scene, call); break;
    case RANDOM_TILES: model_draw_tiles(canvas, scene, call); break;
    case RANDOM_CLEAR: draw_fill(canvas, whole, call->clear, WEFT_BLEND_COPY); break;
    case RANDOM_PUSH_CLIP: canvas->clips[canvas->clip_count++] = call->clip; break;
    case RANDOM_POP_CLIP: canvas->clip_count--; break;
    case RANDOM_VIEW:
    case RANDOM_SHAPE:
    case RANDOM_UPDATE:
    case RANDOM_KINDS: break;
    }
}
