#include "scene.h"

extern const demo_scene demo_sprites, demo_imgui;

const demo_scene *const demo_scenes[] = {
    &demo_sprites,
#ifdef DEMO_HAS_IMGUI
    &demo_imgui,
#endif
    NULL,
};

void demo_configure(const demo_needs *needs, weft_config *config) {
    config->limits.textures = needs->textures;
    config->frame.commands = needs->commands;
    config->frame.command_bytes = needs->command_bytes;
    config->frame.parts = needs->parts;
    /* A display that sends while the renderer draws takes two strips, so each gets half the rows.
     */
    bool two_strips = config->frame.mode == WEFT_MODE_STRIPS && config->display->wait;
    if (two_strips && !config->frame.band_rows) config->frame.band_rows = 8;
}
