/* The committed pack of the first version, whole and damaged. */
#include "sample_pack.h"
#include "screen.h"

#include <asset/pack.h>
#include <stdlib.h>
#include <string.h>

static weft_assets open_sample(weft_renderer *renderer) {
    weft_assets assets;
    assert_ok(weft_pack_open(renderer, sample_pack, sample_pack_size, &assets));
    return assets;
}

/* On the heap and of its exact size, so that a sanitizer sees any read past its end. */
static uint8_t *copy_of_sample(size_t size) {
    return memcpy(malloc(size + !size), sample_pack, size);
}

TEST(a_pack_takes_one_handle_and_no_memory) {
    weft_renderer *renderer = rig_renderer((weft_config){.limits.textures = 1});
    size_t before = weft_renderer_memory(renderer).peak_bytes;
    weft_assets assets = open_sample(renderer), second;
    weft_texture_info info;
    assert_ok(weft_texture_query(renderer, weft_pack_texture(assets, SAMPLE_FLAG), &info));
    assert_true(info.width == 12 && info.height == 6 && info.format == WEFT_FORMAT_INDEX2);
    assert_int_equal(weft_renderer_memory(renderer).peak_bytes, before);
    assert_status(weft_pack_open(renderer, sample_pack, sample_pack_size, &second),
                  WEFT_ERROR_OUT_OF_HANDLES);
    weft_renderer_free(renderer);
}

TEST(assets_are_found_by_name_and_number) {
    weft_renderer *renderer = rig_renderer((weft_config){0});
    weft_assets assets = open_sample(renderer);
    assert_int_equal(weft_pack_find(renderer, assets, "tiny"), SAMPLE_TINY);
    assert_int_equal(weft_pack_find(renderer, assets, "tin"), WEFT_NO_ASSET);
    assert_int_equal(weft_pack_find(renderer, assets, ""), WEFT_NO_ASSET);
    assert_string_equal(weft_pack_asset(renderer, assets, SAMPLE_LEVEL).name, "level");
    assert_int_equal(weft_pack_asset(renderer, assets, SAMPLE_ENTRIES).type, WEFT_ASSET_NONE);
    weft_box frame = weft_sheet_frame(renderer, weft_pack_texture(assets, SAMPLE_TILES), 6 + 5);
    assert_memory_equal(&frame, (&(weft_box){16, 8, 24, 16}), sizeof frame);

    weft_map map = weft_pack_map(assets, SAMPLE_LEVEL);
    weft_map_info info;
    assert_ok(weft_map_query(renderer, map, &info));
    assert_true(info.layers == 5 && info.tile_width == 8 && info.box.x1 == 32 + 12);
    assert_color(info.background, weft_rgb(0x10, 0x20, 0x30));
    assert_int_equal(weft_map_find_layer(renderer, map, "caf\u00E9"), 1);
    assert_int_equal(weft_map_cell(renderer, map, 0, 2, 1), 2684354561);
    assert_int_equal(weft_map_cell(renderer, map, 1, 3, 1), 6);
    assert_int_equal(weft_map_cell(renderer, map, 0, -1, 1), 0);
    weft_renderer_free(renderer);
}

TEST(handles_end_with_their_pack) {
    test_rig rig = rig_open(WEFT_FORMAT_RGB565, 8, 8), other = rig_open(WEFT_FORMAT_RGB565, 8, 8);
    weft_assets assets = open_sample(rig.renderer);
    open_sample(other.renderer);
    weft_sprite sprite = {.texture = weft_pack_texture(assets, SAMPLE_FLAG)};
    assert_status(weft_draw_sprite(other.canvas, &sprite), WEFT_ERROR_UNKNOWN_TEXTURE);
    assert_status(weft_texture_free(rig.renderer, sprite.texture), WEFT_ERROR_NOT_OWNED);
    assert_status(
        weft_draw_map(rig.canvas, &(weft_map_layers){.map = weft_pack_map(assets, SAMPLE_FLAG)}),
        WEFT_ERROR_UNKNOWN_MAP);
    assert_status(weft_draw_map(rig.canvas, &(weft_map_layers){weft_pack_map(assets, SAMPLE_LEVEL),
                                                               4, .count = 2}),
                  WEFT_ERROR_UNKNOWN_LAYER);
    assert_ok(weft_pack_close(rig.renderer, assets));
    assert_status(weft_pack_close(rig.renderer, assets), WEFT_ERROR_UNKNOWN_PACK);
    /* However often the slot is used again. */
    for (int i = 0; i < 2 * SAMPLE_ENTRIES; i++) {
        weft_texture later = rig_letters(&rig, "A", 1);
        assert_status(weft_draw_sprite(rig.canvas, &sprite), WEFT_ERROR_UNKNOWN_TEXTURE);
        assert_ok(weft_texture_free(rig.renderer, later));
    }
    rig_close(&rig);
    rig_close(&other);
}

TEST(its_pixels_are_those_of_its_sources) {
    test_rig rig = rig_open(WEFT_FORMAT_RGB565, SAMPLE_WIDTH, SAMPLE_HEIGHT);
    assert_ok(draw_sample_pack(rig.canvas, open_sample(rig.renderer), 0));
    /* The first tile's corner, (60,150,70), and the same in the third cell of the second row. */
    assert_int_equal(rig_raw(&rig.pixels, 0, 0), 7 << 11 | 37 << 5 | 9);
    assert_int_equal(rig_raw(&rig.pixels, 7, 16), rig_raw(&rig.pixels, 7, 0));
    assert_color(rig_at(&rig, 38, 0), WHITE); /* of the flag */
    assert_color(rig_at(&rig, 2, 24), WHITE); /* the tip of the A */
    assert_color(rig_at(&rig, 1, 24), rig_at(&rig, 63, 39));
    rig_close(&rig);
}

TEST(frames_equal_surfaces_and_notice_a_change_of_asset) {
    weft_renderer *renderer = open_screen((weft_frame_config){WEFT_MODE_STRIPS, .band_rows = 7});
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, SCREEN_SIDE, SCREEN_SIDE);
    weft_assets assets = open_sample(renderer), own = open_sample(rig.renderer);
    weft_pixels shown = screen_pixels();
    for (uint32_t i = 0; i < 24; i++) {
        assert_ok(draw_sample_pack(rig.canvas, own, i / 2));
        assert_ok(draw_sample_pack(weft_frame_begin(renderer), assets, i / 2));
        assert_status(weft_pack_close(renderer, assets), WEFT_ERROR_TEXTURE_IN_USE);
        assert_int_equal(end_frame(renderer).pixels_drawn == 0, i % 2);
        assert_true(rig_same(&shown, &rig.pixels));
    }
    rig_close(&rig);
    weft_renderer_free(renderer);
}

TEST(sprites_of_a_pack_take_hardly_more_room_than_others) {
    size_t bytes[2];
    for (int packed = 0; packed < 2; packed++) {
        weft_renderer *renderer = open_screen((weft_frame_config){0});
        weft_sprite sprite = {.texture =
                                  packed ? weft_pack_texture(open_sample(renderer), SAMPLE_TILES)
                                         : rig_letters(&(test_rig){.renderer = renderer}, "A", 1)};
        weft_canvas *canvas = begin_frame(renderer);
        for (int i = 0; i < 100; i++) assert_ok(weft_draw_sprite(canvas, &sprite));
        bytes[packed] = end_frame(renderer).command_bytes_peak;
        weft_renderer_free(renderer);
    }
    assert_in_range(bytes[1], bytes[0], bytes[0] + 100);
}

TEST(every_cut_and_every_changed_byte_is_refused_by_name) {
    weft_renderer *renderer = rig_renderer((weft_config){0});
    weft_assets assets;
    for (size_t i = 0; i < sample_pack_size; i++) {
        uint8_t *bytes = copy_of_sample(i);
        assert_status(weft_pack_open(renderer, bytes, i, &assets), WEFT_ERROR_PACK_TRUNCATED);
        free(bytes);
        bytes = copy_of_sample(sample_pack_size);
        bytes[i] ^= 0x42;
        assert_status(weft_pack_open(renderer, bytes, sample_pack_size, &assets),
                      i < 8    ? WEFT_ERROR_NOT_A_PACK
                      : i < 12 ? WEFT_ERROR_PACK_TOO_NEW
                      : i < 16 ? WEFT_ERROR_PACK_TRUNCATED
                               : WEFT_ERROR_PACK_CORRUPT);
        free(bytes);
    }
    assert_status(weft_pack_open(renderer, sample_pack + 1, 100, &assets),
                  WEFT_ERROR_PACK_MISALIGNED);
    weft_renderer_free(renderer);
}

static uint32_t opened;

/* Most of a pack is pixels, so half of the changes go to the start of an entry or of the pack. */
static void damage(uint8_t *bytes, random_source *source) {
    static const uint8_t values[] = {0, 0, 1, 2, 3, 4, 33, 0x7F, 0x80, 0xFF, 0xFF};
    const weft_entry_record *entries = weft_entries_of((const weft_pack_record *)sample_pack);
    size_t at = random_below(source, (uint32_t)sample_pack_size);
    if (random_one_in(source, 2)) {
        weft_table entry = entries[random_below(source, SAMPLE_ENTRIES)].bytes;
        at = weft_u32(entry.offset) + at % weft_u32(entry.count) % 720;
    }
    for (uint32_t n = random_below(source, 4) + 1; n && at < sample_pack_size; n--, at++)
        if (at >= offsetof(weft_pack_record, entry_count)) bytes[at] = RANDOM_PICK(source, values);
}

static void check_damaged(uint32_t number) {
    random_source source = {number};
    uint8_t *bytes = copy_of_sample(sample_pack_size);
    for (uint32_t n = 0; n <= number % 2; n++) damage(bytes, &source);
    weft_pack_record *header = (weft_pack_record *)bytes;
    header->checksum = weft_to_le32(weft_pack_checksum(header));
    weft_config config = {.cpu = number % 4 < 2 ? WEFT_CPU_PORTABLE : WEFT_CPU_AUTO};
    test_rig rig = rig_open_with(config, number % 3 ? WEFT_FORMAT_RGB565 : WEFT_FORMAT_RGBA8888,
                                 SAMPLE_WIDTH, SAMPLE_HEIGHT);
    weft_assets assets;
    weft_status status = weft_pack_open(rig.renderer, bytes, sample_pack_size, &assets);
    assert_true(status == WEFT_OK || status == WEFT_ERROR_PACK_CORRUPT ||
                status == WEFT_ERROR_PACK_TOO_NEW);
    opened += status == WEFT_OK;
    for (uint32_t i = 0; status == WEFT_OK && i < 3; i++) {
        draw_sample_pack(rig.canvas, assets, number % 4 + i);
        weft_map_cell(rig.renderer, weft_pack_map(assets, SAMPLE_LEVEL), i, 3, 2);
    }
    rig_close(&rig); /* which checks its guards */
    free(bytes);
}

TEST(a_damaged_pack_with_a_right_checksum_is_refused_or_drawn_in_bounds) {
    enum { CASES = 6000 };
    rig_for_each_case(CASES, check_damaged);
    assert_true(opened > CASES / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_takes_one_handle_and_no_memory),
        cmocka_unit_test(assets_are_found_by_name_and_number),
        cmocka_unit_test(handles_end_with_their_pack),
        cmocka_unit_test(its_pixels_are_those_of_its_sources),
        cmocka_unit_test(frames_equal_surfaces_and_notice_a_change_of_asset),
        cmocka_unit_test(sprites_of_a_pack_take_hardly_more_room_than_others),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused_by_name),
        cmocka_unit_test(a_damaged_pack_with_a_right_checksum_is_refused_or_drawn_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
