#include "raster/shape/contour.h"

void weft_start_contour(weft_contour *contour, weft_rounded shape) {
    contour->shape = shape;
    contour->rim = weft_rim_of(weft_max(shape.radius, 1));
}

/* Of up to 2^43, to within an eighth of a pixel; 0 of what is negative. */
static int32_t wide_root(int64_t square) {
    if (square <= 0) return 0;
    return (int32_t)(square >> 32 ? weft_whole_root((uint32_t)(square >> 12)) << 6
                                  : weft_whole_root((uint32_t)square));
}

static void bend(weft_contour *contour, int32_t down) {
    weft_box box = contour->shape.box;
    int32_t radius = contour->shape.radius, left = box.x0 + radius, right = box.x1 - radius;
    int64_t chord = (int64_t)(radius - down) * (radius + down), rim = (int64_t)radius * 256;
    contour->room = (uint32_t)(chord + rim);
    contour->full = wide_root(chord - rim);
    contour->none = wide_root(chord + rim);
    weft_span *sides = contour->sides;
    sides[0] = (weft_span){weft_max(sides[0].x0, weft_pixel_after(left - contour->none - 1)),
                           weft_max(sides[0].x1, weft_pixel_after(left - contour->full))};
    sides[1] = (weft_span){weft_min(sides[1].x0, weft_pixel_after(right + contour->full)),
                           weft_min(sides[1].x1, weft_pixel_after(right + contour->none))};
}

int32_t weft_move_contour(weft_contour *contour, int32_t y) {
    weft_box box = contour->shape.box;
    int32_t center = weft_pixel_centre(y), radius = contour->shape.radius;
    contour->height = weft_overlap(center, box.y0, box.y1);
    contour->full = INT32_MAX;
    if (contour->height == 0) {
        contour->sides[0] = contour->sides[1] = (weft_span){0, 0};
        return y < box.y0 >> 8 ? box.y0 >> 8 : INT32_MAX;
    }
    contour->sides[0] = (weft_span){box.x0 >> 8, (box.x0 + 255) >> 8};
    contour->sides[1] = (weft_span){box.x1 >> 8, (box.x1 + 255) >> 8};
    int32_t down = weft_max(box.y0 - center, center - box.y1) + radius;
    if (down > 0 && radius > 0) bend(contour, down);
    return down > 0 || contour->height < 256 ? y + 1 : weft_max((box.y1 - radius) >> 8, y + 1);
}
