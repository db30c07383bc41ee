/* The demo as firmware, with the probe and the renderer's log on one UART. An emulated board has no
 * panel, so the driver's bytes go nowhere: a screenshot shows what was drawn. */
#include "board.h"
#include "show.h"

#include <string.h>

#define FRAME_NS (1000000000 / DEMO_FRAMES_PER_SECOND)
#define BYTE_GAP_NS 2000000
#define GUARD_WORDS 64
#define GUARD 0x5AA5C33C

static _Alignas(16) char memory[FIRMWARE_BLOCK_BYTES];
static show running;
static weft_probe probe;

/* picolibc's name for the end of the data, towards which the stack grows. */
extern volatile uint32_t __heap_start[];

static uint32_t clock_ns(void *user) {
    (void)user;
    return board_clock_ns();
}

/* An emulator holds back what the UART has no room for. Waiting a moment after each byte gets a
 * whole request between two frames. */
static int read_byte(void *user) {
    (void)user;
    static int last = -1;
    uint32_t start = board_clock_ns(), patience = last < 0 ? 0 : BYTE_GAP_NS;
    do last = board_read();
    while (last < 0 && board_clock_ns() - start < patience);
    return last;
}

static void write_bytes(void *user, const char *bytes, size_t size) {
    (void)user;
    for (size_t i = 0; i < size; i++) board_write(bytes[i]);
}

static void log_line(void *user, const char *line) {
    write_bytes(user, line, strlen(line));
    board_write('\n');
}

static const char *scene_name(void *user, uint32_t index) {
    (void)user;
    const demo_scene *scene = running.programme->scenes[index];
    return scene ? scene->name : NULL;
}

static weft_status open_scene(void *user, uint32_t index) {
    (void)user;
    weft_status status = show_open(&running, index);
    if (status != WEFT_OK) show_open(&running, 0);
    return status;
}

static bool drop_command(void *user, uint32_t command, const uint8_t *parameters, size_t size) {
    (void)user, (void)command, (void)parameters, (void)size;
    return true;
}

static bool drop_pixels(void *user, uint32_t command, const void *bytes, size_t size) {
    return drop_command(user, command, bytes, size);
}

static void skip_delay(void *user, uint32_t ms) {
    (void)user, (void)ms;
}

static weft_status start(void) {
    running.programme = &FIRMWARE_PROGRAMME;
    running.memory = (weft_block){memory, sizeof memory};
    running.probe = &probe;
    running.config.log = log_line;
    running.config.clock_ns = clock_ns;
    weft_probe_open(&probe, &(weft_probe_config){.read = read_byte,
                                                 .write = write_bytes,
                                                 .scene_name = scene_name,
                                                 .open_scene = open_scene});
    weft_status status = show_start(
        &running,
        &(weft_bus){.command = drop_command, .pixels = drop_pixels, .delay_ms = skip_delay});
    return status == WEFT_OK ? show_open(&running, 0) : status;
}

static void run_frame(void) {
    uint32_t began = board_clock_ns();
    weft_probe_begin_frame(&probe, running.stage.renderer);
    weft_status status = show_step(&running);
    if (status != WEFT_OK) log_line(NULL, weft_status_message(status));
    weft_frame_stats frame = weft_last_frame(running.stage.renderer);
    weft_probe_count(&probe, "update and record", board_clock_ns() - began - frame.total_ns, 0);
    weft_probe_count(&probe, "find changes", frame.changes_ns, 0);
    weft_probe_end_frame(&probe, running.stage.renderer);
    while (board_clock_ns() - began < FRAME_NS) continue;
}

static bool stack_has_room(void) {
    for (int i = 0; i < GUARD_WORDS; i++)
        if (__heap_start[i] != GUARD) return false;
    return true;
}

int main(void) {
    for (int i = 0; i < GUARD_WORDS; i++) __heap_start[i] = GUARD;
    board_start();
    weft_status status = start();
    while (status == WEFT_OK && stack_has_room()) run_frame();
    log_line(NULL, status == WEFT_OK ? "the stack has overflowed" : weft_status_message(status));
    return 1;
}
