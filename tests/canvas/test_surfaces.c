#include "rig.h"

static weft_surface create_surface(weft_renderer *renderer, weft_surface_desc desc) {
    weft_surface surface;
    assert_ok(weft_surface_create(renderer, &desc, &surface));
    return surface;
}

/* A rig whose surface owns its pixels. Free its renderer to close it. */
static test_rig open_owned(weft_config config, weft_format format) {
    test_rig rig = {.renderer = rig_renderer(config)};
    rig.surface = create_surface(rig.renderer, (weft_surface_desc){format, 5, .height = 3});
    rig.pixels = weft_surface_pixels(rig.renderer, rig.surface);
    return rig;
}

static weft_status begin(test_rig *rig, uint32_t width, uint32_t height) {
    weft_canvas *canvas = NULL;
    weft_status status = weft_surface_begin(rig->renderer, rig->surface, width, height, &canvas);
    if (status == WEFT_OK) rig->canvas = canvas;
    rig->pixels = weft_surface_pixels(rig->renderer, rig->surface);
    return status;
}

static void expect_all(const test_rig *rig, int32_t width, int32_t height, uint8_t byte) {
    assert_int_equal(rig->pixels.width, width);
    assert_int_equal(rig->pixels.height, height);
    uint32_t raw = byte * 0x01010101U >> (32 - weft_format_bits(rig->pixels.format));
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) assert_int_equal(rig_raw(&rig->pixels, x, y), raw);
}

/* Beginning at a size, drawing white, and ending. */
static void check_begin(test_rig *rig, int32_t width, int32_t height, uint8_t starts_as) {
    assert_ok(begin(rig, (uint32_t)width, (uint32_t)height));
    assert_int_equal(weft_canvas_box(rig->canvas).x1, width);
    assert_int_equal(weft_canvas_box(rig->canvas).y1, height);
    expect_all(rig, width, height, starts_as);
    assert_ok(weft_clear(rig->canvas, WHITE));
    expect_all(rig, width, height, 255);
    assert_ok(weft_surface_end(rig->renderer, rig->surface));
}

TEST(the_same_size_keeps_the_pixels_and_a_new_one_starts_transparent) {
    FOR_EACH_FORMAT (format) {
        test_rig rig = open_owned((weft_config){0}, format);
        assert_int_equal(rig.pixels.format, format);
        check_begin(&rig, 5, 3, 0);
        check_begin(&rig, 5, 3, 255);
        check_begin(&rig, 3, 5, 0);
        check_begin(&rig, 2, 2, 0);
        check_begin(&rig, 40, 30, 0);
        check_begin(&rig, 0, 30, 0);
        check_begin(&rig, 40, 30, 0);
        weft_renderer_free(rig.renderer);
    }
}

TEST(a_callers_pixels_are_taken_as_they_are_and_resized_within_their_room) {
    uint32_t memory[12];
    for (size_t i = 0; i < COUNT_OF(memory); i++) memory[i] = UINT32_MAX;
    weft_config config = {0};
    test_rig rig = {.renderer = rig_renderer(config)};
    rig.surface = create_surface(
        rig.renderer, (weft_surface_desc){.width = 4, .height = 3, .pixels = {memory, 48}});
    check_begin(&rig, 4, 3, 255);
    assert_ptr_equal(rig.pixels.data, memory);
    assert_status(begin(&rig, 4, 4), WEFT_ERROR_DATA_LENGTH);
    expect_all(&rig, 4, 3, 255);
    check_begin(&rig, 2, 6, 0);
    assert_ptr_equal(rig.pixels.data, memory);
    weft_renderer_free(rig.renderer);
}

TEST(resizing_keeps_a_callers_stride_and_padding) {
    FOR_EACH_FORMAT (format) {
        test_rig rig = rig_open(format, 6, 4);
        size_t stride = rig.pixels.stride;
        check_begin(&rig, 6, 4, 0);
        check_begin(&rig, 3, 2, 0);
        assert_int_equal(rig.pixels.stride, stride);
        assert_status(begin(&rig, 24, 1), WEFT_ERROR_DATA_LENGTH);
        check_begin(&rig, 6, 4, 0);
        rig_close(&rig);
    }
}

TEST(a_zero_side_validates_and_writes_nothing) {
    static random_case scene;
    for (uint32_t number = 0; number < 30; number++) {
        test_rig rig = open_owned((weft_config){0}, (weft_format)(number % RANDOM_TARGET_FORMATS));
        assert_ok(begin(&rig, number % 3 == 0 ? 9 : 0, number % 3 == 1 ? 9 : 0));
        random_case_init(&scene, number);
        assert_ok(random_case_load(&scene, rig.renderer));
        for (int i = 0; i < 20; i++) {
            random_call call = random_any_call(&scene);
            assert_ok(random_call_run(&scene, &call, rig.canvas));
        }
        assert_status(weft_draw_image(rig.canvas, &(weft_image){0}), WEFT_ERROR_UNKNOWN_TEXTURE);
        weft_renderer_free(rig.renderer);
    }
}

TEST(a_refused_size_leaves_the_surface_as_it_was) {
    weft_config config = {.limits = {.surface_pixels = 100, .surface_side = 20}};
    test_rig rig = open_owned(config, WEFT_FORMAT_RGB888);
    check_begin(&rig, 20, 5, 0);
    assert_status(begin(&rig, 21, 1), WEFT_ERROR_SIDE_TOO_LONG);
    assert_status(begin(&rig, 0, 21), WEFT_ERROR_SIDE_TOO_LONG);
    assert_status(begin(&rig, UINT32_MAX, UINT32_MAX), WEFT_ERROR_SIDE_TOO_LONG);
    assert_status(begin(&rig, 17, 6), WEFT_ERROR_TOO_MANY_PIXELS);
    check_begin(&rig, 20, 5, 255);
    weft_renderer_free(rig.renderer);
}

TEST(the_default_limits_are_as_documented) {
    test_rig rig = open_owned((weft_config){0}, WEFT_FORMAT_RGB565);
    assert_ok(begin(&rig, 3840, 2160));
    assert_status(begin(&rig, 3841, 2160), WEFT_ERROR_TOO_MANY_PIXELS);
    assert_status(begin(&rig, 65535, 65535), WEFT_ERROR_TOO_MANY_PIXELS);
    assert_status(begin(&rig, 65536, 1), WEFT_ERROR_SIDE_TOO_LONG);
    check_begin(&rig, 65535, 1, 0);
    check_begin(&rig, 1, 65535, 0);
    weft_renderer_free(rig.renderer);
}

TEST(a_bad_description_is_refused) {
    static uint32_t memory[16];
    uint8_t *odd = (uint8_t *)memory + 1;
    const struct {
        weft_surface_desc desc;
        weft_status status;
    } cases[] = {
        {{WEFT_FORMAT_A8, 2, .height = 2}, WEFT_ERROR_BAD_ENUM},
        {{(weft_format)99, 2, .height = 2}, WEFT_ERROR_BAD_ENUM},
        {{.width = 65536, .height = 1}, WEFT_ERROR_SIDE_TOO_LONG},
        {{.width = 4000, .height = 4000}, WEFT_ERROR_TOO_MANY_PIXELS},
        {{WEFT_FORMAT_RGBA8888, 2, 2, {memory, 15}, 0}, WEFT_ERROR_DATA_LENGTH},
        {{WEFT_FORMAT_RGBA8888, 2, 2, {memory, 64}, 4}, WEFT_ERROR_DATA_LENGTH},
        {{WEFT_FORMAT_RGBA8888, 2, 2, {memory, 19}, 12}, WEFT_ERROR_DATA_LENGTH},
        {{WEFT_FORMAT_RGBA8888, 2, 2, {memory, 20}, 12}, WEFT_OK},
        {{WEFT_FORMAT_RGBA8888, 2, 3, {memory, 64}, SIZE_MAX / 2 + 1}, WEFT_ERROR_SIZE_OVERFLOW},
        {{WEFT_FORMAT_RGBA8888, 2, 2, {memory, 64}, 10}, WEFT_ERROR_MISALIGNED},
        {{WEFT_FORMAT_RGB565, 2, 2, {odd, 32}, 0}, WEFT_ERROR_MISALIGNED},
        {{WEFT_FORMAT_RGB888, 2, 2, {odd, 32}, 7}, WEFT_OK},
    };
    weft_renderer *renderer = rig_renderer((weft_config){0});
    weft_surface surface;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_status(weft_surface_create(renderer, &cases[i].desc, &surface), cases[i].status);
    assert_status(weft_surface_create(renderer, NULL, &surface), WEFT_ERROR_NULL);
    assert_status(weft_surface_create(renderer, &(weft_surface_desc){0}, NULL), WEFT_ERROR_NULL);
    assert_status(weft_surface_create(NULL, &(weft_surface_desc){0}, &surface), WEFT_ERROR_NULL);
    weft_renderer_free(renderer);
}

TEST(the_end_reports_the_first_failure_and_a_beginning_forgets_it) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 2, 1);
    assert_status(weft_pop_clip(rig.canvas), WEFT_ERROR_CLIP_UNDERFLOW);
    assert_status(weft_draw_fill(rig.canvas, NULL), WEFT_ERROR_NULL);
    assert_ok(weft_push_clip(rig.canvas, (weft_box){0, 0, 1, 1}));
    assert_status(weft_last_failure(rig.canvas).status, WEFT_ERROR_NULL);
    assert_status(weft_surface_end(rig.renderer, rig.surface), WEFT_ERROR_CLIP_UNDERFLOW);

    assert_status(weft_clear(rig.canvas, WHITE), WEFT_ERROR_NOT_BEGUN);
    assert_status(weft_surface_end(rig.renderer, rig.surface), WEFT_ERROR_NOT_BEGUN);
    check_begin(&rig, 2, 1, 0);
    rig_close(&rig);
}

TEST(a_surface_draws_in_call_order_whatever_the_order_set) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 3, 1);
    assert_ok(weft_set_order(rig.canvas, (weft_order){.pass = WEFT_PASS_UI}));
    rig_fill_letter(&rig, (weft_rect){0, 0, 2, 1}, 'A');
    assert_ok(weft_set_order(rig.canvas, (weft_order){.layer = -1}));
    rig_fill_letter(&rig, (weft_rect){1, 0, 3, 1}, 'B');
    assert_picture(&rig, "ABB");
    rig_close(&rig);
}

TEST(a_surfaces_texture_follows_it_and_is_freed_with_it) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 3, 1);
    test_rig layer = {.renderer = rig.renderer};
    layer.surface = create_surface(rig.renderer, (weft_surface_desc){0});
    weft_sprite sprite = {.texture = weft_surface_texture(layer.surface)};
    assert_ok(weft_draw_sprite(rig.canvas, &sprite));
    assert_picture(&rig, "...");
    for (uint32_t width = 1; width <= 2; width++) {
        assert_ok(begin(&layer, width, 1));
        rig_fill_letter(&layer, (weft_rect){0, 0, 9, 9}, width == 1 ? 'A' : 'B');
        assert_ok(weft_draw_sprite(rig.canvas, &sprite));
        assert_picture(&rig, width == 1 ? "A.." : "BB.");
    }
    assert_status(weft_draw_sprite(layer.canvas, &sprite), WEFT_ERROR_TEXTURE_IS_TARGET);
    assert_status(weft_texture_update(rig.renderer, sprite.texture, &(weft_texture_patch){0}),
                  WEFT_ERROR_NOT_OWNED);
    assert_ok(weft_surface_free(rig.renderer, layer.surface));
    assert_status(weft_draw_sprite(rig.canvas, &sprite), WEFT_ERROR_UNKNOWN_TEXTURE);
    rig_close(&rig);
}

static void expect_unknown(weft_renderer *renderer, weft_surface surface) {
    test_rig rig = {.renderer = renderer, .surface = surface};
    assert_status(begin(&rig, 1, 1), WEFT_ERROR_UNKNOWN_SURFACE);
    assert_null(rig.pixels.data);
    assert_int_equal(rig.pixels.width | rig.pixels.height, 0);
    assert_status(weft_surface_end(renderer, surface), WEFT_ERROR_UNKNOWN_SURFACE);
    assert_status(weft_surface_free(renderer, surface), WEFT_ERROR_UNKNOWN_SURFACE);
}

TEST(freed_foreign_and_made_up_surfaces_are_unknown) {
    test_rig rig = open_owned((weft_config){0}, WEFT_FORMAT_RGBA8888);
    test_rig other = open_owned((weft_config){0}, WEFT_FORMAT_RGBA8888);
    expect_unknown(rig.renderer, other.surface);
    expect_unknown(rig.renderer, (weft_surface){0});
    expect_unknown(rig.renderer, (weft_surface){rig_letters(&rig, "A", 1).id});
    assert_ok(weft_surface_free(rig.renderer, rig.surface));
    create_surface(rig.renderer, (weft_surface_desc){0});
    expect_unknown(rig.renderer, rig.surface);
    weft_renderer_free(rig.renderer);
    weft_renderer_free(other.renderer);
}

TEST(single_pixels_are_stored_as_a_clear_would_and_only_inside_the_view) {
    static const int32_t outside[][2] = {{-1, 0}, {2, 0}, {0, -1}, {0, 1}, {INT32_MIN, INT32_MAX}};
    random_source source = {0};
    FOR_EACH_FORMAT (format) {
        test_rig rig = rig_open(format, 2, 1);
        for (int i = 0; i < 1000; i++) {
            weft_color color = random_color(&source);
            assert_ok(weft_clear(rig.canvas, color));
            weft_set_pixel(&rig.pixels, 1, 0, color);
            assert_int_equal(rig_raw(&rig.pixels, 1, 0), rig_raw(&rig.pixels, 0, 0));
        }
        for (size_t i = 0; i < COUNT_OF(outside); i++) {
            weft_set_pixel(&rig.pixels, outside[i][0], outside[i][1], WHITE);
            assert_color(rig_at(&rig, outside[i][0], outside[i][1]), TRANSPARENT);
        }
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_size_keeps_the_pixels_and_a_new_one_starts_transparent),
        cmocka_unit_test(a_callers_pixels_are_taken_as_they_are_and_resized_within_their_room),
        cmocka_unit_test(resizing_keeps_a_callers_stride_and_padding),
        cmocka_unit_test(a_zero_side_validates_and_writes_nothing),
        cmocka_unit_test(a_refused_size_leaves_the_surface_as_it_was),
        cmocka_unit_test(the_default_limits_are_as_documented),
        cmocka_unit_test(a_bad_description_is_refused),
        cmocka_unit_test(the_end_reports_the_first_failure_and_a_beginning_forgets_it),
        cmocka_unit_test(a_surface_draws_in_call_order_whatever_the_order_set),
        cmocka_unit_test(a_surfaces_texture_follows_it_and_is_freed_with_it),
        cmocka_unit_test(freed_foreign_and_made_up_surfaces_are_unknown),
        cmocka_unit_test(single_pixels_are_stored_as_a_clear_would_and_only_inside_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
