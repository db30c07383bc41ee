#include "probe/report.h"

static void send_mean(weft_probe *probe, const char *name, uint64_t sum, uint64_t count) {
    weft_reply line;
    weft_reply_begin(&line, probe, name);
    if (count == 1)
        weft_reply_number(&line, sum);
    else
        weft_reply_mean(&line, sum, count);
    weft_reply_send(&line);
}

void weft_report_stats(weft_probe *probe, const weft_renderer *renderer) {
    const weft_probe_sums *sums = &probe->sums;
    weft_frame_stats last = weft_last_frame(renderer);
    uint64_t frames = sums->frames;
    send_mean(probe, "frames", frames, 1);
    send_mean(probe, "fps", frames * 1000000000, sums->elapsed_ns);
    send_mean(probe, "update_us", sums->update_ns, frames * 1000);
    send_mean(probe, "render_us", sums->render_ns, frames * 1000);
    send_mean(probe, "send_us", sums->send_ns, frames * 1000);
    send_mean(probe, "pixels_drawn", sums->pixels_drawn, frames);
    send_mean(probe, "bytes_sent", sums->bytes_sent, frames);
    weft_reply line;
    weft_reply_begin(&line, probe, "frame_mode");
    weft_reply_text(&line, last.mode == WEFT_MODE_STRIPS ? "strips" : "whole");
    weft_reply_send(&line);
    send_mean(probe, "band_rows", last.band_rows, 1);
    send_mean(probe, "ram_bytes", weft_renderer_memory(renderer).peak_bytes, 1);
    send_mean(probe, "commands_peak", last.commands_peak, 1);
    send_mean(probe, "commands_dropped", sums->commands_dropped, 1);
    weft_reply_ok(probe);
}

static void send_rows(weft_probe *probe, const char *group, const weft_profile *profile) {
    uint64_t frames = probe->sums.frames;
    for (const weft_kind_profile *row = profile->kinds; row < profile->kinds + profile->count;
         row++) {
        weft_reply line;
        weft_reply_begin(&line, probe, group);
        weft_reply_mean(&line, row->draws, frames);
        weft_reply_mean(&line, row->pixels, frames);
        weft_reply_mean(&line, row->ns, frames * 1000);
        weft_reply_text(&line, row->name);
        weft_reply_send(&line);
    }
}

void weft_report_profile(weft_probe *probe) {
    send_rows(probe, "command", &probe->commands);
    send_rows(probe, "program", &probe->own);
    weft_reply_ok(probe);
}
