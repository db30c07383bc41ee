/* Reading the entries of an open pack. */
#include "asset/pack.h"

weft_slot *weft_find_pack(const weft_renderer *renderer, uint64_t id, uint32_t *place) {
    uint32_t index = id & 0xFFFF;
    if (!renderer || index >= renderer->slots_used) return NULL;
    weft_slot *slot = &renderer->slots[index];
    if (slot->kind != WEFT_SLOT_PACK) return NULL;
    uint64_t steps = (id - slot->id) / WEFT_GENERATION_STEP - 1;
    *place = (uint32_t)steps;
    return steps <= weft_u32(weft_pack_in(slot)->entry_count) ? slot : NULL;
}

const void *weft_entry_in(const weft_pack_record *pack, uint32_t index, weft_asset_type type) {
    if (index >= weft_u32(pack->entry_count)) return NULL;
    const weft_entry_record *entry = &weft_entries_of(pack)[index];
    return weft_u32(entry->type) == type ? weft_table_at(pack, entry->bytes) : NULL;
}

const void *weft_find_entry(const weft_renderer *renderer, uint64_t id, weft_asset_type type,
                            weft_slot **slot) {
    uint32_t place = 0;
    *slot = weft_find_pack(renderer, id, &place);
    return *slot ? weft_entry_in(weft_pack_in(*slot), place - 1, type) : NULL;
}

static const void *table_or_null(const void *entry, weft_table table) {
    return table.count.raw ? weft_table_at(entry, table) : NULL;
}

weft_texels weft_texels_in(const weft_image_record *image) {
    weft_format format = (weft_format)weft_u16(image->format);
    return (weft_texels){
        .rows = weft_table_at(image, image->rows),
        .stride = (weft_u32(image->width) * weft_format_bits(format) + 7) / 8,
        .keep = table_or_null(image, image->keep),
        .runs = table_or_null(image, image->runs),
        .palette = {table_or_null(image, image->palette), weft_u32(image->palette.count)},
        .width = weft_i32(image->width),
        .height = weft_i32(image->height),
        .format = (uint8_t)format,
        .opaque = weft_u16(image->flags) & WEFT_IMAGE_OPAQUE,
        .adds = weft_u16(image->flags) & WEFT_IMAGE_ADDS};
}

weft_slot *weft_find_texels(const weft_renderer *renderer, weft_texture texture,
                            weft_texels *texels) {
    weft_slot *slot = weft_find_slot(renderer, texture.id);
    if (slot) {
        *texels = slot->texels;
        return slot;
    }
    const weft_image_record *image = weft_find_entry(renderer, texture.id, WEFT_ASSET_IMAGE, &slot);
    if (image) *texels = weft_texels_in(image);
    return image ? slot : NULL;
}

bool weft_is_named(const void *base, weft_table name, const char *wanted) {
    const char *stored = weft_table_at(base, name);
    for (; *stored && *stored == *wanted; stored++) wanted++;
    return *stored == *wanted;
}

static const weft_pack_record *pack_of(const weft_renderer *renderer, weft_assets assets) {
    uint32_t place = 0;
    const weft_slot *slot = weft_find_pack(renderer, assets.id, &place);
    return slot && place == 0 ? weft_pack_in(slot) : NULL;
}

weft_asset_info weft_pack_asset(const weft_renderer *renderer, weft_assets assets, uint32_t index) {
    const weft_pack_record *pack = pack_of(renderer, assets);
    if (!pack || index >= weft_u32(pack->entry_count))
        return (weft_asset_info){WEFT_ASSET_NONE, "", 0};
    const weft_entry_record *entry = &weft_entries_of(pack)[index];
    return (weft_asset_info){(weft_asset_type)weft_u32(entry->type),
                             weft_table_at(pack, entry->name), weft_u32(entry->bytes.count)};
}

uint32_t weft_pack_find(const weft_renderer *renderer, weft_assets assets, const char *name) {
    const weft_pack_record *pack = pack_of(renderer, assets);
    for (uint32_t i = 0; pack && name && *name && i < weft_u32(pack->entry_count); i++)
        if (weft_is_named(pack, weft_entries_of(pack)[i].name, name)) return i;
    return WEFT_NO_ASSET;
}

/* A wrong number gives a handle that is neither valid nor 0, which would be the built-in font. */
static uint64_t id_of(weft_assets assets, uint32_t index) {
    if (!assets.id || index >= WEFT_MAX_ENTRIES) return WEFT_GENERATION_STEP;
    return assets.id + (index + 1) * WEFT_GENERATION_STEP;
}

weft_texture weft_pack_texture(weft_assets assets, uint32_t index) {
    return (weft_texture){id_of(assets, index)};
}

weft_font weft_pack_font(weft_assets assets, uint32_t index) {
    return (weft_font){id_of(assets, index), 0, 0, 0};
}

weft_map weft_pack_map(weft_assets assets, uint32_t index) {
    return (weft_map){id_of(assets, index)};
}

weft_box weft_sheet_frame(const weft_renderer *renderer, weft_texture sheet, uint32_t frame) {
    weft_slot *slot = NULL;
    const weft_image_record *image = weft_find_entry(renderer, sheet.id, WEFT_ASSET_IMAGE, &slot);
    if (!image || !image->frame_width.raw) return (weft_box){0, 0, 0, 0};
    uint32_t width = weft_u16(image->frame_width), height = weft_u16(image->frame_height);
    uint32_t columns = weft_u32(image->width) / width, rows = weft_u32(image->height) / height;
    return weft_box_at((int32_t)(frame % columns * width),
                       (int32_t)(frame / columns % rows * height), (int32_t)width, (int32_t)height);
}
