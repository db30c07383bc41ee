/* What docs/pixel-rules.md promises of RGB565, for every colour and alpha. */
#include "rig.h"

#include <stdlib.h>

static const int channel_max[] = {31, 63, 31};

static int channel_at(const test_rig *rig, int x, int y, int channel) {
    static const int shifts[] = {11, 5, 0};
    const uint8_t *pixel =
        (const uint8_t *)rig->pixels.data + (size_t)y * rig->pixels.stride + (size_t)x * 2;
    return (pixel[0] | pixel[1] << 8) >> shifts[channel] & channel_max[channel];
}

static test_rig open_rgb565(weft_cpu cpu, int32_t width, int32_t height) {
    weft_config config = {.format = WEFT_FORMAT_RGB565, .cpu = cpu};
    return rig_open_with(config, WEFT_FORMAT_RGB565, width, height);
}

/* The 64 steps of green, each with the matching step of red and blue. */
static int step_of(int green, int channel) {
    return channel == 1 ? green : green / 2;
}

static weft_color color_of_step(int green) {
    uint8_t five_bits = (uint8_t)(green / 2 * 255 / 31);
    return weft_rgb(five_bits, (uint8_t)(green * 255 / 63), five_bits);
}

static weft_color grey(int c, int a) {
    return (weft_color){(uint8_t)c, (uint8_t)c, (uint8_t)c, (uint8_t)a};
}

/* The rounded exact result is numerator / denominator, saturated. */
static void expect_step(int found, int numerator, int denominator, int channel, bool exact) {
    int wanted = (2 * numerator + denominator) / (2 * denominator);
    if (wanted > channel_max[channel]) wanted = channel_max[channel];
    if (abs(found - wanted) > (exact ? 0 : 1))
        fail_msg("channel %d is %d, and the exact result rounds to %d", channel, found, wanted);
}

/* Row c gets colour c, and column d starts as step d. */
static void check_fills_of_alpha(const test_rig *rig, int a) {
    for (int d = 0; d < 64; d++) rig_fill(rig, weft_rect_at((float)d, 0, 1, 256), color_of_step(d));
    for (int c = 0; c < 256; c++) {
        rig_fill(rig, weft_rect_at(0, (float)c, 64, 1), grey(c, a));
        for (int d = 0; d < 64; d++)
            for (int i = 0; i < 3; i++)
                expect_step(channel_at(rig, d, c, i),
                            c * channel_max[i] + step_of(d, i) * (255 - a), 255, i,
                            a == 0 || a == 255);
    }
}

TEST(a_fill_is_within_a_step_and_exact_at_alpha_0_and_255) {
    FOR_EACH_CPU (cpu) {
        test_rig rig = open_rgb565(cpu, 64, 256);
        for (int a = 0; a < 256; a++) check_fills_of_alpha(&rig, a);
        rig_close(&rig);
    }
}

/* Texel (c, a) has colour c and alpha a. */
static weft_texture every_texel(const test_rig *rig) {
    static weft_color texels[256 * 256];
    for (int i = 0; i < 256 * 256; i++) texels[i] = grey(i % 256, i / 256);
    return rig_texture(rig, texels, 256, 256);
}

static void check_texels_over_step(const test_rig *drawn, const test_rig *stored, int d) {
    for (int a = 0; a < 256; a++)
        for (int c = 0; c < 256; c++)
            for (int i = 0; i < 3; i++)
                expect_step(channel_at(drawn, c, a, i),
                            32 * channel_at(stored, c, a, i) + step_of(d, i) * (32 - (a + 4) / 8),
                            32, i, a == 0 || a == 255);
}

TEST(a_texel_as_stored_is_within_a_step_and_exact_at_alpha_0_and_255) {
    FOR_EACH_CPU (cpu) {
        test_rig stored = open_rgb565(cpu, 256, 256), drawn = open_rgb565(cpu, 256, 256);
        weft_sprite copy = {.texture = every_texel(&stored), .blend = WEFT_BLEND_COPY};
        weft_sprite over = {.texture = every_texel(&drawn)};
        assert_ok(weft_draw_sprite(stored.canvas, &copy));
        for (int c = 0; c < 256; c++)
            for (int i = 0; i < 3; i++)
                expect_step(channel_at(&stored, c, 255, i), c * channel_max[i], 255, i, true);
        for (int d = 0; d < 64; d++) {
            assert_ok(weft_clear(drawn.canvas, color_of_step(d)));
            assert_ok(weft_draw_sprite(drawn.canvas, &over));
            check_texels_over_step(&drawn, &stored, d);
        }
        rig_close(&stored);
        rig_close(&drawn);
    }
}

/* Column a shows a texel of alpha a, and the last column a fill. Each row has its own opacity. */
TEST(white_over_white_stays_white) {
    weft_color whites[256];
    for (int a = 0; a < 256; a++) whites[a] = grey(a, a);
    FOR_EACH_CPU (cpu) {
        test_rig rig = open_rgb565(cpu, 257, 256);
        weft_texture texture = rig_texture(&rig, whites, 256, 1);
        assert_ok(weft_clear(rig.canvas, WHITE));
        for (int a = 0; a < 256; a++) {
            weft_sprite row = {texture, .at = {0, (float)a}, .tint = weft_opacity((uint8_t)a)};
            assert_ok(weft_draw_sprite(rig.canvas, &row));
            rig_fill(&rig, weft_rect_at(256, (float)a, 1, 1), whites[a]);
            weft_pixels pixels = weft_surface_pixels(rig.renderer, rig.surface);
            for (int x = 0; x <= 256; x++) {
                weft_color drawn = weft_pixel_at(&pixels, x, a);
                assert_int_equal(drawn.r & drawn.g & drawn.b, 255);
            }
        }
        rig_close(&rig);
    }
}

TEST(sums_saturate) {
    FOR_EACH_CPU (cpu) {
        test_rig rig = open_rgb565(cpu, 256, 256);
        weft_sprite sprite = {.texture = every_texel(&rig), .blend = WEFT_BLEND_ADD};
        assert_ok(weft_clear(rig.canvas, WHITE));
        assert_ok(weft_draw_sprite(rig.canvas, &sprite));
        rig_fill(&rig, (weft_rect){0, 0, 256, 256}, grey(255, 0));
        assert_int_equal(rig_count(&rig, WHITE), 256 * 256);
        rig_close(&rig);
    }
}

static void check_copies(weft_cpu cpu, weft_format via) {
    test_rig rig = open_rgb565(cpu, 256, 256);
    raw_layout layout = rig_layout(&rig.pixels);
    for (uint32_t i = 0; i < 65536; i++)
        raw_set_texel(&layout, rig.pixels.data, i % 256, i / 256, i);
    weft_surface other;
    weft_canvas *canvas;
    weft_surface_desc desc = {.format = via, .width = 256, .height = 256};
    assert_ok(weft_surface_create(rig.renderer, &desc, &other));
    assert_ok(weft_surface_begin(rig.renderer, other, 256, 256, &canvas));

    weft_sprite there = {weft_surface_texture(rig.surface), .tint = weft_tint_of(WHITE)};
    weft_sprite back = {weft_surface_texture(other), .tint = weft_tint_of(WHITE)};
    for (int round = 0; round < 50; round++) {
        assert_ok(weft_draw_sprite(canvas, &there));
        assert_ok(weft_clear(rig.canvas, BLACK));
        assert_ok(weft_draw_sprite(rig.canvas, &back));
    }
    for (int i = 0; i < 65536; i++) assert_int_equal(rig_raw(&rig.pixels, i % 256, i / 256), i);
    rig_close(&rig);
}

TEST(every_colour_survives_a_hundred_copies) {
    FOR_EACH_CPU (cpu) {
        FOR_EACH_FORMAT (via) check_copies(cpu, via);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_is_within_a_step_and_exact_at_alpha_0_and_255),
        cmocka_unit_test(a_texel_as_stored_is_within_a_step_and_exact_at_alpha_0_and_255),
        cmocka_unit_test(white_over_white_stays_white),
        cmocka_unit_test(sums_saturate),
        cmocka_unit_test(every_colour_survives_a_hundred_copies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
