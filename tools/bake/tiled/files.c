/* The files that a map names. */
#include "tiled.h"

#include <stdlib.h>

static bool open_named(map *m, const xml_node *from, const char *path, input *file) {
    if (m->failed) return false;
    pack_depend(m->pack, path);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return input_open(file, path);
    return xml_fail(from, "cannot read %s: %s", path,
                    g_file_test(path, G_FILE_TEST_EXISTS) ? "not a regular file" : "no such file");
}

const xml_node *load_document(map *m, const xml_node *from, const char *path, const char *root) {
    g_autofree char *full = xml_path(from, path), *canonical = g_canonicalize_filename(full, NULL);
    g_autofree char *key = g_strconcat(root, canonical, NULL);
    xml_document *document = g_hash_table_lookup(m->documents, key);
    input file;
    if (!document && open_named(m, from, full, &file)) {
        if (file.head[mark_length(&file)] == '{')
            xml_fail(from, "%s is JSON; in Tiled, save the %s as XML", full, root);
        else
            document = xml_read(&file, root, &m->failed);
        input_close(&file);
        if (document) g_hash_table_insert(m->documents, g_steal_pointer(&key), document);
    }
    m->failed |= !document;
    return document ? document->root : NULL;
}

void free_bitmap(void *data) {
    free(((bitmap *)data)->pixels);
    g_free(data);
}

const bitmap *load_image(map *m, const xml_node *node) {
    const char *source = xml_text(node, "source", NULL);
    if (!source) {
        xml_fail(node, "an image inside the file cannot be baked; save it as a file of its own");
        return NULL;
    }
    uint32_t color_key = xml_color(node, "trans", 0);
    g_autofree char *path = xml_path(node, source),
                    *key = g_strdup_printf("%x %s", color_key, path);
    bitmap *b = g_hash_table_lookup(m->images, key);
    if (b) return m->failed ? NULL : b;
    b = g_new0(bitmap, 1);
    g_hash_table_insert(m->images, g_steal_pointer(&key), b);
    input file;
    bool opened = open_named(m, node, path, &file);
    m->failed |= !opened || !bitmap_read(&file, color_key, b);
    if (opened) input_close(&file);
    return m->failed ? NULL : b;
}
