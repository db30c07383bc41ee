/* One straight piece of a stroke. A pixel's coverage follows from how far along and how far across
 * the segment it lies. */
#ifndef WEFT_RASTER_SHAPE_SEGMENT_H
#define WEFT_RASTER_SHAPE_SEGMENT_H

#include "raster/shape/path.h"

/* Lengths are in 256ths. */
typedef struct weft_segment {
    weft_axis along, across;
    weft_box box; /* of its pixels */
    int32_t length, half_width;
    int32_t start, end;             /* where it is cut off square; far away for a round end */
    int32_t round_start, round_end; /* where it begins to curve; far away for a square end */
    int32_t reach;      /* the range of `across` over its pixels, in the units of an axis */
    int32_t coarseness; /* keeps squares within 32 bits */
    int32_t room;
    weft_rim rim;
    bool aliased;
} weft_segment;

/* Edge `index` of a stroked path. False if it has no pixel in `area`. */
bool weft_start_segment(weft_segment *segment, const weft_path_command *stroke, weft_point from,
                        weft_point to, uint32_t index, weft_box area);

/* The pixels of a row that it may touch. */
weft_span weft_segment_span(const weft_segment *segment, int32_t y);

/* Some pixels of that span which it covers whole; for thin segments, none. */
weft_span weft_segment_core(const weft_segment *segment, weft_span span, int32_t y);

/* Sets the coverage of the span's pixels, or with `raise`, raises it to the segment's. */
void weft_cover_segment(const weft_segment *segment, uint8_t *coverage, weft_span span, int32_t y,
                        bool raise);

#endif
