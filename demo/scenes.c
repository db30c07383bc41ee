#include "scene.h"

extern const demo_scene demo_sprites, demo_menu, demo_dashboard, demo_effects, demo_meadow,
    demo_plasma, demo_testcard, demo_orbit, demo_city, demo_imgui;

const demo_scene *const demo_scenes[] = {
    &demo_meadow, &demo_sprites, &demo_menu, &demo_dashboard, &demo_effects,
    &demo_plasma, &demo_orbit,   &demo_city, &demo_testcard,
#ifdef DEMO_HAS_IMGUI
    &demo_imgui,
#endif
    NULL};

weft_status demo_open_nothing(const demo_stage *stage) {
    (void)stage;
    return WEFT_OK;
}

void demo_configure(const demo_needs *needs, weft_config *config) {
    config->limits.textures = needs->textures;
    config->frame.commands = needs->commands;
    config->frame.command_bytes = needs->command_bytes;
    config->frame.parts = needs->parts;
    uint32_t threads = config->frame.jobs.threads;
    config->frame.scratch_bytes = needs->scratch_bytes * (threads ? threads : 1);
    /* A display that sends while the renderer draws takes two strips, so each gets half the rows.
     */
    bool two_strips = config->frame.mode == WEFT_MODE_STRIPS && config->display->wait;
    if (two_strips && !config->frame.band_rows)
        config->frame.band_rows = needs->strip_rows ? needs->strip_rows : 8;
}
