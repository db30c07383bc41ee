#include "baked.h"

#include <stdlib.h>
#include <string.h>

#define SANS "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define CJK "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"

typedef struct picture {
    char text[64 * 64 + 64];
} picture;

/* The top left of the text, with '#' for full ink, '+' for some, and '/' between rows. */
static picture picture_of(const baked *pack, const char *utf8, int width, int height) {
    picture result = {{0}};
    weft_clear(pack->canvas, weft_rgb(0, 0, 0));
    weft_draw_text(pack->canvas,
                   &(weft_text){weft_pack_font(pack->assets, pack->last), .utf8 = utf8});
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint8_t ink = weft_pixel_at(&pack->pixels, x, y).g;
            result.text[y * (width + 1) + x] = ".+#"[(ink > 0) + (ink == 255)];
        }
        if (y + 1 < height) result.text[y * (width + 1) + width] = '/';
    }
    return result;
}

static int width_of(const baked *pack, uint32_t index, const char *utf8) {
    weft_text_metrics metrics;
    weft_text text = {weft_pack_font(pack->assets, index), .utf8 = utf8};
    assert_int_equal(weft_measure_text(pack->renderer, &text, &metrics), WEFT_OK);
    return metrics.width;
}

TEST(a_sparse_subset_has_the_right_glyphs) {
    baked pack = bake(WEFT_FORMAT_RGB565, "tiny.bdf --range U+0041,0xB0,20013,U+1F600");
    assert_string_equal(picture_of(&pack, "A\u00B0\u4E2D\U0001F600", 15, 4).text,
                        ".#..##...#..#.#/#.#.##..###..../###.....###.#.#/#.#......#...#.");
    assert_string_equal(picture_of(&pack, "B", 5, 4).text, "...../.###./.#.#./.###.");
    assert_string_equal(picture_of(&pack, "\xFF", 5, 4).text, "...../.###./.#.#./.###.");
    free_baked(&pack);
}

TEST(the_last_glyph_of_a_large_font_is_right) {
    baked all = bake(WEFT_FORMAT_RGBA8888, CJK " --size 20 --range U+4E00-U+6957");
    baked one = bake(WEFT_FORMAT_RGBA8888, CJK " --size 20 --chars \u6957");
    assert_true(weft_pack_asset(all.renderer, all.assets, 0).size > 1 << 20);
    assert_mentions(all.said.out, "7001 glyphs");
    assert_string_equal(picture_of(&all, "\u6957", 24, 28).text,
                        picture_of(&one, "\u6957", 24, 28).text);
    assert_string_not_equal(picture_of(&all, "\u6957", 24, 28).text,
                            picture_of(&all, "\u6958", 24, 28).text);
    free_baked(&all);
    free_baked(&one);
}

TEST(pairs_are_kerned_at_each_size) {
    baked pack = bake(WEFT_FORMAT_RGB565,
                      "--for " SANS " --size 32,64 --for " SANS " --size 64 --no-kerning");
    assert_int_equal(weft_pack_find(pack.renderer, pack.assets, "DejaVuSans_64"), 1);
    /* A and V are 1401 units of 2048 wide, and kerned by -131. */
    assert_int_equal(width_of(&pack, 0, "AV"), 22 + 22 - 2);
    assert_int_equal(width_of(&pack, 1, "AV"), 44 + 44 - 4);
    assert_int_equal(width_of(&pack, 2, "AV"), 44 + 44);
    free_baked(&pack);
}

TEST(glyphs_are_anti_aliased_unless_mono) {
    for (int mono = 0; mono < 2; mono++) {
        baked pack = bake(WEFT_FORMAT_RGB565, mono ? SANS " --size 30 --mono" : SANS " --size 30");
        picture drawn = picture_of(&pack, "S", 24, 36);
        assert_non_null(strchr(drawn.text, '#'));
        assert_int_equal(strchr(drawn.text, '+') == NULL, mono);
        free_baked(&pack);
    }
}

TEST(a_text_file_chooses_the_subset_and_missing_characters_are_named) {
    write_file("words.txt", "\uFEFFAA\r\n\u4E2DZ\r\n");
    baked pack = bake(WEFT_FORMAT_RGB565, "tiny.bdf --text words.txt");
    assert_mentions(pack.said.out, "3 glyphs");
    assert_mentions(pack.said.err, "lacks 1 of the characters asked for: U+005A");
    free_baked(&pack);
    write_file("latin.txt", "caf\xE9s");
    assert_refused("tiny.bdf --text latin.txt", "latin.txt", "not UTF-8");
}

TEST(a_bdf_from_windows_gives_the_same_pack) {
    expect(0, "(printf '\uFEFF'; sed 's/$/\r/' tiny.bdf | head -c -2) >'T \u00E9.BDF'; weft bake "
              "tiny.bdf -o "
              "a.weft && "
              "weft bake 'T \u00E9.BDF' --name tiny -o b.weft && cmp a.weft b.weft");
}

TEST(bad_fonts_are_named) {
    expect(0, "head -c -4000 " SANS " >cut.ttf; head -c -30 tiny.bdf >cut.bdf");
    assert_refused("cut.ttf", "cut.ttf", "cut off");
    assert_refused("cut.bdf", "cut.bdf", "cut off");
    assert_refused("tiny.bdf --size 9", "tiny.bdf", "only its own size, 5");
    assert_refused("tiny.bdf --range 48-57", "tiny.bdf", "none of the characters");
    expect(0, "sed 's/^BBX.*/BBX 30000 30000 0 0/' tiny.bdf >huge.bdf");
    assert_refused("huge.bdf", "huge.bdf", "corrupt");
}

TEST(a_font_can_be_viewed) {
    expect(0, "weft view " SANS " --png out.png");
    weft_pixels shown = load_png("out.png");
    int inked = 0;
    for (int i = 0; i < 320 * 240; i++) inked += weft_pixel_at(&shown, i % 320, i / 320).g > 128;
    assert_true(shown.width == 320 && inked > 3000 && inked < 20000);
    free(shown.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sparse_subset_has_the_right_glyphs),
        cmocka_unit_test(the_last_glyph_of_a_large_font_is_right),
        cmocka_unit_test(pairs_are_kerned_at_each_size),
        cmocka_unit_test(glyphs_are_anti_aliased_unless_mono),
        cmocka_unit_test(a_text_file_chooses_the_subset_and_missing_characters_are_named),
        cmocka_unit_test(a_bdf_from_windows_gives_the_same_pack),
        cmocka_unit_test(bad_fonts_are_named),
        cmocka_unit_test(a_font_can_be_viewed),
    };
    return cmocka_run_group_tests(tests, enter_samples, leave_scratch_folder);
}
