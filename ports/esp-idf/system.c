/* PlatformIO compiles this folder for every platform. */
#if __has_include("esp_lcd_io_spi.h")
#include "weft/esp.h"

#include "esp_heap_caps.h"
#include "esp_log.h"
#include "esp_timer.h"

#define TEXTURES 16 /* a table for the 1024 that an allocator gets would crowd internal RAM */
#define FAST (MALLOC_CAP_INTERNAL | MALLOC_CAP_DMA | MALLOC_CAP_8BIT)
#define SLOW (MALLOC_CAP_SPIRAM | MALLOC_CAP_8BIT)

static void *allocate(void *user, size_t size) {
    (void)user;
    void *data = heap_caps_aligned_alloc(8, size, FAST);
    return data ? data : heap_caps_aligned_alloc(8, size, SLOW);
}

static void release(void *user, void *data) {
    (void)user;
    heap_caps_free(data);
}

static void log_line(void *user, const char *line) {
    (void)user;
    ESP_LOGI("weft", "%s", line);
}

static uint32_t clock_ns(void *user) {
    (void)user;
    return (uint32_t)esp_timer_get_time() * 1000;
}

void weft_esp_configure(weft_config *config) {
    if (!config) return;
    size_t fast_bytes = heap_caps_get_largest_free_block(FAST);
    config->allocator = (weft_allocator){allocate, release, NULL};
    config->frame.fast_bytes = fast_bytes ? fast_bytes : 1; /* 0 would mean no limit */
    if (!config->limits.textures) config->limits.textures = TEXTURES;
    config->log = log_line;
    config->clock_ns = clock_ns;
}

/* It starts on a cache line. */
weft_block weft_esp_slow_memory(const weft_display *display) {
    size_t size =
        display ? (size_t)display->width * display->height * (weft_format_bits(display->format) / 8)
                : 0;
    void *data = size ? heap_caps_aligned_alloc(64, size, SLOW) : NULL;
    return (weft_block){data, data ? size : 0};
}
#endif
