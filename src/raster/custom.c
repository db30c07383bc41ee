#include "raster/custom.h"

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_custom *custom = &((const weft_custom_command *)command)->custom;
    weft_pixels pixels = {weft_target_at(target, area.x0, area.y0, weft_pixel_size(target->format)),
                          target->stride, area.x1 - area.x0, area.y1 - area.y0,
                          (weft_format)target->format};
    custom->draw(&pixels, area, custom->data);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_custom *custom = &((const weft_custom_command *)command)->custom;
    /* Code does not move, so its address does name it. Uncopied data is told apart by its address
     * as well, which can only cause more redrawing. */
    uint64_t hash = weft_hash(weft_hash('c', custom->version), (uintptr_t)custom->draw);
    hash = weft_hash(hash, custom->data_size ? custom->data_size : (uintptr_t)custom->data);
    hash = weft_hash_words(hash, &custom->bounds, 4);
    weft_add_part(parts, command->bounds, weft_hash_bytes(hash, custom->data, custom->data_size));
}

const weft_kind weft_custom_kind = {"custom", draw, report};
