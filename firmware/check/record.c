/* Runs on the target, and writes a recording into the host's current folder. */
#include "recording.h"
#include "show.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static _Alignas(16) char memory[FIRMWARE_BLOCK_BYTES];
static show running;
static int file;

static bool write_entry(entry_kind kind, uint32_t number, const void *bytes, size_t size) {
    uint8_t head[ENTRY_HEAD_BYTES] = {(uint8_t)kind};
    for (int i = 0; i < 4; i++) {
        head[1 + i] = (uint8_t)(number >> 8 * i);
        head[5 + i] = (uint8_t)(size >> 8 * i);
    }
    return write(file, head, sizeof head) == sizeof head &&
           (!size || write(file, bytes, size) == (ssize_t)size);
}

static bool record_command(void *user, uint32_t command, const uint8_t *parameters, size_t size) {
    (void)user;
    return write_entry(ENTRY_COMMAND, command, parameters, size);
}

static bool record_pixels(void *user, uint32_t command, const void *bytes, size_t size) {
    (void)user;
    return write_entry(ENTRY_PIXELS, command, bytes, size);
}

static void record_delay(void *user, uint32_t ms) {
    (void)user;
    write_entry(ENTRY_DELAY, ms, NULL, 0);
}

static weft_status record_scene(uint32_t index) {
    weft_status status = show_open(&running, index);
    for (uint32_t frame = 0; frame < RECORDED_FRAMES && status == WEFT_OK; frame++) {
        status = show_step(&running);
        write_entry(ENTRY_FRAME_END, frame, NULL, 0);
    }
    return status;
}

int main(void) {
    running.programme = &FIRMWARE_PROGRAMME;
    running.memory = (weft_block){memory, sizeof memory};
    file = open(RECORDING_FILE, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    weft_status status = show_start(
        &running,
        &(weft_bus){.command = record_command, .pixels = record_pixels, .delay_ms = record_delay});
    for (uint32_t i = 0; status == WEFT_OK && running.programme->scenes[i]; i++)
        status = record_scene(i);
    if (status == WEFT_OK) return close(file) != 0;
    printf("%s: %s\n", running.scene ? running.scene->name : RECORDING_FILE,
           weft_status_message(status));
    return 1;
}
