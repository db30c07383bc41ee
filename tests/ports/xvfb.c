#include "xvfb.h"

#include <X11/Xutil.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

static void become_server(int report_to) {
    char size[32];
    snprintf(size, sizeof size, "%dx%dx24", XVFB_WIDTH, XVFB_HEIGHT);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(report_to, STDOUT_FILENO);
    /* -bs: with no backing store, what a window loses is really lost. */
    execlp("Xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-bs",
           NULL);
    perror("Xvfb");
    _exit(EXIT_FAILURE);
}

/* Windows come and go while they are looked at; the calls' results say so. */
static int ignore_error(Display *x, XErrorEvent *error) {
    (void)x, (void)error;
    return 0;
}

Display *xvfb_start(void) {
    int ends[2];
    char name[16] = ":";
    if (pipe(ends) != 0) return NULL;
    if (fork() == 0) become_server(ends[1]);
    close(ends[1]);
    for (size_t i = 1; !strchr(name, '\n'); i++)
        if (i == sizeof name - 1 || read(ends[0], &name[i], 1) != 1) return NULL;
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    XSetErrorHandler(ignore_error);
    return XOpenDisplay(name);
}

static bool is_visible_as(Display *x, Window window, const char *title) {
    XWindowAttributes attributes;
    XTextProperty name;
    if (!XGetWindowAttributes(x, window, &attributes) || attributes.map_state != IsViewable ||
        !XGetWMName(x, window, &name))
        return false;
    bool same = strcmp((const char *)name.value, title) == 0;
    XFree(name.value);
    return same;
}

Window xvfb_find(Display *x, const char *title) {
    Window root, parent, *children = NULL, found = None;
    unsigned count = 0;
    XQueryTree(x, DefaultRootWindow(x), &root, &parent, &children, &count);
    for (unsigned i = 0; i < count; i++)
        if (is_visible_as(x, children[i], title)) found = children[i];
    XFree(children);
    return found;
}

static XImage *grab(Display *x, Window window) {
    XWindowAttributes size;
    if (!XGetWindowAttributes(x, window, &size)) return NULL;
    return XGetImage(x, window, 0, 0, (unsigned)size.width, (unsigned)size.height, AllPlanes,
                     ZPixmap);
}

static unsigned long rgb_at(XImage *image, int column, int row) {
    return XGetPixel(image, column, row) & 0xFFFFFF;
}

bool xvfb_shows(Display *x, Window window, const weft_pixels *picture, int zoom) {
    XImage *image = grab(x, window);
    if (!image) return false;
    bool same = image->width / zoom == picture->width && image->height / zoom == picture->height;
    for (int row = 0; same && row < image->height; row++)
        for (int column = 0; same && column < image->width; column++) {
            weft_color c = weft_pixel_at(picture, column / zoom, row / zoom);
            same = rgb_at(image, column, row) == (unsigned long)(c.r << 16 | c.g << 8 | c.b);
        }
    XDestroyImage(image);
    return same;
}

unsigned long xvfb_pixel(Display *x, Window window, int column, int row) {
    XImage *image = XGetImage(x, window, column, row, 1, 1, AllPlanes, ZPixmap);
    if (!image) return ~0UL;
    unsigned long rgb = rgb_at(image, 0, 0);
    XDestroyImage(image);
    return rgb;
}
