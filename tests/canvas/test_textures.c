#include "rig.h"

static const uint32_t zeros[64];
static const weft_texture_desc one_texel = {.width = 1, .height = 1, .data = zeros, .size = 4};

static weft_status try_create(weft_renderer *renderer, weft_texture_desc desc) {
    weft_texture texture;
    return weft_texture_create(renderer, &desc, &texture);
}

static weft_texture create(weft_renderer *renderer, weft_texture_desc desc) {
    weft_texture texture;
    assert_ok(weft_texture_create(renderer, &desc, &texture));
    return texture;
}

static weft_texture borrow(weft_renderer *renderer, weft_texture_desc desc) {
    weft_texture texture;
    assert_ok(weft_texture_borrow(renderer, &desc, &texture));
    return texture;
}

static void show(const test_rig *rig, weft_texture texture) {
    assert_ok(weft_draw_sprite(rig->canvas, &(weft_sprite){texture, .blend = WEFT_BLEND_COPY}));
}

/* These bytes are written by hand, so they also check the generator's idea of each layout. */
TEST(each_format_reads_its_stated_bytes) {
    static const weft_color palette[] = {{1, 1, 1, 255}, {2, 2, 2, 255}, {3, 3, 3, 255}};
    static const struct {
        weft_format format;
        size_t size;
        uint8_t bytes[8];
        uint32_t first, second;
    } cases[] = {
        {WEFT_FORMAT_RGBA8888, 8, {1, 2, 3, 4, 5, 6, 7, 8}, 0x01020304, 0x05060708},
        {WEFT_FORMAT_BGRA8888, 8, {1, 2, 3, 4, 5, 6, 7, 8}, 0x03020104, 0x07060508},
        {WEFT_FORMAT_RGB888, 6, {1, 2, 3, 4, 5, 6}, 0x010203FF, 0x040506FF},
        {WEFT_FORMAT_RGB565, 4, {0x00, 0xF8, 0x10, 0x04}, 0xFF0000FF, 0x008284FF},
        {WEFT_FORMAT_RGB565BE, 4, {0xF8, 0x00, 0x04, 0x10}, 0xFF0000FF, 0x008284FF},
        {WEFT_FORMAT_RGBA8888_STRAIGHT, 8, {255, 128, 0, 128, 9, 9, 9, 0}, 0x80400080, 0},
        {WEFT_FORMAT_RGB565_A8, 6, {0x00, 0xF8, 0x1F, 0x00, 128, 255}, 0x80000080, 0x0000FFFF},
        {WEFT_FORMAT_A8, 2, {7, 255}, 0x07070707, 0xFFFFFFFF},
        {WEFT_FORMAT_INDEX1, 1, {0x80}, 0x020202FF, 0x010101FF},
        {WEFT_FORMAT_INDEX2, 1, {0x90}, 0x030303FF, 0x020202FF},
        {WEFT_FORMAT_INDEX4, 1, {0x23}, 0x030303FF, 0},
        {WEFT_FORMAT_INDEX8, 2, {200, 1}, 0, 0x020202FF},
    };
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 2, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        weft_texture texture =
            create(rig.renderer, (weft_texture_desc){cases[i].format, 2, 1, cases[i].bytes,
                                                     cases[i].size, .palette = {palette, 3}});
        show(&rig, texture);
        assert_int_equal(rig_hex(rig_at(&rig, 0, 0)), cases[i].first);
        assert_int_equal(rig_hex(rig_at(&rig, 1, 0)), cases[i].second);
        weft_texture_info info, expected = {2, 1, cases[i].format};
        assert_ok(weft_texture_query(rig.renderer, texture, &info));
        assert_memory_equal(&info, &expected, sizeof info);
    }
    rig_close(&rig);
}

TEST(creating_copies_and_borrowing_does_not) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 1, 1);
    weft_color palette[] = {WHITE, WHITE};
    uint8_t index = 0;
    weft_texture_desc desc = {WEFT_FORMAT_INDEX8, 1, 1, &index, 1, .palette = {palette, 2}};
    weft_texture created = create(rig.renderer, desc);
    weft_memory_use before = weft_renderer_memory(rig.renderer);
    weft_texture borrowed = borrow(rig.renderer, desc);
    assert_int_equal(weft_renderer_memory(rig.renderer).bytes, before.bytes);
    assert_int_equal(weft_renderer_memory(rig.renderer).texture_bytes, before.texture_bytes);

    index = 1;
    palette[0] = TRANSPARENT;
    palette[1] = BLACK;
    show(&rig, created);
    assert_color(rig_at(&rig, 0, 0), WHITE);
    show(&rig, borrowed);
    assert_color(rig_at(&rig, 0, 0), BLACK);
    assert_ok(weft_texture_set_version(rig.renderer, borrowed, 2));
    assert_status(weft_texture_set_version(rig.renderer, created, 2), WEFT_ERROR_NOT_BORROWED);
    rig_close(&rig);
}

/* Each step mends the fault that the step before it reported. */
TEST(creation_checks_in_the_documented_order) {
    weft_config config = {.limits = {.textures = 1, .texture_bytes = 8}};
    weft_renderer *renderer = rig_renderer(config);
    weft_texture first = create(renderer, one_texel);
    weft_texture_desc desc = {(weft_format)99, 0, 65537, zeros, 1, .stride = SIZE_MAX / 2};
    assert_status(try_create(renderer, desc), WEFT_ERROR_BAD_ENUM);
    desc.format = WEFT_FORMAT_INDEX8;
    assert_status(try_create(renderer, desc), WEFT_ERROR_ZERO_SIZE);
    desc.width = 1;
    assert_status(try_create(renderer, desc), WEFT_ERROR_SIDE_TOO_LONG);
    desc.height = 5;
    assert_status(try_create(renderer, desc), WEFT_ERROR_SIZE_OVERFLOW);
    desc.stride = 0;
    assert_status(try_create(renderer, desc), WEFT_ERROR_DATA_LENGTH);
    desc.size = 5;
    assert_status(try_create(renderer, desc), WEFT_ERROR_PALETTE);
    desc.palette = (weft_palette){(const weft_color[257]){{0}}, 257};
    assert_status(try_create(renderer, desc), WEFT_ERROR_PALETTE);
    desc.palette.count = 256;
    assert_status(try_create(renderer, desc), WEFT_ERROR_TEXTURE_BUDGET);
    desc.size = desc.height = 4;
    assert_status(try_create(renderer, desc), WEFT_ERROR_OUT_OF_HANDLES);
    assert_int_equal(weft_renderer_memory(renderer).texture_bytes, 4);
    assert_ok(weft_texture_free(renderer, first));
    assert_ok(try_create(renderer, desc));
    weft_renderer_free(renderer);
}

TEST(a_length_is_exact_when_packed_and_a_minimum_with_a_stride) {
    static const weft_color palette[1];
    weft_renderer *renderer = rig_renderer((weft_config){0});
    for (weft_format format = 0; format <= WEFT_FORMAT_INDEX8; format++) {
        for (size_t stride = 0; stride <= 24; stride += 24) {
            size_t size = raw_size(&(raw_layout){format, 5, 3, stride});
            weft_texture_desc desc = {format, 5, 3, zeros, size, stride, .palette = {palette, 1}};
            assert_ok(try_create(renderer, desc));
            desc.size = size - 1;
            assert_status(try_create(renderer, desc), WEFT_ERROR_DATA_LENGTH);
            desc.size = size + 1;
            assert_status(try_create(renderer, desc), stride ? WEFT_OK : WEFT_ERROR_DATA_LENGTH);
        }
    }
    weft_texture_desc overlapping = {WEFT_FORMAT_RGBA8888, 5, 3, zeros, 200, .stride = 16};
    assert_status(try_create(renderer, overlapping), WEFT_ERROR_DATA_LENGTH);
    weft_renderer_free(renderer);
}

TEST(only_borrowed_pixels_must_be_aligned) {
    const uint8_t *odd = (const uint8_t *)zeros + 1;
    const weft_texture_desc misaligned[] = {{WEFT_FORMAT_RGBA8888, 2, 2, odd, .size = 16},
                                            {WEFT_FORMAT_BGRA8888, 2, 2, zeros, 64, .stride = 10},
                                            {WEFT_FORMAT_RGB565, 2, 2, odd, .size = 8},
                                            {WEFT_FORMAT_RGB565BE, 2, 2, zeros, 64, .stride = 5}};
    test_rig rig = rig_open(WEFT_FORMAT_RGB565, 2, 2);
    for (size_t i = 0; i < COUNT_OF(misaligned); i++) {
        weft_texture texture;
        assert_status(weft_texture_borrow(rig.renderer, &misaligned[i], &texture),
                      WEFT_ERROR_MISALIGNED);
        show(&rig, create(rig.renderer, misaligned[i]));
    }
    rig_close(&rig);
}

static weft_status update(const test_rig *rig, weft_texture texture, weft_texture_patch patch) {
    return weft_texture_update(rig->renderer, texture, &patch);
}

TEST(an_update_checks_in_the_documented_order) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 2, 3);
    weft_texture texture = rig_letters(&rig, "ABCDEF", 2), unknown = {0};
    weft_texture borrowed = borrow(rig.renderer, (weft_texture_desc){0, 2, 3, zeros, .size = 24});
    weft_texture_patch patch = {2, 0, 1, 3, zeros, 1, SIZE_MAX / 2 + 1};
    assert_status(update(&rig, unknown, patch), WEFT_ERROR_SIZE_OVERFLOW);
    patch.stride = 0;
    assert_status(update(&rig, unknown, patch), WEFT_ERROR_DATA_LENGTH);
    patch.size = 3;
    assert_status(update(&rig, unknown, patch), WEFT_ERROR_UNKNOWN_TEXTURE);
    assert_status(update(&rig, texture, patch), WEFT_ERROR_DATA_LENGTH);
    patch.size = 12;
    assert_status(update(&rig, texture, patch), WEFT_ERROR_REGION_OUTSIDE);
    assert_status(update(&rig, borrowed, patch), WEFT_ERROR_REGION_OUTSIDE);
    patch.x = 1;
    assert_status(update(&rig, borrowed, patch), WEFT_ERROR_NOT_OWNED);
    show(&rig, texture);
    assert_picture(&rig, "AB/CD/EF");
    assert_ok(update(&rig, texture, patch));
    show(&rig, texture);
    assert_picture(&rig, "A./C./E.");
    rig_close(&rig);
}

TEST(an_update_may_be_empty_but_not_outside) {
    static const struct {
        weft_texture_patch patch;
        weft_status status;
    } cases[] = {
        {{0}, WEFT_OK},
        {{2, 0, 0, .height = 2}, WEFT_OK},
        {{0, 2, 2, .height = 0}, WEFT_OK},
        {{3, 0, 0, .height = 0}, WEFT_ERROR_REGION_OUTSIDE},
        {{0, 0, 0, .height = 3}, WEFT_ERROR_REGION_OUTSIDE},
        {{UINT32_MAX, 0, 2, 1, zeros, 8, 0}, WEFT_ERROR_REGION_OUTSIDE},
        {{0, UINT32_MAX, 1, 2, zeros, 8, 0}, WEFT_ERROR_REGION_OUTSIDE},
        {{0, 0, UINT32_MAX, UINT32_MAX, zeros, 4, 0}, WEFT_ERROR_SIZE_OVERFLOW},
    };
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 2, 2);
    weft_texture texture = rig_letters(&rig, "ABCD", 2);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_status(update(&rig, texture, cases[i].patch), cases[i].status);
    show(&rig, texture);
    assert_picture(&rig, "AB/CD");
    rig_close(&rig);
}

TEST(the_budget_counts_packed_bytes_and_freeing_refunds_them) {
    weft_renderer *renderer = rig_renderer((weft_config){.limits.texture_bytes = 30});
    weft_texture_desc padded = {WEFT_FORMAT_RGB565, 5, 3, zeros, 100, .stride = 32};
    for (int round = 0; round < 3; round++) {
        weft_texture texture = create(renderer, padded);
        assert_int_equal(weft_renderer_memory(renderer).texture_bytes, 30);
        assert_status(try_create(renderer, one_texel), WEFT_ERROR_TEXTURE_BUDGET);
        assert_ok(weft_texture_free(renderer, borrow(renderer, padded)));
        assert_ok(weft_texture_free(renderer, texture));
        assert_int_equal(weft_renderer_memory(renderer).texture_bytes, 0);
    }
    weft_renderer_free(renderer);
}

TEST(the_default_budget_refuses_before_it_reads) {
    weft_renderer *renderer = rig_renderer((weft_config){0});
    weft_texture_desc desc = {WEFT_FORMAT_A8, 65536, 4097, zeros, .size = (size_t)65536 * 4097};
    assert_status(try_create(renderer, desc), WEFT_ERROR_TEXTURE_BUDGET);
    weft_renderer_free(renderer);
}

TEST(the_longest_sides_reach_their_last_texel) {
    static uint8_t alphas[WEFT_MAX_TEXTURE_SIDE] = {[WEFT_MAX_TEXTURE_SIDE - 1] = 255};
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 2, 2);
    weft_texture_desc wide = {WEFT_FORMAT_A8, sizeof alphas, 1, alphas, .size = sizeof alphas};
    weft_texture_desc tall = {WEFT_FORMAT_A8, 1, sizeof alphas, alphas, .size = sizeof alphas};
    const weft_sprite sprites[] = {
        {create(rig.renderer, wide), .at = {-65534, 0}},
        {borrow(rig.renderer, wide), .source = {65534, 0, 65536, 1}},
        {create(rig.renderer, tall), .at = {1, -65535}},
        {create(rig.renderer, tall), .at = {1, 0}, .turns = 1},
    };
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        assert_ok(weft_draw_sprite(rig.canvas, &sprites[i]));
        assert_color(rig_at(&rig, 1, 0), WHITE);
        assert_picture(&rig, ".?/..");
    }
    rig_close(&rig);
}

TEST(the_longest_side_can_be_lowered) {
    weft_renderer *renderer = rig_renderer((weft_config){.limits.texture_side = 8});
    assert_ok(try_create(renderer, (weft_texture_desc){WEFT_FORMAT_A8, 8, 8, zeros, .size = 64}));
    assert_status(try_create(renderer, (weft_texture_desc){WEFT_FORMAT_A8, 9, 1, zeros, .size = 9}),
                  WEFT_ERROR_SIDE_TOO_LONG);
    weft_renderer_free(renderer);
}

static void expect_unknown(const test_rig *rig, weft_texture texture) {
    weft_texture_info info;
    const weft_status results[] = {
        weft_texture_query(rig->renderer, texture, &info),
        weft_texture_set_version(rig->renderer, texture, 1),
        update(rig, texture, (weft_texture_patch){0}),
        weft_draw_sprite(rig->canvas, &(weft_sprite){.texture = texture}),
        weft_texture_free(rig->renderer, texture)};
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_status(results[i], WEFT_ERROR_UNKNOWN_TEXTURE);
}

TEST(a_freed_handle_is_never_valid_again) {
    test_rig rig = rig_open_with((weft_config){.limits.textures = 2}, WEFT_FORMAT_RGBA8888, 1, 1);
    weft_texture freed = borrow(rig.renderer, one_texel);
    assert_ok(weft_texture_free(rig.renderer, freed));
    /* Enough reuses of the one free slot to wrap a 16-bit counter. */
    for (int i = 0; i < 70000; i++) {
        weft_texture texture = borrow(rig.renderer, one_texel);
        expect_unknown(&rig, freed);
        assert_ok(weft_texture_free(rig.renderer, texture));
    }
    rig_close(&rig);
}

TEST(another_renderers_handle_is_refused_even_from_the_same_memory) {
    static uint64_t block[4096];
    weft_config config = {.memory = {block, sizeof block}};
    test_rig earlier = rig_open_with(config, WEFT_FORMAT_RGBA8888, 1, 1);
    test_rig other = rig_open(WEFT_FORMAT_RGBA8888, 1, 1);
    weft_texture foreign = create(earlier.renderer, one_texel);
    create(other.renderer, one_texel);
    expect_unknown(&other, foreign);
    expect_unknown(&other, (weft_texture){0});
    expect_unknown(&other, (weft_texture){UINT64_MAX});
    rig_close(&other);
    rig_close(&earlier);

    test_rig later = rig_open_with(config, WEFT_FORMAT_RGBA8888, 1, 1);
    create(later.renderer, one_texel);
    expect_unknown(&later, foreign);
    rig_close(&later);
}

static void expect_handles(weft_config config, uint32_t count) {
    weft_renderer *renderer = rig_renderer(config);
    weft_surface surface;
    assert_ok(weft_surface_create(renderer, &(weft_surface_desc){0}, &surface));
    for (uint32_t i = 1; i < count; i++) borrow(renderer, one_texel);
    assert_status(try_create(renderer, one_texel), WEFT_ERROR_OUT_OF_HANDLES);
    assert_ok(weft_surface_free(renderer, surface));
    assert_ok(try_create(renderer, one_texel));
    assert_status(weft_surface_create(renderer, &(weft_surface_desc){0}, &surface),
                  WEFT_ERROR_OUT_OF_HANDLES);
    weft_renderer_free(renderer);
}

TEST(textures_and_surfaces_share_the_handles) {
    static uint64_t block[4096];
    expect_handles((weft_config){.memory = {block, sizeof block}}, 16);
    expect_handles((weft_config){0}, 1024);
    expect_handles((weft_config){.limits.textures = WEFT_MAX_TEXTURES}, WEFT_MAX_TEXTURES);
}

TEST(missing_data_is_refused) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 1, 1);
    weft_texture_desc desc = {.width = 1, .height = 1, .size = 4};
    weft_texture_patch patch = {.width = 1, .height = 1, .size = 4};
    assert_int_equal(try_create(rig.renderer, desc), WEFT_ERROR_NULL);
    assert_int_equal(update(&rig, create(rig.renderer, one_texel), patch), WEFT_ERROR_NULL);
    rig_close(&rig);
}

TEST(null_pointers_are_refused) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 1, 1);
    weft_texture texture = create(rig.renderer, one_texel), unused;
    const weft_status results[] = {try_create(NULL, one_texel),
                                   weft_texture_create(rig.renderer, NULL, &unused),
                                   weft_texture_create(rig.renderer, &one_texel, NULL),
                                   weft_texture_borrow(rig.renderer, NULL, &unused),
                                   weft_texture_update(rig.renderer, texture, NULL),
                                   weft_texture_query(rig.renderer, texture, NULL),
                                   weft_texture_free(NULL, texture)};
    for (size_t i = 0; i < COUNT_OF(results); i++) assert_status(results[i], WEFT_ERROR_NULL);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_reads_its_stated_bytes),
        cmocka_unit_test(creating_copies_and_borrowing_does_not),
        cmocka_unit_test(creation_checks_in_the_documented_order),
        cmocka_unit_test(a_length_is_exact_when_packed_and_a_minimum_with_a_stride),
        cmocka_unit_test(only_borrowed_pixels_must_be_aligned),
        cmocka_unit_test(an_update_checks_in_the_documented_order),
        cmocka_unit_test(an_update_may_be_empty_but_not_outside),
        cmocka_unit_test(the_budget_counts_packed_bytes_and_freeing_refunds_them),
        cmocka_unit_test(the_default_budget_refuses_before_it_reads),
        cmocka_unit_test(the_longest_sides_reach_their_last_texel),
        cmocka_unit_test(the_longest_side_can_be_lowered),
        cmocka_unit_test(a_freed_handle_is_never_valid_again),
        cmocka_unit_test(another_renderers_handle_is_refused_even_from_the_same_memory),
        cmocka_unit_test(textures_and_surfaces_share_the_handles),
        cmocka_unit_test(missing_data_is_refused),
        cmocka_unit_test(null_pointers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
