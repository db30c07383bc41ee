/* Regions that are drawn together, with an index that leads from a command's corner to the first
 * that it may touch. So the work grows with commands plus regions, and not with their product. Only
 * cores with caches gather regions. */
#ifndef WEFT_FRAME_REGIONS_H
#define WEFT_FRAME_REGIONS_H

#include "base/box.h"

enum {
    WEFT_MOST_REGIONS = 1024,
    WEFT_MOST_SLABS = 64,
    WEFT_INDEX_COLUMNS = 64,
    WEFT_INDEX_ROWS = 128
};

/* Regions side by side, on the same rows. */
typedef struct weft_slab {
    uint16_t y0, y1;
    uint16_t end;                        /* of its regions */
    uint16_t firsts[WEFT_INDEX_COLUMNS]; /* for each column, the first that is not left of it */
} weft_slab;

typedef struct weft_regions {
    uint32_t count, slab_count;
    int32_t column_shift, row_shift;
    weft_bounds all;
    uint8_t first_slabs[WEFT_INDEX_ROWS]; /* for each row from the top, the first not above it */
    weft_slab slabs[WEFT_MOST_SLABS];
    weft_bounds items[WEFT_MOST_REGIONS];
} weft_regions;

WEFT_INLINE void weft_empty_regions(weft_regions *regions) {
    regions->count = regions->slab_count = 0;
}

/* In the order that weft_visit_regions gives. False, with nothing added, if there is no room. */
bool weft_add_region(weft_regions *regions, weft_box region);

/* After the last is added; there is one at least. */
void weft_index_regions(weft_regions *regions);

#endif
