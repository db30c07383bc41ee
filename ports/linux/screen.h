/* What the three kinds of screen share. */
#ifndef WEFT_LINUX_SCREEN_H
#define WEFT_LINUX_SCREEN_H

#include <termios.h>
#include <weft/linux.h>

/* The first member of each kind's own struct, which is from calloc. */
struct weft_linux {
    weft_display display;
    uint32_t rotation;
    weft_panel *panel;
    int fd;
    const char *path; /* only while it is being opened */
    /* Optional. Undoes what would outlast the process, by calls that are safe in a signal handler.
     */
    void (*restore)(weft_linux *self);
    void (*release)(weft_linux *self); /* takes a screen that is half open */

    weft_linux *next_guarded;
    bool has_terminal;
    struct termios terminal;
};

/* Returns false. */
__attribute__((format(printf, 3, 4))) bool
weft_linux_fail(weft_linux_error *error, weft_linux_problem problem, const char *format, ...);

/* Explains errno after `path` was refused. `group` is the one that usually owns it, and `remedy`
 * says how to make it appear. Returns false. */
bool weft_linux_explain(weft_linux_error *error, const char *path, const char *group,
                        const char *remedy);

typedef struct weft_linux_kind {
    size_t size;
    const char *pattern, *group, *remedy; /* of its devices */
    bool exclusive;                       /* the kernel would let two programs draw at once */
    bool (*start)(weft_linux *self, const void *config, weft_linux_error *error);
} weft_linux_kind;

/* Opens `device`, or if that is null the first of the kind's that starts. */
weft_linux *weft_linux_start(const weft_linux_kind *kind, const char *device, const void *config,
                             weft_linux_error *error);

/* Null, with an error, if it is not valid. */
const weft_linux_config *weft_linux_checked(const weft_linux_config *config,
                                            weft_linux_error *error);

/* `to` is the place of the first pixel. */
void weft_linux_copy(uint8_t *to, size_t stride, const weft_pixels *pixels);

#endif
