/* From indices to the texels that the target takes as they are. The palette is converted once, into
 * a table for each byte of a texel, so that one shuffle looks a vector of bytes up. */
#ifndef WEFT_PIXEL_SLATE_PALETTE_H
#define WEFT_PIXEL_SLATE_PALETTE_H

/* With more entries, looking each texel up by itself is faster. */
enum { MOST_SHUFFLED = TABLE_BYTES < 32 ? TABLE_BYTES * 6 : 256 };

typedef struct lookup {
    union {
        uint8_t tables[4][256]; /* narrow: the colour's two bytes, and 32 less the keep */
        lanes32 words[256 / LANES32];
    };
    weft_texels like;
    int32_t count; /* of entries; later ones are clear */
    int32_t bits;
    bool narrow;
} lookup;

WEFT_INLINE bool shuffles(const lookup *l) {
    return TABLE_BYTES && l->count <= MOST_SHUFFLED;
}

WEFT_INLINE bool has_light(planes p) {
    return !all_zero32((lanes32)subtract_or_zero16(p.color.r, p.alpha) |
                       (lanes32)subtract_or_zero16(p.color.g, p.alpha) |
                       (lanes32)subtract_or_zero16(p.color.b, p.alpha));
}

/* The LANES16 entries from `first`. */
WEFT_INLINE void convert_entries(lookup *l, lanes32 colors[2], int32_t first) {
    planes p = planes_of(colors[0], colors[1]);
    lanes16 bytes[4] = {p.color.r, p.color.g, p.color.b, p.alpha};
    if (l->narrow) {
        narrow_texels texels = narrow(p);
        if (l->like.format == WEFT_FORMAT_RGB565BE) texels.packed = swap_bytes16(texels.packed);
        l->like.adds |= has_light(p);
        bytes[0] = texels.packed;
        bytes[1] = texels.packed >> 8;
        bytes[2] = 32 - texels.keep;
        interleave((lanes32)texels.packed, (lanes32)texels.keep, 2, colors);
    }
    if (!shuffles(l)) {
        l->words[first / LANES32] = colors[0];
        l->words[first / LANES32 + 1] = colors[1];
        return;
    }
    WEFT_UNROLL for (int32_t i = 0; i < 4; i++) store_low_bytes(l->tables[i] + first, bytes[i]);
}

WEFT_INLINE lanes32 load_colors(const weft_color *colors, int32_t first, int32_t count) {
    if (first + LANES32 <= count) return *(const loose_vector *)(colors + first);
    lanes32 some = splat32(0);
    for (int32_t i = first; i < count; i++) some[i - first] = weft_pack(colors[i]);
    return some;
}

static void load_lookup(lookup *l, const weft_texels *texels, uint32_t format) {
    l->bits = 1 << (texels->format - WEFT_FORMAT_INDEX1);
    l->count = weft_min((int32_t)texels->palette.count, 1 << l->bits);
    l->narrow = weft_is_565(format);
    l->like = (weft_texels){
        .format = (uint8_t)(format == WEFT_FORMAT_RGB888 ? WEFT_FORMAT_RGBA8888 : format),
        .opaque = texels->opaque};
    decoder d = decoder_for(texels, format == WEFT_FORMAT_BGRA8888);
    int32_t end = shuffles(l) ? (int32_t)weft_round_up((size_t)weft_max(l->count, 1), TABLE_BYTES)
                              : 1 << l->bits;
    for (int32_t first = 0; first < end; first += LANES16) {
        lanes32 colors[2] = {load_colors(texels->palette.colors, first, l->count),
                             load_colors(texels->palette.colors, first + LANES32, l->count)};
        if (has_work(&d)) decode_all(&d, colors, 2);
        convert_entries(l, colors, first);
    }
}

#if TABLE_BYTES
WEFT_INLINE void shuffle_texels(const lookup *l, bool narrow, bool one_table,
                                const loose_vector *indices, int32_t count, uint8_t *restrict to,
                                uint8_t *restrict keep) {
    for (const loose_vector *at = indices; count > 0; at++, count -= VECTOR_BYTES) {
        lanes32 bytes[4] = {{0}}, low[2], high[2], texels[4];
        lanes8 index = (lanes8)*at;
        for (int32_t first = 0; first < (one_table ? 1 : l->count);
             first += TABLE_BYTES, index -= TABLE_BYTES)
            WEFT_UNROLL for (int32_t i = 0; i < 4 - narrow; i++) bytes[i] |=
                look_up(l->tables[i] + first, index);
        interleave(bytes[0], bytes[1], 1, narrow ? texels : low);
        if (narrow) {
            *(loose_vector *)keep = (lanes32)(32 - (lanes8)bytes[2]);
            keep += VECTOR_BYTES;
        } else {
            interleave(bytes[2], bytes[3], 1, high);
            interleave(low[0], high[0], 2, texels);
            interleave(low[1], high[1], 2, texels + 2);
        }
        WEFT_UNROLL for (int32_t i = 0; i < 4 - 2 * narrow; i++, to += VECTOR_BYTES) {
            *(loose_vector *)to = texels[i];
        }
    }
}
#endif

WEFT_INLINE void pick_texels(const lookup *l, const uint8_t *indices, int32_t count, uint8_t *to,
                             uint8_t *keep) {
    const weft_raw32 *words = (const weft_raw32 *)l->words;
    weft_raw64 *pairs = (weft_raw64 *)to;
    for (int32_t first = 0; first < count; first += 8, indices += 8, pairs += 4)
        WEFT_UNROLL for (ptrdiff_t i = 0; i < 4; i++) {
            uint64_t pair = words[indices[i * 2]] | (uint64_t)words[indices[i * 2 + 1]] << 32;
            WEFT_AS_IS(pair);
            pairs[i] = pair;
        }
    for (ptrdiff_t first = 0; l->narrow && first < count; first += LANES16) {
        const loose_vector *two = (const loose_vector *)(to + first * 4);
        store_low_bytes(keep + first, high_halves(two[0], two[1]));
        *(loose_vector *)(to + first * 2) = (lanes32)low_halves(two[0], two[1]);
    }
}

/* Halves each field of `count` bytes until it is one index, from the last so that it works in
 * place. */
WEFT_INLINE void unpack_indices(loose_vector *indices, int32_t count, int32_t bits) {
    for (int32_t half = 4; half >= bits; half /= 2, count *= 2) {
        lanes32 mask = splat32(((1u << half) - 1) * 0x01010101u);
        for (ptrdiff_t i = (count - 1) / VECTOR_BYTES; i >= 0; i--) {
            lanes32 fields[2];
            interleave(indices[i] >> half & mask, indices[i] & mask, 1, fields);
            indices[i * 2] = fields[0];
            indices[i * 2 + 1] = fields[1];
        }
    }
}

/* `box` of indexed texels. With its rows widened to whole bytes, it fits a slate. */
static picture looked_up(slate *s, slate *spare, const lookup *l, const weft_texels *texels,
                         weft_box box) {
    int32_t first = box.x0 * l->bits / 8, bytes = (box.x1 * l->bits + 7) / 8 - first;
    int32_t shift = 3 - __builtin_ctz((uint32_t)l->bits);
    int32_t width = bytes << shift, height = box.y1 - box.y0, count = width * height;
    loose_vector *indices = (loose_vector *)spare->bytes;
    pack_rows(spare->bytes, texels->rows + (size_t)box.y0 * texels->stride + first,
              (ptrdiff_t)texels->stride, bytes, height);
    unpack_indices(indices, bytes * height, l->bits);
    uint8_t *keep = s->keep;
    if (!shuffles(l)) pick_texels(l, spare->bytes, count, s->bytes, keep);
#if TABLE_BYTES
    else if (l->narrow && l->count <= TABLE_BYTES)
        shuffle_texels(l, true, true, indices, count, s->bytes, keep);
    else if (l->narrow)
        shuffle_texels(l, true, false, indices, count, s->bytes, keep);
    else if (l->count <= TABLE_BYTES)
        shuffle_texels(l, false, true, indices, count, s->bytes, keep);
    else
        shuffle_texels(l, false, false, indices, count, s->bytes, keep);
#endif
    ptrdiff_t skipped = box.x0 - (first << shift), size = l->narrow ? 2 : 4;
    return (picture){s->bytes + skipped * size,
                     l->narrow ? keep + skipped : NULL,
                     width * size,
                     box.x1 - box.x0,
                     height,
                     (int32_t)size};
}

#endif
