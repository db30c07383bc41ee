/* What a row draws, in terms that favour no renderer. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "art.h"
#include "scope.h"
#include "tori.h"
#include "ui_frame.h"

enum { SPRITE_KINDS = 8 };

typedef enum target_id { TARGET_SMALL, TARGET_LARGE, TARGET_COUNT } target_id;

typedef struct target {
    const char *name;
    int32_t width, height;
    weft_format format;
    size_t density; /* multiplies the 2D counts */
} target;

extern const target targets[TARGET_COUNT];

/* Bits, so that a way of drawing can name all the kinds that it serves. */
typedef enum scene_kind {
    SCENE_FILLS = 1 << 0,
    SCENE_ALPHA_FILLS = 1 << 1,
    SCENE_SPRITES = 1 << 2,
    SCENE_TINTED = 1 << 3,
    SCENE_NEAREST = 1 << 4,
    SCENE_BILINEAR = 1 << 5,
    SCENE_UI = 1 << 6,
    SCENE_PARTICLES = 1 << 8,
    SCENE_SHAPES = 1 << 9,
    SCENE_GRADIENTS = 1 << 10,
    SCENE_PANELS = 1 << 11,
    SCENE_TEXT = 1 << 20,
    SCENE_TILES = 1 << 21,
    SCENE_TORUS = 1 << 16,
    SCENE_BILINEAR_TORUS = 1 << 17,
    SCENE_FIELD = 1 << 18,

    SCENE_CELLS = SCENE_TEXT | SCENE_TILES,
    SCENE_FIGURES = SCENE_PARTICLES | SCENE_SHAPES | SCENE_GRADIENTS | SCENE_PANELS,
    SCENE_ANY_FILLS = SCENE_FILLS | SCENE_ALPHA_FILLS,
    SCENE_TORI = SCENE_TORUS | SCENE_BILINEAR_TORUS | SCENE_FIELD,
    SCENE_TURNED = SCENE_NEAREST | SCENE_BILINEAR,
    SCENE_ANY_SPRITES = SCENE_SPRITES | SCENE_TINTED | SCENE_TURNED
} scene_kind;

/* A rectangle or a sprite. Its centre is anywhere on the screen, so some are clipped. */
typedef struct item {
    weft_box box; /* before any turn or scale */
    weft_vec2 center;
    float angle, scale;
    weft_color color;    /* or tint; premultiplied */
    weft_color straight; /* the same, for renderers that want it so */
    uint32_t sprite;
} item;

enum { SHEET_COLUMNS = 8, SHEET_CELLS = 64, RUN_LENGTH_OF_TEXT = 20 };
enum { OPAQUE_TILES = 32, LAYER_SIDE = 128, LAYER_COUNT = 3 };

typedef struct tile_layer {
    uint8_t cells[LAYER_SIDE * LAYER_SIDE]; /* the sheet's cells from 1; 0 is empty */
    int32_t scroll_x, scroll_y;
} tile_layer;

typedef struct scene {
    scene_kind kind;
    const target *target;
    uint32_t seed;
    weft_color backdrop; /* what a screen starts as, and is cleared to */
    item *items;
    size_t count;
    size_t poses; /* `items` holds `count` for each; frames show them in turn */
    weft_pixels background, wide_background; /* in the target's format, and in BGRA8888 */
    weft_pixels sprites[SPRITE_KINDS];       /* straight alpha */
    weft_pixels sheet; /* of glyphs or tiles, in straight alpha; an item's sprite is a cell */
    weft_box cell;
    tile_layer *layers;
    ui_geometry ui;
    weft_mesh3_desc torus;
    weft_transform3 *transforms; /* `count` of them */
    weft_pixels skin;            /* BGRA8888 */
} scene;

/* Each completes a scene that has its kind, target, seed and backdrop. */
void make_fills(scope *owner, scene *work);
void make_sprites(scope *owner, scene *work);
void make_turned_sprites(scope *owner, scene *work);
void make_ui(scope *owner, scene *work);
void make_text(scope *owner, scene *work);
void make_tilemap(scope *owner, scene *work);

weft_box sheet_cell(const scene *work, uint32_t cell);

/* A cell of the sheet by itself. In a format with no alpha, what is clear is black. */
weft_pixels cut_cell(scope *owner, const scene *work, uint32_t cell, weft_format format);
void make_tori(scope *owner, scene *work);

/* Adds poses, so that every item is somewhere else in every frame. */
void set_moving(scope *owner, scene *work);

weft_pixels new_pixels(scope *owner, int32_t width, int32_t height, weft_format format);

/* The size of the scene's target, and filled with its backdrop. */
weft_pixels new_screen(scope *owner, const scene *work, weft_format format);

/* A straight-alpha image as premultiplied BGRA8888. */
weft_pixels premultiplied(scope *owner, const weft_pixels *straight);

/* Where a turned and scaled sprite's half width points, from its centre. Its half height points a
 * quarter turn clockwise from there. */
weft_vec2 half_axis(const item *sprite);

/* Two clockwise triangles for each quad of four vertices. */
uint32_t *quad_indices(scope *owner, size_t quads);

/* The corners, clockwise from the top left. */
void item_quad(const scene *work, const item *shape, weft_rect uv, weft_vertex corners[4]);

#endif
