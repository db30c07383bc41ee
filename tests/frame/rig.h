/* A renderer on a fake display, and short ways to draw on it and to say what must come of it. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "fake_display.h"

enum { WIDTH = 320, HEIGHT = 240, ALL_PIXELS = WIDTH * HEIGHT, FRAME_BYTES = ALL_PIXELS * 2 };

#define BLACK weft_rgb(0, 0, 0)
#define RED weft_rgb(255, 0, 0)
#define GREEN weft_rgb(0, 255, 0)
#define BLUE weft_rgb(0, 0, 255)
#define WHITE weft_rgb(255, 255, 255)

#define assert_ok(status) assert_int_equal(status, WEFT_OK)

/* What is left out is a 320x240 RGB565 display, and an allocator. */
typedef struct rig_desc {
    weft_display display;
    weft_frame_config frame;
    bool late, offers_framebuffer, has_slow_memory;
    bool in_block;     /* of the size needed, */
    size_t block_size; /* or of this one */
} rig_desc;

typedef struct rig {
    weft_renderer *renderer;
    weft_canvas *canvas;
    fake_display display;
    weft_config config;
    weft_frame_stats stats;
    char log[256]; /* the last line */
    uint32_t log_lines;
    uint32_t allocations, live_allocations, allocations_allowed;
    uint32_t clock; /* 10 ns later at every reading */
} rig;

/* There is one rig, and opening it closes the last. */
rig *open_rig(rig_desc desc);
weft_status try_rig(rig_desc desc, rig **opened);
int close_rig(void **state);

weft_display plain_display(uint32_t width, uint32_t height);

/* `begin` clears to black. `end` expects no failure; both kinds of end refresh `stats`. */
void begin(rig *r);
void begin_over_last(rig *r);
void end(rig *r);
weft_status try_end(rig *r);

weft_status fill(rig *r, int32_t x, int32_t y, int32_t width, int32_t height, weft_color color);

/* A frame of one 8x8 square on black. */
void show_square(rig *r, int32_t x, int32_t y, weft_color color);

/* The descriptor of an RGBA texture. */
weft_texture_desc texels_of(const weft_color *colors, uint32_t width, uint32_t height);

/* Waits for the display, and reads the page on show. */
uint32_t shown_at(rig *r, int32_t x, int32_t y);

static inline uint32_t number_of(weft_color color) {
    return (uint32_t)color.r << 24 | (uint32_t)color.g << 16 | (uint32_t)color.b << 8 | color.a;
}

#define assert_shown(r, x, y, color) assert_int_equal(shown_at(r, x, y), number_of(color))

/* The last frame's windows, in order, as "x,y WxH" with "; " between them. */
const char *windows_of(const rig *r);
#define assert_sent(r, windows) assert_string_equal(windows_of(r), windows)

#define RIG_TEST(name) cmocka_unit_test_teardown(name, close_rig)

int run_change_tests(void);
int run_custom_tests(void);
int run_display_tests(void);
int run_memory_tests(void);
int run_mode_tests(void);
int run_record_tests(void);

#endif
