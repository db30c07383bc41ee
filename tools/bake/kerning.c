/* Kerning comes from HarfBuzz, since FreeType reads only the old `kern` table and most fonts now
 * have theirs in GPOS. Shaping every pair is quadratic, so only the first glyphs are kerned. */
#include "font.h"

#include "base/report.h"

#include <hb.h>

#define MOST_KERNED 512
#define FIRST_CJK 0x2E80

static int32_t kerning_of(hb_font_t *font, hb_buffer_t *buffer, uint32_t left, uint32_t right) {
    static const hb_feature_t unjoined[] = {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, UINT_MAX},
                                            {HB_TAG('c', 'l', 'i', 'g'), 0, 0, UINT_MAX},
                                            {HB_TAG('c', 'a', 'l', 't'), 0, 0, UINT_MAX}};
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, (uint32_t[]){left, right}, 2, 0, 2);
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer);
    if (hb_buffer_get_direction(buffer) != HB_DIRECTION_LTR) return 0;
    hb_shape(font, buffer, unjoined, G_N_ELEMENTS(unjoined));
    if (hb_buffer_get_length(buffer) != 2) return 0;
    const hb_glyph_position_t *at = hb_buffer_get_glyph_positions(buffer, NULL);
    uint32_t first = hb_buffer_get_glyph_infos(buffer, NULL)->codepoint;
    int32_t change = at[0].x_advance - hb_font_get_glyph_h_advance(font, first) + at[1].x_offset -
                     at[0].x_offset;
    return at[0].x_advance && at[1].x_advance ? (change + (change < 0 ? -32 : 32)) / 64 : 0;
}

static hb_font_t *font_of(const GByteArray *bytes, uint32_t size) {
    hb_blob_t *blob =
        hb_blob_create((const char *)bytes->data, bytes->len, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(face);
    hb_font_set_scale(font, (int)size * 64, (int)size * 64);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return font;
}

GArray *find_pairs(const char *path, const GByteArray *bytes, uint32_t size, GArray *glyphs) {
    weft_glyph_record *all = (weft_glyph_record *)glyphs->data;
    uint32_t end = 1;
    while (end < glyphs->len && weft_u32(all[end].code_point) < FIRST_CJK) end++;
    if (end > MOST_KERNED + 1) {
        end = MOST_KERNED + 1;
        report("%s: characters from U+%04X on are not kerned: the limit is %d glyphs", path,
               weft_u32(all[end].code_point), MOST_KERNED);
    }
    hb_font_t *font = font_of(bytes, size);
    hb_buffer_t *buffer = hb_buffer_create();
    GArray *pairs = g_array_new(false, false, sizeof(weft_pair_record));
    for (uint32_t left = 1; left < glyphs->len; left++) {
        for (uint32_t right = 1; left < end && right < end && pairs->len < UINT16_MAX; right++) {
            int32_t kerning = kerning_of(font, buffer, weft_u32(all[left].code_point),
                                         weft_u32(all[right].code_point));
            weft_pair_record pair = {weft_to_le16(right), weft_to_le16(kerning)};
            if (kerning) g_array_append_val(pairs, pair);
        }
        all[left].pairs_end = weft_to_le16(pairs->len);
    }
    if (pairs->len == UINT16_MAX)
        report("%s: only the first %d kerning pairs are kept", path, UINT16_MAX);
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    return pairs;
}
