/* The probe, with requests as a person types them. */
#include "device.h"

#include <random.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

static test_device device;
static const char *input, *input_end;
static char output[131072];

static int read_input(void *user) {
    (void)user;
    return input < input_end ? (uint8_t)*input++ : -1;
}

static void keep_output(void *user, const char *line, size_t size) {
    (void)user;
    assert_ptr_equal(memchr(line, '\n', size), line + size - 1);
    assert_true(strlen(output) + size < sizeof output);
    strncat(output, line, size);
}

static void start(test_device settings) {
    weft_renderer_free(device.renderer);
    device = settings;
    device_start(&device, read_input, keep_output);
}

static void send_bytes(const char *bytes, size_t size, int frames) {
    input = bytes;
    input_end = bytes + size;
    output[0] = '\0';
    while (frames--) device_run_frame(&device);
}

static void ask(const char *request) {
    send_bytes(request, strlen(request), 125);
}

static void assert_said(const char *words) {
    if (!strstr(output, words)) fail_msg("'%s' is missing from:\n%s", words, output);
}

static void stats_are_means_of_the_frames_after_the_request(void **state) {
    (void)state;
    start((test_device){.format = WEFT_FORMAT_RGB565, .config.frame.redraw = WEFT_REDRAW_ALL});
    ask("weft stats\r\n");
    assert_said("@weft frames 120 *");
    assert_said("@weft fps 250.00 *");
    assert_said("@weft update_us 2000.00 *");
    assert_said("@weft render_us 0.00 *");
    assert_said("@weft send_us 1000.00 *");
    assert_said("@weft bytes_sent 19200.00 *");
    assert_said("@weft frame_mode strips *");
    assert_said("@weft band_rows 16 *");
    assert_said("@weft ok 12 *");
}

static void a_profile_has_commands_and_the_programs_rows(void **state) {
    (void)state;
    start((test_device){.config.frame.redraw = WEFT_REDRAW_ALL});
    for (int again = 0; again < 2; again++) {
        ask("weft profile\n");
        assert_said("@weft command 2.00 9600.00 0.00 custom *");
        assert_said("@weft program 2.00 15.00 2.50 tile map *");
        assert_false(weft_probe_is_profiling(&device.probe));
    }
}

static void rows_past_the_limit_are_summed(void **state) {
    (void)state;
    static char names[20][8];
    start((test_device){0});
    send_bytes("weft profile\n", 13, 2);
    for (int i = 0; i < 20; i++) {
        snprintf(names[i], sizeof *names, "row %d", i);
        weft_probe_count(&device.probe, names[i], 0, 120);
    }
    ask("");
    assert_said(" 1.00 0.00 row 13 *");
    assert_said(" 6.00 0.00 others *");
}

static void scenes_are_listed_and_opened(void **state) {
    (void)state;
    start((test_device){.scene = 1});
    ask("weft scenes\nweft scene first\nweft scene broken\nweft scene firs\n");
    assert_said("@weft scene second \"one\"? *");
    assert_said("@weft ok 3 *");
    assert_said("@weft ok 0 *5c77a183\n");
    assert_said("@weft error the memory block is too small");
    assert_said("@weft error no scene has this name");
    assert_int_equal(device.scene, 0);
}

static void bad_requests_get_a_reason(void **state) {
    (void)state;
    static char request[400];
    start((test_device){.has_no_clock = true});
    ask("weft dance\nweft#12 stats *00000000\nweft stats\n");
    assert_said("@weft error requests are stats");
    assert_said("@weft#12 error damaged");
    assert_said("config.clock_ns");
    for (int extra = 0; extra < 300; extra += extra < 2 ? 1 : 100) {
        snprintf(request, sizeof request, "weft scene %0*d\n", WEFT_PROBE_MAX_REQUEST - 11 + extra,
                 0);
        ask(request);
        assert_said(extra ? "error the request is too long" : "error no scene");
    }
}

static void noise_gets_no_reply_and_does_not_stop_the_frames(void **state) {
    (void)state;
    static char noise[100000];
    random_bytes(&(random_source){7}, (uint8_t *)noise, sizeof noise);
    start((test_device){0});
    send_bytes(noise, sizeof noise, 1);
    assert_true(input - noise <= 256);
    send_bytes(noise, sizeof noise, 400);
    assert_string_equal(output, "");
    ask("\nweft: a log line\n@weft ok 0\nweftless\n");
    assert_string_equal(output, "");
    ask("weft scenes\n");
    assert_said("@weft ok 3 *");
}

static void a_screenshot_of_a_still_screen_has_all_of_it_and_then_stands_aside(void **state) {
    (void)state;
    start((test_device){.format = WEFT_FORMAT_RGB565});
    ask("");
    size_t ram = weft_renderer_memory(device.renderer).peak_bytes;
    uint32_t sends = device.sends;
    ask("weft screenshot\n");
    assert_said("@weft picture 300 32 3 0 *");
    assert_said("@weft pixels 0 31 ");
    assert_int_equal(device.sends, sends + 2);
    assert_int_equal(weft_renderer_memory(device.renderer).peak_bytes, ram);
    weft_mark_all_dirty(device.renderer);
    ask("");
    assert_string_equal(output, "");

    send_bytes("weft screenshot\n", 16, 1);
    uint16_t pixel;
    weft_pixels screen = {&pixel, 2, 1, 1, WEFT_FORMAT_RGB565};
    weft_display other = weft_memory_display(&screen);
    assert_int_equal(weft_set_display(device.renderer, &other), WEFT_OK);
    ask("");
    assert_said("error the display changed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stats_are_means_of_the_frames_after_the_request),
        cmocka_unit_test(a_profile_has_commands_and_the_programs_rows),
        cmocka_unit_test(rows_past_the_limit_are_summed),
        cmocka_unit_test(scenes_are_listed_and_opened),
        cmocka_unit_test(bad_requests_get_a_reason),
        cmocka_unit_test(noise_gets_no_reply_and_does_not_stop_the_frames),
        cmocka_unit_test(a_screenshot_of_a_still_screen_has_all_of_it_and_then_stands_aside),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    weft_renderer_free(device.renderer);
    return failures;
}
