#include "screen.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A font of single texels, in which each of "ABC" is its own colour and all else is a 'D'. */
static weft_font letter_font(const test_rig *rig) {
    return weft_sheet_font(rig_letters(rig, "ABCD", 4), 1, 1, 'A');
}

static void assert_drawn(int32_t width, int32_t height, weft_text text, const char *expected) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, width, height);
    text.font = letter_font(&rig);
    assert_ok(weft_draw_text(rig.canvas, &text));
    assert_picture(&rig, expected);
    rig_close(&rig);
}

TEST(lines_are_aligned_about_the_anchor) {
    weft_text text = {.utf8 = "ABCA\nBB", .at = {4, 2}};
    assert_drawn(8, 4, text, "......../......../....ABCA/....BB..");
    text.align = WEFT_ALIGN_CENTER, text.valign = WEFT_VALIGN_MIDDLE;
    assert_drawn(8, 4, text, "......../..ABCA../...BB.../........");
    text.align = WEFT_ALIGN_RIGHT, text.valign = WEFT_VALIGN_BOTTOM;
    assert_drawn(8, 4, text, "ABCA..../..BB..../......../........");
    assert_drawn(4, 4, (weft_text){.utf8 = "AB\nC", .scale = 2}, "AABB/AABB/CC../CC..");
    assert_drawn(1, 3, (weft_text){.utf8 = "A\nB", .line_gap = 1}, "A/./B");
}

TEST(lines_wrap_between_words_and_then_within_them) {
    weft_text text = {.utf8 = "AB CA  BBB", .wrap_width = 5};
    assert_drawn(5, 2, text, "AB.CA/BBB..");
    text.utf8 = "A BCABCAB";
    assert_drawn(5, 3, text, "A..../BCABC/AB...");
    text.utf8 = "AB-CAB";
    assert_drawn(5, 2, text, "ABD../CAB..");
    text.utf8 = "AAAB\u4E2D\u3002A"; /* a stop does not begin a line */
    assert_drawn(5, 2, text, "AAAB./DDA..");
    assert_drawn(
        5, 2,
        (weft_text){.utf8 = "AB   CAB", .at = {5, 0}, .align = WEFT_ALIGN_RIGHT, .wrap_width = 5},
        "...AB/..CAB");
    assert_drawn(2, 4, (weft_text){.utf8 = "AB", .wrap_width = 1, .scale = 2}, "AA/AA/BB/BB");
}

TEST(text_from_windows_and_tabs_are_laid_out) {
    assert_drawn(6, 2, (weft_text){.utf8 = "\uFEFFAB\r\nC\tA\r\n"}, "AB..../C....A");
    assert_drawn(3, 1, (weft_text){.utf8 = "ABC", .length = 2}, "AB.");
}

/* The counts are those of the Unicode standard's "maximal subparts". */
TEST(invalid_utf8_shows_replacement_marks) {
    static const char *const cases[][2] = {{"\u00E9\u4E2D\U0001F600A", "DDDA.."},
                                           {"\x80"
                                            "A",
                                            "DA...."},
                                           {"\xC0\xAF"
                                            "A",
                                            "DDA..."},
                                           {"\xE0\x80\xAF"
                                            "A",
                                            "DDDA.."},
                                           {"\xED\xA0\x80"
                                            "A",
                                            "DDDA.."},
                                           {"\xF4\x90\x80\x80"
                                            "A",
                                            "DDDDA."},
                                           {"\xE4\xB8"
                                            "A",
                                            "DA...."},
                                           {"A\xF0\x9F\x98", "AD...."},
                                           {"\xFF\xFE"
                                            "B",
                                            "DDB..."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_drawn(6, 1, (weft_text){.utf8 = cases[i][0]}, cases[i][1]);
}

TEST(the_built_in_font_is_measured_as_it_is_drawn) {
    test_rig rig = rig_open(WEFT_FORMAT_RGB565, 64, 64);
    weft_text text = {.utf8 = "Hi 10\n!",
                      .at = {40, 30},
                      .align = WEFT_ALIGN_RIGHT,
                      .valign = WEFT_VALIGN_BASELINE};
    weft_text_metrics m;
    assert_ok(weft_measure_text(rig.renderer, &text, &m));
    /* H, i, the space and two digits. */
    weft_text_metrics expected = {{17, 22, 40, 44}, 2, 6 + 2 + 3 + 6 + 6, 22, 11, 8};
    assert_memory_equal(&m, &expected, sizeof m);
    assert_ok(weft_draw_text(rig.canvas, &text));
    assert_color(rig_at(&rig, 17, 23), WHITE); /* the H stands on the baseline, 7 high */
    assert_color(rig_at(&rig, 17, 29), WHITE);
    assert_color(rig_at(&rig, 17, 22), BLACK);
    assert_color(rig_at(&rig, 17, 30), BLACK);
    rig_close(&rig);
}

static test_rig drawn_alone(const char *utf8) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 6, WEFT_BUILTIN_LINE_HEIGHT);
    assert_ok(weft_draw_text(rig.canvas, &(weft_text){.utf8 = utf8}));
    return rig;
}

TEST(no_two_built_in_glyphs_are_alike) {
    static rig_picture pictures[96];
    for (int i = 0; i < 96; i++) {
        test_rig rig = drawn_alone(i < 95 ? (char[]){(char)(' ' + i), 0} : "\u00E9");
        pictures[i] = rig_take_picture(&rig);
        for (int j = 0; j < i; j++) assert_string_not_equal(pictures[i].text, pictures[j].text);
        rig_close(&rig);
    }
}

enum { SHEET_WIDTH = 60, SHEET_HEIGHT = 13 };

/* The model's cases seldom have an A8 sheet, which has kernels of its own. */
static void check_masks(uint32_t number) {
    random_source source = {number};
    /* On the heap, so that a sanitizer sees any read past its end. */
    uint8_t *masks = malloc((size_t)SHEET_WIDTH * SHEET_HEIGHT);
    for (int i = 0; i < SHEET_WIDTH * SHEET_HEIGHT; i++) masks[i] = random_color(&source).a;
    weft_texture_desc desc = {WEFT_FORMAT_A8, SHEET_WIDTH, SHEET_HEIGHT, masks,
                              .size = (size_t)SHEET_WIDTH * SHEET_HEIGHT};
    uint16_t width = (uint16_t)random_between(&source, 1, 20);
    uint16_t height = (uint16_t)random_between(&source, 7, SHEET_HEIGHT);
    weft_box clip = {random_between(&source, 0, 9), (int32_t)number % 5, 40 + (int32_t)number % 31,
                     16 - (int32_t)number % 7};
    weft_color color = random_color(&source);
    weft_text text = {
        .utf8 = "ACBCA", .at = {3, 1}, .tint = weft_tint_of(weft_rgb(color.r, color.g, color.b))};
    FOR_EACH_CPU (cpu) {
        test_rig rigs[2];
        weft_texture sheet;
        for (int i = 0; i < 2; i++) {
            rigs[i] =
                rig_open_with((weft_config){.cpu = cpu}, number % RANDOM_TARGET_FORMATS, 70, 16);
            rig_fill_with_noise(&rigs[i].pixels, number);
            assert_ok(weft_push_clip(rigs[i].canvas, clip));
            assert_ok(weft_texture_borrow(rigs[i].renderer, &desc, &sheet));
            if (i == 0) text.font = weft_sheet_font(sheet, width, height, 'A');
        }
        assert_ok(weft_draw_text(rigs[0].canvas, &text));
        for (int i = 0; text.utf8[i]; i++)
            assert_ok(weft_draw_sprite(
                rigs[1].canvas,
                &(weft_sprite){sheet, weft_box_at((text.utf8[i] - 'A') * width, 0, width, height),
                               .at = {(float)(3 + i * width), 1}, .tint = text.tint}));
        assert_true(rig_same(&rigs[0].pixels, &rigs[1].pixels));
        for (int i = 0; i < 2; i++) rig_close(&rigs[i]);
    }
    free(masks);
}

TEST(glyphs_equal_tinted_sprites) {
    rig_for_each_case(1000, check_masks);
}

static weft_frame_stats show(weft_renderer *renderer, weft_text text) {
    assert_ok(weft_draw_text(begin_frame(renderer), &text));
    return end_frame(renderer);
}

TEST(a_changed_digit_dirties_only_itself) {
    weft_renderer *renderer = open_screen((weft_frame_config){0});
    weft_text text = {.utf8 = "Score 1234567", .at = {4, 7}};
    assert_int_equal(show(renderer, text).commands_submitted, 2);
    assert_int_equal(show(renderer, text).pixels_drawn, 0);
    text.utf8 = "Score 1234568";
    assert_in_range(show(renderer, text).pixels_drawn, 1, 16 * 16);
    weft_renderer_free(renderer);
}

TEST(long_and_distant_text_costs_only_what_is_seen) {
    enum { LENGTH = 1 << 20 };
    char *utf8 = calloc(LENGTH + 1, 1);
    memset(utf8, 'W', LENGTH);
    weft_renderer *renderer = open_screen((weft_frame_config){0});
    /* Lines of 21, of which 12 are seen. */
    weft_frame_stats stats = show(renderer, (weft_text){.utf8 = utf8, .wrap_width = SCREEN_SIDE});
    assert_int_equal(stats.commands_submitted, 1 + (21 * 12 + 63) / 64);
    assert_int_equal(show(renderer, (weft_text){.utf8 = utf8, .at = {-90000, 0}, .scale = 255})
                         .commands_submitted,
                     1);
    assert_int_equal(
        show(renderer, (weft_text){.utf8 = utf8, .at = {-90000, 0}}).commands_submitted, 2);
    assert_int_equal(
        show(renderer, (weft_text){.utf8 = utf8, .at = {1e30F, -1e30F}}).commands_submitted, 1);
    weft_renderer_free(renderer);
    free(utf8);
}

TEST(bad_text_is_refused_by_name) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 4, 1);
    weft_texture sheet = rig_letters(&rig, "AB", 2);
    const struct {
        weft_text text;
        weft_status status;
    } cases[] = {
        {{.utf8 = NULL}, WEFT_ERROR_NULL},
        {{.utf8 = "A", .align = 3}, WEFT_ERROR_BAD_ENUM},
        {{.utf8 = "A", .valign = 4}, WEFT_ERROR_BAD_ENUM},
        {{.utf8 = "A", .at = {NAN, 0}}, WEFT_ERROR_NOT_FINITE},
        {{weft_pack_font((weft_assets){0}, 0), .utf8 = "A"}, WEFT_ERROR_UNKNOWN_FONT},
        {{weft_sheet_font((weft_texture){0}, 1, 1, 'A'), .utf8 = "A"}, WEFT_ERROR_UNKNOWN_TEXTURE},
        {{weft_sheet_font(sheet, 3, 1, 'A'), .utf8 = "A"}, WEFT_ERROR_BAD_GRID},
        {{weft_sheet_font(sheet, 1, 0, 'A'), .utf8 = "A"}, WEFT_ERROR_BAD_GRID},
        {{weft_sheet_font(weft_surface_texture(rig.surface), 1, 1, 'A'), .utf8 = "A"},
         WEFT_ERROR_TEXTURE_IS_TARGET}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_status(weft_draw_text(rig.canvas, &cases[i].text), cases[i].status);
    assert_picture(&rig, "....");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_aligned_about_the_anchor),
        cmocka_unit_test(lines_wrap_between_words_and_then_within_them),
        cmocka_unit_test(text_from_windows_and_tabs_are_laid_out),
        cmocka_unit_test(invalid_utf8_shows_replacement_marks),
        cmocka_unit_test(the_built_in_font_is_measured_as_it_is_drawn),
        cmocka_unit_test(no_two_built_in_glyphs_are_alike),
        cmocka_unit_test(glyphs_equal_tinted_sprites),
        cmocka_unit_test(a_changed_digit_dirties_only_itself),
        cmocka_unit_test(long_and_distant_text_costs_only_what_is_seen),
        cmocka_unit_test(bad_text_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
