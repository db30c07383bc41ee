/* Writes a pack from entries. src/asset/records.h has their layout. */
#ifndef TOOLS_BAKE_PACK_H
#define TOOLS_BAKE_PACK_H

#include <asset/pack.h>
#include <glib.h>

/* Well inside what 32-bit offsets reach. */
#define PACK_MAX_BYTES (1u << 30)

typedef struct pack_entry {
    weft_asset_type type;
    char *name;    /* unique in the pack, or empty for a part of the next named entry */
    char *summary; /* for people */
    GByteArray *bytes;
} pack_entry;

typedef struct pack_writer {
    GArray *entries;
    GHashTable *names;
    GPtrArray *sources; /* the paths of the files that were read */
    size_t size;
} pack_writer;

pack_writer pack_new(void);
void pack_free(pack_writer *pack);

/* An entry's bytes, which begin with zeros for its record. Fill that in last: the bytes move. */
GByteArray *entry_new(size_t record_size);

weft_table entry_append(GByteArray *entry, const void *items, size_t count, size_t item_size);
weft_table entry_append_array(GByteArray *entry, GArray *items);
weft_table entry_append_name(GByteArray *entry, const char *name);

/* Takes the bytes, even when it fails. A name that is taken gets a number. */
__attribute__((format(printf, 5, 6))) bool pack_add(pack_writer *pack, weft_asset_type type,
                                                    const char *name, GByteArray *bytes,
                                                    const char *summary, ...);

static inline pack_entry *pack_at(const pack_writer *pack, size_t index) {
    return &g_array_index(pack->entries, pack_entry, index);
}

/* Notes that the pack depends on a file. */
void pack_depend(pack_writer *pack, const char *path);

GByteArray *pack_finish(const pack_writer *pack);

/* `wanted`, or that with the lowest number after it that is not in `taken`, which then owns it. */
char *take_name(GHashTable *taken, const char *wanted);

#endif
