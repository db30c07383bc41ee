/* FreeRTOS on POSIX threads, the heap, the log and the clock. */
#include "fake_chip.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>

fake_chip chip;

struct fake_semaphore {
    sem_t count;
};

static _Thread_local bool on_second_core;
static void (*second_task)(void *);

bool fake_fails(void) {
    return ++chip.calls == chip.failing_call;
}

const char *esp_err_to_name(esp_err_t error) {
    return error == ESP_ERR_NO_MEM ? "ESP_ERR_NO_MEM" : "another error";
}

void fake_log(const char *tag, const char *format, ...) {
    (void)tag;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(chip.last_log, sizeof chip.last_log, format, arguments);
    va_end(arguments);
}

int64_t esp_timer_get_time(void) {
    return (int64_t)chip.sim->now_ms * 1000;
}

size_t heap_caps_get_largest_free_block(uint32_t caps) {
    return caps & MALLOC_CAP_SPIRAM ? chip.psram_bytes : chip.internal_bytes;
}

void *heap_caps_aligned_alloc(size_t alignment, size_t size, uint32_t caps) {
    void *data = NULL;
    if (size > heap_caps_get_largest_free_block(caps) || posix_memalign(&data, alignment, size))
        return NULL;
    chip.psram_blocks += (caps & MALLOC_CAP_SPIRAM) != 0;
    chip.open_things++;
    return data;
}

void heap_caps_free(void *data) {
    chip.open_things -= data != NULL;
    free(data);
}

SemaphoreHandle_t xSemaphoreCreateBinary(void) {
    if (fake_fails()) return NULL;
    SemaphoreHandle_t semaphore = malloc(sizeof *semaphore);
    sem_init(&semaphore->count, 0, 0);
    chip.open_things++;
    return semaphore;
}

void vSemaphoreDelete(SemaphoreHandle_t semaphore) {
    chip.open_things--;
    free(semaphore);
}

BaseType_t xSemaphoreGive(SemaphoreHandle_t semaphore) {
    int count;
    sem_getvalue(&semaphore->count, &count);
    return count <= 0 && sem_post(&semaphore->count) == 0;
}

BaseType_t xSemaphoreGiveFromISR(SemaphoreHandle_t semaphore, BaseType_t *woken) {
    return *woken = xSemaphoreGive(semaphore);
}

void portYIELD_FROM_ISR(void) {
    chip.yields++;
}

BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks) {
    do
        if (sem_trywait(&semaphore->count) == 0) return pdTRUE;
    while (ticks && !on_second_core && fake_interrupt());
    return ticks == portMAX_DELAY && sem_wait(&semaphore->count) == 0;
}

int fake_cores(void) {
    return chip.cores;
}

BaseType_t xPortGetCoreID(void) {
    return on_second_core;
}

unsigned uxTaskPriorityGet(void *task) {
    return task ? 0 : 1;
}

static void *run_task(void *user) {
    on_second_core = true;
    second_task(user);
    abort(); /* a FreeRTOS task must not return */
}

BaseType_t xTaskCreatePinnedToCore(void (*task)(void *), const char *name, uint32_t stack,
                                   void *user, unsigned priority, void **handle, BaseType_t core) {
    (void)name, (void)stack, (void)handle;
    assert_true(core == 1 && priority == 1);
    pthread_t thread;
    second_task = task;
    return !fake_fails() && pthread_create(&thread, NULL, run_task, user) == 0 &&
           pthread_detach(thread) == 0;
}

void vTaskDelete(void *task) {
    pthread_exit(task);
}

/* At worst, the first tick is over at once. */
void vTaskDelay(TickType_t ticks) {
    chip.sim->bus.delay_ms(chip.sim, (ticks - 1) * 1000 / configTICK_RATE_HZ);
}
