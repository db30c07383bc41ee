/* An output is written whole, or not at all. */
#include "shell.h"

static int draw_reference(void **state) {
    return enter_scratch_folder(state) || expect(0, "weft demo --png right.png").status;
}

static void a_failed_run_leaves_the_folder_as_it_was(void **state) {
    (void)state;
    expect(0, "mkdir kept && echo old > kept/old.png && head -c 900 right.png > cut.png");
    expect(1, "weft view cut.png --png kept/old.png");
    expect(1, "weft view cut.png --png kept/new.png");
    expect(1, "ulimit -f 2 && weft demo --png kept/new.png");
    outcome result = expect(1, "ulimit -f 2 && weft demo --png kept/old.png");
    assert_mentions(result.err, "kept/old.png: File too large");
    result = expect(0, "ls -A kept && cat kept/old.png");
    assert_string_equal(result.out, "old.png\nold\n");
}

static void a_write_error_names_the_file_and_the_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--png nowhere/out.png", "nowhere/out.png: No such file"},
        {"--png folder", "folder: Is a directory"},
        {"--png loop.png", "loop.png: Too many levels"},
        {"--png /dev/full", "/dev/full: No space"},
        {"--list > /dev/full", "standard output: No space"},
    };
    expect(0, "mkdir folder && ln -s loop.png loop.png");
    for (size_t i = 0; i < COUNT(cases); i++) {
        outcome result = expect(1, "weft demo %s", cases[i][0]);
        assert_mentions(result.err, cases[i][1]);
    }
}

static void a_link_stays_a_link_even_to_a_new_file(void **state) {
    (void)state;
    expect(0, "mkdir links && ln -s ../second.png links/first.png && ln -s target.png second.png");
    for (int run = 0; run < 2; run++)
        expect(0, "weft demo --png links/first.png && test -L links/first.png -a -L second.png && "
                  "cmp target.png right.png && echo old > target.png");
}

static void permissions_are_kept_or_follow_the_umask(void **state) {
    (void)state;
    outcome result = expect(0, "umask 027 && weft demo --png p.png && stat -c %%a p.png && "
                               "chmod 604 p.png && weft demo --png p.png && stat -c %%a p.png");
    assert_string_equal(result.out, "640\n604\n");
}

static void standard_output_and_pipes_are_written_in_place(void **state) {
    (void)state;
    need_file("/proc/self");
    expect(0, "weft demo --png /dev/stdout | cmp - right.png");
    expect(0,
           "echo > log && weft demo --png /dev/stdout >> log && tail -c +2 log | cmp - right.png");
    expect(0, "mkfifo pipe && { weft demo --png pipe & cmp pipe right.png; } && test -p pipe");
    outcome result = expect(2, "weft demo --png /dev/stdout --stats");
    assert_mentions(result.err, "both write to standard output");
}

static void an_image_can_replace_itself(void **state) {
    (void)state;
    expect(0,
           "cp right.png self.png && weft view self.png --png self.png && cmp self.png right.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_run_leaves_the_folder_as_it_was),
        cmocka_unit_test(a_write_error_names_the_file_and_the_cause),
        cmocka_unit_test(a_link_stays_a_link_even_to_a_new_file),
        cmocka_unit_test(permissions_are_kept_or_follow_the_umask),
        cmocka_unit_test(standard_output_and_pipes_are_written_in_place),
        cmocka_unit_test(an_image_can_replace_itself),
    };
    return cmocka_run_group_tests(tests, draw_reference, leave_scratch_folder);
}
