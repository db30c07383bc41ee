/* The pixel rules by worked example, and faults that other renderers have had. */
#include "rig.h"

#include <math.h>

static test_rig open_rgba(int32_t width, int32_t height) {
    return rig_open(WEFT_FORMAT_RGBA8888, width, height);
}

static void draw_sprite(const test_rig *rig, weft_sprite sprite) {
    assert_ok(weft_draw_sprite(rig->canvas, &sprite));
}

static void draw_image(const test_rig *rig, weft_image image) {
    assert_ok(weft_draw_image(rig->canvas, &image));
}

static weft_color blended(weft_color source, weft_blend blend, weft_color under) {
    test_rig rig = open_rgba(1, 1);
    assert_ok(weft_clear(rig.canvas, under));
    assert_ok(weft_draw_fill(rig.canvas, &(weft_fill){{0, 0, 1, 1}, source, blend}));
    weft_color result = rig_at(&rig, 0, 0);
    rig_close(&rig);
    return result;
}

TEST(colours_are_premultiplied) {
    assert_int_equal(rig_hex(weft_rgba(255, 128, 0, 128)), 0x80400080);
}

TEST(blend_modes_give_their_worked_values) {
    weft_color half_red = {128, 0, 0, 128}, light = {100, 200, 0, 0};
    weft_color blue = weft_rgb(0, 0, 255), grey = weft_rgb(100, 100, 100);
    assert_color(blended(half_red, WEFT_BLEND_OVER, blue), weft_rgb(128, 0, 127));
    assert_color(blended(light, WEFT_BLEND_OVER, grey), weft_rgb(200, 255, 100));
    assert_color(blended(half_red, WEFT_BLEND_COPY, blue), half_red);
    assert_color(blended(half_red, WEFT_BLEND_ADD, grey), weft_rgb(228, 100, 100));
    assert_color(blended(half_red, WEFT_BLEND_MULTIPLY, grey), weft_rgb(100, 50, 50));
    assert_color(blended(half_red, WEFT_BLEND_DITHER, blue), weft_rgb(255, 0, 0));
}

/* Column x holds x; row y is multiplied by y, as a tint above and as what a fill lets through
 * below. */
TEST(every_product_of_two_bytes_is_rounded_exactly) {
    weft_color greys[256];
    for (int x = 0; x < 256; x++) greys[x] = (weft_color){(uint8_t)x, (uint8_t)x, (uint8_t)x, 255};
    FOR_EACH_CPU (cpu) {
        test_rig rig = rig_open_with((weft_config){.cpu = cpu}, WEFT_FORMAT_RGBA8888, 256, 512);
        weft_texture ramp = rig_texture(&rig, greys, 256, 1);
        for (int y = 0; y < 256; y++) {
            draw_sprite(&rig,
                        (weft_sprite){ramp, .at = {0, (float)y}, .tint = weft_tint_of(greys[y])});
            draw_sprite(&rig, (weft_sprite){ramp, .at = {0, (float)y + 256}});
            rig_fill(&rig, weft_rect_at(0, (float)y + 256, 256, 1),
                     (weft_color){0, 0, 0, (uint8_t)(255 - y)});
            for (int x = 0; x < 256; x++) {
                assert_color(rig_at(&rig, x, y), greys[(x * y + 127) / 255]);
                assert_color(rig_at(&rig, x, y + 256), greys[(x * y + 127) / 255]);
            }
        }
        rig_close(&rig);
    }
}

TEST(each_format_stores_its_stated_bytes) {
    static const uint8_t expected[RANDOM_TARGET_FORMATS][4] = {
        {200, 100, 50, 220}, {50, 100, 200, 220}, {200, 100, 50}, {0x26, 0xC3}, {0xC3, 0x26}};
    FOR_EACH_FORMAT (format) {
        test_rig rig = rig_open(format, 1, 1);
        assert_ok(weft_clear(rig.canvas, WHITE));
        assert_ok(weft_clear(rig.canvas, (weft_color){200, 100, 50, 220}));
        assert_memory_equal(rig.pixels.data, expected[format], weft_format_bits(format) / 8);
        rig_close(&rig);
    }
}

TEST(a_rectangle_owns_its_right_and_bottom_ties) {
    test_rig rig = open_rgba(4, 3);
    rig_fill_letter(&rig, (weft_rect){0.5F, 0.5F, 2.5F, 1.5F}, 'A');
    assert_picture(&rig, "..../.AA./....");
    rig_fill_letter(&rig, (weft_rect){0.499F, 0, 2.499F, 1}, 'A');
    assert_picture(&rig, "AA../..../....");
    rig_fill_letter(&rig, (weft_rect){3, 0, 1, 3}, 'A');
    assert_picture(&rig, "..../..../....");
    rig_close(&rig);
}

TEST(a_large_triangle_covers_the_same_in_every_vertex_order) {
    const weft_vec2 corners[] = {{314, 11}, {14, 200}, {97, 237}};
    for (int order = 0; order < 6; order++) {
        int first = order % 3, step = 1 + order / 3;
        test_rig rig = open_rgba(320, 240);
        rig_triangle(&rig, corners[first], corners[(first + step) % 3],
                     corners[(first + 2 * step) % 3], WHITE);
        assert_int_equal(rig_count(&rig, WHITE), 13393);
        rig_close(&rig);
    }
}

TEST(triangles_of_opposite_windings_leave_no_seam) {
    weft_color half = weft_rgba(255, 255, 255, 128);
    test_rig rig = open_rgba(10, 10);
    rig_triangle(&rig, (weft_vec2){1, 1}, (weft_vec2){9, 1}, (weft_vec2){9, 9}, half);
    rig_triangle(&rig, (weft_vec2){1, 1}, (weft_vec2){1, 9}, (weft_vec2){9, 9}, half);
    assert_int_equal(rig_count(&rig, half), 64);
    assert_int_equal(rig_count(&rig, TRANSPARENT), 36);
    rig_close(&rig);
}

TEST(a_fan_covers_each_pixel_once) {
    static const weft_vec2 rim[] = {{0, 0},   {7.5F, 0},  {16, 0}, {16, 8.5F},
                                    {16, 16}, {3.3F, 16}, {0, 16}, {0, 7.5F}};
    weft_color half = weft_rgba(255, 255, 255, 128);
    random_source source = {0};
    for (int round = 0; round < 200; round++) {
        test_rig rig = open_rgba(16, 16);
        weft_vec2 hub;
        hub.x = random_position(&source, 1, 14);
        hub.y = random_position(&source, 1, 14);
        for (size_t i = 0; i < COUNT_OF(rim); i++)
            rig_triangle(&rig, hub, rim[i], rim[(i + 1) % COUNT_OF(rim)], half);
        assert_int_equal(rig_count(&rig, half), 256);
        rig_close(&rig);
    }
}

static void expect_strip(float u0, float u1, weft_wrap wrap, int32_t width, const char *expected) {
    test_rig rig = open_rgba(width, 1);
    weft_texture texture = rig_letters(&rig, "ABCD", 4);
    float right = (float)width;
    draw_image(&rig, (weft_image){texture, {0, 0, right, 1}, {u0, 0, u1, 1}, .wrap = wrap});
    assert_picture(&rig, expected);

    weft_vertex vertices[] = {{0, 0, u0, 0, WHITE},
                              {right, 0, u1, 0, WHITE},
                              {right, 1, u1, 1, WHITE},
                              {0, 1, u0, 1, WHITE}};
    static const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    for (size_t count = 3; count <= 6; count += 3) {
        for (size_t first = 0; first < 6; first += count) {
            weft_mesh mesh = {vertices,           4,           &indices[first], count,
                              .texture = texture, .wrap = wrap};
            assert_ok(weft_draw_mesh(rig.canvas, &mesh));
        }
        assert_picture(&rig, expected);
    }
    rig_close(&rig);
}

TEST(texture_coordinates_mirror_clamp_and_repeat) {
    expect_strip(1, 0, WEFT_WRAP_CLAMP, 4, "DCBA");
    expect_strip(-0.5F, 1.5F, WEFT_WRAP_CLAMP, 8, "AAABCDDD");
    expect_strip(-0.5F, 1.5F, WEFT_WRAP_REPEAT, 8, "CDABCDAB");
}

TEST(a_tie_takes_the_texel_to_the_left_on_screen) {
    expect_strip(0, 1, WEFT_WRAP_CLAMP, 2, "AC");
    expect_strip(1, 0, WEFT_WRAP_CLAMP, 2, "DB");
}

TEST(bilinear_samples_texel_centres) {
    static const uint8_t expected[] = {0, 64, 191, 255};
    test_rig rig = open_rgba(4, 1);
    weft_texture texture = rig_texture(&rig, (const weft_color[]){BLACK, WHITE}, 2, 1);
    draw_image(&rig, (weft_image){texture, {0, 0, 4, 1}, .filter = WEFT_FILTER_BILINEAR});
    for (int32_t x = 0; x < 4; x++) assert_int_equal(rig_at(&rig, x, 0).g, expected[x]);
    rig_close(&rig);
}

TEST(a_sprite_at_half_a_pixel_takes_nothing_from_its_neighbours) {
    test_rig rig = open_rgba(6, 1);
    weft_texture atlas = rig_letters(&rig, "xxxxxxxxxxABCDxxxxxxxxxx", 8);
    draw_sprite(&rig, (weft_sprite){atlas, .source = {2, 1, 6, 2}, .at = {0.5F, 0}});
    assert_picture(&rig, ".ABCD.");
    draw_image(&rig, (weft_image){atlas,
                                  {0.5F, 0, 4.5F, 1},
                                  {0.25F, 1.F / 3, 0.75F, 2.F / 3},
                                  .wrap = WEFT_WRAP_CLAMP});
    assert_picture(&rig, ".ABCD.");
    draw_sprite(&rig, (weft_sprite){atlas, .source = {2, 1, 3, 2}, .scale = weft_scale_by(5),
                                    .filter = WEFT_FILTER_BILINEAR});
    assert_picture(&rig, "AAAAA.");
    rig_close(&rig);
}

TEST(a_scaled_sprite_covers_whole_pixels) {
    test_rig rig = open_rgba(24, 24);
    weft_texture texture =
        rig_texture(&rig, (const weft_color[]){WHITE, WHITE, WHITE, WHITE}, 2, 2);
    draw_sprite(&rig, (weft_sprite){texture, .at = {10, 10}, .scale = weft_scale_by(4)});
    assert_int_equal(rig_count(&rig, WHITE), 64);
    assert_color(rig_at(&rig, 10, 10), WHITE);
    assert_color(rig_at(&rig, 17, 17), WHITE);
    rig_close(&rig);
}

TEST(a_sprite_is_flipped_then_turned_then_placed_by_its_pivot) {
    test_rig rig = open_rgba(3, 3);
    weft_texture texture = rig_letters(&rig, "ABCDEF", 3);
    const struct {
        weft_sprite sprite;
        const char *expected;
    } cases[] = {
        {{texture, .turns = 4}, "ABC/DEF/..."},
        {{texture, .flip_x = true}, "CBA/FED/..."},
        {{texture, .flip_y = true}, "DEF/ABC/..."},
        {{texture, .turns = 1}, "DA./EB./FC."},
        {{texture, .turns = 2}, "FED/CBA/..."},
        {{texture, .turns = 3}, "CF./BE./AD."},
        {{texture, .flip_x = true, .turns = 1}, "FC./EB./DA."},
        {{texture, .at = {1, 1}, .pivot = {2, 0}}, ".../BC./EF."},
        {{texture, .at = {3, 0}, .scale = weft_scale_xy(-1, 1)}, "CBA/FED/..."},
        {{texture, .at = {2, 0}, .angle = WEFT_PI / 2}, "DA./EB./FC."},
        {{texture, .scale = weft_scale_by(0)}, ".../.../..."},
        {{texture, .tint = weft_opacity(0)}, ".../.../..."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        draw_sprite(&rig, cases[i].sprite);
        assert_picture(&rig, cases[i].expected);
    }
    rig_close(&rig);
}

TEST(no_colour_is_a_hidden_key) {
    const weft_color colors[] = {BLACK, WHITE, weft_rgb(255, 0, 255)};
    FOR_EACH_FORMAT (format) {
        test_rig rig = rig_open(format, 4, 4);
        weft_texture texture = rig_texture(&rig, colors, 3, 1);
        assert_ok(weft_clear(rig.canvas, weft_rgb(0, 255, 0)));
        draw_sprite(&rig, (weft_sprite){texture, .at = {1, 0}});
        draw_sprite(&rig, (weft_sprite){texture, .at = {0, 1}, .turns = 1});
        draw_sprite(&rig, (weft_sprite){texture, .at = {4, 1}, .angle = WEFT_PI / 2});
        for (int i = 0; i < 3; i++) assert_int_equal(rig_count(&rig, colors[i]), 3);
        rig_close(&rig);
    }
}

TEST(every_draw_blends_one_colour_alike) {
    weft_color faint = weft_rgba(255, 255, 255, 50), white = WHITE;
    FOR_EACH_FORMAT (format) {
        test_rig rig = rig_open(format, 3, 1);
        assert_ok(weft_clear(rig.canvas, BLACK));
        rig_fill(&rig, (weft_rect){0, 0, 1, 1}, faint);
        rig_triangle(&rig, (weft_vec2){1, 0}, (weft_vec2){2.2F, 0}, (weft_vec2){1, 3}, faint);
        draw_sprite(&rig, (weft_sprite){rig_texture(&rig, &white, 1, 1), .at = {2, 0},
                                        .tint = weft_opacity(50)});
        assert_in_range(rig_at(&rig, 0, 0).g, 46, 54);
        assert_int_equal(rig_count(&rig, rig_at(&rig, 0, 0)), 3);
        rig_close(&rig);
    }
}

TEST(every_draw_is_clipped_to_the_same_pixels) {
    weft_color white = WHITE;
    for (int draw = 0; draw < 5; draw++) {
        test_rig rig = open_rgba(64, 64);
        weft_sprite sprite = {rig_texture(&rig, &white, 1, 1), .pivot = {0.5F, 0.5F},
                              .scale = weft_scale_by(300), .angle = draw == 3 ? 1 : 0};
        assert_ok(weft_push_clip(rig.canvas, weft_box_at(8, 4, 16, 8)));
        if (draw == 0) assert_ok(weft_clear(rig.canvas, white));
        if (draw == 1) rig_fill(&rig, (weft_rect){0, 0, 64, 64}, white);
        if (draw == 2 || draw == 3) draw_sprite(&rig, sprite);
        if (draw == 4)
            rig_triangle(&rig, (weft_vec2){0, 0}, (weft_vec2){200, 0}, (weft_vec2){0, 200}, white);
        assert_int_equal(rig_count(&rig, white), 128);
        assert_color(rig_at(&rig, 8, 4), white);
        assert_color(rig_at(&rig, 23, 11), white);
        rig_close(&rig);
    }
}

TEST(dithered_alpha_covers_its_share_of_each_block) {
    for (int alpha = 0; alpha <= 255; alpha++) {
        test_rig rig = open_rgba(11, 13);
        weft_fill fill = {{3, 5, 11, 13}, weft_faded(WHITE, (uint8_t)alpha), WEFT_BLEND_DITHER};
        assert_ok(weft_draw_fill(rig.canvas, &fill));
        assert_int_equal(rig_count(&rig, WHITE), (alpha + 2) / 4);
        assert_int_equal(rig_count(&rig, TRANSPARENT), 11 * 13 - (alpha + 2) / 4);
        rig_close(&rig);
    }
}

TEST(sine_and_cosine_are_within_a_millionth_up_to_ten_radians) {
    for (int step = -10000; step <= 10000; step++) {
        float angle = (float)step / 1000;
        weft_vec2 turn = weft_sincos(angle);
        assert_true(fabs(turn.x - cos((double)angle)) <= 1e-6);
        assert_true(fabs(turn.y - sin((double)angle)) <= 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_are_premultiplied),
        cmocka_unit_test(blend_modes_give_their_worked_values),
        cmocka_unit_test(every_product_of_two_bytes_is_rounded_exactly),
        cmocka_unit_test(each_format_stores_its_stated_bytes),
        cmocka_unit_test(a_rectangle_owns_its_right_and_bottom_ties),
        cmocka_unit_test(a_large_triangle_covers_the_same_in_every_vertex_order),
        cmocka_unit_test(triangles_of_opposite_windings_leave_no_seam),
        cmocka_unit_test(a_fan_covers_each_pixel_once),
        cmocka_unit_test(texture_coordinates_mirror_clamp_and_repeat),
        cmocka_unit_test(a_tie_takes_the_texel_to_the_left_on_screen),
        cmocka_unit_test(bilinear_samples_texel_centres),
        cmocka_unit_test(a_sprite_at_half_a_pixel_takes_nothing_from_its_neighbours),
        cmocka_unit_test(a_scaled_sprite_covers_whole_pixels),
        cmocka_unit_test(a_sprite_is_flipped_then_turned_then_placed_by_its_pivot),
        cmocka_unit_test(no_colour_is_a_hidden_key),
        cmocka_unit_test(every_draw_blends_one_colour_alike),
        cmocka_unit_test(every_draw_is_clipped_to_the_same_pixels),
        cmocka_unit_test(dithered_alpha_covers_its_share_of_each_block),
        cmocka_unit_test(sine_and_cosine_are_within_a_millionth_up_to_ten_radians),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
