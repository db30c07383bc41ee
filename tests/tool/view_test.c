/* `weft view` on PNG files of every kind, whose pixels are known from how they were made. */
#include "shell.h"

#include <png.h>
#include <stdlib.h>

enum { WIDTH = 37, HEIGHT = 19 };

typedef struct variant {
    int type, depth;
    bool interlaced, transparent; /* the second by a tRNS chunk */
} variant;

static int channels_of(variant v) {
    return (v.type == PNG_COLOR_TYPE_PALETTE || !(v.type & PNG_COLOR_MASK_COLOR) ? 1 : 3) +
           (v.type & PNG_COLOR_MASK_ALPHA ? 1 : 0);
}

/* The first pixel is the colour key. Its neighbour differs from it in the lowest bit only. */
static uint16_t sample(variant v, int x, int y, int channel) {
    uint32_t flip = x == 1 && y == 0, place = flip ? 0 : (uint32_t)(y * WIDTH + x);
    uint32_t bits = (place * 4 + (uint32_t)channel + 1) * 2654435761U;
    return (uint16_t)((bits ^ bits >> 13) * 2246822519U >> (32 - v.depth) ^ flip);
}

static weft_color palette_entry(int index) {
    return (weft_color){(uint8_t)(index * 73 + 40), (uint8_t)(index * 151), (uint8_t)~index,
                        (uint8_t)(index * 97 + 60)};
}

static void write_palette(png_structp png, png_infop info, variant v) {
    png_color colors[256];
    png_byte alphas[256];
    for (int i = 0; i < 256; i++) {
        weft_color entry = palette_entry(i);
        colors[i] = (png_color){entry.r, entry.g, entry.b};
        alphas[i] = entry.a;
    }
    png_set_PLTE(png, info, colors, 1 << v.depth);
    if (v.transparent) png_set_tRNS(png, info, alphas, 1 << (v.depth - 1), NULL);
}

/* Gamma, background and significant bits are there to be ignored. */
static void write_header(png_structp png, png_infop info, variant v) {
    png_color_16 key = {0, sample(v, 0, 0, 0), sample(v, 0, 0, 1), sample(v, 0, 0, 2),
                        sample(v, 0, 0, 0)};
    png_set_IHDR(png, info, WIDTH, HEIGHT, v.depth, v.type, v.interlaced, 0, 0);
    png_set_gAMA(png, info, 1.0);
    png_set_bKGD(png, info, &(png_color_16){1, 1, 1, 1, 1});
    png_set_sBIT(png, info, &(png_color_8){1, 1, 1, 1, 1});
    if (v.type == PNG_COLOR_TYPE_PALETTE)
        write_palette(png, info, v);
    else if (v.transparent)
        png_set_tRNS(png, info, NULL, 0, &key);
    png_write_info(png, info);
}

static void write_row(png_structp png, variant v, int y) {
    png_byte row[WIDTH * 8], *next = row;
    for (int i = 0; i < WIDTH * channels_of(v); i++) {
        uint16_t value = sample(v, i / channels_of(v), y, i % channels_of(v));
        if (v.depth == 16) *next++ = (png_byte)(value >> 8);
        *next++ = (png_byte)value;
    }
    png_write_row(png, row);
}

static void write_variant(const char *path, variant v) {
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    write_header(png, info, v);
    png_set_packing(png);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--)
        for (int y = 0; y < HEIGHT; y++) write_row(png, v, y);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static weft_color stored_color(variant v, int x, int y) {
    if (v.type == PNG_COLOR_TYPE_PALETTE) {
        int index = sample(v, x, y, 0);
        weft_color entry = palette_entry(index);
        if (!v.transparent || index >= 1 << (v.depth - 1)) entry.a = 255;
        return entry;
    }
    uint8_t c[4] = {0};
    int most = (1 << v.depth) - 1, count = channels_of(v);
    bool keyed = v.transparent;
    for (int i = 0; i < count; i++) {
        c[i] = (uint8_t)((sample(v, x, y, i) * 255 + most / 2) / most);
        keyed = keyed && sample(v, x, y, i) == sample(v, 0, 0, i);
    }
    uint8_t alpha = v.type & PNG_COLOR_MASK_ALPHA ? c[count - 1] : keyed ? 0 : 255;
    return count < 3 ? (weft_color){c[0], c[0], c[0], alpha}
                     : (weft_color){c[0], c[1], c[2], alpha};
}

static weft_color over_black(weft_color straight) {
    weft_color color = weft_rgba(straight.r, straight.g, straight.b, straight.a);
    return weft_rgb(color.r, color.g, color.b);
}

/* out.png must be black, but for the variant at (left, top). */
static void assert_shows(variant v, int width, int height, int left, int top) {
    weft_pixels shown = load_png("out.png");
    assert_int_equal(shown.width, width);
    assert_int_equal(shown.height, height);
    for (int y = -top; y < height - top; y++)
        for (int x = -left; x < width - left; x++) {
            bool inside = x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
            assert_color(weft_pixel_at(&shown, left + x, top + y),
                         inside ? over_black(stored_color(v, x, y)) : weft_rgb(0, 0, 0));
        }
    free(shown.data);
}

static const variant plain = {.type = PNG_COLOR_TYPE_RGBA, .depth = 8};

static void every_kind_of_png_shows_its_stored_values(void **state) {
    (void)state;
    static const int types[][3] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                                   {PNG_COLOR_TYPE_PALETTE, 1, 8},
                                   {PNG_COLOR_TYPE_RGB, 8, 16},
                                   {PNG_COLOR_TYPE_GA, 8, 16},
                                   {PNG_COLOR_TYPE_RGBA, 8, 16}};
    for (size_t i = 0; i < COUNT(types); i++)
        for (int depth = types[i][1]; depth <= types[i][2]; depth *= 2)
            for (int flags = 0; flags < (types[i][0] & PNG_COLOR_MASK_ALPHA ? 2 : 4); flags++) {
                variant v = {types[i][0], depth, flags & 1, flags & 2};
                write_variant("in.png", v);
                outcome result = expect(0, "weft view in.png --png out.png");
                assert_string_equal(result.err, "");
                assert_shows(v, WIDTH, HEIGHT, 0, 0);
            }
}

static void a_file_is_known_by_its_content(void **state) {
    (void)state;
    write_variant("-caf\xc3\xa9 %s.JPG", plain);
    expect(0, "weft view --png out.png -- -caf*");
    assert_shows(plain, WIDTH, HEIGHT, 0, 0);
    need_file("/proc/self");
    expect(0, "rm out.png && { cat ./-caf*; echo trailer; } | weft view /dev/stdin --png out.png");
    assert_shows(plain, WIDTH, HEIGHT, 0, 0);
}

static void a_small_image_is_centred_unscaled(void **state) {
    (void)state;
    write_variant("in.png", plain);
    expect(0, "weft view in.png --size 100x31 --mode strips --png out.png");
    assert_shows(plain, 100, 31, 31, 6);
}

static void a_rotated_image_stays_whole(void **state) {
    (void)state;
    write_variant("in.png", plain);
    expect(0, "weft view in.png --rotate 90 --png turned.png");
    weft_pixels turned = load_png("turned.png");
    assert_int_equal(turned.width, HEIGHT);
    assert_color(weft_pixel_at(&turned, HEIGHT - 1, 0), over_black(stored_color(plain, 0, 0)));
    free(turned.data);
    expect(0, "weft view turned.png --rotate 270 --png out.png");
    assert_shows(plain, WIDTH, HEIGHT, 0, 0);
}

/* One column in four is white, and the rest is black. */
static void write_stripes(const char *path, int32_t width, int32_t height) {
    weft_color *texels = calloc((size_t)width * (size_t)height, sizeof *texels);
    for (int32_t i = 0; i < width * height; i++)
        texels[i] = i % width % 4 ? weft_rgb(0, 0, 0) : weft_rgb(255, 255, 255);
    save_png(path, &(weft_pixels){texels, .width = width, .height = height});
    free(texels);
}

static void a_large_image_is_scaled_to_fit_without_aliasing(void **state) {
    (void)state;
    write_stripes("in.png", 1000, 500);
    expect(0, "weft view in.png --size 90x85 --png out.png");
    weft_pixels shown = load_png("out.png");
    for (int32_t y = 0; y < 85; y++)
        for (int32_t x = 0; x < 90; x++)
            assert_int_equal(weft_pixel_at(&shown, x, y).g, y >= 20 && y < 65 ? 64 : 0);
    free(shown.data);
}

static void images_beyond_the_default_surface_limit_are_shown(void **state) {
    (void)state;
    static const int32_t sizes[][2] = {{3001, 2800}, {65535, 2}, {5, 65535}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        write_stripes("in.png", sizes[i][0], sizes[i][1]);
        expect(0, "weft view in.png --png out.png");
        weft_pixels given = load_png("in.png"), shown = load_png("out.png");
        assert_true(shown.width == given.width && shown.height == given.height);
        assert_memory_equal(shown.data, given.data, given.stride * (size_t)given.height);
        free(given.data);
        free(shown.data);
    }
    write_stripes("in.png", 65536, 1);
    outcome result = expect(1, "weft view in.png --png out.png");
    assert_mentions(result.err, "--size");
    expect(0, "weft view in.png --size 64x64 --png out.png");
}

static void assert_refused(const char *path, const char *cause) {
    outcome result = expect(
        1, "weft view %s --png never.png; s=$?; ! test -e never.png && exit $s; exit 9", path);
    assert_mentions(result.err, path);
    assert_mentions(result.err, cause);
}

static void an_absurd_size_is_refused_from_the_header(void **state) {
    (void)state;
    static const uint32_t sizes[][2] = {{65537, 1}, {8193, 8192}, {0x7FFFFFFF, 0x7FFFFFFF}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        png_byte header[13] = {[8] = 8};
        png_save_uint_32(header, sizes[i][0]);
        png_save_uint_32(header + 4, sizes[i][1]);
        FILE *file = fopen("huge.png", "wb");
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
        png_init_io(png, file);
        png_write_sig(png);
        png_write_chunk(png, (png_const_bytep) "IHDR", header, sizeof header);
        png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
        png_destroy_write_struct(&png, NULL);
        fclose(file);
        assert_refused("huge.png", "too large");
    }
}

static void a_broken_file_is_named_with_its_cause(void **state) {
    (void)state;
    static const int kept[] = {4, 8, 20, 33, 300, -12, -1}, damaged[] = {17, 29, 600};
    write_variant("in.png", plain);
    for (size_t i = 0; i < COUNT(kept); i++) {
        expect(0, "head -c %d in.png > cut.png", kept[i]);
        assert_refused("cut.png", "cut off");
    }
    for (size_t i = 0; i < COUNT(damaged); i++) {
        expect(0, "cp in.png bad.png && printf oops | dd of=bad.png bs=1 seek=%d conv=notrunc",
               damaged[i]);
        assert_refused("bad.png", "corrupt");
    }
    expect(0, ": > empty.png && echo words > words.png && mkdir folder.png");
    expect(0, "tr -d '\\r' < in.png > text.png");
    assert_refused("text.png", "ASCII conversion");
    assert_refused("empty.png", "is empty");
    assert_refused("words.png", "not a kind of file");
    assert_refused("folder.png", "Is a directory");
    assert_refused("missing.png", "No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_shows_its_stored_values),
        cmocka_unit_test(a_file_is_known_by_its_content),
        cmocka_unit_test(a_small_image_is_centred_unscaled),
        cmocka_unit_test(a_rotated_image_stays_whole),
        cmocka_unit_test(a_large_image_is_scaled_to_fit_without_aliasing),
        cmocka_unit_test(images_beyond_the_default_surface_limit_are_shown),
        cmocka_unit_test(an_absurd_size_is_refused_from_the_header),
        cmocka_unit_test(a_broken_file_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
