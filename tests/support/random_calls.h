/* Seeded draw calls, as plain data. A case is the same on every CPU, given its number.
 *
 *     static random_case scene;
 *     random_case_init(&scene, number);
 *     random_case_load(&scene, renderer);
 *     random_call call = random_any_call(&scene);
 *     random_call_run(&scene, &call, canvas);
 *
 * A call holds no pointer and no handle, so it may be copied, edited and run on another renderer's
 * copy of the case. To add a kind of call, give it a constant, a member of the union, and a row in
 * the table in random_calls.c. */
#ifndef TESTS_RANDOM_CALLS_H
#define TESTS_RANDOM_CALLS_H

#include "random.h"
#include "raw_texels.h"

enum {
    RANDOM_TARGET_FORMATS = WEFT_FORMAT_RGB565BE + 1,
    RANDOM_MAX_WIDTH = 80,
    RANDOM_MAX_HEIGHT = 40,
    RANDOM_TEXTURES = 4,
    RANDOM_TEXTURE_BYTES = 6144,
    RANDOM_PALETTES = 3,
    RANDOM_MAX_VERTICES = 20,
    RANDOM_MAX_INDICES = 30,
    RANDOM_PATCH_BYTES = 640,
    RANDOM_SOLIDS = 2,
    RANDOM_SOLID_BYTES = 3200,
    RANDOM_INSTANCES = 2,
    RANDOM_LIGHTS = 2,
    RANDOM_LAYER_SIDE = 6,
    RANDOM_POINTS = 12,
    RANDOM_STOPS = 4,
    RANDOM_NONE = -1
};

typedef struct random_palette {
    weft_color colors[256];
    uint32_t count;
} random_palette;

typedef struct random_texture {
    raw_layout layout;
    uint32_t words[RANDOM_TEXTURE_BYTES / 4]; /* the texels; updates keep them current */
    random_palette palette;
    bool keyed, borrowed;
    weft_color key;
    uint64_t version;
    weft_texture handle; /* once loaded */
    weft_tileset tileset;
} random_texture;

/* The bytes of a 3D mesh. */
typedef struct random_solid {
    uint32_t words[RANDOM_SOLID_BYTES / 4];
    size_t size;
} random_solid;

/* It must not move while it is loaded, because borrowed textures point into it. */
typedef struct random_case {
    random_source source;
    int32_t width, height; /* of the canvas that calls aim at; set others before making calls */
    bool extreme;          /* set it to get coordinates beyond 2^20, up to the largest float */
    uint32_t clip_depth;   /* of the calls made so far; zero it for a new canvas */
    random_texture textures[RANDOM_TEXTURES];
    random_palette palettes[RANDOM_PALETTES]; /* for draws to override with */
    random_solid solids[RANDOM_SOLIDS];
    weft_renderer *renderer;
} random_case;

typedef enum random_kind {
    RANDOM_FILL,
    RANDOM_IMAGE,
    RANDOM_SPRITE,
    RANDOM_MESH,
    RANDOM_TEXT,
    RANDOM_TILES,
    RANDOM_VIEW,  /* in a block, it needs frame.scratch_bytes */
    RANDOM_SHAPE, /* or a nine-slice panel, or particles */
    RANDOM_CLEAR,
    RANDOM_PUSH_CLIP,
    RANDOM_POP_CLIP,
    RANDOM_UPDATE, /* in a frame, only before the texture is drawn */
    RANDOM_KINDS
} random_kind;

typedef struct random_mesh {
    weft_mesh desc;
    weft_vertex vertices[RANDOM_MAX_VERTICES];
    union {
        uint16_t narrow[RANDOM_MAX_INDICES];
        uint32_t wide[RANDOM_MAX_INDICES];
    } indices;
} random_mesh;

/* A batch for each of the case's solids. */
typedef struct random_view {
    weft_view3 desc;
    weft_light lights[RANDOM_LIGHTS];
    weft_material3 materials[RANDOM_SOLIDS];
    weft_transform3 transforms[RANDOM_SOLIDS][RANDOM_INSTANCES];
    int32_t counts[RANDOM_SOLIDS];
    bool textured[RANDOM_SOLIDS];
} random_view;

typedef struct random_text {
    weft_text desc;
    char letters[24];
} random_text;

typedef struct random_tiles {
    weft_tiles desc;
    uint32_t cells[RANDOM_LAYER_SIDE * RANDOM_LAYER_SIDE];
} random_tiles;

typedef enum random_form {
    RANDOM_POLYLINE,
    RANDOM_POLYGON,
    RANDOM_RECTANGLE,
    RANDOM_CIRCLE,
    RANDOM_ELLIPSE,
    RANDOM_ARC,
    RANDOM_SHADOW,
    RANDOM_PANEL,
    RANDOM_PARTICLES,
    RANDOM_FORMS
} random_form;

/* Each form takes the fields that it has a use for. */
typedef struct random_shape {
    random_form form;
    weft_vec2 points[RANDOM_POINTS], sizes, angles;
    uint32_t count, options;
    float radius;
    weft_width width;
    weft_style style;
    weft_gradient gradient; /* none if it has no stops */
    weft_stop stops[RANDOM_STOPS];
    weft_pattern pattern; /* none if the call has no texture */
    weft_box clip;
    float clip_radius; /* 0: no clip */
} random_shape;

typedef struct random_update {
    uint32_t x, y;
    raw_layout layout;
    uint8_t bytes[RANDOM_PATCH_BYTES];
} random_update;

typedef struct random_call {
    random_kind kind;
    int32_t texture, palette; /* places in the case, or RANDOM_NONE */
    union {
        weft_fill fill;
        weft_image image;
        weft_sprite sprite;
        random_mesh mesh;
        random_view view;
        random_text text;
        random_tiles tiles;
        random_shape shape;
        weft_color clear;
        weft_box clip;
        random_update update;
    };
} random_call;

void random_case_init(random_case *scene, uint32_t number);

/* Creates or borrows the textures, each as its `borrowed` says. */
weft_status random_case_load(random_case *scene, weft_renderer *renderer);
weft_status random_case_unload(random_case *scene);

/* Any kind; pushes and pops stay within the clip stack. */
random_call random_any_call(random_case *scene);

/* A kind that draws, other than a clear. */
random_call random_draw_call(random_case *scene);
random_call random_call_of(random_case *scene, random_kind kind);

/* Every call that was made above is valid. An update takes a null canvas too. */
weft_status random_call_run(random_case *scene, const random_call *call, weft_canvas *canvas);

/* Changes a little of it, as an animation would. */
void random_shape_nudge(random_shape *shape, float distance);

const char *random_kind_name(random_kind kind);

/* These point into the case. */
weft_texture_desc random_texture_desc(const random_texture *texture);
weft_tileset_desc random_tileset_desc(const random_texture *texture);
weft_palette random_call_palette(const random_case *scene, const random_call *call);

uint32_t random_mesh_index(const random_mesh *mesh, size_t position);
void random_mesh_set_index(random_mesh *mesh, size_t position, uint32_t index);

#endif
