#include "rig.h"

void rig_fill(const test_rig *rig, weft_rect rect, weft_color color) {
    assert_ok(weft_draw_fill(rig->canvas, &(weft_fill){.rect = rect, .color = color}));
}

void rig_triangle(const test_rig *rig, weft_vec2 a, weft_vec2 b, weft_vec2 c, weft_color color) {
    weft_vertex vertices[] = {
        {a.x, a.y, 0, 0, color}, {b.x, b.y, 0, 0, color}, {c.x, c.y, 0, 0, color}};
    weft_mesh mesh = {.vertices = vertices,
                      .vertex_count = 3,
                      .indices = (const uint16_t[]){0, 1, 2},
                      .index_count = 3};
    assert_ok(weft_draw_mesh(rig->canvas, &mesh));
}

static weft_color color_of_letter(char letter) {
    if (letter == '.') return TRANSPARENT;
    return weft_rgb((uint8_t)letter, (uint8_t)(2 * letter), (uint8_t)(255 - letter));
}

void rig_fill_letter(const test_rig *rig, weft_rect rect, char letter) {
    rig_fill(rig, rect, color_of_letter(letter));
}

weft_texture rig_letters(const test_rig *rig, const char *letters, uint32_t width) {
    weft_color texels[RIG_MOST_LETTERS];
    uint32_t count = 0;
    for (; letters[count] && count < RIG_MOST_LETTERS; count++)
        texels[count] = color_of_letter(letters[count]);
    return rig_texture(rig, texels, width, count / width);
}

static char letter_of(weft_color color) {
    char letter = (char)(color.a == 0 ? '.' : color.r & 127);
    return (char)(rig_hex(color) == rig_hex(color_of_letter(letter)) ? letter : '?');
}

rig_picture rig_take_picture(const test_rig *rig) {
    rig_picture picture = {{0}};
    assert_true((rig->pixels.width + 1) * rig->pixels.height <= RIG_MOST_LETTERS);
    char *next = picture.text;
    for (int32_t y = 0; y < rig->pixels.height; y++) {
        if (y > 0) *next++ = '/';
        for (int32_t x = 0; x < rig->pixels.width; x++) *next++ = letter_of(rig_at(rig, x, y));
    }
    assert_ok(weft_clear(rig->canvas, TRANSPARENT));
    return picture;
}
