/* Scenes on a panel, in strips, with all their memory from one block. */
#ifndef FIRMWARE_SHOW_H
#define FIRMWARE_SHOW_H

#include <scene.h>

typedef struct programme {
    const demo_scene *const *scenes; /* ends with null */
    const char *panel;
    uint32_t band_rows; /* left out, as the demo chooses */
} programme;

/* The demo's scenes at 320x240, and one scene for a chip with 16 KB of RAM. */
extern const programme full_programme, small_programme;

typedef struct show {
    /* Filled in before show_start. */
    const programme *programme;
    weft_block memory;  /* aligned to 16 bytes */
    weft_config config; /* only the log and the clock */
    weft_probe *probe;  /* optional */

    weft_panel panel;
    const demo_scene *scene;
    demo_stage stage;
} show;

weft_status show_start(show *self, const weft_bus *bus);

/* Closes the scene before, even if this one fails to open. */
weft_status show_open(show *self, uint32_t index);

/* One frame of the open scene. */
weft_status show_step(show *self);

#endif
