/* Single pixels and texels. A colour in a word is r | g << 8 | b << 16 | a << 24. */
#ifndef WEFT_PIXEL_FORMAT_H
#define WEFT_PIXEL_FORMAT_H

#include "base/compiler.h"

#include "weft/geometry.h"
#include "weft/pixels.h"

#define WEFT_WHITE 0xFFFFFFFFu
#define WEFT_OPAQUE 0xFF000000u

/* Runs of a row of narrow texels. Each texel has the byte `length << 2 | kind` for the rest of its
 * run, so drawing can start anywhere. */
enum { WEFT_RUN_CLEAR, WEFT_RUN_OPAQUE, WEFT_RUN_BLEND, WEFT_LONGEST_RUN = 63 };

/* An image in memory.
 *
 * "Narrow" texels are those of the RGB565 pixel rules: RGB565 rows, and a `keep` plane that says
 * how many 32nds of the target each one lets through. */
typedef struct weft_texels {
    const uint8_t *rows;
    size_t stride;
    const uint8_t *keep; /* narrow only, at half the stride */
    const uint8_t *runs; /* narrow only and optional, at half the stride */
    /* The same picture, prepared for one kind of target; null if there is none. */
    const struct weft_texels *prepared;
    weft_palette palette;
    int32_t width, height;
    uint32_t key; /* opaque if there is one, otherwise 0 */
    uint8_t format;
    bool opaque; /* known to be, everywhere */
    bool adds;   /* narrow only: a sum may overflow, since some colour exceeds its alpha */
} weft_texels;

WEFT_HELPER bool weft_is_565(uint32_t format) {
    return format == WEFT_FORMAT_RGB565 || format == WEFT_FORMAT_RGB565BE;
}

WEFT_HELPER bool weft_is_32(uint32_t format) {
    return format <= WEFT_FORMAT_BGRA8888 || format == WEFT_FORMAT_RGBA8888_STRAIGHT;
}

WEFT_HELPER bool weft_is_indexed(uint32_t format) {
    return format >= WEFT_FORMAT_INDEX1;
}

WEFT_HELPER bool weft_is_target_format(weft_format format) {
    return (uint32_t)format <= WEFT_FORMAT_RGB565BE;
}

/* Of a format that can be drawn to. */
WEFT_HELPER size_t weft_pixel_size(uint32_t format) {
    return format >= WEFT_FORMAT_RGB565 ? 2 : format == WEFT_FORMAT_RGB888 ? 3 : 4;
}

/* Whether pixels in this format can be used in place. */
bool weft_is_aligned(weft_format format, const void *data, size_t stride);

/* The part of a view inside `box`, which lies within it. */
weft_pixels weft_pixels_in(const weft_pixels *pixels, weft_box box);

weft_texels weft_texels_of(const weft_pixels *pixels);

WEFT_HELPER uint32_t weft_pack(weft_color color) {
    uint32_t word = (union {
                        weft_color color;
                        uint32_t word;
                    }){color}
                        .word;
    return WEFT_BIG_ENDIAN ? __builtin_bswap32(word) : word;
}

WEFT_HELPER uint32_t weft_pack_tint(weft_tint tint) {
    return ~weft_pack(tint.inverted);
}

/* A colour from the products of its even and of its odd bytes, each with 128 added. */
WEFT_HELPER uint32_t weft_divide_by_255(uint32_t even, uint32_t odd) {
    return ((even + (even >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF) |
           ((odd + (odd >> 8 & 0x00FF00FF)) & 0xFF00FF00);
}

/* M(channel, factor) on all four channels. */
WEFT_HELPER uint32_t weft_scale_color(uint32_t color, uint32_t factor) {
    return weft_divide_by_255((color & 0x00FF00FF) * factor + 0x00800080,
                              (color >> 8 & 0x00FF00FF) * factor + 0x00800080);
}

WEFT_HELPER uint32_t weft_premultiply(uint32_t straight) {
    return weft_scale_color(straight | WEFT_OPAQUE, straight >> 24);
}

WEFT_HELPER bool weft_color_adds(uint32_t color) {
    uint32_t alpha = color >> 24;
    return (color & 255) > alpha || (color >> 8 & 255) > alpha || (color >> 16 & 255) > alpha;
}

/* These serve single values and vectors alike. The first two are M(31, c) and M(63, c). */
#define WEFT_TO_5_BITS(channel) (((channel)*249 + 1014) >> 11)
#define WEFT_TO_6_BITS(channel) (((channel)*253 + 505) >> 10)

/* The same steps by one rounded product: 31/255 and 63/255, counted in 2^15. */
enum { WEFT_5_BIT_SCALE = 3984, WEFT_6_BIT_SCALE = 8096 };
#define WEFT_LEVEL(alpha) (((alpha) + 4) >> 3)
#define WEFT_SNAPPED_ALPHA(level) (((level) << 3) - (((level) + 16) >> 5))
#define WEFT_SWAP_RED_BLUE(color) \
    (((color)&0xFF00FF00) | ((color) >> 16 & 255) | ((color)&255) << 16)
#define WEFT_WIDEN_565(pixel) \
    (((pixel) >> 8 & 0xF8) | (pixel) >> 13 | ((pixel) << 5 & 0xFC00) | ((pixel) >> 1 & 0x300) | \
     ((pixel) << 19 & 0xF80000) | ((pixel) << 14 & 0x70000))

WEFT_HELPER uint32_t weft_to_565(uint32_t color) {
    return WEFT_TO_5_BITS(color & 255) << 11 | WEFT_TO_6_BITS(color >> 8 & 255) << 5 |
           WEFT_TO_5_BITS(color >> 16 & 255);
}

/* `rgb` as texels of `format` must hold it to be keyed out. */
uint32_t weft_key_for(weft_format format, weft_color rgb);

/* A texel of an indexed row, before any key. */
WEFT_HELPER uint32_t weft_palette_texel(weft_palette palette, uint32_t bits, const uint8_t *row,
                                        size_t x) {
    size_t first_bit = x * bits;
    uint32_t index = (uint32_t)(uint8_t)(row[first_bit / 8] << first_bit % 8) >> (8 - bits);
    return index < palette.count ? weft_pack(palette.colors[index]) : 0;
}

/* Any texel of any format, premultiplied. */
uint32_t weft_texel(const weft_texels *texels, int32_t x, int32_t y);

void weft_store_pixel(uint8_t *pixel, uint32_t format, uint32_t color);

#endif
