/* fbdev layouts that QEMU has no device for. The bytes expected are a little-endian processor's. */
#include "shell.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#include <weft/linux.h>
#include <weft/weft.h>

enum { LINE = 64, SIZE = 1024, UNTOUCHED = 0x5A };

/* Shared with child processes, as a device is. */
static struct {
    uint8_t memory[2 * SIZE];
    struct fb_fix_screeninfo fix;
    struct fb_var_screeninfo var;
    uint16_t palette[3][256];
    uint32_t most_rows;
} * device;

static weft_linux *screen;
static weft_linux_error error;
static weft_renderer *renderer;

static void move_palette(const struct fb_cmap *map, bool into_device) {
    uint16_t *channels[3] = {map->red, map->green, map->blue};
    for (int i = 0; i < 3; i++)
        memcpy(into_device ? device->palette[i] : channels[i],
               into_device ? channels[i] : device->palette[i], (size_t)map->len * 2);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name */
int __wrap_ioctl(int fd, unsigned long request, void *argument);
int __wrap_ioctl(int fd, unsigned long request, void *argument) {
    /* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
    (void)fd;
    struct fb_var_screeninfo *var = argument;
    uint32_t step = device->fix.ypanstep;
    errno = EINVAL;
    switch (request) {
    case FBIOGET_FSCREENINFO: memcpy(argument, &device->fix, sizeof device->fix); return 0;
    case FBIOGET_VSCREENINFO: *var = device->var; return 0;
    case FBIOPUT_VSCREENINFO: /* succeeds, but takes only a number of rows */
        if (var->yres_virtual <= device->most_rows) device->var.yres_virtual = var->yres_virtual;
        return 0;
    case FBIOPAN_DISPLAY:
        if (!step || var->yoffset % step || var->yoffset + var->yres > device->var.yres_virtual)
            return -1;
        device->var.yoffset = var->yoffset;
        return 0;
    case FBIOGETCMAP:
    case FBIOPUTCMAP: move_palette(argument, request == FBIOPUTCMAP); return 0;
    default: return -1;
    }
}

static int plug_in(void **state) {
    (void)state;
    int fd = open("fb", O_RDWR | O_CREAT | O_TRUNC, 0600);
    assert_int_equal(ftruncate(fd, sizeof *device), 0);
    device = mmap(NULL, sizeof *device, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    close(fd);
    memset(device->memory, UNTOUCHED, sizeof device->memory);
    device->fix = (struct fb_fix_screeninfo){.smem_start = 1 << 20,
                                             .smem_len = SIZE,
                                             .visual = FB_VISUAL_TRUECOLOR,
                                             .line_length = LINE};
    device->var = (struct fb_var_screeninfo){10,
                                             4,
                                             10,
                                             8,
                                             .bits_per_pixel = 32,
                                             .red = {0, 8, 0},
                                             .green = {8, 8, 0},
                                             .blue = {16, 8, 0}};
    return 0;
}

static void close_screen(void) {
    weft_renderer_free(renderer);
    weft_linux_close(screen);
    renderer = NULL;
    screen = NULL;
}

static int unplug(void **state) {
    (void)state;
    close_screen();
    return munmap(device, sizeof *device);
}

static void open_screen(void) {
    screen = weft_fbdev_open(&(weft_linux_config){.device = "fb"}, &error);
    if (!screen) fail_msg("%s", error.message);
    weft_config config = {.allocator = weft_system_allocator()};
    weft_linux_configure(screen, &config);
    assert_int_equal(weft_renderer_create(&config, &renderer), WEFT_OK);
}

static void draw_dot(weft_color color) {
    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_clear(canvas, weft_rgb(0, 0, 0));
    weft_draw_fill(canvas, &(weft_fill){weft_rect_at(1, 1, 1, 1), .color = color});
    assert_int_equal(weft_frame_end(renderer), WEFT_OK);
}

static void line_length_and_offset_are_honoured(void **state) {
    (void)state;
    device->var.yoffset = 4;
    open_screen();
    draw_dot(weft_rgb(255, 0, 0));
    assert_memory_equal(device->memory + 324, "\xFF\x00\x00", 3);
    for (int i = 0; i < SIZE; i++)
        assert_int_equal(device->memory[i] != UNTOUCHED, i / LINE / 4 == 1 && i % LINE < 40);
}

static void memory_may_start_within_a_page(void **state) {
    (void)state;
    device->fix.smem_start += 256;
    device->var.xoffset = 2;
    open_screen();
    draw_dot(weft_rgb(1, 2, 3));
    assert_memory_equal(device->memory + 256 + LINE + 12, "\x01\x02\x03", 3);
}

/* Pixel 1 is (255, 128, 0), whose grey is 152; its neighbours are black. */
static void every_packed_layout_is_written(void **state) {
    (void)state;
    enum { TRUE = FB_VISUAL_TRUECOLOR, PSEUDO = FB_VISUAL_PSEUDOCOLOR };
    static const struct {
        uint32_t visual, bits;
        struct fb_bitfield fields[4];
        uint32_t grey, nonstd, stored; /* under 8 bits: the row's first byte */
    } cases[] = {
        {TRUE, 32, {{16, 8, 0}, {8, 8, 0}, {0, 8, 0}, {24, 8, 0}}, .stored = 0xFFFF8000},
        {TRUE, 32, {{24, 8, 0}, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}}, .stored = 0xFF8000FF},
        {TRUE, 32, {{20, 10, 0}, {10, 10, 0}, {0, 10, 0}}, .stored = 1023U << 20 | 514 << 10},
        {TRUE, 32, {{12, 6, 0}, {6, 6, 0}, {0, 6, 0}}, .stored = 63 << 12 | 32 << 6},
        {TRUE, 24, {{16, 8, 0}, {8, 8, 0}, {0, 8, 0}}, .stored = 0xFF8000},
        {TRUE, 24, {{0, 8, 0}, {8, 8, 0}, {16, 8, 0}}, .stored = 0x0080FF},
        {TRUE, 16, {{11, 5, 0}, {5, 6, 0}, {0, 5, 0}}, .stored = 0xFC00},
        {TRUE, 16, {{0, 5, 0}, {5, 6, 0}, {11, 5, 0}}, .stored = 0x041F},
        {TRUE, 16, {{11, 5, 1}, {5, 6, 1}, {0, 5, 1}}, .stored = 0xF820},
        {TRUE, 16, {{10, 5, 0}, {5, 5, 0}, {0, 5, 0}, {15, 1, 0}}, .stored = 0xFE00},
        {FB_VISUAL_DIRECTCOLOR, 16, {{8, 4, 0}, {4, 4, 0}, {0, 4, 0}}, .stored = 0x0F80},
        {TRUE, 8, {{0, 8, 0}, {0, 8, 0}, {0, 8, 0}}, .grey = 1, .stored = 152},
        {PSEUDO, 8, .stored = 0xF0},
        {PSEUDO, 4, .stored = 0x90},
        {PSEUDO, 2, .stored = 0x08},
        {FB_VISUAL_MONO10, 1, .stored = 0x02},
        {FB_VISUAL_MONO10, 1, .nonstd = FB_NONSTD_REV_PIX_IN_B, .stored = 0x40},
        {FB_VISUAL_MONO01, 1, .stored = 0xFD},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct fb_var_screeninfo *var = &device->var;
        uint32_t bytes = cases[i].bits / 8, stored = 0;
        device->fix.visual = cases[i].visual;
        var->bits_per_pixel = cases[i].bits;
        var->red = cases[i].fields[0], var->green = cases[i].fields[1];
        var->blue = cases[i].fields[2], var->transp = cases[i].fields[3];
        var->grayscale = cases[i].grey, var->nonstd = cases[i].nonstd;
        open_screen();
        draw_dot(weft_rgb(255, 128, 0));
        memcpy(&stored, device->memory + LINE + bytes, bytes ? bytes : 1);
        if (stored != cases[i].stored) fail_msg("layout %zu holds %x", i, stored);
        close_screen();
    }
}

static void a_palette_is_set_and_put_back_or_else_searched(void **state) {
    (void)state;
    device->fix.visual = FB_VISUAL_PSEUDOCOLOR;
    device->var.bits_per_pixel = 8;
    device->palette[0][77] = 0xF000;
    open_screen();
    assert_int_equal(device->palette[0][0xE0], 0xFFFF);
    assert_int_equal(device->palette[1][0xE0], 0);
    close_screen();
    assert_int_equal(device->palette[0][0xE0], 0);

    device->fix.visual = FB_VISUAL_STATIC_PSEUDOCOLOR;
    open_screen();
    draw_dot(weft_rgb(255, 0, 0));
    assert_int_equal(device->memory[LINE + 1], 77);
}

static void panning_keeps_to_its_step_and_draws_out_of_sight(void **state) {
    (void)state;
    device->fix.ypanstep = 3;
    device->most_rows = 16;
    open_screen();
    for (uint8_t frame = 1; frame < 6; frame++) {
        draw_dot(weft_rgb(frame, 0, 0));
        uint32_t shown = device->var.yoffset;
        assert_int_equal(shown, frame % 2 * 6);
        assert_int_equal(device->memory[(shown + 1) * LINE + 4], frame);
        assert_int_equal(device->memory[(7 - shown) * LINE + 4], frame > 1 ? frame - 1 : UNTOUCHED);
    }
    close_screen();
    assert_int_equal(device->var.yoffset, 0);
    assert_int_equal(device->var.yres_virtual, 8);

    device->most_rows = 8;
    open_screen();
    draw_dot(weft_rgb(99, 0, 0));
    assert_int_equal(device->memory[LINE + 4], 99);
}

static void the_mode_returns_on_exit_and_on_signals(void **state) {
    (void)state;
    static const int signals[] = {0, SIGINT, SIGTERM, SIGHUP};
    device->fix.ypanstep = 1;
    for (size_t i = 0; i < COUNT(signals); i++) {
        int status;
        fflush(NULL);
        pid_t child = fork();
        if (child == 0) {
            signal(signals[i], SIG_DFL);
            open_screen();
            draw_dot(weft_rgb(1, 0, 0));
            if (device->var.yoffset != 4) _exit(1);
            exit(raise(signals[i]));
        }
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(status, signals[i]);
        assert_int_equal(device->var.yoffset, 0);
    }
}

static void assert_refused(weft_linux_config config, weft_linux_problem problem, const char *why) {
    config.device = "fb";
    assert_null(weft_fbdev_open(&config, &error));
    assert_int_equal(error.problem, problem);
    assert_mentions(error.message, why);
    assert_null(weft_fbdev_open(&config, NULL));
}

static void what_cannot_work_is_refused(void **state) {
    (void)state;
    assert_refused((weft_linux_config){.bits = 16}, WEFT_LINUX_UNSUPPORTED, "10x4 at 32");
    assert_refused((weft_linux_config){.buffers = 2}, WEFT_LINUX_UNSUPPORTED, "cannot pan");
    assert_refused((weft_linux_config){.width = 9}, WEFT_LINUX_UNSUPPORTED, "height");
    open_screen();
    assert_refused((weft_linux_config){0}, WEFT_LINUX_BUSY, "in use");
    close_screen();
    uint32_t *const wrong[] = {&device->fix.type, &device->fix.smem_len, &device->fix.line_length,
                               &device->var.red.offset, &device->var.yoffset};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        uint32_t right = *wrong[i];
        *wrong[i] = 30;
        assert_refused((weft_linux_config){0}, WEFT_LINUX_UNSUPPORTED, "fbset");
        *wrong[i] = right;
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, plug_in, unplug)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(line_length_and_offset_are_honoured),
        TEST(memory_may_start_within_a_page),
        TEST(every_packed_layout_is_written),
        TEST(a_palette_is_set_and_put_back_or_else_searched),
        TEST(panning_keeps_to_its_step_and_draws_out_of_sight),
        TEST(the_mode_returns_on_exit_and_on_signals),
        TEST(what_cannot_work_is_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
