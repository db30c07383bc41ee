/* A font while a call uses it. The three kinds differ only in how a glyph is found. */
#ifndef WEFT_ASSET_FACE_H
#define WEFT_ASSET_FACE_H

#include "asset/builtin_font.h"
#include "asset/records.h"
#include "pixel/stamp/stamp.h"

#include "weft/text.h"

typedef struct weft_face {
    const weft_font_record *baked;
    const weft_glyph_record *glyphs;
    weft_masks masks; /* with no bytes, the glyphs are cells of a texture of any format */
    int32_t line_height, ascent;
    uint32_t first, count; /* the code points that are numbered in order */
    /* Of a sheet; the built-in font has no cell_width. */
    int32_t cell_width;
    uint32_t columns, replacement;
} weft_face;

typedef struct weft_glyph {
    uint32_t source; /* an offset into the masks; with none, u | v << 16 */
    int32_t width, height, left, top, advance;
    uint32_t number;
} weft_glyph;

weft_face weft_builtin_face(void);
weft_face weft_baked_face(const weft_font_record *font);

/* False if no cell fits in the texture. */
bool weft_sheet_face(weft_face *face, weft_font font, const weft_texels *texels);

/* A glyph's number by search; 0 is the replacement mark. */
uint32_t weft_search_glyphs(const weft_face *face, uint32_t code_point);

WEFT_INLINE weft_glyph weft_baked_glyph(const weft_face *face, uint32_t code_point) {
    /* Most fonts begin with an unbroken range. */
    uint32_t number = code_point - face->first + 1;
    if (number - 1 >= face->count || weft_u32(face->glyphs[number].code_point) != code_point)
        number = weft_search_glyphs(face, code_point);
    const weft_glyph_record *g = &face->glyphs[number];
    return (weft_glyph){weft_u32(g->mask),
                        weft_u16(g->width),
                        weft_u16(g->height),
                        weft_i16(g->left),
                        weft_i16(g->top),
                        weft_i16(g->advance),
                        number};
}

WEFT_INLINE weft_glyph weft_builtin_glyph(uint32_t cell) {
    uint32_t bank = cell * 43 >> 9; /* cell / WEFT_BUILTIN_COLUMNS */
    int32_t width = weft_builtin_widths[cell] - '0';
    return (weft_glyph){cell + bank * (WEFT_BUILTIN_ROWS - 1) * WEFT_BUILTIN_COLUMNS,
                        cell ? width : 0,
                        WEFT_BUILTIN_ROWS,
                        0,
                        1,
                        width + 1,
                        0};
}

WEFT_INLINE weft_glyph weft_glyph_for(const weft_face *face, uint32_t code_point) {
    if (face->baked) return weft_baked_glyph(face, code_point);
    uint32_t cell = code_point - face->first;
    bool missing = cell >= face->count;
    if (missing) cell = face->replacement;
    if (!face->cell_width) return weft_builtin_glyph(cell);
    uint32_t u = cell % face->columns * (uint32_t)face->cell_width;
    uint32_t v = cell / face->columns * (uint32_t)face->line_height;
    return (weft_glyph){face->masks.bytes ? v * face->masks.stride + u : v << 16 | u,
                        missing && code_point == ' ' ? 0 : face->cell_width,
                        face->line_height,
                        0,
                        0,
                        face->cell_width,
                        0};
}

int32_t weft_search_pairs(const weft_face *face, uint32_t left, uint32_t right);

/* Between two glyphs, by number. Number 0 is never kerned. */
WEFT_INLINE int32_t weft_kerning(const weft_face *face, uint32_t left, uint32_t right) {
    if (!left || face->glyphs[left].pairs_end.raw == face->glyphs[left - 1].pairs_end.raw) return 0;
    return weft_search_pairs(face, left, right);
}

#endif
