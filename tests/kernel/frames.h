/* The frames that the guest draws on a device, and the host in memory. */
#ifndef TESTS_KERNEL_FRAMES_H
#define TESTS_KERNEL_FRAMES_H

#include <weft/weft.h>

/* One is the same as the one before it, and one changes more places than DRM takes as damage. */
enum { STILL_FRAME = 4, SCATTERED_FRAME = 6, FRAME_COUNT };

void draw_frame(weft_canvas *canvas, int number);

#endif
