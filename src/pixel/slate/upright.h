/* Nearest texels along the screen's axes, with none skipped: quarter turns and enlargements. */
#ifndef WEFT_PIXEL_SLATE_UPRIGHT_H
#define WEFT_PIXEL_SLATE_UPRIGHT_H

/* Whether to paint a picture is to copy its bytes, so that the last step can write to the target.
 */
WEFT_INLINE bool only_copies(const job *j, const picture *p) {
    const weft_texels *like = &j->lookup.like;
    return like->format == j->target->format && !like->key && !p->plane &&
           j->paint.color == WEFT_WHITE && weft_hides(like->opaque, WEFT_WHITE, j->paint.blend);
}

WEFT_INLINE picture picture_in(const weft_target *target, int32_t x, int32_t y,
                               const picture *like) {
    return (picture){weft_target_at(target, x, y, (size_t)like->size),
                     NULL,
                     (ptrdiff_t)target->stride,
                     like->width,
                     like->height,
                     like->size};
}

/* A few texels that are all opaque, as in the middle of a panel, spare many pixels their blending.
 */
WEFT_INLINE void note_opaque(job *j, picture *p, bool worth_a_look) {
    weft_texels *like = &j->lookup.like;
    bool has_keep = p->plane && like->format != WEFT_FORMAT_RGB565_A8;
    like->opaque = j->texels->opaque ||
                   (worth_a_look && !like->key && (has_keep || p->size == 4) && is_opaque(p));
    if (like->opaque && has_keep) p->plane = NULL;
}

WEFT_INLINE void paint_legs(job *j, bool turned, int32_t x, int32_t y, const leg *across,
                            const leg *down) {
    const leg *u = turned ? down : across, *v = turned ? across : down;
    weft_box box = weft_box_at(u->first, v->first, u->texels, v->texels);
    bool is_indexed = weft_is_indexed(j->texels->format);
    bool enlarges = across->texels != across->pixels || down->texels != down->pixels;
    bool flip_x = !enlarges && is_backwards(across), flip_y = !enlarges && is_backwards(down);
    picture p = is_indexed
                    ? looked_up(&j->slates[!turned], &j->slates[turned], &j->lookup, j->texels, box)
                    : picture_of(j->texels, box);
    note_opaque(j, &p, false);
    bool is_done = false;
    if (turned) {
        picture from = p;
        p = picture_on(&j->slates[1], &from, across->texels, down->texels);
        is_done = !enlarges && only_copies(j, &p);
        if (is_done) p = picture_in(j->target, x, y, &p);
        transpose(&p, &from, flip_x, flip_y);
    } else if (!is_indexed) {
        p = copied(&j->slates[1], &p);
    }
#if TABLE_BYTES
    if (enlarges) {
        note_opaque(j, &p, true);
        picture from = p;
        p = picture_on(&j->slates[0], &from, across->pixels, down->pixels);
        is_done = p.stride >= VECTOR_BYTES && only_copies(j, &p);
        if (is_done) p = picture_in(j->target, x, y, &p);
        enlarge(&p, &from, across, down);
    }
#endif
    j->paint.flip_x = flip_x && !turned;
    j->paint.flip_y = flip_y && !turned;
    if (!is_done) paint_picture(j, &p, x, y);
}

/* A turned piece is about square, so that it uses the cache lines that it reads. */
WEFT_INLINE void paint_upright(job *j, bool turned, const axis axes[2], weft_blit all) {
    int32_t widest = weft_min(all.width, turned ? 48 : WIDEST_PIECE);
    int32_t rows =
        turned ? weft_min(SLATE_TEXELS / widest - ROW_SLACK, WIDEST_PIECE) : rows_that_fit(widest);
    leg across, down;
    for (int32_t y = all.y; y < all.y + all.height; y += down.pixels) {
        down = leg_at(&axes[1], y, weft_min(all.y + all.height - y, rows));
        for (int32_t x = all.x; x < all.x + all.width; x += across.pixels) {
            across = leg_at(&axes[0], x, weft_min(all.x + all.width - x, widest));
            paint_legs(j, turned, x, y, &across, &down);
        }
    }
}

/* Without shuffles, only whether each pixel takes the next texel. */
WEFT_INLINE bool can_follow(const axis *a, int32_t pixel, int32_t pixels) {
    if (skips_texels(a->step)) return false;
    /* Each repetition is a piece of its own, and short ones cost more than they save. */
    uint64_t step = (int64_t)a->step < 0 ? -a->step : a->step;
    if (a->repeat && step * 16 > (uint64_t)(a->high + 1) << 32) return false;
    return TABLE_BYTES || leg_at(a, pixel, pixels).texels == pixels;
}

static bool try_upright(job *j, const weft_mapping *m, weft_blit blit) {
    bool turned = m->u.dy || m->v.dx, is_indexed = weft_is_indexed(j->texels->format);
    if (m->bilinear || (turned && (m->u.dx || m->v.dy)) ||
        !(is_indexed || size_of_texels(j->texels)))
        return false;
    axis u = {m->u.origin, m->u.dx + m->u.dy, m->window.x0, m->window.x1 - 1, m->repeat};
    axis v = {m->v.origin, m->v.dx + m->v.dy, m->window.y0, m->window.y1 - 1, m->repeat};
    axis axes[2] = {turned ? v : u, turned ? u : v};
    if (!can_follow(&axes[0], blit.x, blit.width) || !can_follow(&axes[1], blit.y, blit.height))
        return false;
    if (is_indexed) {
        load_lookup(&j->lookup, j->texels, j->target->format);
    } else {
        j->lookup.like = *j->texels;
        j->lookup.like.prepared = NULL;
    }
    paint_upright(j, turned, axes, blit);
    return true;
}

#endif
