#include "raster/text.h"

#define BLITS_A_CALL 16

typedef struct filler {
    const weft_target *target;
    weft_paint paint;
    int32_t count;
    weft_blit blits[BLITS_A_CALL];
} filler;

static void flush(filler *f) {
    if (f->count) weft_paint_blits(f->target, &f->paint, f->blits, f->count);
    f->count = 0;
}

WEFT_INLINE bool is_inked(const uint8_t *row, int32_t x) {
    return row[x >> 3] << (x & 7) & 0x80;
}

/* A 1-bit glyph is a fill for each run of its ink, at any scale. */
static void fill_ink(filler *f, const weft_text_command *text, const weft_placed_glyph *glyph,
                     weft_box area) {
    weft_box box = weft_glyph_box(&text->run, glyph);
    const uint8_t *row = text->run.masks.bytes + glyph->source;
    int32_t scale = text->run.scale;
    for (int32_t y = box.y0; y < box.y1 && y < area.y1;
         y += scale, row += weft_mask_stride(text->run.masks, glyph)) {
        for (int32_t x = 0; x < glyph->width && y + scale > area.y0; x++) {
            int32_t start = x;
            while (x < glyph->width && is_inked(row, x)) x++;
            weft_box run = weft_box_intersect(
                (weft_box){box.x0 + start * scale, y, box.x0 + x * scale, y + scale}, area);
            if (weft_box_is_empty(run)) continue;
            f->blits[f->count++] = weft_blit_of(run, 0, 0);
            if (f->count == BLITS_A_CALL) flush(f);
        }
    }
}

static WEFT_NOINLINE void draw_bits(const weft_text_command *text, const weft_target *target,
                                    weft_box area) {
    filler f;
    f.target = target;
    f.paint = weft_material_paint(&text->material);
    f.count = 0;
    for (const weft_placed_glyph *g = text->run.glyphs; g < text->run.glyphs + text->run.count; g++)
        if (!weft_box_is_empty(weft_box_intersect(weft_glyph_box(&text->run, g), area)))
            fill_ink(&f, text, g, area);
    flush(&f);
}

/* The step is rounded up by less than would add up to a pixel within a canvas. */
static weft_ramp enlarging(int32_t start, int32_t texel, uint32_t scale, bool down) {
    uint64_t step = (uint64_t)(0xFFFFFF / scale + 1) << 8;
    uint64_t origin = ((uint64_t)texel << 32) - step * (uint64_t)(int64_t)start;
    return (weft_ramp){origin, down ? 0 : step, down ? step : 0};
}

static WEFT_NOINLINE void paint_glyph(const weft_text_command *text, const weft_placed_glyph *glyph,
                                      const weft_target *target, weft_box area) {
    weft_box box = weft_glyph_box(&text->run, glyph), visible = weft_box_intersect(box, area);
    if (weft_box_is_empty(visible)) return;
    weft_paint paint = weft_material_paint(&text->material);
    weft_texels mask;
    int32_t u = (int32_t)(glyph->source & 0xFFFF), v = (int32_t)(glyph->source >> 16);
    if (text->run.masks.bytes) {
        mask = weft_texels_of_mask(text->run.masks, glyph);
        paint.texels = &mask;
        u = v = 0;
    }
    weft_mapping mapping;
    if (text->run.scale > 1) {
        mapping = (weft_mapping){.u = enlarging(box.x0, u, text->run.scale, false),
                                 .v = enlarging(box.y0, v, text->run.scale, true),
                                 .window = weft_box_at(u, v, glyph->width, glyph->height)};
        paint.mapping = &mapping;
        paint.follow = weft_follow_enlarging;
    }
    weft_blit blit = weft_blit_of(visible, u + visible.x0 - box.x0, v + visible.y0 - box.y0);
    weft_paint_blits(target, &paint, &blit, 1);
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_text_command *text = (const weft_text_command *)command;
    uint32_t color = text->material.tint;
    weft_ink_kernel *ink = weft_ink_kernel_for(target, text->run.masks, color);
    if (ink && text->run.masks.bytes && text->run.scale == 1)
        ink(target, &text->run, color, area);
    else if (!WEFT_SMALLEST && text->run.masks.bytes && text->run.masks.bits == 1)
        draw_bits(text, target, area);
    else
        for (uint32_t i = 0; i < text->run.count; i++)
            paint_glyph(text, &text->run.glyphs[i], target, area);
}

static uint64_t hash_of_style(const weft_text_command *text) {
    const weft_slot *slot = text->material.texture;
    uint32_t tag = (uint32_t)'t' << 8 | text->run.scale;
    if (!text->run.masks.bytes) return weft_hash_material(&text->material, tag);
    uint64_t hash = weft_hash_pair(0, text->material.tint, tag);
    if (!slot) return hash;
    return weft_hash(weft_hash(hash, slot->content),
                     (uint64_t)(text->run.masks.bytes - slot->texels.rows));
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_text_command *text = (const weft_text_command *)command;
    uint64_t style = hash_of_style(text);
    for (const weft_placed_glyph *g = text->run.glyphs; g < text->run.glyphs + text->run.count;
         g++) {
        weft_box box = weft_glyph_box(&text->run, g);
        uint64_t hash = weft_hash_pair(style, g->source, (uint32_t)g->width << 16 | g->height);
        weft_add_part(parts, weft_bounds_of(weft_box_intersect(box, weft_box_of(command->bounds))),
                      weft_hash_pair(hash, (uint32_t)box.x0, (uint32_t)box.y0));
    }
}

const weft_kind weft_text_kind = {"text", draw, report};
