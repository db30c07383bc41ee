#include "screen.h"

#include <math.h>
#include <stdlib.h>

static weft_tileset tileset_of(weft_renderer *renderer, weft_tileset_desc desc) {
    weft_tileset tileset;
    assert_ok(weft_tileset_create(renderer, &desc, &tileset));
    return tileset;
}

TEST(flags_flip_as_in_tiled) {
    static const struct {
        uint32_t cell;
        const char *picture;
    } cases[] = {{0xA0000001, "CA/DB"}, {0x10000001, "AB/CD"}, {0x80000001, "BA/DC"},
                 {0x40000001, "CD/AB"}, {0x20000001, "AC/BD"}, {0x60000001, "BD/AC"},
                 {0xE0000001, "DB/CA"}, {0xC0000001, "DC/BA"}, {0x80000000, "../.."},
                 {2, "../.."}};
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 2, 2);
    weft_tileset set = tileset_of(
        rig.renderer, (weft_tileset_desc){rig_letters(&rig, "ABCD", 2), 2, .tile_height = 2});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(weft_draw_tiles(rig.canvas,
                                  &(weft_tiles){set, &cases[i].cell, WEFT_CELL_32, 1, .rows = 1}));
        assert_picture(&rig, cases[i].picture);
    }
    rig_close(&rig);
}

TEST(views_scroll_wrap_and_scale) {
    static const uint8_t cells[] = {1, 2, 0, 3};
    static const struct {
        weft_map_view view;
        const char *picture;
    } cases[] = {{{.at = {1, 0}}, ".AB../..C.."},
                 {{.scroll = {1, 0}, .wrap_x = true}, "BABAB/C.C.C"},
                 {{.scroll = {0, -16777215}, .wrap_y = true}, ".C.../AB..."},
                 {{.scroll = {-4, 0}, .parallax = {0.5F, 1, true}}, "..AB./...C."},
                 {{.scale = {2, 1, true}}, "AABB./..CC."},
                 {{.scale = {0, 1, true}}, "...../....."},
                 {{.scroll = {3e38F, 0}, .parallax = {3e38F, 1, true}}, "...../....."}};
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 5, 2);
    weft_texture sheet = rig_letters(&rig, "DDDDDDDDADBDCD", 7);
    weft_tiles tiles = {tileset_of(rig.renderer, (weft_tileset_desc){sheet, 1, 1, 1, .spacing = 1}),
                        cells, .columns = 2, .rows = 2};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tiles.view = cases[i].view;
        assert_ok(weft_draw_tiles(rig.canvas, &tiles));
        assert_picture(&rig, cases[i].picture);
    }
    rig_close(&rig);
}

enum { KINDS = 4, LARGEST = 20 };

/* Side by side: an opaque tile, a cut-out, a translucent one and a clear one. */
static weft_texture sheet_of(weft_renderer *renderer, int32_t side) {
    static weft_color texels[KINDS * LARGEST * LARGEST];
    random_source source = {1};
    for (int32_t i = 0; i < KINDS * side * side; i++) {
        const uint8_t alphas[KINDS] = {255, random_one_in(&source, 2) ? 255 : 0, (uint8_t)i, 0};
        uint32_t bits = random_bits(&source) * !random_one_in(&source, 9); /* some are black */
        texels[i] = weft_rgba((uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                              alphas[i / side % KINDS]);
    }
    return rig_texture(&(test_rig){.renderer = renderer}, texels, KINDS * (uint32_t)side,
                       (uint32_t)side);
}

/* The model's tiles are seldom wide, square and unblended, as those with their own kernel are. */
static void check_stamps(uint32_t number) {
    enum { COLUMNS = 70, ROWS = 2 };
    random_source source = {number};
    int32_t side = number % 3 ? 16 : LARGEST, left = random_between(&source, -30, 5);
    uint16_t cells[ROWS * COLUMNS];
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = (uint16_t)random_below(&source, number % 2 ? 3 : KINDS + 1);
        if (number % 4 == 0 && random_one_in(&source, 4)) cells[i] |= WEFT_TILE_FLIP_X >> 16;
    }
    weft_format format = number % RANDOM_TARGET_FORMATS;
    FOR_EACH_CPU (cpu) {
        test_rig rigs[2];
        for (int i = 0; i < 2; i++) {
            rigs[i] = rig_open_with((weft_config){.format = format, .cpu = cpu}, format,
                                    number % 7 ? 9 + (int32_t)number : 1100, 24);
            rig_fill_with_noise(&rigs[i].pixels, number);
        }
        weft_tileset_desc desc = {sheet_of(rigs[0].renderer, side), (uint16_t)side,
                                  .tile_height = (uint16_t)side};
        assert_ok(weft_draw_tiles(rigs[0].canvas, &(weft_tiles){tileset_of(rigs[0].renderer, desc),
                                                                cells, WEFT_CELL_16, COLUMNS, ROWS,
                                                                .view.at = {(float)left, -3}}));
        weft_sprite sprite = {.texture = sheet_of(rigs[1].renderer, side)};
        for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
            int32_t tile = (cells[i] & 255) - 1, row = i / COLUMNS;
            sprite.source = weft_box_at(tile * side, 0, side, side);
            sprite.at = (weft_vec2){(float)(left + i % COLUMNS * side), (float)(row * side - 3)};
            sprite.flip_x = cells[i] > 255;
            if (tile >= 0) assert_ok(weft_draw_sprite(rigs[1].canvas, &sprite));
        }
        assert_true(rig_same(&rigs[0].pixels, &rigs[1].pixels));
        for (int i = 0; i < 2; i++) rig_close(&rigs[i]);
    }
}

TEST(tiles_equal_sprites) {
    rig_for_each_case(140, check_stamps);
}

static weft_frame_stats show(weft_renderer *renderer, const weft_tiles *tiles) {
    assert_ok(weft_draw_tiles(begin_frame(renderer), tiles));
    return end_frame(renderer);
}

TEST(an_animated_tile_dirties_only_itself) {
    weft_renderer *renderer = open_screen((weft_frame_config){0});
    uint8_t cells[64];
    for (size_t i = 0; i < sizeof cells; i++) cells[i] = i == 27 ? 2 : 1;
    weft_tileset_desc desc = {sheet_of(renderer, 16), 16, 16,
                              .animations = &(weft_tile_animation){2, 2, 100}, 1};
    weft_tiles tiles = {tileset_of(renderer, desc), cells, .columns = 8, .rows = 8};
    show(renderer, &tiles);
    tiles.view.time_ms = 99;
    tiles.view.scroll.x = 0.25F;
    assert_int_equal(show(renderer, &tiles).pixels_drawn, 0);
    tiles.view.time_ms = 100;
    assert_int_equal(show(renderer, &tiles).pixels_drawn, 16 * 16);
    cells[0] = 0;
    assert_in_range(show(renderer, &tiles).pixels_drawn, 16 * 16, 8 * 16 * 16);
    weft_renderer_free(renderer);
}

TEST(an_opaque_layer_hides_what_is_under_it_until_its_texture_changes) {
    weft_renderer *renderer = open_screen((weft_frame_config){0});
    weft_texture sheet = sheet_of(renderer, 16);
    weft_tiles tiles = {tileset_of(renderer, (weft_tileset_desc){sheet, 16, .tile_height = 16}),
                        "\1", .columns = 1, .rows = 1,
                        .view = {.scroll = {5, 5}, .wrap_x = true, .wrap_y = true}};
    assert_int_equal(show(renderer, &tiles).commands_executed, 1);
    assert_ok(weft_texture_update(renderer, sheet,
                                  &(weft_texture_patch){5, 5, 1, 1, &TRANSPARENT, .size = 4}));
    assert_int_equal(show(renderer, &tiles).commands_executed, 2);
    weft_pixels shown = screen_pixels();
    assert_color(weft_pixel_at(&shown, 0, 0), BLACK);
    weft_renderer_free(renderer);
}

TEST(a_frame_copies_only_the_cells_in_view) {
    enum { SIDE = 4000 };
    uint8_t *cells = calloc(SIDE, SIDE);
    cells[(size_t)SIDE * SIDE - 1] = 1;
    weft_renderer *renderer = open_screen((weft_frame_config){0});
    weft_texture white =
        rig_texture(&(test_rig){.renderer = renderer}, &(weft_color){255, 255, 255, 255}, 1, 1);
    weft_tiles tiles = {
        tileset_of(renderer, (weft_tileset_desc){white, 1, .tile_height = 1}), cells,
        .columns = SIDE, .rows = SIDE,
        .view = {.scroll = {-1, -1}, .scale = weft_scale_by(16), .wrap_x = true, .wrap_y = true}};
    assert_ok(weft_draw_tiles(begin_frame(renderer), &tiles));
    free(cells);
    assert_status(weft_tileset_free(renderer, tiles.tileset), WEFT_ERROR_TEXTURE_IN_USE);
    assert_in_range(end_frame(renderer).command_bytes_peak, 64, 400);
    weft_pixels shown = screen_pixels();
    assert_color(weft_pixel_at(&shown, 15, 15), WHITE);
    assert_color(weft_pixel_at(&shown, 16, 15), BLACK);
    weft_renderer_free(renderer);
}

TEST(bad_tilesets_and_layers_are_refused_by_name) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 2, 1);
    weft_texture sheet = rig_letters(&rig, "AB", 2);
    size_t before = weft_renderer_memory(rig.renderer).bytes;
    weft_tileset set;
    assert_status(weft_tileset_create(rig.renderer, &(weft_tileset_desc){0}, &set),
                  WEFT_ERROR_UNKNOWN_TEXTURE);
    weft_tileset_desc desc = {sheet, 3, .tile_height = 1,
                              .animations = &(weft_tile_animation){2, 2, 1}, 1};
    assert_status(weft_tileset_create(rig.renderer, &desc, &set), WEFT_ERROR_BAD_GRID);
    desc.tile_width = 1;
    assert_status(weft_tileset_create(rig.renderer, &desc, &set), WEFT_ERROR_BAD_ANIMATION);
    desc.animation_count = 0;
    set = tileset_of(rig.renderer, desc);
    const struct {
        weft_tiles tiles;
        weft_status status;
    } cases[] = {{{set, NULL, .columns = 1, .rows = 1}, WEFT_ERROR_NULL},
                 {{set, .cell_type = 3}, WEFT_ERROR_BAD_ENUM},
                 {{set, .view.scroll = {INFINITY, 0}}, WEFT_ERROR_NOT_FINITE},
                 {{set, .view.scale = {2, 2, false}}, WEFT_ERROR_BARE_SCALE},
                 {{set, "", .columns = UINT32_MAX, .rows = 1}, WEFT_ERROR_MAP_TOO_LARGE},
                 {{.tileset = {sheet.id}}, WEFT_ERROR_UNKNOWN_TILESET},
                 {{.tileset = set}, WEFT_OK}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_status(weft_draw_tiles(rig.canvas, &cases[i].tiles), cases[i].status);
    assert_status(weft_texture_free(rig.renderer, (weft_texture){set.id}),
                  WEFT_ERROR_UNKNOWN_TEXTURE);
    assert_ok(weft_tileset_free(rig.renderer, set));
    assert_int_equal(weft_renderer_memory(rig.renderer).bytes, before);
    rig_letters(&rig, "C", 1);
    assert_status(weft_tileset_free(rig.renderer, set), WEFT_ERROR_UNKNOWN_TILESET);
    assert_status(weft_texture_free(rig.renderer, (weft_texture){set.id}),
                  WEFT_ERROR_UNKNOWN_TEXTURE);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_flip_as_in_tiled),
        cmocka_unit_test(views_scroll_wrap_and_scale),
        cmocka_unit_test(tiles_equal_sprites),
        cmocka_unit_test(an_animated_tile_dirties_only_itself),
        cmocka_unit_test(an_opaque_layer_hides_what_is_under_it_until_its_texture_changes),
        cmocka_unit_test(a_frame_copies_only_the_cells_in_view),
        cmocka_unit_test(bad_tilesets_and_layers_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
