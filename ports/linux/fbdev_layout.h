/* How an fbdev stores its pixels. One that matches a format of Weft's is copied to; any other is
 * drawn as RGBA8888 and converted through tables. */
#ifndef WEFT_LINUX_FBDEV_LAYOUT_H
#define WEFT_LINUX_FBDEV_LAYOUT_H

#include "screen.h"

#include <linux/fb.h>

#define WEFT_PALETTE_SIZE 256

typedef struct weft_fb_palette {
    uint16_t channels[3][WEFT_PALETTE_SIZE];
    uint32_t size;
} weft_fb_palette;

typedef struct weft_fb_layout {
    weft_format format; /* to draw in */
    uint32_t bits, stride;
    bool converts, grey, first_pixel_high;
    uint32_t shares[3][256]; /* of a pixel, for each value of a channel; in grey, the first alone */
    bool remaps;
    uint8_t nearest[WEFT_PALETTE_SIZE]; /* entries of a fixed palette */
    weft_fb_palette palette;            /* that the device must be given, if it has a size */
} weft_fb_layout;

/* `current` is the device's palette. False if the pixels are in planes or in a FOURCC format. */
bool weft_fb_describe(weft_fb_layout *layout, const struct fb_fix_screeninfo *fix,
                      const struct fb_var_screeninfo *var, const weft_fb_palette *current);

/* Writes `pixels` from column `x` of `row` on. */
void weft_fb_write(const weft_fb_layout *layout, uint8_t *row, size_t x, const weft_pixels *pixels);

#endif
