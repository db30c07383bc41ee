/* Recording, order, occlusion and what a frame reports. */
#include "rig.h"

#include <string.h>

static void fill_in_order(rig *r, weft_order order, weft_color color) {
    assert_ok(weft_set_order(r->canvas, order));
    fill(r, 0, 0, 8, 8, color);
}

static void passes_come_before_layers_and_layers_before_keys(void **state) {
    (void)state;
    static const weft_order upper_then_lower[][2] = {
        {{.pass = WEFT_PASS_UI, .layer = INT16_MIN}, {.layer = INT16_MAX}},
        {{.pass = 0}, {.pass = -1, .layer = 9}},
        {{.layer = 1, .key = INT32_MIN}, {.key = INT32_MAX}},
        {{.layer = 0}, {.layer = -1}},
        {{.key = INT32_MAX}, {.key = INT32_MIN}},
        {{.key = 256}, {.key = 255}},
        {{.key = 0}, {.key = -1}}};
    rig *r = open_rig((rig_desc){0});
    for (size_t i = 0; i < sizeof upper_then_lower / sizeof *upper_then_lower; i++) {
        begin(r);
        fill_in_order(r, upper_then_lower[i][0], RED);
        fill_in_order(r, upper_then_lower[i][1], BLUE);
        end(r);
        assert_shown(r, 0, 0, RED);
    }
}

static void equal_keys_keep_call_order(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    begin(r);
    for (int32_t x = 0; x < WIDTH; x++) { /* each covers the right half of the one before */
        weft_set_order(r->canvas, (weft_order){.layer = 1, .key = 5000});
        fill(r, x, 0, 2, 1, x % 2 ? RED : GREEN);
        weft_set_order(r->canvas, (weft_order){.key = x * 7919 % 1000});
        fill(r, x, 0, 2, 1, BLUE);
    }
    end(r);
    for (int32_t x = 0; x < WIDTH; x++) assert_shown(r, x, 0, x % 2 ? RED : GREEN);
}

static void y_is_sorted_over_its_full_range_and_before_clipping(void **state) {
    (void)state;
    static const int32_t heights[] = {9, 255, 256, 257, 513, 65535, 65537, 500000};
    rig *r = open_rig((rig_desc){0});
    for (size_t i = 1; i < sizeof heights / sizeof *heights; i++) {
        begin(r);
        weft_set_order(r->canvas, (weft_order){.sort = WEFT_SORT_Y});
        fill(r, 0, 0, 8, heights[i], RED);
        fill(r, 0, 1, 8, heights[i - 1] - 1, BLUE);
        end(r);
        assert_shown(r, 0, 4, RED);
    }
}

static void a_mesh_is_sorted_by_its_lowest_vertex(void **state) {
    (void)state;
    const weft_vertex corners[] = {{0, 0, 0, 0, RED}, {40, 0, 0, 0, RED}, {0, 20, 0, 0, RED}};
    rig *r = open_rig((rig_desc){0});
    for (int32_t height = 19; height <= 21; height += 2) {
        begin(r);
        weft_set_order(r->canvas, (weft_order){.sort = WEFT_SORT_Y});
        fill(r, 0, 0, 8, height, BLUE);
        weft_draw_mesh(r->canvas,
                       &(weft_mesh){corners, 3, (uint16_t[]){0, 1, 2}, .index_count = 3});
        end(r);
        assert_shown(r, 2, 2, height < 20 ? RED : BLUE);
    }
}

static void a_clear_erases_earlier_calls_and_lies_under_later_ones(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    begin(r);
    weft_set_order(r->canvas, (weft_order){.pass = WEFT_PASS_UI});
    fill(r, 8, 0, 8, 8, RED);
    weft_clear(r->canvas, GREEN);
    fill_in_order(r, (weft_order){INT8_MIN, INT16_MIN, WEFT_SORT_KEY, INT32_MIN}, BLUE);
    end(r);
    assert_shown(r, 0, 0, BLUE);
    assert_shown(r, 8, 0, GREEN);
}

static void a_full_block_drops_and_counts_further_commands(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.commands = 4, .in_block = true});
    begin(r);
    for (int32_t i = 0; i < 5; i++)
        assert_int_equal(fill(r, i, 0, 1, 1, RED), i < 3 ? WEFT_OK : WEFT_ERROR_COMMANDS_DROPPED);
    assert_ok(fill(r, -9, 0, 1, 1, RED)); /* it needs no room */
    assert_int_equal(try_end(r), WEFT_ERROR_COMMANDS_DROPPED);
    assert_int_equal(r->stats.commands_submitted, 6);
    assert_int_equal(r->stats.commands_executed, 4);
    assert_int_equal(r->stats.commands_dropped, 2);
    assert_shown(r, 2, 0, RED);
    assert_shown(r, 3, 0, BLACK);

    show_square(r, 0, 0, BLUE);
    assert_int_equal(r->stats.commands_submitted, 2);
    assert_int_equal(r->stats.commands_dropped, 0);
    assert_int_equal(r->stats.commands_peak, 6);
}

static void the_peak_of_bytes_is_the_room_that_a_block_needs(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.commands = 1});
    show_square(r, 0, 0, RED);
    size_t peak = r->stats.command_bytes_peak;
    show_square(open_rig((rig_desc){.frame.command_bytes = peak, .in_block = true}), 0, 0, RED);
    r = open_rig((rig_desc){.frame.command_bytes = peak - 8, .in_block = true});
    begin(r);
    assert_int_equal(fill(r, 0, 0, 8, 8, RED), WEFT_ERROR_COMMANDS_DROPPED);
}

static void a_drawn_texture_is_held_until_the_frame_ends(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    weft_color red = RED, blue = BLUE;
    weft_texture_desc desc = texels_of(&red, 1, 1);
    weft_texture_patch patch = {.width = 1, .height = 1, .data = &blue, .size = sizeof blue};
    weft_texture created, borrowed;
    assert_ok(weft_texture_create(r->renderer, &desc, &created));
    assert_ok(weft_texture_borrow(r->renderer, &desc, &borrowed));
    begin(r);
    assert_ok(weft_texture_set_version(r->renderer, borrowed, 1)); /* not drawn yet */
    weft_draw_sprite(r->canvas, &(weft_sprite){.texture = created});
    weft_draw_sprite(r->canvas, &(weft_sprite){.texture = borrowed, .at = {1, 0}});
    assert_int_equal(weft_texture_update(r->renderer, created, &patch), WEFT_ERROR_TEXTURE_IN_USE);
    assert_int_equal(weft_texture_free(r->renderer, created), WEFT_ERROR_TEXTURE_IN_USE);
    assert_int_equal(weft_texture_set_version(r->renderer, borrowed, 2), WEFT_ERROR_TEXTURE_IN_USE);
    assert_int_equal(weft_texture_free(r->renderer, borrowed), WEFT_ERROR_TEXTURE_IN_USE);
    end(r);
    assert_shown(r, 0, 0, RED);
    assert_ok(weft_texture_update(r->renderer, created, &patch));
    assert_ok(weft_texture_free(r->renderer, borrowed));
}

static void a_drawn_surface_is_held_too_and_its_changes_show(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    weft_surface surface;
    weft_canvas *canvas = NULL;
    assert_ok(weft_surface_create(r->renderer, &(weft_surface_desc){0}, &surface));
    assert_ok(weft_surface_begin(r->renderer, surface, 8, 8, &canvas));
    for (int frame = 0; frame < 2; frame++) {
        assert_ok(weft_clear(canvas, frame ? BLUE : RED));
        begin(r);
        weft_draw_sprite(r->canvas, &(weft_sprite){.texture = weft_surface_texture(surface)});
        assert_int_equal(weft_clear(canvas, GREEN), WEFT_ERROR_TEXTURE_IN_USE);
        assert_int_equal(weft_surface_free(r->renderer, surface), WEFT_ERROR_TEXTURE_IN_USE);
        end(r);
        assert_shown(r, 0, 0, frame ? BLUE : RED);
    }
    assert_sent(r, "0,0 8x8");
}

static void calls_out_of_turn_are_refused(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    weft_pixels pixels;
    assert_int_equal(try_end(r), WEFT_ERROR_NOT_BEGUN);
    begin(r);
    fill(r, 0, 0, 8, 8, RED);
    assert_int_equal(weft_set_display(r->renderer, &r->display.desc), WEFT_ERROR_FRAME_OPEN);
    assert_int_equal(weft_framebuffer(r->renderer, &pixels), WEFT_ERROR_FRAME_OPEN);
    assert_ptr_equal(weft_frame_begin(r->renderer), r->canvas);
    assert_int_equal(try_end(r), WEFT_ERROR_FRAME_OPEN);
    assert_shown(r, 0, 0, RED);
    assert_int_equal(fill(r, 0, 0, 8, 8, RED), WEFT_ERROR_NOT_BEGUN);
}

static weft_kind_profile kind_named(const weft_profile *profile, const char *name) {
    for (uint32_t i = 0; i < profile->count; i++)
        if (strcmp(profile->kinds[i].name, name) == 0) return profile->kinds[i];
    return (weft_kind_profile){0};
}

static void nothing_is_drawn_under_large_opaque_commands(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        rig *r = open_rig((rig_desc){.frame.mode = mode});
        weft_profile profile = {0};
        assert_ok(weft_set_profile(r->renderer, &profile));
        begin(r);
        fill(r, 100, 100, 8, 8, RED);
        fill(r, 32, 32, 200, 160, BLUE);
        end(r);
        assert_int_equal(kind_named(&profile, "fill").pixels, ALL_PIXELS); /* each of them once */
        assert_int_equal(r->stats.commands_executed, 2);

        profile = (weft_profile){0};
        begin(r);
        fill(r, 0, 0, WIDTH, 100, weft_rgba(255, 0, 0, 128));
        fill(r, 0, 0, WIDTH, HEIGHT, GREEN);
        end(r);
        assert_int_equal(kind_named(&profile, "fill").pixels, ALL_PIXELS);
        assert_int_equal(r->stats.commands_executed, 1);
    }
}

static void the_profile_adds_up_each_kind_until_it_is_taken_away(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame = {.mode = WEFT_MODE_STRIPS, .redraw = WEFT_REDRAW_ALL}});
    weft_color texels[4 * 4] = {{0}};
    weft_texture_desc desc = texels_of(texels, 4, 4);
    weft_sprite sprite = {.at = {0, 14}}; /* in two strips */
    assert_ok(weft_texture_borrow(r->renderer, &desc, &sprite.texture));
    weft_profile profile = {0};
    for (int frame = 0; frame < 3; frame++) {
        assert_ok(weft_set_profile(r->renderer, frame < 2 ? &profile : NULL));
        begin(r);
        weft_draw_sprite(r->canvas, &sprite);
        end(r);
    }
    assert_int_equal(profile.count, 2);
    assert_int_equal(kind_named(&profile, "fill").draws, 2 * 15);
    assert_int_equal(kind_named(&profile, "sprite").draws, 2 * 2);
    assert_int_equal(kind_named(&profile, "sprite").pixels, 2 * 16);
    assert_int_equal(kind_named(&profile, "sprite").ns, 2 * 2 * 10);
}

static void stats_count_the_work_and_time_even_if_the_clock_wraps(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    show_square(r, 0, 0, RED);
    r->clock = UINT32_MAX - 25;
    show_square(r, 16, 16, RED);
    assert_int_equal(r->stats.windows_sent, 2);
    assert_int_equal(r->stats.pixels_drawn, 128);
    assert_int_equal(r->stats.bytes_sent, 256);
    assert_int_equal(r->stats.changes_ns, 10);
    assert_int_equal(r->stats.send_ns, 30); /* two sends, and the present */
    assert_in_range(r->stats.total_ns, 40, 200);
}

int run_record_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(passes_come_before_layers_and_layers_before_keys),
        RIG_TEST(equal_keys_keep_call_order),
        RIG_TEST(y_is_sorted_over_its_full_range_and_before_clipping),
        RIG_TEST(a_mesh_is_sorted_by_its_lowest_vertex),
        RIG_TEST(a_clear_erases_earlier_calls_and_lies_under_later_ones),
        RIG_TEST(a_full_block_drops_and_counts_further_commands),
        RIG_TEST(the_peak_of_bytes_is_the_room_that_a_block_needs),
        RIG_TEST(a_drawn_texture_is_held_until_the_frame_ends),
        RIG_TEST(a_drawn_surface_is_held_too_and_its_changes_show),
        RIG_TEST(calls_out_of_turn_are_refused),
        RIG_TEST(nothing_is_drawn_under_large_opaque_commands),
        RIG_TEST(the_profile_adds_up_each_kind_until_it_is_taken_away),
        RIG_TEST(stats_count_the_work_and_time_even_if_the_clock_wraps),

    };
    return cmocka_run_group_tests_name("record", tests, NULL, NULL);
}
