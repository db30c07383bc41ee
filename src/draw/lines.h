/* Breaks text into lines, in a font's own pixels. */
#ifndef WEFT_DRAW_LINES_H
#define WEFT_DRAW_LINES_H

#include "asset/face.h"
#include "base/utf8.h"

/* Positions saturate here, so that scaled and moved they still fit 31 bits. */
#define WEFT_FARTHEST_PEN (1 << 21)

typedef struct weft_pen {
    int32_t x;
    uint32_t last; /* the glyph before, for kerning */
} weft_pen;

/* Moves the pen past a glyph, whose `left` then counts from the start of the line. */
WEFT_INLINE weft_glyph weft_advance_plain(weft_pen *pen, const weft_face *face,
                                          uint32_t code_point) {
    weft_glyph glyph = weft_glyph_for(face, code_point);
    int32_t x = pen->x + weft_kerning(face, pen->last, glyph.number);
    glyph.left += x;
    x += glyph.advance;
    if (WEFT_UNLIKELY((uint32_t)(x + WEFT_FARTHEST_PEN) > 2 * WEFT_FARTHEST_PEN)) x = pen->x;
    *pen = (weft_pen){x, glyph.number};
    return glyph;
}

/* The same for any character but a line feed. */
weft_glyph weft_advance(weft_pen *pen, const weft_face *face, uint32_t code_point);

typedef struct weft_line {
    const uint8_t *end;
    const uint8_t *next; /* null after the last line */
    int32_t width;
} weft_line;

/* The line that begins at `at`. One that is broken holds at least a character. */
weft_line weft_break_line(const weft_face *face, const uint8_t *at, const uint8_t *end,
                          int32_t widest);

#endif
