/* Pins, PWM and esp_lcd, wired to the simulated panel. */
#include "fake_chip.h"

static esp_err_t set_up(int things) {
    if (fake_fails()) return ESP_ERR_NO_MEM;
    chip.open_things += things;
    return ESP_OK;
}

static esp_err_t give_back(void) {
    chip.open_things--;
    return ESP_OK;
}

static bool finish_transfer(void) {
    if (!chip.in_flight) return false;
    chip.sim->bus.wait(chip.sim, --chip.in_flight);
    chip.io.on_color_trans_done(&chip, NULL, chip.io.user_ctx);
    return true;
}

bool fake_interrupt(void) {
    if (finish_transfer()) return true;
    if (!chip.on_tearing || chip.tearing_is_cut || !simulator_wait_for_tearing(chip.sim))
        return false;
    chip.on_tearing(chip.tearing_user);
    return true;
}

esp_err_t gpio_config(const gpio_config_t *config) {
    assert_int_equal(__builtin_popcountll(config->pin_bit_mask), 1);
    return set_up(0);
}

esp_err_t gpio_set_level(gpio_num_t pin, uint32_t level) {
    assert_int_equal(pin, 0);
    chip.sim->bus.reset(chip.sim, !level);
    return ESP_OK;
}

/* As if the program had installed it before. */
esp_err_t gpio_install_isr_service(int flags) {
    return flags || fake_fails() ? ESP_ERR_NO_MEM : ESP_ERR_INVALID_STATE;
}

esp_err_t gpio_isr_handler_add(gpio_num_t pin, void (*handler)(void *), void *user) {
    (void)pin;
    chip.on_tearing = handler;
    chip.tearing_user = user;
    return set_up(1);
}

esp_err_t gpio_isr_handler_remove(gpio_num_t pin) {
    (void)pin;
    chip.on_tearing = NULL;
    return give_back();
}

esp_err_t ledc_timer_config(const ledc_timer_config_t *config) {
    assert_int_equal(config->duty_resolution, 8);
    return set_up(0);
}

esp_err_t ledc_channel_config(const ledc_channel_config_t *config) {
    assert_true(config->gpio_num >= 0);
    return set_up(0);
}

esp_err_t ledc_set_duty(int mode, ledc_channel_t channel, uint32_t duty) {
    (void)mode, (void)channel;
    chip.duty = duty;
    return ESP_OK;
}

esp_err_t ledc_update_duty(int mode, ledc_channel_t channel) {
    (void)mode, (void)channel;
    chip.sim->backlight = (uint8_t)(chip.duty < 255 ? chip.duty : 255);
    return ESP_OK;
}

esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config, int dma) {
    assert_true(host != SPI1_HOST && dma == SPI_DMA_CH_AUTO);
    chip.pins = *config;
    return set_up(1);
}

esp_err_t spi_bus_free(spi_host_device_t host) {
    assert_int_not_equal(host, SPI1_HOST);
    return give_back();
}

esp_err_t esp_lcd_new_panel_io_spi(esp_lcd_spi_bus_handle_t host,
                                   const esp_lcd_panel_io_spi_config_t *config,
                                   esp_lcd_panel_io_handle_t *io) {
    assert_int_not_equal(host, SPI1_HOST);
    assert_int_equal(config->lcd_cmd_bits, config->flags.quad_mode ? 32 : 8);
    chip.io = *config;
    chip.sim->bus.quad = config->flags.quad_mode;
    chip.sim->bus.max_transfer = 0; /* esp_lcd cuts them itself */
    esp_err_t error = set_up(1);
    if (error == ESP_OK) *io = &chip;
    return error;
}

static void finish_all(void) {
    while (finish_transfer()) continue;
}

esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size) {
    assert_ptr_equal(io, &chip);
    finish_all();
    if (command >= 0) chip.sim->bus.command(chip.sim, (uint32_t)command, bytes, size);
    return ESP_OK;
}

esp_err_t esp_lcd_panel_io_tx_color(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size) {
    assert_ptr_equal(io, &chip);
    if (command >= 0) finish_all();
    uint32_t first = command < 0 ? WEFT_BUS_NO_COMMAND : (uint32_t)command;
    if (!chip.sim->bus.pixels(chip.sim, first, bytes, size)) return ESP_ERR_NO_MEM;
    chip.in_flight++;
    return ESP_OK;
}

esp_err_t esp_lcd_panel_io_del(esp_lcd_panel_io_handle_t io) {
    assert_ptr_equal(io, &chip);
    finish_all();
    return give_back();
}
