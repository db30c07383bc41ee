#include "source.h"

#include "base/output.h"
#include "importer.h"

#define BYTES_A_LINE 24

static const char notice[] = "/* Written by `weft bake`. Do not edit. */\n";

/* Lower-case letters, digits and single underscores between them; it may be empty. */
static char *identifier_of(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *ascii = g_str_to_ascii(valid, "C");
    GString *result = g_string_new("");
    for (const char *c = ascii; *c; c++) {
        if (!g_ascii_isalnum(*c)) continue;
        if (result->len && !g_ascii_isalnum(c[-1])) g_string_append_c(result, '_');
        g_string_append_c(result, g_ascii_tolower(*c));
    }
    return g_string_free(result, false);
}

static char *prefix_of(const char *path) {
    g_autofree char *base = g_path_get_basename(path);
    *strrchr(base, '.') = '\0';
    g_autofree char *name = identifier_of(base);
    bool usable = g_ascii_isalpha(*name) && !g_str_has_prefix(name, "weft");
    return g_strconcat(usable ? "" : *name ? "assets_" : "assets", name, NULL);
}

static void append_numbers(GString *text, const char *prefix, const pack_writer *pack) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_string_append(text,
                    "/* The assets' numbers, for weft_pack_texture and the like. */\nenum {\n");
    for (guint i = 0; i < pack->entries->len; i++) {
        const pack_entry *entry = pack_at(pack, i);
        if (!*entry->name) continue;
        g_autofree char *name = identifier_of(entry->name);
        g_autofree char *wanted =
            g_strconcat(prefix, "_", asset_type_name(entry->type), *name ? "_" : "", name, NULL);
        g_autofree char *constant = g_ascii_strup(take_name(taken, wanted), -1);
        g_string_append_printf(text, "    %s = %u,\n", constant, i);
    }
    g_string_append(text, "};\n");
}

static GString *header_of(const char *prefix, const pack_writer *pack, const GByteArray *bytes) {
    g_autofree char *upper = g_ascii_strup(prefix, -1);
    GString *text = g_string_new(notice);
    g_string_append_printf(text,
                           "#ifndef %s_BAKED_H\n#define %s_BAKED_H\n\n"
                           "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
                           "/* For weft_pack_open, with its sizeof. */\n"
                           "extern const unsigned char %s_pack[%u];\n\n"
                           "#ifdef __cplusplus\n}\n#endif\n\n",
                           upper, upper, prefix, bytes->len);
    append_numbers(text, prefix, pack);
    return g_string_append(text, "\n#endif\n");
}

static GString *source_of(const char *prefix, const GByteArray *bytes) {
    char numbers[256][5];
    for (int i = 0; i < 256; i++) g_snprintf(numbers[i], sizeof numbers[i], "%d,", i);
    GString *text = g_string_new(notice);
    g_string_append_printf(text,
                           "#ifdef __cplusplus\nextern \"C\"\n#endif\n"
                           "const unsigned char %s_pack[%u] __attribute__((aligned(4))) = {",
                           prefix, bytes->len);
    for (guint i = 0; i < bytes->len; i++) {
        if (i % BYTES_A_LINE == 0) g_string_append_c(text, '\n');
        g_string_append(text, numbers[bytes->data[i]]);
    }
    return g_string_append(text, "\n};\n");
}

bool write_source(const char *path, const pack_writer *pack, const GByteArray *bytes) {
    g_autofree char *prefix = prefix_of(path), *header_path = g_strdup(path);
    header_path[strlen(path) - 1] = 'h';
    g_autoptr(GString) source = source_of(prefix, bytes), header = header_of(prefix, pack, bytes);
    g_autofree char *before = NULL;
    gsize size_before = 0;
    bool existed = g_file_get_contents(header_path, &before, &size_before, NULL);
    if (!output_write(header_path, header->str, header->len)) return false;
    if (output_write(path, source->str, source->len)) return true;
    /* The two only make sense together. */
    if (existed)
        output_write(header_path, before, size_before);
    else
        remove(header_path);
    return false;
}
