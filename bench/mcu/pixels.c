/* Instructions a pixel, through one public draw call onto a surface of noise. */
#include "board.h"
#include "scenes/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <weft/weft.h>

enum { WIDTH = 320, HEIGHT = 96, IMAGE_WIDTH = 128, IMAGE_HEIGHT = 64, GLYPHS = 16 };

/* Two steps of a 5-bit channel: one for storing a texel, and one for blending it. */
enum { ROUNDING = 17 };

typedef struct row {
    const char *name;
    weft_box box;
    weft_color color;                                /* or tint; straight alpha */
    void (*paint)(dice *random, weft_color *texels); /* null for a fill */
} row;

static uint16_t screen[HEIGHT][WIDTH], noise[HEIGHT][WIDTH];
static weft_color image[IMAGE_WIDTH * IMAGE_HEIGHT];
static uint64_t block[32 * 1024];

static void paint_opaque(dice *random, weft_color *texels) {
    for (int i = 0; i < IMAGE_WIDTH * IMAGE_HEIGHT; i++) texels[i] = roll_color(random, 0);
}

/* No alpha is near enough to 0 or 255 to round to it. */
static void paint_translucent(dice *random, weft_color *texels) {
    for (int i = 0; i < SPRITE_TEXELS; i++) {
        texels[i] = roll_color(random, 0);
        texels[i].a = (uint8_t)roll(random, 16, 239);
    }
}

/* A row of glyphs, as white with their coverage. */
static void paint_glyphs(dice *random, weft_color *texels) {
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        uint8_t mask[GLYPH_TEXELS];
        paint_glyph(random, mask);
        for (int i = 0; i < GLYPH_TEXELS; i++)
            texels[(i / GLYPH_WIDTH * GLYPHS + glyph) * GLYPH_WIDTH + i % GLYPH_WIDTH] =
                (weft_color){255, 255, 255, mask[i]};
    }
}

static const row rows[] = {
    {"fill", {16, 16, 144, 80}, {200, 90, 40, 255}, NULL},
    {"fill_alpha", {16, 16, 144, 80}, {200, 90, 40, 128}, NULL},
    {"copy", {17, 16, 145, 80}, {255, 255, 255, 255}, paint_opaque},
    {"sprite", {16, 16, 48, 48}, {255, 255, 255, 255}, paint_round_sprite},
    {"tint", {16, 16, 48, 48}, {230, 150, 70, 255}, paint_round_sprite},
    {"translucent", {16, 16, 48, 48}, {255, 255, 255, 255}, paint_translucent},
    {"text", {16, 16, 144, 28}, {230, 150, 70, 255}, paint_glyphs},
};

static weft_color premultiplied(weft_color straight) {
    return weft_rgba(straight.r, straight.g, straight.b, straight.a);
}

static uint32_t count_fill(weft_canvas *canvas, const row *entry) {
    weft_box box = entry->box;
    weft_fill fill = {.rect = {(float)box.x0, (float)box.y0, (float)box.x1, (float)box.y1},
                      .color = premultiplied(entry->color)};
    uint32_t start = instructions();
    weft_draw_fill(canvas, &fill);
    return instructions_since(start);
}

static uint32_t count_sprite(weft_renderer *renderer, weft_canvas *canvas, const row *entry) {
    weft_box box = entry->box;
    weft_texture_desc desc = {.format = WEFT_FORMAT_RGBA8888_STRAIGHT,
                              .width = (uint32_t)(box.x1 - box.x0),
                              .height = (uint32_t)(box.y1 - box.y0),
                              .data = image};
    desc.size = desc.width * desc.height * sizeof *image;
    entry->paint(&(dice){1}, image);
    weft_sprite sprite = {.at = {(float)box.x0, (float)box.y0},
                          .tint = weft_tint_of(premultiplied(entry->color))};
    require_ok(weft_texture_create(renderer, &desc, &sprite.texture));
    uint32_t start = instructions();
    weft_draw_sprite(canvas, &sprite);
    return instructions_since(start);
}

static uint32_t count_text(weft_renderer *renderer, weft_canvas *canvas, const row *entry) {
    static uint8_t masks[GLYPHS * GLYPH_TEXELS];
    entry->paint(&(dice){1}, image);
    for (size_t i = 0; i < sizeof masks; i++) masks[i] = image[i].a;
    weft_texture_desc desc = {WEFT_FORMAT_A8, GLYPHS * GLYPH_WIDTH, GLYPH_HEIGHT, masks,
                              .size = sizeof masks};
    weft_texture sheet;
    require_ok(weft_texture_borrow(renderer, &desc, &sheet));
    weft_text text = {.font = weft_sheet_font(sheet, GLYPH_WIDTH, GLYPH_HEIGHT, 'A'),
                      .utf8 = "ABCDEFGHIJKLMNOP",
                      .at = {(float)entry->box.x0, (float)entry->box.y0},
                      .tint = weft_tint_of(premultiplied(entry->color))};
    uint32_t start = instructions();
    weft_draw_text(canvas, &text);
    return instructions_since(start);
}

static uint32_t count_row(const row *entry, weft_format format) {
    weft_config config = {.memory = {block, sizeof block}, .format = format};
    weft_surface_desc desc = {format, WIDTH, HEIGHT, .pixels = {screen, sizeof screen}};
    weft_renderer *renderer;
    weft_surface surface;
    weft_canvas *canvas;
    require_ok(weft_renderer_create(&config, &renderer));
    require_ok(weft_surface_create(renderer, &desc, &surface));
    require_ok(weft_surface_begin(renderer, surface, WIDTH, HEIGHT, &canvas));
    uint32_t count = entry->paint == paint_glyphs ? count_text(renderer, canvas, entry)
                     : entry->paint               ? count_sprite(renderer, canvas, entry)
                                                  : count_fill(canvas, entry);
    require_ok(weft_surface_end(renderer, surface));
    weft_renderer_free(renderer);
    return count;
}

static bool is_over(int drawn, int texel, int tint, int alpha, int under) {
    return abs(drawn - (texel * tint + under * (255 - alpha)) / 255) <= ROUNDING;
}

static bool is_drawn(const row *entry, weft_format format, int32_t x, int32_t y) {
    weft_box box = entry->box;
    if (x < box.x0 || x >= box.x1 || y < box.y0 || y >= box.y1) return screen[y][x] == noise[y][x];
    weft_color drawn = weft_pixel_at(&(weft_pixels){&screen[y][x], 2, 1, 1, format}, 0, 0);
    weft_color under = weft_pixel_at(&(weft_pixels){&noise[y][x], 2, 1, 1, format}, 0, 0);
    weft_color tint = premultiplied(entry->color);
    weft_color texel = weft_rgb(255, 255, 255);
    if (entry->paint) texel = premultiplied(image[(y - box.y0) * (box.x1 - box.x0) + x - box.x0]);
    int alpha = texel.a * tint.a / 255;
    return is_over(drawn.r, texel.r, tint.r, alpha, under.r) &&
           is_over(drawn.g, texel.g, tint.g, alpha, under.g) &&
           is_over(drawn.b, texel.b, tint.b, alpha, under.b);
}

static void run_row(const row *entry, weft_format format, const char *suffix) {
    dice random = {2};
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++)
            screen[y][x] = noise[y][x] = (uint16_t)roll(&random, 0, UINT16_MAX);
    }
    uint32_t count = count_row(entry, format);
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) require(is_drawn(entry, format, x, y), entry->name);
    }
    int32_t area = (entry->box.x1 - entry->box.x0) * (entry->box.y1 - entry->box.y0);
    printf("%s%s %.3f\n", entry->name, suffix, (double)count / area);
}

int main(void) {
    const row *end = rows + sizeof rows / sizeof *rows;
    start_counting();
    for (const row *entry = rows; entry < end; entry++) run_row(entry, WEFT_FORMAT_RGB565, "");
    for (const row *entry = rows; entry < end; entry++) run_row(entry, WEFT_FORMAT_RGB565BE, "/be");
    return 0;
}
