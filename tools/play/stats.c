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

void stats_add_bus(stats *totals, uint64_t bytes, uint64_t clocks, uint64_t transactions) {
    if (totals->frames == 2) totals->bus_bytes = totals->bus_clocks = totals->bus_transactions = 0;
    totals->bus_bytes += bytes;
    totals->bus_clocks += clocks;
    totals->bus_transactions += transactions;
    totals->has_bus = true;
}

static double mean(const stats *totals, uint64_t sum) {
    return (double)sum / (double)(totals->frames > 1 ? totals->frames - 1 : 1);
}

/* A bus that carries nothing sets no limit. */
static void print_bus(const stats *totals, double mhz) {
    printf(", \"bus_transactions\": %.10g", mean(totals, totals->bus_transactions));
    if (mhz > 0 && totals->bus_clocks)
        printf(", \"bus_fps\": %.2f", mhz * 1e6 / mean(totals, totals->bus_clocks));
    else if (mhz > 0)
        fputs(", \"bus_fps\": null", stdout);
}

void stats_print(const stats *totals, double bus_mhz) {
    printf("{\"frames\": %" PRIu64 ", \"render_us\": %.2f, \"pixels_drawn\": %.10g, "
           "\"bytes_sent\": %.10g, \"frame_mode\": \"%s\", \"band_rows\": %" PRIu32
           ", \"ram_bytes\": %zu, \"commands_dropped\": %" PRIu64,
           totals->frames, mean(totals, totals->render_ns) / 1000,
           mean(totals, totals->pixels_drawn),
           mean(totals, totals->has_bus ? totals->bus_bytes : totals->bytes_sent),
           totals->last.mode == WEFT_MODE_STRIPS ? "strips" : "whole", totals->last.band_rows,
           totals->ram_bytes, totals->commands_dropped);
    if (totals->has_bus) print_bus(totals, bus_mhz);
    puts("}");
}
