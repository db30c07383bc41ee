/* From texels as they are stored to premultiplied colours, in the target's channel order. */
#ifndef WEFT_PIXEL_KERNEL_DECODE_H
#define WEFT_PIXEL_KERNEL_DECODE_H

/* All zero for texels that need nothing. */
typedef struct decoder {
    uint32_t key; /* in the target's order, or 0 */
    bool is_565, big_endian;
    bool has_alpha_plane, has_keep_plane;
    bool reorder, straight;
} decoder;

WEFT_INLINE decoder decoder_for(const weft_texels *texels, bool blue_first) {
    uint32_t format = texels->format;
    bool has_alpha_plane = format == WEFT_FORMAT_RGB565_A8;
    return (decoder){blue_first ? WEFT_SWAP_RED_BLUE(texels->key) : texels->key,
                     has_alpha_plane || weft_is_565(format),
                     format == WEFT_FORMAT_RGB565BE,
                     has_alpha_plane,
                     texels->keep != NULL,
                     format != WEFT_FORMAT_A8 && (format == WEFT_FORMAT_BGRA8888) != blue_first,
                     has_alpha_plane || format == WEFT_FORMAT_RGBA8888_STRAIGHT};
}

WEFT_INLINE bool has_work(const decoder *d) {
    return d->key || d->is_565 || d->reorder || d->straight;
}

/* All ones or all zeros. A comparison gives -1 in a vector, and 1 in a word. */
#define WHERE(type, comparison) (WEFT_VECTORS ? (type)(comparison) : -(type)(comparison))

WEFT_INLINE lanes32 in_native_order(const decoder *d, lanes32 raw) {
    return d->big_endian ? (raw >> 8 & 255) | (raw & 255) << 8 : raw & 0xFFFF;
}

WEFT_INLINE lanes32 widen565(const decoder *d, lanes32 raw) {
    lanes32 pixel = in_native_order(d, raw), alpha = splat32(255);
    if (d->has_alpha_plane) alpha = raw >> 16;
    if (d->has_keep_plane) alpha = WEFT_SNAPPED_ALPHA(32 - (raw >> 16));
    return WEFT_WIDEN_565(pixel) | alpha << 24;
}

/* For four bytes of colour. */
WEFT_INLINE lanes32 decode32(const decoder *d, lanes32 raw) {
    if (d->reorder) raw = swap_red_blue(raw);
    if (d->key) raw &= ~WHERE(lanes32, (raw | WEFT_OPAQUE) == d->key);
    if (!d->straight) return raw;
#if !WEFT_VECTORS
    if (WEFT_LIKELY(raw >= WEFT_OPAQUE)) return raw;
    if (raw >> 24 == 0) return 0;
    WEFT_AS_IS(raw); /* or the products are hoisted above the tests */
#endif
    return scale_by_alpha(raw | WEFT_OPAQUE, raw);
}

WEFT_INLINE lanes32 decode(const decoder *d, lanes32 raw) {
    return decode32(d, d->is_565 ? widen565(d, raw) : raw);
}

/* In place, for a decoder that has work. */
static WEFT_NOINLINE void decode_all(const decoder *shared, lanes32 *texels, int32_t vectors) {
    decoder d = *shared;
    bool only_straight = !d.key && !d.is_565 && !d.reorder;
    for (int32_t i = 0; only_straight && i < vectors; i++)
        texels[i] = decode32(&(decoder){.straight = true}, texels[i]);
    for (int32_t i = 0; !only_straight && i < vectors; i++) texels[i] = decode(&d, texels[i]);
}

/* RGB565 texels without an alpha plane, as narrow ones with their keep on top; in place. */
WEFT_INLINE void decode_all_narrow(const decoder *shared, lanes32 *texels, int32_t vectors) {
    decoder d = *shared;
    uint32_t key = weft_to_565(d.key);
    for (int32_t i = 0; d.big_endian && i < vectors; i++)
        texels[i] = (texels[i] & 0xFFFF0000) | in_native_order(&d, texels[i]);
    for (int32_t i = 0; d.key && i < vectors; i++)
        texels[i] ^= WHERE(lanes32, texels[i] == key) & (key | 32 << 16);
}

#endif
