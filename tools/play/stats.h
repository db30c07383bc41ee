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
    uint64_t bus_bytes, bus_clocks, bus_transactions;
    bool has_bus;
} stats;

void stats_add(stats *totals, weft_frame_stats frame, uint64_t render_ns, size_t ram_bytes);

/* Follows stats_add with all that the frame put on a panel's bus. */
void stats_add_bus(stats *totals, uint64_t bytes, uint64_t clocks, uint64_t transactions);

/* `bus_mhz` may be 0. */
void stats_print(const stats *totals, double bus_mhz);

#endif
