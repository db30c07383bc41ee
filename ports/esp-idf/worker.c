/* PlatformIO compiles this folder for every platform. */
#if __has_include("esp_lcd_io_spi.h")
#include "weft/esp.h"

#include "freertos/task.h"

#define STACK_BYTES 8192

static void take_jobs(weft_esp_worker *self) {
    for (uint32_t i; (i = __atomic_fetch_add(&self->next, 1, __ATOMIC_RELAXED)) < self->count;)
        self->job(self->context, i);
}

/* A start with no job ends the task. */
static void work(void *user) {
    weft_esp_worker *self = user;
    for (bool ending = false; !ending; xSemaphoreGive(self->done)) {
        xSemaphoreTake(self->start, portMAX_DELAY);
        ending = !self->job;
        take_jobs(self);
    }
    vTaskDelete(NULL);
}

static void run(void *user, void (*job)(void *, uint32_t), void *context, uint32_t count) {
    weft_esp_worker *self = user;
    self->job = job;
    self->context = context;
    self->count = count;
    self->next = 0;
    xSemaphoreGive(self->start);
    take_jobs(self);
    xSemaphoreTake(self->done, portMAX_DELAY);
}

esp_err_t weft_esp_worker_open(weft_esp_worker *worker) {
    if (!worker) return ESP_ERR_INVALID_ARG;
    *worker = (weft_esp_worker){0};
    if (portNUM_PROCESSORS < 2) return ESP_OK;
    worker->start = xSemaphoreCreateBinary();
    worker->done = xSemaphoreCreateBinary();
    if (!worker->start || !worker->done ||
        xTaskCreatePinnedToCore(work, "weft", STACK_BYTES, worker, uxTaskPriorityGet(NULL), NULL,
                                !xPortGetCoreID()) != pdPASS) {
        weft_esp_worker_close(worker);
        return ESP_ERR_NO_MEM;
    }
    worker->jobs = (weft_jobs){.run = run, .user = worker, .threads = 2};
    return ESP_OK;
}

void weft_esp_worker_close(weft_esp_worker *worker) {
    if (!worker) return;
    if (worker->jobs.run) run(worker, NULL, NULL, 0);
    if (worker->start) vSemaphoreDelete(worker->start);
    if (worker->done) vSemaphoreDelete(worker->done);
    *worker = (weft_esp_worker){0};
}
#endif
