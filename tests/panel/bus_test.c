/* Transfers: late, limited, packed and failing. */
#include "board.h"

static void any_bus_and_frame_mode_gives_the_right_picture(void **state) {
    (void)state;
    static const char *const presets[] = {"st7735-128x160", "st7789-135x240",  "st7789-240x135",
                                          "st7735-80x160",  "ili9488-480x320", "rm67162-240x536"};
    static const size_t limits[] = {0, 12, 100, 4096};
    static uint32_t staging[3000];
    for (uint64_t seed = 0; seed < 60; seed++) {
        test_board *board = board_new(presets[seed % COUNT_OF(presets)]);
        weft_panel_config *config = &board->panel_config;
        random_source *random = &board->random;
        random->state = seed;
        config->rotation = random_below(random, 4) * 90;
        config->twelve_bits = config->model.takes_12_bits && random_one_in(random, 2);
        config->scan_order = random_one_in(random, 5);
        config->bus.max_transfer = RANDOM_PICK(random, limits);
        config->bus.quad &= random_one_in(random, 2);
        if (random_one_in(random, 4)) config->bus.wait = NULL;
        if (random_one_in(random, 3)) config->staging = (weft_block){staging, sizeof staging};
        if (!config->scan_order && random_one_in(random, 2))
            board->config.frame.mode = WEFT_MODE_STRIPS;
        board->config.frame.band_rows = random_below(random, 20);
        board_start(board);
        board_play(board, 3);
        board_play(board, 3);
        board_free(board);
    }
}

static bool never_wait(void *user, uint32_t pending) {
    (void)user, (void)pending;
    return true;
}

/* Without this, the test above would prove nothing about DMA. */
static void not_waiting_for_dma_gives_a_wrong_picture(void **state) {
    (void)state;
    test_board *board = board_new("st7735-128x160");
    board->panel_config.bus.wait = never_wait;
    board->config.frame.mode = WEFT_MODE_STRIPS;
    board_start(board);
    assert_int_equal(board_draw(board), WEFT_OK);
    assert_true(board_wrong_pixels(board) > 0);
    board_free(board);
}

static void lose_one_transfer(uint64_t transfer, bool late, bool twelve_bits) {
    test_board *board = board_new("st7735-128x160");
    board->panel_config.bus.max_transfer = 4096;
    board->panel_config.twelve_bits = twelve_bits;
    board->config.frame.mode = WEFT_MODE_STRIPS;
    board->config.frame.band_rows = 40;
    board_start(board);
    board_play(board, 1);
    board->sim.failing_transfer = board->sim.transfers + transfer;
    board->sim.fails_late = late;
    board->ground++;
    int errors = 0;
    for (int frame = 0; frame < 3; frame++) {
        weft_status status = board_draw(board);
        errors += status != WEFT_OK;
        if (status != WEFT_OK) assert_int_equal(status, WEFT_ERROR_DISPLAY_FAILED);
    }
    assert_int_equal(errors, 1);
    assert_int_equal(board_wrong_pixels(board), 0);
    board_free(board);
}

static void a_failed_transfer_is_reported_and_sent_again(void **state) {
    (void)state;
    for (uint64_t transfer = 1; transfer <= 12; transfer++)
        for (int kind = 0; kind < 4; kind++) lose_one_transfer(transfer, kind & 1, kind & 2);
}

static bool refuse_command(void *user, uint32_t command, const uint8_t *parameters, size_t size) {
    (void)user, (void)command, (void)parameters, (void)size;
    return false;
}

static void a_dead_bus_fails_to_open(void **state) {
    (void)state;
    test_board *board = board_new("st7735-128x160");
    board->panel_config.bus.command = refuse_command;
    assert_int_equal(weft_panel_open(&board->panel, &board->panel_config), WEFT_ERROR_BUS_FAILED);
    board_free(board);
}

static sim_traffic traffic_of_a_frame(test_board *board) {
    board->sim.traffic = (sim_traffic){0};
    assert_int_equal(board_draw(board), WEFT_OK);
    assert_int_equal(board_wrong_pixels(board), 0);
    return board->sim.traffic;
}

static void strips_and_rows_share_their_transactions(void **state) {
    (void)state;
    test_board *board = board_new("st7789-320x240");
    board->config.frame.mode = WEFT_MODE_STRIPS;
    board_start(board);
    board_play(board, 1);
    assert_int_equal(traffic_of_a_frame(board).bytes, 0);
    weft_mark_all_dirty(board->renderer);
    board_draw(board);
    weft_mark_all_dirty(board->renderer);
    sim_traffic whole = traffic_of_a_frame(board);
    assert_int_equal(whole.bytes, 1 + 320 * 240 * 2);
    assert_int_equal(whole.transactions, 1 + 240 / 16);
    board_free(board);

    board = board_new("st7789-320x240");
    board_start(board);
    board_play(board, 1);
    board->fills[0] = (weft_fill){.rect = {32, 8, 48, 32}, .color = weft_rgb(1, 2, 3)};
    sim_traffic piece = traffic_of_a_frame(board);
    assert_int_equal(piece.bytes, 11 + 16 * 24 * 2);
    assert_int_equal(piece.transactions, 6);
    board_free(board);
}

static void twelve_bits_save_a_quarter(void **state) {
    (void)state;
    test_board *board = board_new("st7789-320x240");
    board->panel_config.twelve_bits = true;
    board_start(board);
    board_play(board, 1);
    board->ground++;
    assert_int_equal(traffic_of_a_frame(board).bytes, 1 + 320 * 240 * 3 / 2);
    board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bus_and_frame_mode_gives_the_right_picture),
        cmocka_unit_test(not_waiting_for_dma_gives_a_wrong_picture),
        cmocka_unit_test(a_failed_transfer_is_reported_and_sent_again),
        cmocka_unit_test(a_dead_bus_fails_to_open),
        cmocka_unit_test(strips_and_rows_share_their_transactions),
        cmocka_unit_test(twelve_bits_save_a_quarter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
