/* The examples, run as a user runs them. */
#include "shell.h"
#include "xvfb.h"

#include <game.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void the_first_frame_is_a_card_on_a_dark_screen(void **state) {
    (void)state;
    expect(0, "example-first-frame");
    weft_pixels picture = load_png("first_frame.png");
    assert_color(weft_pixel_at(&picture, 0, 0), weft_rgb(20, 22, 48));
    assert_in_range(weft_pixel_at(&picture, 160, 80).r, 240, 255);
    free(picture.data);
}

static void the_terminal_gets_only_what_changed(void **state) {
    (void)state;
    outcome result = expect(0, "example-own-display > screen && grep -q '2;255;154;98' screen && "
                               "grep -o 'Sent [0-9]*' screen | cut -c6-");
    assert_in_range(strtol(result.out, NULL, 10), 1, 30);
}

/* Plays at random, which in the end must find every coin. */
static void the_game_can_be_won_and_started_again(void **state) {
    (void)state;
    static game played;
    weft_renderer *renderer;
    weft_config config = {.allocator = weft_system_allocator()};
    assert_int_equal(weft_renderer_create(&config, &renderer), WEFT_OK);
    assert_int_equal(game_start(&played, renderer), WEFT_OK);
    assert_in_range(played.coins_left, 10, GAME_MOST_COINS);
    for (uint32_t seed = 1; played.coins_left && played.steps < 2000000;) {
        seed = seed * 1664525 + 1013904223;
        game_keys keys = {seed >> 31, !(seed >> 31), seed >> 30 & 1};
        for (uint32_t held = 6 + (seed >> 25 & 31); held; held--) game_step(&played, keys);
        assert_true(played.feet.y < (float)played.bounds.y1);
    }
    assert_mentions(played.score, "All found");
    assert_int_equal(game_start(&played, renderer), WEFT_OK);
    assert_int_equal(played.coins_left, played.coins_in_all);
    weft_renderer_free(renderer);
}

/* Whether the hero's red is in this column, just above the ground. */
static bool shows_hero(Display *x, Window window, int column) {
    unsigned long color = xvfb_pixel(x, window, column, 600 - 3 * 30);
    return color >> 16 > 0xD0 && (color >> 8 & 255) < 0x80;
}

static void the_hero_runs_in_a_window(void **state) {
    (void)state;
    Display *x = xvfb_start();
    assert_non_null(x);
    job running = start("exec example-game");
    Window window;
    assert_eventually((window = xvfb_find(x, "Coin Hop: arrows and Space")) != None);
    XSetInputFocus(x, window, RevertToPointerRoot, CurrentTime);
    assert_eventually(shows_hero(x, window, 3 * 23));
    expect(0, "xdotool keydown Left");
    assert_eventually(shows_hero(x, window, 3 * 4));
    expect(0, "xdotool keyup Left key Escape");
    outcome result = finish(running);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    XCloseDisplay(x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frame_is_a_card_on_a_dark_screen),
        cmocka_unit_test(the_terminal_gets_only_what_changed),
        cmocka_unit_test(the_game_can_be_won_and_started_again),
        cmocka_unit_test(the_hero_runs_in_a_window),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
