/* A private X server, and a look at what is on its screen. */
#ifndef TESTS_XVFB_H
#define TESTS_XVFB_H

#include <X11/Xlib.h>
#include <weft/pixels.h>

#define XVFB_WIDTH 1024
#define XVFB_HEIGHT 768

/* Starts the server and points this process and its children at it. The server ends with the
 * process. Null on failure. */
Display *xvfb_start(void);

/* The visible window with this title, or None. */
Window xvfb_find(Display *x, const char *title);

/* Whether the window is exactly `picture`, magnified `zoom` times, with black in any remainder. */
bool xvfb_shows(Display *x, Window window, const weft_pixels *picture, int zoom);

/* 0xRRGGBB */
unsigned long xvfb_pixel(Display *x, Window window, int column, int row);

/* Evaluates `condition` until it holds, and fails the test if that takes 20 seconds. */
#define assert_eventually(condition) \
    for (time_t deadline = time(NULL) + 20; !(condition); usleep(5000)) \
    assert_true(time(NULL) < deadline && #condition[0])

#endif
