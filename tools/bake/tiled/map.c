#include "tiled.h"

/* UTF-16 has zeros between its letters. */
static bool recognises(const input *file) {
    char text[sizeof file->head + 1], *end = text;
    for (size_t i = 0; i < file->head_size; i++)
        if (file->head[i]) *end++ = (char)file->head[i];
    *end = '\0';
    const char *start = text + strspn(text, "\xEF\xBB\xBF\xFF\xFE \t\r\n");
    bool cut_short =
        file->head_size < sizeof file->head && !strstr(start, "/>") && !strstr(start, "</");
    return *start == '<' && (strstr(start, "<map") || strstr(start, "<tileset") || cut_short);
}

static int by_first_gid(const void *a, const void *b) {
    return (int)(*(tileset *const *)a)->first_gid - (int)(*(tileset *const *)b)->first_gid;
}

static void load_tilesets(map *m) {
    XML_EACH(node, m->root) {
        tileset *set = xml_is(node, "tileset") ? load_tileset(m, node) : NULL;
        if (!set) continue;
        if (set->first_gid) xml_fail(node, "the map names this tileset twice");
        set->first_gid = (uint32_t)xml_int(node, "firstgid", 1, WEFT_TILE_NUMBER, 1);
        g_ptr_array_add(m->numbered_sets, set);
    }
    g_ptr_array_sort(m->numbered_sets, by_first_gid);
}

static bool bake_map(map *m, const char *name) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    read_lattice(m);
    uint32_t background = GUINT32_TO_LE(weft_premultiply(xml_color(m->root, "backgroundcolor", 0)));
    load_tilesets(m);
    bake_layers(m);
    weft_map_record record = {0};
    if (m->failed || !bake_tiles(m, &record)) return false;
    weft_box box = map_box(m);
    int32_t sides[4] = {box.x0, box.y0, box.x1, box.y1};
    for (size_t i = 0; i < 4; i++) record.box[i] = weft_to_le32(sides[i]);
    memcpy(&record.background, &background, sizeof background);
    record.layers = entry_append_array(m->entry, m->layers);
    memcpy(m->entry->data, &record, sizeof record);
    return pack_add(m->pack, WEFT_ASSET_MAP, name, g_byte_array_ref(m->entry),
                    "%dx%d pixels, %s, %u layer%s, %u tile%s", box.x1 - box.x0, box.y1 - box.y0,
                    orientations[m->orientation], m->layers->len, m->layers->len == 1 ? "" : "s",
                    m->tiles->len, m->tiles->len == 1 ? "" : "s");
}

static void clear_tile(void *data) {
    g_free(((tile *)data)->pixels.pixels);
}

static bool import(input *file, const char *name, const bake_options *options, pack_writer *pack) {
    g_autoptr(GHashTable) documents =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, xml_free);
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_bitmap);
    g_autoptr(GHashTable) sets = g_hash_table_new_full(NULL, NULL, NULL, free_tileset);
    g_autoptr(GPtrArray) numbered_sets = g_ptr_array_new();
    g_autoptr(GArray) tiles = g_array_new(false, false, sizeof(tile));
    g_autoptr(GArray) layers = g_array_new(false, false, sizeof(weft_layer_record));
    g_autoptr(GByteArray) entry = entry_new(sizeof(weft_map_record));
    g_array_set_clear_func(tiles, clear_tile);
    map m = {.options = options,
             .pack = pack,
             .documents = documents,
             .images = images,
             .sets = sets,
             .numbered_sets = numbered_sets,
             .tiles = tiles,
             .layers = layers,
             .entry = entry};
    xml_document *document = xml_read(file, "map", &m.failed);
    if (!document) return false;
    g_hash_table_insert(documents, g_strdup(""), document);
    m.root = document->root;
    return bake_map(&m, name);
}

const importer map_importer = {"Tiled maps: TMX, with their TSX, TX and images", recognises,
                               import};
