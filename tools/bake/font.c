/* Fonts, through FreeType. */
#include "font.h"

#include "base/report.h"

#include FT_BITMAP_H
#include <base/box.h>

#define DEFAULT_SIZE 16
#define MOST_MASK_BYTES (256u << 20)

static bool recognises(const input *file) {
    static const char starts[][4] = {"\0\1\0\0", "OTTO", "true", "ttcf", "wOFF"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (file->head_size >= 4 && memcmp(file->head, starts[i], 4) == 0) return true;
    return g_strstr_len((const char *)file->head, (gssize)file->head_size, "STARTFONT") != NULL;
}

/* Debian's FreeType is built without its messages, so this takes them from its header. */
static const char *message_of(FT_Error error) {
#undef FTERRORS_H_
#define FT_ERRORDEF(name, value, message) [value] = (message),
    static const char *const messages[256] = {
#include FT_ERRORS_H
    };
    const char *message = messages[error & 255];
    return message ? message : "unknown error";
}

static uint32_t big32(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* FreeType passes over tables that lie past the end, and so would lose glyphs without a word. */
static bool is_cut_off(const GByteArray *bytes) {
    const uint8_t *data = bytes->data;
    if (bytes->len < 16) return true;
    if (memcmp(data, "wOFF", 4) == 0) return big32(data + 8) > bytes->len;
    if (data[0] && memcmp(data, "OTTO", 4) != 0 && data[0] != 't')
        return !g_strrstr_len((const char *)data, bytes->len, "ENDFONT");
    uint64_t start = memcmp(data, "ttcf", 4) == 0 ? big32(data + 12) : 0;
    if (start + 12 > bytes->len) return true;
    uint64_t end = start + 12 + (uint64_t)(big32(data + start + 4) >> 16) * 16;
    if (end > bytes->len) return true;
    for (const uint8_t *table = data + start + 12; table < data + end; table += 16)
        if ((uint64_t)big32(table + 8) + big32(table + 12) > bytes->len) return true;
    return false;
}

/* A font at one size. */
typedef struct strike {
    const char *path;
    FT_Face face;
    const bake_options *options;
    uint32_t size;
    int32_t ascent;
    GArray *glyphs;
    GByteArray *masks; /* a byte a pixel */
} strike;

static bool set_size(strike *s) {
    FT_Face face = s->face;
    if (FT_IS_SCALABLE(face) || !face->num_fixed_sizes) {
        if (!s->size) s->size = DEFAULT_SIZE;
        FT_Error error = FT_Set_Pixel_Sizes(face, 0, s->size);
        return !error || FAIL("%s: cannot take size %u: %s", s->path, s->size, message_of(error));
    }
    for (int i = 0; i < face->num_fixed_sizes; i++) {
        uint32_t own = (uint32_t)(face->available_sizes[i].y_ppem + 32) / 64;
        if (s->size && s->size != own) continue;
        s->size = own;
        return !FT_Select_Size(face, i) || FAIL("%s: the font's size is not valid", s->path);
    }
    return FAIL("%s: a bitmap font has only its own size, %ld, and not %u", s->path,
                (face->available_sizes->y_ppem + 32) / 64, s->size);
}

static uint8_t coverage_at(const FT_Bitmap *mask, int32_t x, int32_t y) {
    return (uint8_t)(mask->buffer[y * mask->pitch + x] * 255 / (mask->num_grays - 1));
}

static weft_box ink_of(const FT_Bitmap *mask) {
    weft_box ink = {INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t y = 0; y < (int32_t)mask->rows; y++)
        for (int32_t x = 0; x < (int32_t)mask->width; x++)
            if (coverage_at(mask, x, y)) ink = weft_box_union(ink, weft_box_at(x, y, 1, 1));
    return ink.x1 ? ink : (weft_box){0, 0, 0, 0};
}

static void add_glyph(strike *s, uint32_t code_point, const FT_Bitmap *mask, int32_t left,
                      int32_t top, int32_t advance) {
    weft_box ink = ink_of(mask);
    weft_glyph_record glyph = {
        weft_to_le32(code_point),        weft_to_le32(s->masks->len),
        weft_to_le16(ink.x1 - ink.x0),   weft_to_le16(ink.y1 - ink.y0),
        weft_to_le16(left + ink.x0),     weft_to_le16(s->ascent - top + ink.y0),
        .advance = weft_to_le16(advance)};
    g_array_append_val(s->glyphs, glyph);
    size_t at = s->masks->len;
    g_byte_array_set_size(s->masks, s->masks->len + weft_box_area(ink));
    for (int32_t y = ink.y0; y < ink.y1; y++)
        for (int32_t x = ink.x0; x < ink.x1; x++) s->masks->data[at++] = coverage_at(mask, x, y);
}

static bool render_glyph(strike *s, uint32_t code_point) {
    FT_GlyphSlot slot = s->face->glyph;
    FT_Int32 flags = s->options->mono ? FT_LOAD_TARGET_MONO : FT_LOAD_TARGET_LIGHT;
    FT_Bitmap mask;
    FT_Bitmap_Init(&mask);
    FT_Error error = FT_Load_Char(s->face, code_point, FT_LOAD_RENDER | flags);
    if (!error) error = FT_Bitmap_Convert(slot->library, &slot->bitmap, &mask, 1);
    if (!error)
        add_glyph(s, code_point, &mask, slot->bitmap_left, slot->bitmap_top,
                  (int32_t)(slot->advance.x + 32) >> 6);
    FT_Bitmap_Done(slot->library, &mask);
    if (error) return FAIL("%s: cannot draw U+%04X: %s", s->path, code_point, message_of(error));
    return s->masks->len <= MOST_MASK_BYTES ||
           FAIL("%s: the glyphs are too large: the limit is %u pixels", s->path, MOST_MASK_BYTES);
}

/* The replacement mark of a font that has none. */
static void add_box(strike *s) {
    int32_t height = CLAMP(s->ascent * 3 / 4, 3, BAKE_MAX_FONT_SIZE);
    int32_t width = MAX(height * 2 / 3, 3), edge = height / 16 + 1;
    g_autofree uint8_t *box = g_malloc((size_t)width * (size_t)height);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            box[y * width + x] = MIN(MIN(x, width - 1 - x), MIN(y, height - 1 - y)) < edge;
    FT_Bitmap mask = {(unsigned)height, (unsigned)width, width, box, .num_grays = 2};
    add_glyph(s, 0, &mask, edge, height, width + 2 * edge);
}

static bool render_glyphs(strike *s, const GArray *code_points) {
    if (!FT_Get_Char_Index(s->face, 0xFFFD))
        add_box(s);
    else if (!render_glyph(s, 0xFFFD))
        return false;
    for (guint i = 0; i < code_points->len; i++) {
        uint32_t code_point = g_array_index(code_points, uint32_t, i);
        if (!FT_Get_Char_Index(s->face, code_point))
            add_glyph(s, code_point, &(FT_Bitmap){.buffer = &(uint8_t){0}, .num_grays = 2}, 0, 0,
                      (int32_t)s->size / 3 + 1);
        else if (!render_glyph(s, code_point))
            return false;
    }
    return true;
}

static bool has_grey(const GByteArray *masks) {
    for (guint i = 0; i < masks->len; i++)
        if (masks->data[i] % 255) return true;
    return false;
}

/* In place: a packed mask never ends after the byte that is being read. */
static void pack_into_bits(strike *s) {
    guint size = 0;
    for (guint i = 0; i < s->glyphs->len; i++) {
        weft_glyph_record *glyph = &g_array_index(s->glyphs, weft_glyph_record, i);
        const uint8_t *from = s->masks->data + weft_u32(glyph->mask);
        uint32_t width = weft_u16(glyph->width);
        glyph->mask = weft_to_le32(size);
        for (uint32_t y = 0; y < weft_u16(glyph->height); y++) {
            for (uint32_t x = 0; x < width; x += 8) {
                uint32_t bits = 0;
                for (uint32_t n = 0; n < 8 && x + n < width; n++) bits |= (*from++ & 0x80u) >> n;
                s->masks->data[size++] = (uint8_t)bits;
            }
        }
    }
    g_byte_array_set_size(s->masks, size);
}

static bool bake_strike(strike s, const GByteArray *bytes, const GArray *code_points,
                        const char *name, pack_writer *pack) {
    g_autoptr(GArray) glyphs = s.glyphs = g_array_new(false, false, sizeof(weft_glyph_record));
    g_autoptr(GByteArray) masks = s.masks = g_byte_array_new();
    if (!set_size(&s)) return false;
    const FT_Size_Metrics *metrics = &s.face->size->metrics;
    s.ascent = (int32_t)(metrics->ascender + 63) >> 6;
    FT_Pos line_height = (MAX(metrics->height, metrics->ascender - metrics->descender) + 63) >> 6;
    if (!render_glyphs(&s, code_points)) return false;
    bool grey = !s.options->mono && has_grey(masks);
    if (!grey) pack_into_bits(&s);

    weft_font_record record = {weft_to_le16(line_height), weft_to_le16(s.ascent),
                               .bits = weft_to_le32(grey ? 8 : 1)};
    GByteArray *entry = entry_new(sizeof record);
    if (!s.options->no_kerning && FT_IS_SFNT(s.face)) {
        g_autoptr(GArray) pairs = find_pairs(s.path, bytes, s.size, glyphs);
        record.pairs = entry_append_array(entry, pairs);
    }
    record.glyphs = entry_append_array(entry, glyphs);
    record.masks = entry_append(entry, masks->data, masks->len, 1);
    memcpy(entry->data, &record, sizeof record);
    g_autofree char *sized = g_strdup_printf("%s_%u", name, s.size);
    return pack_add(pack, WEFT_ASSET_FONT, s.options->size_count > 1 ? sized : name, entry,
                    "%u px, %u glyphs, %s, %u kerning pairs", s.size, code_points->len,
                    grey ? "anti-aliased" : "1-bit", weft_u32(record.pairs.count));
}

static bool bake_face(strike s, const GByteArray *bytes, const char *name, pack_writer *pack) {
    /* Many BDF fonts name no encoding, and mean their codes to be taken as they are. */
    if (!s.face->charmap && s.face->num_charmaps) FT_Set_Charmap(s.face, s.face->charmaps[0]);
    g_autoptr(GArray) code_points = choose_code_points(s.path, s.face, s.options, pack);
    bool done = code_points != NULL;
    for (uint32_t i = 0; done && i < MAX(s.options->size_count, 1); i++) {
        s.size = s.options->sizes[i];
        done = bake_strike(s, bytes, code_points, name, pack);
    }
    return done;
}

static bool import(input *file, const char *name, const bake_options *options, pack_writer *pack) {
    g_autoptr(GByteArray) bytes = read_whole(file);
    if (!bytes) return false;
    g_byte_array_remove_range(bytes, 0, (guint)mark_length(file));
    if (is_cut_off(bytes)) return FAIL("%s: the file is cut off", file->path);
    g_byte_array_append(bytes, (const uint8_t *)"\n", 1); /* a BDF's last line needs an end */
    FT_Library library = NULL;
    strike s = {.path = file->path, .options = options};
    FT_Error error = FT_Init_FreeType(&library);
    if (!error) error = FT_New_Memory_Face(library, bytes->data, bytes->len, 0, &s.face);
    bool done = error ? FAIL("%s: the font is corrupt: %s", file->path, message_of(error))
                      : bake_face(s, bytes, name, pack);
    FT_Done_FreeType(library);
    return done;
}

const importer font_importer = {"fonts: TTF, OTF, BDF", recognises, import};
