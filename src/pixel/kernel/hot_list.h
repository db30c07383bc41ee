/* The recipes that get code of their own, as X(target format, source, tint, blend, side). BGRA8888
 * shares those of RGBA8888. */
#ifndef WEFT_PIXEL_KERNEL_HOT_LIST_H
#define WEFT_PIXEL_KERNEL_HOT_LIST_H

enum { AS_IS, MIRRORED };

/* clang-format off */
#define ON_EVERY_FORMAT(X, format) \
    X(format, COLOR, ANY, COPY, AS_IS) \
    X(format, COLOR, ANY, OVER, AS_IS) \
    X(format, A8, OPAQUE, OVER, AS_IS)
#define ON_565(X, format) \
    ON_EVERY_FORMAT(X, format) \
    X(format, 565, NONE, COPY, AS_IS) \
    X(format, 565, NONE, COPY, MIRRORED) \
    X(format, NARROW, NONE, OVER, AS_IS) \
    X(format, NARROW, NONE, OVER, MIRRORED) \
    X(format, NARROW, OPAQUE, OVER, AS_IS)
#define ON_32(X, format) \
    ON_EVERY_FORMAT(X, format) \
    X(format, 32, NONE, COPY, AS_IS) \
    X(format, 32, NONE, OVER, AS_IS)

#if WEFT_VECTORS
#define EFFECTS(X, format, source) \
    X(format, COLOR, ANY, ADD, AS_IS) \
    X(format, source, ANY, OVER, AS_IS) \
    X(format, source, NONE, ADD, AS_IS) \
    X(format, A8, ANY, OVER, AS_IS)
#define HOT_RECIPES(X) \
    ON_565(X, RGB565) \
    EFFECTS(X, RGB565, NARROW) \
    X(RGB565, 32, NONE, OVER, AS_IS) \
    X(RGB565, NARROW, NONE, MULTIPLY, AS_IS) \
    X(RGB565, COLOR, ANY, MULTIPLY, AS_IS) \
    ON_565(X, RGB565BE) \
    ON_32(X, RGBA8888) \
    EFFECTS(X, RGBA8888, 32) \
    X(RGBA8888, 32, OPAQUE, OVER, AS_IS) \
    X(RGBA8888, 32, NONE, COPY, MIRRORED) \
    X(RGBA8888, 32, NONE, OVER, MIRRORED) \
    ON_32(X, RGB888)
#define HOT_STAGES(X) \
    X(RGB565, STAGE, NONE, OVER, AS_IS) \
    X(RGB565, NARROW_STAGE, NONE, OVER, AS_IS) \
    X(RGB565, NARROW_STAGE, NONE, COPY, AS_IS) \
    X(RGB565, COLOR, STAGED, OVER, AS_IS) \
    X(RGB565BE, STAGE, NONE, OVER, AS_IS) \
    X(RGBA8888, STAGE, NONE, OVER, AS_IS) \
    X(RGBA8888, STAGE, NONE, COPY, AS_IS) \
    X(RGBA8888, STAGE, ANY, OVER, AS_IS) \
    X(RGBA8888, COLOR, STAGED, OVER, AS_IS)
#define EVERY_SOURCE(X) X(COLOR) X(32) X(24) X(565) X(NARROW) X(WIDENED) X(A8)
#else
#if WEFT_SMALLEST
#define DITHERED_FILLS(X)
#else
#define DITHERED_FILLS(X) \
    X(RGB565, COLOR, ANY, DITHER, AS_IS) \
    X(RGB565BE, COLOR, ANY, DITHER, AS_IS) \
    X(RGBA8888, COLOR, ANY, DITHER, AS_IS)
#endif
#define HOT_RECIPES(X) \
    ON_565(X, RGB565) \
    ON_565(X, RGB565BE) \
    ON_EVERY_FORMAT(X, RGB888) \
    ON_32(X, RGBA8888) \
    DITHERED_FILLS(X)
#endif
/* clang-format on */

#endif
