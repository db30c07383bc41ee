/* Whole frames: 120 moving sprites over a clear, in strips, to an asynchronous SPI-like panel. */
#include "board.h"
#include "scenes/art.h"

#include <stdio.h>
#include <string.h>
#include <weft/weft.h>

enum { WIDTH = 320, HEIGHT = 240, SPRITES = 120, KINDS = 8, FRAMES = 9, QUEUE = 64 };

typedef struct transfer {
    weft_box area;
    weft_pixels pixels;
} transfer;

/* None of these is the renderer's RAM: they stand for the panel, for flash, and for the game. */
static uint16_t panel[HEIGHT][WIDTH], expected[HEIGHT][WIDTH];
static transfer queue[QUEUE];
static uint32_t queued, finished;
static weft_color art[KINDS][SPRITE_TEXELS];
static weft_texture textures[KINDS];
static weft_vec2 positions[SPRITES];

/* The renderer gets only as much of it as weft_memory_needed asks for. */
static uint64_t block[32 * 1024];

static struct {
    size_t block_bytes;
    uint32_t recording, changes, whole; /* instructions, over all frames but the first */
} figures;

/* Like DMA, it reads the pixels as late as it may. */
static bool finish_transfers(void *user, uint32_t pending) {
    (void)user;
    for (; queued - finished > pending; finished++) {
        const transfer *next = &queue[finished % QUEUE];
        const char *from = next->pixels.data;
        for (int32_t y = next->area.y0; y < next->area.y1; y++, from += next->pixels.stride) {
            memcpy(&panel[y][next->area.x0], from, 2 * (size_t)next->pixels.width);
        }
    }
    return true;
}

static bool start_transfer(void *user, weft_box area, const weft_pixels *pixels) {
    finish_transfers(user, QUEUE - 1);
    queue[queued++ % QUEUE] = (transfer){area, *pixels};
    return true;
}

static uint32_t read_clock(void *user) {
    (void)user;
    return instructions();
}

static void borrow_textures(weft_renderer *renderer) {
    for (int i = 0; i < KINDS; i++) {
        weft_texture_desc desc = {WEFT_FORMAT_RGBA8888_STRAIGHT,
                                  SPRITE_SIDE,
                                  SPRITE_SIDE,
                                  art[i],
                                  sizeof art[i],
                                  .version = 1};
        require_ok(weft_texture_borrow(renderer, &desc, &textures[i]));
    }
}

/* Every sprite moves in every frame, and stays wholly on the screen. */
static void move_to_frame(int32_t frame) {
    const int32_t margin = 3 * FRAMES;
    dice random = {3};
    for (int i = 0; i < SPRITES; i++) {
        int32_t x = roll(&random, margin, WIDTH - SPRITE_SIDE - margin);
        int32_t y = roll(&random, margin, HEIGHT - SPRITE_SIDE - margin);
        x += frame * (2 * roll(&random, -2, 1) + 1);
        y += frame * roll(&random, -3, 3);
        positions[i] = (weft_vec2){(float)x, (float)y};
    }
}

static void draw_scene(weft_canvas *canvas) {
    weft_clear(canvas, weft_rgb(17, 20, 28));
    for (int i = 0; i < SPRITES; i++) {
        weft_draw_sprite(canvas,
                         &(weft_sprite){.texture = textures[i % KINDS], .at = positions[i]});
    }
}

static void run_frame(weft_renderer *renderer, int32_t frame) {
    move_to_frame(frame);
    uint32_t start = instructions();
    draw_scene(weft_frame_begin(renderer));
    uint32_t recording = instructions_since(start);
    require_ok(weft_frame_end(renderer));
    weft_frame_stats stats = weft_last_frame(renderer);
    require(stats.mode == WEFT_MODE_STRIPS && stats.changes_ns > 0, "strips, with changes timed");
    if (frame == 0) return;
    figures.recording += recording;
    figures.changes += stats.changes_ns;
    figures.whole += recording + stats.total_ns - stats.send_ns;
}

static void run_frames(void) {
    weft_display display = {WIDTH,
                            HEIGHT,
                            WEFT_FORMAT_RGB565BE,
                            start_transfer,
                            finish_transfers,
                            .slow_bus = true,
                            .window_cost = 225};
    weft_config config = {.display = &display,
                          .frame = {.mode = WEFT_MODE_STRIPS, .commands = 128},
                          .clock_ns = read_clock};
    figures.block_bytes = weft_memory_needed(&config);
    require(figures.block_bytes <= sizeof block, "the block is large enough");
    config.memory = (weft_block){block, figures.block_bytes};
    weft_renderer *renderer;
    require_ok(weft_renderer_create(&config, &renderer));
    borrow_textures(renderer);
    for (int32_t frame = 0; frame < FRAMES; frame++) run_frame(renderer, frame);
    weft_renderer_free(renderer);
}

static void check_last_frame(void) {
    weft_config config = {.memory = {block, sizeof block}, .format = WEFT_FORMAT_RGB565BE};
    weft_surface_desc desc = {config.format, WIDTH, HEIGHT, .pixels = {expected, sizeof expected}};
    weft_renderer *renderer;
    weft_surface surface;
    weft_canvas *canvas;
    require_ok(weft_renderer_create(&config, &renderer));
    borrow_textures(renderer);
    require_ok(weft_surface_create(renderer, &desc, &surface));
    require_ok(weft_surface_begin(renderer, surface, WIDTH, HEIGHT, &canvas));
    draw_scene(canvas);
    require_ok(weft_surface_end(renderer, surface));
    weft_renderer_free(renderer);
    uint16_t center =
        panel[(int)positions[0].y + SPRITE_SIDE / 2][(int)positions[0].x + SPRITE_SIDE / 2];
    require(center != panel[0][0], "sprites are on the panel");
    require(memcmp(panel, expected, sizeof panel) == 0, "the panel shows the last frame");
}

static void print_figure(const char *name, size_t value) {
    printf("%s %lu\n", name, (unsigned long)value);
}

int main(void) {
    dice random = {1};
    for (int i = 0; i < KINDS; i++) paint_round_sprite(&random, art[i]);
    start_counting();
    size_t stack_bytes = peak_stack_of(run_frames);
    check_last_frame();

    print_figure("record", figures.recording / (FRAMES - 1));
    print_figure("find_changes", figures.changes / (FRAMES - 1));
    print_figure("record_and_find", (figures.recording + figures.changes) / (FRAMES - 1));
    print_figure("whole_frame", figures.whole / (FRAMES - 1));
    print_figure("block_bytes", figures.block_bytes);
    print_figure("stack_bytes", stack_bytes);
    print_figure("ram_bytes", figures.block_bytes + stack_bytes);
    return 0;
}
