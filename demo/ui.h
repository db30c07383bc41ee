/* What the scenes that look like an interface share: a scale, a palette, cards and lettering. */
#ifndef DEMO_UI_H
#define DEMO_UI_H

#include "strokes.h"

#define UI_RGB(hex) \
    { (hex) >> 16, (hex) >> 8 & 255, (hex)&255, 255 }
#define UI_COLOR(hex) ((weft_color)UI_RGB(hex))
#define UI_BRIGHT UI_COLOR(0xF4F6FF)
#define UI_MUTED UI_COLOR(0x98A2C8)

typedef struct ui {
    weft_canvas *canvas;
    weft_rect screen;
    float unit; /* pixels to one of a 320x240 screen's, either way up */
    bool upright;
    bool cramped; /* labels cannot shrink with the rest, so lesser ones are left out */
} ui;

ui ui_of(const demo_stage *stage, weft_canvas *canvas);

/* Whether labels are strokes. On a small screen, the built-in font is sharper and needs less room.
 */
static inline bool ui_is_fine(const ui *u) {
    return u->unit >= 1.4F;
}

/* Units as whole pixels, and at least one. */
static inline float ui_px(const ui *u, float units) {
    return art_max(1, art_round(units * u->unit));
}

static inline float ui_width(weft_rect r) {
    return r.x1 - r.x0;
}

static inline float ui_height(weft_rect r) {
    return r.y1 - r.y0;
}

static inline weft_vec2 ui_centre(weft_rect r) {
    return weft_anchor_point(r, WEFT_ANCHOR_CENTER);
}

static inline weft_rect ui_inset(weft_rect r, float x, float y) {
    return (weft_rect){r.x0 + x, r.y0 + y, r.x1 - x, r.y1 - y};
}

/* These cut a piece of whole pixels off `*rest`, and a gap after it. */
weft_rect ui_cut_top(weft_rect *rest, float height, float gap);
weft_rect ui_cut_left(weft_rect *rest, float width, float gap);

/* A rounded rectangle that goes from one colour to another, downwards or else to the right. */
void ui_shade(const ui *u, weft_rect rect, float radius, weft_color from, weft_color to, bool down);

void ui_box(const ui *u, weft_rect rect, float radius, weft_color color);
void ui_disc(const ui *u, weft_vec2 center, float radius, weft_color color);

/* Light that fades out to `radius`. */
void ui_glow(const ui *u, weft_vec2 center, float radius, weft_color color);

/* Covers the screen with a night blue that is lighter around `light`. */
void ui_backdrop(const ui *u, weft_vec2 light, weft_color color);

void ui_card(const ui *u, weft_rect rect);

/* `at.y` is the middle of the capitals. */
void ui_label(const ui *u, weft_vec2 at, weft_align align, weft_color color, const char *text);
void ui_heading(const ui *u, weft_vec2 at, weft_align align, float height, weft_color color,
                const char *text);

typedef struct ui_digits {
    char text[12];
} ui_digits;

/* With zeros in front up to `least` digits, of which there are at most 10. */
ui_digits ui_number(uint32_t value, int least);

#endif
