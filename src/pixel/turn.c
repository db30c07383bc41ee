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

/* Where the pixels of `to` come from. */
typedef struct route {
    const uint8_t *corner; /* for its top left */
    ptrdiff_t right, down; /* for a step that way in it */
} route;

WEFT_INLINE void copy_singly(const weft_pixels *to, route from, weft_box box, ptrdiff_t size) {
    for (ptrdiff_t y = box.y0; y < box.y1; y++) {
        uint8_t *row = (uint8_t *)to->data + (size_t)y * to->stride;
        const uint8_t *pixel = from.corner + y * from.down;
        for (ptrdiff_t x = box.x0; x < box.x1; x++) {
            const uint8_t *at = pixel + x * from.right;
            if (size == 4) ((weft_raw32 *)row)[x] = *(const weft_raw32 *)at;
            if (size == 2) ((weft_raw16 *)row)[x] = *(const weft_raw16 *)at;
            for (ptrdiff_t byte = 0; size == 3 && byte < 3; byte++) row[x * 3 + byte] = at[byte];
        }
    }
}

#if WEFT_HAS_X86 || WEFT_HAS_NEON
/* Interleaving the two halves of a square's lines, once for each bit of its side, transposes it. */
WEFT_INLINE void transpose(lanes32 *lines, int32_t side) {
    WEFT_UNROLL for (int32_t done = 1; done < side; done *= 2) {
        lanes32 mixed[LANES16];
        WEFT_UNROLL for (ptrdiff_t i = 0; i < side / 2; i++)
            interleave(lines[i], lines[i + side / 2], side == LANES16, &mixed[i * 2]);
        WEFT_UNROLL for (int32_t i = 0; i < side; i++) lines[i] = mixed[i];
    }
}

WEFT_INLINE void copy_square(uint8_t *to, ptrdiff_t stride, route from, int32_t size) {
    int32_t side = VECTOR_BYTES / size;
    part whole = {side / 2, side / 2, true};
    lanes32 lines[LANES16];
    if (from.right == -size) {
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
        from.corner += size - VECTOR_BYTES;
        to += (side - 1) * stride;
        stride = -stride;
    }
    WEFT_UNROLL for (int32_t i = 0; i < side; i++) lines[i] =
        load_part(from.corner + i * from.right, whole, size);
    transpose(lines, side);
    WEFT_UNROLL for (int32_t i = 0; i < side; i++)
        store_part(to + i * stride, whole, size, lines[i]);
}

/* In columns, so that the lines being read stay in cache. Returns the part that it copied. */
WEFT_INLINE weft_box copy_squares(const weft_pixels *to, route from, int32_t size) {
    enum { COLUMN = 32 };
    int32_t side = VECTOR_BYTES / size;
    weft_box done = {0, 0, to->width & -side, to->height & -side};
    uint8_t *data = to->data;
    ptrdiff_t stride = (ptrdiff_t)to->stride;
    for (int32_t left = 0; left < done.x1; left += COLUMN)
        for (ptrdiff_t y = 0; y < done.y1; y += side)
            for (ptrdiff_t x = left; x < weft_min(left + COLUMN, done.x1); x += side)
                copy_square(
                    data + y * stride + x * size, stride,
                    (route){from.corner + y * from.down + x * from.right, from.right, from.down},
                    size);
    return done;
}
#endif

WEFT_INLINE void copy_along(const weft_pixels *to, route from, int32_t size) {
    weft_box done = {0, 0, 0, 0};
#if WEFT_HAS_X86 || WEFT_HAS_NEON
    if (size != 3) done = copy_squares(to, from, size);
    copy_singly(to, from, (weft_box){done.x1, 0, to->width, done.y1}, size);
#endif
    copy_singly(to, from, (weft_box){0, done.y1, to->width, to->height}, size);
}

void weft_copy_turned(const weft_pixels *to, const weft_pixels *from, uint32_t turns) {
    ptrdiff_t size = (ptrdiff_t)weft_pixel_size(from->format), stride = (ptrdiff_t)from->stride;
    const ptrdiff_t steps[5] = {stride, size, -stride, -size, stride};
    route way = {from->data, steps[turns + 1], steps[turns]};
    if (turns == 1 || turns == 2) way.corner += (from->height - 1) * stride;
    if (turns >= 2) way.corner += (from->width - 1) * size;
    if (turns == 0) {
        for (ptrdiff_t y = 0; y < to->height; y++)
            weft_copy((uint8_t *)to->data + (size_t)y * to->stride, way.corner + y * stride,
                      (size_t)(to->width * size));
    } else if (size == 4) {
        copy_along(to, way, 4);
    } else if (size == 2) {
        copy_along(to, way, 2);
    } else {
        copy_along(to, way, 3);
    }
}
