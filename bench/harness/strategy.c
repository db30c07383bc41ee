#include "strategy.h"

#include "scenes/rows.h"
#include "timing.h"

#include <city/city.h>
#include <math.h>
#include <stdio.h>

/* A timed frame is this many views, from all along the flight. */
enum { VIEWS = 4, FRAMES_APART = 7001, FEW_ROUNDS = 3 };

typedef struct flight {
    demo_stage stage;
    demo_city_options options;
    weft_strategy_settings settings;
    weft_pixels screen;
} flight;

static void fly(void *state) {
    demo_stage *stage = &((flight *)state)->stage;
    for (uint32_t view = 0; view < VIEWS; view++) {
        stage->frame = view * FRAMES_APART;
        demo_city.draw(stage, weft_frame_begin(stage->renderer));
        require_ok(weft_frame_end(stage->renderer));
    }
}

static entrant start_flight(scope *owner, const target *screen, weft_strategy_settings settings) {
    flight *self = scope_allocate(owner, 1, sizeof *self);
    self->settings = settings;
    self->options.settings = &self->settings;
    self->screen = new_pixels(owner, screen->width, screen->height, screen->format);
    self->stage = (demo_stage){screen->width, screen->height, .subject = &self->options};
    self->stage.state = scope_allocate(owner, 1, demo_city.needs(&self->stage).state_bytes);
    weft_display display = weft_memory_display(&self->screen);
    weft_config config = {
        .allocator = weft_system_allocator(), .display = &display, .frame.redraw = WEFT_REDRAW_ALL};
    self->stage.renderer = new_renderer(owner, &config);
    require_ok(demo_city.open(&self->stage));
    return (entrant){.draw = fly, .state = self, .picture = self->screen};
}

void compare_city(scope *owner, target_id screen, const options *chosen) {
    (void)chosen;
    const weft_strategy_settings settings[] = {
        {true, true, true, true, WEFT_ORDER_FRONT_TO_BACK, 1, 0},
        {true, true, true, true, WEFT_ORDER_BY_MATERIAL, 1, 0},
        {false, false, false, false, WEFT_ORDER_FRONT_TO_BACK, 1, 0}};
    entrant runners[COUNT_OF(settings)];
    timed field[COUNT_OF(settings)];
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        runners[i] = start_flight(owner, &targets[screen], settings[i]);
        field[i] = (timed){.runner = &runners[i]};
    }
    take_turns(field, COUNT_OF(field), FEW_ROUNDS);
    printf("city %s: %.0f us, %.0f us ordered by material, %.0f us with the switches off: %.1f "
           "times as fast (target: 5)\n",
           targets[screen].name, field[0].median_us / VIEWS, field[1].median_us / VIEWS,
           field[2].median_us / VIEWS, field[2].median_us / field[0].median_us);
}

static void bake(void *queue) {
    require_ok(weft_queue_bake(queue, &(weft_queue_pass){.viewport = {0, 0, 320, 240}}));
}

static entrant start_baking(scope *owner, const weft_lod lods[2], uint32_t count) {
    weft_queue_desc desc = {.memory.size = weft_queue_memory_needed(count)};
    desc.memory.data = scope_allocate(owner, 1, desc.memory.size);
    weft_queue *queue;
    require_ok(weft_queue_create(&desc, &queue));
    weft_entity *entities = scope_allocate(owner, count, sizeof *entities);
    weft_entity_slot *slots = scope_allocate(owner, count, sizeof *slots);
    dice random = {count};
    for (uint32_t i = 0; i < count; i++) {
        slots[i] = (weft_entity_slot){lods, .lod_count = 2};
        weft_vec3 at = {0, 0, -roll_float(&random, 5, 500)};
        entities[i] = (weft_entity){weft_move3(at), &slots[i], .slot_count = 1};
        require_ok(weft_queue_add(queue, &entities[i]));
    }
    return (entrant){.draw = bake, .state = queue};
}

void compare_baking(scope *owner, target_id screen, const options *chosen) {
    if (screen != TARGET_SMALL) return;
    scene work = make_scene(owner, find_row("field"), screen, chosen->seed);
    weft_block memory = {NULL, weft_mesh3_memory_needed(&work.torus)};
    memory.data = scope_allocate(owner, 1, memory.size);
    weft_mesh3 mesh;
    require_ok(weft_mesh3_build(&work.torus, memory, &mesh));
    const weft_lod lods[2] = {{&mesh, .metric = 1}, {&mesh, .metric = 0.02F}};
    for (uint32_t count = 1000; count <= 100000; count *= 10) {
        entrant runner = start_baking(owner, lods, count);
        timed alone = {.runner = &runner};
        take_turns(&alone, 1, FEW_ROUNDS);
        printf("baking %u entities: %.0f us, which is %.1f ns times n log2 n\n", count,
               alone.median_us, alone.median_us * 1000 / (count * log2(count)));
    }
}
