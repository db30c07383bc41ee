/* Open packs. A pack takes one slot, and a stretch of that slot's generations: the first is the
 * pack's handle and the others are its entries'. So an asset has a handle but takes no memory, and
 * is read from the pack's bytes by each call that uses it.
 *
 * Opening checks all that is later trusted. A new type of entry is a weft_asset_type, a record, and
 * a check in the table of pack.c. */
#ifndef WEFT_ASSET_PACK_H
#define WEFT_ASSET_PACK_H

#include "asset/records.h"
#include "asset/store.h"

#include "weft/pack.h"

#define WEFT_MAX_ENTRIES 65535

WEFT_INLINE const weft_pack_record *weft_pack_in(const weft_slot *slot) {
    return (const weft_pack_record *)slot->texels.rows;
}

WEFT_INLINE const weft_entry_record *weft_entries_of(const weft_pack_record *pack) {
    return (const weft_entry_record *)(pack + 1);
}

/* The bytes of an entry, or null unless it exists and has this type. */
const void *weft_entry_in(const weft_pack_record *pack, uint32_t index, weft_asset_type type);

/* The same by handle, with its pack's slot. */
const void *weft_find_entry(const weft_renderer *renderer, uint64_t id, weft_asset_type type,
                            weft_slot **slot);

/* The pack that has this handle, or an entry with it: `*place` is 0, or the entry's index + 1. */
weft_slot *weft_find_pack(const weft_renderer *renderer, uint64_t id, uint32_t *place);

/* The handle of an entry of the pack in `slot`. */
WEFT_INLINE uint64_t weft_entry_id(const weft_slot *slot, uint32_t index) {
    return slot->id + (index + 2) * WEFT_GENERATION_STEP;
}

weft_texels weft_texels_in(const weft_image_record *image);

/* A texture of any kind. Null if there is none. */
weft_slot *weft_find_texels(const weft_renderer *renderer, weft_texture texture,
                            weft_texels *texels);

uint32_t weft_pack_checksum(const weft_pack_record *pack);

/* An entry being checked. The entries before it have passed. */
typedef struct weft_unchecked {
    const weft_pack_record *pack;
    const void *bytes;
    uint32_t size, index;
} weft_unchecked;

/* Whether the table is aligned to 4 bytes, and lies inside the entry. */
bool weft_table_fits(const weft_unchecked *entry, weft_table table, size_t item_size);

/* The same, for a string with its terminating zero. */
bool weft_name_fits(const weft_unchecked *entry, weft_table name);

/* An earlier entry that is an image, or null. */
const weft_image_record *weft_earlier_image(const weft_unchecked *entry, weft_le32 index);

bool weft_check_image(const weft_unchecked *entry);
bool weft_check_font(const weft_unchecked *entry);
bool weft_check_map(const weft_unchecked *entry);
bool weft_check_model(const weft_unchecked *entry);

bool weft_is_named(const void *base, weft_table name, const char *wanted);

#endif
