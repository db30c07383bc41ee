#include "options.h"

#include "base/report.h"

#include <glib.h>
#include <stdlib.h>

#define LAST_CODE_POINT 0x10FFFF

static bool scan_code_point(const char **text, uint32_t *code_point) {
    bool hex = !g_ascii_strncasecmp(*text, "U+", 2) || !g_ascii_strncasecmp(*text, "0x", 2);
    const char *digits = *text + (hex ? 2 : 0);
    char *end;
    unsigned long value = strtoul(digits, &end, hex ? 16 : 10);
    *text = end;
    *code_point = (uint32_t)value;
    return g_ascii_isxdigit(*digits) && end != digits && value <= LAST_CODE_POINT;
}

bool scan_range(const char **text, uint32_t *first, uint32_t *last) {
    if (g_ascii_strcasecmp(*text, "all") == 0) {
        *text += 3;
        *first = 0;
        *last = LAST_CODE_POINT;
        return true;
    }
    if (!scan_code_point(text, first)) return false;
    *last = *first;
    if (**text == '-') {
        ++*text;
        if (!scan_code_point(text, last)) return false;
    }
    bool ends = !**text || **text == ',';
    while (**text == ',' || **text == ' ') ++*text;
    return ends && *first <= *last;
}

static bool set_ranges(void *settings, const cli_option *option, const char *text) {
    ((bake_options *)settings)->ranges = text;
    const char *rest = text;
    for (uint32_t first, last; scan_range(&rest, &first, &last);)
        if (!*rest) return true;
    return FAIL("--%s takes 'all' or code points such as 32-126,U+4E00-U+9FFF, not '%s'",
                option->name, text);
}

static bool set_sizes(void *settings, const cli_option *option, const char *text) {
    bake_options *options = settings;
    const char *rest = text;
    for (options->size_count = 0; options->size_count < BAKE_MAX_SIZES; rest++) {
        if (!cli_scan_number(&rest, BAKE_MAX_FONT_SIZE, &options->sizes[options->size_count++]))
            break;
        if (!*rest) return true;
        if (*rest != ',') break;
    }
    return FAIL("--%s takes up to %d sizes from 1 to %d, such as 12,24, not '%s'", option->name,
                BAKE_MAX_SIZES, BAKE_MAX_FONT_SIZE, text);
}

static bool set_grid(void *settings, const cli_option *option, const char *text) {
    bake_options *options = settings;
    return cli_size(option, text, UINT16_MAX, &options->grid_width, &options->grid_height);
}

static bool set_colors(void *settings, const cli_option *option, const char *text) {
    return cli_number(option, text, 256, &((bake_options *)settings)->colors);
}

CLI_CHOICE_SETTER(set_format, bake_options, format, 1)
CLI_CHOICE_SETTER(set_texels, bake_options, texels, 1)
CLI_TEXT_SETTER(set_name, bake_options, name)
CLI_TEXT_SETTER(set_chars, bake_options, chars)
CLI_TEXT_SETTER(set_text_file, bake_options, text_file)
CLI_FLAG_SETTER(set_dither, bake_options, dither)
CLI_FLAG_SETTER(set_mono, bake_options, mono)
CLI_FLAG_SETTER(set_no_kerning, bake_options, no_kerning)

/* Choices stand in the order of their enumerations. */
const cli_option bake_option_table[] = {
    {"format", "rgba8888|bgra8888|rgb888|rgb565|rgb565be",
     "the display's pixels (default rgb565; SPI panels: rgb565be)", .set = set_format},
    {"name", "NAME", "the asset's name (default: the file's, less its extension)", .set = set_name},
    {"texels", "auto|small|fast|rgb565|rgba8888|a8",
     "how to store images (auto: small, but fast for tiles)", .set = set_texels},
    {"colors", "N", "reduce images to a palette of N colours", .set = set_colors},
    {"dither", NULL, "spread the error of a palette or of RGB565", .set = set_dither},
    {"grid", "WxH", "images are sprite sheets with frames of this size", .set = set_grid},
    {"size", "N,...", "fonts' sizes, in pixels an em (default 16)", .set = set_sizes},
    {"range", "A-B,...", "code points to keep, or 'all' (default: Latin-1)", .set = set_ranges},
    {"chars", "TEXT", "keep the characters of TEXT", .set = set_chars},
    {"text", "FILE", "keep the characters of a UTF-8 file", .set = set_text_file},
    {"mono", NULL, "1-bit glyphs, with no anti-aliasing", .set = set_mono},
    {"no-kerning", NULL, "leave out fonts' kerning", .set = set_no_kerning},
    {0},
};
