/* Commands of the user's own. */
#include "rig.h"

static uint32_t calls;
static weft_box last_area;

/* Paints the left half of the canvas in the colour at `data`. */
static void paint(const weft_pixels *pixels, weft_box area, const void *data) {
    calls++;
    last_area = area;
    for (int32_t y = area.y0; y < area.y1; y++)
        for (int32_t x = area.x0; x < area.x1 && x < WIDTH / 2; x++)
            weft_set_pixel(pixels, x - area.x0, y - area.y0, *(const weft_color *)data);
}

/* Gives every pixel the colour of the first. */
static void smear(const weft_pixels *pixels, weft_box area, const void *data) {
    (void)data;
    weft_color first = weft_pixel_at(pixels, 0, 0);
    paint(pixels, area, &first);
}

static void show_custom(rig *r, const weft_custom *custom) {
    calls = 0;
    begin(r);
    assert_ok(weft_draw_custom(r->canvas, custom));
    end(r);
}

static void a_command_is_redrawn_when_its_version_or_copied_data_changes(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.mode = WEFT_MODE_STRIPS});
    weft_color color = RED;
    weft_custom custom = {paint, {152, 8, 168, 24}, &color, sizeof color, 1, .splittable = true};
    show_custom(r, &custom);
    assert_int_equal(calls, 2);
    assert_shown(r, 159, 23, RED);
    assert_shown(r, 160, 23, BLACK);
    show_custom(r, &custom);
    assert_int_equal(calls, 0);
    custom.version = 2;
    show_custom(r, &custom);
    assert_sent(r, "152,8 16x8; 152,16 16x8");
    color = BLUE;
    show_custom(r, &custom);
    assert_shown(r, 159, 23, BLUE);
}

static void a_command_that_reports_no_changes_makes_frames_whole(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    weft_color color = RED;
    for (int frame = 0; frame < 2; frame++)
        show_custom(r, &(weft_custom){paint, {0, 0, 8, 8}, &color, .splittable = true});
    assert_sent(r, "0,0 320x240");
    show_square(r, 8, 0, RED);
    assert_shown(r, 0, 0, BLACK);
    show_square(r, 8, 0, RED);
    assert_sent(r, "");
}

static void an_unsplittable_command_gets_whole_frames_for_as_long_as_it_is_there(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.mode = WEFT_MODE_STRIPS, .has_slow_memory = true});
    weft_color color = RED;
    weft_custom custom = {paint, {10, 10, 100, 200}, &color, .version = 1};
    for (; custom.version <= 2; custom.version++) {
        show_custom(r, &custom);
        assert_int_equal(calls, 1);
        assert_memory_equal(&last_area, &custom.bounds, sizeof last_area);
        assert_int_equal(r->stats.mode, WEFT_MODE_WHOLE);
        assert_int_equal(r->log_lines, 2);
    }
    assert_string_equal(r->log,
                        "weft: whole frames in slow memory: a command cannot be drawn in strips");
    assert_shown(r, 99, 199, RED);
    show_square(r, 0, 0, RED);
    assert_int_equal(r->stats.mode, WEFT_MODE_STRIPS);
    assert_string_equal(r->log, "weft: strips again: every command can be drawn in them");
    assert_shown(r, 99, 199, BLACK);
}

static void with_no_slow_memory_an_unsplittable_command_is_refused(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.mode = WEFT_MODE_STRIPS});
    begin(r);
    assert_int_equal(weft_draw_custom(r->canvas, &(weft_custom){smear, .bounds = {0, 0, 8, 8}}),
                     WEFT_ERROR_NEEDS_SLOW_MEMORY);
    fill(r, 0, 0, 8, 8, RED);
    assert_int_equal(try_end(r), WEFT_ERROR_NEEDS_SLOW_MEMORY);
    assert_shown(r, 0, 0, RED);
}

static void a_pass_of_your_own_may_read_all_under_it_even_what_is_hidden_later(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    for (int frame = 0; frame < 2; frame++) {
        begin(r);
        weft_set_order(r->canvas, (weft_order){.pass = WEFT_PASS_UI});
        fill(r, 0, 0, WIDTH, 100, WHITE);
        weft_set_order(r->canvas, (weft_order){.pass = WEFT_PASS_UI - 1});
        weft_draw_custom(r->canvas, &(weft_custom){smear, {0, 0, 64, 200}, .version = 1});
        weft_set_order(r->canvas, (weft_order){.pass = WEFT_PASS_WORLD});
        fill(r, 0, 0, 1, 1, frame ? BLUE : RED);
        end(r);
        assert_shown(r, 0, 0, WHITE);
        assert_shown(r, 63, 199, frame ? BLUE : RED);
    }
}

int run_custom_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_command_is_redrawn_when_its_version_or_copied_data_changes),
        RIG_TEST(a_command_that_reports_no_changes_makes_frames_whole),
        RIG_TEST(an_unsplittable_command_gets_whole_frames_for_as_long_as_it_is_there),
        RIG_TEST(with_no_slow_memory_an_unsplittable_command_is_refused),
        RIG_TEST(a_pass_of_your_own_may_read_all_under_it_even_what_is_hidden_later),

    };
    return cmocka_run_group_tests_name("custom", tests, NULL, NULL);
}
