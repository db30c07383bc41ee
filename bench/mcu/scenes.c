/* The RAM of the demo's 2D scenes: the renderer's block with two strips, the scene's state, the
 * panel driver and the stack, on a bus that sends in the background. And their instructions a
 * frame. */
#include "board.h"

#include <scene.h>
#include <stdio.h>
#include <string.h>

enum { FRAMES = 16, FRAME_STEP = 257 };

static _Alignas(8) char memory[96 * 1024];
static weft_panel panel;
static const demo_scene *scene;
static size_t used_bytes;
static uint32_t frame_start, all_instructions;

static bool take_command(void *user, uint32_t command, const uint8_t *parameters, size_t size) {
    (void)user, (void)command, (void)parameters, (void)size;
    return true;
}

static bool take_pixels(void *user, uint32_t command, const void *bytes, size_t size) {
    return take_command(user, command, bytes, size);
}

static bool finish(void *user, uint32_t pending) {
    (void)user, (void)pending;
    return true;
}

static void delay(void *user, uint32_t ms) {
    (void)user, (void)ms;
}

static void play(void) {
    static weft_config config;
    static demo_stage stage;
    stage = (demo_stage){(int32_t)panel.display.width, (int32_t)panel.display.height,
                         .state = memset(memory, 0, sizeof memory)};
    demo_needs needs = scene->needs(&stage);
    config = (weft_config){.frame.mode = WEFT_MODE_STRIPS};
    weft_panel_configure(&panel, &config);
    demo_configure(&needs, &config);
    size_t state_bytes = (needs.state_bytes + 7) / 8 * 8;
    config.memory =
        (weft_block){memory + state_bytes, weft_memory_needed(&config) + needs.texture_bytes};
    used_bytes = state_bytes + config.memory.size;
    require(used_bytes <= sizeof memory, "the scene fits the board");
    require_ok(weft_renderer_create(&config, &stage.renderer));
    require_ok(scene->open(&stage));
    for (; stage.frame < FRAMES * FRAME_STEP; stage.frame += FRAME_STEP) {
        if (scene->update) scene->update(&stage);
        frame_start = instructions();
        scene->draw(&stage, weft_frame_begin(stage.renderer));
        require_ok(weft_frame_end(stage.renderer));
        all_instructions += instructions_since(frame_start);
    }
    weft_renderer_free(stage.renderer);
}

static bool is_measured(const char *name) {
    static const char *const names[] = {"sprites", "menu",   "dashboard", "effects",
                                        "meadow",  "plasma", "testcard"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

static void measure_on(const char *preset) {
    weft_panel_config config = {
        .bus = {.command = take_command, .pixels = take_pixels, .wait = finish, .delay_ms = delay}};
    require_ok(weft_panel_preset(preset, &config.model));
    require_ok(weft_panel_open(&panel, &config));
    unsigned long width = panel.display.width, most = 0, deepest = 0;
    for (size_t i = 0; (scene = demo_scenes[i]); i++) {
        bool is_3d = strcmp(scene->name, "orbit") == 0;
        if (!is_measured(scene->name) && !is_3d) continue;
        all_instructions = 0;
        start_counting(); /* again, before the counter wraps */
        unsigned long stack = peak_stack_of(play), all = used_bytes + sizeof panel + stack;
        printf("%s_%lu %lu\n", scene->name, width, all);
        if (width == 320)
            printf("%s_frame %lu\n", scene->name, (unsigned long)all_instructions / FRAMES);
        if (is_3d) continue; /* it has a target of its own */
        most = all > most ? all : most;
        deepest = stack > deepest ? stack : deepest;
    }
    printf("demo_stack_%lu %lu\ndemo_ram_%lu %lu\n", width, deepest, width, most);
}

int main(void) {
    measure_on("st7789-320x240");
    measure_on("rm67162-536x240");
    return 0;
}
