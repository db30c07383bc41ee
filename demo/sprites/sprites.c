/* Balloons over a lake at dusk. The land and the sky are meshes; all else is nine small stencils,
 * tinted, scaled and turned. Larger screens get larger stencils and finer ridges. */
#include "stencils.h"

#define HORIZON 0.72F /* of the canvas's height */
#define SUN_X 0.64F   /* of its width */
#define BASE_DETAIL 2 /* at which stencils have their stated size */
#define MAX_DETAIL 8

typedef struct ridge {
    float foot, low, high; /* its base and the range of its crest, in heights of the canvas */
    float wavelength, speed;
    weft_color crest, haze;
} ridge;

enum { FAR_RIDGE, NEAR_RIDGE, SHORE, RIDGE_COUNT };

static const ridge ridges[RIDGE_COUNT] = {
    {HORIZON, 0.68F, 0.47F, 44, 2, {116, 66, 132, 255}, {232, 122, 128, 255}},
    {HORIZON, 0.73F, 0.58F, 66, 5, {58, 40, 99, 255}, {116, 65, 123, 255}},
    {1, 0.98F, 0.86F, 150, 14, {16, 12, 33, 255}, {16, 12, 33, 255}},
};

/* Vertices, then indices, then texels follow in the same memory. */
typedef struct scene_state {
    weft_texture textures[STENCIL_COUNT];
    uint32_t detail, columns;
    weft_vertex *vertices;
    uint16_t *indices;
} scene_state;

/* One frame's view. Lengths are in units: pixels on a screen of 240 rows. */
typedef struct view {
    weft_canvas *canvas;
    const scene_state *state;
    float width, height, unit, seconds;
} view;

static float unit_of(const demo_stage *stage) {
    return art_min((float)stage->height / 240, (float)stage->width / 200);
}

static uint32_t detail_of(const demo_stage *stage) {
    return (uint32_t)art_min(art_max(unit_of(stage) * BASE_DETAIL + 0.5F, 1), MAX_DETAIL);
}

/* Texels to a unit. Small screens get a little less than they could show, to save memory. */
static float density_at(uint32_t detail) {
    return (detail == BASE_DETAIL ? 0.875F : 1) * (float)detail / BASE_DETAIL;
}

static art_stencil stencil_at(size_t id, uint32_t detail) {
    art_stencil stencil = sprites_stencils[id];
    stencil.width = (uint16_t)((float)(stencil.width - 2) * density_at(detail) + 2);
    stencil.height = (uint16_t)((float)(stencil.height - 2) * density_at(detail) + 2);
    return stencil;
}

/* A column of a ridge is three vertices: clear above the crest, the crest, and the foot. */
static uint32_t columns_at(uint32_t detail) {
    return detail <= BASE_DETAIL ? 11 : 16 * detail;
}

static size_t vertex_count(uint32_t columns) {
    return (size_t)3 * columns;
}

static size_t index_count(uint32_t columns) {
    return (size_t)12 * (columns - 1);
}

static demo_needs needs(const demo_stage *stage) {
    uint32_t detail = detail_of(stage), columns = columns_at(detail);
    size_t bytes = sizeof(scene_state) + RIDGE_COUNT * vertex_count(columns) * sizeof(weft_vertex) +
                   index_count(columns) * sizeof(uint16_t);
    for (size_t id = 0; id < STENCIL_COUNT; id++) {
        art_stencil stencil = stencil_at(id, detail);
        bytes += (size_t)stencil.width * stencil.height;
    }
    bool small = detail <= BASE_DETAIL;
    uint32_t commands = small ? 79 : 100 + 34 * detail;
    return (demo_needs){.state_bytes = bytes,
                        .textures = STENCIL_COUNT,
                        .commands = commands,
                        .parts = small ? 40 : 400 * detail,
                        .command_bytes =
                            (size_t)commands * (small ? 136 + 5 * sizeof(void *) : 260),
                        .strip_rows = small ? 4 : 0,
                        .detail = detail};
}

/* Joins each column of `rows` vertices to the next with quads, a row at a time. Returns the end of
 * the indices. */
static uint16_t *stitch(uint16_t *index, uint32_t columns, uint32_t rows) {
    const uint32_t quad[] = {0, rows, rows + 1, 0, rows + 1, 1};
    for (uint32_t row = 0; row < rows - 1; row++)
        for (uint32_t corner = row; corner < (columns - 1) * rows; corner += rows)
            for (size_t i = 0; i < ART_COUNT(quad); i++) *index++ = (uint16_t)(corner + quad[i]);
    return index;
}

static weft_status open_scene(const demo_stage *stage) {
    scene_state *state = stage->state;
    state->detail = detail_of(stage);
    state->columns = columns_at(state->detail);
    state->vertices = (weft_vertex *)(state + 1);
    state->indices = (uint16_t *)(state->vertices + RIDGE_COUNT * vertex_count(state->columns));
    uint8_t *texels = (uint8_t *)stitch(state->indices, state->columns, 3);
    for (size_t id = 0; id < STENCIL_COUNT; id++) {
        art_stencil stencil = stencil_at(id, state->detail);
        weft_status status = art_paint(stage->renderer, stencil, texels, &state->textures[id]);
        if (status != WEFT_OK) return status;
        texels += (size_t)stencil.width * stencil.height;
    }
    return WEFT_OK;
}

typedef struct stamp {
    stencil_id id;
    weft_vec2 at;
    weft_vec2 anchor; /* from the stencil's centre, in its widths and heights */
    float size, stretch, angle;
    weft_color color;
    weft_blend blend;
    bool mirrored;
} stamp;

static void put(const view *v, stamp s) {
    art_stencil stencil = stencil_at(s.id, v->state->detail);
    float scale = s.size * v->unit / density_at(v->state->detail);
    weft_draw_sprite(v->canvas,
                     &(weft_sprite){.texture = v->state->textures[s.id],
                                    .at = s.at,
                                    .pivot = {(s.anchor.x + 0.5F) * (float)stencil.width,
                                              (s.anchor.y + 0.5F) * (float)stencil.height},
                                    .scale = weft_scale_xy(scale * (1 + s.stretch), scale),
                                    .angle = s.angle,
                                    .flip_x = s.mirrored,
                                    .tint = weft_tint_of(s.color),
                                    .blend = s.blend,
                                    .filter = WEFT_FILTER_BILINEAR});
}

static weft_color dimmed(weft_color color, float brightness) {
    return weft_faded(color, (uint8_t)(255 * brightness));
}

static void put_glow(const view *v, weft_vec2 at, float size, float stretch, weft_color color) {
    put(v, (stamp){STENCIL_GLOW, at, .size = size, .stretch = stretch, .color = color,
                   .blend = WEFT_BLEND_ADD});
}

/* The x of something that starts at a share of the width and leaves by `margin` before it wraps. */
static float drifted(const view *v, float start, float speed, float margin) {
    float edge = margin * v->unit, span = v->width + 2 * edge;
    return span * art_fraction((start * v->width + edge + speed * v->unit * v->seconds) / span) -
           edge;
}

static void draw_backdrop(const view *v) {
    static const struct {
        float y;
        weft_color color;
    } stops[] = {{0, {14, 16, 54, 255}},        {0.2F, {44, 36, 98, 255}},
                 {0.38F, {132, 66, 134, 255}},  {0.51F, {232, 112, 118, 255}},
                 {0.63F, {255, 184, 120, 255}}, {HORIZON + 0.08F, {226, 128, 124, 255}},
                 {0.88F, {120, 66, 130, 255}},  {1, {40, 34, 92, 255}}};
    weft_vertex vertices[2 * ART_COUNT(stops)];
    uint16_t indices[6 * (ART_COUNT(stops) - 1)];
    for (size_t i = 0; i < ART_COUNT(vertices); i++)
        vertices[i] = (weft_vertex){.x = i % 2 ? v->width : 0,
                                    .y = stops[i / 2].y * v->height,
                                    .color = stops[i / 2].color};
    stitch(indices, ART_COUNT(stops), 2);
    weft_clear(v->canvas, stops[0].color);
    weft_draw_mesh(v->canvas, &(weft_mesh){.vertices = vertices,
                                           .vertex_count = ART_COUNT(vertices),
                                           .indices = indices,
                                           .index_count = ART_COUNT(indices)});
}

static void draw_stars(const view *v) {
    for (uint32_t i = 0; i < (v->state->detail > BASE_DETAIL ? 8 : 3) * v->state->detail; i++) {
        float depth = art_random(11, i), twinkle = art_wave(v->seconds * 0.4F + art_random(12, i));
        put(v, (stamp){STENCIL_STAR,
                       {art_random(13, i) * v->width, depth * 0.34F * v->height},
                       .size = i % 5 ? 0.36F : 0.8F,
                       .color = dimmed(weft_rgb(255, 240, 220),
                                       (1 - 0.7F * depth) * (0.75F + 0.25F * twinkle)),
                       .blend = WEFT_BLEND_ADD});
    }
}

static void draw_sun_and_clouds(const view *v) {
    weft_vec2 sun = {SUN_X * v->width, 0.52F * v->height};
    put_glow(v, sun, 7, 0.5F, weft_rgb(190, 110, 40));
    put(v, (stamp){STENCIL_SUN, sun, .size = 1.25F, .color = weft_rgb(255, 244, 206)});
    for (uint32_t i = 0; i < 4; i++) {
        float low = (float)i / 3;
        weft_color color = art_mix_colors(weft_rgb(170, 96, 160), weft_rgb(255, 190, 160), low);
        put(v, (stamp){STENCIL_CLOUD,
                       {drifted(v, art_fraction(0.75F + 0.41F * (float)i), 3 - 2 * low, 70),
                        (0.2F + 0.27F * low) * v->height},
                       .size = 1.7F - 0.7F * low,
                       .stretch = 1.6F,
                       .color = dimmed(color, 0.6F),
                       .mirrored = i % 2});
    }
}

/* How far a ridge has scrolled, in pixels. */
static float scroll_of(const view *v, uint32_t id) {
    return ridges[id].speed * v->unit * v->seconds;
}

static float crest_at(const view *v, uint32_t id, float scrolled_x) {
    const ridge *r = &ridges[id];
    float x = scrolled_x / (r->wavelength * v->unit);
    float rise = 0.7F * art_noise(id, x) + 0.22F * art_noise(id + 3, 2.7F * x) +
                 0.08F * art_noise(id + 6, 7.3F * x);
    return art_min(art_mix(r->low, r->high, rise), r->foot) * v->height;
}

/* Columns keep their place on the land as it scrolls, or its outline would ripple. */
static weft_mesh shape_ridge(const view *v, uint32_t id) {
    const ridge *r = &ridges[id];
    uint32_t columns = v->state->columns;
    weft_vertex *vertices = v->state->vertices + id * vertex_count(columns), *next = vertices;
    float step = v->width / (float)(columns - 2), scroll = scroll_of(v, id);
    uint32_t first = (uint32_t)(scroll / step);
    for (uint32_t column = first; column < first + columns; column++) {
        float x = (float)column * step - scroll, y = crest_at(v, id, (float)column * step);
        float lowness = (y / v->height - r->high) / (r->foot - r->high);
        *next++ = (weft_vertex){.x = x, .y = y - 1.3F};
        *next++ = (weft_vertex){x, y, .color = art_mix_colors(r->crest, r->haze, lowness)};
        *next++ = (weft_vertex){x, r->foot * v->height, .color = r->haze};
    }
    return (weft_mesh){.vertices = vertices,
                       .vertex_count = vertex_count(columns),
                       .indices = v->state->indices,
                       .index_count = index_count(columns),
                       .lasting = true};
}

static void draw_mountains(const view *v, uint32_t id) {
    const float squash = 0.6F;
    weft_mesh mesh = shape_ridge(v, id);
    weft_draw_mesh(v->canvas, &mesh);
    /* The reflection is faint enough to do without the soft edge above the crest. */
    mesh.index_count /= 2;
    mesh.indices = v->state->indices + mesh.index_count;
    mesh.scale = weft_scale_xy(1, -squash);
    mesh.offset.y = (1 + squash) * HORIZON * v->height;
    weft_draw_mesh(v->canvas, &mesh);
}

static void draw_water(const view *v) {
    float horizon = HORIZON * v->height;
    weft_draw_fill(v->canvas, &(weft_fill){.rect = {0, horizon, v->width, v->height},
                                           .color = weft_rgba(40, 44, 116, 88)});
    put_glow(v, (weft_vec2){SUN_X * v->width, horizon}, 0.3F, 90, weft_rgb(200, 120, 90));
    uint32_t glints = 4 + v->state->detail;
    for (uint32_t i = 0; i < glints; i++) {
        float near = (float)(i + 1) / (float)glints,
              sway = art_wave(v->seconds * 0.3F + art_random(20, i));
        weft_vec2 at = {SUN_X * v->width + sway * (2 + 7 * near) * v->unit,
                        horizon + near * 0.19F * v->height};
        put_glow(v, at, 0.16F + 0.1F * near, 11 + 8 * art_random(21, i), weft_rgb(240, 160, 80));
    }
}

typedef struct balloon {
    weft_vec2 start; /* in widths and heights of the canvas */
    float size;
    weft_color colors[2];
} balloon;

static void draw_balloon(const view *v, const balloon *b) {
    float phase = v->seconds * 0.11F + 5 * b->start.x, nearness = art_min(1, 0.2F + 0.8F * b->size);
    float flame = 0.8F + 0.12F * art_wave(phase * 3) + 0.08F * art_wave(phase * 37);
    stamp s = {STENCIL_BALLOON,
               {drifted(v, b->start.x, 7 * b->size, 40),
                b->start.y * v->height + 6 * b->size * v->unit * art_wave(phase)},
               .anchor = {0, 0.33F},
               .size = b->size,
               .angle = 0.07F * art_wave(phase * 1.7F),
               .color = art_mix_colors(weft_rgb(110, 64, 124), weft_rgb(30, 14, 44), nearness)};
    put(v, s);
    s.id = STENCIL_GORES;
    s.blend = WEFT_BLEND_ADD;
    for (int side = 0; side < 2; side++) {
        s.mirrored = side;
        s.color = dimmed(b->colors[side], nearness * (0.7F + 0.3F * flame));
        put(v, s);
    }
    put_glow(v, s.at, 1.1F * b->size * flame, 0, weft_rgb(255, 170, 60));
}

static void draw_balloons(const view *v) {
    static const balloon far_to_near[] = {
        {{0.47F, 0.5F}, 0.4F, {{255, 120, 40, 255}, {255, 230, 150, 255}}},
        {{0.08F, 0.55F}, 0.48F, {{20, 190, 200, 255}, {240, 230, 170, 255}}},
        {{0.56F, 0.24F}, 0.62F, {{255, 190, 20, 255}, {230, 50, 90, 255}}},
        {{0.84F, 0.39F}, 0.95F, {{0, 180, 160, 255}, {235, 225, 165, 255}}},
        {{0.27F, 0.4F}, 1.45F, {{240, 56, 30, 255}, {240, 214, 140, 255}}},
    };
    for (size_t i = 0; i < ART_COUNT(far_to_near); i++) draw_balloon(v, &far_to_near[i]);
}

static void draw_windmill(const view *v, weft_vec2 ground) {
    weft_color ink = ridges[SHORE].crest;
    put(v, (stamp){STENCIL_TOWER, ground, .anchor = {0, 0.4F}, .size = 1.3F, .color = ink});
    put_glow(v, (weft_vec2){ground.x, ground.y - 8 * v->unit}, 0.45F, 0, weft_rgb(255, 190, 80));
    for (int i = 0; i < 4; i++)
        put(v, (stamp){STENCIL_SAIL,
                       {ground.x, ground.y - 31 * v->unit},
                       .anchor = {-0.24F, 0.45F},
                       .size = 1.15F,
                       .color = ink,
                       .angle = 2 * WEFT_PI * art_fraction(v->seconds / 9 + 0.1F + (float)i / 4)});
}

/* The shore is cut into plots, each with a pine, a windmill or nothing. */
static void draw_shore(const view *v) {
    uint32_t density = v->state->detail > BASE_DETAIL ? 2 : 1;
    float plot = art_max(19 * v->unit, v->width / 17) / (float)density, margin = 32 * v->unit;
    float scroll = scroll_of(v, SHORE) + margin;
    for (uint32_t i = (uint32_t)((scroll - margin) / plot);
         (float)i * plot < scroll + v->width + margin; i++) {
        float x = ((float)i + 0.6F * art_random(30, i)) * plot - scroll;
        weft_vec2 ground = {x, crest_at(v, SHORE, art_max(0, x + scroll - margin)) + v->unit};
        uint32_t place = i / density % 20;
        if (place == 6 && i % density == 0) draw_windmill(v, ground);
        if ((place > 4 && place < 8) || (place > 9 && place < 15)) continue;
        put(v, (stamp){STENCIL_PINE, ground, .anchor = {0, 0.4F},
                       .size = 0.6F + 0.75F * art_random(31, i),
                       .angle = 0.025F * art_wave(v->seconds * 0.25F + art_random(32, i)),
                       .color = ridges[SHORE].crest});
    }
    weft_mesh mesh = shape_ridge(v, SHORE);
    weft_draw_mesh(v->canvas, &mesh);
}

static void draw_fireflies(const view *v) {
    for (uint32_t i = 0; i < 3 * v->state->detail - 3; i++) {
        float phase = v->seconds * 0.13F + 9 * art_random(40, i);
        weft_vec2 at = {drifted(v, art_random(41, i), 3, 20) + 9 * v->unit * art_wave(phase),
                        (0.95F + 0.04F * art_wave(phase * 0.7F)) * v->height};
        put_glow(v, at, 0.36F, 0,
                 dimmed(weft_rgb(230, 255, 120), 0.6F + 0.4F * art_wave(phase * 4)));
    }
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    view v = {canvas,         stage->state,      (float)stage->width, (float)stage->height,
              unit_of(stage), art_seconds(stage)};
    draw_backdrop(&v);
    draw_stars(&v);
    draw_sun_and_clouds(&v);
    draw_mountains(&v, FAR_RIDGE);
    draw_mountains(&v, NEAR_RIDGE);
    draw_water(&v);
    draw_balloons(&v);
    draw_shore(&v);
    draw_fireflies(&v);
}

const demo_scene demo_sprites = {
    .name = "sprites",
    .summary = "balloons at dusk: meshes, parallax, tints, rotation, bilinear scaling and glows",
    .needs = needs,
    .open = open_scene,
    .draw = draw,
};
