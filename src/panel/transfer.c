#include "panel/transfer.h"

#include "base/heap.h"
#include "pixel/format.h"

/* The pixels of one window, on their way to the bus. */
typedef struct stream {
    weft_panel *panel;
    bool begun;      /* the controller has had its write command */
    bool failed;     /* and so nothing more is sent */
    uint8_t *staged; /* the half of the staging memory that is being filled, if any */
    size_t used, room;
} stream;

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static void wait_until(weft_panel *panel, uint32_t transfer) {
    const weft_bus *bus = &panel->config.bus;
    if (bus->wait && !bus->wait(bus->user, panel->transfers - transfer)) panel->lost_pixels = true;
}

void weft_panel_drain(weft_panel *panel) {
    wait_until(panel, panel->transfers);
}

/* After a loss nothing is known of the window. The renderer forgets a failed send's pixels at once,
 * so none may stay in flight. */
static bool report_losses(weft_panel *panel) {
    if (!panel->lost_pixels) return true;
    weft_panel_drain(panel);
    panel->lost_pixels = panel->in_frame = false;
    panel->window = (weft_box){0};
    panel->next_row = -1;
    return false;
}

/* Without a command, DMA can queue behind the transfer before. Only a quad bus has to have one. */
static uint32_t write_command(const stream *s) {
    const weft_bus *bus = &s->panel->config.bus;
    if (s->begun && !bus->quad) return WEFT_BUS_NO_COMMAND;
    return dcs_frame(bus, DCS_QUAD_PIXELS, s->begun ? DCS_WRITE_MORE : DCS_WRITE);
}

static void write_in_place(stream *s, const uint8_t *bytes, size_t size) {
    const weft_bus *bus = &s->panel->config.bus;
    while (size && !s->failed) {
        size_t piece = smaller(size, bus->max_transfer);
        s->failed = !bus->pixels(bus->user, write_command(s), bytes, piece);
        s->panel->transfers += !s->failed;
        s->begun = true;
        bytes += piece;
        size -= piece;
    }
}

static void flush(stream *s) {
    if (!s->staged) return;
    write_in_place(s, s->staged, s->used);
    s->panel->staged_ends[s->panel->stagings++ % 2] = s->panel->transfers;
    s->staged = NULL;
    s->used = 0;
}

/* Where the next staged byte goes. One half fills while the other is sent. */
static uint8_t *staging_end(stream *s) {
    if (s->used == s->room) flush(s);
    if (!s->staged) {
        uint32_t half = s->panel->stagings % 2;
        wait_until(s->panel, s->panel->staged_ends[half]);
        s->staged = (uint8_t *)s->panel->config.staging.data + half * s->room;
    }
    return s->staged + s->used;
}

static void write_staged(stream *s, const uint8_t *bytes, size_t size) {
    while (size) {
        uint8_t *end = staging_end(s);
        size_t piece = smaller(size, s->room - s->used);
        weft_copy(end, bytes, piece);
        s->used += piece;
        bytes += piece;
        size -= piece;
    }
}

static void write_rows(stream *s, const weft_pixels *pixels) {
    size_t rows = (size_t)pixels->height;
    size_t size = (size_t)pixels->width * weft_pixel_size(pixels->format);
    if (pixels->stride == size) {
        size *= rows;
        rows = 1;
    }
    bool aligned = ((uintptr_t)pixels->data | (rows > 1 ? pixels->stride : 0)) % 4 == 0;
    bool in_place = aligned && (rows == 1 || size * 2 > s->room);
    for (size_t y = 0; y < rows; y++)
        (in_place ? write_in_place : write_staged)(s, (uint8_t *)pixels->data + y * pixels->stride,
                                                   size);
}

WEFT_INLINE uint32_t top_nibbles(const uint8_t *rgb565be) {
    uint32_t pixel = (uint32_t)rgb565be[0] << 8 | rgb565be[1];
    return (pixel >> 4 & 0xF00) | (pixel >> 3 & 0xF0) | (pixel >> 1 & 0xF);
}

/* Two pixels make three bytes. */
static void write_pairs(stream *s, const uint8_t *first, const uint8_t *second, size_t pairs) {
    for (size_t i = 0; i < pairs * 4;) {
        uint8_t *to = staging_end(s), *end = s->staged + s->room;
        for (; i < pairs * 4 && to < end; i += 4) {
            uint32_t bits = top_nibbles(first + i) << 12 | top_nibbles(second + i);
            *to++ = (uint8_t)(bits >> 16);
            *to++ = (uint8_t)(bits >> 8);
            *to++ = (uint8_t)bits;
        }
        s->used = (size_t)(to - s->staged);
    }
}

static void write_12_bit_rows(stream *s, const weft_pixels *pixels) {
    const uint8_t *unpaired = NULL;
    for (int32_t y = 0; y < pixels->height; y++) {
        const uint8_t *row = (uint8_t *)pixels->data + (size_t)y * pixels->stride;
        size_t count = (size_t)pixels->width;
        if (unpaired) {
            write_pairs(s, unpaired, row, 1);
            row += 2;
            count--;
        }
        write_pairs(s, row, row + 2, count / 2);
        unpaired = count % 2 ? row + (count - 1) * 2 : NULL;
    }
    /* The controller wraps to the window's start, so the first pixel completes the last pair. */
    if (unpaired) write_pairs(s, unpaired, pixels->data, 1);
}

static bool set_range(weft_panel *panel, uint8_t command, int32_t first, int32_t end) {
    int32_t last = end - 1;
    uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8), (uint8_t)last};
    return dcs_send(panel, command, range, sizeof range);
}

static bool set_window(weft_panel *panel, weft_box box) {
    weft_box old = panel->window;
    int32_t x = panel->x_offset, y = panel->y_offset;
    panel->window = box;
    return ((box.x0 == old.x0 && box.x1 == old.x1) ||
            set_range(panel, DCS_COLUMNS, box.x0 + x, box.x1 + x)) &&
           ((box.y0 == old.y0 && box.y1 == old.y1) ||
            set_range(panel, DCS_ROWS, box.y0 + y, box.y1 + y));
}

/* A window of full width stays open to the bottom, so that the strips below need no commands. */
static void aim(stream *s, weft_box area) {
    weft_panel *panel = s->panel;
    int32_t width = area.x1 - area.x0;
    bool stays_open =
        width == (int32_t)panel->display.width && !(panel->config.twelve_bits && width % 2);
    s->begun = stays_open && area.y0 == panel->next_row;
    weft_box window = {area.x0, area.y0, area.x1,
                       stays_open ? (int32_t)panel->display.height : area.y1};
    s->failed = !s->begun && !set_window(panel, window);
    panel->next_row = stays_open ? area.y1 : -1;
}

static void begin_frame(weft_panel *panel) {
    const weft_bus *bus = &panel->config.bus;
    panel->in_frame = true;
    panel->next_row = -1;
    if (!bus->wait_for_tearing || !panel->has_picture || panel->asleep) return;
    weft_panel_drain(panel);
    if (!bus->wait_for_tearing(bus->user)) panel->lost_pixels = true;
}

bool weft_panel_send(void *user, weft_box area, const weft_pixels *pixels) {
    weft_panel *panel = user;
    stream s = {.panel = panel, .room = panel->config.staging.size / 2};
    if (!panel->in_frame) begin_frame(panel);
    aim(&s, area);
    (panel->config.twelve_bits ? write_12_bit_rows : write_rows)(&s, pixels);
    flush(&s);
    panel->lost_pixels |= s.failed;
    if (!report_losses(panel)) return false;
    panel->send_ends[panel->sends++ % WEFT_COUNT(panel->send_ends)] = panel->transfers;
    return true;
}

bool weft_panel_wait(void *user, uint32_t pending) {
    weft_panel *panel = user;
    uint32_t kept = WEFT_COUNT(panel->send_ends);
    uint32_t last_to_finish = panel->sends - 1 - (pending < kept ? pending : kept - 1);
    wait_until(panel, panel->send_ends[last_to_finish % kept]);
    return report_losses(panel);
}
