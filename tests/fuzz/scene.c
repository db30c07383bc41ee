/* Sequences of calls on a scene. An input is a list of edits for each frame: to nodes that may have
 * been removed, in a block that may be full, with any floats, and with content of every kind. */
#include "fuzz.h"

#include "random.h"
#include "sample_pack.h"

enum { HANDLES = 8, CAPACITY = 6, POINTS = 5, SPARKS = 12, END_OF_FRAME = 255 };

/* What a node's content points to. */
typedef struct belongings {
    weft_vec2 points[POINTS];
    weft_stop stops[2];
    weft_gradient gradient;
    weft_pattern pattern;
    weft_spark sparks[SPARKS];
    weft_emitter emitter;
} belongings;

static reader input, from;
static weft_block memory;
static weft_scene *scene;
static weft_assets assets;
static weft_camera camera;
static weft_node nodes[HANDLES];
static belongings held[HANDLES];

static float number(void) {
    return take_float(&from);
}

static uint32_t below(uint32_t limit) {
    return take(&from, 1) % limit;
}

static weft_rect take_rect(void) {
    weft_vec2 first = take_point(&from), second = take_point(&from);
    return (weft_rect){first.x, first.y, second.x, second.y};
}

static weft_scale take_scale(void) {
    if (below(2)) return (weft_scale){0};
    weft_scale scale = weft_scale_by(number());
    if (below(2)) scale.y = number();
    return scale;
}

static weft_node_desc take_desc(void) {
    uint32_t bits = take(&from, 2);
    weft_node_desc desc = {.layer = (int16_t)(bits % 4 * 16000),
                           .order = (int16_t)(bits / 4 % 4 * 20000),
                           .hidden = bits / 16 % 8 == 7,
                           .pinned = bits & 128,
                           .clips = bits & 256,
                           .group = bits & 512,
                           .sort = bits & 1024 ? weft_sort_by_y : NULL,
                           .anchor = (weft_anchor)(bits >> 12)};
    desc.at = take_point(&from);
    desc.scale = take_scale();
    if (bits & 2048) desc.angle = number();
    if (desc.clips) desc.clip = take_rect();
    return desc;
}

static weft_style take_style(belongings *b, weft_texture texture) {
    uint32_t bits = take(&from, 1);
    weft_style style = {take_color(&from), .blend = (weft_blend)(bits / 32), .aliased = bits & 1};
    if (bits & 2) {
        b->stops[0] = (weft_stop){0, take_color(&from)};
        b->stops[1] = (weft_stop){bits & 16 ? number() : 1, style.color};
        weft_rect r = take_rect();
        b->gradient = (weft_gradient){{r.x0, r.y0}, {r.x1, r.y1}, b->stops, 2, bits & 4};
        style.gradient = &b->gradient;
    } else if (bits & 4) {
        b->pattern = (weft_pattern){texture, bits & 16 ? take_rect() : (weft_rect){0},
                                    .filter = (weft_filter)(bits / 8 % 2)};
        style.pattern = &b->pattern;
    }
    return style;
}

static void set_shape(weft_node node, belongings *b, weft_texture texture) {
    uint32_t form = below(8), bits = take(&from, 1);
    weft_style style = take_style(b, texture);
    weft_width width = bits & 1 ? weft_width_of(number()) : (weft_width){0};
    weft_rect r = take_rect();
    weft_vec2 first = {r.x0, r.y0}, second = {r.x1, r.y1};
    weft_cap cap = (weft_cap)(bits / 4 % 3);
    size_t count = form < 2 ? bits / 16 % (POINTS + 1) : 0;
    for (size_t i = 0; i < count; i++) b->points[i] = take_point(&from);
    float size = number();
    switch (form) {
    case 0:
        weft_node_set_polyline(scene, node,
                               &(weft_polyline){b->points, count, width, cap, 0, style});
        break;
    case 1:
        weft_node_set_polygon(scene, node,
                              &(weft_polygon){b->points, count, width, bits & 2, 0, style});
        break;
    case 2: weft_node_set_line(scene, node, &(weft_line){first, second, width, cap, style}); break;
    case 3: weft_node_set_rectangle(scene, node, &(weft_rectangle){r, size, width, style}); break;
    case 4: weft_node_set_circle(scene, node, &(weft_circle){first, size, width, style}); break;
    case 5: weft_node_set_ellipse(scene, node, &(weft_ellipse){first, second, width, style}); break;
    case 6: weft_node_set_shadow(scene, node, &(weft_shadow){r, width.pixels, size, style}); break;
    default:
        weft_node_set_arc(scene, node,
                          &(weft_arc){first, size, r.x1, r.y1, width, bits & 2, style});
    }
}

static void set_emitter(weft_node node, belongings *b) {
    weft_emitter *e = &b->emitter;
    *e = (weft_emitter){b->sparks, SPARKS, .start_color = take_color(&from)};
    float *fields[] = {&e->rate, &e->at_spread.x, &e->angle,      &e->speed,   &e->life_spread,
                       &e->life, &e->gravity.y,   &e->start_size, &e->end_size};
    for (size_t i = 0; i < COUNT_OF(fields); i++) *fields[i] = number();
    weft_emitter_burst(e, below(SPARKS * 2));
    weft_emitter_step(e, number());
    assert(e->count <= SPARKS);
    weft_node_set_emitter(scene, node, e, (weft_blend)below(2));
}

static void set_picture(weft_node node, weft_texture texture) {
    uint32_t form = below(4), bits = take(&from, 1);
    weft_scale scale = take_scale();
    weft_rect r = take_rect();
    weft_vec2 first = {r.x0, r.y0}, second = {r.x1, r.y1};
    weft_sprite sprite = {texture, {0, 0, 4, 4}, first, second, scale, .turns = (uint8_t)bits};
    weft_animation animation = {bits, (uint16_t)(bits % 3), (uint16_t)(bits / 16), 50, bits & 8};
    weft_nine_slice panel = {
        texture,           .border = {2, 1, (uint16_t)(bits / 32), 3}, r, scale, .tiled = bits & 1,
        .hollow = bits & 2};
    weft_map_layers layers = {
        weft_pack_map(assets, SAMPLE_LEVEL),
        .view = {first, second, take_scale(), scale, .wrap_x = bits & 1, .wrap_y = bits & 2}};
    weft_text text = {.utf8 = "One two", .at = first, .wrap_width = bits / 4};
    switch (form) {
    case 0: weft_node_set_animation(scene, node, &sprite, &animation); break;
    case 1: weft_node_set_nine_slice(scene, node, &panel); break;
    case 2: weft_node_set_map(scene, node, &layers); break;
    default: weft_node_set_text(scene, node, &text);
    }
}

static void edit(uint32_t action, uint32_t place) {
    weft_texture texture = weft_pack_texture(assets, SAMPLE_FLAG + place % 2);
    weft_node node = nodes[place];
    weft_node_desc desc = action < 2 ? take_desc() : (weft_node_desc){0};
    switch (action) {
    case 0: weft_node_add(scene, nodes[below(HANDLES)], &desc, &nodes[place]); break;
    case 1: weft_node_set(scene, node, &desc); break;
    case 2:
        weft_node_remove(scene, node);
        assert(weft_node_get(scene, node, &desc) != WEFT_OK);
        break;
    case 3: weft_node_set_parent(scene, node, nodes[below(HANDLES)]); break;
    case 4: weft_node_move(scene, node, take_point(&from)); break;
    case 5:
        camera.at = take_point(&from);
        camera.height = number();
        camera.pixel_perfect = place % 2;
        break;
    case 6: set_emitter(node, &held[place]); break;
    case 7:
    case 8: set_picture(node, texture); break;
    default: set_shape(node, &held[place], texture);
    }
}

static weft_status load(weft_renderer *renderer) {
    from = input;
    camera = (weft_camera){.anchor = WEFT_ANCHOR_TOP_LEFT};
    memset(nodes, 0, sizeof nodes);
    must(weft_scene_create(renderer, memory, &scene) == WEFT_OK);
    for (int i = 0; i < CAPACITY / 2; i++) weft_node_add(scene, (weft_node){0}, NULL, &nodes[i]);
    return weft_pack_open(renderer, sample_pack, sample_pack_size, &assets);
}

static void edit_for_frame(weft_renderer *renderer, uint32_t frame) {
    (void)renderer, (void)frame;
    for (uint32_t byte; from.left && (byte = take(&from, 1)) != END_OF_FRAME;)
        edit(byte / HANDLES % 16, byte % HANDLES);
    assert(weft_scene_query(scene).nodes <= CAPACITY);
}

static void draw(weft_renderer *renderer, weft_canvas *canvas, uint32_t frame) {
    (void)renderer;
    weft_draw_scene(canvas, scene, &(weft_scene_pass){&camera, .time_ms = frame * 120});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input = (reader){data, size};
    memory.size = weft_scene_memory_needed(CAPACITY);
    memory.data = malloc(memory.size);
    draw_every_way(&(subject){load, edit_for_frame, draw, false}, take(&input, 1));
    free(memory.data);
    return 0;
}
