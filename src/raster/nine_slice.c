#include "raster/nine_slice.h"

#include "raster/stretch.h"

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

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_nine_slice_command *self = (const weft_nine_slice_command *)command;
    for (piece y = {.end = area.y0}; y.end < area.y1;) {
        y = piece_at(&self->y, y.end, area.y1);
        for (piece x = {.end = area.x0}; x.end < area.x1;) {
            x = piece_at(&self->x, x.end, area.x1);
            if (!(self->hollow && x.middle && y.middle))
                weft_paint_stretched(target, weft_material_paint(&self->material), x.fit, y.fit,
                                     (weft_box){x.start, y.start, x.end, y.end});
        }
    }
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_nine_slice_command *self = (const weft_nine_slice_command *)command;
    uint64_t hash = weft_hash_material(&self->material, '9' << 1 | self->hollow);
    weft_add_part(parts, command->bounds, weft_hash_bytes(hash, &self->x, 2 * sizeof self->x));
}

const weft_kind weft_nine_slice_kind = {"nine-slice", draw, report};
