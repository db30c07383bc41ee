/* Kernels for many small, equal pieces: the glyphs of a run, and the tiles of a row. They give the
 * bytes that weft_paint_blits gives. They are faster because they fit two rows of a glyph in a
 * vector, keep a table for a run's colour, or know that a tile needs no blending. */
#ifndef WEFT_PIXEL_STAMP_STAMP_H
#define WEFT_PIXEL_STAMP_STAMP_H

#include "base/box.h"
#include "pixel/sets/sets.h"

/* Where glyphs' coverage is. */
typedef struct weft_masks {
    const uint8_t *bytes;
    uint32_t size;
    uint16_t stride; /* 0 if each mask's rows are packed */
    uint8_t bits;    /* 1 or 8 */
} weft_masks;

typedef struct weft_placed_glyph {
    uint32_t source; /* an offset into the masks */
    int16_t x, y;    /* from the run's origin */
    uint16_t width, height;
} weft_placed_glyph;

typedef struct weft_glyph_run {
    weft_masks masks;
    const weft_placed_glyph *glyphs;
    int32_t x, y;
    uint8_t count, scale;
} weft_glyph_run;

WEFT_INLINE weft_box weft_glyph_box(const weft_glyph_run *run, const weft_placed_glyph *glyph) {
    return weft_box_at(run->x + glyph->x, run->y + glyph->y, glyph->width * run->scale,
                       glyph->height * run->scale);
}

WEFT_INLINE size_t weft_mask_stride(weft_masks masks, const weft_placed_glyph *glyph) {
    return masks.stride ? masks.stride : ((size_t)glyph->width * masks.bits + 7) / 8;
}

/* Whether a 1-bit mask may come here. If not, its ink is drawn as fills. */
#define WEFT_BITS_ARE_TEXELS (WEFT_HAS_X86 || WEFT_HAS_NEON || WEFT_SMALLEST)

WEFT_INLINE weft_texels weft_texels_of_mask(weft_masks masks, const weft_placed_glyph *glyph) {
    static const weft_color bit_colors[2] = {{0, 0, 0, 0}, {255, 255, 255, 255}};
    bool are_bits = WEFT_BITS_ARE_TEXELS && masks.bits == 1;
    return (weft_texels){.rows = masks.bytes + glyph->source,
                         .stride = weft_mask_stride(masks, glyph),
                         .width = glyph->width,
                         .height = glyph->height,
                         .palette = {are_bits ? bit_colors : NULL, are_bits * 2u},
                         .format = are_bits ? WEFT_FORMAT_INDEX1 : WEFT_FORMAT_A8};
}

/* Unscaled masks, cut to `area`, onto 16- or 32-bit pixels. It may store any pixel of the area
 * unchanged. */
typedef void weft_ink_kernel(const weft_target *target, const weft_glyph_run *run, uint32_t color,
                             weft_box area);

typedef struct weft_stamp {
    int32_t x;
    uint16_t u, v;
} weft_stamp;

/* Tiles side by side. `shared` has their y and their size, and what is added to each one's v. */
typedef struct weft_stamps {
    const weft_stamp *stamps;
    int32_t count;
    weft_blit shared; /* at least WEFT_NARROWEST_STAMP wide */
    bool opaque;
} weft_stamps;

/* Texels in the target's own format, each opaque or else all zero; if `opaque`, none is zero. */
typedef void weft_tile_kernel(const weft_target *target, const weft_texels *texels,
                              const weft_stamps *row);

#define WEFT_NARROWEST_STAMP 16

weft_ink_kernel weft_ink_bits, weft_ink_portable, weft_ink_sse2, weft_ink_avx2, weft_ink_avx512,
    weft_ink_neon;
weft_tile_kernel weft_stamp_sse2, weft_stamp_avx2, weft_stamp_neon;

WEFT_INLINE weft_ink_kernel *weft_ink_in_words(uint32_t format, weft_masks masks, uint32_t color) {
    if (color < WEFT_OPAQUE) return NULL;
    if (masks.bits == 1) return WEFT_SMALLEST ? NULL : weft_ink_bits;
    return weft_is_565(format) && WEFT_IS_FAST(format) ? weft_ink_portable : NULL;
}

/* Null where the general kernel has to do it. */
WEFT_INLINE weft_ink_kernel *weft_ink_kernel_for(const weft_target *target, weft_masks masks,
                                                 uint32_t color) {
    if (target->format == WEFT_FORMAT_RGB888) return NULL;
    return WEFT_FOR_CPU(target->cpu, weft_ink, avx512,
                        weft_ink_in_words(target->format, masks, color));
}

/* Null without vectors, where a texture's runs do as well. */
WEFT_INLINE weft_tile_kernel *weft_tile_kernel_for(uint32_t cpu) {
    return WEFT_FOR_CPU(cpu, weft_stamp, avx2, (weft_tile_kernel *)NULL);
}

/* What is `visible` of an unscaled glyph, through the general kernel. */
void weft_paint_mask(const weft_target *target, const weft_glyph_run *run,
                     const weft_placed_glyph *glyph, uint32_t color, weft_box visible);

#endif
