/* The wires of spidev and libgpiod, decoded by a simulated panel. */
#include "board.h"
#include "shell.h"

#include <errno.h>
#include <gpiod.h>
#include <linux/spi/spidev.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <weft/linux.h>

enum { DC, RESET, BACKLIGHT, TAKEN, FORBIDDEN, LINE_COUNT };

static struct gpiod_line {
    bool open, requested;
    int value;
} lines[LINE_COUNT];

static test_board *board;
static uint8_t spi_mode;
static int command = -1; /* whose parameters may follow */
static bool in_pixels, unplugged;

static void finish_command(const uint8_t *parameters, size_t size) {
    const weft_bus *bus = &board->sim.bus;
    if (command >= 0) assert_true(bus->command(bus->user, (uint32_t)command, parameters, size));
    command = -1;
}

static void receive(const uint8_t *bytes, size_t size) {
    const weft_bus *bus = &board->sim.bus;
    if (lines[DC].value == 0) {
        assert_int_equal(size, 1);
        finish_command(NULL, 0);
        command = bytes[0];
        in_pixels = command == 0x2C || command == 0x3C;
    } else if (in_pixels) {
        assert_true(bus->pixels(bus->user, (uint32_t)command, bytes, size) &&
                    bus->wait(bus->user, 0));
        command = -1;
    } else {
        finish_command(bytes, size);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
int __wrap_ioctl(int fd, unsigned long request, void *argument);
int __wrap_nanosleep(const struct timespec *time, struct timespec *left);

int __wrap_ioctl(int fd, unsigned long request, void *argument) {
    (void)fd;
    if (request == SPI_IOC_RD_MODE) return *(uint8_t *)argument = spi_mode, 0;
    if (request == SPI_IOC_WR_MODE) return spi_mode = *(uint8_t *)argument, 0;
    const struct spi_ioc_transfer *transfer = argument;
    assert_int_equal(request, SPI_IOC_MESSAGE(1));
    assert_int_equal(transfer->speed_hz, 32000000);
    if (unplugged) return -1;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): as the kernel takes it */
    receive((const uint8_t *)(uintptr_t)transfer->tx_buf, transfer->len);
    return (int)transfer->len;
}

int __wrap_nanosleep(const struct timespec *time, struct timespec *left) {
    (void)left;
    finish_command(NULL, 0);
    board->sim.bus.delay_ms(&board->sim, (uint32_t)(time->tv_sec * 1000 + time->tv_nsec / 1000000));
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

struct gpiod_line *gpiod_line_get(const char *device, unsigned offset) {
    errno = strcmp(device, "chip") != 0 ? ENOENT : offset == FORBIDDEN ? EACCES : EINVAL;
    if (errno != EINVAL || offset >= LINE_COUNT) return NULL;
    lines[offset].open = true;
    return &lines[offset];
}

struct gpiod_line *gpiod_line_find(const char *name) {
    return gpiod_line_get(strcmp(name, "LCD_DC") == 0 ? "chip" : "", DC);
}

int gpiod_line_set_value(struct gpiod_line *line, int value) {
    assert_true(line->requested);
    line->value = value;
    if (line != &lines[DC]) finish_command(NULL, 0);
    if (line == &lines[RESET]) board->sim.bus.reset(&board->sim, !value);
    if (line == &lines[BACKLIGHT]) board->sim.bus.backlight(&board->sim, value ? 255 : 0);
    return 0;
}

int gpiod_line_request_output(struct gpiod_line *line, const char *consumer, int default_val) {
    (void)consumer;
    errno = EBUSY;
    line->requested = line != &lines[TAKEN];
    return line->requested ? gpiod_line_set_value(line, default_val) : -1;
}

void gpiod_line_close_chip(struct gpiod_line *line) {
    line->open = line->requested = false;
}

static weft_spi_config wire_up(const char *preset) {
    expect(0, "touch spidev");
    board = board_new(preset);
    return (weft_spi_config){"spidev", .dc = "LCD_DC", .reset = "chip:1", .backlight = "chip:2",
                             .panel = board->panel_config};
}

static void assert_all_released(void) {
    for (int i = 0; i < LINE_COUNT; i++) assert_false(lines[i].open);
}

static void show_frames_on(const char *preset, uint32_t rotation, bool has_reset) {
    weft_spi_config config = wire_up(preset);
    config.panel.rotation = board->panel_config.rotation = rotation;
    config.mode = 3;
    if (!has_reset) config.reset = NULL;
    if (access("/sys/module/spidev", F_OK) != 0) board->sim.bus.max_transfer = 4096;
    spi_mode = SPI_CS_HIGH;
    weft_linux *screen = weft_spi_open(&config, NULL);
    assert_non_null(weft_linux_panel(screen));
    assert_int_equal(spi_mode, SPI_CS_HIGH | SPI_MODE_3);
    weft_linux_configure(screen, &board->config);
    assert_int_equal(weft_renderer_create(&board->config, &board->renderer), WEFT_OK);
    board_start_reference(board);
    board_play(board, 4);

    unplugged = true;
    board->ground++;
    assert_int_equal(board_draw(board), WEFT_ERROR_DISPLAY_FAILED);
    unplugged = false;
    board_play(board, 1);

    weft_renderer_free(board->renderer);
    board->renderer = NULL;
    weft_linux_close(screen);
    assert_true(board_is_dark(board));
    assert_all_released();
    board_free(board);
}

static void panels_show_their_frames(void **state) {
    (void)state;
    show_frames_on("st7789-240x135", 0, true);
    show_frames_on("ili9488-480x320", 90, true);
    show_frames_on("st7735-128x128", 180, false);
}

static void a_pin_that_cannot_be_had_is_explained(void **state) {
    (void)state;
    static const struct {
        const char *pin;
        weft_linux_problem problem;
        const char *advice;
    } cases[] = {{"chip:3", WEFT_LINUX_BUSY, "gpioinfo"},
                 {"chip:4", WEFT_LINUX_DENIED, "usermod -aG gpio"},
                 {"chip:99", WEFT_LINUX_MISSING, "'chip:99'"},
                 {"chip:4294967298", WEFT_LINUX_MISSING, "CHIP:LINE"},
                 {"chip:2x", WEFT_LINUX_MISSING, "CHIP:LINE"},
                 {"25", WEFT_LINUX_MISSING, "CHIP:LINE"}};
    weft_spi_config config = wire_up("st7789-240x240");
    for (size_t i = 0; i < COUNT(cases); i++) {
        weft_linux_error error;
        config.backlight = cases[i].pin;
        assert_null(weft_spi_open(&config, &error));
        assert_int_equal(error.problem, cases[i].problem);
        assert_mentions(error.message, cases[i].advice);
        assert_all_released();
    }
    board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(panels_show_their_frames),
        cmocka_unit_test(a_pin_that_cannot_be_had_is_explained),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
