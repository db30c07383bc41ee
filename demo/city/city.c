/* A flight over a city of 5,000 entities, through a render queue: levels of detail, fog and glass.
 */
#include "city.h"

#include "towers.h"

enum { GLASS_EVERY = 11, FINE_SIDE = 16 };

#define HAZE weft_rgb(244, 196, 164)

typedef struct state {
    towers art;
    weft_queue *queue;
    uint64_t room[];
} state;

static uint32_t side_of(const demo_stage *stage) {
    const demo_city_options *options = stage->subject;
    return options && options->side ? options->side : DEMO_CITY_SIDE;
}

/* One for each tower and each glass shell, and the ground. */
static uint32_t slots_of(uint32_t side) {
    return side * side + (side * side + GLASS_EVERY - 1) / GLASS_EVERY + 1;
}

static size_t room_bytes(uint32_t side) {
    return towers_bytes(side >= FINE_SIDE) + weft_queue_memory_needed(slots_of(side)) +
           slots_of(side) * (sizeof(weft_entity) + sizeof(weft_entity_slot));
}

static demo_needs needs(const demo_stage *stage) {
    uint32_t side = side_of(stage);
    return (demo_needs){.state_bytes = sizeof(state) + room_bytes(side),
                        .textures = 2,
                        .commands = 8,
                        .command_bytes = 2048 + (size_t)slots_of(side) * WEFT_BATCH3_BYTES,
                        .parts = 16,
                        .scratch_bytes = side >= FINE_SIDE ? 512 * 1024 : 20 * 1024};
}

/* The flight is a circle, over a ring of low buildings between downtown and the outskirts. */
static float flight_radius(uint32_t side) {
    return (float)side * 0.24F;
}

static weft_transform3 place_tower(uint32_t index, uint32_t side, bool square) {
    uint32_t column = index % side, row = index / side, half = side / 2;
    weft_vec3 at = {(float)column - (float)half + 0.5F, 0, (float)row - (float)half + 0.5F};
    float off_path = art_abs(weft_length3(at) - flight_radius(side));
    float chance = art_random(100, index), width = 0.75F + 0.25F * art_random(101, index);
    float height = 0.6F + (1 + 3.6F * chance * chance * chance * chance) *
                              art_min(0.25F + off_path / 2.5F, 1) * (0.3F + chance);
    return weft_place3(at, weft_xyz(0, square ? WEFT_PI / 4 : 0, 0),
                       weft_xyz(width, height, width));
}

static weft_status add_entities(state *s, art_shop *shop, uint32_t side) {
    weft_entity *entity = art_take(shop, (side * side + 1) * sizeof *entity);
    weft_entity_slot *slot = art_take(shop, slots_of(side) * sizeof *slot);
    if (!entity || !slot) return shop->status;
    for (uint32_t i = 0; i < side * side; i++, entity++) {
        bool glazed = i % GLASS_EVERY == 0;
        uint32_t shape = glazed ? SHAPES - 1 : (uint32_t)(art_random(102, i) * 2.3F);
        *entity = (weft_entity){place_tower(i, side, !glazed), slot, .slot_count = 1 + glazed};
        const weft_lod *lods = s->art.lods[(uint32_t)(art_random(103, i) * FACADES)][shape];
        *slot++ = (weft_entity_slot){lods, .lod_count = LEVELS};
        if (glazed) *slot++ = (weft_entity_slot){&s->art.shell_lod, .lod_count = 1};
        weft_status status = weft_queue_add(s->queue, entity);
        if (status != WEFT_OK) return status;
    }
    *slot = (weft_entity_slot){&s->art.ground_lod, .lod_count = 1};
    *entity = (weft_entity){weft_move3(weft_xyz(0, 0, 0)), slot, .slot_count = 1};
    return weft_queue_add(s->queue, entity);
}

static weft_status open_scene(const demo_stage *stage) {
    const demo_city_options *options = stage->subject;
    state *s = stage->state;
    uint32_t side = side_of(stage);
    art_shop shop = {stage->renderer, (uint8_t *)s->room,
                     (uint8_t *)s->room + room_bytes(side) / 8 * 8, WEFT_OK};
    towers_make(&s->art, &shop, side * 4, side >= FINE_SIDE);
    weft_queue_desc desc = {.memory.size = weft_queue_memory_needed(slots_of(side))};
    desc.memory.data = art_take(&shop, desc.memory.size);
    weft_status status = desc.memory.data ? weft_queue_create(&desc, &s->queue) : shop.status;
    if (status != WEFT_OK) return status;
    weft_strategy_settings settings = weft_queue_settings(s->queue);
    settings.hysteresis = 0.1F;
    status = weft_queue_set_settings(s->queue,
                                     options && options->settings ? options->settings : &settings);
    return status == WEFT_OK ? add_entities(s, &shop, side) : status;
}

static weft_vec3 on_path(uint32_t side, float turns, float height) {
    weft_vec2 around = weft_sincos(2 * WEFT_PI * art_fraction(turns));
    return weft_xyz(around.x * flight_radius(side), height, around.y * flight_radius(side));
}

static weft_camera3 camera_at(float seconds, uint32_t side) {
    float turns = seconds * 0.22F / flight_radius(side);
    weft_camera3 camera = {.position = on_path(side, turns, 3.4F + 0.7F * art_wave(seconds / 17)),
                           .near_plane = 0.2F,
                           .far_plane = art_max((float)side * 0.7F, 12)};
    weft_vec3 ahead =
        weft_unit3(weft_subtract3(on_path(side, turns + 0.2F, camera.position.y), camera.position));
    ahead.y = side >= FINE_SIDE ? -0.24F : -0.42F;
    camera.target = weft_add3(camera.position, ahead);
    return camera;
}

/* It reaches the colour of the fog at the horizon, where the city fades into it. */
static void draw_sky(weft_canvas *canvas, const weft_camera3 *camera) {
    static const uint16_t indices[] = {0, 1, 3, 0, 3, 2};
    weft_box box = weft_canvas_box(canvas);
    weft_vec3 level = camera->target, horizon = {0, 0, 0};
    level.y = camera->position.y;
    weft_project3(camera, box, level, &horizon);
    weft_vertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (weft_vertex){i & 1 ? (float)box.x1 : 0, i & 2 ? horizon.y * 0.85F : 0,
                                   .color = i & 2 ? HAZE : weft_rgb(104, 132, 200)};
    weft_clear(canvas, HAZE);
    weft_draw_mesh(canvas, &(weft_mesh){corners, 4, indices, .index_count = 6});
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    static const weft_light sun = {.color = {200, 160, 104, 255},
                                   .direction = {0.35F, -0.5F, 0.9F}};
    const state *s = stage->state;
    weft_camera3 camera = camera_at(art_seconds(stage), side_of(stage));
    draw_sky(canvas, &camera);
    weft_draw_queue(canvas, s->queue,
                    &(weft_view3){.camera = camera,
                                  .ambient = {120, 122, 156, 255},
                                  .lights = &sun,
                                  .light_count = 1,
                                  .fog = {HAZE, camera.far_plane / 8, camera.far_plane},
                                  .lasting = true});
}

const demo_scene demo_city = {
    .name = "city",
    .summary = "a flight over 5,000 buildings in 3D, with levels of detail, fog and glass",
    .needs = needs,
    .open = open_scene,
    .draw = draw,
};
