#include "asset/texture.h"

#include "asset/extent.h"
#include "asset/pack.h"
#include "asset/prepare.h"
#include "asset/tiling.h"

static weft_status check_desc(const weft_renderer *renderer, const weft_texture_desc *desc,
                              weft_extent *extent) {
    uint32_t longest = renderer->limits.texture_side;
    if (weft_format_bits(desc->format) == 0) return WEFT_ERROR_BAD_ENUM;
    if (desc->width == 0 || desc->height == 0) return WEFT_ERROR_ZERO_SIZE;
    if (desc->width > longest || desc->height > longest) return WEFT_ERROR_SIDE_TOO_LONG;
    if (!weft_measure(desc->format, desc->width, desc->height, desc->stride, extent))
        return WEFT_ERROR_SIZE_OVERFLOW;
    weft_status status = weft_check_filled(extent, desc->format, desc->data, desc->size);
    if (status != WEFT_OK) return status;
    if (weft_is_indexed(desc->format) && !weft_is_valid_palette(desc->palette))
        return WEFT_ERROR_PALETTE;
    return WEFT_OK;
}

static bool has_no_alpha(uint32_t format, uint32_t key) {
    return !key && (weft_is_565(format) || format == WEFT_FORMAT_RGB888);
}

static weft_status describe(const weft_renderer *renderer, const weft_texture_desc *desc,
                            const weft_texture *result, weft_texels *texels) {
    if (!renderer || !desc || !result) return WEFT_ERROR_NULL;
    weft_extent extent;
    weft_status status = check_desc(renderer, desc, &extent);
    if (status != WEFT_OK) return status;
    *texels = (weft_texels){.rows = desc->data,
                            .stride = extent.stride,
                            .width = (int32_t)desc->width,
                            .height = (int32_t)desc->height,
                            .key = desc->keyed ? weft_key_for(desc->format, desc->key) : 0,
                            .format = (uint8_t)desc->format,
                            .opaque = has_no_alpha(desc->format, desc->keyed)};
    if (weft_is_indexed(desc->format)) texels->palette = desc->palette;
    return WEFT_OK;
}

weft_status weft_texture_create(weft_renderer *renderer, const weft_texture_desc *desc,
                                weft_texture *texture) {
    weft_texels given, copy;
    weft_status status = describe(renderer, desc, texture, &given);
    if (status != WEFT_OK) return status;
    weft_extent packed;
    weft_measure(desc->format, desc->width, desc->height, 0, &packed);
    if (packed.size > renderer->limits.texture_bytes - renderer->texture_bytes)
        return WEFT_ERROR_TEXTURE_BUDGET;
    if (!weft_has_free_slot(renderer)) return WEFT_ERROR_OUT_OF_HANDLES;

    weft_layout dry_run = {0};
    weft_lay_out_texture(&dry_run, renderer, &given, &copy);
    weft_layout layout = {weft_allocate(&renderer->heap, dry_run.size), 0};
    if (!layout.memory) return WEFT_ERROR_OUT_OF_MEMORY;
    weft_created *created = weft_lay_out_texture(&layout, renderer, &given, &copy);
    created->size = dry_run.size;
    created->budget = packed.size;
    renderer->texture_bytes += packed.size;

    weft_slot *slot = weft_take_slot(renderer, WEFT_SLOT_CREATED, &copy);
    slot->created = created;
    weft_write_texels(renderer, slot, &given, 0, 0);
    texture->id = slot->id;
    return WEFT_OK;
}

weft_status weft_texture_borrow(weft_renderer *renderer, const weft_texture_desc *desc,
                                weft_texture *texture) {
    weft_texels texels;
    weft_status status = describe(renderer, desc, texture, &texels);
    if (status != WEFT_OK) return status;
    if (!weft_is_aligned(desc->format, texels.rows, texels.stride)) return WEFT_ERROR_MISALIGNED;
    if (!weft_has_free_slot(renderer)) return WEFT_ERROR_OUT_OF_HANDLES;
    weft_slot *slot = weft_take_slot(renderer, WEFT_SLOT_BORROWED, &texels);
    slot->version = desc->version;
    slot->unversioned = desc->version == 0;
    texture->id = slot->id;
    return WEFT_OK;
}

static weft_format given_format(const weft_slot *slot) {
    return (weft_format)(slot->kind == WEFT_SLOT_CREATED ? slot->created->given_format
                                                         : slot->texels.format);
}

static weft_status check_patch_data(const weft_texture_patch *patch, weft_format format,
                                    weft_extent *extent) {
    if (!weft_measure(format, patch->width, patch->height, patch->stride, extent))
        return WEFT_ERROR_SIZE_OVERFLOW;
    return weft_check_filled(extent, format, patch->data, patch->size);
}

/* Faults of the patch come before the unknown texture, although its format is not known. */
static weft_status check_stray_patch(const weft_texture_patch *patch) {
    weft_extent extent;
    for (int format = 0; format <= WEFT_FORMAT_INDEX8; format++) {
        weft_status status = check_patch_data(patch, (weft_format)format, &extent);
        if (status == WEFT_OK) return WEFT_ERROR_UNKNOWN_TEXTURE;
        if (status != WEFT_ERROR_DATA_LENGTH) return status;
    }
    return WEFT_ERROR_DATA_LENGTH;
}

weft_status weft_texture_update(weft_renderer *renderer, weft_texture texture,
                                const weft_texture_patch *patch) {
    if (!renderer || !patch) return WEFT_ERROR_NULL;
    weft_slot *slot = weft_find_slot(renderer, texture.id);
    if (!slot) return check_stray_patch(patch);
    weft_extent extent;
    weft_status status = check_patch_data(patch, given_format(slot), &extent);
    if (status != WEFT_OK) return status;
    if ((uint64_t)patch->x + patch->width > (uint32_t)slot->texels.width ||
        (uint64_t)patch->y + patch->height > (uint32_t)slot->texels.height)
        return WEFT_ERROR_REGION_OUTSIDE;
    if (slot->kind != WEFT_SLOT_CREATED) return WEFT_ERROR_NOT_OWNED;
    if (weft_slot_in_use(renderer, slot)) return WEFT_ERROR_TEXTURE_IN_USE;
    if (extent.size == 0) return WEFT_OK;

    weft_texels given = {.rows = patch->data,
                         .stride = extent.stride,
                         .width = (int32_t)patch->width,
                         .height = (int32_t)patch->height,
                         .opaque = has_no_alpha(given_format(slot), slot->created->given_key)};
    weft_write_texels(renderer, slot, &given, (int32_t)patch->x, (int32_t)patch->y);
    weft_slot_changed(renderer, slot);
    return WEFT_OK;
}

weft_status weft_texture_update_unseen(weft_renderer *renderer, weft_texture texture,
                                       const weft_texture_patch *patch) {
    weft_slot *slot = renderer ? weft_find_slot(renderer, texture.id) : NULL;
    uint64_t content = slot ? slot->content : 0;
    weft_status status = weft_texture_update(renderer, texture, patch);
    if (!slot || status != WEFT_OK) return status;
    slot->content = content;
    /* A tileset has looked at all of its texels, drawn or not. */
    for (slot = renderer->slots; slot < renderer->slots + renderer->slots_used; slot++)
        if (slot->kind == WEFT_SLOT_TILESET && slot->tileset->texture.id == texture.id)
            slot->tileset->content = UINT64_MAX;
    return WEFT_OK;
}

weft_status weft_texture_set_version(weft_renderer *renderer, weft_texture texture,
                                     uint64_t version) {
    if (!renderer) return WEFT_ERROR_NULL;
    weft_slot *slot = weft_find_slot(renderer, texture.id);
    if (!slot) return WEFT_ERROR_UNKNOWN_TEXTURE;
    if (slot->kind != WEFT_SLOT_BORROWED) return WEFT_ERROR_NOT_BORROWED;
    if (version == slot->version) return WEFT_OK;
    if (weft_slot_in_use(renderer, slot)) return WEFT_ERROR_TEXTURE_IN_USE;
    slot->version = version;
    slot->unversioned = version == 0;
    weft_slot_changed(renderer, slot);
    return WEFT_OK;
}

weft_status weft_texture_query(const weft_renderer *renderer, weft_texture texture,
                               weft_texture_info *info) {
    if (!renderer || !info) return WEFT_ERROR_NULL;
    weft_texels texels;
    const weft_slot *slot = weft_find_texels(renderer, texture, &texels);
    if (!slot) return WEFT_ERROR_UNKNOWN_TEXTURE;
    *info = (weft_texture_info){(uint32_t)texels.width, (uint32_t)texels.height,
                                slot->kind == WEFT_SLOT_PACK ? (weft_format)texels.format
                                                             : given_format(slot)};
    return WEFT_OK;
}

void weft_release_texture(weft_renderer *renderer, weft_slot *slot) {
    if (slot->kind == WEFT_SLOT_CREATED) {
        renderer->texture_bytes -= slot->created->budget;
        weft_release(&renderer->heap, slot->created, slot->created->size);
    }
    if (slot->kind == WEFT_SLOT_TILESET)
        weft_release(&renderer->heap, slot->tileset, slot->tileset->size);
    weft_free_slot(renderer, slot);
}

weft_status weft_texture_free(weft_renderer *renderer, weft_texture texture) {
    if (!renderer) return WEFT_ERROR_NULL;
    weft_slot *slot = weft_find_texels(renderer, texture, &(weft_texels){0});
    if (!slot) return WEFT_ERROR_UNKNOWN_TEXTURE;
    if (slot->kind == WEFT_SLOT_SURFACE || slot->kind == WEFT_SLOT_PACK)
        return WEFT_ERROR_NOT_OWNED;
    if (weft_slot_in_use(renderer, slot)) return WEFT_ERROR_TEXTURE_IN_USE;
    weft_release_texture(renderer, slot);
    return WEFT_OK;
}
