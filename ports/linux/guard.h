/* Puts the console and the terminal back, however the process ends. */
#ifndef WEFT_LINUX_GUARD_H
#define WEFT_LINUX_GUARD_H

#include "screen.h"

void weft_guard(weft_linux *screen);

/* Restores now. Does nothing to a screen that is not guarded. */
void weft_end_guard(weft_linux *screen);

#endif
