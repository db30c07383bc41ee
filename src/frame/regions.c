#include "frame/regions.h"

bool weft_add_region(weft_regions *regions, weft_box region) {
    bool is_lower = !regions->count || regions->items[regions->count - 1].y0 != region.y0;
    if (regions->count == WEFT_MOST_REGIONS || (is_lower && regions->slab_count == WEFT_MOST_SLABS))
        return false;
    regions->all =
        weft_bounds_of(regions->count ? weft_box_union(weft_box_of(regions->all), region) : region);
    regions->items[regions->count++] = weft_bounds_of(region);
    regions->slab_count += is_lower;
    weft_slab *slab = &regions->slabs[regions->slab_count - 1];
    slab->y0 = (uint16_t)region.y0;
    slab->y1 = (uint16_t)region.y1;
    slab->end = (uint16_t)regions->count;
    return true;
}

/* The least shift that cuts a length into at most so many pieces, none shorter than a cell. */
static int32_t shift_for(int32_t length, int32_t pieces) {
    int32_t shift = 3;
    while ((length - 1) >> shift >= pieces) shift++;
    return shift;
}

void weft_index_regions(weft_regions *regions) {
    const weft_bounds all = regions->all;
    const int32_t across = regions->column_shift = shift_for(all.x1 - all.x0, WEFT_INDEX_COLUMNS);
    const int32_t down = regions->row_shift = shift_for(all.y1 - all.y0, WEFT_INDEX_ROWS);
    uint16_t next = 0;
    int32_t row = 0;
    for (uint32_t i = 0; i < regions->slab_count; i++) {
        weft_slab *slab = &regions->slabs[i];
        for (; row << down < slab->y1 - all.y0; row++) regions->first_slabs[row] = (uint8_t)i;
        int32_t column = 0;
        for (; next < slab->end; next++)
            for (; column << across < regions->items[next].x1 - all.x0; column++)
                slab->firsts[column] = next;
        for (; column < WEFT_INDEX_COLUMNS; column++) slab->firsts[column] = next;
    }
}
