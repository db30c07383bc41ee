#include "raster/nine_slice.h"

#include "raster/fit.h"

/* One slice, or one tile of the middle, along an axis. */
typedef struct piece {
    int32_t start, end; /* its pixels in the area */
    weft_fit fit;
    bool middle;
} piece;

static piece piece_at(const weft_slicing *s, int32_t pixel, int32_t end) {
    int32_t i = (pixel >= s->at[1]) + (pixel >= s->at[2]);
    int32_t origin = s->at[i], length = i == 1 ? s->tile : s->at[i + 1] - origin;
    if (pixel - origin >= length) origin = pixel - (pixel - origin) % length;
    return (piece){pixel,
                   weft_min(weft_min(origin + length, s->at[i + 1]), end),
                   {origin, length, s->texel[i], s->texel[i + 1] - s->texel[i]},
                   i == 1};
}

static void draw_piece(const weft_target *target, weft_paint paint, piece x, piece y) {
    weft_blit blit = {x.start,
                      y.start,
                      x.end - x.start,
                      y.end - y.start,
                      x.fit.texel + x.start - x.fit.origin,
                      y.fit.texel + y.start - y.fit.origin};
    weft_mapping mapping;
    if (x.fit.length != x.fit.texels || y.fit.length != y.fit.texels) {
        mapping = (weft_mapping){
            weft_fit_ramp(x.fit, true, false), weft_fit_ramp(y.fit, false, false),
            weft_box_at(x.fit.texel, y.fit.texel, x.fit.texels, y.fit.texels), false, false};
        paint.mapping = &mapping;
    }
    weft_paint_blits(target, &paint, &blit, 1);
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_nine_slice_command *self = (const weft_nine_slice_command *)command;
    for (piece y = {.end = area.y0}; y.end < area.y1;) {
        y = piece_at(&self->y, y.end, area.y1);
        for (piece x = {.end = area.x0}; x.end < area.x1;) {
            x = piece_at(&self->x, x.end, area.x1);
            if (!(self->hollow && x.middle && y.middle))
                draw_piece(target, weft_material_paint(&self->material), x, y);
        }
    }
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_nine_slice_command *self = (const weft_nine_slice_command *)command;
    uint64_t hash = weft_hash_material(&self->material, '9' << 1 | self->hollow);
    weft_add_part(parts, command->bounds, weft_hash_bytes(hash, &self->x, 2 * sizeof self->x));
}

const weft_kind weft_nine_slice_kind = {"nine-slice", draw, report};
