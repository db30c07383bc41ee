/* Slates, and copying onto them. */
#ifndef WEFT_PIXEL_SLATE_PLANES_H
#define WEFT_PIXEL_SLATE_PLANES_H

enum { SLATE_TEXELS = 2048, WIDEST_PIECE = 256 };

/* Loops read and write whole vectors, and so go past the last texel. */
typedef struct slate {
    _Alignas(VECTOR_BYTES) uint8_t bytes[(SLATE_TEXELS + VECTOR_BYTES) * 4];
    uint8_t keep[SLATE_TEXELS + VECTOR_BYTES]; /* of a palette's texels */
} slate;

/* Texels of one, two or four bytes, and perhaps a plane of bytes at half their stride. */
typedef struct picture {
    const uint8_t *rows, *plane;
    ptrdiff_t stride;
    int32_t width, height, size;
} picture;

/* 0 for texels that are not whole bytes, halves or words. */
WEFT_INLINE int32_t size_of_texels(const weft_texels *texels) {
    if (weft_is_32(texels->format)) return 4;
    if (texels->format == WEFT_FORMAT_A8) return 1;
    return texels->format == WEFT_FORMAT_RGB888 || weft_is_indexed(texels->format) ? 0 : 2;
}

WEFT_INLINE picture picture_of(const weft_texels *texels, weft_box box) {
    ptrdiff_t stride = (ptrdiff_t)texels->stride;
    int32_t size = size_of_texels(texels);
    const uint8_t *plane = weft_second_plane(texels);
    return (picture){texels->rows + box.y0 * stride + (ptrdiff_t)box.x0 * size,
                     plane ? plane + box.y0 * (stride / 2) + box.x0 : NULL,
                     stride,
                     box.x1 - box.x0,
                     box.y1 - box.y0,
                     size};
}

/* With packed rows, and the plane where RGB565_A8 has it: right after them. */
WEFT_INLINE picture picture_on(slate *s, const picture *like, int32_t width, int32_t height) {
    ptrdiff_t stride = (ptrdiff_t)width * like->size;
    return (picture){s->bytes, like->plane ? s->bytes + stride * height : NULL,
                     stride,   width,
                     height,   like->size};
}

/* A slate's pictures are const only to those who read them. */
WEFT_INLINE uint8_t *writable(const uint8_t *bytes) {
    return (uint8_t *)bytes;
}

WEFT_INLINE void store_low_bytes(uint8_t *to, lanes16 values) {
    typedef uint8_t bytes __attribute__((vector_size(LANES16), aligned(1), may_alias));
    *(bytes *)to = __builtin_convertvector(values, bytes);
}

/* Rows shorter than a vector, as the two halves of a part. */
WEFT_INLINE void pack_short_rows(uint8_t *to, const uint8_t *from, ptrdiff_t stride, int32_t bytes,
                                 int32_t rows, int32_t half) {
    part p = {half, WEFT_MASKS ? 0 : bytes - half, false};
    for (;; to += bytes, from += stride) {
        store_part(to, p, 1, load_part(from, p, 1));
        if (--rows == 0) return;
    }
}

/* Into packed rows. It reads no byte but theirs. */
static void pack_rows(uint8_t *to, const uint8_t *from, ptrdiff_t stride, int32_t bytes,
                      int32_t rows) {
    if (stride == bytes) {
        bytes *= rows;
        rows = 1;
    }
    if (bytes >= VECTOR_BYTES) {
        for (ptrdiff_t y = 0, last = bytes - VECTOR_BYTES; y < rows; y++, to += bytes) {
            for (ptrdiff_t x = 0; x < last; x += VECTOR_BYTES)
                *(loose_vector *)(to + x) = *(const loose_vector *)(from + y * stride + x);
            *(loose_vector *)(to + last) = *(const loose_vector *)(from + y * stride + last);
        }
    } else if (WEFT_MASKS) {
        pack_short_rows(to, from, stride, bytes, rows, bytes);
    } else if (VECTOR_BYTES > 16 && bytes >= 16) {
        pack_short_rows(to, from, stride, bytes, rows, 16);
    } else if (bytes >= 8) {
        pack_short_rows(to, from, stride, bytes, rows, 8);
    } else if (bytes >= 4) {
        pack_short_rows(to, from, stride, bytes, rows, 4);
    } else {
        for (ptrdiff_t y = 0; y < rows; y++)
            WEFT_UNROLL for (int32_t i = 0; i < 3; i++) to[y * bytes + bytes * i / 3] =
                from[y * stride + bytes * i / 3];
    }
}

WEFT_INLINE picture copied(slate *s, const picture *from) {
    picture to = picture_on(s, from, from->width, from->height);
    pack_rows(s->bytes, from->rows, from->stride, to.width * to.size, to.height);
    if (to.plane) pack_rows(writable(to.plane), from->plane, from->stride / 2, to.width, to.height);
    return to;
}

WEFT_INLINE void transpose_plane(const uint8_t *to, ptrdiff_t to_stride, weft_route route,
                                 int32_t size, const picture *shape, bool flip_x, bool flip_y) {
    if (flip_x)
        route =
            (weft_route){route.corner + (shape->width - 1) * route.right, -route.right, route.down};
    if (flip_y)
        route =
            (weft_route){route.corner + (shape->height - 1) * route.down, route.right, -route.down};
    weft_copy_along(&(weft_pixels){writable(to), (size_t)to_stride, .width = shape->width,
                                   .height = shape->height},
                    route, size);
}

/* Columns become rows, and then the result is flipped. */
WEFT_INLINE void transpose(const picture *to, const picture *from, bool flip_x, bool flip_y) {
    transpose_plane(to->rows, to->stride, (weft_route){from->rows, from->stride, to->size},
                    to->size, to, flip_x, flip_y);
    if (to->plane)
        transpose_plane(to->plane, to->stride / 2, (weft_route){from->plane, from->stride / 2, 1},
                        1, to, flip_x, flip_y);
}

/* Whether a picture on a slate has only alphas of 255, or else only keeps of 0. */
WEFT_INLINE bool is_opaque(const picture *p) {
    const uint8_t *bytes = p->plane ? p->plane : p->rows;
    ptrdiff_t left =
        ((p->height - 1) * p->stride + (ptrdiff_t)p->width * p->size) >> (p->plane != NULL);
    lanes32 wanted = splat32(p->plane ? 0 : WEFT_OPAQUE), wrong = splat32(0);
    for (; left > VECTOR_BYTES; left -= VECTOR_BYTES, bytes += VECTOR_BYTES)
        wrong |= *(const loose_vector *)bytes ^ wanted;
    lanes8 numbers = (lanes8)(lane_numbers() * 0x04040404 + 0x03020100);
    wrong |= (*(const loose_vector *)bytes ^ wanted) & (lanes32)(numbers < (uint8_t)left);
    return all_zero32(p->plane ? wrong : wrong & WEFT_OPAQUE);
}

#endif
