/* Fetches a list of chunks, each one vector of colours, onto a stage. Finding texels, loading them
 * and filtering them are separate loops: short ones overlap far better than one long chain, and
 * plain loads beat the gather instructions of AMD's processors and of patched Intel ones. */
#ifndef WEFT_PIXEL_KERNEL_FETCH_CHUNKS_H
#define WEFT_PIXEL_KERNEL_FETCH_CHUNKS_H

enum { MOST_CHUNKS = 64, LONGEST_SEGMENT = LANES32 * LANES32 };

typedef struct chunks {
    int32_t count;
    int32_t left, right; /* none reaches beyond these */
    int32_t x[MOST_CHUNKS], y[MOST_CHUNKS];
    int32_t widths[MOST_CHUNKS]; /* only of rows that are shorter than a chunk */
} chunks;

typedef struct stage {
    lanes32 texels[MOST_CHUNKS], tints[MOST_CHUNKS];
} stage;

WEFT_INLINE void find_compact_values(uint32_t *values, weft_ramp ramp, const chunks *list) {
    for (int32_t i = 0; i < list->count; i += LANES32) {
        lanes32 x = load_words((const uint32_t *)&list->x[i], whole_part(LANES32));
        lanes32 y = load_words((const uint32_t *)&list->y[i], whole_part(LANES32));
        *(loose_vector *)&values[i] = (uint32_t)(ramp.origin >> 8) + x * (uint32_t)(ramp.dx >> 8) +
                                      y * (uint32_t)(ramp.dy >> 8);
    }
}

/* Two indices a load leave more of the loads for texels. */
WEFT_INLINE void load_in_pairs(lanes32 *vectors, int32_t count, const weft_raw32 *texels) {
    for (lanes32 *at = vectors; at != vectors + count; at++) {
        WEFT_UNROLL for (ptrdiff_t i = 0; i < LANES32; i += 2) {
            uint64_t pair = ((const weft_raw64 *)at)[i / 2];
            WEFT_AS_IS(pair);
            ((weft_raw32 *)at)[i] = texels[(uint32_t)pair];
            ((weft_raw32 *)at)[i + 1] = texels[pair >> 32];
        }
    }
}

/* Replaces each index on the stage with its texel. */
WEFT_INLINE void load_nearest(recipe r, const brush *b, int32_t count, stage *s) {
    if (weft_is_32(b->texels->format))
        load_in_pairs(s->texels, count, (const weft_raw32 *)b->rows);
    else
        weft_load_texels((uint32_t *)s->texels, count * LANES32, b->texels, 0);
    if (r.source == FROM_NEAREST_NARROW)
        decode_all_narrow(&b->decoder, s->texels, count);
    else if (has_work(&b->decoder))
        decode_all(&b->decoder, s->texels, count);
}

WEFT_INLINE void load_bilinear_block(const brush *b, const texel_square *squares, int32_t count,
                                     lanes32 *colors) {
    lanes32 pairs[BLOCK_VECTORS][2][2];
    const uint8_t *top_row = b->rows, *bottom_row = b->rows + b->stride;
    for (int32_t i = 0; i < count; i++) {
        WEFT_UNROLL for (int32_t k = 0; k < LANES32; k++) {
            size_t offset = (size_t)((const weft_raw32 *)&squares[i].index)[k] * 4;
            copy_pair((weft_raw64 *)pairs[i][0] + place_of_pair(k), top_row + offset);
            copy_pair((weft_raw64 *)pairs[i][1] + place_of_pair(k), bottom_row + offset);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        lanes32 corners[4];
        split_pairs(pairs[i][0], &corners[0], &corners[1]);
        split_pairs(pairs[i][1], &corners[2], &corners[3]);
        colors[i] = mix_corners(corners, squares[i].across, squares[i].down);
    }
}

static void load_bilinear(const brush *b, const texel_square *squares, int32_t count, stage *s) {
    for (int32_t first = 0; first < count; first += BLOCK_VECTORS)
        load_bilinear_block(b, squares + first, weft_min(BLOCK_VECTORS, count - first),
                            s->texels + first);
    if (b->decoder.reorder) decode_all(&b->decoder, s->texels, count);
}

/* All four corners of one channel fit a lane. */
static void load_bilinear_alpha(const brush *b, const texel_square *squares, int32_t count,
                                stage *s) {
    const uint8_t *rows = b->rows;
    ptrdiff_t stride = b->stride;
    for (int32_t i = 0; i < count; i++) {
        WEFT_UNROLL for (int32_t k = 0; k < LANES32; k++) {
            const uint8_t *top = rows + ((const weft_raw32 *)&squares[i].index)[k];
            uint32_t corners = *(const loose16 *)top | (uint32_t) * (const loose16 *)(top + stride)
                                                           << 16;
            WEFT_AS_IS(corners);
            ((weft_raw32 *)&s->texels[i])[k] = corners;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        lanes32 both = lerp_even_bytes(s->texels[i] & 0x00FF00FF, s->texels[i] >> 8 & 0x00FF00FF,
                                       squares[i].across);
        s->texels[i] = alphas(lerp_even_bytes(both << 16, both, squares[i].down) << 8);
    }
}

/* The squares hold only their coordinates. */
static WEFT_NOINLINE void load_any(const brush *b, const texel_square *squares, int32_t count,
                                   stage *s) {
    for (int32_t first = 0; first < count; first += BLOCK_VECTORS) {
        ints32 u[BLOCK_VECTORS], v[BLOCK_VECTORS];
        int32_t vectors = weft_min(BLOCK_VECTORS, count - first);
        for (int32_t i = 0; i < vectors; i++) {
            u[i] = (ints32)squares[first + i].across;
            v[i] = (ints32)squares[first + i].down;
        }
        sample_any(&s->texels[first], b, u, v, vectors);
    }
}

WEFT_INLINE void follow_ramps(recipe r, uint8_t source, bool compact, const brush *b,
                              const chunks *list, lanes32 *results, texel_square *squares) {
    r.source = source;
    r.tint = source == FROM_COLOR ? TINT_SHADED : TINT_NONE;
    r.compact = compact;
    uint32_t values[RAMP_COUNT][MOST_CHUNKS];
    FOR_EACH_RAMP(r, k) if (compact) find_compact_values(values[k], b->ramps[k], list);
    for (int32_t i = 0, count = list->count; i < count; i++) {
        cursor c;
        place_ramps(&c, r, b, list->x[i], list->y[i]);
        FOR_EACH_RAMP(r, k) if (compact) c.compact[k] = values[k][i];
        if (source == FROM_COLOR)
            results[i] = fetch_shades(r, b, &c, whole_part(LANES32));
        else if (source == FROM_ANY_MAPPED)
            squares[i] = (texel_square){.across = (lanes32)ramp_at(r, b, &c, RAMP_U, 8),
                                        .down = (lanes32)ramp_at(r, b, &c, RAMP_V, 8)};
        else if (source == FROM_BILINEAR)
            squares[i] = square_at(r, b, &c);
        else
            results[i] = nearest_index(r, b, &c);
    }
}

/* Whether a ramp stays within 256 texels from `*first` over the list. */
WEFT_INLINE bool find_range(weft_ramp ramp, const chunks *list, int32_t *first) {
    int64_t dx = (int64_t)ramp.dx, dy = (int64_t)ramp.dy;
    const int64_t range = (int64_t)255 << 32;
    if (dx > range || dx < -range || dy > range || dy < -range) return false;
    int64_t across = dx * (list->right - list->left),
            down = dy * (list->y[list->count - 1] - list->y[0]);
    int64_t lowest = (across < 0 ? across : 0) + (down < 0 ? down : 0);
    uint64_t corner = ramp.origin + ramp.dx * (uint32_t)list->left + ramp.dy * (uint32_t)list->y[0];
    *first = (int32_t)((corner + (uint64_t)lowest) >> 32);
    bool is_near = weft_clamp(*first, -WEFT_MAX_TEXTURE_SIDE, WEFT_MAX_TEXTURE_SIDE) == *first;
    return is_near && across + down - 2 * lowest < range;
}

/* Most lists touch few texels. Counted from the first of those, coordinates fit 32 bits exactly. */
WEFT_INLINE bool make_compact(brush *b, const chunks *list) {
    int32_t u = 0, v = 0;
    if (!find_range(b->ramps[RAMP_U], list, &u) || !find_range(b->ramps[RAMP_V], list, &v))
        return false;
    b->ramps[RAMP_U].origin -= (uint64_t)u << 32;
    b->ramps[RAMP_V].origin -= (uint64_t)v << 32;
    b->window = (weft_box){b->window.x0 - u, b->window.y0 - v, b->window.x1 - u, b->window.y1 - v};
    b->first_index = (uint32_t)v * b->pitch + (uint32_t)u;
    return true;
}

WEFT_INLINE void find_texels(recipe r, uint8_t source, const brush *shared, const chunks *list,
                             stage *s, texel_square *squares) {
    brush b;
    b.ramps[RAMP_U] = shared->ramps[RAMP_U];
    b.ramps[RAMP_V] = shared->ramps[RAMP_V];
    b.lanes = shared->lanes;
    b.window = shared->window;
    b.pitch = shared->pitch;
    b.repeat = b.three_byte_texels = false;
    if (source != FROM_ANY_MAPPED && !shared->repeat && !shared->three_byte_texels &&
        make_compact(&b, list)) {
        follow_ramps(r, source, true, &b, list, s->texels, squares);
        return;
    }
    b.repeat = shared->repeat;
    b.three_byte_texels = shared->three_byte_texels;
    follow_ramps(r, source, false, &b, list, s->texels, squares);
}

static WEFT_NOINLINE void fill_stage(recipe r, const brush *b, const chunks *list, stage *s) {
    texel_square squares[MOST_CHUNKS];
    /* A shade is the low 8 bits of its whole part, so it is always compact. */
    if (r.tint == TINT_SHADED) follow_ramps(r, FROM_COLOR, true, b, list, s->tints, NULL);
    if (r.source == FROM_NEAREST || r.source == FROM_NEAREST_NARROW) {
        find_texels(r, FROM_NEAREST, b, list, s, NULL);
        load_nearest(r, b, list->count, s);
    } else if (r.source == FROM_ANY_MAPPED) {
        find_texels(r, FROM_ANY_MAPPED, b, list, s, squares);
        load_any(b, squares, list->count, s);
    } else if (r.source != FROM_COLOR) {
        find_texels(r, FROM_BILINEAR, b, list, s, squares);
        (r.source == FROM_BILINEAR ? load_bilinear : load_bilinear_alpha)(b, squares, list->count,
                                                                          s);
    }
}

#endif
