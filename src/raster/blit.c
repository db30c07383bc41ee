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

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_blit_command *self = (const weft_blit_command *)command;
    weft_paint paint = weft_material_paint(&self->material);
    paint.flip_x = self->flip_x;
    paint.flip_y = self->flip_y;
    int32_t right = area.x0 - command->bounds.x0, down = area.y0 - command->bounds.y0;
    weft_blit blit = weft_blit_of(area, self->flip_x ? self->u - right : self->u + right,
                                  self->flip_y ? self->v - down : self->v + down);
    if (self->material.repeat)
        paint_repeated(target, &paint, blit);
    else
        weft_paint_blits(target, &paint, &blit, 1);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_blit_command *self = (const weft_blit_command *)command;
    uint32_t tag = (uint32_t)('b' << 2 | self->flip_x << 1 | self->flip_y);
    uint64_t hash = weft_hash_material(&self->material, tag);
    weft_add_part(parts, command->bounds, weft_hash_pair(hash, self->u, self->v));
}

const weft_kind weft_blit_kind = {"sprite", draw, report};
