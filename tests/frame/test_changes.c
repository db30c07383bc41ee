/* Which parts of the screen are drawn and sent. */
#include "rig.h"

#define WHOLE_SCREEN "0,0 320x240"

static void an_unchanged_frame_draws_and_sends_nothing(void **state) {
    (void)state;
    for (weft_frame_mode mode = WEFT_MODE_WHOLE; mode <= WEFT_MODE_STRIPS; mode++) {
        rig *r = open_rig((rig_desc){.frame.mode = mode, .display.buffers = 2});
        show_square(r, 20, 20, RED);
        assert_int_equal(r->stats.pixels_drawn, ALL_PIXELS);
        assert_int_equal(r->stats.bytes_sent, FRAME_BYTES);
        show_square(r, 20, 20, RED);
        assert_sent(r, "");
        assert_int_equal(r->stats.pixels_drawn + r->stats.commands_executed, 0);
        assert_int_equal(r->display.presents, 1);
    }
}

static void redrawing_all_can_be_asked_for(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.redraw = WEFT_REDRAW_ALL, .display.slow_bus = true});
    show_square(r, 20, 20, RED);
    show_square(r, 20, 20, RED);
    assert_sent(r, WHOLE_SCREEN);
}

static void a_move_redraws_both_places_rounded_to_8_and_writes_nothing_else(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.offers_framebuffer = true});
    show_square(r, 16, 16, RED);
    fake_display_poison(&r->display);
    uint32_t poison = shown_at(r, 0, 0);
    show_square(r, 101, 50, RED);
    assert_sent(r, "16,16 8x8; 96,48 16x16");
    assert_int_equal(r->stats.pixels_drawn, 64 + 256);
    uint32_t written = 0;
    for (int32_t i = 0; i < ALL_PIXELS; i++) written += shown_at(r, i % WIDTH, i / WIDTH) != poison;
    assert_int_equal(written, 64 + 256);
}

static const char *windows_of_move(uint32_t window_cost, int32_t x, int32_t y) {
    rig *r = open_rig((rig_desc){.display.window_cost = window_cost});
    show_square(r, 0, 0, RED);
    show_square(r, x, y, RED);
    return windows_of(r);
}

static void regions_merge_when_the_gap_costs_no_more_than_a_window(void **state) {
    (void)state;
    assert_string_equal(windows_of_move(127, 24, 0), "0,0 8x8; 24,0 8x8");
    assert_string_equal(windows_of_move(128, 24, 0), "0,0 32x8");
    assert_string_equal(windows_of_move(127, 0, 24), "0,0 8x8; 0,24 8x8");
    assert_string_equal(windows_of_move(128, 0, 24), "0,0 8x32");
    assert_string_equal(windows_of_move(127, 8, 8), "0,0 8x8; 8,8 8x8");
    assert_string_equal(windows_of_move(128, 8, 8), "0,0 16x16");
    assert_string_equal(windows_of_move(0, 0, 8), "0,0 8x16");
}

static void most_of_the_screen_is_drawn_whole(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    show_square(r, 0, 0, RED);
    begin(r);
    fill(r, 0, 0, WIDTH, 120, RED);
    end(r);
    assert_sent(r, "0,0 320x120");
    begin(r);
    fill(r, 0, 0, WIDTH, 200, RED);
    end(r);
    assert_sent(r, WHOLE_SCREEN);
}

static void marking_all_dirty_sends_all_even_on_a_slow_bus(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.display.slow_bus = true});
    show_square(r, 0, 0, RED);
    fake_display_poison(&r->display);
    assert_ok(weft_mark_all_dirty(r->renderer));
    show_square(r, 0, 0, RED);
    assert_int_equal(r->stats.bytes_sent, FRAME_BYTES);
    assert_shown(r, 319, 239, BLACK);
    show_square(r, 0, 0, RED);
    assert_sent(r, "");
}

typedef struct still_life {
    weft_color background;
    weft_sprite first, second;
} still_life;

static void show_still_life(rig *r, const still_life *scene) {
    begin_over_last(r);
    weft_clear(r->canvas, scene->background);
    assert_ok(weft_draw_sprite(r->canvas, &scene->first));
    assert_ok(weft_draw_sprite(r->canvas, &scene->second));
    end(r);
}

/* The change shows at (8, 8), and one more such frame sends nothing. */
static void expect_change(rig *r, const still_life *scene, const char *windows, weft_color color) {
    show_still_life(r, scene);
    assert_sent(r, windows);
    assert_shown(r, 8, 8, color);
    show_still_life(r, scene);
    assert_sent(r, "");
}

static void all_state_is_inside_the_comparison(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    weft_color texel = RED, palette[] = {GREEN};
    weft_texture_desc indexed = {WEFT_FORMAT_INDEX8, 1, 1, "", 1, .palette = {palette, 1}};
    weft_texture_desc plain = texels_of(&texel, 1, 1);
    still_life scene = {BLACK, {.at = {8, 8}}, {.at = {8, 8}, .palette = {palette, 1}}};
    assert_ok(weft_texture_create(r->renderer, &plain, &scene.first.texture));
    assert_ok(weft_texture_create(r->renderer, &indexed, &scene.second.texture));
    expect_change(r, &scene, WHOLE_SCREEN, GREEN);

    scene.background = WHITE;
    expect_change(r, &scene, WHOLE_SCREEN, GREEN);
    assert_shown(r, 0, 0, WHITE);
    palette[0] = BLUE;
    expect_change(r, &scene, "8,8 8x8", BLUE);
    scene = (still_life){WHITE, scene.second, scene.first};
    expect_change(r, &scene, "8,8 8x8", RED);
    texel = GREEN;
    assert_ok(weft_texture_update(r->renderer, scene.second.texture,
                                  &(weft_texture_patch){0, 0, 1, 1, &texel, sizeof texel, 0}));
    expect_change(r, &scene, "8,8 8x8", GREEN);
    texel = BLACK; /* a new texture, in the slot and the memory of the old one */
    assert_ok(weft_texture_free(r->renderer, scene.second.texture));
    assert_ok(weft_texture_create(r->renderer, &plain, &scene.second.texture));
    expect_change(r, &scene, "8,8 8x8", BLACK);
}

static void show_tiles(rig *r, weft_tileset tileset, uint32_t columns) {
    static const uint8_t cells[] = {1, 2};
    begin(r);
    weft_tiles tiles = {.tileset = tileset,
                        .cells = cells,
                        .cell_type = WEFT_CELL_8,
                        .columns = columns,
                        .rows = 1};
    assert_ok(weft_draw_tiles(r->canvas, &tiles));
    end(r);
}

static void unseen_texels_change_nothing_until_they_are_drawn(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    weft_color texels[] = {RED, {0, 0, 0, 0}}, green = GREEN;
    weft_texture_desc desc = texels_of(texels, 2, 1);
    weft_tileset_desc grid = {.tile_width = 1, .tile_height = 1};
    weft_tileset tileset;
    assert_ok(weft_texture_create(r->renderer, &desc, &grid.texture));
    assert_ok(weft_tileset_create(r->renderer, &grid, &tileset));
    show_tiles(r, tileset, 1);
    weft_texture_patch patch = {1, 0, 1, 1, &green, sizeof green, 0};
    assert_ok(weft_texture_update_unseen(r->renderer, grid.texture, &patch));
    show_tiles(r, tileset, 1);
    assert_sent(r, "");
    show_tiles(r, tileset, 2);
    assert_shown(r, 1, 0, GREEN);
}

static void borrowed_pixels_change_with_their_version_or_else_always(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    weft_color texel = RED;
    weft_texture_desc desc = texels_of(&texel, 1, 1);
    still_life scene = {BLACK, {.at = {8, 8}}, {.at = {8, 8}}};
    assert_ok(weft_texture_borrow(r->renderer, &desc, &scene.first.texture));
    scene.second = scene.first;
    show_still_life(r, &scene);
    show_still_life(r, &scene);
    assert_sent(r, "8,8 8x8");
    for (uint64_t version = 1; version <= 2; version++) {
        texel = version == 1 ? GREEN : BLUE;
        assert_ok(weft_texture_set_version(r->renderer, scene.first.texture, version));
        expect_change(r, &scene, "8,8 8x8", texel);
    }
}

/* Draws a row of 20 squares in call order, but square `odd` with `key`. */
static void show_row(rig *r, int32_t odd, int32_t key) {
    begin(r);
    for (int32_t i = 0; i < 20; i++) {
        weft_set_order(r->canvas, (weft_order){.key = i == odd ? key : 0});
        fill(r, i * 16, 0, 8, 8, RED);
    }
    end(r);
}

static void sending_one_to_the_back_or_front_dirties_only_it(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){0});
    show_row(r, 10, 0);
    static const int32_t keys[] = {-1, 0, 1, -1, 1, 0};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        show_row(r, 10, keys[i]);
        assert_sent(r, "160,0 8x8");
    }
}

enum { GRID = 40 * 30, NO_CELL = -1 };

/* One mesh, with a triangle in each of the first `count` 8x8 cells but `missing`. */
static void show_grid(rig *r, int32_t count, int32_t missing, int32_t blue) {
    static weft_vertex vertices[GRID * 3];
    static uint16_t indices[GRID * 3];
    uint16_t used = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        for (int32_t corner = 0; corner < 3 && cell != missing; corner++, used++) {
            int32_t x = cell % 40 * 8 + (corner == 1) * 8, y = cell / 40 * 8 + (corner == 2) * 8;
            vertices[used] = (weft_vertex){(float)x, (float)y, 0, 0, cell == blue ? BLUE : RED};
            indices[used] = used;
        }
    }
    begin(r);
    assert_ok(weft_draw_mesh(r->canvas, &(weft_mesh){.vertices = vertices,
                                                     .vertex_count = used,
                                                     .indices = indices,
                                                     .index_count = used}));
    end(r);
}

static void a_large_mesh_changes_only_where_its_triangles_do(void **state) {
    (void)state;
    const rig_desc descs[] = {{.in_block = false},
                              {.in_block = true, .frame.command_bytes = 128 * 1024}};
    for (size_t i = 0; i < 2; i++) {
        rig *r = open_rig(descs[i]);
        show_grid(r, GRID, 2, NO_CELL);
        show_grid(r, GRID, 2, 605);
        assert_sent(r, "40,120 8x8");
        assert_shown(r, 41, 121, BLUE);
        show_grid(r, GRID, NO_CELL, 605); /* every later index shifts */
        assert_sent(r, "16,0 8x8");
        show_grid(r, GRID, 0, 605);
        assert_sent(r, "0,0 8x8");
    }
}

static void changes_stay_exact_at_every_size_that_a_frame_grows_to(void **state) {
    (void)state;
    rig *r = open_rig((rig_desc){.frame.parts = 75});
    show_grid(r, 60, NO_CELL, NO_CELL);
    for (int32_t count = 61; count < 320; count++) {
        show_grid(r, count, NO_CELL, NO_CELL);
        assert_int_equal(r->stats.pixels_drawn, 64);
    }
}

static void with_too_few_parts_changes_are_coarser_but_right(void **state) {
    (void)state;
    rig *r = open_rig(
        (rig_desc){.in_block = true, .frame = {.command_bytes = 128 * 1024, .parts = 100}});
    show_grid(r, GRID, NO_CELL, NO_CELL);
    show_grid(r, GRID, NO_CELL, 605);
    assert_shown(r, 41, 121, BLUE);
    assert_sent(r, "0,112 320x16"); /* its run of 16 triangles spans two rows */
    show_grid(r, GRID, NO_CELL, 605);
    assert_sent(r, "");
}

int run_change_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_unchanged_frame_draws_and_sends_nothing),
        RIG_TEST(redrawing_all_can_be_asked_for),
        RIG_TEST(a_move_redraws_both_places_rounded_to_8_and_writes_nothing_else),
        RIG_TEST(regions_merge_when_the_gap_costs_no_more_than_a_window),
        RIG_TEST(most_of_the_screen_is_drawn_whole),
        RIG_TEST(marking_all_dirty_sends_all_even_on_a_slow_bus),
        RIG_TEST(all_state_is_inside_the_comparison),
        RIG_TEST(unseen_texels_change_nothing_until_they_are_drawn),
        RIG_TEST(borrowed_pixels_change_with_their_version_or_else_always),
        RIG_TEST(sending_one_to_the_back_or_front_dirties_only_it),
        RIG_TEST(a_large_mesh_changes_only_where_its_triangles_do),
        RIG_TEST(changes_stay_exact_at_every_size_that_a_frame_grows_to),
        RIG_TEST(with_too_few_parts_changes_are_coarser_but_right),

    };
    return cmocka_run_group_tests_name("changes", tests, NULL, NULL);
}
