#include "show.h"

#include <string.h>

const programme full_programme = {.scenes = demo_scenes, .panel = "st7789-320x240"};

weft_status show_start(show *self, const weft_bus *bus) {
    weft_panel_config config = {.bus = *bus};
    weft_status status = weft_panel_preset(self->programme->panel, &config.model);
    return status == WEFT_OK ? weft_panel_open(&self->panel, &config) : status;
}

static void close_scene(show *self) {
    if (self->stage.renderer && self->scene->close) self->scene->close(&self->stage);
    weft_renderer_free(self->stage.renderer);
    self->stage.renderer = NULL;
}

/* A scene gets only what it says it needs, so that those figures are put to the test. */
weft_status show_open(show *self, uint32_t index) {
    close_scene(self);
    self->scene = self->programme->scenes[index];
    self->stage = (demo_stage){.width = (int32_t)self->panel.display.width,
                               .height = (int32_t)self->panel.display.height,
                               .state = self->memory.data,
                               .probe = self->probe};
    demo_needs needs = self->scene->needs(&self->stage);
    weft_config config = self->config;
    config.frame.mode = WEFT_MODE_STRIPS;
    config.frame.band_rows = self->programme->band_rows;
    weft_panel_configure(&self->panel, &config);
    demo_configure(&needs, &config);

    size_t state_bytes = (needs.state_bytes + 7) / 8 * 8;
    size_t renderer_bytes = weft_memory_needed(&config) + needs.texture_bytes;
    if (state_bytes + renderer_bytes > self->memory.size) return WEFT_ERROR_OUT_OF_MEMORY;
    memset(self->stage.state, 0, state_bytes);
    config.memory = (weft_block){(char *)self->memory.data + state_bytes, renderer_bytes};
    weft_status status = weft_renderer_create(&config, &self->stage.renderer);
    return status == WEFT_OK ? self->scene->open(&self->stage) : status;
}

weft_status show_step(show *self) {
    demo_stage *stage = &self->stage;
    if (self->scene->update) self->scene->update(stage);
    self->scene->draw(stage, weft_frame_begin(stage->renderer));
    weft_status status = weft_frame_end(stage->renderer);
    stage->frame++;
    return status;
}
