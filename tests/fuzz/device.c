/* The probe. An input is a byte that picks the device, and then what arrives on its serial line.
 * It must answer only in whole, sealed lines, and afterwards still answer a good request. */
#include "fuzz.h"

#include "../probe/device.h"

#include <stdio.h>
#include <zlib.h>

enum { SEAL_SIZE = 10, MOST_FRAMES = 24 };

static reader arriving;
static uint32_t scenes_listed;

static int read_byte(void *user) {
    (void)user;
    return arriving.left ? (int)take(&arriving, 1) : -1;
}

static void check_line(void *user, const char *line, size_t size) {
    (void)user;
    assert(size > SEAL_SIZE + 1 && memcmp(line, "@weft", 5) == 0);
    assert(memchr(line, '\n', size) == line + size - 1 && !memchr(line, '\0', size));
    char seal[SEAL_SIZE + 1];
    size_t sealed = size - 1 - SEAL_SIZE;
    snprintf(seal, sizeof seal, " *%08x", (unsigned)crc32(0, (const Bytef *)line, (uInt)sealed));
    assert(memcmp(line + sealed, seal, SEAL_SIZE) == 0);
    scenes_listed += memcmp(line, "@weft scene ", 12) == 0;
}

/* Frames last half a second, so that measurements end soon. */
static void run_until_idle(test_device *device) {
    for (int i = 0; device->probe.task || (arriving.left && i < MOST_FRAMES); i++) {
        assert(i < MOST_FRAMES * 2);
        device->now_ns += 500000000;
        device_run_frame(device);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char good[] = "~\nweft scenes\n";
    arriving = (reader){data, size};
    uint32_t choice = take(&arriving, 1);
    test_device device = {.format = (weft_format)(choice % 8 % (WEFT_FORMAT_RGB565BE + 1)),
                          .config.frame.rotation = choice / 8 % 4 * 90,
                          .has_no_clock = choice >= 224};
    device_start(&device, read_byte, check_line);
    run_until_idle(&device);
    arriving = (reader){(const uint8_t *)good, sizeof good - 1};
    scenes_listed = 0;
    run_until_idle(&device);
    assert(scenes_listed == 3);
    weft_renderer_free(device.renderer);
    return 0;
}
