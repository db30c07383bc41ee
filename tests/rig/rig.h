/* What cmocka tests draw on: a renderer and one surface, with guard bytes around every row. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "random_calls.h"

#define assert_status(call, expected) \
    assert_string_equal(weft_status_name(call), weft_status_name(expected))
#define assert_ok(call) assert_status(call, WEFT_OK)
#define assert_color(color, expected) assert_int_equal(rig_hex(color), rig_hex(expected))

/* A test that takes no state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define BLACK weft_rgb(0, 0, 0)
#define WHITE weft_rgb(255, 255, 255)
#define TRANSPARENT ((weft_color){0, 0, 0, 0})

/* Runs the statement after it for each target format. */
#define FOR_EACH_FORMAT(format) \
    for (weft_format format = 0; (int)(format) < RANDOM_TARGET_FORMATS; (format)++)

/* Runs the statement after it for each instruction set that this machine has. */
#define FOR_EACH_CPU(cpu) \
    for (weft_cpu cpu = WEFT_CPU_PORTABLE; (cpu) != WEFT_CPU_AUTO; (cpu) = rig_next_cpu(cpu))

typedef struct test_rig {
    weft_renderer *renderer;
    weft_surface surface;
    weft_canvas *canvas;
    weft_pixels pixels; /* they start as zeros */
    uint8_t *memory;
    size_t guard; /* bytes before the first row, and after each */
} test_rig;

/* The instruction set after `cpu` that this machine has; WEFT_CPU_AUTO after the last. */
weft_cpu rig_next_cpu(weft_cpu cpu);

/* Uses the system's allocator unless `config` names its memory. */
weft_renderer *rig_renderer(weft_config config);

test_rig rig_open(weft_format format, int32_t width, int32_t height);
test_rig rig_open_with(weft_config config, weft_format format, int32_t width, int32_t height);

/* Fails if a guard byte has changed. */
void rig_close(test_rig *rig);

weft_texture rig_texture(const test_rig *rig, const weft_color *texels, uint32_t width,
                         uint32_t height);

raw_layout rig_layout(const weft_pixels *pixels);
uint32_t rig_raw(const weft_pixels *pixels, int32_t x, int32_t y);
uint32_t rig_hex(weft_color color);
weft_color rig_at(const test_rig *rig, int32_t x, int32_t y);
int rig_count(const test_rig *rig, weft_color color);
void rig_fill_with_noise(const weft_pixels *pixels, uint32_t seed);

/* Prints the first pixel of `area` that differs. */
bool rig_same_in(const weft_pixels *found, const weft_pixels *expected, weft_box area);
bool rig_same(const weft_pixels *found, const weft_pixels *expected);

void rig_fill(const test_rig *rig, weft_rect rect, weft_color color);
void rig_triangle(const test_rig *rig, weft_vec2 a, weft_vec2 b, weft_vec2 c, weft_color color);

/* Pictures as text: each letter is an opaque colour, '.' is transparent, and '?' is anything else.
 */
enum { RIG_MOST_LETTERS = 128 };

typedef struct rig_picture {
    char text[RIG_MOST_LETTERS]; /* with '/' between rows */
} rig_picture;

weft_texture rig_letters(const test_rig *rig, const char *letters, uint32_t width);
void rig_fill_letter(const test_rig *rig, weft_rect rect, char letter);

/* Reads an RGBA8888 rig, and clears it. */
rig_picture rig_take_picture(const test_rig *rig);
#define assert_picture(rig, expected) assert_string_equal(rig_take_picture(rig).text, expected)

/* A seeded case with a rig of its size, whose pixels start as noise. */
typedef struct case_rig {
    test_rig rig;
    random_case scene;
} case_rig;

/* Loads a copy of `scene`. */
void case_rig_open(case_rig *opened, const random_case *scene, weft_config config,
                   weft_format format);
void case_rig_run(case_rig *opened, const random_call *call);

/* Calls `check` with each number below `count`. The environment's WEFT_CASES=N or WEFT_CASES=N-M
 * replaces those numbers, to replay a failure or to search further. */
void rig_for_each_case(uint32_t count, void (*check)(uint32_t number));

/* Prints the call, and fails with the number of the case. */
void rig_fail_case(uint32_t number, const case_rig *opened, const random_call *call);

#endif
