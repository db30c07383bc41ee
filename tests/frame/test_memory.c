/* How much memory frames take, and what happens without it. */
#include "rig.h"

enum { DOTS = 300 };

/* Sorted, so that sorting's memory is used too. */
static weft_status try_dots(rig *r, int32_t y) {
    begin_over_last(r);
    weft_clear(r->canvas, BLACK);
    for (int32_t x = 0; x < DOTS; x++) {
        weft_set_order(r->canvas, (weft_order){.key = -x});
        fill(r, x, y, 1, 1, RED);
    }
    return try_end(r);
}

/* The frame is right, or says how many of the last dots it lacks. */
static void expect_dots_or_an_error(rig *r, int32_t y) {
    weft_status status = try_dots(r, y);
    assert_int_equal(status, r->stats.commands_dropped ? WEFT_ERROR_COMMANDS_DROPPED : WEFT_OK);
    for (int32_t x = 0; x < DOTS; x++) {
        assert_shown(r, x, y, x < DOTS - (int32_t)r->stats.commands_dropped ? RED : BLACK);
        assert_shown(r, x, y - 10, BLACK);
    }
}

static void room_grows_with_an_allocator_and_a_steady_frame_allocates_nothing(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        rig *r = open_rig((rig_desc){.frame = {.mode = mode, .commands = 2}});
        assert_ok(try_dots(r, 0));
        assert_int_equal(r->stats.commands_executed, DOTS + 1);
        uint32_t allocations = r->allocations;
        for (int32_t y = 1; y < 10; y++) assert_ok(try_dots(r, y));
        assert_int_equal(r->allocations, allocations);
    }
}

static void whichever_allocation_fails_a_frame_is_right_or_says_so(void **state) {
    (void)state;
    for (uint32_t allowed = 0;; allowed++) {
        rig *r = open_rig((rig_desc){.frame = {.mode = WEFT_MODE_STRIPS, .commands = 2}});
        r->allocations_allowed = r->allocations + allowed;
        expect_dots_or_an_error(r, 10);
        expect_dots_or_an_error(r, 20);
        if (r->allocations < r->allocations_allowed) break;
        r->allocations_allowed = UINT32_MAX;
        expect_dots_or_an_error(r, 30);
        expect_dots_or_an_error(r, 40);
        assert_int_equal(r->stats.commands_dropped, 0);
        assert_int_equal(r->stats.pixels_drawn, 2 * 304 * 8);
    }
}

static void as_the_block_shrinks_to_nothing_frames_are_right_until_it_is_refused(void **state) {
    (void)state;
    rig_desc desc = {.frame.commands = DOTS + 1, .in_block = true};
    rig *r = open_rig(desc);
    size_t needed = r->config.memory.size;
    desc.in_block = false;
    for (desc.block_size = 300000; desc.block_size > 0; desc.block_size = desc.block_size * 3 / 4) {
        weft_status status = try_rig(desc, &r);
        assert_int_equal(status, desc.block_size >= needed ? WEFT_OK : WEFT_ERROR_OUT_OF_MEMORY);
        if (status != WEFT_OK) continue;
        expect_dots_or_an_error(r, 10);
        assert_int_equal(r->stats.commands_dropped, 0);
    }
}

static void the_size_needed_is_exact_and_gives_the_mode_that_it_was_for(void **state) {
    (void)state;
    for (uint32_t options = 0; options < 64; options++) {
        rig_desc desc = {
            .in_block = true,
            .late = options & 1,
            .offers_framebuffer = options & 2,
            .display = {.slow_bus = options & 4, .buffers = options & 8 ? 3 : 1},
            .frame = {.rotation = options & 16 ? 90 : 0, .fast_bytes = options & 32 ? 1 << 20 : 0}};
        rig *r = open_rig(desc);
        show_square(r, 0, 0, RED);
        assert_int_equal(r->stats.mode, options & 32 ? WEFT_MODE_WHOLE : WEFT_MODE_STRIPS);
        assert_int_equal(weft_renderer_memory(r->renderer).peak_bytes, r->config.memory.size);
    }
}

static void a_block_for_the_largest_display_serves_every_resize(void **state) {
    (void)state;
    rig_desc desc = {.frame.mode = WEFT_MODE_WHOLE, .in_block = true};
    size_t size = open_rig(desc)->config.memory.size;
    rig *r = open_rig(
        (rig_desc){.display = plain_display(300, 200), .frame = desc.frame, .block_size = size});
    fake_display large;
    fake_display_open(&large, plain_display(WIDTH, HEIGHT), false, false);
    for (int round = 0; round < 2; round++) {
        assert_ok(weft_set_display(r->renderer, &large.desc));
        show_square(r, 0, 0, RED);
        assert_int_equal(r->stats.bytes_sent, FRAME_BYTES);
        assert_ok(weft_set_display(r->renderer, &r->display.desc));
        show_square(r, 0, 0, RED);
        assert_sent(r, "0,0 300x200");
    }
    fake_display_close(&large);
}

int run_memory_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(room_grows_with_an_allocator_and_a_steady_frame_allocates_nothing),
        RIG_TEST(whichever_allocation_fails_a_frame_is_right_or_says_so),
        RIG_TEST(as_the_block_shrinks_to_nothing_frames_are_right_until_it_is_refused),
        RIG_TEST(the_size_needed_is_exact_and_gives_the_mode_that_it_was_for),
        RIG_TEST(a_block_for_the_largest_display_serves_every_resize),

    };
    return cmocka_run_group_tests_name("memory", tests, NULL, NULL);
}
