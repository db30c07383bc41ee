/* Runs on the host. It plays a recording into the simulated panel, and compares every frame with
 * one drawn here in another way: whole, all of it, and with this processor's vectors. */
#include "recording.h"
#include "show.h"

#include <simulator/simulator.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct comparison {
    FILE *recording;
    simulator sim;
    weft_pixels seen, expected;
} comparison;

static uint32_t number_at(const uint8_t *bytes) {
    return (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[1] << 8 | bytes[0];
}

static bool play_frame(comparison *c) {
    static uint32_t words[8192];
    const weft_bus *bus = &c->sim.bus;
    for (uint8_t head[ENTRY_HEAD_BYTES]; fread(head, sizeof head, 1, c->recording) == 1;) {
        uint32_t number = number_at(head + 1), size = number_at(head + 5);
        if (size > sizeof words || fread(words, 1, size, c->recording) != size) break;
        if (head[0] == ENTRY_FRAME_END) return true;
        if (head[0] == ENTRY_COMMAND) bus->command(bus->user, number, (uint8_t *)words, size);
        if (head[0] == ENTRY_PIXELS) bus->pixels(bus->user, number, words, size);
        if (head[0] == ENTRY_DELAY) bus->delay_ms(bus->user, number);
    }
    return false;
}

/* What is wrong, or null. */
static const char *compare_frame(comparison *c, const demo_scene *scene, const demo_stage *stage) {
    static char difference[80];
    if (scene->update) scene->update(stage);
    scene->draw(stage, weft_frame_begin(stage->renderer));
    weft_status status = weft_frame_end(stage->renderer);
    if (status != WEFT_OK) return weft_status_message(status);
    if (!play_frame(c)) return "the recording has ended";
    simulator_look(&c->sim, &c->seen);
    if (c->sim.controller.fault[0]) return c->sim.controller.fault;
    const uint16_t *seen = c->seen.data, *expected = c->expected.data;
    for (int32_t i = 0; i < stage->width * stage->height; i++) {
        if (seen[i] == expected[i]) continue;
        snprintf(difference, sizeof difference, "pixel (%d, %d) is %04X, and here %04X",
                 i % stage->width, i / stage->width, seen[i], expected[i]);
        return difference;
    }
    return NULL;
}

static bool compare_scene(comparison *c, const demo_scene *scene) {
    demo_stage stage = {.width = c->seen.width, .height = c->seen.height};
    demo_needs needs = scene->needs(&stage);
    weft_display display = weft_memory_display(&c->expected);
    weft_config config = {.allocator = weft_system_allocator(),
                          .display = &display,
                          .frame = {.mode = WEFT_MODE_WHOLE, .redraw = WEFT_REDRAW_ALL}};
    demo_configure(&needs, &config);
    stage.state = calloc(1, needs.state_bytes + 1);
    weft_status status = weft_renderer_create(&config, &stage.renderer);
    if (status == WEFT_OK) status = scene->open(&stage);
    const char *fault = status == WEFT_OK ? NULL : weft_status_message(status);
    while (!fault && stage.frame < RECORDED_FRAMES) {
        fault = compare_frame(c, scene, &stage);
        stage.frame += !fault;
    }
    printf("%s: %u frames equal the host's%s%s\n", scene->name, stage.frame, fault ? ", then " : "",
           fault ? fault : "");
    if (scene->close) scene->close(&stage);
    weft_renderer_free(stage.renderer);
    free(stage.state);
    return !fault;
}

static weft_pixels new_frame(weft_box face) {
    size_t stride = (size_t)face.x1 * 2;
    return (weft_pixels){calloc((size_t)face.y1, stride), stride, face.x1, face.y1,
                         WEFT_FORMAT_RGB565};
}

int main(int argc, char **argv) {
    comparison c = {.recording = argc == 3 ? fopen(argv[2], "rb") : NULL};
    if (!c.recording) {
        fputs("Usage: firmware-compare full|small RECORDING\n", stderr);
        return 2;
    }
    const programme *shown = strcmp(argv[1], "small") == 0 ? &small_programme : &full_programme;
    const sim_module *module = sim_find_module(shown->panel);
    bool equal = simulator_open(&c.sim, module);
    c.sim.bus.wait = NULL; /* one buffer serves every entry */
    c.sim.bus.max_transfer = 0;
    c.seen = new_frame(simulator_face(module));
    c.expected = new_frame(simulator_face(module));
    for (size_t i = 0; equal && shown->scenes[i]; i++) equal = compare_scene(&c, shown->scenes[i]);
    free(c.seen.data);
    free(c.expected.data);
    simulator_close(&c.sim);
    fclose(c.recording);
    return !equal;
}
