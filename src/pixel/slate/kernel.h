/* Compiles the ways through a slate for one instruction set, as WEFT_SET_SLATE. */
#ifndef WEFT_PIXEL_SLATE_KERNEL_H
#define WEFT_PIXEL_SLATE_KERNEL_H

/* Each builds on those before it. */
#include "pixel/kernel/decode.h"
#include "pixel/kernel/rules565.h"

#include "pixel/slate/planes.h"

#include "pixel/slate/dither.h"
#include "pixel/slate/enlarge.h"
#include "pixel/slate/palette.h"

#include "pixel/slate/job.h"

#include "pixel/slate/decoded.h"
#include "pixel/slate/pieces.h"
#include "pixel/slate/upright.h"

/* Apart, so that a dithered paint, which comes back here, does not hold these slates twice. */
static WEFT_NOINLINE bool paint_on_slates(job *j, const weft_area *area) {
    slate slates[2];
    j->slates = slates;
    const weft_mapping *mapping = j->paint.mapping;
    if (!mapping) paint_in_pieces(j, area);
    bool may_be_upright = mapping && area->blits && area->count == 1 && !j->paint.shades;
    bool is_done = !mapping || (may_be_upright && try_upright(j, mapping, *area->blits)) ||
                   try_decoded(j, mapping, area);
    j->slates = NULL;
    return is_done;
}

bool WEFT_SET_SLATE(const weft_target *target, const weft_paint *paint, const weft_texels *texels,
                    const weft_area *area) {
    job j;
    j.target = target;
    j.paint = *paint;
    j.texels = texels;
    if (paint->blend != WEFT_BLEND_DITHER) return paint_on_slates(&j, area);
    if (area->blits)
        paint_in_pieces(&j, area);
    else
        dither_spans(target, paint, area);
    return true;
}

#endif
