#include "raster/shape/pen.h"

#include "base/heap.h"

enum { SAVED_PIXELS = WEFT_HAS_CACHES ? 256 : 24 };

uint64_t weft_hash_ink(const weft_ink *ink, uint32_t tag) {
    uint64_t hash =
        weft_hash_pair('i', tag, (uint32_t)(ink->kind << 8 | ink->blend << 1 | ink->aliased));
    if (ink->kind == WEFT_INK_COLOR) return weft_hash(hash, ink->color);
    if (ink->kind == WEFT_INK_SHADING)
        return weft_hash_bytes(hash, ink->shading, weft_shading_size(ink->shading));
    return weft_hash_bytes(hash ^ weft_hash_material(&ink->picture->material, 'i'),
                           &ink->picture->mapping, offsetof(weft_mapping, bilinear));
}

void weft_add_shape_part(weft_parts *parts, const weft_command *command, weft_box box,
                         uint64_t hash) {
    box = weft_box_intersect(box, weft_box_of(command->bounds));
    if (!weft_box_is_empty(box)) weft_add_part(parts, weft_bounds_of(box), hash);
}

static void paint_whole(const weft_pen *pen, const weft_blit *blits, int32_t count) {
    const weft_ink *ink = pen->ink;
    if (ink->kind == WEFT_INK_SHADING) {
        for (const weft_blit *b = blits; b != blits + count; b++)
            weft_paint_shading(pen->target, ink->shading,
                               weft_box_at(b->x, b->y, b->width, b->height), ink->blend);
        return;
    }
    weft_paint paint = weft_paint_of(NULL, ink->color, ink->blend);
    if (ink->kind == WEFT_INK_PICTURE) {
        paint = weft_material_paint(&ink->picture->material);
        weft_set_mapping(&paint, &ink->picture->mapping);
    }
    weft_paint_blits(pen->target, &paint, blits, count);
}

/* Any paint and any blend: paints the pixels whole, and then takes back what they do not cover. */
static WEFT_NOINLINE void paint_and_mix_back(const weft_pen *pen, weft_blit edge) {
    uint32_t before[SAVED_PIXELS], format = pen->target->format;
    size_t size = weft_pixel_size(format);
    for (int32_t y = edge.y; y < edge.y + edge.height; y++) {
        for (int32_t done = 0; done < edge.width; done += SAVED_PIXELS) {
            weft_blit run = {edge.x + done, y, weft_min(SAVED_PIXELS, edge.width - done), 1, 0, 0};
            uint8_t *pixels = weft_target_at(pen->target, run.x, y, size);
            weft_copy(before, pixels, (size_t)run.width * size);
            paint_whole(pen, &run, 1);
            weft_mix_back(pixels, (const uint8_t *)before, pen->coverage + edge.u + done, run.width,
                          format);
        }
    }
}

static void paint_edges(const weft_pen *pen) {
    const weft_ink *ink = pen->ink;
    if (ink->kind != WEFT_INK_COLOR || ink->blend == WEFT_BLEND_COPY) {
        for (int32_t i = 0; i < pen->edge_count; i++) paint_and_mix_back(pen, pen->edges[i]);
        return;
    }
    /* With no stride, one row of coverage serves a whole edge. */
    weft_texels mask = {
        .rows = pen->coverage, .width = WEFT_PEN_BYTES, .height = 1, .format = WEFT_FORMAT_A8};
    weft_paint paint = weft_paint_of(&mask, ink->color, ink->blend);
    weft_paint_blits(pen->target, &paint, pen->edges, pen->edge_count);
}

void weft_flush_pen(weft_pen *pen) {
    if (pen->solid_count) paint_whole(pen, pen->solids, pen->solid_count);
    if (pen->edge_count) paint_edges(pen);
    pen->solid_count = pen->edge_count = pen->used = 0;
}

void weft_pen_flat(weft_pen *pen, weft_box box, uint32_t coverage) {
    if (coverage == 0 || box.x0 >= box.x1) return;
    if (coverage == 255) {
        if (pen->solid_count == WEFT_PEN_RUNS) weft_flush_pen(pen);
        pen->solids[pen->solid_count++] = weft_blit_of(box, 0, 0);
        return;
    }
    while (box.x0 < box.x1) {
        int32_t x = box.x0;
        for (uint8_t *to = weft_pen_edge(pen, &box); x < box.x0; x++) *to++ = (uint8_t)coverage;
    }
}
