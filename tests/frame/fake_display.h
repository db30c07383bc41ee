/* A display that is as awkward as its contract allows, and fails the test if the renderer breaks
 * its own side of it. */
#ifndef TESTS_FAKE_DISPLAY_H
#define TESTS_FAKE_DISPLAY_H

#include <weft/weft.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { POISON = 0xA5, FAKE_QUEUE = 64, FAKE_WINDOWS = 64 };

typedef enum fake_fault { FAULT_NONE, FAULT_IN_SEND, FAULT_IN_FLIGHT, FAULT_IN_PRESENT } fake_fault;

typedef struct fake_transfer {
    weft_box area;
    weft_pixels pixels;
    uint32_t page;
    uint64_t checksum; /* of the pixels when they were sent */
    bool lost;
} fake_transfer;

/* It must not move once it is open. */
typedef struct fake_display {
    weft_display desc;
    weft_pixels pages[WEFT_MAX_BUFFERS];
    uint32_t back, front;

    /* With `wait`, a transfer reads its pixels only when it is waited for, or the queue is full. */
    fake_transfer queue[FAKE_QUEUE];
    uint32_t started, finished;
    bool poisons; /* the pixels that a transfer has finished with */

    fake_fault fault;       /* happens once */
    uint32_t before_fault;  /* that many calls succeed first */
    bool lost_one, refused; /* not yet reported by `wait`; a callback has returned false */

    weft_box windows[FAKE_WINDOWS]; /* the first ones since `window_count` was zeroed */
    uint32_t window_count, presents;
    uint64_t bytes;
} fake_display;

/* `desc` gives the size, the format and the capabilities. The pages start poisoned. */
void fake_display_open(fake_display *fake, weft_display desc, bool late, bool offers_framebuffer);
void fake_display_close(fake_display *fake);

/* Loses the picture in every page. */
void fake_display_poison(fake_display *fake);

/* The page on show must be `picture`, turned clockwise by `rotation` degrees. */
void assert_shows(const fake_display *fake, const weft_pixels *picture, uint32_t rotation);
void assert_same_pixels(const weft_pixels *actual, const weft_pixels *picture, uint32_t rotation);

/* Poisoned, with padding after each row. Free `data`. */
weft_pixels new_pixels(int32_t width, int32_t height, weft_format format);

#endif
