/* The freestanding scenes, run as firmware runs them: in one block, in strips. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <city/city.h>
#include <cmocka.h>
#include <scene.h>

static bool discard(void *user, weft_box area, const weft_pixels *pixels) {
    (void)user, (void)area, (void)pixels;
    return true;
}

/* Being asynchronous, the display costs a second strip. */
static bool finished(void *user, uint32_t pending) {
    (void)user, (void)pending;
    return true;
}

static void play_stage(const demo_scene *scene, demo_stage stage, size_t ram) {
    int32_t width = stage.width, height = stage.height;
    demo_needs needs = scene->needs(&stage);
    weft_display display = {(uint32_t)width, (uint32_t)height, WEFT_FORMAT_RGB565BE,
                            .send = discard, .wait = finished, .slow_bus = true};
    weft_config config = {.display = &display, .frame.mode = WEFT_MODE_STRIPS};
    demo_configure(&needs, &config);
    config.memory.size = weft_memory_needed(&config) + needs.texture_bytes;
    assert_in_range(config.memory.size + needs.state_bytes, 1, ram);
    config.memory.data = test_malloc(config.memory.size);
    stage.state = test_calloc(1, needs.state_bytes);

    assert_int_equal(weft_renderer_create(&config, &stage.renderer), WEFT_OK);
    assert_int_equal(scene->open(&stage), WEFT_OK);
    for (; stage.frame < 20000; stage.frame += 499) {
        if (scene->update) scene->update(&stage);
        scene->draw(&stage, weft_frame_begin(stage.renderer));
        assert_int_equal(weft_frame_end(stage.renderer), WEFT_OK);
    }
    if (scene->close) scene->close(&stage);
    weft_renderer_free(stage.renderer);
    test_free(stage.state);
    test_free(config.memory.data);
}

static void play_in_a_block(const demo_scene *scene, int32_t width, int32_t height, size_t ram) {
    play_stage(scene, (demo_stage){.width = width, .height = height}, ram);
}

static void a_small_city_fits_a_microcontroller(void **state) {
    (void)state;
    demo_city_options options = {.side = 10};
    play_stage(&demo_city, (demo_stage){320, 240, .subject = &options}, (size_t)112 * 1024);
}

static void scenes_run_in_the_memory_that_they_state(void **state) {
    (void)state;
    for (size_t i = 0; demo_scenes[i]; i++) {
        if (strcmp(demo_scenes[i]->name, "imgui") == 0) continue;
        size_t ram = (size_t)40 * 1024;
        if (strcmp(demo_scenes[i]->name, "orbit") == 0) ram = (size_t)64 * 1024;
        if (strcmp(demo_scenes[i]->name, "city") == 0) ram = (size_t)3 * 1024 * 1024;
        play_in_a_block(demo_scenes[i], 128, 160, ram);
        play_in_a_block(demo_scenes[i], 320, 240, ram);
        play_in_a_block(demo_scenes[i], 536, 240, ram + (size_t)23 * 1024);
        play_in_a_block(demo_scenes[i], 800, 480, SIZE_MAX);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(scenes_run_in_the_memory_that_they_state),
                                       cmocka_unit_test(a_small_city_fits_a_microcontroller)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
