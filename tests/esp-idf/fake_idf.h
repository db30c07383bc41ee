/* The part of ESP-IDF's interface that the port uses. */
#ifndef TESTS_FAKE_IDF_H
#define TESTS_FAKE_IDF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int esp_err_t;
enum { ESP_OK, ESP_ERR_NO_MEM = 0x101, ESP_ERR_INVALID_ARG, ESP_ERR_INVALID_STATE };
const char *esp_err_to_name(esp_err_t error);

#define IRAM_ATTR
__attribute__((format(printf, 2, 3))) void fake_log(const char *tag, const char *format, ...);
#define ESP_LOGE fake_log
#define ESP_LOGI fake_log
int64_t esp_timer_get_time(void);

enum {
    MALLOC_CAP_8BIT = 4,
    MALLOC_CAP_DMA = 8,
    MALLOC_CAP_SPIRAM = 1024,
    MALLOC_CAP_INTERNAL = 2048
};
void *heap_caps_aligned_alloc(size_t alignment, size_t size, uint32_t caps);
void heap_caps_free(void *data);
size_t heap_caps_get_largest_free_block(uint32_t caps);

typedef uint32_t TickType_t;
typedef int BaseType_t;
typedef struct fake_semaphore *SemaphoreHandle_t;
enum { pdFALSE, pdTRUE, pdPASS = pdTRUE, configTICK_RATE_HZ = 100 };
#define portMAX_DELAY UINT32_MAX
#define portNUM_PROCESSORS fake_cores()
int fake_cores(void);
void portYIELD_FROM_ISR(void);
SemaphoreHandle_t xSemaphoreCreateBinary(void);
void vSemaphoreDelete(SemaphoreHandle_t semaphore);
BaseType_t xSemaphoreGive(SemaphoreHandle_t semaphore);
BaseType_t xSemaphoreGiveFromISR(SemaphoreHandle_t semaphore, BaseType_t *woken);
BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks);
BaseType_t xTaskCreatePinnedToCore(void (*task)(void *), const char *name, uint32_t stack,
                                   void *user, unsigned priority, void **handle, BaseType_t core);
unsigned uxTaskPriorityGet(void *task);
BaseType_t xPortGetCoreID(void);
void vTaskDelete(void *task);
void vTaskDelay(TickType_t ticks);

typedef int gpio_num_t;
enum { GPIO_MODE_INPUT = 1, GPIO_MODE_OUTPUT, GPIO_INTR_POSEDGE = 1, GPIO_NUM_MAX = 49 };
typedef struct {
    uint64_t pin_bit_mask;
    int mode, intr_type;
} gpio_config_t;
esp_err_t gpio_config(const gpio_config_t *config);
esp_err_t gpio_set_level(gpio_num_t pin, uint32_t level);
esp_err_t gpio_install_isr_service(int flags);
esp_err_t gpio_isr_handler_add(gpio_num_t pin, void (*handler)(void *), void *user);
esp_err_t gpio_isr_handler_remove(gpio_num_t pin);

typedef int ledc_timer_t, ledc_channel_t;
enum { LEDC_LOW_SPEED_MODE, LEDC_TIMER_8_BIT = 8 };
typedef struct {
    int speed_mode, duty_resolution, timer_num;
    uint32_t freq_hz;
} ledc_timer_config_t;
typedef struct {
    int gpio_num, speed_mode, channel, timer_sel;
    struct {
        unsigned output_invert : 1;
    } flags;
} ledc_channel_config_t;
esp_err_t ledc_timer_config(const ledc_timer_config_t *config);
esp_err_t ledc_channel_config(const ledc_channel_config_t *config);
esp_err_t ledc_set_duty(int mode, ledc_channel_t channel, uint32_t duty);
esp_err_t ledc_update_duty(int mode, ledc_channel_t channel);

typedef int spi_host_device_t, esp_lcd_spi_bus_handle_t;
enum { SPI1_HOST, SPI2_HOST, SPI3_HOST, SPI_DMA_CH_AUTO = 3 };
typedef struct {
    int sclk_io_num, data0_io_num, data1_io_num, data2_io_num, data3_io_num;
    int data4_io_num, data5_io_num, data6_io_num, data7_io_num, max_transfer_sz;
} spi_bus_config_t;
esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config, int dma);
esp_err_t spi_bus_free(spi_host_device_t host);

typedef void *esp_lcd_panel_io_handle_t;
typedef struct fake_event esp_lcd_panel_io_event_data_t;
typedef struct {
    int cs_gpio_num, dc_gpio_num, spi_mode;
    unsigned pclk_hz;
    size_t trans_queue_depth;
    bool (*on_color_trans_done)(esp_lcd_panel_io_handle_t, esp_lcd_panel_io_event_data_t *, void *);
    void *user_ctx;
    int lcd_cmd_bits, lcd_param_bits;
    struct {
        unsigned quad_mode : 1;
    } flags;
} esp_lcd_panel_io_spi_config_t;
esp_err_t esp_lcd_new_panel_io_spi(esp_lcd_spi_bus_handle_t host,
                                   const esp_lcd_panel_io_spi_config_t *config,
                                   esp_lcd_panel_io_handle_t *io);
esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size);
esp_err_t esp_lcd_panel_io_tx_color(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size);
esp_err_t esp_lcd_panel_io_del(esp_lcd_panel_io_handle_t io);

#endif
