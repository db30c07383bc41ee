/* PlatformIO compiles this folder for every platform. */
#if __has_include("esp_lcd_io_spi.h")
#include "weft/esp.h"

#include "driver/gpio.h"
#include "esp_attr.h"
#include "esp_log.h"
#include "freertos/task.h"

#define TAG "weft"
#define TRANSACTION_BYTES 32768 /* the most that the hardware takes; esp_lcd cuts longer ones */
#define TEARING_TIMEOUT_MS 100

static gpio_num_t pin(int given) {
    return (gpio_num_t)(given == WEFT_ESP_GPIO0 ? 0 : given > 0 ? given : -1);
}

static bool is_wired(int given) {
    return pin(given) >= 0;
}

/* The first tick may be nearly over already. */
static TickType_t ticks_for(uint32_t ms) {
    return (TickType_t)(((uint64_t)ms * configTICK_RATE_HZ + 999) / 1000 + 1);
}

static void IRAM_ATTR give_from_interrupt(void *semaphore) {
    BaseType_t woken = pdFALSE;
    xSemaphoreGiveFromISR(semaphore, &woken);
    if (woken) portYIELD_FROM_ISR();
}

/* On SPI, esp_lcd ignores the result, so this has to yield by itself. */
static bool IRAM_ATTR on_transfer_done(esp_lcd_panel_io_handle_t io,
                                       esp_lcd_panel_io_event_data_t *event, void *user) {
    (void)io, (void)event;
    weft_esp_bus *self = user;
    self->finished++;
    give_from_interrupt(self->transfer_done);
    return false;
}

static bool send_command(void *user, uint32_t command, const uint8_t *parameters, size_t size) {
    const weft_esp_bus *self = user;
    return esp_lcd_panel_io_tx_param(self->io, (int)command, parameters, size) == ESP_OK;
}

static bool send_pixels(void *user, uint32_t command, const void *bytes, size_t size) {
    weft_esp_bus *self = user;
    int first = command == WEFT_BUS_NO_COMMAND ? -1 : (int)command;
    if (esp_lcd_panel_io_tx_color(self->io, first, bytes, size) == ESP_OK) {
        self->started++;
        return true;
    }
    /* Pieces of it may be queued, with no callback to come. An empty command waits for them. */
    esp_lcd_panel_io_tx_param(self->io, -1, NULL, 0);
    return false;
}

static bool wait_for_transfers(void *user, uint32_t pending) {
    weft_esp_bus *self = user;
    while (self->started - self->finished > pending)
        xSemaphoreTake(self->transfer_done, portMAX_DELAY);
    return true;
}

static void delay_ms(void *user, uint32_t ms) {
    (void)user;
    vTaskDelay(ticks_for(ms));
}

static bool set_reset(void *user, bool held) {
    return gpio_set_level(pin(((weft_esp_bus *)user)->config.reset), !held) == ESP_OK;
}

/* A duty of 256 is always on. */
static bool set_backlight(void *user, uint8_t level) {
    ledc_channel_t channel = ((weft_esp_bus *)user)->config.backlight_channel;
    return ledc_set_duty(LEDC_LOW_SPEED_MODE, channel, level + level / 255U) == ESP_OK &&
           ledc_update_duty(LEDC_LOW_SPEED_MODE, channel) == ESP_OK;
}

static bool wait_for_tearing(void *user) {
    const weft_esp_bus *self = user;
    xSemaphoreTake(self->tearing_seen, 0); /* an edge from before now is of no use */
    return xSemaphoreTake(self->tearing_seen, ticks_for(TEARING_TIMEOUT_MS)) == pdTRUE;
}

static esp_err_t open_host(weft_esp_bus *self) {
    const weft_esp_bus_config *c = &self->config;
    if (!is_wired(c->clock)) return ESP_OK;
    spi_bus_config_t pins = {.sclk_io_num = pin(c->clock),
                             .data0_io_num = pin(c->mosi),
                             .data1_io_num = pin(c->data1),
                             .data2_io_num = pin(c->data2),
                             .data3_io_num = pin(c->data3),
                             .data4_io_num = -1,
                             .data5_io_num = -1,
                             .data6_io_num = -1,
                             .data7_io_num = -1,
                             .max_transfer_sz = TRANSACTION_BYTES};
    esp_err_t error = spi_bus_initialize(c->host, &pins, SPI_DMA_CH_AUTO);
    self->owns_host = error == ESP_OK;
    return error;
}

static esp_err_t open_io(weft_esp_bus *self) {
    const weft_esp_bus_config *c = &self->config;
    self->transfer_done = xSemaphoreCreateBinary();
    if (!self->transfer_done) return ESP_ERR_NO_MEM;
    esp_lcd_panel_io_spi_config_t io = {.cs_gpio_num = pin(c->cs),
                                        .dc_gpio_num = pin(c->dc),
                                        .spi_mode = c->spi_mode,
                                        .pclk_hz = c->hz,
                                        .trans_queue_depth = 10,
                                        .on_color_trans_done = on_transfer_done,
                                        .user_ctx = self,
                                        .lcd_cmd_bits = self->bus.quad ? 32 : 8,
                                        .lcd_param_bits = 8,
                                        .flags.quad_mode = self->bus.quad};
    return esp_lcd_new_panel_io_spi((esp_lcd_spi_bus_handle_t)c->host, &io, &self->io);
}

static esp_err_t open_reset(weft_esp_bus *self) {
    if (!is_wired(self->config.reset)) return ESP_OK;
    self->bus.reset = set_reset;
    return gpio_config(&(gpio_config_t){.pin_bit_mask = 1ULL << pin(self->config.reset),
                                        .mode = GPIO_MODE_OUTPUT});
}

static esp_err_t open_backlight(weft_esp_bus *self) {
    const weft_esp_bus_config *c = &self->config;
    if (!is_wired(c->backlight)) return ESP_OK;
    self->bus.backlight = set_backlight;
    esp_err_t error = ledc_timer_config(&(ledc_timer_config_t){.speed_mode = LEDC_LOW_SPEED_MODE,
                                                               .duty_resolution = LEDC_TIMER_8_BIT,
                                                               .timer_num = c->backlight_timer,
                                                               .freq_hz = 20000});
    if (error != ESP_OK) return error;
    return ledc_channel_config(
        &(ledc_channel_config_t){.gpio_num = pin(c->backlight),
                                 .speed_mode = LEDC_LOW_SPEED_MODE,
                                 .channel = c->backlight_channel,
                                 .timer_sel = c->backlight_timer,
                                 .flags.output_invert = c->backlight_active_low});
}

static esp_err_t open_tearing(weft_esp_bus *self) {
    gpio_num_t tearing = pin(self->config.tearing);
    if (tearing < 0) return ESP_OK;
    self->bus.wait_for_tearing = wait_for_tearing;
    self->tearing_seen = xSemaphoreCreateBinary();
    if (!self->tearing_seen) return ESP_ERR_NO_MEM;
    esp_err_t error = gpio_config(&(gpio_config_t){
        .pin_bit_mask = 1ULL << tearing, .mode = GPIO_MODE_INPUT, .intr_type = GPIO_INTR_POSEDGE});
    if (error == ESP_OK) error = gpio_install_isr_service(0);
    if (error == ESP_OK || error == ESP_ERR_INVALID_STATE) /* the program had installed it */
        error = gpio_isr_handler_add(tearing, give_from_interrupt, self->tearing_seen);
    self->hears_tearing = error == ESP_OK;
    return error;
}

static const char *wiring_mistake(const weft_esp_bus_config *c) {
    int quad_lines = is_wired(c->data1) + is_wired(c->data2) + is_wired(c->data3);
    if (is_wired(c->clock) != is_wired(c->mosi)) return "give both clock and mosi, or neither";
    if (quad_lines % 3) return "a quad bus needs data1, data2 and data3";
    if (is_wired(c->dc) == (quad_lines == 3)) return "give either dc, or the lines of a quad bus";
    if (c->reset >= GPIO_NUM_MAX || c->tearing >= GPIO_NUM_MAX) return "this chip has no such pin";
    return NULL;
}

esp_err_t weft_esp_bus_open(weft_esp_bus *bus, const weft_esp_bus_config *config) {
    const char *mistake = bus && config ? wiring_mistake(config) : "a pointer is null";
    if (mistake) {
        ESP_LOGE(TAG, "%s", mistake);
        return ESP_ERR_INVALID_ARG;
    }
    *bus = (weft_esp_bus){.bus = {.command = send_command,
                                  .pixels = send_pixels,
                                  .wait = wait_for_transfers,
                                  .delay_ms = delay_ms,
                                  .user = bus,
                                  .quad = is_wired(config->data1)},
                          .config = *config};
    if (config->host == SPI1_HOST) bus->config.host = SPI2_HOST; /* the first is the flash's */
    if (!config->hz) bus->config.hz = 40000000;
    esp_err_t error = open_host(bus);
    if (error == ESP_OK) error = open_io(bus);
    if (error == ESP_OK) error = open_reset(bus);
    if (error == ESP_OK) error = open_backlight(bus);
    if (error == ESP_OK) error = open_tearing(bus);
    if (error != ESP_OK) {
        ESP_LOGE(TAG, "cannot open the panel's bus: %s", esp_err_to_name(error));
        weft_esp_bus_close(bus);
    }
    return error;
}

void weft_esp_bus_close(weft_esp_bus *bus) {
    if (!bus) return;
    if (bus->hears_tearing) gpio_isr_handler_remove(pin(bus->config.tearing));
    if (bus->io) esp_lcd_panel_io_del(bus->io);
    if (bus->owns_host) spi_bus_free(bus->config.host);
    if (bus->transfer_done) vSemaphoreDelete(bus->transfer_done);
    if (bus->tearing_seen) vSemaphoreDelete(bus->tearing_seen);
    *bus = (weft_esp_bus){0};
}
#endif
