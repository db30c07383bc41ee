/* Fonts and text. */
#ifndef WEFT_TEXT_H
#define WEFT_TEXT_H

#include "draw.h"

/* All zero is the built-in ASCII font, which needs no set-up. The others come from weft_pack_font
 * or weft_sheet_font. A font owns nothing, so there is nothing to free. */
typedef struct weft_font {
    uint64_t id;
    uint16_t cell_width, cell_height;
    uint32_t first;
} weft_font;

/* The built-in font's rows: from one line to the next, and from a line's top to its baseline. */
#define WEFT_BUILTIN_LINE_HEIGHT 11
#define WEFT_BUILTIN_ASCENT 8

/* A monospaced font from a texture of equal cells, which hold the code points from `first` on,
 * along the rows. A8 is fastest. Its replacement mark is '?', or else its last cell. */
static inline weft_font weft_sheet_font(weft_texture texture, uint16_t cell_width,
                                        uint16_t cell_height, uint32_t first) {
    weft_font font = {texture.id, cell_width, cell_height, first};
    return font;
}

typedef enum weft_align { WEFT_ALIGN_LEFT, WEFT_ALIGN_CENTER, WEFT_ALIGN_RIGHT } weft_align;

typedef enum weft_valign {
    WEFT_VALIGN_TOP,
    WEFT_VALIGN_MIDDLE,
    WEFT_VALIGN_BOTTOM,
    WEFT_VALIGN_BASELINE /* of the first line */
} weft_valign;

/* A line feed starts a new line, and a tab is four spaces wide. Carriage returns and byte order
 * marks are ignored. Invalid UTF-8 and missing glyphs show the font's replacement mark. */
typedef struct weft_text {
    weft_font font;
    const char *utf8;
    size_t length;      /* in bytes; left out, up to the terminating zero */
    weft_vec2 at;       /* the anchor, which moves to the nearest pixel corner */
    weft_align align;   /* which point of each line lies at the anchor's x */
    weft_valign valign; /* which point of all the lines lies at its y */
    /* Lines longer than this many pixels break at a space, after a hyphen or beside a CJK
     * character, or else within the word. Left out, they do not. */
    uint32_t wrap_width;
    int8_t line_gap; /* added between lines, before scaling */
    uint8_t scale;   /* left out, 1 */
    weft_tint tint;  /* the colour; left out, white */
} weft_text;

/* In a frame, each 64 visible glyphs take a command, and each takes 12 of frame.command_bytes. */
WEFT_API weft_status weft_draw_text(weft_canvas *canvas, const weft_text *text);

typedef struct weft_text_metrics {
    weft_box box;   /* of the lines on the canvas, by the glyphs' advances */
    uint32_t lines; /* at least 1 */
    int32_t width, height;
    int32_t line_height, ascent; /* scaled; from line to line, and from top to baseline */
} weft_text_metrics;

/* Where weft_draw_text would put the text. */
WEFT_API weft_status weft_measure_text(const weft_renderer *renderer, const weft_text *text,
                                       weft_text_metrics *metrics);

#endif
