/* Making a renderer, and running out of memory in every possible place. */
#include "rig.h"

#include <stdlib.h>
#include <string.h>

enum { CALLS = 24 };

static weft_status try_config(weft_config config) {
    weft_renderer *renderer = NULL;
    weft_status status = weft_renderer_create(&config, &renderer);
    assert_int_equal(renderer != NULL, status == WEFT_OK);
    weft_renderer_free(renderer);
    return status;
}

TEST(a_bad_configuration_is_refused) {
    static const struct {
        weft_config config;
        weft_status status;
    } cases[] = {
        {{.format = WEFT_FORMAT_A8}, WEFT_ERROR_BAD_ENUM},
        {{.cpu = WEFT_CPU_AVX512 + 1}, WEFT_ERROR_BAD_ENUM},
        {{.limits.surface_side = WEFT_MAX_SURFACE_SIDE + 1}, WEFT_ERROR_BAD_CONFIG},
        {{.limits.texture_side = WEFT_MAX_TEXTURE_SIDE + 1}, WEFT_ERROR_BAD_CONFIG},
        {{.limits.textures = WEFT_MAX_TEXTURES + 1}, WEFT_ERROR_BAD_CONFIG},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weft_config config = cases[i].config;
        config.allocator = weft_system_allocator();
        assert_status(try_config(config), cases[i].status);
        assert_int_equal(weft_memory_needed(&config), 0);
    }
    weft_renderer *renderer;
    assert_status(weft_renderer_create(NULL, &renderer), WEFT_ERROR_NULL);
    assert_status(weft_renderer_create(&(weft_config){0}, NULL), WEFT_ERROR_NULL);
    assert_int_equal(weft_memory_needed(NULL), 0);
}

TEST(memory_comes_from_exactly_one_source) {
    static uint64_t block[4096];
    weft_config both = {.memory = {block, sizeof block}, .allocator = weft_system_allocator()};
    assert_status(try_config((weft_config){0}), WEFT_ERROR_NO_MEMORY_SOURCE);
    assert_status(try_config(both), WEFT_ERROR_NO_MEMORY_SOURCE);
}

TEST(the_best_instruction_set_is_the_default_and_any_can_be_forced) {
    weft_cpu best = WEFT_CPU_AUTO;
    FOR_EACH_CPU (cpu) {
        weft_renderer *renderer = rig_renderer((weft_config){.cpu = cpu});
        best = weft_renderer_cpu(renderer);
        assert_int_equal(best, cpu);
        weft_renderer_free(renderer);
    }
    weft_renderer *renderer = rig_renderer((weft_config){0});
    assert_int_equal(weft_renderer_cpu(renderer), best);
    weft_renderer_free(renderer);
    weft_config foreign = {.allocator = weft_system_allocator(),
                           .cpu = best == WEFT_CPU_NEON ? WEFT_CPU_SSE2 : WEFT_CPU_NEON};
    assert_status(try_config(foreign), WEFT_ERROR_CPU_UNSUPPORTED);
}

/* Full of rubbish, and of the exact size so that the address sanitizer guards its end. */
static weft_block new_block(size_t size) {
    weft_block block = {malloc(size), size};
    assert_non_null(block.data);
    memset(block.data, 0xDB, size);
    return block;
}

TEST(the_memory_needed_is_exact) {
    for (uint32_t textures = 0; textures < 40; textures++) {
        weft_config config = {.limits.textures = textures};
        config.memory = new_block(weft_memory_needed(&config));
        assert_ok(try_config(config));
        config.memory.size--;
        assert_status(try_config(config), WEFT_ERROR_OUT_OF_MEMORY);
        free(config.memory.data);
    }
}

TEST(drawing_borrowed_textures_on_a_callers_pixels_needs_no_more) {
    static random_case scene;
    static case_rig tight;
    random_case_init(&scene, 1);
    for (int i = 0; i < RANDOM_TEXTURES; i++) scene.textures[i].borrowed = true;
    weft_config config = {.frame.scratch_bytes = WEFT_LEAST_SCRATCH};
    /* A surface's canvas and the case's tilesets are the only things that are allocated. */
    test_rig probe = {.renderer = rig_renderer(config)};
    size_t before = weft_renderer_memory(probe.renderer).bytes;
    assert_ok(weft_surface_create(probe.renderer, &(weft_surface_desc){0}, &probe.surface));
    assert_ok(random_case_load(&scene, probe.renderer));
    size_t canvas_bytes = weft_renderer_memory(probe.renderer).bytes - before;
    weft_renderer_free(probe.renderer);

    config.memory = new_block(weft_memory_needed(&config) + canvas_bytes + 64);
    case_rig_open(&tight, &scene, config, WEFT_FORMAT_RGB565);
    size_t peak = weft_renderer_memory(tight.rig.renderer).peak_bytes;
    for (int i = 0; i < 500; i++) {
        random_call call = random_any_call(&scene);
        case_rig_run(&tight, &call);
    }
    assert_int_equal(weft_renderer_memory(tight.rig.renderer).peak_bytes, peak);
    rig_close(&tight.rig);
    free(config.memory.data);
}

static weft_status draw_case(weft_renderer *renderer, uint32_t number, const weft_pixels *into) {
    static random_case scene;
    random_case_init(&scene, number);
    weft_surface surface;
    weft_canvas *canvas = NULL;
    weft_surface_desc desc = {into->format, 1, .height = 1};
    weft_status status = random_case_load(&scene, renderer);
    if (status == WEFT_OK) status = weft_surface_create(renderer, &desc, &surface);
    if (status == WEFT_OK)
        status = weft_surface_begin(renderer, surface, (uint32_t)into->width,
                                    (uint32_t)into->height, &canvas);
    for (int i = 0; i < CALLS && status == WEFT_OK; i++) {
        random_call call = random_any_call(&scene);
        status = random_call_run(&scene, &call, canvas);
    }
    if (status != WEFT_OK) return status;

    weft_pixels drawn = weft_surface_pixels(renderer, surface);
    for (int32_t y = 0; y < into->height; y++)
        for (int32_t x = 0; x < into->width; x++)
            weft_set_pixel(into, x, y, weft_pixel_at(&drawn, x, y));
    return WEFT_OK;
}

/* Whether the memory sufficed. If it did, the picture is right; if not, a call said so. */
static bool draws_right(weft_config config, uint32_t number) {
    config.format = (weft_format)(number % RANDOM_TARGET_FORMATS);
    test_rig expected = rig_open(config.format, 30, 12), found = rig_open(config.format, 30, 12);
    assert_ok(draw_case(expected.renderer, number, &expected.pixels));
    weft_renderer *renderer = NULL;
    weft_status status = weft_renderer_create(&config, &renderer);
    if (status == WEFT_OK) status = draw_case(renderer, number, &found.pixels);
    weft_renderer_free(renderer);
    if (status == WEFT_OK)
        assert_true(rig_same(&found.pixels, &expected.pixels));
    else
        assert_status(status, WEFT_ERROR_OUT_OF_MEMORY);
    rig_close(&expected);
    rig_close(&found);
    return status == WEFT_OK;
}

TEST(a_shrinking_block_draws_right_or_says_that_it_is_too_small) {
    for (uint32_t number = 0; number < RANDOM_TARGET_FORMATS; number++) {
        int successes = 0, failures = 0;
        for (size_t size = 100000; size > 8; size -= 1 + size / 16) {
            weft_block block = new_block(size);
            size_t skipped = size % 8; /* a block may start at any address */
            weft_config config = {.memory = {(uint8_t *)block.data + skipped, size - skipped},
                                  .frame.scratch_bytes = WEFT_LEAST_SCRATCH};
            *(draws_right(config, number) ? &successes : &failures) += 1;
            free(block.data);
        }
        assert_true(successes > 0 && failures > 0);
    }
}

typedef struct counting_allocator {
    int calls, failing_call, live;
} counting_allocator;

static void *counted_allocate(void *user, size_t size) {
    counting_allocator *counts = user;
    if (++counts->calls == counts->failing_call) return NULL;
    counts->live++;
    return new_block(size).data;
}

static void counted_release(void *user, void *data) {
    counting_allocator *counts = user;
    counts->live -= data != NULL;
    free(data);
}

static weft_config counted_config(counting_allocator *counts) {
    return (weft_config){.allocator = {counted_allocate, counted_release, counts}};
}

TEST(each_allocation_may_fail_and_nothing_leaks) {
    for (uint32_t number = 0; number < 20; number++) {
        counting_allocator plenty = {0};
        assert_true(draws_right(counted_config(&plenty), number));
        assert_int_equal(plenty.live, 0);
        for (int failing = 1; failing <= plenty.calls; failing++) {
            counting_allocator counts = {.failing_call = failing};
            draws_right(counted_config(&counts), number);
            assert_true(counts.calls >= failing);
            assert_int_equal(counts.live, 0);
        }
    }
}

TEST(a_failed_allocation_changes_nothing) {
    counting_allocator counts = {0};
    weft_config config = counted_config(&counts);
    config.limits.textures = 2;
    test_rig rig = {.renderer = rig_renderer(config)};
    assert_ok(weft_surface_create(rig.renderer, &(weft_surface_desc){0}, &rig.surface));
    assert_ok(weft_surface_begin(rig.renderer, rig.surface, 2, 1, &rig.canvas));
    rig_fill_letter(&rig, (weft_rect){0, 0, 1, 1}, 'A');
    weft_memory_use before = weft_renderer_memory(rig.renderer);

    weft_canvas *canvas;
    counts.failing_call = counts.calls + 1;
    assert_status(weft_surface_begin(rig.renderer, rig.surface, 90, 90, &canvas),
                  WEFT_ERROR_OUT_OF_MEMORY);
    weft_texture texture;
    weft_texture_desc desc = {.width = 1, .height = 1, .data = "rgba", .size = 4};
    counts.failing_call = counts.calls + 1;
    assert_status(weft_texture_create(rig.renderer, &desc, &texture), WEFT_ERROR_OUT_OF_MEMORY);

    weft_memory_use after = weft_renderer_memory(rig.renderer);
    assert_memory_equal(&after, &before, sizeof after);
    rig.pixels = weft_surface_pixels(rig.renderer, rig.surface);
    assert_picture(&rig, "A.");
    assert_ok(weft_texture_create(rig.renderer, &desc, &texture));
    weft_renderer_free(rig.renderer);
}

static weft_status create_row(weft_renderer *renderer, uint32_t width, weft_texture *texture) {
    static const uint8_t alphas[20000];
    weft_texture_desc desc = {WEFT_FORMAT_A8, width, 1, alphas, .size = width};
    return weft_texture_create(renderer, &desc, texture);
}

static uint32_t widest_row(weft_renderer *renderer) {
    uint32_t width = 20000;
    weft_texture texture;
    while (width > 50 && create_row(renderer, width, &texture) != WEFT_OK) width -= 50;
    assert_ok(weft_texture_free(renderer, texture));
    return width;
}

TEST(freeing_in_any_order_gives_the_whole_block_back) {
    weft_config config = {0};
    config.memory = new_block(weft_memory_needed(&config) + 16000);
    weft_renderer *renderer = rig_renderer(config);
    size_t bytes = weft_renderer_memory(renderer).bytes;
    uint32_t widest = widest_row(renderer);
    assert_in_range(widest, 1000, 16000);

    random_source source = {0};
    weft_texture textures[12] = {{0}};
    for (int i = 0; i < 2000; i++) {
        weft_texture *texture = &textures[random_below(&source, COUNT_OF(textures))];
        if (texture->id != 0) assert_ok(weft_texture_free(renderer, *texture));
        if (create_row(renderer, 1 + random_below(&source, 2500), texture) != WEFT_OK)
            texture->id = 0;
    }
    for (size_t i = 0; i < COUNT_OF(textures); i++)
        if (textures[i].id != 0) assert_ok(weft_texture_free(renderer, textures[i]));
    assert_int_equal(weft_renderer_memory(renderer).bytes, bytes);
    assert_in_range(weft_renderer_memory(renderer).peak_bytes, bytes + widest, config.memory.size);
    assert_int_equal(widest_row(renderer), widest);
    weft_renderer_free(renderer);
    free(config.memory.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_configuration_is_refused),
        cmocka_unit_test(memory_comes_from_exactly_one_source),
        cmocka_unit_test(the_best_instruction_set_is_the_default_and_any_can_be_forced),
        cmocka_unit_test(the_memory_needed_is_exact),
        cmocka_unit_test(drawing_borrowed_textures_on_a_callers_pixels_needs_no_more),
        cmocka_unit_test(a_shrinking_block_draws_right_or_says_that_it_is_too_small),
        cmocka_unit_test(each_allocation_may_fail_and_nothing_leaks),
        cmocka_unit_test(a_failed_allocation_changes_nothing),
        cmocka_unit_test(freeing_in_any_order_gives_the_whole_block_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
