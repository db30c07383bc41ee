#include "raster/fill.h"

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_fill_command *fill = (const weft_fill_command *)command;
    weft_fill_box(target, area, fill->color, fill->blend);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_fill_command *fill = (const weft_fill_command *)command;
    weft_add_part(parts, command->bounds, weft_hash_pair('f', fill->color, fill->blend));
}

static uint32_t draw_many(const weft_task *tasks, uint32_t count, const weft_target *target) {
    const weft_fill_command *first = (const weft_fill_command *)tasks[0].command;
    weft_blit blits[WEFT_MOST_TASKS];
    uint32_t colors[WEFT_MOST_TASKS], taken = 0;
    for (; taken < count && tasks[taken].command->kind == first->base.kind; taken++) {
        const weft_fill_command *fill = (const weft_fill_command *)tasks[taken].command;
        if (fill->blend != first->blend || !weft_colors_alike(fill->color, first->color)) break;
        blits[taken] = weft_blit_of(tasks[taken].area, 0, 0);
        colors[taken] = fill->color;
    }
    weft_paint paint = weft_paint_of(NULL, first->color, first->blend);
    target->paint(target, &paint,
                  &(weft_area){.blits = blits, .colors = colors, .count = (int32_t)taken});
    return taken;
}

const weft_batched_kind weft_fill_kind = {{"fill", draw, report},
                                          WEFT_HAS_CACHES ? draw_many : NULL};
