#include "frame/output.h"

#include "base/hash.h"
#include "pixel/turn.h"

/* A tile is this wide and one cell high. */
#define TILE_WIDTH 32

static size_t tiles_a_page(const weft_output *output) {
    return output->tile_columns * output->tile_rows_a_band * (size_t)output->plan->band_count;
}

static void lay_out_tiles(weft_output *output, weft_layout *layout, const weft_plan *plan) {
    int32_t cell = 1 << plan->cell_shift;
    /* A band that does not start on a row of cells has a piece of one at either end. */
    int32_t pieces = plan->band_rows % cell == 0 ? 0 : cell % plan->band_rows == 0 ? 1 : 2;
    output->tile_columns = ((size_t)plan->canvas.x1 + TILE_WIDTH - 1) / TILE_WIDTH;
    output->tile_rows_a_band = (size_t)(plan->band_rows / cell) + (size_t)pieces;
    output->tile_hashes =
        weft_place(layout, tiles_a_page(output) * plan->display.buffers, sizeof(uint64_t));
    output->differing =
        weft_lay_out_cells(layout, plan->canvas.x1, plan->canvas.y1, plan->cell_shift);
}

void weft_lay_out_output(weft_output *output, weft_layout *layout, const weft_plan *plan) {
    const weft_display *display = &plan->display;
    output->plan = plan;
    if (plan->turns && !plan->turns_into_display)
        output->turned_count = display->wait && !display->whole_frames_only ? 2 : 1;
    int32_t rows = display->whole_frames_only ? plan->canvas.y1 : plan->band_rows;
    for (uint32_t i = 0; i < output->turned_count; i++)
        output->turned[i].pixels = weft_place_pixels(layout, (size_t)rows, weft_row_bytes(plan));
    if (display->slow_bus && !display->whole_frames_only && plan->finds_changes)
        lay_out_tiles(output, layout, plan);
}

void weft_forget_sent(weft_output *output) {
    output->failed = false;
    if (output->tile_hashes)
        weft_zero_words(output->tile_hashes,
                        tiles_a_page(output) * output->plan->display.buffers * 2);
}

static uint32_t now(const weft_output *output) {
    return output->clock_ns ? output->clock_ns(output->user) : 0;
}

/* Takes a callback's result, and the time before it was called. */
static bool note_call(weft_output *output, uint32_t start, bool succeeded) {
    output->stats->send_ns += now(output) - start;
    output->failed |= !succeeded;
    return succeeded;
}

void weft_wait_for(weft_output *output, weft_ticket ticket) {
    const weft_display *display = &output->plan->display;
    uint32_t later = output->started - ticket;
    if (!display->wait || later >= output->started - output->finished) return;
    uint32_t start = now(output);
    note_call(output, start, display->wait(display->user, later));
    output->finished = ticket;
}

static void transfer(weft_output *output, const weft_pixels *pixels, weft_box area,
                     weft_ticket *ticket) {
    const weft_display *display = &output->plan->display;
    uint32_t start = now(output);
    if (!note_call(output, start, display->send(display->user, area, pixels))) return;
    *ticket = ++output->started;
    output->stats->windows_sent++;
    output->stats->bytes_sent += (uint64_t)weft_box_area(area) * weft_pixel_size(pixels->format);
}

static weft_pixels packed_view(const weft_output *output, uint8_t *memory, weft_box area) {
    weft_format format = output->plan->display.format;
    return (weft_pixels){memory, (size_t)(area.x1 - area.x0) * weft_pixel_size(format),
                         area.x1 - area.x0, area.y1 - area.y0, format};
}

static weft_box on_display(const weft_output *output, weft_box region) {
    const weft_plan *plan = output->plan;
    return weft_turn_box(region, plan->canvas.x1, plan->canvas.y1, plan->turns);
}

/* All of the turned picture, where it is kept whole. */
static weft_pixels turned_frame(const weft_output *output) {
    const weft_plan *plan = output->plan;
    weft_pixels frame =
        packed_view(output, output->turned[0].pixels, on_display(output, plan->canvas));
    if (!plan->turns_into_display) return frame;
    frame.data = plan->display.framebuffer;
    frame.stride = plan->display.stride;
    return frame;
}

static void send_turned(weft_output *output, const weft_pixels *pixels, weft_box region) {
    const weft_plan *plan = output->plan;
    weft_buffer *buffer =
        &output->turned[output->turned_count == 2 ? output->next_turned++ % 2 : 0];
    weft_wait_for(output, buffer->ticket);
    weft_box area = on_display(output, region);
    bool whole = plan->display.whole_frames_only;
    weft_pixels frame = turned_frame(output);
    weft_pixels turned = whole || plan->turns_into_display
                             ? weft_pixels_in(&frame, area)
                             : packed_view(output, buffer->pixels, area);
    weft_copy_turned(&turned, pixels, plan->turns);
    if (!whole) transfer(output, &turned, area, &buffer->ticket);
}

/* A drawn region, of which pieces are sent. */
typedef struct delivery {
    weft_output *output;
    const weft_pixels *pixels;
    weft_box region;
    weft_ticket *ticket;
} delivery;

static weft_pixels piece_of(const delivery *d, weft_box piece) {
    return weft_pixels_in(d->pixels, weft_box_at(piece.x0 - d->region.x0, piece.y0 - d->region.y0,
                                                 piece.x1 - piece.x0, piece.y1 - piece.y0));
}

static void deliver(void *context, weft_box piece) {
    const delivery *d = context;
    weft_pixels pixels = piece_of(d, piece);
    if (d->output->plan->turns)
        send_turned(d->output, &pixels, piece);
    else if (!d->output->plan->display.whole_frames_only)
        transfer(d->output, &pixels, piece, d->ticket);
}

/* Only a piece of a tile may have been drawn. Its place is hashed too, so an equal hash means that
 * the last thing sent into the tile was this very piece. Never 0, which stands for unknown. */
static uint64_t hash_piece(const delivery *d, weft_box piece) {
    weft_pixels pixels = piece_of(d, piece);
    size_t row_bytes = (size_t)pixels.width * weft_pixel_size(pixels.format);
    uint64_t hash = weft_hash_words(0, &piece, 4);
    for (int32_t y = 0; y < pixels.height; y++)
        hash = weft_hash_bytes(hash, (uint8_t *)pixels.data + (size_t)y * pixels.stride, row_bytes);
    return hash ? hash : 1;
}

static void mark_differing_tiles(const delivery *d) {
    weft_output *output = d->output;
    int32_t shift = output->plan->cell_shift, band = d->region.y0 / output->plan->band_rows;
    int32_t first_row = weft_band_box(output->plan, band).y0 >> shift;
    uint64_t *hashes = output->tile_hashes + output->page * tiles_a_page(output) +
                       (size_t)band * output->tile_rows_a_band * output->tile_columns;
    weft_clear_cell_rows(&output->differing, d->region);
    for (int32_t row = d->region.y0 >> shift; row << shift < d->region.y1; row++) {
        for (int32_t column = d->region.x0 / TILE_WIDTH; column * TILE_WIDTH < d->region.x1;
             column++) {
            weft_box tile = weft_box_at(column * TILE_WIDTH, row << shift, TILE_WIDTH, 1 << shift);
            weft_box piece = weft_box_intersect(tile, d->region);
            uint64_t hash = hash_piece(d, piece);
            uint64_t *sent =
                &hashes[(size_t)(row - first_row) * output->tile_columns + (size_t)column];
            if (*sent != hash) weft_mark_cells(&output->differing, piece);
            *sent = hash;
        }
    }
}

void weft_send_region(weft_output *output, const weft_pixels *pixels, weft_box region,
                      weft_ticket *ticket) {
    delivery d = {.output = output, .pixels = pixels, .region = region};
    d.ticket = ticket;
    if (!output->tile_hashes) {
        deliver(&d, region);
        return;
    }
    mark_differing_tiles(&d);
    weft_visit_regions(&output->differing, region, output->plan->display.window_cost, deliver, &d);
}

void weft_finish_output(weft_output *output, const weft_pixels *frame) {
    const weft_display *display = &output->plan->display;
    if (display->whole_frames_only) {
        weft_box all = on_display(output, output->plan->canvas);
        weft_pixels turned = turned_frame(output);
        transfer(output, output->plan->turns ? &turned : frame, all, &output->turned[0].ticket);
    }
    /* A back buffer may have had all of the frame already, and still has to be shown. */
    bool has_news = output->stats->windows_sent || display->buffers > 1;
    if (output->failed || !has_news) return;
    uint32_t start = now(output);
    if (display->present) note_call(output, start, display->present(display->user));
    output->page = (output->page + 1) % display->buffers;
}
