#define WEFT_HOT
#include "raster/blit.h"

static WEFT_NOINLINE void paint_repeated(const weft_target *target, const weft_paint *paint,
                                         weft_blit all) {
    int32_t width = paint->texels->width, height = paint->texels->height;
    for (int32_t y = -(all.v % height); y < all.height; y += height) {
        for (int32_t x = -(all.u % width); x < all.width; x += width) {
            weft_box tile = weft_box_intersect(weft_box_at(x, y, width, height),
                                               (weft_box){0, 0, all.width, all.height});
            weft_blit blit = weft_blit_of(tile, tile.x0 - x, tile.y0 - y);
            blit.x += all.x;
            blit.y += all.y;
            weft_paint_blits(target, paint, &blit, 1);
        }
    }
}

WEFT_INLINE weft_paint paint_of(const weft_blit_command *self) {
    weft_paint paint = weft_material_paint(&self->material);
    paint.flip_x = self->flip_x;
    paint.flip_y = self->flip_y;
    return paint;
}

WEFT_INLINE weft_blit blit_of(const weft_blit_command *self, weft_box area) {
    int32_t right = area.x0 - self->base.bounds.x0, down = area.y0 - self->base.bounds.y0;
    return weft_blit_of(area, self->flip_x ? self->u - right : self->u + right,
                        self->flip_y ? self->v - down : self->v + down);
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_blit_command *self = (const weft_blit_command *)command;
    weft_paint paint = paint_of(self);
    weft_blit blit = blit_of(self, area);
    if (self->material.repeat)
        paint_repeated(target, &paint, blit);
    else
        weft_paint_blits(target, &paint, &blit, 1);
}

WEFT_INLINE bool goes_along(const weft_blit_command *first, const weft_command *command) {
    const weft_blit_command *next = (const weft_blit_command *)command;
    return command->kind == first->base.kind && !next->material.repeat &&
           next->material.blend == first->material.blend && next->flip_x == first->flip_x &&
           next->flip_y == first->flip_y &&
           weft_tints_alike(next->material.tint, first->material.tint) &&
           weft_texels_alike(next->material.texels, first->material.texels);
}

static uint32_t draw_many(const weft_task *tasks, uint32_t count, const weft_target *target) {
    const weft_blit_command *first = (const weft_blit_command *)tasks[0].command;
    weft_blit blits[WEFT_MOST_TASKS];
    const weft_texels *texels[WEFT_MOST_TASKS];
    uint32_t colors[WEFT_MOST_TASKS], taken = 0;
    do {
        const weft_blit_command *self = (const weft_blit_command *)tasks[taken].command;
        blits[taken] = blit_of(self, tasks[taken].area);
        texels[taken] = self->material.texels;
        colors[taken] = self->material.tint;
    } while (++taken < count && goes_along(first, tasks[taken].command));
    weft_paint paint = paint_of(first);
    target->paint(target, &paint, &(weft_area){blits, NULL, (int32_t)taken, 0, colors, texels});
    return taken;
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_blit_command *self = (const weft_blit_command *)command;
    uint32_t tag = (uint32_t)('b' << 2 | self->flip_x << 1 | self->flip_y);
    uint64_t hash = weft_hash_material(&self->material, tag);
    weft_add_part(parts, command->bounds, weft_hash_pair(hash, self->u, self->v));
}

const weft_batched_kind weft_blit_kind = {{"sprite", draw, report},
                                          WEFT_HAS_CACHES ? draw_many : NULL};
