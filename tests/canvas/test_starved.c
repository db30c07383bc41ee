/* Each allocation fails in turn, in a program that uses every feature that allocates. */
#include "rig.h"
#include "sample_pack.h"

#include <stdlib.h>
#include <string.h>

enum { CASES = 6, CALLS = 24, ENTITIES = 70 };

typedef struct program {
    uint32_t calls, failing_call, live; /* of the allocator; it fails once */
    uint32_t refusals;
    random_case scene;
    weft_renderer *renderer;
    weft_assets assets;
    weft_queue *queue;
    weft_mesh3 mesh;
    weft_lod lod;
    weft_entity_slot slots[ENTITIES];
    weft_entity entities[ENTITIES];
    weft_surface surface;
    uint16_t shown[RANDOM_MAX_HEIGHT][RANDOM_MAX_WIDTH];
} program;

static void *allocate(void *user, size_t size) {
    program *p = user;
    if (++p->calls == p->failing_call) return NULL;
    p->live++;
    return malloc(size);
}

static void release(void *user, void *data) {
    ((program *)user)->live--;
    free(data);
}

static bool is_refusal(program *p, weft_status status) {
    if (status == WEFT_OK) return false;
    if (status != WEFT_ERROR_COMMANDS_DROPPED) assert_status(status, WEFT_ERROR_OUT_OF_MEMORY);
    assert_true(p->failing_call && p->calls >= p->failing_call && p->refusals++ == 0);
    return true;
}

/* A call that was refused must have left things so that it can be made again. */
#define PERSIST(p, call) \
    while (is_refusal(p, call)) continue

static void load_textures(program *p) {
    p->scene.renderer = p->renderer;
    for (random_texture *t = p->scene.textures; t < p->scene.textures + RANDOM_TEXTURES; t++) {
        weft_texture_desc texels = random_texture_desc(t);
        PERSIST(p, weft_texture_create(p->renderer, &texels, &t->handle));
        weft_tileset_desc tiles = random_tileset_desc(t);
        PERSIST(p, weft_tileset_create(p->renderer, &tiles, &t->tileset));
    }
    assert_ok(weft_pack_open(p->renderer, sample_pack, sample_pack_size, &p->assets));
    weft_surface_desc desc = {WEFT_FORMAT_RGB565, .width = 8, .height = 8};
    PERSIST(p, weft_surface_create(p->renderer, &desc, &p->surface));
}

static void fill_queue(program *p) {
    PERSIST(p,
            weft_queue_create(&(weft_queue_desc){.allocator = {allocate, release, p}}, &p->queue));
    assert_ok(weft_mesh3_open(p->scene.solids[0].words, p->scene.solids[0].size, &p->mesh));
    p->lod = (weft_lod){&p->mesh, .metric = 100};
    for (int i = 0; i < ENTITIES; i++) {
        p->slots[i] = (weft_entity_slot){&p->lod, .lod_count = 1};
        p->entities[i] = (weft_entity){weft_move3(weft_xyz((float)i - 35, 0, -30)), &p->slots[i],
                                       .slot_count = 1};
        PERSIST(p, weft_queue_add(p->queue, &p->entities[i]));
    }
}

static void draw_everything(program *p, weft_canvas *canvas) {
    draw_sample_pack(canvas, p->assets, 1);
    p->scene.source.state = 0;
    weft_push_rounded_clip(canvas, weft_canvas_box(canvas), 9);
    for (int i = 0; i < CALLS; i++) {
        random_call call = random_draw_call(&p->scene);
        random_call_run(&p->scene, &call, canvas);
    }
    weft_pop_clip(canvas);
    weft_draw_queue(canvas, p->queue, &(weft_view3){0});
}

static weft_status draw_surface(program *p) {
    weft_canvas *canvas = NULL;
    weft_status status = weft_surface_begin(p->renderer, p->surface, 30, 20, &canvas);
    if (status != WEFT_OK) return status;
    draw_everything(p, canvas);
    return weft_surface_end(p->renderer, p->surface);
}

static weft_status draw_frame(program *p) {
    weft_canvas *canvas = weft_frame_begin(p->renderer);
    draw_everything(p, canvas);
    weft_draw_sprite(canvas, &(weft_sprite){.texture = weft_surface_texture(p->surface)});
    return weft_frame_end(p->renderer);
}

static void run(program *p, uint32_t number, uint32_t failing_call) {
    memset(p, 0, sizeof *p);
    p->failing_call = failing_call;
    random_case_init(&p->scene, number);
    weft_pixels screen = {p->shown, sizeof *p->shown, RANDOM_MAX_WIDTH, RANDOM_MAX_HEIGHT,
                          WEFT_FORMAT_RGB565};
    weft_display display = weft_memory_display(&screen);
    weft_config config = {
        .allocator = {allocate, release, p},
        .display = &display,
        .frame = {.mode = number % 2 ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE, .commands = 1}};
    PERSIST(p, weft_renderer_create(&config, &p->renderer));
    load_textures(p);
    fill_queue(p);
    if (number % 3) PERSIST(p, draw_surface(p));
    PERSIST(p, draw_frame(p));
    PERSIST(p, weft_set_display(p->renderer, &display));
    PERSIST(p, draw_frame(p));
    weft_queue_free(p->queue);
    weft_renderer_free(p->renderer);
    assert_int_equal(p->live, 0);
}

static void check_case(uint32_t number) {
    static program fed, starved;
    run(&fed, number, 0);
    uint32_t refusals = 0;
    for (uint32_t failing = 1; failing <= fed.calls; failing++) {
        run(&starved, number, failing);
        assert_memory_equal(starved.shown, fed.shown, sizeof fed.shown);
        refusals += starved.refusals;
    }
    assert_in_range(refusals, 15, fed.calls);
}

TEST(a_program_that_tries_again_draws_the_same_and_leaks_nothing) {
    rig_for_each_case(CASES, check_case);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_tries_again_draws_the_same_and_leaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
