/* What the ways through a slate share. */
#ifndef WEFT_PIXEL_SLATE_JOB_H
#define WEFT_PIXEL_SLATE_JOB_H

/* One call. Each step reads the slate that the one before it wrote. */
typedef struct job {
    const weft_target *target;
    weft_paint paint;
    const weft_texels *texels;
    lookup lookup; /* its `like` describes the texels on the slates, with or without a palette */
    slate *slates; /* two */
} job;

/* Indexed rows are looked up in whole bytes, which adds up to this many texels to each. */
enum { ROW_SLACK = 14 };

WEFT_INLINE int32_t rows_that_fit(int32_t width) {
    return weft_min(SLATE_TEXELS / (width + ROW_SLACK), WIDEST_PIECE);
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

#endif
