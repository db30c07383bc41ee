/* Whole frames and strips, and the features that both keep. */
#include "rig.h"

#include <stdlib.h>

static void expect_mode(rig_desc desc, weft_frame_mode mode, const char *line) {
    rig *r = open_rig(desc);
    assert_int_equal(r->stats.mode, mode);
    show_square(r, 0, 0, RED);
    assert_int_equal(r->stats.mode, mode);
    assert_int_equal(r->log_lines, 1);
    assert_string_equal(r->log, line);
}

static void auto_takes_whole_frames_if_they_leave_64_kb_and_says_why(void **state) {
    (void)state;
    expect_mode((rig_desc){.block_size = FRAME_BYTES + 65536}, WEFT_MODE_WHOLE,
                "weft: 320x240 in whole frames: the framebuffer of 153600 bytes fits in 219136 of "
                "fast memory with 65536 to spare");
    expect_mode((rig_desc){.frame.fast_bytes = FRAME_BYTES + 65535}, WEFT_MODE_STRIPS,
                "weft: 320x240 in strips of 16 rows: a framebuffer of 153600 bytes does not fit in "
                "219135 of fast memory with 65536 to spare");
    expect_mode((rig_desc){.block_size = 220000, .frame.command_bytes = 70000}, WEFT_MODE_STRIPS,
                "weft: 320x240 in strips of 16 rows: a framebuffer of 153600 bytes does not fit in "
                "220000 of fast memory beside the commands and textures");
    expect_mode((rig_desc){.frame.fast_bytes = 1000, .display.whole_frames_only = true},
                WEFT_MODE_WHOLE,
                "weft: 320x240 in whole frames: the display cannot take parts; the framebuffer is "
                "153600 bytes");
    expect_mode((rig_desc){0}, WEFT_MODE_WHOLE,
                "weft: 320x240 in whole frames: the framebuffer is 153600 bytes, and fast memory "
                "has no limit");
    expect_mode((rig_desc){.frame = {.mode = WEFT_MODE_STRIPS, .band_rows = 7}}, WEFT_MODE_STRIPS,
                "weft: 320x240 in strips of 7 rows: as configured; a framebuffer is 153600 bytes");
}

static void a_strip_with_no_change_is_neither_drawn_nor_sent(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame = {.mode = WEFT_MODE_STRIPS, .band_rows = 20}});
    show_square(r, 0, 36, RED);
    assert_int_equal(r->stats.windows_sent, 12);
    show_square(r, 0, 36, BLUE);
    assert_sent(r, "0,32 8x8; 0,40 8x8");
    assert_int_equal(r->stats.pixels_drawn, 128);
}

static void a_large_frame_is_drawn_in_bands_that_stay_in_cache(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.display = plain_display(1280, 720)});
    assert_in_range(r->stats.band_rows * 1280 * 2, 32 * 1024, 512 * 1024);
}

static weft_status add_red_over_last(rig *r) {
    begin_over_last(r);
    weft_draw_fill(r->canvas, &(weft_fill){{0, 0, 8, 8}, {66, 0, 0, 0}, WEFT_BLEND_ADD});
    return try_end(r);
}

static void a_frame_that_does_not_clear_builds_on_the_last(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        rig *r = open_rig(
            (rig_desc){.frame = {.mode = mode, .clear_color = BLUE}, .has_slow_memory = true});
        assert_ok(add_red_over_last(r));
        assert_shown(r, 0, 0, weft_rgb(66, 0, 255));
        assert_shown(r, 319, 239, BLUE);
        assert_ok(add_red_over_last(r));
        assert_sent(r, "0,0 8x8");
        assert_shown(r, 0, 0, weft_rgb(132, 0, 255));

        show_square(r, 4, 0, GREEN);
        assert_ok(add_red_over_last(r));
        assert_shown(r, 4, 0, weft_rgb(66, 255, 0));
        show_square(r, 4, 0, GREEN); /* the same as the last frame that cleared */
        assert_shown(r, 4, 0, GREEN);
    }
}

static void strips_with_no_slow_memory_say_that_they_cannot_keep_a_frame(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.mode = WEFT_MODE_STRIPS});
    assert_int_equal(add_red_over_last(r), WEFT_ERROR_NEEDS_SLOW_MEMORY);
    show_square(r, 0, 0, GREEN);
    begin_over_last(r); /* an empty frame needs nothing, */
    end(r);
    assert_sent(r, "");
    assert_ok(weft_mark_all_dirty(r->renderer)); /* unless it has to be sent again */
    begin_over_last(r);
    assert_int_equal(try_end(r), WEFT_ERROR_NEEDS_SLOW_MEMORY);
    show_square(r, 0, 0, GREEN);
    assert_shown(r, 0, 0, GREEN);
}

static void panels_that_cover_the_screen_between_them_need_no_clear(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.mode = WEFT_MODE_STRIPS});
    for (int frame = 0; frame < 2; frame++) {
        begin_over_last(r);
        fill(r, 0, 0, WIDTH, 100, BLUE);
        fill(r, 0, 100, WIDTH, 140, GREEN);
        end(r);
    }
    assert_sent(r, "");
}

static void a_capture_is_the_next_frame_whole_and_upright(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        rig *r = open_rig((rig_desc){.frame = {.mode = mode, .rotation = 90}});
        weft_pixels shot = new_pixels(HEIGHT, WIDTH, WEFT_FORMAT_RGB565);
        assert_int_equal(weft_capture_next_frame(r->renderer, &r->display.pages[0]),
                         WEFT_ERROR_DATA_LENGTH);
        show_square(r, 0, 0, RED);
        assert_ok(weft_capture_next_frame(r->renderer, &shot));
        show_square(r, 0, 0, RED);
        assert_shows(&r->display, &shot, 90);
        show_square(r, 0, 0, BLUE);
        assert_int_equal(number_of(weft_pixel_at(&shot, 0, 0)), number_of(RED));
        free(shot.data);
    }
}

static void direct_access_never_leaves_stale_pixels(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.late = true, .display.slow_bus = true});
    weft_pixels pixels;
    show_square(r, 0, 0, RED);
    assert_ok(weft_framebuffer(r->renderer, &pixels));
    assert_int_equal(number_of(weft_pixel_at(&pixels, 7, 7)), number_of(RED));
    weft_set_pixel(&pixels, 100, 100, GREEN);
    begin_over_last(r);
    end(r);
    assert_shown(r, 100, 100, GREEN);
    show_square(r, 0, 0, RED);
    assert_shown(r, 100, 100, BLACK);

    r = open_rig((rig_desc){.frame.mode = WEFT_MODE_STRIPS});
    assert_int_equal(weft_framebuffer(r->renderer, &pixels), WEFT_ERROR_NEEDS_WHOLE_FRAMES);
}

static void run_backwards(void *user, void (*job)(void *, uint32_t), void *context,
                          uint32_t count) {
    *(uint32_t *)user += count;
    while (count) job(context, --count);
}

static void bands_go_to_the_job_callback_which_may_run_them_in_any_order(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        uint32_t jobs = 0;
        rig *r = open_rig((rig_desc){
            .frame = {.mode = mode, .band_rows = 20, .jobs = {run_backwards, &jobs, 3}}});
        show_square(r, 0, 36, RED);
        assert_int_equal(jobs, 12);
        for (int32_t y = 0; y < HEIGHT; y++) assert_shown(r, 0, y, y >= 36 && y < 44 ? RED : BLACK);
    }
}

static void bad_frame_settings_are_refused(void **state) {
    (void)state;
    rig *r = NULL;
    assert_int_equal(try_rig((rig_desc){.frame.rotation = 45}, &r), WEFT_ERROR_BAD_CONFIG);
    assert_int_equal(try_rig((rig_desc){.frame.rotation = 360}, &r), WEFT_ERROR_BAD_CONFIG);
    assert_int_equal(try_rig((rig_desc){.frame.mode = (weft_frame_mode)3}, &r),
                     WEFT_ERROR_BAD_ENUM);
    assert_int_equal(try_rig((rig_desc){.frame.jobs.threads = 2}, &r), WEFT_ERROR_NULL);
    assert_int_equal(weft_memory_needed(&r->config), 0);
}

int run_mode_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(auto_takes_whole_frames_if_they_leave_64_kb_and_says_why),
        RIG_TEST(a_strip_with_no_change_is_neither_drawn_nor_sent),
        RIG_TEST(a_large_frame_is_drawn_in_bands_that_stay_in_cache),
        RIG_TEST(a_frame_that_does_not_clear_builds_on_the_last),
        RIG_TEST(strips_with_no_slow_memory_say_that_they_cannot_keep_a_frame),
        RIG_TEST(panels_that_cover_the_screen_between_them_need_no_clear),
        RIG_TEST(a_capture_is_the_next_frame_whole_and_upright),
        RIG_TEST(direct_access_never_leaves_stale_pixels),
        RIG_TEST(bands_go_to_the_job_callback_which_may_run_them_in_any_order),
        RIG_TEST(bad_frame_settings_are_refused),

    };
    return cmocka_run_group_tests_name("modes", tests, NULL, NULL);
}
