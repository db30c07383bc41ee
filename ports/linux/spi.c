/* The panel driver's bus, over spidev and GPIO. */
#include "pin.h"

#include <errno.h>
#include <linux/spi/spidev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>

typedef struct spi {
    weft_linux base;
    weft_pin dc, reset, backlight;
    uint32_t hz;
    weft_panel panel;
    uint32_t staging[16384]; /* a transfer costs a system call, so gather many rows into one */
} spi;

static bool transmit(spi *self, bool is_data, const void *bytes, size_t size) {
    struct spi_ioc_transfer transfer = {.tx_buf = (uintptr_t)bytes,
                                        .len = (uint32_t)size,
                                        .speed_hz = self->hz,
                                        .bits_per_word = 8};
    return size == 0 || (weft_pin_set(&self->dc, is_data) &&
                         ioctl(self->base.fd, SPI_IOC_MESSAGE(1), &transfer) >= 0);
}

static bool send_pixels(void *user, uint32_t command, const void *bytes, size_t size) {
    uint8_t code = (uint8_t)command;
    return (command == WEFT_BUS_NO_COMMAND || transmit(user, false, &code, 1)) &&
           transmit(user, true, bytes, size);
}

static bool send_command(void *user, uint32_t command, const uint8_t *parameters, size_t size) {
    return send_pixels(user, command, parameters, size);
}

static void delay_ms(void *user, uint32_t ms) {
    (void)user;
    struct timespec left = {ms / 1000, (long)(ms % 1000) * 1000000};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) continue;
}

static bool hold_reset(void *user, bool held) {
    return weft_pin_set(&((spi *)user)->reset, !held);
}

static bool set_backlight(void *user, uint8_t level) {
    return weft_pin_set(&((spi *)user)->backlight, level > 0);
}

/* spidev rounds a transfer up to its DMA alignment, at most 128, before it checks the limit. */
static size_t largest_transfer(void) {
    char text[16] = "";
    FILE *file = fopen("/sys/module/spidev/parameters/bufsiz", "re");
    size_t size = file && fgets(text, sizeof text, file) ? strtoul(text, NULL, 10) : 0;
    if (file) fclose(file);
    return size >= 128 ? size / 128 * 128 : 4096;
}

/* The other bits, such as the polarity of chip select, are the device tree's to choose. */
static bool set_mode(int fd, uint32_t clock_mode) {
    uint8_t mode;
    if (ioctl(fd, SPI_IOC_RD_MODE, &mode) != 0) return false;
    mode = (uint8_t)((mode & ~(SPI_MODE_3 | SPI_LSB_FIRST)) | clock_mode);
    return ioctl(fd, SPI_IOC_WR_MODE, &mode) == 0;
}

static void release(weft_linux *base) {
    spi *self = (spi *)base;
    if (base->panel) weft_panel_set_sleep(base->panel, true);
    weft_pin_close(&self->dc);
    weft_pin_close(&self->reset);
    weft_pin_close(&self->backlight);
}

static bool start_panel(spi *self, weft_panel_config config, weft_linux_error *error) {
    config.bus = (weft_bus){.command = send_command,
                            .pixels = send_pixels,
                            .delay_ms = delay_ms,
                            .reset = self->reset.line ? hold_reset : NULL,
                            .backlight = self->backlight.line ? set_backlight : NULL,
                            .user = self,
                            .max_transfer = largest_transfer()};
    if (!config.staging.data) config.staging = (weft_block){self->staging, sizeof self->staging};
    weft_status status = weft_panel_open(&self->panel, &config);
    if (status != WEFT_OK)
        return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED, "%s: %s", self->base.path,
                               weft_status_message(status));
    self->base.panel = &self->panel;
    self->base.display = self->panel.display;
    self->base.rotation = self->panel.rotation_left;
    return true;
}

static bool start(weft_linux *base, const void *settings, weft_linux_error *error) {
    spi *self = (spi *)base;
    const weft_spi_config *config = settings;
    if (!set_mode(base->fd, config->mode))
        return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                               "%s is not a spidev device that takes SPI mode %u (%s)", base->path,
                               config->mode, strerror(errno));
    self->hz = config->hz ? config->hz : 32000000;
    base->release = release;
    return weft_pin_open(&self->dc, config->dc, true, error) &&
           weft_pin_open(&self->reset, config->reset, true, error) &&
           weft_pin_open(&self->backlight, config->backlight, false, error) &&
           start_panel(self, config->panel, error);
}

weft_linux *weft_spi_open(const weft_spi_config *config, weft_linux_error *error) {
    static const weft_linux_kind kind = {
        sizeof(spi), NULL,
        "spi",       "enable spidev in the device tree (on a Raspberry Pi, dtparam=spi=on)",
        true,        start};
    if (config && config->dc && config->mode <= 3)
        return weft_linux_start(&kind, config->device ? config->device : "/dev/spidev0.0", config,
                                error);
    weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                    "an SPI panel needs its data/command pin, and a mode from 0 to 3");
    return NULL;
}
