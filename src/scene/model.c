#include "asset/mesh3.h"
#include "asset/model_records.h"
#include "asset/pack.h"

#include "weft/model.h"

typedef struct arrays {
    weft_entity_slot *slots;
    weft_material3 *materials;
    weft_lod *lods;
    weft_mesh3 *meshes;
} arrays;

static const weft_model_record *find(const weft_renderer *renderer, weft_assets assets,
                                     uint32_t index) {
    uint32_t place = 0;
    const weft_slot *slot = weft_find_pack(renderer, assets.id, &place);
    return slot && place == 0 ? weft_entry_in(weft_pack_in(slot), index, WEFT_ASSET_MODEL) : NULL;
}

static arrays lay_out(weft_layout *layout, const weft_model_record *record) {
    size_t parts = weft_u32(record->parts.count), levels = weft_u32(record->levels.count);
    arrays a;
    a.slots = weft_place(layout, parts, sizeof *a.slots);
    a.materials = weft_place(layout, parts, sizeof *a.materials);
    a.lods = weft_place(layout, levels, sizeof *a.lods);
    a.meshes = weft_place(layout, levels, sizeof *a.meshes);
    return a;
}

size_t weft_model_memory_needed(const weft_renderer *renderer, weft_assets assets, uint32_t index) {
    const weft_model_record *record = find(renderer, assets, index);
    weft_layout dry_run = {0};
    if (record) lay_out(&dry_run, record);
    return dry_run.size;
}

static weft_material3 material_of(const weft_part_record *part, weft_assets assets) {
    weft_material3 material = {
        .filter = part->flags & WEFT_PART_BILINEAR ? WEFT_FILTER_BILINEAR : WEFT_FILTER_NEAREST,
        .wrap = part->flags & WEFT_PART_REPEAT ? WEFT_WRAP_REPEAT : WEFT_WRAP_CLAMP,
        .mipmaps = part->flags & WEFT_PART_MIPMAPS,
        .tint = weft_tint_of(part->tint),
        .glow = part->glow,
        .shading = (weft_shading)part->shading,
        .alpha = (weft_alpha_mode)part->alpha,
        .cutoff = part->cutoff,
        .two_sided = part->flags & WEFT_PART_TWO_SIDED};
    if (weft_u32(part->image) != WEFT_NO_ASSET)
        material.texture = weft_pack_texture(assets, weft_u32(part->image));
    return material;
}

static weft_status open_levels(const weft_model_record *record, const arrays *a) {
    const weft_level_record *levels = weft_table_at(record, record->levels);
    for (uint32_t i = 0; i < weft_u32(record->levels.count); i++) {
        weft_status status = weft_mesh3_open(weft_table_at(record, levels[i].mesh),
                                             weft_u32(levels[i].mesh.count), &a->meshes[i]);
        if (status != WEFT_OK) return status;
        a->lods[i] = (weft_lod){.mesh = &a->meshes[i], .metric = weft_f32(levels[i].metric)};
    }
    return WEFT_OK;
}

weft_status weft_model_open(const weft_renderer *renderer, weft_assets assets, uint32_t index,
                            weft_block memory, weft_model *model) {
    if (!renderer || !model) return WEFT_ERROR_NULL;
    const weft_model_record *record = find(renderer, assets, index);
    if (!record) return WEFT_ERROR_UNKNOWN_MODEL;
    if (!memory.data || memory.size < weft_model_memory_needed(renderer, assets, index))
        return WEFT_ERROR_OUT_OF_MEMORY;
    if ((uintptr_t)memory.data % WEFT_ALIGNMENT) return WEFT_ERROR_BLOCK_MISALIGNED;
    arrays a = lay_out(&(weft_layout){memory.data, 0}, record);
    weft_status status = open_levels(record, &a);
    if (status != WEFT_OK) return status;

    *model = (weft_model){a.slots, weft_u32(record->parts.count), 0, a.meshes->bounds};
    const weft_part_record *part = weft_table_at(record, record->parts);
    for (uint32_t i = 0; i < model->slot_count; i++, part++) {
        a.materials[i] = material_of(part, assets);
        a.slots[i] = (weft_entity_slot){.lods = a.lods, .lod_count = weft_u32(part->level_count)};
        model->triangle_count += a.lods->mesh->triangle_count;
        weft_grow_box3(&model->bounds, a.lods->mesh->bounds.min);
        weft_grow_box3(&model->bounds, a.lods->mesh->bounds.max);
        for (uint32_t k = 0; k < a.slots[i].lod_count; k++, a.lods++) {
            a.lods->material = &a.materials[i];
            a.lods->bounds = weft_load_box3((const uint8_t *)part->bounds);
        }
    }
    return WEFT_OK;
}
