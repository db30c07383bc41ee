/* A program with a probe, on a clock that only it moves. A frame is 1 ms of sleep, 2 ms of update
 * and 0.5 ms for each send. */
#ifndef TESTS_PROBE_DEVICE_H
#define TESTS_PROBE_DEVICE_H

#include <weft/weft.h>

enum { DEVICE_WIDTH = 300, DEVICE_HEIGHT = 32 };

typedef struct test_device {
    /* Set before device_start. */
    weft_config config;
    weft_format format;
    bool has_no_clock;

    weft_probe probe;
    weft_renderer *renderer;
    uint32_t now_ns, scene, sends;
} test_device;

/* Its scenes are "first", "second \"one\"\n" and "broken", which does not open. */
void device_start(test_device *device, int (*read)(void *),
                  void (*write)(void *, const char *, size_t));

/* Runs of one colour, and noise. */
weft_color device_color_at(int32_t x, int32_t y);

void device_run_frame(test_device *device);

#endif
