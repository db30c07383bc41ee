#include "screen.h"

#include "guard.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

bool weft_linux_fail(weft_linux_error *error, weft_linux_problem problem, const char *format, ...) {
    if (!error) return false;
    va_list arguments;
    va_start(arguments, format);
    error->problem = problem;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool weft_linux_explain(weft_linux_error *error, const char *path, const char *group,
                        const char *remedy) {
    switch (errno) {
    case ENOENT:
    case ENODEV:
    case ENXIO:
        return weft_linux_fail(error, WEFT_LINUX_MISSING, "there is no %s: %s", path, remedy);
    case EACCES:
    case EPERM:
        return weft_linux_fail(error, WEFT_LINUX_DENIED,
                               "no permission to use %s: join its group, usually with 'sudo "
                               "usermod -aG %s $USER', and log in again",
                               path, group);
    case EBUSY:
    case EWOULDBLOCK:
        return weft_linux_fail(error, WEFT_LINUX_BUSY,
                               "%s is in use: stop the desktop or program that has it, or switch "
                               "to a text console with Ctrl+Alt+F3",
                               path);
    default: return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED, "%s: %s", path, strerror(errno));
    }
}

static weft_linux *start_device(const weft_linux_kind *kind, const char *path, const void *config,
                                weft_linux_error *error) {
    weft_linux *self = calloc(1, kind->size);
    if (!self) {
        weft_linux_explain(error, path, kind->group, kind->remedy);
        return NULL;
    }
    self->path = path;
    self->display.user = self;
    self->fd = open(path, O_RDWR | O_CLOEXEC | O_NOCTTY);
    if (self->fd < 0 || (kind->exclusive && flock(self->fd, LOCK_EX | LOCK_NB) != 0)) {
        weft_linux_explain(error, path, kind->group, kind->remedy);
    } else {
        weft_guard(self);
        if (kind->start(self, config, error)) return self;
    }
    weft_linux_close(self);
    return NULL;
}

/* Problems are listed in the order of how much they tell a user. */
static void keep_worse(weft_linux_error *kept, const weft_linux_error *next) {
    if (next->problem > kept->problem) *kept = *next;
}

weft_linux *weft_linux_start(const weft_linux_kind *kind, const char *device, const void *config,
                             weft_linux_error *error) {
    if (device) return start_device(kind, device, config, error);
    weft_linux *self = NULL;
    weft_linux_error worst = {0}, next = {0};
    glob_t found = {0};
    glob(kind->pattern, GLOB_NOCHECK, NULL, &found);
    for (size_t i = 0; !self && i < found.gl_pathc; i++) {
        self = start_device(kind, found.gl_pathv[i], config, &next);
        keep_worse(&worst, &next);
    }
    globfree(&found);
    if (!self && error) *error = worst;
    return self;
}

const weft_linux_config *weft_linux_checked(const weft_linux_config *config,
                                            weft_linux_error *error) {
    static const weft_linux_config defaults;
    if (!config) return &defaults;
    if (config->buffers <= 2 && !config->width == !config->height) return config;
    weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                    "a screen takes 1 or 2 buffers, and both a width and a height or neither");
    return NULL;
}

weft_linux *weft_linux_open(const weft_linux_config *config, weft_linux_error *error) {
    weft_linux_error drm = {0}, fbdev = {0};
    weft_linux *self = weft_drm_open(config, &drm);
    /* The fbdev of a busy card is hidden behind whoever has it. */
    if (!self && drm.problem != WEFT_LINUX_BUSY) self = weft_fbdev_open(config, &fbdev);
    keep_worse(&drm, &fbdev);
    if (!self && error) *error = drm;
    return self;
}

void weft_linux_configure(const weft_linux *screen, weft_config *config) {
    if (!screen || !config) return;
    config->display = &screen->display;
    if (config->frame.rotation < 360) /* or it is for the renderer to refuse */
        config->frame.rotation = (config->frame.rotation + screen->rotation) % 360;
}

weft_panel *weft_linux_panel(weft_linux *screen) {
    return screen ? screen->panel : NULL;
}

void weft_linux_close(weft_linux *screen) {
    if (!screen) return;
    weft_end_guard(screen);
    if (screen->release) screen->release(screen);
    if (screen->fd >= 0) close(screen->fd);
    free(screen);
}

void weft_linux_copy(uint8_t *to, size_t stride, const weft_pixels *pixels) {
    size_t row_bytes = (size_t)pixels->width * weft_format_bits(pixels->format) / 8;
    for (size_t y = 0; y < (size_t)pixels->height; y++)
        memcpy(to + y * stride, (const uint8_t *)pixels->data + y * pixels->stride, row_bytes);
}
