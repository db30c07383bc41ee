/* Weft on ESP-IDF 5.3 or later: a panel's bus, memory, and the second core. */
#ifndef WEFT_ESP_H
#define WEFT_ESP_H

#include <weft/panel.h>

#include "driver/ledc.h"
#include "driver/spi_master.h"
#include "esp_lcd_panel_io.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"

/* A pin that is left out, or -1, is not wired. So GPIO 0 needs a name of its own. */
#define WEFT_ESP_GPIO0 (-2)

typedef struct weft_esp_bus_config {
    spi_host_device_t host;  /* default SPI2_HOST */
    uint32_t hz;             /* default 40 MHz */
    int spi_mode;            /* some modules with no CS pin need 3 */
    int clock, mosi;         /* without them, the host is one that you have set up with DMA */
    int cs, dc;              /* a quad bus has no `dc` */
    int data1, data2, data3; /* these make it a quad bus, with `mosi` as its line 0 */
    int reset, tearing, backlight;
    bool backlight_active_low;
    ledc_timer_t backlight_timer; /* the PWM that it takes */
    ledc_channel_t backlight_channel;
} weft_esp_bus_config;

/* Once open it must not move. */
typedef struct weft_esp_bus {
    weft_bus bus; /* for weft_panel_config */

    weft_esp_bus_config config;
    esp_lcd_panel_io_handle_t io;
    SemaphoreHandle_t transfer_done, tearing_seen;
    uint32_t started;
    volatile uint32_t finished;
    bool owns_host, hears_tearing;
} weft_esp_bus;

/* After a failure nothing is left open, and the log names the cause. */
WEFT_API esp_err_t weft_esp_bus_open(weft_esp_bus *bus, const weft_esp_bus_config *config);

/* Free the renderer first. */
WEFT_API void weft_esp_bus_close(weft_esp_bus *bus);

/* Sets the log, the clock, and an allocator that takes internal RAM, or PSRAM when that is full.
 * WEFT_MODE_AUTO is told how much internal RAM is free now. Left out, limits.textures
 * becomes 16. */
WEFT_API void weft_esp_configure(weft_config *config);

/* For frame.slow_memory: room for one frame of `display` in PSRAM, or an empty block if there is
 * none. Free its data with heap_caps_free, after the renderer. */
WEFT_API weft_block weft_esp_slow_memory(const weft_display *display);

/* Once open it must not move. */
typedef struct weft_esp_worker {
    weft_jobs jobs; /* for frame.jobs */

    SemaphoreHandle_t start, done;
    void (*job)(void *context, uint32_t index);
    void *context;
    uint32_t count, next;
} weft_esp_worker;

/* Starts a task on the other core, at the caller's priority. With one core, `jobs` stays empty. */
WEFT_API esp_err_t weft_esp_worker_open(weft_esp_worker *worker);
WEFT_API void weft_esp_worker_close(weft_esp_worker *worker);

#endif
