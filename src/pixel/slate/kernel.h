/* Compiles the ways through a slate for one instruction set, as WEFT_SET_SLATE. */
#ifndef WEFT_PIXEL_SLATE_KERNEL_H
#define WEFT_PIXEL_SLATE_KERNEL_H

/* Each builds on those before it. */
#include "pixel/kernel/decode.h"
#include "pixel/kernel/rules565.h"

#include "pixel/slate/planes.h"

#include "pixel/slate/dither.h"
#include "pixel/slate/palette.h"

#include "pixel/slate/upright.h"

/* One call. Each step reads the slate that the one before it wrote. */
typedef struct job {
    const weft_target *target;
    weft_paint paint;
    const weft_texels *texels;
    lookup lookup; /* its `like` describes the texels on the slates, with or without a palette */
    slate slates[2];
} job;

/* Indexed rows are looked up in whole bytes, which adds up to 14 texels to each. */
WEFT_INLINE int32_t rows_that_fit(int32_t width) {
    return weft_min(SLATE_TEXELS / (width + 14), WIDEST_PIECE);
}

/* A part of a 1:1 blit that fits a slate, from `x` and `y` within it. */
WEFT_INLINE weft_blit piece_of(weft_blit all, const weft_paint *paint, int32_t x, int32_t y,
                               int32_t rows) {
    return (weft_blit){all.x + x,
                       all.y + y,
                       weft_min(all.width - x, WIDEST_PIECE),
                       weft_min(all.height - y, rows),
                       paint->flip_x ? all.u - x : all.u + x,
                       paint->flip_y ? all.v - y : all.v + y};
}

/* All of a picture, whose texels are of the kind that the lookup's `like` describes. */
WEFT_INLINE void paint_picture(job *j, const picture *p, int32_t x, int32_t y) {
    weft_texels *like = &j->lookup.like;
    like->rows = p->rows;
    like->keep = like->format == WEFT_FORMAT_RGB565_A8 ? NULL : p->plane;
    like->stride = (size_t)p->stride;
    like->width = p->width;
    like->height = p->height;
    j->paint.texels = like;
    j->paint.mapping = NULL;
    weft_blit blit = {x,
                      y,
                      p->width,
                      p->height,
                      j->paint.flip_x ? p->width - 1 : 0,
                      j->paint.flip_y ? p->height - 1 : 0};
    weft_paint_blits(j->target, &j->paint, &blit, 1);
}

WEFT_INLINE void paint_indexed(job *j, weft_blit blit) {
    int32_t right = j->paint.flip_x ? blit.width - 1 : 0,
            down = j->paint.flip_y ? blit.height - 1 : 0;
    picture p = looked_up(&j->slates[0], &j->slates[1], &j->lookup, j->texels,
                          weft_box_at(blit.u - right, blit.v - down, blit.width, blit.height));
    paint_picture(j, &p, blit.x, blit.y);
}

WEFT_INLINE bool shares_palette(const weft_texels *a, const weft_texels *b) {
    return a->palette.colors == b->palette.colors && a->palette.count == b->palette.count;
}

/* Dithered, or else 1:1 from indexed texels. */
static void paint_in_pieces(job *j, const weft_area *area) {
    bool dithers = j->paint.blend == WEFT_BLEND_DITHER;
    for (int32_t i = 0; i < area->count; i++) {
        const weft_texels *before = j->texels;
        if (area->colors) j->paint.color = area->colors[i];
        if (area->texels) j->paint.texels = j->texels = area->texels[i];
        if (!dithers && (i == 0 || !shares_palette(before, j->texels)))
            load_lookup(&j->lookup, j->texels, j->target->format);
        weft_blit all = area->blits[i];
        int32_t rows = rows_that_fit(weft_min(all.width, WIDEST_PIECE));
        for (int32_t y = 0; y < all.height; y += rows)
            for (int32_t x = 0; x < all.width; x += WIDEST_PIECE) {
                weft_blit piece = piece_of(all, &j->paint, x, y, rows);
                if (dithers)
                    dither_piece(j->target, j->paint, piece, NULL);
                else
                    paint_indexed(j, piece);
            }
    }
}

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
        turned ? weft_min(SLATE_TEXELS / widest - 14, WIDEST_PIECE) : rows_that_fit(widest);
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

WEFT_INLINE uint64_t pixels_of(const weft_area *area) {
    uint64_t pixels = 0;
    for (int32_t i = 0; i < area->count; i++)
        pixels += area->blits ? (uint64_t)area->blits[i].width * (uint32_t)area->blits[i].height
                              : (uint64_t)weft_max(area->spans[i].x1 - area->spans[i].x0, 0);
    return pixels;
}

/* Filtering would decode four texels for each pixel, so a small window is decoded beforehand. */
static bool try_decoded(job *j, const weft_mapping *given, const weft_area *area) {
    const weft_texels *texels = j->paint.texels->prepared && !j->paint.texels->prepared->keep
                                    ? j->paint.texels->prepared
                                    : j->paint.texels;
    weft_blit window = weft_blit_of(given->window, given->window.x0, given->window.y0);
    uint64_t count = (uint64_t)window.width * (uint32_t)window.height;
    bool is_decoded = !texels->key &&
                      (texels->format <= WEFT_FORMAT_BGRA8888 || texels->format == WEFT_FORMAT_A8);
    if (!given->bilinear || is_decoded || count * 4 > sizeof j->slates ||
        count > 4 * pixels_of(area))
        return false;
    weft_pixels pixels = {j->slates, (size_t)window.width * 4, window.width, window.height,
                          j->target->format == WEFT_FORMAT_BGRA8888 ? WEFT_FORMAT_BGRA8888
                                                                    : WEFT_FORMAT_RGBA8888};
    weft_target onto = weft_target_of(&(weft_kernels){j->target->paint, j->target->cpu}, &pixels,
                                      window.x, window.y);
    weft_paint copy = weft_paint_of(texels, WEFT_WHITE, WEFT_BLEND_COPY);
    weft_paint_blits(&onto, &copy, &window, 1);
    weft_texels decoded = weft_texels_of(&pixels);
    decoded.opaque = texels->opaque;
    weft_mapping mapping = *given;
    mapping.u.origin -= (uint64_t)window.x << 32;
    mapping.v.origin -= (uint64_t)window.y << 32;
    mapping.window = (weft_box){0, 0, window.width, window.height};
    j->paint.texels = &decoded;
    j->paint.mapping = &mapping;
    j->target->paint(j->target, &j->paint, area);
    return true;
}

bool WEFT_SET_SLATE(const weft_target *target, const weft_paint *paint, const weft_texels *texels,
                    const weft_area *area) {
    job j;
    j.target = target;
    j.paint = *paint;
    j.texels = texels;
    if (paint->blend == WEFT_BLEND_DITHER && !area->blits)
        dither_spans(target, paint, area);
    else if (paint->blend == WEFT_BLEND_DITHER || !paint->mapping)
        paint_in_pieces(&j, area);
    else
        return (area->blits && area->count == 1 && !paint->shades &&
                try_upright(&j, paint->mapping, *area->blits)) ||
               try_decoded(&j, paint->mapping, area);
    return true;
}

#endif
