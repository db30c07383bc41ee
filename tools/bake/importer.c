#include "importer.h"

#include "base/report.h"

#include <sys/stat.h>

static const importer *const importers[] = {&image_importer, &font_importer, &map_importer,
                                            &model_importer, NULL};

const char *asset_type_name(weft_asset_type type) {
    static const char *const names[] = {[WEFT_ASSET_IMAGE] = "image",
                                        [WEFT_ASSET_FONT] = "font",
                                        [WEFT_ASSET_MAP] = "map",
                                        [WEFT_ASSET_MODEL] = "model"};
    return names[type];
}

void print_importers(FILE *stream) {
    fputs("Files that can be baked:\n", stream);
    for (size_t i = 0; importers[i]; i++) fprintf(stream, "  %s\n", importers[i]->kinds);
}

static char *name_for(const char *path, const bake_options *options) {
    if (options->name && *options->name) return g_utf8_make_valid(options->name, -1);
    g_autofree char *base = g_path_get_basename(path);
    char *dot = strrchr(base, '.');
    if (dot && dot != base) *dot = '\0';
    /* macOS spells accents apart from their letters. */
    g_autofree char *valid = g_utf8_make_valid(base, -1);
    return g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
}

bool import_file(input *file, const bake_options *options, pack_writer *pack) {
    g_autofree char *name = name_for(file->path, options);
    pack_depend(pack, file->path);
    for (size_t i = 0; importers[i]; i++)
        if (importers[i]->recognises(file)) return importers[i]->import(file, name, options, pack);
    report("%s: not a kind of file that weft knows, judging by its content", file->path);
    print_importers(stderr);
    return false;
}

GByteArray *read_whole(input *file) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    uint8_t piece[16384];
    struct stat status; /* only a pipe has to be read for its size to be known */
    bool fits = fstat(fileno(file->stream), &status) != 0 || status.st_size <= PACK_MAX_BYTES;
    for (size_t size; fits && (size = input_read(file, piece, sizeof piece));) {
        fits = bytes->len + size <= PACK_MAX_BYTES;
        if (fits) g_byte_array_append(bytes, piece, (guint)size);
    }
    if (ferror(file->stream))
        report("%s: %s", file->path, input_fault(file));
    else if (!fits)
        report("%s: too large: the limit is %u bytes", file->path, PACK_MAX_BYTES);
    else
        return g_steal_pointer(&bytes);
    return NULL;
}

size_t mark_length(const input *file) {
    return file->head_size >= 3 && memcmp(file->head, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}
