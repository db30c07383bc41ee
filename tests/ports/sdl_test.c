/* The X screen is compared with the same calls drawn at once on a surface. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#include "xvfb.h"
#include <cmocka.h>
#include <weft/sdl.h>
#include <weft/weft.h>

#define MAGENTA 0xFF00FF

static Display *x;

typedef struct rig {
    weft_sdl *sdl;
    Window window;
    weft_renderer *renderer;
    weft_surface expected;
} rig;

static rig open_rig(weft_format format, weft_frame_mode mode, uint32_t zoom) {
    rig r = {.sdl = weft_sdl_open(&(weft_sdl_config){"test", 101, 67, format, .zoom = zoom})};
    assert_non_null(r.sdl);
    assert_eventually((r.window = xvfb_find(x, "test")) != None);
    XMoveWindow(x, r.window, 0, 0);
    weft_display display = weft_sdl_display(r.sdl);
    weft_config config = {
        .allocator = weft_system_allocator(), .display = &display, .frame.mode = mode};
    assert_int_equal(weft_renderer_create(&config, &r.renderer), WEFT_OK);
    assert_int_equal(
        weft_surface_create(r.renderer, &(weft_surface_desc){.format = format}, &r.expected),
        WEFT_OK);
    return r;
}

static void close_rig(const rig *r) {
    weft_renderer_free(r->renderer);
    weft_sdl_close(r->sdl);
    assert_eventually(xvfb_find(x, "test") == None);
}

static void draw(weft_canvas *canvas, int step) {
    weft_clear(canvas, weft_rgb(20, 40, 90));
    for (int i = 0; i < 64; i++)
        weft_draw_fill(canvas,
                       &(weft_fill){weft_rect_at((float)i, 0, 1, 60),
                                    .color = weft_rgb((uint8_t)(4 * i), (uint8_t)(255 - 4 * i),
                                                      (uint8_t)(37 * i))});
    weft_draw_fill(canvas,
                   &(weft_fill){weft_rect_at((float)(3 + 17 * step), (float)(11 * step), 9, 9),
                                .color = weft_rgba(255, 200, 0, 180)});
}

static void show_step(const rig *r, int step) {
    draw(weft_frame_begin(r->renderer), step);
    assert_int_equal(weft_frame_end(r->renderer), WEFT_OK);
    weft_display display = weft_sdl_display(r->sdl);
    weft_canvas *canvas;
    assert_int_equal(
        weft_surface_begin(r->renderer, r->expected, display.width, display.height, &canvas),
        WEFT_OK);
    draw(canvas, step);
    assert_int_equal(weft_surface_end(r->renderer, r->expected), WEFT_OK);
}

static bool resized(const rig *r) {
    for (SDL_Event event; SDL_PollEvent(&event);) weft_sdl_handle_event(r->sdl, &event);
    return weft_sdl_refresh(r->sdl);
}

static bool is_right(const rig *r) {
    weft_pixels expected = weft_surface_pixels(r->renderer, r->expected);
    return xvfb_shows(x, r->window, &expected, (int)weft_sdl_zoom(r->sdl));
}

static bool is_right_after_events(const rig *r) {
    assert_false(resized(r));
    return is_right(r);
}

/* Events are left alone after the first frame, so that no exposure can mend a lost update. */
static void check_partial_updates(weft_format format, weft_frame_mode mode, uint32_t zoom) {
    rig r = open_rig(format, mode, zoom);
    show_step(&r, 0);
    assert_eventually(is_right_after_events(&r));
    for (int step = 1; step < 6; step++) {
        show_step(&r, step);
        assert_in_range(weft_last_frame(r.renderer).pixels_drawn, 81, 101 * 67 / 2);
        assert_eventually(is_right(&r));
    }
    close_rig(&r);
}

static void partial_updates_reach_the_screen_in_every_format(void **state) {
    (void)state;
    for (weft_format format = WEFT_FORMAT_RGBA8888; format <= WEFT_FORMAT_RGB565BE; format++) {
        check_partial_updates(format, WEFT_MODE_WHOLE, 1);
        check_partial_updates(format, WEFT_MODE_STRIPS, 3);
    }
}

static void zoom_magnifies_the_picture_without_a_new_frame(void **state) {
    (void)state;
    rig r = open_rig(WEFT_FORMAT_RGB565, WEFT_MODE_WHOLE, 1);
    show_step(&r, 1);
    for (uint32_t zoom = WEFT_SDL_MAX_ZOOM; zoom > 0; zoom--) {
        weft_sdl_set_zoom(r.sdl, zoom);
        assert_int_equal(weft_sdl_zoom(r.sdl), zoom);
        assert_eventually(is_right_after_events(&r));
    }
    close_rig(&r);
}

static void the_display_follows_the_size_of_the_window(void **state) {
    (void)state;
    static const unsigned sizes[][2] = {{401, 303}, {64, 40}, {300, 41}};
    rig r = open_rig(WEFT_FORMAT_RGB888, WEFT_MODE_WHOLE, 2);
    for (int i = 0; i < 3; i++) {
        XResizeWindow(x, r.window, sizes[i][0], sizes[i][1]);
        XFlush(x);
        assert_eventually(resized(&r));
        weft_display display = weft_sdl_display(r.sdl);
        assert_int_equal(display.width, sizes[i][0] / 2);
        assert_int_equal(display.height, sizes[i][1] / 2);
        assert_int_equal(weft_set_display(r.renderer, &display), WEFT_OK);
        show_step(&r, i);
        assert_eventually(is_right_after_events(&r));
    }
    close_rig(&r);
}

static void an_exposed_window_is_repainted_without_a_new_frame(void **state) {
    (void)state;
    rig r = open_rig(WEFT_FORMAT_BGRA8888, WEFT_MODE_STRIPS, 2);
    show_step(&r, 2);
    assert_eventually(is_right_after_events(&r));
    Window cover = XCreateSimpleWindow(x, DefaultRootWindow(x), 10, 10, 50, 50, 0, 0, MAGENTA);
    XMapRaised(x, cover);
    XDestroyWindow(x, cover);
    assert_false(is_right(&r));
    assert_eventually(is_right_after_events(&r));
    close_rig(&r);
}

static void outlines_mark_what_was_sent_and_vanish(void **state) {
    (void)state;
    rig r = open_rig(WEFT_FORMAT_RGB565, WEFT_MODE_WHOLE, 1);
    weft_sdl_set_outlines(r.sdl, true);
    show_step(&r, 0);
    assert_eventually(xvfb_pixel(x, r.window, 100, 66) == MAGENTA);
    show_step(&r, 1);
    assert_eventually(xvfb_pixel(x, r.window, 100, 66) != MAGENTA);
    assert_false(is_right(&r));
    assert_eventually(is_right_after_events(&r));
    close_rig(&r);
}

static void a_window_fits_the_screen_on_request(void **state) {
    (void)state;
    weft_sdl *sdl =
        weft_sdl_open(&(weft_sdl_config){.width = 40000, .height = 20000, .fit_screen = true});
    assert_non_null(sdl);
    weft_display display = weft_sdl_display(sdl);
    assert_in_range(display.width, XVFB_WIDTH * 3 / 4, XVFB_WIDTH);
    assert_int_equal(display.height, display.width / 2);
    weft_sdl_close(sdl);
}

static void a_bad_configuration_is_refused_by_name(void **state) {
    (void)state;
    static const struct {
        weft_sdl_config config;
        const char *cause;
    } cases[] = {{{.width = 8, .height = 8, .format = WEFT_FORMAT_A8}, "format"},
                 {{.width = 8, .height = 8, .zoom = WEFT_SDL_MAX_ZOOM + 1}, "zoom"},
                 {{.width = 8}, "height"},
                 {{.width = UINT32_MAX, .height = 8}, "16384"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        assert_null(weft_sdl_open(&cases[i].config));
        assert_non_null(SDL_strstr(SDL_GetError(), cases[i].cause));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(partial_updates_reach_the_screen_in_every_format),
        cmocka_unit_test(zoom_magnifies_the_picture_without_a_new_frame),
        cmocka_unit_test(the_display_follows_the_size_of_the_window),
        cmocka_unit_test(an_exposed_window_is_repainted_without_a_new_frame),
        cmocka_unit_test(outlines_mark_what_was_sent_and_vanish),
        cmocka_unit_test(a_window_fits_the_screen_on_request),
        cmocka_unit_test(a_bad_configuration_is_refused_by_name),
    };
    x = xvfb_start();
    if (!x) return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
