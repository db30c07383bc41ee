/* Presets, rotation, power and refusals, against the simulated panel. */
#include "board.h"

#include <stdio.h>
#include <string.h>

static void every_preset_in_every_rotation_shows_what_memory_does(void **state) {
    (void)state;
    size_t i = 0;
    for (; weft_panel_preset_name(i); i++) {
        for (uint32_t turns = 0; turns < 4; turns++) {
            test_board *board = board_new(weft_panel_preset_name(i));
            board->panel_config.rotation = turns * 90;
            board->config.frame.mode = (i + turns) % 2 ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE;
            board->random.state = i * 4 + turns;
            board_start(board);
            board_play(board, 4);
            board_free(board);
        }
    }
    assert_true(i >= 24);
}

static void a_name_gives_the_size_of_the_canvas(void **state) {
    (void)state;
    for (size_t i = 0; weft_panel_preset_name(i); i++) {
        test_board *board = board_new(weft_panel_preset_name(i));
        board_start(board);
        char size[32];
        weft_box box = weft_canvas_box(weft_frame_begin(board->renderer));
        snprintf(size, sizeof size, "-%dx%d", box.x1, box.y1);
        assert_non_null(strstr(weft_panel_preset_name(i), size));
        board_free(board);
    }
}

static void assert_window(const test_board *board, int x0, int x1, int y0, int y1) {
    const sim_registers *r = &board->sim.controller.registers;
    assert_int_equal(r->columns.first, x0);
    assert_int_equal(r->columns.last, x1);
    assert_int_equal(r->rows.first, y0);
    assert_int_equal(r->rows.last, y1);
}

static void the_window_has_the_offset_of_its_rotation(void **state) {
    (void)state;
    static const uint8_t modes[] = {0x00, 0x60, 0xC0, 0xA0};
    static const struct {
        const char *preset;
        int offsets[4][2];
    } cases[] = {{"st7789-240x240", {{0, 0}, {0, 0}, {0, 80}, {80, 0}}},
                 {"st7789-135x240", {{52, 40}, {40, 53}, {53, 40}, {40, 52}}},
                 {"st7789-170x320", {{35, 0}, {0, 35}, {35, 0}, {0, 35}}},
                 {"st7735-128x160-green", {{2, 1}, {1, 2}, {2, 1}, {1, 2}}},
                 {"st7735-128x128", {{2, 1}, {1, 2}, {2, 3}, {3, 2}}},
                 {"st7735-80x160", {{26, 1}, {1, 26}, {26, 1}, {1, 26}}}};
    for (uint32_t i = 0; i < COUNT_OF(cases) * 4; i++) {
        test_board *board = board_new(cases[i / 4].preset);
        const int *offset = cases[i / 4].offsets[i % 4];
        board->panel_config.rotation = i % 4 * 90;
        board_start(board);
        board_play(board, 1);
        assert_int_equal(board->sim.controller.registers.address_mode & 0xE0, modes[i % 4]);
        assert_window(board, offset[0], offset[0] + (int)board->panel.display.width - 1, offset[1],
                      offset[1] + (int)board->panel.display.height - 1);
        board_free(board);
    }
}

static void a_sideways_135x240_opens_the_known_window(void **state) {
    (void)state;
    test_board *board = board_new("st7789-240x135");
    board_start(board);
    board_play(board, 1);
    assert_int_equal(board->sim.controller.registers.address_mode, 0x60);
    assert_window(board, 0x0028, 0x0117, 0x0035, 0x00BB);
    board_free(board);
}

/* Changes are found in cells of 8x8, so the window holds columns 8..9 and rows 4..5, and more. */
static void one_pixel_of_a_co5300_is_sent_with_its_neighbours(void **state) {
    (void)state;
    test_board *board = board_new("co5300-466x466");
    board->config.frame.mode = WEFT_MODE_STRIPS;
    board_start(board);
    assert_int_equal(board_draw(board), WEFT_OK);
    board->fills[0] = (weft_fill){.rect = {3, 5, 4, 6}, .color = weft_rgb(255, 255, 255)};
    assert_int_equal(board_draw(board), WEFT_OK);
    assert_int_equal(board_wrong_pixels(board), 0);
    assert_window(board, 6, 13, 0, 7);

    weft_pixels pair = {board->expected.data, 4, 2, 2, WEFT_FORMAT_RGB565BE};
    assert_true(board->panel.display.send(&board->panel, (weft_box){2, 4, 4, 6}, &pair));
    assert_true(board->panel.display.wait(&board->panel, 0));
    assert_window(board, 8, 9, 4, 5);
    board_free(board);
}

static void each_wrong_setting_shows(void **state) {
    (void)state;
    for (int mistake = 0; mistake < 5; mistake++) {
        test_board *board = board_new("st7735-128x128");
        weft_panel_model *model = &board->panel_config.model;
        model->bgr ^= mistake == 0;
        model->inverted ^= mistake == 1;
        model->mirror_x ^= mistake == 2;
        model->mirror_y ^= mistake == 3;
        if (mistake == 4) model->x_offset++;
        board_start(board);
        assert_int_equal(board_draw(board), WEFT_OK);
        assert_true(board_wrong_pixels(board) > 128 * 128 / 2);
        board_free(board);
    }
}

static void it_lights_up_only_once_it_has_a_picture(void **state) {
    (void)state;
    test_board *board = board_new("st7735-128x160");
    board->panel_config.bus.reset = NULL;
    board_start(board);
    assert_int_equal(weft_panel_set_brightness(&board->panel, 40), WEFT_OK);
    assert_int_equal(weft_panel_set_sleep(&board->panel, true), WEFT_OK);
    assert_int_equal(weft_panel_set_sleep(&board->panel, false), WEFT_OK);
    assert_true(board_is_dark(board));
    assert_false(board->sim.controller.registers.on);
    assert_int_equal(board->sim.backlight, 0);
    board_play(board, 1);
    assert_int_equal(board->sim.backlight, 40);
    board_free(board);
}

static void frames_drawn_in_sleep_show_on_waking(void **state) {
    (void)state;
    static const char *const presets[] = {"st7789-240x240", "rm67162-536x240"};
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        test_board *board = board_new(presets[i]);
        board->panel_config.bus.wait_for_tearing = simulator_wait_for_tearing;
        board_start(board);
        board_play(board, 1);
        assert_int_equal(weft_panel_set_sleep(&board->panel, true), WEFT_OK);
        assert_int_equal(weft_panel_set_sleep(&board->panel, true), WEFT_OK);
        assert_int_equal(weft_panel_set_brightness(&board->panel, 77), WEFT_OK);
        board_stir(board);
        assert_int_equal(board_draw(board), WEFT_OK);
        assert_true(board_is_dark(board));
        assert_false(board->sim.controller.registers.awake);
        assert_int_equal(weft_panel_set_sleep(&board->panel, false), WEFT_OK);
        assert_int_equal(board_wrong_pixels(board), 0);
        assert_int_equal(i ? board->sim.controller.registers.brightness : board->sim.backlight, 77);
        board_free(board);
    }
}

static void each_changed_frame_starts_on_the_tearing_signal(void **state) {
    (void)state;
    test_board *board = board_new("st7789-320x240");
    board->panel_config.bus.wait_for_tearing = simulator_wait_for_tearing;
    board->panel_config.scan_order = true;
    board_start(board);
    board_play(board, 1);
    for (board->ground = 1; board->ground <= 3; board->ground++) board_play(board, 1);
    board->ground--;
    assert_int_equal(board_draw(board), WEFT_OK);
    assert_int_equal(board->sim.tearing_waits, 3);
    assert_int_equal(board->sim.controller.registers.address_mode, 0);
    assert_window(board, 0, 239, 0, 319);
    board_free(board);
}

static void commands_of_ones_own_do_not_mislead_the_driver(void **state) {
    (void)state;
    static const uint8_t start_up[] = {0x01, WEFT_PANEL_PAUSE, 120, 0x11, WEFT_PANEL_PAUSE, 5};
    test_board *board = board_new("st7789-240x240");
    board->panel_config.model.start_up = start_up;
    board->panel_config.model.start_up_size = sizeof start_up;
    board_start(board);
    board_play(board, 1);
    assert_int_equal(weft_panel_command(&board->panel, 0x2A, (uint8_t[]){0, 1, 0, 2}, 4), WEFT_OK);
    board->ground++;
    board_play(board, 1);
    board_free(board);
}

#define REFUSED(change, status) \
    do { \
        weft_panel_config c = board->panel_config; \
        change; \
        assert_int_equal(weft_panel_open(&board->panel, &c), WEFT_ERROR_##status); \
    } while (0)

static void bad_configurations_are_refused_before_the_bus_is_used(void **state) {
    (void)state;
    test_board *board = board_new("ili9341-240x320");
    REFUSED(c.bus.pixels = NULL, NULL);
    REFUSED(c.bus.delay_ms = NULL, NULL);
    REFUSED(c.model = (weft_panel_model){0}, BAD_PANEL);
    REFUSED(c.model.x_offset = 1, BAD_PANEL);
    REFUSED(c.model.alignment = 3, BAD_PANEL);
    REFUSED(c.model.alignment = 32, BAD_PANEL);
    REFUSED(c.model.rotation = 45, BAD_PANEL);
    REFUSED(c.model.start_up_size--, BAD_PANEL);
    REFUSED(c.model.start_up = NULL, BAD_PANEL);
    REFUSED(c.rotation = 1, BAD_CONFIG);
    REFUSED(c.bus.max_transfer = 11, BAD_CONFIG);
    REFUSED(c.twelve_bits = true, PANEL_UNSUPPORTED);
    REFUSED(c.bus.quad = true, PANEL_UNSUPPORTED);
    REFUSED(c.staging.data = (char *)board + 1, MISALIGNED);
    assert_int_equal(board->sim.traffic.bytes, 0);
    assert_int_equal(weft_panel_set_sleep(&board->panel, true), WEFT_ERROR_NULL);
    assert_int_equal(weft_panel_preset("ili9341", &board->panel_config.model),
                     WEFT_ERROR_UNKNOWN_PANEL);

    board->panel_config.bus.backlight = NULL;
    board_start(board);
    assert_int_equal(weft_panel_set_brightness(&board->panel, 1), WEFT_ERROR_PANEL_UNSUPPORTED);
    board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_in_every_rotation_shows_what_memory_does),
        cmocka_unit_test(a_name_gives_the_size_of_the_canvas),
        cmocka_unit_test(the_window_has_the_offset_of_its_rotation),
        cmocka_unit_test(a_sideways_135x240_opens_the_known_window),
        cmocka_unit_test(one_pixel_of_a_co5300_is_sent_with_its_neighbours),
        cmocka_unit_test(each_wrong_setting_shows),
        cmocka_unit_test(it_lights_up_only_once_it_has_a_picture),
        cmocka_unit_test(frames_drawn_in_sleep_show_on_waking),
        cmocka_unit_test(each_changed_frame_starts_on_the_tearing_signal),
        cmocka_unit_test(commands_of_ones_own_do_not_mislead_the_driver),
        cmocka_unit_test(bad_configurations_are_refused_before_the_bus_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
