#include "fake_chip.h"

#include <string.h>
#include <weft/esp.h>

static const weft_esp_bus_config spi_wiring = {.clock = 12,
                                               .mosi = 11,
                                               .cs = 10,
                                               .dc = 9,
                                               .reset = WEFT_ESP_GPIO0,
                                               .backlight = 7,
                                               .tearing = 6};
static const weft_esp_bus_config quad_wiring = {
    .clock = 47, .mosi = 18, .data1 = 7, .data2 = 48, .data3 = 5, .cs = 6, .dc = -1};

static weft_esp_bus bus;

static test_board *power_on(const char *preset) {
    test_board *board = board_new(preset);
    chip = (fake_chip){.sim = &board->sim, .cores = 2, .internal_bytes = 150000};
    return board;
}

static void start(test_board *board, const weft_esp_bus_config *wiring) {
    assert_int_equal(weft_esp_bus_open(&bus, wiring), ESP_OK);
    board->panel_config.bus = bus.bus;
    assert_int_equal(weft_panel_open(&board->panel, &board->panel_config), WEFT_OK);
    weft_panel_configure(&board->panel, &board->config);
    weft_esp_configure(&board->config);
    assert_int_equal(weft_renderer_create(&board->config, &board->renderer), WEFT_OK);
    board_start_reference(board);
}

static void power_off(test_board *board) {
    weft_renderer_free(board->renderer);
    board->renderer = NULL;
    weft_esp_bus_close(&bus);
    assert_int_equal(chip.open_things, 0);
    board_free(board);
}

static void an_spi_panel_shows_the_picture_in_strips(void **state) {
    (void)state;
    test_board *board = power_on("st7789-320x240");
    start(board, &spi_wiring);
    board_play(board, 5);
    assert_int_equal(weft_last_frame(board->renderer).mode, WEFT_MODE_STRIPS);
    assert_non_null(strstr(chip.last_log, "strips"));
    assert_int_equal(board->sim.tearing_waits, 4);
    assert_int_equal(chip.duty, 256);
    assert_true(chip.yields > 0);
    assert_true(chip.pins.sclk_io_num == 12 && chip.pins.data1_io_num == -1 &&
                chip.pins.data7_io_num == -1 && chip.io.pclk_hz == 40000000);
    power_off(board);
}

static void a_quad_panel_shows_it_from_two_cores(void **state) {
    (void)state;
    test_board *board = power_on("rm67162-536x240");
    weft_esp_worker worker;
    assert_int_equal(weft_esp_worker_open(&worker), ESP_OK);
    assert_int_equal(worker.jobs.threads, 2);
    board->config.frame.jobs = worker.jobs;
    start(board, &quad_wiring);
    board_play(board, 5);
    assert_true(chip.io.flags.quad_mode && chip.io.dc_gpio_num == -1);
    weft_esp_worker_close(&worker);
    power_off(board);
}

static void auto_mode_follows_internal_ram_and_psram_keeps_the_frame(void **state) {
    (void)state;
    test_board *board = power_on("st7789-320x240");
    chip.internal_bytes = 300000;
    assert_null(weft_esp_slow_memory(&(weft_display){.width = 320, .height = 240}).data);
    start(board, &spi_wiring);
    board_play(board, 2);
    assert_int_equal(weft_last_frame(board->renderer).mode, WEFT_MODE_WHOLE);
    power_off(board);

    board = power_on("st7789-320x240");
    chip.psram_bytes = 8 << 20;
    weft_block slow = board->config.frame.slow_memory = weft_esp_slow_memory(
        &(weft_display){.width = 320, .height = 240, .format = WEFT_FORMAT_RGB565BE});
    assert_int_equal(slow.size, 320 * 240 * 2);
    start(board, &spi_wiring);
    board_play(board, 2);
    assert_int_equal(weft_last_frame(board->renderer).mode, WEFT_MODE_STRIPS);
    weft_draw_fill(weft_frame_begin(board->renderer),
                   &(weft_fill){.rect = {0, 0, 9, 9}, .color = weft_rgb(1, 2, 3)});
    assert_int_equal(weft_frame_end(board->renderer), WEFT_OK);
    assert_int_equal(chip.psram_blocks, 1);

    weft_surface large;
    assert_int_equal(weft_surface_create(board->renderer,
                                         &(weft_surface_desc){.width = 500, .height = 500}, &large),
                     WEFT_OK);
    assert_int_equal(chip.psram_blocks, 2);
    heap_caps_free(slow.data);
    power_off(board);
}

static void a_refused_transfer_and_a_cut_tearing_wire_are_reported(void **state) {
    (void)state;
    test_board *board = power_on("st7789-320x240");
    start(board, &spi_wiring);
    board->sim.failing_transfer = 3;
    assert_int_equal(board_draw(board), WEFT_ERROR_DISPLAY_FAILED);
    board_play(board, 1);
    chip.tearing_is_cut = true;
    board->ground++;
    assert_int_equal(board_draw(board), WEFT_ERROR_DISPLAY_FAILED);
    chip.tearing_is_cut = false;
    board_play(board, 1);
    power_off(board);
}

static void a_failure_at_any_step_leaves_nothing_open(void **state) {
    (void)state;
    for (int call = 1; call <= 13; call++) {
        test_board *board = power_on("st7789-320x240");
        weft_esp_worker worker;
        chip.failing_call = call;
        esp_err_t error = weft_esp_bus_open(&bus, &spi_wiring);
        if (error == ESP_OK)
            error = weft_esp_worker_open(&worker);
        else
            assert_true(chip.open_things == 0 && strstr(chip.last_log, "ESP_ERR_NO_MEM"));
        assert_int_equal(error, ESP_ERR_NO_MEM);
        power_off(board);
    }
}

static void wiring_mistakes_are_named(void **state) {
    (void)state;
    static const struct {
        weft_esp_bus_config wiring;
        const char *words;
    } cases[] = {{{.clock = 1, .dc = 2}, "clock and mosi"},
                 {{.clock = 1, .mosi = 2}, "either dc"},
                 {{.data1 = 1, .data2 = 2}, "data3"},
                 {{.dc = 1, .reset = 99}, "no such pin"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(weft_esp_bus_open(&bus, &cases[i].wiring), ESP_ERR_INVALID_ARG);
        assert_non_null(strstr(chip.last_log, cases[i].words));
    }
}

static void a_host_that_is_set_up_already_is_left_alone(void **state) {
    (void)state;
    test_board *board = power_on("st7735-128x160");
    start(board, &(weft_esp_bus_config){.host = SPI3_HOST, .cs = 4, .dc = 5});
    board_play(board, 2);
    assert_int_equal(chip.pins.max_transfer_sz, 0);
    power_off(board);
}

static void one_core_needs_no_worker(void **state) {
    (void)state;
    chip = (fake_chip){.cores = 1};
    weft_esp_worker worker;
    assert_int_equal(weft_esp_worker_open(&worker), ESP_OK);
    assert_true(!worker.jobs.run && chip.calls == 0);
    weft_esp_worker_close(&worker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_spi_panel_shows_the_picture_in_strips),
        cmocka_unit_test(a_quad_panel_shows_it_from_two_cores),
        cmocka_unit_test(auto_mode_follows_internal_ram_and_psram_keeps_the_frame),
        cmocka_unit_test(a_refused_transfer_and_a_cut_tearing_wire_are_reported),
        cmocka_unit_test(a_failure_at_any_step_leaves_nothing_open),
        cmocka_unit_test(wiring_mistakes_are_named),
        cmocka_unit_test(a_host_that_is_set_up_already_is_left_alone),
        cmocka_unit_test(one_core_needs_no_worker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
