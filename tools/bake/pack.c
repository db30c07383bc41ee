#include "pack.h"

#include "base/report.h"

static void clear_entry(void *data) {
    pack_entry *entry = data;
    g_free(entry->name);
    g_free(entry->summary);
    g_byte_array_unref(entry->bytes);
}

pack_writer pack_new(void) {
    pack_writer pack = {g_array_new(false, false, sizeof(pack_entry)),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                        g_ptr_array_new_with_free_func(g_free), 0};
    g_array_set_clear_func(pack.entries, clear_entry);
    return pack;
}

void pack_free(pack_writer *pack) {
    g_array_unref(pack->entries);
    g_hash_table_unref(pack->names);
    g_ptr_array_unref(pack->sources);
}

GByteArray *entry_new(size_t record_size) {
    return g_byte_array_new_take(g_malloc0(record_size), record_size);
}

weft_table entry_append(GByteArray *entry, const void *items, size_t count, size_t item_size) {
    static const uint8_t padding[3];
    weft_table table = {weft_to_le32(entry->len), weft_to_le32((int64_t)count)};
    if (count) g_byte_array_append(entry, items, (guint)(count * item_size));
    g_byte_array_append(entry, padding, -entry->len % 4);
    return table;
}

weft_table entry_append_array(GByteArray *entry, GArray *items) {
    return entry_append(entry, items->data, items->len, g_array_get_element_size(items));
}

weft_table entry_append_name(GByteArray *entry, const char *name) {
    return entry_append(entry, name, strlen(name) + 1, 1);
}

/* Each name holds the last number tried after it, so that many alike take no longer. */
char *take_name(GHashTable *taken, const char *wanted) {
    char *name = g_strdup(wanted);
    void *key = NULL, *value = NULL;
    if (g_hash_table_lookup_extended(taken, wanted, &key, &value)) {
        guint number = GPOINTER_TO_UINT(value);
        do {
            g_free(name);
            name = g_strdup_printf("%s_%u", wanted, ++number + 1);
        } while (g_hash_table_contains(taken, name));
        g_hash_table_insert(taken, g_strdup(wanted), GUINT_TO_POINTER(number));
    }
    g_hash_table_insert(taken, name, NULL);
    return name;
}

bool pack_add(pack_writer *pack, weft_asset_type type, const char *name, GByteArray *bytes,
              const char *summary, ...) {
    va_list arguments;
    va_start(arguments, summary);
    pack_entry entry = {type, g_strdup(*name ? take_name(pack->names, name) : ""),
                        g_strdup_vprintf(summary, arguments), bytes};
    va_end(arguments);
    g_array_append_val(pack->entries, entry);
    pack->size += bytes->len;
    return (pack->size <= PACK_MAX_BYTES && pack->entries->len <= WEFT_MAX_ENTRIES) ||
           FAIL("the pack is too large: the limit is %u bytes and %d assets", PACK_MAX_BYTES,
                WEFT_MAX_ENTRIES);
}

void pack_depend(pack_writer *pack, const char *path) {
    g_ptr_array_add(pack->sources, g_canonicalize_filename(path, NULL));
}

GByteArray *pack_finish(const pack_writer *pack) {
    size_t count = pack->entries->len;
    GByteArray *bytes = entry_new(sizeof(weft_pack_record) + count * sizeof(weft_entry_record));
    for (size_t i = 0; i < count; i++) {
        const pack_entry *entry = pack_at(pack, i);
        weft_entry_record record = {.type = weft_to_le32(entry->type)};
        record.name = entry_append_name(bytes, entry->name);
        record.bytes = entry_append(bytes, entry->bytes->data, entry->bytes->len, 1);
        memcpy(bytes->data + sizeof(weft_pack_record) + i * sizeof record, &record, sizeof record);
    }
    weft_pack_record *header = (weft_pack_record *)bytes->data;
    memcpy(header->magic, WEFT_PACK_MAGIC, sizeof header->magic);
    header->version = weft_to_le32(WEFT_PACK_VERSION);
    header->size = weft_to_le32(bytes->len);
    header->entry_count = weft_to_le32((int64_t)count);
    header->checksum = weft_to_le32(weft_pack_checksum(header));
    return bytes;
}
