/* Baking images, and the command's outputs. */
#include "baked.h"

#include <jpeglib.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 64 };

static weft_color texels[SIDE * SIDE];

/* `colors` different ones, on a gradient. */
static void write_image(const char *path, int colors, bool translucent) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        int n = i * colors / (SIDE * SIDE);
        texels[i] = (weft_color){(uint8_t)(n * 256 / colors), (uint8_t)(n % 64 * 4),
                                 (uint8_t)(200 - n / 32), (uint8_t)(translucent ? n * 37 : 255)};
    }
    save_png(path, &(weft_pixels){texels, sizeof texels / SIDE, SIDE, SIDE, WEFT_FORMAT_RGBA8888});
}

/* Draws the baked image beside the original, over a colour, and returns its format. */
static weft_format draw_both(const baked *pack) {
    weft_texture_desc desc = {WEFT_FORMAT_RGBA8888_STRAIGHT, SIDE, SIDE, texels,
                              .size = sizeof texels};
    weft_sprite original = {.at = {SIDE, 0}},
                stored = {.texture = weft_pack_texture(pack->assets, 0)};
    weft_texture_info info;
    assert_int_equal(weft_texture_create(pack->renderer, &desc, &original.texture), WEFT_OK);
    assert_int_equal(weft_texture_query(pack->renderer, stored.texture, &info), WEFT_OK);
    weft_clear(pack->canvas, weft_rgb(90, 140, 30));
    weft_draw_sprite(pack->canvas, &original);
    weft_draw_sprite(pack->canvas, &stored);
    return info.format;
}

static void assert_lossless(weft_format target, const char *arguments, weft_format expected) {
    baked pack = bake(target, arguments);
    assert_int_equal(draw_both(&pack), expected);
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_color(weft_pixel_at(&pack.pixels, i % SIDE, i / SIDE),
                     weft_pixel_at(&pack.pixels, SIDE + i % SIDE, i / SIDE));
    free_baked(&pack);
}

TEST(images_take_the_smallest_lossless_format) {
    static const struct {
        int colors;
        weft_format format;
    } indexed[] = {{2, WEFT_FORMAT_INDEX1},
                   {3, WEFT_FORMAT_INDEX2},
                   {16, WEFT_FORMAT_INDEX4},
                   {200, WEFT_FORMAT_INDEX8}};
    for (weft_format target = 0; target <= WEFT_FORMAT_RGB565BE; target++) {
        bool narrow = target >= WEFT_FORMAT_RGB565;
        weft_format own = target == WEFT_FORMAT_RGB888 ? WEFT_FORMAT_RGBA8888 : target;
        for (size_t i = 0; i < COUNT(indexed); i++) {
            write_image("in.png", indexed[i].colors, i % 2);
            assert_lossless(target, "in.png", indexed[i].format);
        }
        assert_lossless(target, "in.png --texels fast", own);
        write_image("in.png", 4096, false);
        assert_lossless(target, "in.png", narrow ? target : WEFT_FORMAT_RGB888);
        write_image("in.png", 4096, true);
        assert_lossless(target, "in.png", own);
        for (int i = 0; i < SIDE * SIDE; i++) texels[i] = (weft_color){255, 255, 255, (uint8_t)i};
        save_png("in.png",
                 &(weft_pixels){texels, sizeof texels / SIDE, SIDE, SIDE, WEFT_FORMAT_RGBA8888});
        assert_lossless(target, "in.png", WEFT_FORMAT_A8);
    }
}

/* How far the red of 16x16 blocks is from the original's, in all. */
static int block_error(weft_format target, const char *arguments, weft_format expected) {
    baked pack = bake(target, arguments);
    assert_int_equal(draw_both(&pack), expected);
    int errors[16] = {0}, total = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        errors[i / SIDE / 16 * 4 + i % SIDE / 16] +=
            weft_pixel_at(&pack.pixels, i % SIDE, i / SIDE).r - texels[i].r;
    for (size_t i = 0; i < COUNT(errors); i++) total += abs(errors[i]);
    free_baked(&pack);
    return total / (SIDE * SIDE);
}

TEST(palettes_and_dither_keep_the_picture) {
    write_image("in.png", 4096, false);
    assert_in_range(block_error(WEFT_FORMAT_RGBA8888, "in.png --colors 16", WEFT_FORMAT_INDEX4), 0,
                    2);
    assert_in_range(
        block_error(WEFT_FORMAT_RGBA8888, "in.png --colors 256 --dither", WEFT_FORMAT_INDEX8), 0,
        1);
    for (int i = 0; i < SIDE * SIDE; i++) texels[i] = weft_rgb(128, 128, 128);
    save_png("in.png",
             &(weft_pixels){texels, sizeof texels / SIDE, SIDE, SIDE, WEFT_FORMAT_RGBA8888});
    assert_int_equal(block_error(WEFT_FORMAT_RGB565, "in.png --texels rgb565", WEFT_FORMAT_RGB565),
                     4);
    assert_int_equal(
        block_error(WEFT_FORMAT_RGB565, "in.png --texels rgb565 --dither", WEFT_FORMAT_RGB565), 0);
}

/* 32x16, and black but for its white top left quarter. */
static void write_jpeg(const char *path, uint8_t orientation) {
    const uint8_t exif[] = {'E', 'x',  'i', 'f', 0, 0, 'M', 'M', 0, 42,          0, 0, 0, 8, 0, 1,
                            1,   0x12, 0,   3,   0, 0, 0,   1,   0, orientation, 0, 0, 0, 0, 0, 0};
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    FILE *file = fopen(path, "wb");
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = 32, jpeg.image_height = 16;
    jpeg.input_components = 1, jpeg.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    for (int y = 0; y < 16; y++) {
        JSAMPLE row[32] = {0};
        memset(row, y < 8 ? 255 : 0, 16);
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
}

TEST(jpegs_are_turned_as_their_camera_says) {
    /* The white corner, for each orientation: 1 is the right and 2 the bottom. */
    static const int corners[] = {0, 1, 3, 2, 0, 1, 3, 2};
    for (uint8_t i = 0; i < 8; i++) {
        write_jpeg("PHOTO.JPG", i + 1);
        expect(0, "weft view PHOTO.JPG --png out.png");
        weft_pixels shown = load_png("out.png");
        assert_int_equal(shown.width, i < 4 ? 32 : 16);
        for (int c = 0; c < 4; c++)
            assert_int_equal(
                weft_pixel_at(&shown, c % 2 * (shown.width - 1), c / 2 * (shown.height - 1)).g >
                    128,
                c == corners[i]);
        free(shown.data);
    }
}

TEST(bad_images_are_named) {
    write_jpeg("whole.jpg", 1);
    expect(0,
           "head -c -9 whole.jpg >cut.jpg; head -c 60 tiles.png >cut.png; echo words >words.png");
    assert_refused("flag.png cut.jpg", "cut.jpg", "cut off");
    assert_refused("cut.png", "cut.png", "cut off");
    assert_refused("words.png", "words.png", "not a kind of file");
    assert_refused("gone.png", "gone.png", "No such file");
    assert_refused("flag.png --grid 5x5", "flag.png", "whole number of 5x5 frames");
    expect(0, "LC_ALL=C sed 's/\\x08\\x00\\x10\\x00\\x20/\\x08\\xF0\\x00\\xF0\\x00/' whole.jpg "
              ">huge.jpg");
    assert_refused("huge.jpg", "huge.jpg", "61440x61440 is too large");
}

TEST(mistakes_in_usage_are_named) {
    assert_mentions(expect(2, "weft bake -o a.c").err, "needs a FILE");
    assert_mentions(expect(2, "weft bake flag.png").err, "needs -o");
    assert_mentions(expect(2, "weft bake flag.png -o flag.png").err, "must end in .weft or .c");
    assert_mentions(expect(2, "weft bake tiny.bdf --range 9-3 -o a.c").err, "--range takes");
    assert_mentions(expect(2, "weft bake tiny.bdf --size 12, -o a.c").err, "--size takes");
}

TEST(the_same_input_gives_the_same_bytes) {
    outcome said = expect(
        0, "weft bake level.tmx flag.png --for tiles.png --grid 8x8 --for tiny.bdf -o a.weft");
    assert_mentions(said.out, "84  image  flag: 12x6, 2-bit palette");
    expect(0, "mkdir far; cd far; weft bake ../level.tmx $PWD/../flag.png --for ../tiles.png "
              "--grid 8x8 --for ../tiny.bdf -o B.WEFT; cmp B.WEFT ../a.weft");
}

TEST(any_file_name_gives_valid_c) {
    expect(0, "mkdir odd; for name in 'int' '9 lives' 'a*' 'a?\?/' 'caf\u00E9 \"x\"' '\u4E2D' "
              "'\xFF' 'new\nline'; do "
              "cp flag.png \"odd/$(printf %%s \"$name\" | tr / _).PNG\"; done; weft bake odd/* "
              "flag.png flag.png -o 'odd/3 \"d\".c'; "
              "cp odd/*.h odd.h; weft bake odd/*.PNG flag.png flag.png -o odd.weft");
    write_file("main.c", "#include \"odd.h\"\n#include <stdio.h>\nint main(void) {\n"
                         "fwrite(assets_3_d_pack, 1, sizeof assets_3_d_pack, stdout);\n"
                         "return ASSETS_3_D_IMAGE_FLAG_2 - 9 + 0 * (ASSETS_3_D_IMAGE_CAFE_X + "
                         "ASSETS_3_D_IMAGE_9_LIVES); }\n");
    expect(0, "for language in c c++; do cc -x $language -Wall -Wpedantic -Werror main.c odd/*.c "
              "-o main && "
              "./main >printed && cmp printed odd.weft || exit 1; done");
}

TEST(a_source_that_cannot_be_written_leaves_its_header) {
    expect(1, "echo before >stuck.h; mkdir stuck.c; weft bake flag.png -o stuck.c");
    assert_string_equal(expect(0, "cat stuck.h").out, "before\n");
}

TEST(cmake_bakes_again_when_a_tilesets_image_changes) {
    expect(0, "mkdir 'my game'; cp level.tmx tiles.* flag.png 'my game'");
    write_file(
        "my game/main.c",
        "#include \"art.h\"\nint main(void) { return art_pack[1] != 'W' || !ART_MAP_LEVEL; }\n");
    write_file("my game/CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.20)\nproject(game C)\n"
               "include(\"" SOURCE_FOLDER "/cmake/bake.cmake\")\n"
               "add_executable(game main.c)\nweft_bake(game art level.tmx)\n");
    const char *build = "cmake --build made && made/game";
    assert_mentions(expect(0, "cmake -S 'my game' -B made -G Ninja && %s", build).out,
                    "Baking art");
    assert_mentions(expect(0, "%s", build).out, "no work to do");
    assert_mentions(expect(0, "touch -d '+2 seconds' 'my game/tiles.png'; %s", build).out,
                    "Baking art");
}

TEST(packs_can_be_viewed) {
    expect(0,
           "weft bake level.tmx --format rgba8888 -o one.weft && weft view one.weft --png a.png && "
           "weft view level.tmx --png b.png && cmp a.png b.png && weft view version-1.weft --png "
           "all.png");
    weft_pixels sheet = load_png("all.png");
    assert_true(sheet.width == 640 && weft_pixel_at(&sheet, 5, 5).b > 0);
    free(sheet.data);
    assert_mentions(expect(1, "head -c 99 one.weft >cut.weft; weft view cut.weft --png a.png").err,
                    "cut.weft: the pack is cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(images_take_the_smallest_lossless_format),
        cmocka_unit_test(palettes_and_dither_keep_the_picture),
        cmocka_unit_test(jpegs_are_turned_as_their_camera_says),
        cmocka_unit_test(bad_images_are_named),
        cmocka_unit_test(mistakes_in_usage_are_named),
        cmocka_unit_test(the_same_input_gives_the_same_bytes),
        cmocka_unit_test(any_file_name_gives_valid_c),
        cmocka_unit_test(a_source_that_cannot_be_written_leaves_its_header),
        cmocka_unit_test(cmake_bakes_again_when_a_tilesets_image_changes),
        cmocka_unit_test(packs_can_be_viewed),
    };
    return cmocka_run_group_tests(tests, enter_samples, leave_scratch_folder);
}
