#include "asset/model_records.h"
#include "asset/pack.h"

/* Meshes are checked when their model is opened, so firmware with no 3D does not link that. */
bool weft_check_model(const weft_unchecked *entry) {
    const weft_model_record *model = entry->bytes;
    if (!model->parts.count.raw ||
        !weft_table_fits(entry, model->parts, sizeof(weft_part_record)) ||
        !weft_table_fits(entry, model->levels, sizeof(weft_level_record)))
        return false;
    const weft_part_record *parts = weft_table_at(model, model->parts);
    uint32_t unclaimed = weft_u32(model->levels.count), end = 0;
    for (uint32_t i = 0; i < weft_u32(model->parts.count); i++) {
        bool textured = weft_u32(parts[i].image) != WEFT_NO_ASSET;
        if (weft_u32(parts[i].level_count) - 1 >= unclaimed ||
            (textured && !weft_earlier_image(entry, parts[i].image)))
            return false;
        unclaimed -= weft_u32(parts[i].level_count);
    }
    const weft_level_record *levels = weft_table_at(model, model->levels);
    for (uint32_t i = 0; i < weft_u32(model->levels.count); i++) {
        weft_table mesh = levels[i].mesh;
        if (weft_u32(mesh.offset) < end || !weft_table_fits(entry, mesh, 1)) return false;
        end = weft_u32(mesh.offset) + weft_u32(mesh.count);
    }
    return unclaimed == 0;
}
