/* A renderer on a simulated panel, beside one on plain memory that gets the same calls. */
#ifndef TESTS_PANEL_BOARD_H
#define TESTS_PANEL_BOARD_H

#include <random.h>
#include <simulator/simulator.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct test_board {
    simulator sim;
    weft_panel_config panel_config; /* these two may be changed before board_start */
    weft_config config;

    weft_panel panel;
    weft_renderer *renderer, *reference;
    weft_pixels expected, seen;
    weft_fill fills[12];
    uint32_t ground; /* seeds the noise under the fills */
    random_source random;
} test_board;

test_board *board_new(const char *preset);
void board_start(test_board *board);

/* For a renderer that the test has made on a panel of its own. */
void board_start_reference(test_board *board);

/* Checks that the controller rejected nothing. */
void board_free(test_board *board);

/* Moves and recolours a few fills. */
void board_stir(test_board *board);

weft_status board_draw(test_board *board);

/* Pixels that differ from the reference's, in the bits that the panel is sent. */
size_t board_wrong_pixels(test_board *board);

/* Stirs and draws this many frames without looking in between, then checks the picture. */
void board_play(test_board *board, int frames);

bool board_is_dark(test_board *board);

#endif
