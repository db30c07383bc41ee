/* Cuts blits into pieces that fit a slate, for dithering and for 1:1 indexed texels. */
#ifndef WEFT_PIXEL_SLATE_PIECES_H
#define WEFT_PIXEL_SLATE_PIECES_H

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

#endif
