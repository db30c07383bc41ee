#include "raster/fill.h"

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_fill_command *fill = (const weft_fill_command *)command;
    weft_fill_box(target, area, fill->color, fill->blend);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_fill_command *fill = (const weft_fill_command *)command;
    weft_add_part(parts, command->bounds, weft_hash_pair('f', fill->color, fill->blend));
}

const weft_kind weft_fill_kind = {"fill", draw, report};
