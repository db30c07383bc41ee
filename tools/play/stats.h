/* What --stats prints. */
#ifndef TOOLS_PLAY_STATS_H
#define TOOLS_PLAY_STATS_H

#include <weft/frame.h>

typedef struct stats {
    uint64_t frames, commands_dropped;
    size_t ram_bytes;
    weft_frame_stats last;
    /* Sums that leave out the first frame, once there is a second. */
    uint64_t render_ns, pixels_drawn, bytes_sent;
} stats;

void stats_add(stats *totals, weft_frame_stats frame, uint64_t render_ns, size_t ram_bytes);
void stats_print(const stats *totals);

#endif
