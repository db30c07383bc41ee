#include "raster/mapped.h"

#include "raster/convex.h"

static weft_paint paint_of(const weft_command *command) {
    const weft_scaled_command *scaled = (const weft_scaled_command *)command;
    weft_paint paint = weft_material_paint(&scaled->material);
    weft_set_mapping(&paint, &scaled->mapping);
    return paint;
}

static uint64_t hash_of(const weft_command *command, uint32_t tag) {
    const weft_scaled_command *scaled = (const weft_scaled_command *)command;
    return weft_hash_words(weft_hash_material(&scaled->material, tag), &scaled->mapping,
                           offsetof(weft_mapping, bilinear) / 4);
}

static void draw_scaled(const weft_command *command, const weft_target *target, weft_box area) {
    weft_paint paint = paint_of(command);
    weft_paint_box(target, &paint, area);
}

static void report_scaled(const weft_command *command, weft_parts *parts) {
    weft_add_part(parts, command->bounds, hash_of(command, 's'));
}

static void draw_rotated(const weft_command *command, const weft_target *target, weft_box area) {
    weft_paint paint = paint_of(command);
    weft_corners corners;
    weft_snap_corners(&corners, ((const weft_rotated_command *)command)->corners, 4);
    weft_paint_convex(target, &paint, &corners, area);
}

static void report_rotated(const weft_command *command, weft_parts *parts) {
    const weft_vec2 *corners = ((const weft_rotated_command *)command)->corners;
    weft_add_part(parts, command->bounds, weft_hash_words(hash_of(command, 'r'), corners, 8));
}

const weft_kind weft_scaled_kind = {"scaled", draw_scaled, report_scaled};
const weft_kind weft_rotated_kind = {"rotated", draw_rotated, report_rotated};
