#include "fbdev_layout.h"

#include <string.h>

#define BIG_ENDIAN_CPU (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

typedef struct fb_bitfield field;

static uint32_t largest(uint32_t bits) {
    return (uint32_t)(((uint64_t)1 << bits) - 1);
}

static uint32_t rescaled(uint32_t value, uint32_t from_bits, uint32_t to_bits) {
    return (uint32_t)(((uint64_t)value * largest(to_bits) + largest(from_bits) / 2) /
                      largest(from_bits));
}

static uint32_t in_field(uint32_t channel, field place) {
    uint32_t value = rescaled(channel, 8, place.length), mirrored = 0;
    for (uint32_t i = 0; i < place.length; i++) mirrored = mirrored << 1 | (value >> i & 1);
    return place.length ? (place.msb_right ? mirrored : value) << place.offset : 0;
}

static bool is_at(field place, uint32_t offset, uint32_t length) {
    return place.offset == offset && place.length == length && !place.msb_right;
}

static bool are_bytes(const field rgb[3], uint32_t bits, uint32_t red_byte) {
    const uint32_t bytes[3] = {red_byte, 1, 2 - red_byte};
    for (int i = 0; i < 3; i++)
        if (!is_at(rgb[i], BIG_ENDIAN_CPU ? bits - 8 - bytes[i] * 8 : bytes[i] * 8, 8))
            return false;
    return true;
}

static void match_format(weft_fb_layout *layout, const field rgb[3]) {
    uint32_t bits = layout->bits;
    if (bits == 16 && is_at(rgb[0], 11, 5) && is_at(rgb[1], 5, 6) && is_at(rgb[2], 0, 5))
        layout->format = BIG_ENDIAN_CPU ? WEFT_FORMAT_RGB565BE : WEFT_FORMAT_RGB565;
    else if (bits >= 24 && are_bytes(rgb, bits, 0))
        layout->format = bits == 24 ? WEFT_FORMAT_RGB888 : WEFT_FORMAT_RGBA8888;
    else if (bits == 32 && are_bytes(rgb, bits, 2))
        layout->format = WEFT_FORMAT_BGRA8888;
    else
        return;
    layout->converts = false;
}

static void fill_shares(weft_fb_layout *layout, const field rgb[3], uint32_t flipped_bits) {
    for (uint32_t value = 0; value < 256; value++) {
        for (int i = 0; i < 3; i++) layout->shares[i][value] = in_field(value, rgb[i]);
        layout->shares[0][value] ^= flipped_bits;
    }
}

/* In direct colour each field indexes a ramp of its own; otherwise the whole pixel is the index. */
static void fill_palette(weft_fb_palette *palette, const field rgb[3], bool direct) {
    for (int i = 0; i < 3; i++) {
        uint32_t length = rgb[i].length, offset = direct ? 0 : rgb[i].offset;
        if (length == 0 || length + offset > 8) continue;
        if (1U << (length + offset) > palette->size) palette->size = 1U << (length + offset);
        for (uint32_t entry = 0; entry < WEFT_PALETTE_SIZE; entry++)
            palette->channels[i][entry] =
                (uint16_t)rescaled(entry >> offset & largest(length), length, 16);
    }
}

static uint8_t nearest_entry(const weft_fb_palette *fixed, const weft_fb_palette *wanted,
                             uint32_t entry) {
    uint32_t best = 0;
    int32_t least = INT32_MAX;
    for (uint32_t candidate = 0; candidate < fixed->size; candidate++) {
        int32_t distance = 0;
        for (int i = 0; i < 3; i++) {
            int32_t gap = (fixed->channels[i][candidate] >> 8) - (wanted->channels[i][entry] >> 8);
            distance += gap * gap;
        }
        if (distance < least) least = distance, best = candidate;
    }
    return (uint8_t)best;
}

static bool describe_indexed(weft_fb_layout *layout, const weft_fb_palette *fixed) {
    static const field cube[3] = {{5, 3, 0}, {2, 3, 0}, {0, 2, 0}};
    const field level = {0, layout->bits, 0}, ramp[3] = {level, level, level};
    layout->grey |= layout->bits < 8;
    fill_shares(layout, layout->grey ? ramp : cube, 0);
    fill_palette(&layout->palette, layout->grey ? ramp : cube, false);
    if (fixed) {
        for (uint32_t entry = 0; entry < layout->palette.size; entry++)
            layout->nearest[entry] = nearest_entry(fixed, &layout->palette, entry);
        layout->remaps = fixed->size > 0;
        layout->palette.size = 0;
    }
    return layout->bits <= 8;
}

static bool describe_fields(weft_fb_layout *layout, const struct fb_var_screeninfo *var,
                            bool direct) {
    field rgb[3] = {var->red, var->green, var->blue};
    layout->grey = (layout->grey && layout->bits <= 8) || rgb[0].offset == rgb[1].offset;
    if (layout->grey && !rgb[0].length) rgb[0] = (field){0, layout->bits, 0};
    const field all[4] = {rgb[0], rgb[1], rgb[2], var->transp};
    for (int i = 0; i < 4; i++)
        if (all[i].length && (uint64_t)all[i].offset + all[i].length > layout->bits) return false;
    fill_shares(layout, rgb, in_field(255, var->transp));
    if (direct) fill_palette(&layout->palette, rgb, true);
    match_format(layout, rgb);
    return true;
}

bool weft_fb_describe(weft_fb_layout *layout, const struct fb_fix_screeninfo *fix,
                      const struct fb_var_screeninfo *var, const weft_fb_palette *current) {
    uint32_t bits = var->bits_per_pixel == 15 ? 16 : var->bits_per_pixel;
    bool whole = bits == 1 || bits == 2 || bits == 4 || (bits && bits <= 32 && bits % 8 == 0);
    if (!whole || (fix->type != FB_TYPE_PACKED_PIXELS && bits > 1)) return false;
    bool reversed = var->nonstd & FB_NONSTD_REV_PIX_IN_B;
    *layout = (weft_fb_layout){.format = WEFT_FORMAT_RGBA8888,
                               .bits = bits,
                               .stride = fix->line_length ? fix->line_length
                                                          : (var->xres_virtual * bits + 7) / 8,
                               .converts = true,
                               .grey = var->grayscale == 1,
                               .first_pixel_high = BIG_ENDIAN_CPU != reversed};
    switch (fix->visual) {
    case FB_VISUAL_MONO01:
    case FB_VISUAL_MONO10:
        layout->grey = true;
        fill_shares(layout, (field[3]){{0, bits, 0}},
                    fix->visual == FB_VISUAL_MONO01 ? largest(bits) : 0);
        return true;
    case FB_VISUAL_TRUECOLOR: return describe_fields(layout, var, false);
    case FB_VISUAL_DIRECTCOLOR: return describe_fields(layout, var, true);
    case FB_VISUAL_PSEUDOCOLOR: return describe_indexed(layout, NULL);
    case FB_VISUAL_STATIC_PSEUDOCOLOR: return describe_indexed(layout, current);
    default: return false;
    }
}

static uint32_t encode(const weft_fb_layout *layout, const uint8_t *rgba) {
    const uint32_t(*shares)[256] = layout->shares;
    uint32_t value = layout->grey
                         ? shares[0][(77 * rgba[0] + 150 * rgba[1] + 29 * rgba[2] + 128) >> 8]
                         : shares[0][rgba[0]] | shares[1][rgba[1]] | shares[2][rgba[2]];
    return layout->remaps ? layout->nearest[value] : value;
}

static void store(const weft_fb_layout *layout, uint8_t *to, size_t x, uint32_t value) {
    uint32_t bits = layout->bits, shift = (uint32_t)(x * bits % 8);
    to += x * bits / 8;
    if (bits == 32) {
        memcpy(to, &value, 4);
    } else if (bits == 16) {
        memcpy(to, &(uint16_t){(uint16_t)value}, 2);
    } else if (bits >= 8) {
        for (uint32_t i = 0; i < bits; i += 8)
            *to++ = (uint8_t)(value >> (BIG_ENDIAN_CPU ? bits - 8 - i : i));
    } else {
        if (layout->first_pixel_high) shift = 8 - bits - shift;
        *to = (uint8_t)((*to & ~(largest(bits) << shift)) | value << shift);
    }
}

void weft_fb_write(const weft_fb_layout *layout, uint8_t *row, size_t x,
                   const weft_pixels *pixels) {
    if (!layout->converts) {
        weft_linux_copy(row + x * layout->bits / 8, layout->stride, pixels);
        return;
    }
    for (size_t y = 0; y < (size_t)pixels->height; y++, row += layout->stride) {
        const uint8_t *from = (const uint8_t *)pixels->data + y * pixels->stride;
        for (size_t i = 0; i < (size_t)pixels->width; i++)
            store(layout, row, x + i, encode(layout, from + i * 4));
    }
}
