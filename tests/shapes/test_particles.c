#include "rig.h"

#include <math.h>

TEST(a_dot_has_the_stated_falloff) {
    FOR_EACH_FORMAT (format) {
        for (int size = 1; size < 30; size += 7) {
            test_rig rig = rig_open(format, 32, 32);
            float middle = 1 + (float)size / 2;
            weft_particle dot = {{middle, middle}, (float)size, WHITE};
            assert_ok(weft_draw_particles(rig.canvas,
                                          &(weft_particles){&dot, 1, .blend = WEFT_BLEND_ADD}));
            for (int32_t i = 0; i < 32 * 32; i++) {
                int32_t x = i % 32, y = i / 32;
                double r = hypot(x + 0.5 - middle, y + 0.5 - middle) / (size / 2.0 + 0.25);
                double expected = 255 * pow(fmax(1 - r * r, 0), 2);
                assert_true(fabs(rig_at(&rig, x, y).g - expected) <= 9);
            }
            rig_close(&rig);
        }
    }
}

TEST(textured_particles_go_in_order_and_a_bad_one_is_named) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 5, 2);
    weft_particle items[] = {{{1, 1}, 2, WHITE}, {{3, 2}, 4, WHITE}};
    weft_particles batch = {items, 2, .texture = rig_letters(&rig, "ABCD", 2)};
    assert_ok(weft_draw_particles(rig.canvas, &batch));
    assert_picture(&rig, "AAABB/CAABB");
    items[1].at.y = INFINITY;
    assert_status(weft_draw_particles(rig.canvas, &batch), WEFT_ERROR_NOT_FINITE);
    assert_int_equal(weft_last_failure(rig.canvas).position, 1);
    assert_picture(&rig, "...../.....");
    rig_close(&rig);
}

/* The batch's lowest edge is at row 9, though that particle is off the screen. */
TEST(a_batch_sorts_by_its_lowest_particle) {
    const weft_particle batch[] = {{{1.5F, 1.5F}, 1, {0, 0, 255, 255}}, {{-20, 7}, 4, {0}}};
    for (int bottom = 8; bottom <= 10; bottom += 2) {
        weft_color pixels[4][4];
        weft_pixels screen = {pixels, 0, 4, 4, WEFT_FORMAT_RGBA8888};
        weft_display display = weft_memory_display(&screen);
        weft_renderer *renderer = rig_renderer((weft_config){.display = &display});
        weft_canvas *canvas = weft_frame_begin(renderer);
        weft_set_order(canvas, (weft_order){.sort = WEFT_SORT_Y});
        weft_draw_particles(canvas, &(weft_particles){batch, .count = 2});
        weft_draw_fill(canvas, &(weft_fill){{0, 0, 4, (float)bottom}, .color = BLACK});
        assert_ok(weft_frame_end(renderer));
        assert_int_equal(pixels[1][1].b, bottom < 9 ? 255 : 0);
        weft_renderer_free(renderer);
    }
}

TEST(an_emitter_follows_its_rate_life_and_gravity) {
    weft_spark pool[16];
    weft_emitter emitter = {pool,         16, .rate = 8, .speed = 4, .life = 1, .gravity = {0, 16},
                            .end_size = 8};
    for (int i = 0; i < 12; i++) assert_ok(weft_emitter_step(&emitter, 0.25F));
    assert_int_equal(weft_emitter_particles(&emitter, WEFT_BLEND_ADD).count, 8);
    weft_particle half_way = pool[3].particle;
    assert_true(half_way.at.x == 2 && half_way.at.y == 2 && half_way.size == 4);
    assert_ok(weft_emitter_burst(&emitter, UINT32_MAX));
    assert_int_equal(emitter.count, 16);
    assert_ok(weft_emitter_step(&emitter, 1e9F));
    assert_int_equal(emitter.count, 8);
    assert_status(weft_emitter_step(&emitter, -1), WEFT_ERROR_BAD_CONFIG);
    assert_status(weft_emitter_step(&emitter, NAN), WEFT_ERROR_NOT_FINITE);
}

static float first_x(uint32_t seed) {
    weft_spark spark;
    weft_emitter emitter = {&spark, 1, .at_spread = {10, 0}, .life = 1, .seed = seed};
    assert_ok(weft_emitter_burst(&emitter, 1));
    return spark.particle.at.x;
}

TEST(the_seed_decides_the_particles) {
    assert_true(first_x(1) == first_x(1) && first_x(1) != first_x(2) && fabsf(first_x(3)) <= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dot_has_the_stated_falloff),
        cmocka_unit_test(textured_particles_go_in_order_and_a_bad_one_is_named),
        cmocka_unit_test(a_batch_sorts_by_its_lowest_particle),
        cmocka_unit_test(an_emitter_follows_its_rate_life_and_gravity),
        cmocka_unit_test(the_seed_decides_the_particles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
