/* Colours, tints and blend modes. docs/pixel-rules.md has the arithmetic. */
#ifndef WEFT_COLOR_H
#define WEFT_COLOR_H

#include "api.h"

/* Premultiplied: r, g and b are already scaled by a. A channel above a adds light. */
typedef struct __attribute__((aligned(4))) weft_color {
    uint8_t r, g, b, a;
} weft_color;

/* A colour that texels are multiplied by. It is stored inverted, so that a tint left out of a
 * descriptor is white while a fade to nothing stays nothing. Make one with weft_tint_of. */
typedef struct weft_tint {
    weft_color inverted;
} weft_tint;

typedef enum weft_blend {
    WEFT_BLEND_OVER,
    WEFT_BLEND_COPY, /* replaces the target, alpha included */
    WEFT_BLEND_ADD,
    WEFT_BLEND_MULTIPLY,
    WEFT_BLEND_DITHER /* alpha as a pattern of opaque pixels; never reads the target */
} weft_blend;

static inline weft_color weft_rgb(uint8_t r, uint8_t g, uint8_t b) {
    weft_color color = {r, g, b, 255};
    return color;
}

/* `color` with its opacity scaled by opacity / 255. */
static inline weft_color weft_faded(weft_color color, uint8_t opacity) {
    weft_color faded = {
        (uint8_t)((color.r * opacity + 127) / 255), (uint8_t)((color.g * opacity + 127) / 255),
        (uint8_t)((color.b * opacity + 127) / 255), (uint8_t)((color.a * opacity + 127) / 255)};
    return faded;
}

/* From straight alpha, as image editors give it. */
static inline weft_color weft_rgba(uint8_t r, uint8_t g, uint8_t b, uint8_t a) {
    return weft_faded(weft_rgb(r, g, b), a);
}

static inline weft_tint weft_tint_of(weft_color color) {
    weft_tint tint = {{(uint8_t)~color.r, (uint8_t)~color.g, (uint8_t)~color.b, (uint8_t)~color.a}};
    return tint;
}

/* The tint that only fades. */
static inline weft_tint weft_opacity(uint8_t opacity) {
    return weft_tint_of(weft_rgba(255, 255, 255, opacity));
}

/* Premultiplied colours for an indexed texture. An index past `count` is transparent. */
typedef struct weft_palette {
    const weft_color *colors;
    uint32_t count;
} weft_palette;

#endif
