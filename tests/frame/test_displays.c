/* What each capability of a display comes to. */
#include "rig.h"

#include <stdlib.h>

static uint32_t count_shown(rig *r, weft_color color) {
    uint32_t count = 0;
    for (int32_t y = 0; y < (int32_t)r->display.desc.height; y++)
        for (int32_t x = 0; x < (int32_t)r->display.desc.width; x++)
            count += shown_at(r, x, y) == number_of(color);
    return count;
}

static void no_poison_is_sent_however_regions_merge(void **state) {
    (void)state;
    for (uint32_t cost = 1; cost <= 1000000; cost *= 100) {
        rig *r = open_rig((rig_desc){.display.window_cost = cost,
                                     .frame = {.mode = WEFT_MODE_STRIPS, .band_rows = HEIGHT}});
        show_square(r, 0, 0, RED);
        begin(r);
        fill(r, 0, 0, 8, 8, BLUE);
        fill(r, 0, 200, 8, 8, BLUE);
        fill(r, 304, 104, 8, 8, BLUE);
        end(r);
        assert_int_equal(count_shown(r, BLUE), 3 * 64);
        assert_int_equal(count_shown(r, BLACK), ALL_PIXELS - 3 * 64);
    }
}

static void each_buffer_keeps_what_it_still_owes(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        rig *r = open_rig((rig_desc){.display.buffers = 2, .frame.mode = mode});
        for (int frame = 0; frame < 4; frame++) show_square(r, 0, 0, frame % 2 ? RED : BLUE);
        for (int frame = 0; frame < 4; frame++) { /* one change, then three identical frames */
            show_square(r, 16, 0, RED);
            assert_sent(r, frame ? "" : "0,0 8x8; 16,0 8x8");
            assert_shown(r, 0, 0, BLACK);
            assert_shown(r, 16, 0, RED);
        }
        show_square(r, 32, 0, RED);
        assert_sent(r, "0,0 8x8; 16,0 8x8; 32,0 8x8");
        show_square(r, 48, 0, RED);
        assert_sent(r, "16,0 8x8; 32,0 8x8; 48,0 8x8");
        assert_int_equal(count_shown(r, RED), 64);
    }
}

static void show_dot(rig *r, int32_t x, int32_t y) {
    begin(r);
    end(r);
    begin(r);
    fill(r, x, y, 1, 1, RED);
    end(r);
}

static void a_turned_screen_is_updated_in_parts(void **state) {
    (void)state;
    static const struct {
        uint32_t rotation, width, height;
        int32_t x, y;
        const char *window;
    } turns[] = {{90, 240, 320, 189, 100, "184,96 8x8"},
                 {180, 320, 240, 219, 189, "216,184 8x8"},
                 {270, 240, 320, 50, 219, "48,216 8x8"}};
    for (size_t i = 0; i < 6; i++) {
        size_t turn = i / 2;
        rig *r =
            open_rig((rig_desc){.display = plain_display(turns[turn].width, turns[turn].height),
                                .frame.mode = i % 2 ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE,
                                .frame.rotation = turns[turn].rotation});
        show_dot(r, 100, 50);
        assert_int_equal(weft_canvas_box(r->canvas).x1, WIDTH);
        assert_sent(r, turns[turn].window);
        assert_shown(r, turns[turn].x, turns[turn].y, RED);
        assert_int_equal(count_shown(r, RED), 1);
    }
}

static void windows_are_aligned_and_their_neighbours_drawn(void **state) {
    (void)state;
    rig *r = open_rig(
        (rig_desc){.display.alignment = 2, .frame = {.mode = WEFT_MODE_STRIPS, .band_rows = 1}});
    show_dot(r, 3, 5);
    assert_int_equal(r->stats.band_rows, 2);
    assert_sent(r, "0,0 8x2; 0,2 8x2; 0,4 8x2; 0,6 8x2");
    assert_int_equal(count_shown(r, BLACK), ALL_PIXELS - 1);

    r = open_rig((rig_desc){.display.alignment = 16, .frame.mode = WEFT_MODE_STRIPS});
    show_dot(r, 19, 5);
    assert_sent(r, "16,0 16x16");
    assert_int_equal(count_shown(r, BLACK), ALL_PIXELS - 1);
}

static void a_display_that_cannot_take_parts_gets_whole_frames_or_nothing(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.display.whole_frames_only = true});
    show_dot(r, 3, 5);
    assert_sent(r, "0,0 320x240");
    assert_int_equal(r->stats.pixels_drawn, 64);
    begin(r);
    fill(r, 3, 5, 1, 1, RED);
    end(r);
    assert_sent(r, "");
}

static void show_hills(rig *r, int32_t scroll) {
    begin(r);
    for (int32_t x = -scroll; x < WIDTH; x += 40) { /* the sky scrolls too, as tiles do */
        fill(r, x, 0, 40, 176, BLUE);
        fill(r, x, 176, 20, 64, GREEN);
    }
    end(r);
}

static void a_slow_bus_is_spared_the_plain_sky_of_a_scrolling_scene(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        rig *r = open_rig((rig_desc){.display.slow_bus = true, .frame.mode = mode});
        show_hills(r, 0);
        show_hills(r, 3);
        assert_int_equal(r->stats.pixels_drawn, ALL_PIXELS);
        assert_int_equal(r->stats.bytes_sent, WIDTH * 64 * 2);
        assert_shown(r, 16, 200, GREEN);
        assert_shown(r, 17, 200, BLACK);
    }
}

typedef struct watcher {
    const fake_display *display;
    uint32_t draws, draws_during_transfers;
} watcher;

static void watch(const weft_pixels *pixels, weft_box area, const void *data) {
    (void)pixels, (void)area;
    watcher *w = *(watcher *const *)data;
    w->draws++;
    w->draws_during_transfers += w->display->started != w->display->finished;
}

/* The display fails the test if a buffer is written before its transfer has finished. */
static void sending_overlaps_drawing_and_buffers_wait_for_their_transfers(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 4; i++) {
        rig *r = open_rig((rig_desc){.late = true,
                                     .frame.mode = i % 2 ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE,
                                     .frame.rotation = i / 2 * 180});
        watcher w = {&r->display, 0, 0}, *address = &w;
        for (int frame = 0; frame < 2; frame++) {
            begin_over_last(r);
            weft_clear(r->canvas, frame ? BLUE : RED);
            weft_draw_custom(r->canvas, &(weft_custom){watch, weft_canvas_box(r->canvas), &address,
                                                       .splittable = true});
            end(r);
            assert_int_not_equal(r->display.started, r->display.finished);
        }
        assert_true(w.draws >= 8);
        assert_int_equal(w.draws_during_transfers, w.draws - 1);
        assert_int_equal(count_shown(r, BLUE), ALL_PIXELS);
    }
}

static weft_status try_square(rig *r, weft_color color) {
    begin(r);
    fill(r, 0, 0, 8, 8, color);
    return try_end(r);
}

static void a_failed_transfer_is_reported_and_made_good_by_the_next_frame(void **state) {
    (void)state;
    for (fake_fault fault = FAULT_IN_SEND; fault <= FAULT_IN_PRESENT; fault++) {
        rig *r = open_rig((rig_desc){.late = true,
                                     .display = {.slow_bus = true, .buffers = 2},
                                     .frame.mode = WEFT_MODE_STRIPS});
        show_square(r, 0, 0, RED);
        show_square(r, 0, 0, GREEN);
        r->display.fault = fault;
        if (fault == FAULT_IN_FLIGHT) assert_ok(try_square(r, BLUE)); /* it has yet to fail */
        assert_int_equal(try_square(r, BLUE), WEFT_ERROR_DISPLAY_FAILED);
        assert_ok(try_square(r, BLUE));
        assert_int_equal(count_shown(r, BLUE), 64);
        assert_ok(try_square(r, BLUE));
        assert_sent(r, "");
    }
}

static void a_swapped_display_gets_a_first_frame(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.late = true});
    show_square(r, 0, 0, RED);
    weft_pixels screen = new_pixels(100, 50, WEFT_FORMAT_RGB888);
    weft_display display = weft_memory_display(&screen);
    assert_ok(weft_set_display(r->renderer, &display));
    assert_int_equal(r->display.started, r->display.finished);
    show_square(r, 0, 0, RED);
    assert_sent(r, "");
    assert_int_equal(r->stats.pixels_drawn, 100 * 50);
    assert_int_equal(number_of(weft_pixel_at(&screen, 7, 7)), number_of(RED));
    assert_int_equal(number_of(weft_pixel_at(&screen, 99, 49)), number_of(BLACK));
    free(screen.data);
}

static void a_refused_display_leaves_the_old_one_as_it_was(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.mode = WEFT_MODE_STRIPS, .in_block = true});
    show_square(r, 0, 0, RED);
    weft_display bad[7];
    for (size_t i = 0; i < 7; i++) bad[i] = r->display.desc;
    bad[0].send = NULL;
    bad[1].width = 0;
    bad[2].alignment = 3;
    bad[3].alignment = 32; /* does not divide 240 */
    bad[4].buffers = WEFT_MAX_BUFFERS + 1;
    bad[5].whole_frames_only = true;
    bad[6].width = 2 * WIDTH;
    static const weft_status statuses[] = {WEFT_ERROR_NULL,         WEFT_ERROR_BAD_DISPLAY,
                                           WEFT_ERROR_BAD_DISPLAY,  WEFT_ERROR_BAD_DISPLAY,
                                           WEFT_ERROR_BAD_DISPLAY,  WEFT_ERROR_NEEDS_WHOLE_FRAMES,
                                           WEFT_ERROR_OUT_OF_MEMORY};
    for (size_t i = 0; i < 7; i++)
        assert_int_equal(weft_set_display(r->renderer, &bad[i]), statuses[i]);
    show_square(r, 0, 0, BLUE);
    assert_sent(r, "0,0 8x8");
}

static void frames_need_a_display(void **state) {
    (void)state;
    weft_renderer *renderer = NULL;
    assert_ok(
        weft_renderer_create(&(weft_config){.allocator = weft_system_allocator()}, &renderer));
    assert_int_equal(weft_clear(weft_frame_begin(renderer), RED), WEFT_ERROR_NOT_BEGUN);
    assert_int_equal(weft_frame_end(renderer), WEFT_ERROR_NO_DISPLAY);
    assert_int_equal(weft_frame_wait(renderer), WEFT_ERROR_NO_DISPLAY);
    assert_int_equal(weft_mark_all_dirty(renderer), WEFT_ERROR_NO_DISPLAY);
    weft_renderer_free(renderer);
}

int run_display_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(no_poison_is_sent_however_regions_merge),
        RIG_TEST(each_buffer_keeps_what_it_still_owes),
        RIG_TEST(a_turned_screen_is_updated_in_parts),
        RIG_TEST(windows_are_aligned_and_their_neighbours_drawn),
        RIG_TEST(a_display_that_cannot_take_parts_gets_whole_frames_or_nothing),
        RIG_TEST(a_slow_bus_is_spared_the_plain_sky_of_a_scrolling_scene),
        RIG_TEST(sending_overlaps_drawing_and_buffers_wait_for_their_transfers),
        RIG_TEST(a_failed_transfer_is_reported_and_made_good_by_the_next_frame),
        RIG_TEST(a_swapped_display_gets_a_first_frame),
        RIG_TEST(a_refused_display_leaves_the_old_one_as_it_was),
        RIG_TEST(frames_need_a_display),

    };
    return cmocka_run_group_tests_name("displays", tests, NULL, NULL);
}
