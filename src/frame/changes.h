/* Finds what differs from the last frame, by comparing the two frames' lists of parts.
 *
 * A part is unchanged if the last frame had one with the same hash, and the unchanged parts are in
 * the same order in both. Every other part of either frame marks its bounds. A pixel that nothing
 * marked has the same parts over it in the same order, so it is the same.
 *
 * A hash for each cell of the screen would need no lists, but it takes more RAM than they do on a
 * small device, and cannot stop early once most of the screen is known to have changed. */
#ifndef WEFT_FRAME_CHANGES_H
#define WEFT_FRAME_CHANGES_H

#include "frame/cells.h"
#include "raster/command.h"

typedef struct weft_changes {
    weft_array now, before; /* of parts */
    weft_array table;       /* from a hash to its place in `before`, plus 1 */
    uint32_t now_count, before_count;
} weft_changes;

weft_changes weft_lay_out_changes(weft_layout *layout, uint32_t parts);
void weft_release_changes(weft_changes *changes, weft_heap *heap);

/* Makes these commands the current frame, and the current one the last. */
void weft_collect_parts(weft_changes *changes, weft_heap *heap, weft_command *const *commands,
                        uint32_t count);

/* Marks where the two differ; everything, if that is most of the canvas. */
void weft_mark_changes(weft_changes *changes, weft_cells *changed);

/* A command that cannot be split, such as a blur, may carry a change under it to all its bounds. */
void weft_spread_changes(weft_command *const *commands, uint32_t count, weft_cells *changed);

/* Marks all that these commands may draw on. */
void weft_mark_commands(weft_command *const *commands, uint32_t count, weft_cells *changed);

#endif
