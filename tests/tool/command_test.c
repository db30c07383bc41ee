/* The command's usage, and `weft demo`. */
#include "shell.h"

#include <stdlib.h>
#include <string.h>

static void help_is_everywhere(void **state) {
    (void)state;
    static const char *const options[] = {"--png",  "--frames",    "--size",   "--format",
                                          "--mode", "--band-rows", "--redraw", "--threads",
                                          "--cpu",  "--rotate",    "--stats"};
    outcome top = expect(0, "weft --help");
    outcome demo = expect(0, "weft demo --help"), view = expect(0, "weft view missing.png -h");
    assert_mentions(top.out, "demo");
    assert_mentions(top.out, "view");
    for (size_t i = 0; i < COUNT(options); i++) {
        assert_mentions(demo.out, options[i]);
        assert_mentions(view.out, options[i]);
    }
    outcome version = expect(0, "weft --version");
    assert_string_equal(version.out, "weft " WEFT_VERSION "\n");
}

static void a_mistake_in_usage_exits_with_2_and_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "Usage"},
        {"paint", "'paint'"},
        {"view", "needs a FILE"},
        {"view a.png b.png", "'b.png'"},
        {"view a.png --list", "'--list'"},
        {"demo nowhere", "'nowhere'"},
        {"demo sprites imgui", "'imgui'"},
        {"demo -x", "'-x'"},
        {"demo --png", "--png needs"},
        {"demo --png ''", "--png needs"},
        {"demo --stats=1", "--stats takes no value"},
        {"demo --size 320", "'320'"},
        {"demo --size 320x", "'320x'"},
        {"demo --size 0x240", "'0x240'"},
        {"demo --size 320x240x2", "'320x240x2'"},
        {"demo --size 65536x1", "65535"},
        {"demo --size 65535x65535", "too large"},
        {"demo --frames 0", "--frames"},
        {"demo --frames -1", "'-1'"},
        {"demo --frames 1.5", "'1.5'"},
        {"demo --frames 4294967297", "--frames"},
        {"demo --threads 17", "1 to 16"},
        {"demo --band-rows 0", "--band-rows"},
        {"demo --format rgb", "rgb565be"},
        {"demo --mode fast", "strips"},
        {"demo --redraw ''", "changes"},
        {"demo --cpu mmx", "portable"},
        {"demo --rotate 45", "270"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        outcome result = expect(2, "weft %s", cases[i][0]);
        assert_mentions(result.err, cases[i][1]);
        assert_string_equal(result.out, "");
    }
}

static void with_no_screen_the_message_offers_png(void **state) {
    (void)state;
    outcome result = expect(1, "env -u DISPLAY SDL_VIDEODRIVER=x11 weft demo --frames 1");
    assert_mentions(result.err, "cannot open a window");
    assert_mentions(result.err, "--png");
}

static void a_run_is_silent_and_writes_only_its_picture(void **state) {
    (void)state;
    outcome result = expect(0, "mkdir clean && cd clean && "
                               "weft demo imgui --frames 400 --png out.png && ls -A");
    assert_string_equal(result.out, "out.png\n");
    assert_string_equal(result.err, "");
    result = expect(0, "weft demo --mode strips --verbose --png out.png");
    assert_mentions(result.err, "strips");
}

static void the_defaults_are_one_frame_of_320x240_rgb565(void **state) {
    (void)state;
    expect(0, "weft demo --png a.png");
    expect(0, "weft demo meadow --size 320X240 --format RGB565 --frames 1 --png b.png");
    expect(0, "weft demo meadow --frames 2 --png c.png");
    expect(0, "cmp a.png b.png && ! cmp a.png c.png");
}

static void check_same_picture(const char *scene, const char *format) {
    static const char *const ways[] = {"--mode whole --band-rows 5",
                                       "--mode strips",
                                       "--mode strips --band-rows 1",
                                       "--mode strips --band-rows 7 --threads 3",
                                       "--redraw all",
                                       "--threads 4",
                                       "--cpu portable"};
    const char *common = "--size 203x150 --frames 4";
    expect(0, "weft demo %s %s --format %s --png a.png", scene, common, format);
    for (size_t i = 0; i < COUNT(ways); i++)
        expect(0, "weft demo %s %s --format %s %s --png b.png && cmp a.png b.png", scene, common,
               format, ways[i]);
}

static void every_scene_gives_one_picture_however_it_is_drawn(void **state) {
    (void)state;
    outcome list = expect(0, "weft demo --list");
    assert_mentions(list.out, "sprites\n");
    assert_mentions(list.out, "imgui\n");
    for (char *scene = strtok(list.out, "\n"); scene; scene = strtok(NULL, "\n")) {
        check_same_picture(scene, "rgb565");
        check_same_picture(scene, "rgba8888");
        expect(0,
               "for size in 1x1 3x900 4000x2; do weft demo %s --size $size --frames 2 "
               "--png a.png || exit; done",
               scene);
    }
}

static void byte_order_does_not_show(void **state) {
    (void)state;
    expect(0, "for f in rgb565 rgb565be rgb888 rgba8888 bgra8888; do "
              "weft demo --format $f --png $f.png || exit; done");
    expect(0, "cmp rgb565.png rgb565be.png && ! cmp rgb565.png rgb888.png");
    expect(0, "cmp rgb888.png rgba8888.png && cmp rgb888.png bgra8888.png");
}

static void an_instruction_set_gives_the_same_picture_or_is_refused(void **state) {
    (void)state;
    outcome result =
        expect(0, "weft demo --cpu portable --png a.png && for cpu in sse2 avx2 avx512 neon; do "
                  "weft demo --cpu $cpu --png $cpu.png; status=$?; "
                  "if [ -e $cpu.png ]; then cmp a.png $cpu.png; else [ $status = 1 ]; fi "
                  "|| exit; done");
    assert_mentions(result.err, "lacks the requested instruction set");
}

/* What lands on (x, y) when the picture is turned clockwise. */
static weft_color turned_pixel(const weft_pixels *upright, int turns, int32_t x, int32_t y) {
    int32_t right = upright->width - 1, bottom = upright->height - 1;
    if (turns == 1) return weft_pixel_at(upright, y, bottom - x);
    if (turns == 2) return weft_pixel_at(upright, right - x, bottom - y);
    return weft_pixel_at(upright, right - y, x);
}

static void a_rotated_display_holds_the_turned_picture(void **state) {
    (void)state;
    expect(0, "weft demo --size 90x61 --frames 3 --png a.png");
    weft_pixels upright = load_png("a.png");
    for (int turns = 1; turns < 4; turns++) {
        int32_t width = turns % 2 ? 61 : 90, height = turns % 2 ? 90 : 61;
        expect(0, "weft demo --size %dx%d --rotate %d --frames 3 --png b.png", width, height,
               90 * turns);
        weft_pixels turned = load_png("b.png");
        assert_int_equal(turned.width, width);
        assert_int_equal(turned.height, height);
        for (int32_t y = 0; y < height; y++)
            for (int32_t x = 0; x < width; x++)
                assert_color(weft_pixel_at(&turned, x, y), turned_pixel(&upright, turns, x, y));
        free(turned.data);
    }
    free(upright.data);
}

static void stats_are_means_without_the_first_frame(void **state) {
    (void)state;
    outcome still = expect(0, "weft demo imgui --frames 5 --stats --png a.png");
    assert_true(still.out[0] == '{' && strcmp(strchr(still.out, '}'), "}\n") == 0);
    assert_true(stat_of(&still, "pixels_drawn") == 0 && stat_of(&still, "bytes_sent") == 0);
    assert_true(stat_of(&still, "render_us") > 0 && stat_of(&still, "commands_dropped") == 0);

    outcome all = expect(0, "weft demo imgui --frames 5 --redraw all --stats --png a.png");
    assert_true(stat_of(&all, "pixels_drawn") == 320 * 240);
    assert_true(stat_of(&all, "bytes_sent") == 320 * 240 * 2);

    outcome only = expect(0, "weft demo imgui --stats --png a.png");
    assert_true(stat_of(&only, "frames") == 1 && stat_of(&only, "pixels_drawn") == 320 * 240);
}

static void stats_count_the_framebuffer_once(void **state) {
    (void)state;
    outcome strips = expect(0, "weft demo --mode strips --stats --png a.png");
    assert_mentions(strips.out, "\"frame_mode\": \"strips\"");
    assert_in_range((uintmax_t)stat_of(&strips, "ram_bytes"), 320 * 16 * 2, 40 * 1024);
    for (int rotation = 0; rotation < 360; rotation += 90) {
        outcome whole =
            expect(0, "weft demo --rotate %d --band-rows 16 --stats --png a.png", rotation);
        assert_mentions(whole.out, "\"frame_mode\": \"whole\"");
        assert_in_range((uintmax_t)stat_of(&whole, "ram_bytes"), 320 * 240 * 2, 320 * 240 * 4 - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_is_everywhere),
        cmocka_unit_test(a_mistake_in_usage_exits_with_2_and_is_named),
        cmocka_unit_test(with_no_screen_the_message_offers_png),
        cmocka_unit_test(a_run_is_silent_and_writes_only_its_picture),
        cmocka_unit_test(the_defaults_are_one_frame_of_320x240_rgb565),
        cmocka_unit_test(every_scene_gives_one_picture_however_it_is_drawn),
        cmocka_unit_test(byte_order_does_not_show),
        cmocka_unit_test(an_instruction_set_gives_the_same_picture_or_is_refused),
        cmocka_unit_test(a_rotated_display_holds_the_turned_picture),
        cmocka_unit_test(stats_are_means_without_the_first_frame),
        cmocka_unit_test(stats_count_the_framebuffer_once),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
