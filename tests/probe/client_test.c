/* `weft device` against a real probe in another process, over a pseudo-terminal with faults. */
#include "device.h"

#include <poll.h>
#include <pty.h>
#include <shell.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct faults {
    int flips_line, drops_line, dies_at_line; /* of those that the device writes, from 1 */
    int flips_every, flips_byte_read;
    bool logs, deaf;
} faults;

static faults wire;
static int device_end, client_end, lines, bytes_read;
static pid_t child;

static void put(const char *bytes, size_t size) {
    if (write(device_end, bytes, size) != (ssize_t)size) _exit(1);
}

static int read_wire(void *user) {
    (void)user;
    uint8_t byte;
    if (poll(&(struct pollfd){device_end, POLLIN, 0}, 1, 20) != 1 ||
        read(device_end, &byte, 1) != 1) {
        if (wire.logs) put("idle\r\n", 6);
        return -1;
    }
    return wire.deaf ? -1 : byte ^ (++bytes_read == wire.flips_byte_read);
}

static void write_wire(void *user, const char *line, size_t size) {
    (void)user;
    static const char log[] = "I (12) wifi: up\r\n\0\377@weft \033[0m no end of line";
    char copy[2048];
    lines++;
    if (wire.logs) put(log, sizeof log - 1);
    if (wire.logs && lines % 50 == 1) put(memset(copy, 'x', sizeof copy), sizeof copy);
    if (lines == wire.dies_at_line) _exit(0);
    memcpy(copy, line, size);
    if (lines == wire.flips_line || (wire.flips_every && lines % wire.flips_every == 0))
        copy[size / 2] ^= 4;
    if (lines != wire.drops_line) put(copy, size);
}

static int unplug(void **state) {
    (void)state;
    if (!child) return 0;
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    child = 0;
    return close(client_end) || unlink("port");
}

/* The device's port is a link called `port`. */
static void plug_in(test_device device, faults given) {
    char path[256];
    unplug(NULL);
    wire = given;
    struct termios raw = {0};
    cfmakeraw(&raw);
    need_file("/dev/pts/ptmx");
    assert_int_equal(openpty(&device_end, &client_end, path, &raw, NULL), 0);
    assert_int_equal(symlink(path, "port"), 0);
    child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        device_start(&device, read_wire, write_wire);
        for (;;) device_run_frame(&device);
    }
    close(device_end);
}

static void assert_screenshot(weft_format format, uint32_t rotation) {
    expect(0, "weft device port screenshot shot.png --timeout 3");
    weft_pixels shot = load_png("shot.png");
    assert_int_equal(shot.width, rotation % 180 ? DEVICE_HEIGHT : DEVICE_WIDTH);
    assert_int_equal(shot.height, rotation % 180 ? DEVICE_WIDTH : DEVICE_HEIGHT);
    uint32_t pixel;
    weft_pixels stored = {&pixel, sizeof pixel, 1, 1, format};
    for (int32_t i = 0; i < shot.width * shot.height; i++) {
        int32_t x = i % shot.width, y = i / shot.width;
        weft_set_pixel(&stored, 0, 0, device_color_at(x, y));
        assert_color(weft_pixel_at(&shot, x, y), weft_pixel_at(&stored, 0, 0));
    }
    free(shot.data);
    unlink("shot.png");
}

static void a_screenshot_is_exact_and_upright_in_every_format(void **state) {
    (void)state;
    for (uint32_t format = 0; format <= WEFT_FORMAT_RGB565BE; format++) {
        uint32_t rotation = format % 4 * 90;
        plug_in((test_device){.format = format, .config.frame.rotation = rotation},
                (faults){.logs = true});
        assert_screenshot(format, rotation);
    }
}

static void replies_are_found_among_log_lines(void **state) {
    (void)state;
    plug_in((test_device){.config.frame.redraw = WEFT_REDRAW_ALL}, (faults){.logs = true});
    outcome stats = expect(0, "weft device port stats");
    assert_mentions(stats.out, "{\"frames\": 120, \"fps\": 250.00, \"update_us\": 2000.00, ");
    assert_mentions(stats.out, "\"frame_mode\": \"strips\"");
    assert_string_equal(stats.err, "");
    assert_mentions(expect(0, "weft device port profile | tr -s ' '").out,
                    "program tile map 2.00 15.00 2.50\n");
    assert_string_equal(expect(0, "weft device port scenes").out,
                        "first\nsecond \"one\"?\nbroken\n");
    assert_mentions(expect(0, "weft device port scene first --log 2>&1 | grep wifi").out, "up\n");
}

static void a_sweep_goes_on_past_a_scene_that_fails(void **state) {
    (void)state;
    plug_in((test_device){0}, (faults){0});
    outcome sweep = expect(1, "weft device port sweep >table; s=$?; tr -s ' ' <table; exit $s");
    assert_mentions(sweep.out, "\nfirst 333.33 2000.00 0.00 0.00 0.00 strips 16 ");
    assert_mentions(sweep.out, "\nbroken - - ");
    assert_mentions(sweep.err, "refused 'scene broken': the memory block is too small");
}

static void one_fault_on_the_line_is_mended(void **state) {
    (void)state;
    static const faults cases[] = {{.flips_line = 1},
                                   {.flips_line = 9},
                                   {.drops_line = 20},
                                   {.flips_byte_read = 14},
                                   {.flips_byte_read = 2}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        plug_in((test_device){0}, cases[i]);
        assert_screenshot(WEFT_FORMAT_RGBA8888, 0);
    }
}

static void each_hopeless_line_has_its_own_message_and_leaves_no_file(void **state) {
    (void)state;
    static const struct {
        faults wire;
        const char *message;
    } cases[] = {{{.flips_every = 7}, "too noisy"},
                 {{.dies_at_line = 10}, "unplugged"},
                 {{.deaf = true}, "the device is silent"},
                 {{.deaf = true, .logs = true}, "Check --baud"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        plug_in((test_device){0}, cases[i].wire);
        assert_mentions(expect(1, "weft device port screenshot shot.png --timeout 1").err,
                        cases[i].message);
        assert_int_equal(access("shot.png", F_OK), -1);
    }
}

static void mistakes_are_named(void **state) {
    (void)state;
    plug_in((test_device){0}, (faults){0});
    assert_mentions(expect(1, "weft device port scene %0500d", 0).err, "too long");
    assert_mentions(expect(1, "weft device port scene 'first\nweft stats'").err, "end of line");
    assert_mentions(expect(1, "weft device absent stats").err, "absent: No such file");
    assert_mentions(expect(1, ": >file; weft device file stats").err, "not a serial port");
    assert_mentions(expect(2, "weft device port").err, "REQUEST");
    assert_mentions(expect(2, "weft device port dance").err, "dance");
    assert_mentions(expect(2, "weft device port screenshot").err, "OUT.png");
    assert_mentions(expect(2, "weft device port stats --baud 1234").err, "standard rate");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_screenshot_is_exact_and_upright_in_every_format, unplug),
        cmocka_unit_test_teardown(replies_are_found_among_log_lines, unplug),
        cmocka_unit_test_teardown(a_sweep_goes_on_past_a_scene_that_fails, unplug),
        cmocka_unit_test_teardown(one_fault_on_the_line_is_mended, unplug),
        cmocka_unit_test_teardown(each_hopeless_line_has_its_own_message_and_leaves_no_file,
                                  unplug),
        cmocka_unit_test_teardown(mistakes_are_named, unplug),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
