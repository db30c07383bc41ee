/* Pixel formats. Each is defined by its bytes in memory, whatever the processor's byte order. */
#ifndef WEFT_PIXELS_H
#define WEFT_PIXELS_H

#include "color.h"
#include "status.h"

typedef enum weft_format {
    /* These five can be drawn to. */
    WEFT_FORMAT_RGBA8888, /* bytes r, g, b, a; premultiplied */
    WEFT_FORMAT_BGRA8888, /* bytes b, g, r, a; premultiplied */
    WEFT_FORMAT_RGB888,   /* bytes r, g, b */
    WEFT_FORMAT_RGB565,   /* low byte first, red in the top bits */
    WEFT_FORMAT_RGB565BE, /* high byte first, as SPI panels take it */
    /* These are for textures only. */
    WEFT_FORMAT_RGBA8888_STRAIGHT, /* as in a PNG */
    WEFT_FORMAT_RGB565_A8, /* all rows of straight RGB565, then all rows of alpha at half the stride
                            */
    WEFT_FORMAT_A8,        /* white with this alpha */
    WEFT_FORMAT_INDEX1,    /* indexed rows start on a byte, with the first texel in its top bits */
    WEFT_FORMAT_INDEX2,
    WEFT_FORMAT_INDEX4,
    WEFT_FORMAT_INDEX8
} weft_format;

/* A view of pixels in one of the five formats that can be drawn to. */
typedef struct weft_pixels {
    void *data;
    size_t stride; /* bytes from one row to the next */
    int32_t width, height;
    weft_format format;
} weft_pixels;

/* Bits a pixel takes in its row (16 for WEFT_FORMAT_RGB565_A8), or 0 for an unknown format. */
WEFT_API uint32_t weft_format_bits(weft_format format);

/* One pixel with 8 bits a channel; transparent black outside the view. */
WEFT_API weft_color weft_pixel_at(const weft_pixels *pixels, int32_t x, int32_t y);

/* Stores `color` in one pixel, as weft_clear would. Does nothing outside the view. */
WEFT_API void weft_set_pixel(const weft_pixels *pixels, int32_t x, int32_t y, weft_color color);

#endif
