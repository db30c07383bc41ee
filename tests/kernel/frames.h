/* The frames that the guest draws on a device, and the host in memory. */
#ifndef TESTS_KERNEL_FRAMES_H
#define TESTS_KERNEL_FRAMES_H

#include <weft/weft.h>

/* The fifth is the same as the fourth. */
#define FRAME_COUNT 7

void draw_frame(weft_canvas *canvas, int number);

#endif
