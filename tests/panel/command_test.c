/* --panel, and what the demo's scenes put on its bus. */
#include <shell.h>

#define FULL_FRAME (320 * 240 * 2)

static void it_writes_the_png_that_memory_gives(void **state) {
    (void)state;
    static const char *const panels[][2] = {{"st7789-320x240", "320x240"},
                                            {"st7735-128x160", "128x160"},
                                            {"rm67162-536x240", "536x240"},
                                            {"co5300-466x466", "466x466"}};
    for (size_t i = 0; i < COUNT(panels); i++)
        expect(0,
               "set -- demo --frames 3 --rotate %zu; weft $@ --size %s --png a.png && "
               "weft $@ --mode %s --panel %s --png b.png && cmp a.png b.png",
               i * 90, panels[i][1], i % 2 ? "strips" : "whole", panels[i][0]);
    expect(0, "weft demo --png a.png && weft view a.png --panel st7789-320x240 --png b.png && "
              "cmp a.png b.png");
}

static void stats_count_the_bus(void **state) {
    (void)state;
    const char *line = "weft demo --redraw all --frames 3 --stats --png a.png --bus-mhz 80 --panel";
    outcome spi = expect(0, "%s st7789-320x240", line);
    assert_int_equal(stat_of(&spi, "bytes_sent"), FULL_FRAME + 1);
    assert_float_equal(stat_of(&spi, "bus_fps"), 65.1, 0.01);
    outcome packed = expect(0, "%s st7789-320x240 --12-bit", line);
    assert_int_equal(stat_of(&packed, "bytes_sent"), FULL_FRAME / 4 * 3 + 1);
    outcome quad = expect(0, "%s rm67162-536x240", line);
    assert_float_equal(stat_of(&quad, "bus_fps"), 80e6 / (536 * 240 * 4), 0.2);
    outcome still = expect(0, "weft view a.png --frames 2 --stats --png b.png --bus-mhz 62.5 "
                              "--panel st7789-240x240");
    assert_mentions(still.out, "\"bus_fps\": null");
}

static void mistakes_are_named(void **state) {
    (void)state;
    assert_mentions(expect(0, "weft view --panel list").out, "\ngc9a01-240x240\n");
    assert_mentions(expect(2, "weft demo --panel st7789").err, "--panel list");
    assert_mentions(expect(2, "weft demo --panel st7789-240x240 --size 8x8").err, "not the size");
    assert_mentions(expect(2, "weft demo --bus-mhz 80").err, "needs --panel");
    assert_mentions(expect(2, "weft demo --panel st7789-240x240 --bus-mhz nan").err, "--bus-mhz");
    assert_mentions(expect(1, "weft demo --panel ili9341-240x320 --12-bit --png a.png").err,
                    "12-bit");
}

typedef struct bus_target {
    const char *scene;
    double percent; /* of a full frame, at most */
} bus_target;

#define BUS_TARGET(scene, percent) \
    { \
        .name = (scene), .test_func = keeps_to_its_share, .initial_state = &(bus_target) { \
            scene, percent \
        } \
    }

static void keeps_to_its_share(void **state) {
    const bus_target *target = *state;
    outcome run = expect(0, "weft demo %s --panel st7789-320x240 --frames 120 --stats --png a.png",
                         target->scene);
    double percent = stat_of(&run, "bytes_sent") * 100 / FULL_FRAME;
    print_message("%.1f%% of a full frame; the target is %g%%\n", percent, target->percent);
    assert_true(percent <= target->percent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_writes_the_png_that_memory_gives),
        cmocka_unit_test(stats_count_the_bus),
        cmocka_unit_test(mistakes_are_named),
        BUS_TARGET("menu", 2),
        BUS_TARGET("dashboard", 15),
        BUS_TARGET("effects", 25),
        BUS_TARGET("meadow", 70),
        BUS_TARGET("plasma", 101),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
