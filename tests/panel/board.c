#include "board.h"

#include <stdlib.h>

static weft_pixels new_pixels(weft_box size, weft_format format) {
    size_t stride = (size_t)size.x1 * weft_format_bits(format) / 8;
    return (weft_pixels){calloc((size_t)size.y1, stride), stride, size.x1, size.y1, format};
}

test_board *board_new(const char *preset) {
    test_board *board = calloc(1, sizeof *board);
    const sim_module *module = sim_find_module(preset);
    assert_non_null(module);
    assert_true(simulator_open(&board->sim, module));
    assert_int_equal(weft_panel_preset(preset, &board->panel_config.model), WEFT_OK);
    board->panel_config.bus = board->sim.bus;
    board->config.allocator = weft_system_allocator();
    board->seen = new_pixels(simulator_face(module), WEFT_FORMAT_RGB888);
    return board;
}

void board_start_reference(test_board *board) {
    bool deep = board->panel_config.model.needs_18_bits;
    board->expected = new_pixels(simulator_face(board->sim.controller.module),
                                 deep ? WEFT_FORMAT_RGB888 : WEFT_FORMAT_RGB565);
    weft_display display = weft_memory_display(&board->expected);
    weft_config config = {.allocator = weft_system_allocator(),
                          .display = &display,
                          .frame.rotation = board->panel_config.rotation};
    assert_int_equal(weft_renderer_create(&config, &board->reference), WEFT_OK);
}

void board_start(test_board *board) {
    board->sim.bus = board->panel_config.bus;
    assert_int_equal(weft_panel_open(&board->panel, &board->panel_config), WEFT_OK);
    weft_panel_configure(&board->panel, &board->config);
    assert_int_equal(weft_renderer_create(&board->config, &board->renderer), WEFT_OK);
    board_start_reference(board);
}

void board_free(test_board *board) {
    weft_renderer_free(board->renderer);
    weft_renderer_free(board->reference);
    assert_string_equal(board->sim.controller.fault, "");
    simulator_close(&board->sim);
    free(board->expected.data);
    free(board->seen.data);
    free(board);
}

void board_stir(test_board *board) {
    random_source *random = &board->random;
    int32_t side = board->seen.width > board->seen.height ? board->seen.width : board->seen.height;
    for (int i = 0; i < 4; i++) {
        weft_fill *fill = &RANDOM_PICK(random, board->fills);
        fill->rect.x0 = random_position(random, -20, side);
        fill->rect.y0 = random_position(random, -20, side);
        fill->rect.x1 = fill->rect.x0 + random_position(random, 1, side);
        fill->rect.y1 = fill->rect.y0 + random_position(random, 1, 60);
        fill->color = random_color(random);
    }
}

static void draw_noise(const weft_pixels *pixels, weft_box area, const void *seed) {
    for (int32_t y = area.y0; y < area.y1; y++) {
        for (int32_t x = area.x0; x < area.x1; x++) {
            uint32_t bits = ((uint32_t)(y * 1000 + x) + *(const uint32_t *)seed) * 2654435761U;
            weft_color color =
                weft_rgb((uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8));
            weft_set_pixel(pixels, x - area.x0, y - area.y0, color);
        }
    }
}

static weft_status draw_on(const test_board *board, weft_renderer *renderer) {
    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_draw_custom(canvas, &(weft_custom){.draw = draw_noise,
                                            .bounds = weft_canvas_box(canvas),
                                            .data = &board->ground,
                                            .data_size = sizeof board->ground,
                                            .version = 1,
                                            .splittable = true,
                                            .opaque = true});
    for (size_t i = 0; i < COUNT_OF(board->fills); i++) weft_draw_fill(canvas, &board->fills[i]);
    return weft_frame_end(renderer);
}

weft_status board_draw(test_board *board) {
    assert_int_equal(draw_on(board, board->reference), WEFT_OK);
    return draw_on(board, board->renderer);
}

size_t board_wrong_pixels(test_board *board) {
    const weft_panel_config *config = &board->panel_config;
    int sent = config->twelve_bits ? 0xF0 : config->model.needs_18_bits ? 0xFC : 0xFF;
    size_t wrong = 0;
    simulator_look(&board->sim, &board->seen);
    for (int32_t y = 0; y < board->seen.height; y++) {
        for (int32_t x = 0; x < board->seen.width; x++) {
            weft_color a = weft_pixel_at(&board->seen, x, y);
            weft_color b = weft_pixel_at(&board->expected, x, y);
            wrong += (((a.r ^ b.r) | (a.g ^ b.g) | (a.b ^ b.b)) & sent) != 0;
        }
    }
    return wrong;
}

void board_play(test_board *board, int frames) {
    for (int i = 0; i < frames; i++) {
        board_stir(board);
        assert_int_equal(board_draw(board), WEFT_OK);
    }
    size_t wrong = board_wrong_pixels(board);
    if (wrong)
        fail_msg("%s at %u degrees: %zu wrong pixels. %s", board->sim.controller.module->name,
                 board->panel_config.rotation, wrong, board->sim.controller.fault);
}

bool board_is_dark(test_board *board) {
    const uint8_t *bytes = board->seen.data;
    simulator_look(&board->sim, &board->seen);
    for (size_t i = 0; i < board->seen.stride * (size_t)board->seen.height; i++)
        if (bytes[i]) return false;
    return true;
}
