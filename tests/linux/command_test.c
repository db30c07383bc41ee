/* The options that choose a display. Every device named here is in the scratch folder. */
#include "shell.h"

static void options_that_disagree_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--display vga", "fbdev"},
        {"--display spi --device none", "--panel NAME and --dc PIN"},
        {"--display drm --png out.png", "--png"},
        {"--display drm --device none --buffers 3", "--buffers"},
        {"--display drm --device none --panel st7789-240x240", "--display spi"},
        {"--display sdl --device none", "no --device"},
        {"--device none --dc 0:25", "need --display spi"},
        {"--device ''", "--device needs"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_mentions(expect(2, "weft demo %s", cases[i][0]).err, cases[i][1]);
}

static void a_missing_or_wrong_device_is_explained_and_left_alone(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"drm", "kernel driver", "not a DRM device"},
        {"fbdev", "kernel driver", "not an fbdev device"},
        {"auto", "--png", "--png"},
        {"spi --panel st7789-240x240 --dc none:1", "dtparam=spi=on", "not a spidev device"}};
    expect(0, "echo notes >file");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_mentions(expect(1, "weft demo --device none --display %s", cases[i][0]).err,
                        cases[i][1]);
        assert_mentions(expect(1, "weft demo --device file --display %s", cases[i][0]).err,
                        cases[i][2]);
    }
    assert_string_equal(expect(0, "cat file").out, "notes\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_that_disagree_are_refused),
        cmocka_unit_test(a_missing_or_wrong_device_is_explained_and_left_alone),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
