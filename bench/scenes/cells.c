/* The scenes whose items are cells of one sheet: glyphs, and tiles. */
#include "scene.h"

enum { RUN_COUNT = 50, TILE_SIDE = 16 };

static weft_pixels new_sheet(scope *owner, scene *work, int32_t width, int32_t height) {
    work->cell = (weft_box){0, 0, width, height};
    work->poses = 1;
    return new_pixels(owner, width * SHEET_COLUMNS, height * (SHEET_CELLS / SHEET_COLUMNS),
                      WEFT_FORMAT_RGBA8888_STRAIGHT);
}

weft_box sheet_cell(const scene *work, uint32_t cell) {
    return weft_box_at((int32_t)(cell % SHEET_COLUMNS) * work->cell.x1,
                       (int32_t)(cell / SHEET_COLUMNS) * work->cell.y1, work->cell.x1,
                       work->cell.y1);
}

static weft_color *texel_of(const scene *work, uint32_t cell, int32_t x, int32_t y) {
    weft_box box = sheet_cell(work, cell);
    return (weft_color *)work->sheet.data + (size_t)((box.y0 + y) * work->sheet.width + box.x0 + x);
}

static void add_item(scene *work, uint32_t cell, int32_t x, int32_t y, weft_color color) {
    weft_box box = weft_box_at(x, y, work->cell.x1, work->cell.y1);
    weft_vec2 center = {(float)(box.x0 + box.x1) / 2, (float)(box.y0 + box.y1) / 2};
    work->items[work->count++] = (item){box, center, 0, 1, color, color, cell};
}

void make_text(scope *owner, scene *work) {
    dice random = {work->seed};
    work->sheet = new_sheet(owner, work, GLYPH_WIDTH, GLYPH_HEIGHT);
    for (uint32_t cell = 0; cell < SHEET_CELLS; cell++) {
        uint8_t mask[GLYPH_TEXELS];
        paint_glyph(&random, mask);
        for (int32_t i = 0; i < GLYPH_TEXELS; i++)
            *texel_of(work, cell, i % GLYPH_WIDTH, i / GLYPH_WIDTH) =
                (weft_color){255, 255, 255, mask[i]};
    }
    size_t runs = RUN_COUNT * work->target->density;
    work->items = scope_allocate(owner, runs * RUN_LENGTH_OF_TEXT, sizeof(item));
    for (size_t run = 0; run < runs; run++) {
        /* Wholly on the screen, so that every glyph counts. */
        int32_t x = roll(&random, 0, work->target->width - RUN_LENGTH_OF_TEXT * GLYPH_WIDTH);
        int32_t y = roll(&random, 0, work->target->height - GLYPH_HEIGHT);
        weft_color color = roll_color(&random, 0);
        for (int32_t i = 0; i < RUN_LENGTH_OF_TEXT; i++)
            add_item(work, (uint32_t)roll(&random, 0, SHEET_CELLS - 1), x + i * GLYPH_WIDTH, y,
                     color);
    }
}

/* Grainy and never black, which leaves that free as a colour key. A cut-out is a disc. */
static void paint_tile(dice *random, const scene *work, uint32_t cell) {
    weft_color base = roll_color(random, 96);
    int32_t radius = cell < OPAQUE_TILES ? TILE_SIDE * 2 : roll(random, 11, 17);
    for (int32_t y = 0; y < TILE_SIDE; y++) {
        for (int32_t x = 0; x < TILE_SIDE; x++) {
            int32_t dx = 2 * x + 1 - TILE_SIDE;
            int32_t dy = 2 * y + 1 - TILE_SIDE;
            weft_color color = weft_faded(base, (uint8_t)roll(random, 160, 255));
            if (dx * dx + dy * dy <= radius * radius)
                *texel_of(work, cell, x, y) = weft_rgb(color.r, color.g, color.b);
        }
    }
}

static void fill_layer(dice *random, tile_layer *layer, bool opaque) {
    layer->scroll_x = roll(random, 0, 600);
    layer->scroll_y = roll(random, 0, 600);
    for (size_t i = 0; i < sizeof layer->cells; i++) {
        if (opaque)
            layer->cells[i] = (uint8_t)roll(random, 1, OPAQUE_TILES);
        else if (roll(random, 0, 9) < 4)
            layer->cells[i] = (uint8_t)roll(random, OPAQUE_TILES + 1, SHEET_CELLS);
    }
}

/* Peers are given the visible tiles as a list, and are not timed finding them. */
static void list_tiles(scene *work, const tile_layer *layer) {
    for (int32_t y = -(layer->scroll_y % TILE_SIDE); y < work->target->height; y += TILE_SIDE) {
        for (int32_t x = -(layer->scroll_x % TILE_SIDE); x < work->target->width; x += TILE_SIDE) {
            uint32_t tile = layer->cells[(y + layer->scroll_y) / TILE_SIDE * LAYER_SIDE +
                                         (x + layer->scroll_x) / TILE_SIDE];
            if (tile) add_item(work, tile - 1, x, y, weft_rgb(255, 255, 255));
        }
    }
}

void make_tilemap(scope *owner, scene *work) {
    dice random = {work->seed};
    work->sheet = new_sheet(owner, work, TILE_SIDE, TILE_SIDE);
    for (uint32_t cell = 0; cell < SHEET_CELLS; cell++) paint_tile(&random, work, cell);
    work->layers = scope_allocate(owner, LAYER_COUNT, sizeof(tile_layer));
    work->items = scope_allocate(owner, LAYER_COUNT * sizeof work->layers->cells, sizeof(item));
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        fill_layer(&random, &work->layers[i], i == 0);
        list_tiles(work, &work->layers[i]);
    }
}

weft_pixels cut_cell(scope *owner, const scene *work, uint32_t cell, weft_format format) {
    weft_pixels result = new_pixels(owner, work->cell.x1, work->cell.y1, format);
    for (int32_t y = 0; y < result.height; y++) {
        for (int32_t x = 0; x < result.width; x++) {
            weft_color texel = *texel_of(work, cell, x, y);
            size_t at = (size_t)y * (size_t)result.width + (size_t)x;
            if (format == WEFT_FORMAT_A8)
                ((uint8_t *)result.data)[at] = texel.a;
            else if (format == WEFT_FORMAT_RGBA8888_STRAIGHT)
                ((weft_color *)result.data)[at] = texel;
            else
                weft_set_pixel(&result, x, y, weft_rgba(texel.r, texel.g, texel.b, texel.a));
        }
    }
    return result;
}
