/* Worked values for shapes, gradients, rounded clips and nine-slice panels. */
#include "rig.h"

#include <math.h>

#define DEGREES (WEFT_PI / 180)
#define WHITE_STYLE ((weft_style){.color = WHITE})

TEST(a_line_between_far_ends_is_the_diagonal) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 64, 64);
    const float far = WEFT_MAX_COORDINATE;
    assert_ok(
        weft_draw_line(rig.canvas, &(weft_line){{-far, -far}, {far, far}, .style = WHITE_STYLE}));
    assert_int_equal(rig_count(&rig, TRANSPARENT), 64 * 63);
    for (int32_t i = 0; i < 64; i++) assert_color(rig_at(&rig, i, i), WHITE);
    rig_close(&rig);
}

TEST(a_crisp_line_has_both_ends_and_one_pixel_a_step) {
    for (int32_t i = 0; i < 21 * 21; i++) {
        int32_t x = i % 21, y = i / 21;
        test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 21, 21);
        weft_line line = {{10, 10}, {(float)x, (float)y}, .style = WHITE_STYLE};
        assert_ok(weft_draw_line(rig.canvas, &line));
        assert_int_equal(rig_count(&rig, WHITE), (int)fmax(fabs(x - 10.0), fabs(y - 10.0)) + 1);
        assert_color(rig_at(&rig, x, y), WHITE);
        assert_color(rig_at(&rig, 10, 10), WHITE);
        rig_close(&rig);
    }
}

TEST(whole_pixels_equal_a_fill_even_at_joins_and_crossings) {
    const weft_vec2 loop[] = {{12, 4}, {28, 4}, {20, 0}, {20, 8}};
    weft_style style = {.color = weft_rgba(255, 255, 255, 50)};
    FOR_EACH_FORMAT (format) {
        test_rig rig = rig_open(format, 48, 8);
        assert_ok(weft_clear(rig.canvas, BLACK));
        rig_fill(&rig, (weft_rect){0, 0, 1, 1}, style.color);
        rig_triangle(&rig, (weft_vec2){40, 0}, (weft_vec2){48, 0}, (weft_vec2){48, 8}, style.color);
        assert_ok(
            weft_draw_rectangle(rig.canvas, &(weft_rectangle){{2, 0, 10, 8}, 3, .style = style}));
        assert_ok(weft_draw_polyline(rig.canvas,
                                     &(weft_polyline){loop, 4, weft_width_of(4), .style = style}));
        assert_int_not_equal(rig_hex(rig_at(&rig, 0, 0)), rig_hex(BLACK));
        for (int32_t x = 5; x < 48; x += x == 5 ? 15 : x == 20 ? 7 : 20)
            assert_color(rig_at(&rig, x, 3), rig_at(&rig, 0, 0));
        rig_close(&rig);
    }
}

static test_rig rig_with_arc(float start, float sweep) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 64, 64);
    weft_arc arc = {
        {32, 32}, 30, start * DEGREES, sweep * DEGREES, weft_width_of(8), .style = WHITE_STYLE};
    assert_ok(weft_draw_arc(rig.canvas, &arc));
    return rig;
}

static void expect_same_and_close(test_rig a, test_rig b) {
    assert_true(rig_same(&a.pixels, &b.pixels));
    rig_close(&a);
    rig_close(&b);
}

TEST(angles_wrap) {
    expect_same_and_close(rig_with_arc(40, 0), rig_open(WEFT_FORMAT_RGBA8888, 64, 64));
    expect_same_and_close(rig_with_arc(350, 20), rig_with_arc(-10, 20));
    expect_same_and_close(rig_with_arc(90, -45), rig_with_arc(45, 45));
    test_rig ring = rig_open(WEFT_FORMAT_RGBA8888, 64, 64);
    assert_ok(
        weft_draw_circle(ring.canvas, &(weft_circle){{32, 32}, 30, weft_width_of(8), WHITE_STYLE}));
    expect_same_and_close(rig_with_arc(77, 360), ring);
}

/* Ways 0 to 2 are paints, and 3 is a rounded clip. */
static test_rig rig_with_white_card(weft_format format, int way) {
    test_rig rig = rig_open(format, 40, 30);
    const weft_stop stops[] = {{0, WHITE}, {1, WHITE}};
    weft_gradient gradient = {{0, 0}, {40, 30}, stops, 2, false};
    weft_pattern pattern = {.texture = rig_texture(&rig, &stops[0].color, 1, 1)};
    weft_style style = {WHITE, way == 1 ? &gradient : NULL, .pattern = way == 2 ? &pattern : NULL};
    assert_ok(weft_clear(rig.canvas, BLACK));
    if (way < 3) {
        assert_ok(weft_draw_rectangle(rig.canvas,
                                      &(weft_rectangle){{2, 3, 37, 28}, 9.5F, .style = style}));
    } else {
        assert_ok(weft_push_rounded_clip(rig.canvas, (weft_box){2, 3, 37, 28}, 9.5F));
        assert_ok(weft_clear(rig.canvas, WHITE));
    }
    return rig;
}

TEST(every_paint_and_a_rounded_clip_have_the_same_coverage) {
    FOR_EACH_FORMAT (format) {
        for (int way = 1; way <= 3; way++)
            expect_same_and_close(rig_with_white_card(format, way), rig_with_white_card(format, 0));
    }
}

static void fill_with(const test_rig *rig, weft_gradient gradient) {
    weft_rectangle all = {{0, 0, 64, 64}, .style.gradient = &gradient};
    assert_ok(weft_draw_rectangle(rig->canvas, &all));
}

TEST(dither_keeps_the_mean_and_leaves_black_and_white_pure) {
    for (int grey = 0; grey < 256; grey++) {
        test_rig rig = rig_open(WEFT_FORMAT_RGB565, 11, 9);
        weft_stop stop = {0, weft_rgb((uint8_t)grey, (uint8_t)grey, (uint8_t)grey)};
        fill_with(&rig, (weft_gradient){{0, 0}, {9, 9}, &stop, 1, false});
        int red = 0, green = 0;
        for (int32_t i = 0; i < 64; i++) {
            red += rig_at(&rig, 3 + i % 8, 1 + i / 8).r;
            green += rig_at(&rig, 3 + i % 8, 1 + i / 8).g;
        }
        assert_true(fabs(red / 64.0 - grey) <= 1 && fabs(green / 64.0 - grey) <= 1);
        if (grey % 255 == 0) assert_int_equal(rig_count(&rig, stop.color), 11 * 9);
        rig_close(&rig);
    }
}

TEST(gradients_follow_their_stops) {
    const weft_stop stops[] = {{0.25F, BLACK}, {0.5F, WHITE}, {1, BLACK}};
    for (int radial = 0; radial < 2; radial++) {
        test_rig rig = rig_open(WEFT_FORMAT_BGRA8888, 64, 64);
        fill_with(&rig, (weft_gradient){{20, 10}, {50, 50}, stops, 3, radial});
        for (int32_t i = 0; i < 64 * 64; i++) {
            int32_t row = i / 64;
            double x = i % 64 - 19.5, y = row - 9.5;
            double t = radial ? hypot(x, y) / 50 : (x * 30 + y * 40) / 2500;
            double expected = 255 * fmax(0, fmin(4 * t - 1, 2 - 2 * t));
            assert_true(fabs(rig_at(&rig, i % 64, row).g - expected) <= 3);
        }
        rig_close(&rig);
    }
}

TEST(fill_rules_differ_where_a_polygon_winds_twice) {
    const weft_vec2 twice[] = {{0, 0}, {6, 0}, {6, 6}, {0, 6}, {0, 0},
                               {2, 2}, {4, 2}, {4, 4}, {2, 4}, {2, 2}};
    for (int even_odd = 0; even_odd < 2; even_odd++) {
        test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 8, 8);
        weft_polygon polygon = {twice, COUNT_OF(twice), .even_odd = even_odd, .style = WHITE_STYLE};
        assert_ok(weft_draw_polygon(rig.canvas, &polygon));
        assert_int_equal(rig_count(&rig, WHITE), even_odd ? 32 : 36);
        rig_close(&rig);
    }
}

TEST(a_shadow_fades_across_its_edge) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 64, 64);
    assert_ok(weft_draw_shadow(rig.canvas, &(weft_shadow){{12, 12, 52, 52}, 4, 8, WHITE_STYLE}));
    for (int32_t x = 0; x < 32; x++) {
        double t = fmin(fmax((x + 0.5 - 4) / 16, 0), 1);
        assert_true(fabs(rig_at(&rig, x, 32).a - 255 * t * t * (3 - 2 * t)) <= 2.5);
        assert_color(rig_at(&rig, 32, 63 - x), rig_at(&rig, x, 32));
    }
    rig_close(&rig);
}

TEST(nine_slices_stretch_tile_and_shrink) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 6, 4);
    weft_nine_slice panel = {rig_letters(&rig, "ABCDEFGHIJKL", 4), .border = {1, 1, 1, 1},
                             .rect = {0, 0, 6, 4}};
    assert_ok(weft_draw_nine_slice(rig.canvas, &panel));
    assert_picture(&rig, "ABBCCD/EFFGGH/EFFGGH/IJJKKL");
    panel.tiled = panel.hollow = true;
    assert_ok(weft_draw_nine_slice(rig.canvas, &panel));
    assert_picture(&rig, "ABCBCD/E....H/E....H/IJKJKL");
    panel.scale = weft_scale_by(3);
    panel.rect.x1 = 4;
    assert_ok(weft_draw_nine_slice(rig.canvas, &panel));
    assert_picture(&rig, "AADD../AADD../IILL../IILL..");
    panel.border.left = 3;
    assert_status(weft_draw_nine_slice(rig.canvas, &panel), WEFT_ERROR_BORDER);
    rig_close(&rig);
}

TEST(bad_shapes_are_refused_and_draw_nothing) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 8, 8);
    weft_canvas *canvas = rig.canvas;
    const weft_stop backwards[] = {{1, WHITE}, {0, WHITE}};
    weft_gradient gradient = {.stops = backwards, .count = 2};
    assert_status(weft_draw_arc(canvas, NULL), WEFT_ERROR_NULL);
    assert_status(weft_draw_polygon(canvas, &(weft_polygon){.count = 3}), WEFT_ERROR_NULL);
    assert_status(weft_draw_circle(canvas, &(weft_circle){.radius = NAN}), WEFT_ERROR_NOT_FINITE);
    assert_status(weft_draw_circle(canvas, &(weft_circle){.radius = 9000}),
                  WEFT_ERROR_SHAPE_TOO_LARGE);
    assert_status(weft_draw_line(canvas, &(weft_line){.cap = (weft_cap)3}), WEFT_ERROR_BAD_ENUM);
    assert_status(
        weft_draw_circle(canvas, &(weft_circle){.radius = 9, .style.gradient = &gradient}),
        WEFT_ERROR_STOPS);
    assert_ok(weft_draw_circle(canvas, &(weft_circle){{4, 4}, 3, weft_width_of(0), WHITE_STYLE}));
    for (int i = 0; i <= WEFT_MAX_ROUNDED_CLIPS; i++)
        assert_status(weft_push_rounded_clip(canvas, (weft_box){0, 0, 8, 8}, 2),
                      i < WEFT_MAX_ROUNDED_CLIPS ? WEFT_OK : WEFT_ERROR_CLIP_OVERFLOW);
    assert_int_equal(rig_count(&rig, TRANSPARENT), 64);
    rig_close(&rig);
}

TEST(a_gauge_that_moves_redraws_little) {
    static uint16_t memory[240][320];
    weft_pixels pixels = {memory, sizeof *memory, 320, 240, WEFT_FORMAT_RGB565};
    weft_display display = weft_memory_display(&pixels);
    weft_renderer *renderer = rig_renderer((weft_config){.display = &display});
    for (int frame = 0; frame < 2; frame++) {
        weft_canvas *canvas = weft_frame_begin(renderer);
        weft_clear(canvas, BLACK);
        weft_draw_arc(canvas, &(weft_arc){{160, 120},
                                          110,
                                          2.4F,
                                          2 + (float)frame / 50,
                                          weft_width_of(10),
                                          true,
                                          WHITE_STYLE});
        weft_draw_line(canvas, &(weft_line){{160, 120},
                                            {230 + (float)frame, 50},
                                            weft_width_of(3),
                                            .style = WHITE_STYLE});
        assert_ok(weft_frame_end(renderer));
    }
    assert_in_range(weft_last_frame(renderer).pixels_drawn, 1, 320 * 240 / 10);
    weft_renderer_free(renderer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_between_far_ends_is_the_diagonal),
        cmocka_unit_test(a_crisp_line_has_both_ends_and_one_pixel_a_step),
        cmocka_unit_test(whole_pixels_equal_a_fill_even_at_joins_and_crossings),
        cmocka_unit_test(angles_wrap),
        cmocka_unit_test(every_paint_and_a_rounded_clip_have_the_same_coverage),
        cmocka_unit_test(dither_keeps_the_mean_and_leaves_black_and_white_pure),
        cmocka_unit_test(gradients_follow_their_stops),
        cmocka_unit_test(fill_rules_differ_where_a_polygon_winds_twice),
        cmocka_unit_test(a_shadow_fades_across_its_edge),
        cmocka_unit_test(nine_slices_stretch_tile_and_shrink),
        cmocka_unit_test(bad_shapes_are_refused_and_draw_nothing),
        cmocka_unit_test(a_gauge_that_moves_redraws_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
