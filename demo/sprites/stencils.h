/* The pictures of the `sprites` scene. Each is one channel, and gets its colour from a tint. */
#ifndef DEMO_SPRITES_STENCILS_H
#define DEMO_SPRITES_STENCILS_H

#include "art.h"

typedef enum stencil_id {
    STENCIL_BALLOON,
    STENCIL_GORES, /* the light on every other panel of the balloon; mirrored, on the rest */
    STENCIL_GLOW,
    STENCIL_SUN,
    STENCIL_STAR,
    STENCIL_CLOUD,
    STENCIL_PINE,
    STENCIL_TOWER,
    STENCIL_SAIL,
    STENCIL_COUNT
} stencil_id;

/* Sized for a screen of 240 rows. */
extern const art_stencil sprites_stencils[STENCIL_COUNT];

#endif
