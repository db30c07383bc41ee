#define WEFT_HOT
#include "pixel/turn.h"

#include "base/heap.h"
#include "pixel/sets/sets.h"

/* Moving pixels gains nothing from wider vectors, so the set that is always there does it. */
#if WEFT_HAS_X86
#include "pixel/sets/sse2.h"
#elif WEFT_HAS_NEON
#include "pixel/sets/neon.h"
#endif

weft_box weft_turn_box(weft_box box, int32_t width, int32_t height, uint32_t turns) {
    if (turns & 2)
        box = (weft_box){width - box.x1, height - box.y1, width - box.x0, height - box.y0};
    return turns & 1 ? (weft_box){height - box.y1, box.x0, height - box.y0, box.x1} : box;
}

WEFT_INLINE void copy_singly(const weft_pixels *to, weft_route from, ptrdiff_t size) {
    for (ptrdiff_t y = 0, width = to->width; y < to->height; y++) {
        uint8_t *row = (uint8_t *)to->data + (size_t)y * to->stride;
        const uint8_t *pixel = from.corner + y * from.down;
        for (ptrdiff_t x = 0; x < width; x++) {
            const uint8_t *at = pixel + x * from.right;
            if (size == 4) ((weft_raw32 *)row)[x] = *(const weft_raw32 *)at;
            if (size == 2) ((weft_raw16 *)row)[x] = *(const weft_raw16 *)at;
            for (ptrdiff_t byte = 0; size % 2 && byte < size; byte++)
                row[x * size + byte] = at[byte];
        }
    }
}

#if WEFT_HAS_X86 || WEFT_HAS_NEON
/* A square of bytes has two rows in a vector. */
WEFT_INLINE int32_t side_of_square(int32_t size) {
    return size == 4 ? LANES32 : LANES16;
}

/* Interleaving the two halves of a square, once for each bit of its side, transposes it. */
WEFT_INLINE void transpose(lanes32 *vectors, int32_t count, int32_t size) {
    WEFT_UNROLL for (int32_t done = 1; done < side_of_square(size); done *= 2) {
        lanes32 mixed[LANES16];
        WEFT_UNROLL for (ptrdiff_t i = 0; i < count / 2; i++)
            interleave(vectors[i], vectors[i + count / 2], size, &mixed[i * 2]);
        WEFT_UNROLL for (int32_t i = 0; i < count; i++) vectors[i] = mixed[i];
    }
}

WEFT_INLINE void copy_square(uint8_t *to, ptrdiff_t stride, weft_route from, int32_t size,
                             bool mirrors) {
    int32_t side = side_of_square(size);
    ptrdiff_t rows = size == 1 ? 2 : 1;
    part whole = whole_part(side);
    lanes32 vectors[LANES16];
    if (mirrors) {
        WEFT_UNROLL for (int32_t i = 0; i < side; i++) {
            lanes32 line =
                load_part(from.corner + i * from.down + size - VECTOR_BYTES, whole, size);
            store_part(to + i * stride, whole, size,
                       size == 4 ? reverse32(line, whole)
                                 : (lanes32)reverse16((lanes16)line, whole));
        }
        return;
    }
    if (from.down < 0) {
        from.corner -= (ptrdiff_t)(side - 1) * size;
        to += (side - 1) * stride;
        stride = -stride;
    }
    WEFT_UNROLL for (ptrdiff_t i = 0; i < side; i += rows) {
        const uint8_t *line = from.corner + i * from.right;
        vectors[i / rows] =
            size == 1 ? load_two_64(line, line + from.right) : load_part(line, whole, size);
    }
    transpose(vectors, (int32_t)(side / rows), size);
    WEFT_UNROLL for (ptrdiff_t i = 0; i < side; i += rows) {
        if (size == 1)
            store_two_64(to + i * stride, to + (i + 1) * stride, vectors[i / rows]);
        else
            store_part(to + i * stride, whole, size, vectors[i]);
    }
}

/* In columns, so that the lines being read stay in cache. The last squares overlap those before. */
WEFT_INLINE void copy_squares(const weft_pixels *to, weft_route from, int32_t size) {
    enum { COLUMN = 32 };
    const int32_t side = side_of_square(size), width = to->width, height = to->height;
    bool mirrors = size != 1 && from.right == -size;
    uint8_t *data = to->data;
    ptrdiff_t stride = (ptrdiff_t)to->stride;
    for (int32_t left = 0; left < width; left += COLUMN)
        for (int32_t top = 0; top < height; top += side)
            for (int32_t next = left; next < weft_min(left + COLUMN, width); next += side) {
                ptrdiff_t x = weft_min(next, width - side), y = weft_min(top, height - side);
                copy_square(data + y * stride + x * size, stride,
                            (weft_route){from.corner + y * from.down + x * from.right, from.right,
                                         from.down},
                            size, mirrors);
            }
}

/* Three bytes are stored as four, of which the next pixel overwrites the last. */
WEFT_INLINE void copy_threes(const weft_pixels *to, weft_route from) {
    for (ptrdiff_t y = 0, height = to->height, last = to->width - 1; y < height; y++) {
        uint8_t *row = (uint8_t *)to->data + (size_t)y * to->stride;
        const uint8_t *at = from.corner + y * from.down;
        _Pragma("GCC unroll 4") for (ptrdiff_t x = 0; x < last; x++, at += from.right) *
            (loose32 *)(row + x * 3) = *(const loose16 *)at | (uint32_t)at[2] << 16;
        __builtin_memcpy(row + last * 3, at, 3);
    }
}
#endif

WEFT_INLINE void copy_along(const weft_pixels *to, weft_route from, int32_t size) {
#if WEFT_HAS_X86 || WEFT_HAS_NEON
    if (size == 3) {
        copy_threes(to, from);
        return;
    }
    if (weft_min(to->width, to->height) >= side_of_square(size)) {
        copy_squares(to, from, size);
        return;
    }
#endif
    copy_singly(to, from, size);
}

void weft_copy_along(const weft_pixels *to, weft_route from, int32_t size) {
    if (size == 4)
        copy_along(to, from, 4);
    else if (size == 2)
        copy_along(to, from, 2);
    else if (size == 1 && WEFT_HAS_CACHES)
        copy_along(to, from, 1);
    else
        copy_along(to, from, 3);
}

void weft_copy_turned(const weft_pixels *to, const weft_pixels *from, uint32_t turns) {
    ptrdiff_t size = (ptrdiff_t)weft_pixel_size(from->format), stride = (ptrdiff_t)from->stride;
    const ptrdiff_t steps[5] = {stride, size, -stride, -size, stride};
    weft_route way = {from->data, steps[turns + 1], steps[turns]};
    if (turns == 1 || turns == 2) way.corner += (from->height - 1) * stride;
    if (turns >= 2) way.corner += (from->width - 1) * size;
    if (turns == 0) {
        for (ptrdiff_t y = 0; y < to->height; y++)
            weft_copy((uint8_t *)to->data + (size_t)y * to->stride, way.corner + y * stride,
                      (size_t)(to->width * size));
    } else {
        weft_copy_along(to, way, (int32_t)size);
    }
}
