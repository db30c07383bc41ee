/* DRM with dumb buffers. A card with a vertical blank flips between two. One without it (SPI, USB,
 * virtual) copies each frame to its screen, all of it on a flip, so it gets one buffer and is told
 * what changed. The kernel itself restores the console when the process dies. */
#include "drm_output.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>

#define FLIP_TIMEOUT_MS 3000

typedef struct dumb_buffer {
    uint32_t handle, pitch, id;
    uint64_t size;
    uint8_t *pixels;
} dumb_buffer;

typedef struct drm {
    weft_linux base;
    weft_drm_output output;
    drmModeCrtc *former;
    dumb_buffer buffers[2];
    uint32_t back;
    bool flipping; /* the back buffer is still on show */
    drmModeClip damage[DRM_MODE_FB_DIRTY_MAX_CLIPS];
    uint32_t damage_count;
} drm;

static void on_flip(int fd, unsigned sequence, unsigned seconds, unsigned micros, void *user) {
    (void)fd, (void)sequence, (void)seconds, (void)micros;
    ((drm *)user)->flipping = false;
}

static bool finish_flip(drm *self) {
    drmEventContext events = {.version = 2, .page_flip_handler = on_flip};
    while (self->flipping) {
        int ready = poll(&(struct pollfd){self->base.fd, POLLIN, 0}, 1, FLIP_TIMEOUT_MS);
        if (ready < 0 && errno == EINTR) continue;
        if (ready <= 0 || drmHandleEvent(self->base.fd, &events) != 0) return false;
    }
    return true;
}

/* Once the list is full, its last box grows. */
static void add_damage(drm *self, weft_box area) {
    drmModeClip clip = {(uint16_t)area.x0, (uint16_t)area.y0, (uint16_t)area.x1, (uint16_t)area.y1};
    if (self->damage_count < DRM_MODE_FB_DIRTY_MAX_CLIPS) self->damage[self->damage_count++] = clip;
    drmModeClip *last = &self->damage[self->damage_count - 1];
    if (clip.x1 < last->x1) last->x1 = clip.x1;
    if (clip.y1 < last->y1) last->y1 = clip.y1;
    if (clip.x2 > last->x2) last->x2 = clip.x2;
    if (clip.y2 > last->y2) last->y2 = clip.y2;
}

static bool send_area(void *user, weft_box area, const weft_pixels *pixels) {
    drm *self = user;
    const dumb_buffer *buffer = &self->buffers[self->back];
    if (!finish_flip(self)) return false;
    weft_linux_copy(buffer->pixels + (size_t)area.y0 * buffer->pitch +
                        (size_t)area.x0 * weft_format_bits(pixels->format) / 8,
                    buffer->pitch, pixels);
    if (self->base.display.buffers == 1) add_damage(self, area);
    return true;
}

static bool report_damage(void *user) {
    drm *self = user;
    int result =
        drmModeDirtyFB(self->base.fd, self->buffers[0].id, self->damage, self->damage_count);
    self->damage_count = 0;
    return result == 0 || result == -ENOSYS; /* from a driver that has no need of it */
}

static bool flip(void *user) {
    drm *self = user;
    if (!finish_flip(self) ||
        drmModePageFlip(self->base.fd, self->output.crtc, self->buffers[self->back].id,
                        DRM_MODE_PAGE_FLIP_EVENT, self) != 0)
        return false;
    self->flipping = true;
    self->back ^= 1;
    return true;
}

static bool create_buffer(const drm *self, dumb_buffer *buffer, uint32_t bits) {
    int fd = self->base.fd;
    uint32_t width = self->output.mode.hdisplay, height = self->output.mode.vdisplay;
    uint64_t offset;
    if (drmModeCreateDumbBuffer(fd, width, height, bits, 0, &buffer->handle, &buffer->pitch,
                                &buffer->size) != 0 ||
        drmModeAddFB2(fd, width, height, bits == 16 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888,
                      (uint32_t[4]){buffer->handle}, (uint32_t[4]){buffer->pitch}, (uint32_t[4]){0},
                      &buffer->id, 0) != 0 ||
        drmModeMapDumbBuffer(fd, buffer->handle, &offset) != 0)
        return false;
    void *pixels =
        mmap(NULL, (size_t)buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
    if (pixels == MAP_FAILED) return false;
    buffer->pixels = memset(pixels, 0, (size_t)buffer->size);
    return true;
}

static void destroy_buffer(const drm *self, dumb_buffer *buffer) {
    if (buffer->pixels) munmap(buffer->pixels, (size_t)buffer->size);
    if (buffer->id) drmModeRmFB(self->base.fd, buffer->id);
    if (buffer->handle) drmModeDestroyDumbBuffer(self->base.fd, buffer->handle);
    *buffer = (dumb_buffer){0};
}

/* Some drivers refuse a format only when the mode is set. */
static bool light_up(drm *self, uint32_t bits) {
    uint32_t count = self->base.display.buffers;
    bool made = true;
    for (uint32_t i = 0; made && i < count; i++) {
        destroy_buffer(self, &self->buffers[i]);
        made = create_buffer(self, &self->buffers[i], bits);
    }
    self->base.display.format = bits == 16 ? WEFT_FORMAT_RGB565 : WEFT_FORMAT_BGRA8888;
    return made && drmModeSetCrtc(self->base.fd, self->output.crtc, self->buffers[count - 1].id, 0,
                                  0, &self->output.connector, 1, &self->output.mode) == 0;
}

static void release(weft_linux *base) {
    drm *self = (drm *)base;
    drmModeCrtc *former = self->former;
    finish_flip(self);
    if (former && former->mode_valid)
        drmModeSetCrtc(base->fd, former->crtc_id, former->buffer_id, former->x, former->y,
                       &self->output.connector, 1, &former->mode);
    drmModeFreeCrtc(former);
    destroy_buffer(self, &self->buffers[0]);
    destroy_buffer(self, &self->buffers[1]);
}

static bool has_vertical_blank(const drm *self) {
    return drmCrtcGetSequence(self->base.fd, self->output.crtc, NULL, NULL) == 0 ||
           errno != EOPNOTSUPP;
}

static bool start(weft_linux *base, const void *settings, weft_linux_error *error) {
    drm *self = (drm *)base;
    const weft_linux_config *config = settings;
    if (!weft_drm_find_output(base, config, &self->output, error)) return false;
    if (!drmIsMaster(base->fd)) { /* which the first to open a free card becomes */
        errno = EBUSY;
        return weft_linux_explain(error, base->path, NULL, NULL);
    }
    if (config->bits && config->bits != 16 && config->bits != 32)
        return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                               "DRM takes 16 or 32 bits a pixel, not %u", config->bits);

    uint32_t buffers = config->buffers ? config->buffers : 1U + has_vertical_blank(self);
    base->display = (weft_display){.width = self->output.mode.hdisplay,
                                   .height = self->output.mode.vdisplay,
                                   .send = send_area,
                                   .present = buffers == 2 ? flip : report_damage,
                                   .user = self,
                                   .buffers = buffers,
                                   .window_cost = 256};
    base->rotation = self->output.rotation;
    base->release = release;
    self->former = drmModeGetCrtc(base->fd, self->output.crtc);
    if (config->bits ? light_up(self, config->bits) : light_up(self, 32) || light_up(self, 16))
        return true;
    return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                           "%s refuses %ux%u at %u bits a pixel (%s): try another format or size",
                           base->path, base->display.width, base->display.height,
                           weft_format_bits(base->display.format), strerror(errno));
}

weft_linux *weft_drm_open(const weft_linux_config *config, weft_linux_error *error) {
    static const weft_linux_kind kind = {
        sizeof(drm), "/dev/dri/card*", "video",
        "load the screen's kernel driver, or enable it in the device tree", .start = start};
    config = weft_linux_checked(config, error);
    return config ? weft_linux_start(&kind, config->device, config, error) : NULL;
}
