/* The meadow's sprites. They are drawn in letters, and used from flash as they are: the letter is
 * the palette index. */
#ifndef DEMO_MEADOW_CREATURES_H
#define DEMO_MEADOW_CREATURES_H

#include "art.h"

typedef enum creature { FOX, RABBIT, BIRD, BUTTERFLY, CREATURE_COUNT } creature;

/* Its frames lie side by side, and face right. */
typedef struct creature_sheet {
    const char *letters;
    uint16_t width, height, frames; /* the width is that of one frame */
} creature_sheet;

extern const creature_sheet creature_sheets[CREATURE_COUNT];

weft_status creature_borrow(weft_renderer *renderer, creature which, weft_texture *texture);

#endif
