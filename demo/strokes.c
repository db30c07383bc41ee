#include "strokes.h"

#define GRID 14
#define MOST_STEPS 7                     /* along one curve */
#define MOST_POINTS (9 * MOST_STEPS + 2) /* of the longest stroke, which is the 8 */

#define BOWL "44 ~84 89 ~8e 4e ~0e 09 ~04 44"
#define RING "60 ~c0 c7 ~ce 6e ~0e 07 ~00 60"

/* clang-format off */
static const char *const glyphs[128] = {
    ['0'] = "40 ~80 85 89 ~8e 4e ~0e 09 05 ~00 40",
    ['1'] = "13 50 5e",
    ['2'] = "03 ~00 40 ~80 84 ~86 68 0e 8e",
    ['3'] = "10 80 35 ~85 89 ~8e 4e ~1e 0c",
    ['4'] = "6e 60 0a 8a",
    ['5'] = "70 10 16 ~25 45 ~85 89 ~8e 4e ~1e 0c",
    ['6'] = "60 ~01 09 ~0e 4e ~8e 89 ~85 45 ~05 09",
    ['7'] = "00 80 3e",
    ['8'] = "46 ~16 13 ~10 40 ~70 73 ~76 46 ~06 0a ~0e 4e ~8e 8a ~86 46",
    ['9'] = "2e ~8d 85 ~80 40 ~00 05 ~09 49 ~89 85",
    ['A'] = "0e 60 ce/2a aa",
    ['B'] = "07 47 ~87 83 ~80 40 00 0e 5e ~9e 9a ~97 47",
    ['C'] = "b2 ~90 60 ~00 07 ~0e 6e ~9e bc",
    ['D'] = "00 0e 4e ~be b7 ~b0 40 00",
    ['E'] = "80 00 07 77 07 0e 8e",
    ['F'] = "80 00 0e 07 77",
    ['G'] = "b2 ~90 60 ~00 07 ~0e 6e ~ce c8 78",
    ['H'] = "00 0e 07 a7 a0 ae",
    ['I'] = "00 0e",
    ['J'] = "60 6a ~6e 3e ~0e 0b",
    ['K'] = "00 0e 09 90 36 9e",
    ['L'] = "00 0e 8e",
    ['M'] = "0e 00 6a c0 ce",
    ['N'] = "0e 00 ae a0",
    ['O'] = RING,
    ['P'] = "0e 00 50 ~90 94 ~98 58 08",
    ['Q'] = (RING "/8a ce"),
    ['R'] = "0e 00 50 ~90 94 ~98 58 08 58 9e",
    ['S'] = "82 ~70 40 ~00 03 ~06 47 ~98 9b ~9e 4e ~1e 0c",
    ['T'] = "00 a0 50 5e",
    ['U'] = "00 09 ~0e 5e ~ae a9 a0",
    ['V'] = "00 6e c0",
    ['W'] = "00 4e 81 ce g0",
    ['X'] = "00 ae 57 a0 0e",
    ['Y'] = "00 58 a0 58 5e",
    ['Z'] = "00 90 0e 9e",
    ['a'] = "84 8e 89 ~8e 4e ~0e 09 ~04 44 ~84 89",
    ['b'] = "00 0e 09 ~04 44 ~84 89 ~8e 4e ~0e 09",
    ['c'] = "75 ~64 44 ~04 09 ~0e 4e ~6e 7d",
    ['d'] = "80 8e 89 ~8e 4e ~0e 09 ~04 44 ~84 89",
    ['e'] = "09 89 ~84 44 ~04 09 ~0e 4e ~6e 7d",
    ['f'] = "50 ~20 23 2e 24 04 54",
    ['g'] = (BOWL "/84 8e ~8i 4i ~2i 1h"),
    ['h'] = "00 0e 08 ~04 44 ~84 88 8e",
    ['i'] = "04 0e/00 00",
    ['j'] = "24 2f ~2i 0i/20 20",
    ['k'] = "00 0e 0b 74 38 7e",
    ['l'] = "00 0e",
    ['m'] = "04 0e 07 ~04 34 ~64 67 6e 67 ~64 94 ~c4 c7 ce",
    ['n'] = "04 0e 08 ~04 44 ~84 88 8e",
    ['o'] = BOWL,
    ['p'] = "04 0i 09 ~04 44 ~84 89 ~8e 4e ~0e 09",
    ['q'] = "84 8i 89 ~8e 4e ~0e 09 ~04 44 ~84 89",
    ['r'] = "04 0e 09 ~04 54",
    ['s'] = "65 ~54 34 ~04 06 ~08 39 ~7a 7c ~7e 3e ~1e 0d",
    ['t'] = "04 54 24 21 2b ~2e 5e",
    ['u'] = "04 0a ~0e 4e ~8e 8a 84 8e",
    ['v'] = "04 4e 84",
    ['w'] = "04 3e 65 9e c4",
    ['x'] = "04 8e 49 84 0e",
    ['y'] = "04 4e 84 3g ~2i 1i",
    ['z'] = "04 74 0e 7e",
    ['.'] = "0e 0e",
    [','] = "1d 0g",
    [':'] = "04 04/0b 0b",
    ['-'] = "08 58",
    ['/'] = "60 0e",
    ['*'] = "20 ~40 42 ~44 24 ~04 02 ~00 20",
    ['%'] = "a0 0e/20 ~40 42 ~44 24 ~04 02 ~00 20/8a ~aa ac ~ae 8e ~6e 6c ~6a 8a",
};
/* clang-format on */

static float digit(char c) {
    return (float)(c <= '9' ? c - '0' : c - 'a' + 10);
}

static float cell_of(stroke_pen pen) {
    return (pen.height - pen.weight) / GRID;
}

/* A conic that is a quarter of an ellipse where the corner is a right angle. */
static weft_vec2 on_curve(weft_vec2 from, weft_vec2 corner, weft_vec2 to, float t) {
    float a = (1 - t) * (1 - t), b = 1.4142F * t * (1 - t), c = t * t, sum = a + b + c;
    return (weft_vec2){(a * from.x + b * corner.x + c * to.x) / sum,
                       (a * from.y + b * corner.y + c * to.y) / sum};
}

/* Returns the rest of the drawing. */
static const char *draw_stroke(weft_canvas *canvas, stroke_pen pen, weft_vec2 zero, const char *c) {
    weft_vec2 points[MOST_POINTS];
    size_t count = 0;
    float cell = cell_of(pen);
    int steps = (int)art_min(2 + pen.height / 12, MOST_STEPS);
    for (bool curved = false; *c && *c != '/' && count + MOST_STEPS < MOST_POINTS + 1;
         c += *c == ' ') {
        bool is_corner = *c == '~';
        c += is_corner;
        weft_vec2 point = {zero.x + digit(c[0]) * cell, zero.y + digit(c[1]) * cell};
        c += 2;
        if (curved && count >= 2) {
            weft_vec2 corner = points[--count], from = points[count - 1];
            for (int i = 1; i < steps; i++)
                points[count++] = on_curve(from, corner, point, (float)i / (float)steps);
        }
        points[count++] = point;
        curved = is_corner;
    }
    weft_draw_polyline(canvas, &(weft_polyline){points, count, weft_width_of(pen.weight),
                                                WEFT_CAP_ROUND, .style.color = pen.color});
    return c + (*c == '/');
}

void strokes_draw(weft_canvas *canvas, stroke_pen pen, weft_vec2 corner, const char *drawing) {
    weft_vec2 zero = {corner.x + pen.weight / 2, corner.y + pen.weight / 2};
    while (*drawing) drawing = draw_stroke(canvas, pen, zero, drawing);
}

static const char *glyph_of(char letter) {
    return glyphs[letter & 127] ? glyphs[letter & 127] : "";
}

static float gap_of(stroke_pen pen) {
    return 2.1F * cell_of(pen);
}

/* Digits are all as wide, so that a changing number stands still. */
static float advance_of(stroke_pen pen, char letter) {
    float width = letter >= '0' && letter <= '9' ? 8.0F : letter == ' ' ? 2.0F : 0.0F;
    for (const char *c = glyph_of(letter); *c; c++)
        if (*c != ' ' && *c != '~' && *c != '/') width = art_max(width, digit(*c++));
    return width * cell_of(pen) + pen.weight + gap_of(pen);
}

float strokes_width(stroke_pen pen, const char *text) {
    float width = -gap_of(pen);
    while (*text) width += advance_of(pen, *text++);
    return width;
}

void strokes_write(weft_canvas *canvas, stroke_pen pen, weft_vec2 at, weft_align align,
                   const char *text) {
    pen.height = art_round(pen.height);
    weft_vec2 corner = {art_round(at.x - strokes_width(pen, text) * (float)align / 2),
                        art_round(at.y - pen.height / 2)};
    for (; *text; text++) {
        strokes_draw(canvas, pen, corner, glyph_of(*text));
        corner.x += advance_of(pen, *text);
    }
}
