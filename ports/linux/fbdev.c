/* fbdev: one page, or two and panning. A driver may alter or ignore any request, so the mode is
 * read back after each. */
#include "fbdev_layout.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <time.h>
#include <unistd.h>

typedef struct fbdev {
    weft_linux base;
    struct fb_fix_screeninfo fix;
    struct fb_var_screeninfo var, former_var;
    weft_fb_palette former_palette;
    weft_fb_layout layout;
    int console; /* that was taken out of text mode, or -1 */
    uint8_t *mapping, *memory;
    size_t mapping_size;
    uint32_t page_rows[2], back; /* where each page starts */
} fbdev;

static bool move_palette(const fbdev *self, unsigned long request, weft_fb_palette *palette) {
    struct fb_cmap map = {.len = palette->size,
                          .red = palette->channels[0],
                          .green = palette->channels[1],
                          .blue = palette->channels[2]};
    return map.len && ioctl(self->base.fd, request, &map) == 0;
}

static bool read_mode(fbdev *self) {
    return ioctl(self->base.fd, FBIOGET_VSCREENINFO, &self->var) == 0 &&
           ioctl(self->base.fd, FBIOGET_FSCREENINFO, &self->fix) == 0;
}

static void request_mode(fbdev *self, struct fb_var_screeninfo var) {
    var.activate = FB_ACTIVATE_NOW;
    ioctl(self->base.fd, FBIOPUT_VSCREENINFO, &var);
    read_mode(self);
}

static bool pan_to(const fbdev *self, uint32_t row) {
    struct fb_var_screeninfo var = self->var;
    var.yoffset = row;
    var.activate = FB_ACTIVATE_VBL;
    return ioctl(self->base.fd, FBIOPAN_DISPLAY, &var) == 0;
}

static bool send_area(void *user, weft_box area, const weft_pixels *pixels) {
    const fbdev *self = user;
    size_t row = (size_t)self->page_rows[self->back] + (size_t)area.y0;
    weft_fb_write(&self->layout, self->memory + row * self->layout.stride,
                  (size_t)self->var.xoffset + (size_t)area.x0, pixels);
    return true;
}

static int64_t now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static bool present(void *user) {
    fbdev *self = user;
    fsync(self->base.fd); /* or a driver that copies its memory to the screen does so later */
    if (self->base.display.buffers == 1) return true;
    int64_t start = now_us();
    if (!pan_to(self, self->page_rows[self->back])) return false;
    /* A slow pan has waited for the blank itself, and waiting again would halve the frame rate. */
    if (now_us() - start < 1000) ioctl(self->base.fd, FBIO_WAITFORVSYNC, &(uint32_t){0});
    self->back ^= 1;
    return true;
}

static bool shows_the_console(const fbdev *self) {
    struct fb_con2fbmap map = {.console = 1};
    struct stat device;
    return ioctl(self->base.fd, FBIOGET_CON2FBMAP, &map) == 0 &&
           fstat(self->base.fd, &device) == 0 && map.framebuffer == minor(device.st_rdev);
}

/* Stops the console's text and cursor. Only root may do so from another terminal. */
static void take_console(fbdev *self) {
    int mode;
    if (!shows_the_console(self)) return;
    int console = ioctl(STDIN_FILENO, KDGETMODE, &mode) == 0
                      ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                      : open("/dev/tty0", O_RDWR | O_CLOEXEC | O_NOCTTY);
    if (console < 0) return;
    if (ioctl(console, KDGETMODE, &mode) == 0 && mode == KD_TEXT) {
        self->console = console;
        ioctl(console, KDSETMODE, KD_GRAPHICS);
    } else {
        close(console);
    }
}

static void restore(weft_linux *base) {
    fbdev *self = (fbdev *)base;
    request_mode(self, self->former_var);
    pan_to(self, self->former_var.yoffset);
    if (self->layout.palette.size) move_palette(self, FBIOPUTCMAP, &self->former_palette);
    if (self->console >= 0) ioctl(self->console, KDSETMODE, KD_TEXT);
}

static void release(weft_linux *base) {
    fbdev *self = (fbdev *)base;
    if (self->mapping) munmap(self->mapping, self->mapping_size);
    if (self->console >= 0) close(self->console);
}

static bool has_mode(const fbdev *self, const struct fb_var_screeninfo *wanted) {
    return self->var.xres == wanted->xres && self->var.yres == wanted->yres &&
           self->var.bits_per_pixel == wanted->bits_per_pixel;
}

static bool set_mode(fbdev *self, const weft_linux_config *config, weft_linux_error *error) {
    struct fb_var_screeninfo wanted = self->var;
    if (config->bits) wanted.bits_per_pixel = config->bits;
    if (config->width) wanted.xres = config->width, wanted.yres = config->height;
    if (has_mode(self, &wanted)) return true;
    wanted.xres_virtual = wanted.xres, wanted.yres_virtual = wanted.yres;
    wanted.xoffset = wanted.yoffset = 0;
    request_mode(self, wanted);
    if (has_mode(self, &wanted)) return true;
    return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                           "%s refuses %ux%u at %u bits a pixel: leave out the size and the format "
                           "to get %ux%u at %u",
                           self->base.path, wanted.xres, wanted.yres, wanted.bits_per_pixel,
                           self->former_var.xres, self->former_var.yres,
                           self->former_var.bits_per_pixel);
}

static bool make_two_pages(fbdev *self) {
    uint32_t step = self->fix.ypanstep;
    if (!step) return false;
    uint32_t second = (self->var.yres + step - 1) / step * step, rows = second + self->var.yres;
    if (self->var.yres_virtual < rows) {
        struct fb_var_screeninfo taller = self->var;
        taller.yres_virtual = rows;
        request_mode(self, taller);
    }
    if (self->var.yres_virtual < rows ||
        (uint64_t)rows * self->fix.line_length > self->fix.smem_len || !pan_to(self, 0))
        return false;
    self->page_rows[0] = second;
    return true;
}

static bool read_layout(fbdev *self) {
    weft_fb_palette *palette = &self->former_palette;
    palette->size = WEFT_PALETTE_SIZE; /* the kernel leaves alone what the device does not have */
    if (self->var.bits_per_pixel < 8) palette->size = 1U << self->var.bits_per_pixel;
    if (!move_palette(self, FBIOGETCMAP, palette)) palette->size = 0;
    if (!weft_fb_describe(&self->layout, &self->fix, &self->var, palette)) return false;
    uint64_t row_bits = ((uint64_t)self->var.xoffset + self->var.xres) * self->layout.bits;
    uint64_t rows = (uint64_t)self->page_rows[0] + self->var.yres;
    return row_bits <= (uint64_t)self->layout.stride * 8 &&
           rows * self->layout.stride <= self->fix.smem_len;
}

/* A mapping starts on a page, and the device's memory may not. */
static bool map_memory(fbdev *self) {
    size_t lead = self->fix.smem_start % (size_t)sysconf(_SC_PAGESIZE);
    self->mapping_size = lead + self->fix.smem_len;
    void *mapping =
        mmap(NULL, self->mapping_size, PROT_READ | PROT_WRITE, MAP_SHARED, self->base.fd, 0);
    if (mapping == MAP_FAILED) return false;
    self->mapping = mapping;
    self->memory = self->mapping + lead;
    return true;
}

static bool start(weft_linux *base, const void *settings, weft_linux_error *error) {
    fbdev *self = (fbdev *)base;
    const weft_linux_config *config = settings;
    if (!read_mode(self))
        return weft_linux_fail(error, WEFT_LINUX_MISSING,
                               "%s is not an fbdev device: try one of /dev/fb*", base->path);
    /* This is how the fbdev of a DRM card says that a program has the card. */
    if (!pan_to(self, self->var.yoffset) && errno == EBUSY)
        return weft_linux_explain(error, base->path, NULL, NULL);
    self->former_var = self->var;
    self->console = -1;
    base->restore = restore;
    base->release = release;
    take_console(self);
    if (!set_mode(self, config, error)) return false;

    /* Memory with no address is DRM's emulation, which may accept a pan and not show the page. */
    bool wants_two = config->buffers ? config->buffers == 2 : self->fix.smem_start != 0;
    bool pans = wants_two && make_two_pages(self);
    if (!pans && config->buffers == 2)
        return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                               "%s cannot pan between two buffers: use one", base->path);
    if (!pans) self->page_rows[0] = self->var.yoffset;
    if (!read_layout(self))
        return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                               "%s does not hold packed pixels that fit its memory: choose "
                               "another mode with fbset",
                               base->path);
    if (!map_memory(self)) return weft_linux_explain(error, base->path, "video", "was it removed?");
    move_palette(self, FBIOPUTCMAP, &self->layout.palette);
    ioctl(base->fd, FBIOBLANK, FB_BLANK_UNBLANK);
    base->display = (weft_display){.width = self->var.xres,
                                   .height = self->var.yres,
                                   .format = self->layout.format,
                                   .send = send_area,
                                   .present = present,
                                   .user = self,
                                   .buffers = 1U + pans,
                                   .window_cost = 256};
    return true;
}

weft_linux *weft_fbdev_open(const weft_linux_config *config, weft_linux_error *error) {
    static const weft_linux_kind kind = {
        sizeof(fbdev), "/dev/fb[0-9]*",
        "video",       "load the screen's kernel driver, or enable it in the device tree",
        true,          start};
    config = weft_linux_checked(config, error);
    return config ? weft_linux_start(&kind, config->device, config, error) : NULL;
}
