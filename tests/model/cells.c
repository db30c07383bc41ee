/* The sections on text and tile layers: each glyph and each tile is a sprite. */
#include "model_parts.h"

#include <asset/builtin_font.h>
#include <math.h>

typedef struct pen {
    model_canvas *canvas;
    const random_case *scene;
    const random_call *call;
    int scale;
} pen;

static void draw_cell(const pen *p, int width, int height, int cell, weft_sprite sprite) {
    int columns = (int)p->scene->textures[p->call->texture].layout.width / width;
    sprite.source = weft_box_at(cell % columns * width, cell / columns * height, width, height);
    model_run(p->canvas, p->scene,
              &(random_call){RANDOM_SPRITE, p->call->texture, RANDOM_NONE, .sprite = sprite});
}

static int cells_of(const pen *p, int width, int height) {
    raw_layout layout = p->scene->textures[p->call->texture].layout;
    return (int)layout.width / most(width, 1) * ((int)layout.height / most(height, 1));
}

static void draw_builtin(const pen *p, int cell, int x, int y) {
    const uint8_t *rows =
        &weft_builtin_masks[cell / WEFT_BUILTIN_COLUMNS * WEFT_BUILTIN_COLUMNS * WEFT_BUILTIN_ROWS +
                            cell % WEFT_BUILTIN_COLUMNS];
    weft_fill dot = {.color = weft_tint_of(p->call->text.desc.tint.inverted).inverted};
    for (int row = 0; row < WEFT_BUILTIN_ROWS; row++, rows += WEFT_BUILTIN_COLUMNS) {
        for (int column = 0; column < 8; column++) {
            dot.rect =
                weft_rect_at((float)(x + column * p->scale), (float)(y + (row + 1) * p->scale),
                             (float)p->scale, (float)p->scale);
            if (*rows << column & 0x80)
                model_run(p->canvas, p->scene, &(random_call){RANDOM_FILL, .fill = dot});
        }
    }
}

static int advance_of(const pen *p, char letter) {
    int width = p->call->text.desc.font.cell_width;
    return p->scale * (width ? width : weft_builtin_widths[letter - ' '] - '0' + 1);
}

static void draw_glyph(const pen *p, char letter, int x, int y) {
    const weft_text *text = &p->call->text.desc;
    int width = text->font.cell_width, height = text->font.cell_height;
    if (letter == ' ') return;
    if (!width) {
        draw_builtin(p, letter - ' ', x, y);
        return;
    }
    int count = cells_of(p, width, height), cell = letter - 'A';
    draw_cell(p, width, height, cell >= 0 && cell < count ? cell : count - 1,
              (weft_sprite){.at = {(float)x, (float)y},
                            .scale = weft_scale_by((float)p->scale),
                            .tint = text->tint});
}

static int nearest_corner(float position) {
    return (int)floor((floor((double)position * 256) + 128) / 256);
}

static int top_of(const pen *p, int line_height) {
    const weft_text *text = &p->call->text.desc;
    int height = line_height, ascent = text->font.cell_height ? line_height : WEFT_BUILTIN_ASCENT;
    for (size_t i = 0; i < text->length; i++)
        if (p->call->text.letters[i] == '\n') height += line_height + text->line_gap;
    const int above[] = {0, height * p->scale / 2, height * p->scale, ascent * p->scale};
    return nearest_corner(text->at.y) - above[text->valign];
}

void model_draw_text(model_canvas *canvas, const random_case *scene, const random_call *call) {
    const weft_text *text = &call->text.desc;
    const char *letters = call->text.letters;
    pen p = {canvas, scene, call, most(text->scale, 1)};
    int line_height = text->font.cell_height ? text->font.cell_height : WEFT_BUILTIN_LINE_HEIGHT;
    int y = top_of(&p, line_height);
    for (size_t i = 0; i < text->length; i++, y += (line_height + text->line_gap) * p.scale) {
        int width = 0;
        for (size_t j = i; j < text->length && letters[j] != '\n'; j++)
            width += advance_of(&p, letters[j]);
        int x = nearest_corner(text->at.x) - width * (int)text->align / 2;
        for (; i < text->length && letters[i] != '\n'; x += advance_of(&p, letters[i++]))
            draw_glyph(&p, letters[i], x, y);
    }
}

/* Along one axis: where the layer begins on the screen, and which cells may be seen. */
typedef struct axis {
    float origin;
    int first, end;
} axis;

static axis axis_of(float origin, float step, uint32_t count, bool wraps, uint32_t screen) {
    if (!wraps) return (axis){origin, 0, (int)count};
    int margin = 2 + (int)(200 / step); /* for a long tile on its side */
    return (axis){origin, (int)(-origin / step) - margin,
                  (int)(((float)screen - origin) / step) + margin};
}

static void draw_tile(const pen *p, weft_tileset_desc set, uint32_t cell, weft_vec2 bottom_left,
                      float scale) {
    const weft_map_view *view = &p->call->tiles.desc.view;
    int tile = (int)(cell & WEFT_TILE_NUMBER) - 1;
    if (tile < 0 || tile >= cells_of(p, set.tile_width, set.tile_height)) return;
    if (tile == 0 && set.animation_count)
        tile = (int)(view->time_ms / set.animations->frame_ms % set.animations->frames);
    bool x = cell & WEFT_TILE_FLIP_X, y = cell & WEFT_TILE_FLIP_Y,
         diagonal = cell & WEFT_TILE_FLIP_DIAGONAL;
    float height = scale * (float)(diagonal ? set.tile_width : set.tile_height);
    float width = scale * (float)(diagonal ? set.tile_height : set.tile_width);
    if (bottom_left.y < 0 || bottom_left.y - height > RANDOM_MAX_HEIGHT ||
        bottom_left.x + width < 0 || bottom_left.x > RANDOM_MAX_WIDTH)
        return;
    /* The diagonal flip is a flip in y and then a quarter turn, which swaps the other two. */
    draw_cell(p, set.tile_width, set.tile_height, tile,
              (weft_sprite){.at = {bottom_left.x, bottom_left.y - height},
                            .scale = weft_scale_by(scale),
                            .flip_x = diagonal ? y : x,
                            .flip_y = diagonal ? !x : y,
                            .turns = diagonal,
                            .tint = view->tint});
}

static size_t modulo(int index, uint32_t count) {
    return (size_t)((index % (int)count + (int)count) % (int)count);
}

void model_draw_tiles(model_canvas *canvas, const random_case *scene, const random_call *call) {
    const weft_tiles *tiles = &call->tiles.desc;
    weft_map_view v = tiles->view;
    weft_tileset_desc set = random_tileset_desc(&scene->textures[call->texture]);
    float scale = v.scale.given ? v.scale.x : 1;
    weft_scale parallax = v.parallax.given ? v.parallax : weft_scale_by(1);
    weft_vec2 step = {scale * (float)set.tile_width, scale * (float)set.tile_height};
    axis x = axis_of(v.at.x - v.scroll.x * parallax.x * scale, step.x, tiles->columns, v.wrap_x,
                     canvas->layout.width);
    axis y = axis_of(v.at.y - v.scroll.y * parallax.y * scale, step.y, tiles->rows, v.wrap_y,
                     canvas->layout.height);
    for (int row = y.first; row < y.end; row++)
        for (int column = x.first; column < x.end; column++)
            draw_tile(&(pen){canvas, scene, call, 1}, set,
                      call->tiles.cells[modulo(row, tiles->rows) * tiles->columns +
                                        modulo(column, tiles->columns)],
                      (weft_vec2){x.origin + (float)column * step.x,
                                  y.origin + (float)(row + 1) * step.y},
                      scale);
}
