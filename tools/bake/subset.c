/* Which characters of a font are baked. */
#include "font.h"

#include "base/report.h"

#define CODE_POINTS 0x110000
#define MOST_NAMED 12

enum { UNWANTED, WANTED_IF_THERE, WANTED };

static void want_ranges(uint8_t *wanted, const char *ranges) {
    for (uint32_t first, last; *ranges && scan_range(&ranges, &first, &last);)
        memset(wanted + first, first == last ? WANTED : WANTED_IF_THERE, last - first + 1);
}

static bool want_text(uint8_t *wanted, const char *source, const char *text, size_t size) {
    const char *end;
    if (!g_utf8_validate_len(text, size, &end))
        return FAIL("%s: not UTF-8, from byte %td on", source, end - text);
    for (; text < end; text = g_utf8_next_char(text)) wanted[g_utf8_get_char(text)] = WANTED;
    return true;
}

static bool want_file(uint8_t *wanted, const char *path, pack_writer *pack) {
    input file;
    if (!input_open(&file, path)) return false;
    g_autoptr(GByteArray) bytes = read_whole(&file);
    input_close(&file);
    pack_depend(pack, path);
    return bytes && want_text(wanted, path, (const char *)bytes->data, bytes->len);
}

static bool want(uint8_t *wanted, const bake_options *options, pack_writer *pack) {
    if (options->ranges) want_ranges(wanted, options->ranges);
    if (!options->ranges && !options->chars && !options->text_file) want_ranges(wanted, "32-255");
    if (options->chars && !want_text(wanted, "--chars", options->chars, strlen(options->chars)))
        return false;
    return !options->text_file || want_file(wanted, options->text_file, pack);
}

GArray *choose_code_points(const char *path, FT_Face face, const bake_options *options,
                           pack_writer *pack) {
    g_autofree uint8_t *wanted = g_malloc0(CODE_POINTS);
    if (!want(wanted, options, pack)) return NULL;
    g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(uint32_t));
    g_autoptr(GString) named = g_string_new("");
    uint32_t missing = 0;
    for (uint32_t c = ' '; c < CODE_POINTS; c++) {
        if (c != ' ' && (!wanted[c] || g_unichar_iscntrl(c) || c == 0xFEFF)) continue;
        if (c == ' ' || FT_Get_Char_Index(face, c))
            g_array_append_val(chosen, c);
        else if (wanted[c] == WANTED && missing++ < MOST_NAMED)
            g_string_append_printf(named, " U+%04X", c);
    }
    if (missing)
        report("%s: the font lacks %u of the characters asked for:%s%s", path, missing, named->str,
               missing > MOST_NAMED ? " ..." : "");
    if (chosen->len == 1)
        report("%s: the font has none of the characters asked for; try --range all", path);
    else if (chosen->len > UINT16_MAX)
        report("%s: too many glyphs: the limit is %d", path, UINT16_MAX);
    else
        return g_steal_pointer(&chosen);
    return NULL;
}
