#include "asset/face.h"

/* Every field is given, or compilers call a memset that on firmware goes byte by byte. */

weft_face weft_builtin_face(void) {
    return (weft_face){
        .masks = {weft_builtin_masks, sizeof weft_builtin_masks, WEFT_BUILTIN_COLUMNS, 1},
        .line_height = WEFT_BUILTIN_LINE_HEIGHT,
        .ascent = WEFT_BUILTIN_ASCENT,
        .first = ' ',
        .count = WEFT_BUILTIN_GLYPHS,
        .replacement = WEFT_BUILTIN_GLYPHS - 1};
}

weft_face weft_baked_face(const weft_font_record *font) {
    const weft_glyph_record *glyphs = weft_table_at(font, font->glyphs);
    return (weft_face){.baked = font,
                       .glyphs = glyphs,
                       .masks = {weft_table_at(font, font->masks), weft_u32(font->masks.count), 0,
                                 (uint8_t)weft_u32(font->bits)},
                       .line_height = weft_u16(font->line_height),
                       .ascent = weft_i16(font->ascent),
                       .first = weft_u32(glyphs[1].code_point),
                       .count = weft_u32(font->glyphs.count) - 1,
                       .cell_width = 0,
                       .columns = 0,
                       .replacement = 0};
}

bool weft_sheet_face(weft_face *face, weft_font font, const weft_texels *texels) {
    if (!font.cell_width || font.cell_width > texels->width || !font.cell_height ||
        font.cell_height > texels->height)
        return false;
    uint32_t columns = (uint32_t)texels->width / font.cell_width;
    uint32_t rows = (uint32_t)texels->height / font.cell_height;
    uint32_t count = columns * (rows < UINT16_MAX ? rows : UINT16_MAX), mark = '?' - font.first;
    *face = (weft_face){
        NULL,       NULL,  {NULL, 0, 0, 0}, font.cell_height, font.cell_height,
        font.first, count, font.cell_width, columns,          mark < count ? mark : count - 1};
    if (texels->format == WEFT_FORMAT_A8 && !texels->key && texels->stride <= UINT16_MAX)
        face->masks = (weft_masks){texels->rows,
                                   (uint32_t)texels->stride * (uint32_t)(texels->height - 1) +
                                       (uint32_t)texels->width,
                                   (uint16_t)texels->stride, 8};
    return true;
}

uint32_t weft_search_glyphs(const weft_face *face, uint32_t code_point) {
    for (uint32_t low = 1, high = face->count + 1; low < high;) {
        uint32_t middle = (low + high) / 2, found = weft_u32(face->glyphs[middle].code_point);
        if (found == code_point) return middle;
        if (found < code_point)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}

int32_t weft_search_pairs(const weft_face *face, uint32_t left, uint32_t right) {
    const weft_pair_record *pairs = weft_table_at(face->baked, face->baked->pairs);
    uint32_t end = weft_u16(face->glyphs[left].pairs_end);
    uint32_t i = weft_u16(face->glyphs[left - 1].pairs_end);
    while (i < end && weft_u16(pairs[i].right) < right) i++;
    return i < end && weft_u16(pairs[i].right) == right ? weft_i16(pairs[i].kerning) : 0;
}
