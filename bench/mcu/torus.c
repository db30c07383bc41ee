/* A whole 3D frame: the `torus` row cut to 2,000 triangles, at 320x240, in strips of 24 rows
 * and of the default 16. */
#include "board.h"
#include "scenes/tori.h"

#include <stdio.h>
#include <weft/weft.h>

enum { WIDTH = 320, HEIGHT = 240, AROUND = 40, ACROSS = 25, FRAMES = 4 };
enum { SPARE_SCRATCH = 8 * 1024 }; /* beside the depths */

/* None of these is the renderer's RAM: they stand for flash. */
static uint32_t mesh_words[12 * 1024];
static uint16_t skin[SKIN_SIDE][SKIN_SIDE];
static weft_mesh3 mesh;

static uint64_t block[12 * 1024];

static uint32_t strip_rows;

static struct {
    size_t block_bytes;
    uint32_t instructions, covered; /* over all frames */
} figures;

static bool count_covered(void *user, weft_box area, const weft_pixels *pixels) {
    (void)user, (void)area;
    const uint16_t *pixel = pixels->data;
    for (int32_t i = 0; i < pixels->width * pixels->height; i++) figures.covered += pixel[i] != 0;
    return true;
}

static bool never_busy(void *user, uint32_t pending) {
    (void)user, (void)pending;
    return true;
}

static uint32_t read_clock(void *user) {
    (void)user;
    return instructions();
}

static void build_torus(void) {
    static weft_vec3 positions[TORUS_VERTICES(AROUND, ACROSS)];
    static weft_vec3 normals[TORUS_VERTICES(AROUND, ACROSS)];
    static weft_vec2 uvs[TORUS_VERTICES(AROUND, ACROSS)];
    static uint16_t indices[TORUS_INDICES(AROUND, ACROSS)];
    weft_mesh3_desc desc =
        shape_torus((torus_arrays){positions, normals, uvs, indices}, AROUND, ACROSS);
    require_ok(weft_mesh3_build(&desc, (weft_block){mesh_words, sizeof mesh_words}, &mesh));
}

static void run_frame(weft_renderer *renderer, const weft_material3 *material, dice *random) {
    weft_transform3 transform = place_torus(random, (float)WIDTH / HEIGHT);
    weft_view3 view = stage_view();
    view.batches = &(weft_batch3){&mesh, material, &transform, 1};
    view.batch_count = 1;

    uint32_t start = instructions();
    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_clear(canvas, weft_rgb(0, 0, 0));
    weft_draw_view3(canvas, &view);
    require_ok(weft_frame_end(renderer));
    figures.instructions += instructions_since(start) - weft_last_frame(renderer).send_ns;
}

static void run_frames(void) {
    weft_display display = {WIDTH,         HEIGHT,     WEFT_FORMAT_RGB565BE,
                            count_covered, never_busy, .slow_bus = true};
    weft_config config = {.display = &display,
                          .frame = {.mode = WEFT_MODE_STRIPS,
                                    .redraw = WEFT_REDRAW_ALL,
                                    .band_rows = strip_rows,
                                    .commands = 32,
                                    .scratch_bytes = SPARE_SCRATCH + WIDTH * strip_rows * 4},
                          .clock_ns = read_clock};
    figures.block_bytes = weft_memory_needed(&config);
    require(figures.block_bytes <= sizeof block, "the block is large enough");
    config.memory = (weft_block){block, figures.block_bytes};
    weft_renderer *renderer;
    require_ok(weft_renderer_create(&config, &renderer));
    weft_texture_desc desc = {display.format, SKIN_SIDE,   SKIN_SIDE,
                              skin,           sizeof skin, .version = 1};
    weft_material3 material = {.wrap = WEFT_WRAP_REPEAT};
    require_ok(weft_texture_borrow(renderer, &desc, &material.texture));
    dice random = {2};
    for (int frame = 0; frame < FRAMES; frame++) run_frame(renderer, &material, &random);
    weft_renderer_free(renderer);
}

static void measure(const char *name, uint32_t rows) {
    strip_rows = rows;
    figures.instructions = figures.covered = 0;
    size_t stack_bytes = peak_stack_of(run_frames);
    require(figures.covered / FRAMES >= WIDTH * HEIGHT * 49 / 100, "it covers half the screen");
    printf("%s %lu\n", name, (unsigned long)figures.instructions / FRAMES);
    printf("%s_ram %lu\n", name, (unsigned long)(figures.block_bytes + stack_bytes));
}

int main(void) {
    weft_pixels pixels = {skin, sizeof skin[0], SKIN_SIDE, SKIN_SIDE, WEFT_FORMAT_RGB565BE};
    paint_skin(&(dice){1}, &pixels);
    build_torus();
    start_counting();
    measure("torus", 24);
    measure("torus_16_rows", 16);
    return 0;
}
