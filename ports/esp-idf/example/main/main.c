/* The demo's scenes on an ESP32-S3 with an SPI panel. `weft device PORT sweep` measures them. */
#include <scene.h>
#include <weft/esp.h>

#include "esp_log.h"
#include "freertos/task.h"

#include <stdio.h>
#include <stdlib.h>

/* Change these two for your board. */
#define PANEL "st7789-320x240"
static const weft_esp_bus_config wiring = {
    .hz = 80000000, .clock = 12, .mosi = 11, .cs = 10, .dc = 9, .reset = 8, .backlight = 7};

static weft_esp_bus bus;
static weft_esp_worker worker;
static weft_panel panel;
static weft_block slow_memory;
static weft_probe probe;
static const demo_scene *scene;
static demo_stage stage;

static bool succeeded(weft_status status) {
    if (status != WEFT_OK) ESP_LOGE("demo", "%s", weft_status_message(status));
    return status == WEFT_OK;
}

static weft_status open_panel(void) {
    if (weft_esp_bus_open(&bus, &wiring) != ESP_OK) return WEFT_ERROR_BUS_FAILED;
    static uint32_t staging[2048]; /* optional: fewer and longer transfers */
    weft_panel_config config = {.bus = bus.bus, .staging = {staging, sizeof staging}};
    weft_status status = weft_panel_preset(PANEL, &config.model);
    return status == WEFT_OK ? weft_panel_open(&panel, &config) : status;
}

static void close_scene(void) {
    if (stage.state && scene->close) scene->close(&stage);
    weft_renderer_free(stage.renderer);
    free(stage.state);
    stage = (demo_stage){.probe = &probe};
}

static weft_status open_scene(uint32_t index) {
    close_scene();
    weft_config config = {.frame = {.jobs = worker.jobs, .slow_memory = slow_memory}};
    weft_panel_configure(&panel, &config);

    bool sideways = config.frame.rotation % 180;
    stage.width = (int32_t)(sideways ? panel.display.height : panel.display.width);
    stage.height = (int32_t)(sideways ? panel.display.width : panel.display.height);
    scene = demo_scenes[index];
    demo_needs needs = scene->needs(&stage);
    demo_configure(&needs, &config);
    weft_esp_configure(&config);
    weft_status status = weft_renderer_create(&config, &stage.renderer);
    if (status != WEFT_OK) return status;
    stage.state = calloc(1, needs.state_bytes + 1);
    return stage.state ? scene->open(&stage) : WEFT_ERROR_OUT_OF_MEMORY;
}

static weft_status switch_scene(void *user, uint32_t index) {
    (void)user;
    weft_status status = open_scene(index);
    if (status != WEFT_OK && !succeeded(open_scene(0))) abort();
    return status;
}

static const char *scene_name(void *user, uint32_t index) {
    (void)user;
    return demo_scenes[index] ? demo_scenes[index]->name : NULL;
}

/* Unless a driver is installed for it, ESP-IDF's console does not wait for input. */
static int read_console(void *user) {
    (void)user;
    clearerr(stdin);
    return getchar();
}

/* A screenshot takes seconds, and the idle task has a watchdog to feed. */
static void write_console(void *user, const char *line, size_t size) {
    (void)user;
    fwrite(line, 1, size, stdout);
    fflush(stdout);
    vTaskDelay(1);
}

static void run_frame(void) {
    weft_probe_begin_frame(&probe, stage.renderer);
    if (scene->update) scene->update(&stage);
    scene->draw(&stage, weft_frame_begin(stage.renderer));
    succeeded(weft_frame_end(stage.renderer));
    stage.frame++;
    weft_probe_end_frame(&probe, stage.renderer);
    vTaskDelay(1);
}

void app_main(void);

void app_main(void) {
    if (!succeeded(open_panel()) || weft_esp_worker_open(&worker) != ESP_OK) return;
    slow_memory = weft_esp_slow_memory(&panel.display);
    weft_probe_open(&probe, &(weft_probe_config){.read = read_console,
                                                 .write = write_console,
                                                 .scene_name = scene_name,
                                                 .open_scene = switch_scene});
    if (!succeeded(open_scene(0))) return;
    for (;;) run_frame();
}
