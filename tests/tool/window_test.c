/* The command's window, driven by keys and the mouse, and compared with what --png writes. */
#include "shell.h"
#include "xvfb.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static Display *x;

static Window focused(const char *title) {
    Window window;
    assert_eventually((window = xvfb_find(x, title)) != None);
    XSetInputFocus(x, window, RevertToPointerRoot, CurrentTime);
    XMoveWindow(x, window, 0, 0);
    XSync(x, False);
    return window;
}

static void act(const char *actions) {
    expect(0, "xdotool %s", actions);
}

static weft_pixels picture_of(const char *arguments) {
    expect(0, "weft %s --png expected.png", arguments);
    return load_png("expected.png");
}

static void assert_comes_to_show(Window window, const char *arguments, int zoom) {
    weft_pixels expected = picture_of(arguments);
    assert_eventually(xvfb_shows(x, window, &expected, zoom));
    free(expected.data);
}

static void quit(job running, const char *key) {
    expect(0, "xdotool key %s", key);
    outcome result = finish(running);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
}

static bool shows_magenta(Window window) {
    for (int column = 0; column < 320; column++)
        if (xvfb_pixel(x, window, column, 120) == 0xFF00FF) return true;
    return false;
}

static int park_mouse(void **state) {
    (void)state;
    act("mousemove 1020 760");
    return 0;
}

static void keys_change_scene_zoom_and_outlines(void **state) {
    (void)state;
    job running = start("exec weft demo imgui --mode strips");
    Window window = focused("Weft: imgui");
    assert_comes_to_show(window, "demo imgui", 1);
    act("key plus");
    assert_comes_to_show(window, "demo imgui", 2);
    act("key minus");
    assert_comes_to_show(window, "demo imgui", 1);
    act("key Right");
    assert_eventually(xvfb_find(x, "Weft: imgui") == None);
    act("key o");
    assert_eventually(shows_magenta(window));
    act("key Left");
    assert_comes_to_show(window, "demo imgui", 1);
    act("mousemove 100 140");
    weft_pixels untouched = picture_of("demo imgui");
    assert_eventually(!xvfb_shows(x, window, &untouched, 1));
    park_mouse(NULL);
    assert_eventually(xvfb_shows(x, window, &untouched, 1));
    free(untouched.data);
    quit(running, "q");
}

static void a_resized_window_fits_the_image_again(void **state) {
    (void)state;
    expect(0, "weft demo --size 400x300 --png in.png");
    job running = start("exec weft view in.png");
    Window window = focused("Weft: in.png");
    assert_comes_to_show(window, "view in.png", 1);
    XResizeWindow(x, window, 500, 333);
    assert_comes_to_show(window, "view in.png --size 500x333", 1);
    XResizeWindow(x, window, 90, 120);
    assert_comes_to_show(window, "view in.png --size 90x120", 1);
    quit(running, "Escape");
}

/* The arrow at (14, 13) of the canvas folds Dear ImGui's window, and bares the background. */
static void a_click_lands_through_zoom_and_rotation(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"exec weft demo imgui --size 240x200 --zoom 2 --rotate 0", "mousemove 28 26"},
        {"exec weft demo imgui --size 240x200 --zoom 2 --rotate 90", "mousemove 452 28"},
        {"exec weft demo imgui --size 240x200 --zoom 2 --rotate 180", "mousemove 450 372"},
        {"exec weft demo imgui --size 240x200 --zoom 2 --rotate 270", "mousemove 26 370"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        job running = start(cases[i][0]);
        Window window = focused("Weft: imgui");
        assert_eventually(xvfb_pixel(x, window, 0, 0) != 0);
        unsigned long background = xvfb_pixel(x, window, 0, 0);
        assert_int_not_equal(xvfb_pixel(x, window, 240, 200), background);
        expect(0, "xdotool %s sleep 0.1 click 1", cases[i][1]);
        assert_eventually(xvfb_pixel(x, window, 240, 200) == background);
        quit(running, "q");
    }
}

static void a_simulated_panel_shows_its_glass(void **state) {
    (void)state;
    expect(0, "weft demo --png in.png");
    job running = start("exec weft view in.png --panel st7789-240x135 --rotate 90");
    assert_comes_to_show(focused("Weft: in.png"),
                         "view in.png --size 240x135 --format rgb565 --rotate 90", 1);
    quit(running, "q");
}

static void frames_end_a_window_run(void **state) {
    (void)state;
    outcome result = expect(0, "weft demo --frames 7 --threads 2 --stats");
    assert_true(stat_of(&result, "frames") == 7 && stat_of(&result, "bytes_sent") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(keys_change_scene_zoom_and_outlines, park_mouse),
        cmocka_unit_test_setup(a_resized_window_fits_the_image_again, park_mouse),
        cmocka_unit_test_setup(a_click_lands_through_zoom_and_rotation, park_mouse),
        cmocka_unit_test_setup(a_simulated_panel_shows_its_glass, park_mouse),
        cmocka_unit_test(frames_end_a_window_run),
    };
    x = xvfb_start();
    return x ? cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder) : 1;
}
