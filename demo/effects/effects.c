/* Three cards over two fountains, as a tree of nodes under a camera. The tree is built once, and a
 * frame only turns and scales some nodes. Lettering is a kind of content of the scene's own. */
#include "emblems.h"
#include "ui.h"

enum { CARDS = 3, FOUNTAINS = 2, NODES = 1 + 3 * CARDS + FOUNTAINS };

#define EMBLEM_SIDE 33 /* in units, as all lengths in the tree are */
#define PANE_SIDE 24
#define MOST_DETAIL 6.0F

typedef struct card {
    const char *name, *note;
    float (*ink)(float x, float y);
    weft_color color, bright;
} card;

static const card cards[CARDS] = {
    {"Ember", "Warmth 3", emblem_star, UI_RGB(0xFF8A3C), UI_RGB(0xFFD670)},
    {"Frost", "Shield 5", emblem_gem, UI_RGB(0x38B4FF), UI_RGB(0xA4F0FF)},
    {"Bloom", "Healing 2", emblem_flower, UI_RGB(0xF050B4), UI_RGB(0xFFB0E0)},
};

/* The sparks, the scene and the texels follow in the same memory. */
typedef struct scene_state {
    weft_scene *scene;
    weft_node emblems[CARDS];
    weft_emitter fountains[FOUNTAINS];
    ui ui;
    uint8_t *texels;
    uint32_t steps; /* that the fountains have taken */
} scene_state;

typedef struct caption {
    const char *text, *note;
    float y, height;  /* 0 for a label */
    weft_color color; /* of the note */
} caption;

/* Pictures are made at the size at which they are shown. */
static uint16_t texels_for(const ui *u, float units) {
    return (uint16_t)(art_max(units * art_min(u->unit, MOST_DETAIL), 8) + 2.5F);
}

static uint32_t sparks_for(const ui *u) {
    return ui_is_fine(u) ? 288 : 36;
}

static size_t aligned(size_t size) {
    return (size + 7) / 8 * 8;
}

static demo_needs needs(const demo_stage *stage) {
    ui u = ui_of(stage, NULL);
    size_t emblem = texels_for(&u, EMBLEM_SIDE), pane = texels_for(&u, PANE_SIDE);
    uint32_t commands = stage->height > 240 ? 60 : 48; /* particles take some for every 32 rows */
    if (ui_is_fine(&u)) commands = 128 + (uint32_t)stage->height / 6;
    return (demo_needs){
        .state_bytes = aligned(sizeof(scene_state)) +
                       sizeof(weft_spark) * FOUNTAINS * sparks_for(&u) +
                       weft_scene_memory_needed(NODES) + CARDS * emblem * emblem + pane * pane,
        .textures = CARDS + 1,
        .commands = commands,
        .parts = commands,
        .command_bytes = (size_t)commands * (ui_is_fine(&u) ? 300 : 112 + 8 * sizeof(void *)),
        .detail = (uint32_t)stage->width << 16 | (uint32_t)stage->height};
}

static weft_status draw_caption(const weft_visit *visit, const void *content) {
    const caption *c = content;
    const ui *u = visit->pass->user;
    ui_heading(u, weft_pose_point(&visit->pose, (weft_vec2){0, c->y}), WEFT_ALIGN_CENTER,
               c->height * u->unit, UI_BRIGHT, c->text);
    if (c->note && !u->cramped)
        ui_label(u, weft_pose_point(&visit->pose, (weft_vec2){0, c->y + 15}), WEFT_ALIGN_CENTER,
                 c->color, c->note);
    return WEFT_OK;
}

/* The first failure while the tree is built. */
typedef struct builder {
    const demo_stage *stage;
    scene_state *state;
    weft_status status;
} builder;

static void check(builder *b, weft_status status) {
    if (b->status == WEFT_OK) b->status = status;
}

static weft_node add(builder *b, weft_node parent, weft_node_desc desc) {
    weft_node node;
    check(b, weft_node_add(b->state->scene, parent, &desc, &node));
    return node;
}

static void add_caption(builder *b, weft_node parent, caption c) {
    static const weft_content_kind kind = {.name = "caption", .draw = draw_caption};
    check(b, weft_node_set_content(b->state->scene, add(b, parent, (weft_node_desc){0}),
                                   &(weft_content){&kind, &c, .size = sizeof c}));
}

static weft_texture paint(builder *b, float (*ink)(float x, float y), uint16_t side) {
    weft_texture texture = {0};
    check(b, art_paint(b->stage->renderer, (art_stencil){ink, side, side}, b->state->texels,
                       &texture));
    b->state->texels += (size_t)side * side;
    return texture;
}

/* The camera looks at the middle of the top edge. */
static weft_rect card_rect(const ui *u, size_t index) {
    float across = ui_width(u->screen) / u->unit, down = ui_height(u->screen) / u->unit;
    float pitch = art_min((across - 14) / CARDS, 116), top = 0.17F * down;
    return weft_rect_at(pitch * ((float)index - 1.5F) + 4, top, pitch - 8, 104);
}

static void add_card(builder *b, size_t index, weft_texture pane) {
    const card *c = &cards[index];
    const ui *u = &b->state->ui;
    weft_rect rect = card_rect(u, index);
    weft_node root = add(b, (weft_node){0}, (weft_node_desc){.at = ui_centre(rect)});
    uint16_t side = texels_for(u, PANE_SIDE), corner = (uint16_t)((float)side * EMBLEM_PANE_CORNER);
    weft_vec2 half = {ui_width(rect) / 2, ui_height(rect) / 2};
    weft_nine_slice panel = {.texture = pane,
                             .border = {corner, corner, corner, corner},
                             .rect = {-half.x, -half.y, half.x, half.y},
                             .scale = weft_scale_by(1 / art_min(u->unit, MOST_DETAIL)),
                             .tint = weft_tint_of(c->color)};
    check(b, weft_node_set_nine_slice(b->state->scene, root, &panel));

    side = texels_for(u, EMBLEM_SIDE);
    weft_sprite emblem = {.texture = paint(b, c->ink, side),
                          .pivot = {(float)side / 2, (float)side / 2},
                          .scale = weft_scale_by(1.28F * EMBLEM_SIDE / (float)side),
                          .tint = weft_tint_of(c->bright),
                          .filter = WEFT_FILTER_BILINEAR};
    b->state->emblems[index] = add(b, root, (weft_node_desc){.at = {0, -16}});
    check(b, weft_node_set_sprite(b->state->scene, b->state->emblems[index], &emblem));
    add_caption(b, root,
                (caption){c->name, c->note, u->cramped ? 30.0F : 22.0F,
                          ui_is_fine(u) ? 11.0F : 0.0F, c->bright});
}

static weft_vec2 spout_at(const ui *u, size_t index) {
    float x = card_rect(u, 1).x1 + 4;
    return (weft_vec2){index ? x : -x, ui_height(u->screen) / u->unit - 17};
}

static void add_fountain(builder *b, size_t index, weft_spark *pool) {
    const ui *u = &b->state->ui;
    weft_vec2 spout = spout_at(u, index);
    float life = 1.25F, rise = spout.y - card_rect(u, 0).y1 - 16, speed = 3.6F * rise / life;
    float size = ui_is_fine(u) ? 4.5F : u->cramped ? 9.0F : 7.0F;
    weft_emitter *fountain = &b->state->fountains[index];
    *fountain = (weft_emitter){.pool = pool,
                               .capacity = sparks_for(u),
                               .rate = 0.95F * (float)sparks_for(u) / life,
                               .at_spread = {1.5F, 0},
                               .angle = -WEFT_PI / 2,
                               .angle_spread = ui_is_fine(u) ? 0.26F : 0.19F,
                               .speed = 0.92F * speed,
                               .speed_spread = 0.14F * speed,
                               .life = life,
                               .life_spread = 0.15F,
                               .gravity = {0, speed * speed / (2 * rise)},
                               .start_size = size,
                               .end_size = 0.7F * size,
                               .start_color = cards[index].bright,
                               .end_color = weft_faded(cards[index].color, 170),
                               .seed = (uint32_t)index + 1};
    check(b, weft_emitter_step(fountain, life));
    weft_node node = add(b, (weft_node){0}, (weft_node_desc){.at = spout});
    check(b, weft_node_set_emitter(b->state->scene, node, fountain, WEFT_BLEND_ADD));
}

static weft_status open_scene(const demo_stage *stage) {
    scene_state *state = stage->state;
    state->ui = ui_of(stage, NULL);
    const ui *u = &state->ui;
    weft_spark *sparks = (weft_spark *)((uint8_t *)state + aligned(sizeof *state));
    weft_block nodes = {sparks + (size_t)FOUNTAINS * sparks_for(u),
                        weft_scene_memory_needed(NODES)};
    state->texels = (uint8_t *)nodes.data + nodes.size;
    builder b = {stage, state, weft_scene_create(stage->renderer, nodes, &state->scene)};
    check(&b, weft_scene_set_probe(state->scene, stage->probe));

    add_caption(&b, (weft_node){0},
                (caption){"Pick a charm", .y = card_rect(u, 0).y0 / 2 + 1, .height = 14});
    weft_texture pane = paint(&b, emblem_pane, texels_for(u, PANE_SIDE));
    for (size_t i = 0; i < CARDS; i++) add_card(&b, i, pane);
    for (size_t i = 0; i < FOUNTAINS; i++) add_fountain(&b, i, sparks + i * sparks_for(u));
    return b.status;
}

static void update(const demo_stage *stage) {
    scene_state *state = stage->state;
    float seconds = art_seconds(stage);
    weft_node_rotate(state->scene, state->emblems[0], 2 * WEFT_PI * art_fraction(seconds / 4));
    weft_node_scale(state->scene, state->emblems[1],
                    weft_scale_by(0.95F + 0.13F * art_wave(seconds / 1.4F)));
    weft_node_rotate(state->scene, state->emblems[2], -2 * WEFT_PI * art_fraction(seconds / 7));
    weft_node_scale(state->scene, state->emblems[2],
                    weft_scale_by(0.92F + 0.1F * art_wave(seconds / 2 + 0.25F)));
    for (; state->steps != stage->frame; state->steps++)
        for (size_t i = 0; i < FOUNTAINS; i++)
            weft_emitter_step(&state->fountains[i], 1.0F / DEMO_FRAMES_PER_SECOND);
}

static void draw_basin(const ui *u, weft_vec2 at, weft_color color) {
    weft_vec2 radii = {30 * u->unit, 6 * u->unit};
    ui_glow(u, at, 52 * u->unit, weft_faded(color, 110));
    weft_draw_ellipse(
        u->canvas, &(weft_ellipse){at, radii, weft_width_of(1.2F * u->unit), .style.color = color});
}

/* The pass's first hook: all that lies behind the tree. */
static void draw_background(const weft_visit *visit) {
    const ui *u = visit->pass->user;
    ui_backdrop(u, weft_anchor_point(u->screen, WEFT_ANCHOR_TOP), UI_COLOR(0x40267C));
    for (size_t i = 0; i < CARDS; i++) {
        weft_vec2 center = ui_centre(card_rect(u, i));
        center.y -= 16;
        ui_glow(u, weft_world_to_screen(&visit->view, center), 46 * u->unit,
                weft_faded(cards[i].color, 130));
    }
    for (size_t i = 0; i < FOUNTAINS; i++)
        draw_basin(u, weft_world_to_screen(&visit->view, spout_at(u, i)), cards[i].color);
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    scene_state *state = stage->state;
    state->ui.canvas = canvas;
    weft_camera camera = {.anchor = WEFT_ANCHOR_TOP,
                          .height = (float)stage->height / state->ui.unit};
    weft_draw_scene(canvas, state->scene,
                    &(weft_scene_pass){&camera, .begin = draw_background, .user = &state->ui});
}

const demo_scene demo_effects = {
    .name = "effects",
    .summary = "a scene tree: tinted nine-slice cards, spinning sprites and particle fountains",
    .needs = needs,
    .open = open_scene,
    .update = update,
    .draw = draw,
};
