#include "draw/lines.h"

weft_glyph weft_advance(weft_pen *pen, const weft_face *face, uint32_t code_point) {
    bool tab = code_point == '\t';
    weft_glyph glyph = {0};
    for (int32_t n = code_point == '\r' || code_point == 0xFEFF ? 0 : tab ? 4 : 1; n; n--)
        glyph = weft_advance_plain(pen, face, tab ? ' ' : code_point);
    return glyph;
}

static bool is_blank(uint32_t code_point) {
    return code_point == ' ' || code_point == '\t' || code_point == '\r';
}

static bool is_cjk(uint32_t code_point) {
    return (code_point >= 0x2E80 && code_point <= 0x9FFF) ||
           (code_point >= 0x20000 && code_point <= 0x3FFFF);
}

/* Ideographic commas and stops stay with the character before them. */
static bool may_break_between(uint32_t before, uint32_t after) {
    if (after == 0x3001 || after == 0x3002 || after == 0xFF0C) return false;
    return is_blank(before) || is_cjk(before) || is_cjk(after) ||
           (before == '-' && (after < '0' || after > '9'));
}

weft_line weft_break_line(const weft_face *face, const uint8_t *at, const uint8_t *end,
                          int32_t widest) {
    weft_pen pen = {0, 0};
    /* Up to the last character that is not blank, and up to the last place for a break. */
    weft_line inked = {NULL, NULL, 0}, broken = inked;
    for (uint32_t before = 0; at < end;) {
        inked.next = at;
        uint32_t code_point = weft_take_code_point(&at, end);
        if (code_point == '\n') return (weft_line){inked.next, at, pen.x};
        weft_advance(&pen, face, code_point);
        if (!is_blank(code_point)) {
            if (inked.end && may_break_between(before, code_point)) broken = inked;
            if (inked.end && pen.x > widest) return broken.end ? broken : inked;
            inked = (weft_line){at, NULL, pen.x};
        }
        before = code_point;
    }
    return (weft_line){end, NULL, pen.x};
}
