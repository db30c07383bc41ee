#include "stats.h"

#include <inttypes.h>
#include <stdio.h>

void stats_add(stats *totals, weft_frame_stats frame, uint64_t render_ns, size_t ram_bytes) {
    if (++totals->frames == 2) totals->render_ns = totals->pixels_drawn = totals->bytes_sent = 0;
    totals->render_ns += render_ns;
    totals->pixels_drawn += frame.pixels_drawn;
    totals->bytes_sent += frame.bytes_sent;
    totals->commands_dropped += frame.commands_dropped;
    if (ram_bytes > totals->ram_bytes) totals->ram_bytes = ram_bytes;
    totals->last = frame;
}

static double mean(const stats *totals, uint64_t sum) {
    return (double)sum / (double)(totals->frames > 1 ? totals->frames - 1 : 1);
}

void stats_print(const stats *totals) {
    printf("{\"frames\": %" PRIu64 ", \"render_us\": %.2f, \"pixels_drawn\": %.10g, "
           "\"bytes_sent\": %.10g, \"frame_mode\": \"%s\", \"band_rows\": %" PRIu32
           ", \"ram_bytes\": %zu, \"commands_dropped\": %" PRIu64 "}\n",
           totals->frames, mean(totals, totals->render_ns) / 1000,
           mean(totals, totals->pixels_drawn), mean(totals, totals->bytes_sent),
           totals->last.mode == WEFT_MODE_STRIPS ? "strips" : "whole", totals->last.band_rows,
           totals->ram_bytes, totals->commands_dropped);
}
