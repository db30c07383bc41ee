/* The library against the model, with no tolerance, after every call. */
#include "model.h"
#include "rig.h"

enum { CASES = 8000, CALLS = 12, MOST_RIGS = 2 * WEFT_CPU_AVX512 };

/* For each instruction set, textures prepared for the target and for another format. */
static int open_rigs(case_rig *rigs, const random_case *scene, weft_format format,
                     weft_format other) {
    int count = 0;
    FOR_EACH_CPU (cpu) {
        case_rig_open(&rigs[count++], scene, (weft_config){.format = format, .cpu = cpu}, format);
        case_rig_open(&rigs[count++], scene, (weft_config){.format = other, .cpu = cpu}, format);
    }
    return count;
}

static void check_case(uint32_t number) {
    static random_case scene;
    static case_rig rigs[MOST_RIGS];
    random_case_init(&scene, number);
    weft_format format = (weft_format)(number % RANDOM_TARGET_FORMATS);
    uint32_t other = (format + 1 + number % (RANDOM_TARGET_FORMATS - 1)) % RANDOM_TARGET_FORMATS;
    int count = open_rigs(rigs, &scene, format, (weft_format)other);

    test_rig expected = rig_open(format, scene.width, scene.height);
    rig_fill_with_noise(&expected.pixels, 0);
    model_canvas model = {.layout = rig_layout(&expected.pixels), .bytes = expected.pixels.data};
    for (int step = 0; step < CALLS; step++) {
        random_call call = random_any_call(&scene);
        if (call.kind == RANDOM_VIEW) continue;  /* compared with llvmpipe instead */
        if (call.kind == RANDOM_SHAPE) continue; /* tests/shapes has their models */
        model_run(&model, &rigs[0].scene, &call);
        for (int i = 0; i < count; i++) {
            case_rig_run(&rigs[i], &call);
            if (rig_same(&rigs[i].rig.pixels, &expected.pixels)) continue;
            print_error("Step %d, prepared for format %u\n", step, i % 2 == 0 ? format : other);
            rig_fail_case(number, &rigs[i], &call);
        }
    }
    for (int i = 0; i < count; i++) rig_close(&rigs[i].rig);
    rig_close(&expected);
}

TEST(the_library_agrees_with_the_model) {
    rig_for_each_case(CASES, check_case);
}

/* Texel (c, a) has alpha a, and channels that each take every value as c does. */
static weft_color texel_of(int c, int a) {
    return (weft_color){(uint8_t)c, (uint8_t)(255 - c), (uint8_t)(c * 7), (uint8_t)a};
}

static void blend_in_model(const weft_pixels *pixels, weft_color tint, weft_blend blend) {
    raw_layout layout = rig_layout(pixels);
    for (int a = 0; a < 256; a++)
        for (int c = 0; c < 256; c++)
            raw_set_texel(&layout, pixels->data, (uint32_t)c, (uint32_t)a,
                          model_blend(layout.format, rig_raw(pixels, c, a), texel_of(c, a), tint,
                                      blend, c, a));
}

static void check_every_texel(weft_format format, weft_color tint, weft_blend blend) {
    static weft_color texels[256 * 256];
    for (int i = 0; i < 256 * 256; i++) texels[i] = texel_of(i % 256, i / 256);
    test_rig expected = rig_open(format, 256, 256);
    rig_fill_with_noise(&expected.pixels, blend);
    blend_in_model(&expected.pixels, tint, blend);
    FOR_EACH_CPU (cpu) {
        test_rig rig = rig_open_with((weft_config){.format = format, .cpu = cpu}, format, 256, 256);
        rig_fill_with_noise(&rig.pixels, blend);
        weft_sprite sprite = {rig_texture(&rig, texels, 256, 256), .tint = weft_tint_of(tint),
                              .blend = blend};
        assert_ok(weft_draw_sprite(rig.canvas, &sprite));
        if (!rig_same(&rig.pixels, &expected.pixels))
            fail_msg("format %d, cpu %d, blend %d, tint %08X", format, cpu, blend, rig_hex(tint));
        rig_close(&rig);
    }
    rig_close(&expected);
}

TEST(every_texel_blends_as_in_the_model) {
    FOR_EACH_FORMAT (format) {
        for (weft_blend blend = 0; blend <= WEFT_BLEND_DITHER; blend++) {
            check_every_texel(format, WHITE, blend);
            check_every_texel(format, (weft_color){255, 140, 3, 203}, blend);
        }
    }
}

static bool changes_pixels(uint32_t number, random_kind kind) {
    static random_case scene;
    static case_rig drawn;
    random_case_init(&scene, number);
    case_rig_open(&drawn, &scene, (weft_config){0}, WEFT_FORMAT_RGBA8888);
    weft_color grey = weft_rgb(90, 100, 110);
    assert_ok(weft_clear(drawn.rig.canvas, grey));
    random_call call = random_call_of(&scene, kind);
    case_rig_run(&drawn, &call);
    bool changed = rig_count(&drawn.rig, grey) < scene.width * scene.height;
    rig_close(&drawn.rig);
    return changed;
}

/* Agreement means little if the calls miss the canvas. */
TEST(most_random_draws_change_pixels) {
    for (random_kind kind = RANDOM_FILL; kind <= RANDOM_CLEAR; kind++) {
        int changed = 0;
        for (uint32_t number = 0; number < 100; number++) changed += changes_pixels(number, kind);
        assert_in_range(changed, 60, 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_agrees_with_the_model),
        cmocka_unit_test(every_texel_blends_as_in_the_model),
        cmocka_unit_test(most_random_draws_change_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
