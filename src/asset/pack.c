/* Opening and closing packs. */
#include "asset/pack.h"

#include "asset/model_records.h"

static const struct {
    bool (*check)(const weft_unchecked *entry);
    size_t record_size;
} types[] = {
    [WEFT_ASSET_IMAGE] = {weft_check_image, sizeof(weft_image_record)},
    [WEFT_ASSET_FONT] = {weft_check_font, sizeof(weft_font_record)},
    [WEFT_ASSET_MAP] = {weft_check_map, sizeof(weft_map_record)},
    [WEFT_ASSET_MODEL] = {weft_check_model, sizeof(weft_model_record)},
};

/* Each step can be undone, so a change within one word always shows. */
uint32_t weft_pack_checksum(const weft_pack_record *pack) {
    const weft_le32 *end = (const weft_le32 *)pack + weft_u32(pack->size) / 4;
    uint32_t sum = 0;
    for (const weft_le32 *word = &pack->checksum + 1; word < end; word++)
        sum = ((sum << 13 | sum >> 19) + weft_u32(*word) + 1) * 0x9E3779B1u;
    return sum;
}

bool weft_table_fits(const weft_unchecked *entry, weft_table table, size_t item_size) {
    uint32_t offset = weft_u32(table.offset);
    return offset % 4 == 0 && offset <= entry->size &&
           weft_u32(table.count) <= (entry->size - offset) / item_size;
}

bool weft_name_fits(const weft_unchecked *entry, weft_table name) {
    return name.count.raw && weft_table_fits(entry, name, 1) &&
           ((const char *)weft_table_at(entry->bytes, name))[weft_u32(name.count) - 1] == 0;
}

const weft_image_record *weft_earlier_image(const weft_unchecked *entry, weft_le32 index) {
    if (weft_u32(index) >= entry->index) return NULL;
    return weft_entry_in(entry->pack, weft_u32(index), WEFT_ASSET_IMAGE);
}

static weft_status check_header(const weft_pack_record *pack, size_t size) {
    for (size_t i = 0; i < sizeof pack->magic && i < size; i++)
        if (((const char *)pack)[i] != WEFT_PACK_MAGIC[i]) return WEFT_ERROR_NOT_A_PACK;
    if (size < sizeof *pack) return WEFT_ERROR_PACK_TRUNCATED;
    if (weft_u32(pack->version) > WEFT_PACK_VERSION) return WEFT_ERROR_PACK_TOO_NEW;
    uint32_t claimed = weft_u32(pack->size), count = weft_u32(pack->entry_count);
    if (claimed > size) return WEFT_ERROR_PACK_TRUNCATED;
    bool sound = pack->version.raw && claimed % 4 == 0 && count <= WEFT_MAX_ENTRIES &&
                 claimed >= sizeof *pack + count * sizeof(weft_entry_record);
    return sound && weft_pack_checksum(pack) == weft_u32(pack->checksum) ? WEFT_OK
                                                                         : WEFT_ERROR_PACK_CORRUPT;
}

/* Entries may not overlap, so that checking them all takes no longer than the pack is large. */
static weft_status check_entries(const weft_pack_record *pack) {
    weft_unchecked whole = {pack, pack, weft_u32(pack->size), 0};
    uint32_t end = 0;
    for (uint32_t i = 0; i < weft_u32(pack->entry_count); i++) {
        const weft_entry_record *record = &weft_entries_of(pack)[i];
        uint32_t type = weft_u32(record->type), offset = weft_u32(record->bytes.offset);
        if (type >= WEFT_COUNT(types)) return WEFT_ERROR_PACK_TOO_NEW;
        if (!types[type].check || offset < end || !weft_name_fits(&whole, record->name) ||
            !weft_table_fits(&whole, record->bytes, 1))
            return WEFT_ERROR_PACK_CORRUPT;
        weft_unchecked entry = {pack, weft_table_at(pack, record->bytes),
                                weft_u32(record->bytes.count), i};
        if (entry.size < types[type].record_size || !types[type].check(&entry))
            return WEFT_ERROR_PACK_CORRUPT;
        end = offset + entry.size;
    }
    return WEFT_OK;
}

weft_status weft_pack_open(weft_renderer *renderer, const void *data, size_t size,
                           weft_assets *assets) {
    if (!renderer || !data || !assets) return WEFT_ERROR_NULL;
    if ((uintptr_t)data % 4) return WEFT_ERROR_PACK_MISALIGNED;
    const weft_pack_record *pack = data;
    weft_status status = check_header(pack, size);
    if (status == WEFT_OK) status = check_entries(pack);
    if (status != WEFT_OK) return status;
    weft_slot *slot = weft_take_slot_for(renderer, WEFT_SLOT_PACK, weft_u32(pack->entry_count) + 1);
    if (!slot) return WEFT_ERROR_OUT_OF_HANDLES;
    slot->texels = (weft_texels){.rows = data, .stride = weft_u32(pack->size)};
    assets->id = slot->id + WEFT_GENERATION_STEP;
    return WEFT_OK;
}

weft_status weft_pack_close(weft_renderer *renderer, weft_assets assets) {
    if (!renderer) return WEFT_ERROR_NULL;
    uint32_t place = 0;
    weft_slot *slot = weft_find_pack(renderer, assets.id, &place);
    if (!slot || place != 0) return WEFT_ERROR_UNKNOWN_PACK;
    if (weft_slot_in_use(renderer, slot)) return WEFT_ERROR_TEXTURE_IN_USE;
    slot->id += (weft_u32(weft_pack_in(slot)->entry_count) + 1) * WEFT_GENERATION_STEP;
    weft_free_slot(renderer, slot);
    return WEFT_OK;
}
