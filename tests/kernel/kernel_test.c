/* DRM and fbdev on real drivers: QEMU's screen dumps against the same calls drawn in memory. */
#include "frames.h"
#include "machine.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <cmocka.h>

#define WRITE_ON_CONSOLE "printf '\\033[H\\033[2J\\033[32mA console \\033[31mwith text' >/dev/tty1"

typedef weft_color picture[MACHINE_HEIGHT][MACHINE_WIDTH];
static picture console, expected;

static const char *finish(int status) {
    const char *output = machine_read();
    if (value_in(output, "status") != status) fail_msg("expected %d from: %s", status, output);
    return output;
}

static const char *run(int status, const char *line) {
    machine_type("%s\n", line);
    return finish(status);
}

static void assert_says(const char *line, const char *advice) {
    const char *output = run(1, line);
    if (!strstr(output, advice)) fail_msg("'%s' said: %s", line, output);
}

/* A device of 8 bits holds 3, 3 and 2 of them; all others are compared in every bit they hold. */
static bool looks_like(weft_color seen, weft_color wanted, int bits) {
    if (bits == 8)
        return abs(seen.r - wanted.r) <= 21 && abs(seen.g - wanted.g) <= 21 &&
               abs(seen.b - wanted.b) <= 45;
    int ends = bits == 16 ? 0xF8 : 0xFF, middle = bits == 16 ? 0xFC : 0xFF;
    return !((seen.r ^ wanted.r) & ends || (seen.g ^ wanted.g) & middle ||
             (seen.b ^ wanted.b) & ends);
}

static int count_wrong(picture wanted, int bits) {
    weft_pixels screen = machine_look();
    int wrong = 0;
    for (int y = 0; y < MACHINE_HEIGHT; y++)
        for (int x = 0; x < MACHINE_WIDTH; x++)
            wrong += !looks_like(weft_pixel_at(&screen, x, y), wanted[y][x], bits);
    return wrong;
}

static void assert_comes_to_show(picture wanted, int bits, const char *what) {
    time_t deadline = time(NULL) + 20;
    for (int wrong; (wrong = count_wrong(wanted, bits)) != 0; usleep(20000))
        if (time(NULL) > deadline) fail_msg("%s: %d pixels of screen.ppm are wrong", what, wrong);
}

static void wait_for_console(void) {
    assert_comes_to_show(console, 32, "the console");
}

static void wait_until_console_is_hidden(void) {
    time_t deadline = time(NULL) + 60;
    while (count_wrong(console, 32) < MACHINE_WIDTH * MACHINE_HEIGHT / 2)
        assert_true(time(NULL) < deadline && usleep(50000) == 0);
}

static void keep_turned(picture into, const weft_pixels *from, int rotation) {
    const int right = MACHINE_WIDTH - 1, bottom = MACHINE_HEIGHT - 1;
    for (int y = 0; y <= bottom; y++) {
        for (int x = 0; x <= right; x++) {
            const int places[4][2] = {
                {x, y}, {y, right - x}, {right - x, bottom - y}, {bottom - y, x}};
            into[y][x] = weft_pixel_at(from, places[rotation / 90][0], places[rotation / 90][1]);
        }
    }
}

static void expect_frame(int number, weft_format format, int rotation) {
    static uint32_t memory[MACHINE_WIDTH * MACHINE_HEIGHT];
    weft_pixels upright = {memory, 0, rotation % 180 ? MACHINE_HEIGHT : MACHINE_WIDTH,
                           rotation % 180 ? MACHINE_WIDTH : MACHINE_HEIGHT, format};
    weft_display display = weft_memory_display(&upright);
    weft_config config = {.allocator = weft_system_allocator(), .display = &display};
    weft_renderer *renderer;
    assert_int_equal(weft_renderer_create(&config, &renderer), WEFT_OK);
    draw_frame(weft_frame_begin(renderer), number);
    assert_int_equal(weft_frame_end(renderer), WEFT_OK);
    weft_renderer_free(renderer);
    keep_turned(expected, &upright, rotation);
}

/* `arguments` are the guest's; the rest is what must come of them. */
static void play(const char *arguments, int bits, int buffers, int rotation) {
    machine_type("guest %s\n", arguments);
    for (int i = 0; i < FRAME_COUNT; i++) {
        const char *report = machine_read();
        long sent = value_in(report, "sent");
        assert_int_equal(value_in(report, "buffers"), buffers);
        if (i == STILL_FRAME) assert_int_equal(sent, 0);
        if (i == SCATTERED_FRAME) assert_true(value_in(report, "areas") > 256);
        if (i >= buffers) assert_true(sent < MACHINE_WIDTH * MACHINE_HEIGHT / 2);
        expect_frame(i, (weft_format)value_in(report, "format"), rotation);
        assert_comes_to_show(expected, bits, arguments);
        machine_type("\n");
    }
    finish(0);
    wait_for_console();
}

static void boot(const char *device, const char *kernel_options, const char *load) {
    static picture black;
    machine_start(device, kernel_options);
    run(0, load);
    run(0, WRITE_ON_CONSOLE "; sleep 0.5");
    weft_pixels screen = machine_look();
    keep_turned(console, &screen, 0);
    assert_in_range(count_wrong(black, 32), 100, 2000);
}

static void cirrus_shows_only_what_is_reported_as_damage(void **state) {
    (void)state;
    boot("cirrus-vga", "video=640x480", "modprobe cirrus");
    play("drm 16 0 0", 16, 1, 0);
    play("drm 32 0 90", 32, 1, 90);
    play("drm 16 2 270", 16, 2, 270);
    play("fbdev 0 0 180", 16, 1, 180);
    assert_says("weft demo --display fbdev --buffers 2", "use one");
}

static void virtio_turns_a_panel_that_is_mounted_sideways(void **state) {
    (void)state;
    boot("virtio-gpu-pci,xres=640,yres=480",
         "video=Virtual-1:640x480,panel_orientation=right_side_up",
         "modprobe virtio_pci && modprobe virtio-gpu");
    play("drm 0 0 0", 32, 1, 90);
    play("drm 32 2 90", 32, 2, 180);
    play("fbdev 0 0 0", 32, 1, 0);
    assert_says("weft demo --display drm --format rgb565", "try another format");
}

static void a_plain_fbdev_changes_depth_and_pans(void **state) {
    (void)state;
    boot("cirrus-vga", "", "modprobe cirrusfb mode_option=640x480-8@60 noaccel=1");
    play("fbdev 16 0 0", 16, 2, 0);
    play("fbdev 24 0 90", 24, 2, 90);
    play("fbdev 8 1 0", 8, 1, 0);
    run(0, "weft demo --frames 2");
    wait_for_console();
}

static void check_the_console_returns(const char *display, const char *signal, int status) {
    machine_type("weft demo --display %s & sleep 0\n", display);
    finish(0);
    wait_until_console_is_hidden();
    assert_says("weft demo --display fbdev", "is in use: stop");
    machine_type("kill -%s $!; wait $!\n", signal);
    finish(status);
    wait_for_console();
}

static void check_keys_and_terminal(const char *keys, int status) {
    run(0, "stty -g >/before; trap : INT");
    machine_type("weft demo\n");
    wait_until_console_is_hidden();
    machine_type("%s", keys);
    finish(status);
    run(0, "stty -g | cmp /before");
    wait_for_console();
}

static void check_the_console_keeps_off_an_fbdev(void) {
    machine_type("(sleep 100 | guest fbdev 0 1 0) & sleep 0\n");
    machine_read();
    machine_read();
    expect_frame(0, WEFT_FORMAT_BGRA8888, 0);
    run(0, WRITE_ON_CONSOLE "; sleep 0.3");
    assert_comes_to_show(expected, 32, "under the console's text");
}

static void bochs_flips_and_serves_the_command(void **state) {
    (void)state;
    boot("bochs-display,xres=640,yres=480", "video=640x480",
         "modprobe drm_kms_helper drm_fbdev_overalloc=200 && modprobe bochs");
    play("drm 32 2 0", 32, 2, 0);
    play("drm 0 0 180", 32, 1, 180);
    play("fbdev 0 0 270", 32, 1, 270); /* it offers a second page that it never shows */

    assert_says("su nobody -c 'weft demo'", "usermod -aG video");
    assert_says("weft demo --display drm --device /dev/dri/card7", "there is no /dev/dri/card7");
    assert_says("weft demo --display drm --size 123x45", "leave the size out to get 640x480");
    check_the_console_returns("drm", "KILL", 137);
    check_the_console_returns("fbdev", "TERM", 143);
    check_the_console_returns("fbdev", "SEGV", 139);
    check_keys_and_terminal("q", 0);
    check_keys_and_terminal("\003", 130);
    check_the_console_keeps_off_an_fbdev();
    assert_says("rm -r /dev/dri /dev/fb0; weft demo", "--png");
}

#define TEST(name) cmocka_unit_test_teardown(name, machine_stop)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        TEST(cirrus_shows_only_what_is_reported_as_damage),
        TEST(virtio_turns_a_panel_that_is_mounted_sideways),
        TEST(a_plain_fbdev_changes_depth_and_pans),
        TEST(bochs_flips_and_serves_the_command),
    };
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
