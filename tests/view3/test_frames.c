/* 3D views in frames: scratch, threads and changes. */
#include "solids.h"

#include <string.h>
#include <weft/threads.h>

enum { WIDTH = 200, HEIGHT = 300, BALLS = 12 };

static solid ball;
static uint16_t screen[HEIGHT][WIDTH], first_screen[HEIGHT][WIDTH];
static weft_transform3 places[BALLS];

static weft_renderer *open_renderer(weft_frame_config frame, bool in_block) {
    static uint64_t block[64 * 1024];
    static weft_pixels pixels = {screen, sizeof screen[0], WIDTH, HEIGHT, WEFT_FORMAT_RGB565};
    weft_display display = weft_memory_display(&pixels);
    weft_config config = {.display = &display, .frame = frame};
    if (in_block) config.memory = (weft_block){block, weft_memory_needed(&config)};
    assert_in_range(config.memory.size, 0, sizeof block);
    solid_ball(&ball, SOLID_CELLS);
    for (int i = 0; i < BALLS; i++)
        places[i] = weft_move3(weft_xyz((float)(i % 3 - 1) * 1.5F, (float)i / 2 - 3, -5));
    return rig_renderer(config);
}

static weft_view3_stats draw_frame(weft_renderer *renderer, uint8_t hud) {
    weft_view3_stats stats;
    weft_view3 view = {.camera = WIDE_CAMERA,
                       .batches = &(weft_batch3){&ball.mesh, NULL, places, BALLS},
                       .batch_count = 1,
                       .stats = &stats};
    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_clear(canvas, BLACK);
    weft_draw_view3(canvas, &view);
    weft_draw_fill(canvas, &(weft_fill){{96, 144, 112, 152}, weft_rgba(255, 0, 0, hud), 0});
    assert_ok(weft_frame_end(renderer));
    return stats;
}

TEST(short_scratch_and_threads_change_no_pixel) {
    weft_renderer *renderer = open_renderer((weft_frame_config){0}, false);
    weft_view3_stats ample = draw_frame(renderer, 100);
    weft_renderer_free(renderer);
    memcpy(first_screen, screen, sizeof screen);
    assert_false(ample.short_of_scratch);
    assert_int_equal(ample.triangles_submitted, BALLS * 2048);
    assert_in_range(ample.triangles_drawn, BALLS * 400, BALLS * 1024);

    weft_threads *threads = weft_threads_create(3);
    for (size_t i = 0; i < 12; i++) {
        weft_frame_config frame = {.mode = i % 2 ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE};
        size_t count = i / 2 % 2 ? 3 : 1;
        if (count > 1) frame.jobs = weft_threads_jobs(threads);
        frame.scratch_bytes = i < 8 ? count * WEFT_LEAST_SCRATCH + i / 4 * 9000 : 200000;
        memset(screen, 1, sizeof screen);
        renderer = open_renderer(frame, true);
        weft_view3_stats stats = draw_frame(renderer, 100);
        weft_renderer_free(renderer);
        assert_int_equal(stats.short_of_scratch, i < 8);
        assert_int_equal(stats.triangles_drawn, ample.triangles_drawn);
        assert_memory_equal(screen, first_screen, sizeof screen);
    }
    weft_threads_free(threads);
}

TEST(a_still_view_is_redrawn_only_under_what_changes) {
    weft_renderer *renderer = open_renderer((weft_frame_config){.mode = WEFT_MODE_STRIPS}, false);
    weft_view3_stats all = draw_frame(renderer, 100);
    size_t bytes = weft_renderer_memory(renderer).bytes;
    assert_in_range(draw_frame(renderer, 50).triangles_drawn, 1, all.triangles_drawn / 20);
    assert_int_equal(weft_last_frame(renderer).pixels_drawn, 16 * 8);
    places[0].m[0][3] += 0.1F;
    draw_frame(renderer, 50);
    assert_in_range(weft_last_frame(renderer).pixels_drawn, 60 * 60, WIDTH * HEIGHT / 4);
    assert_int_equal(weft_renderer_memory(renderer).bytes, bytes);
    weft_renderer_free(renderer);
}

TEST(a_block_with_no_scratch_says_so) {
    weft_frame_config frame = {.scratch_bytes = WEFT_LEAST_SCRATCH - 1};
    weft_renderer *renderer = open_renderer(frame, true);
    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_clear(canvas, BLACK);
    draw_one(canvas, (weft_view3){0}, &ball.mesh, unlit(WHITE), places[0]);
    assert_status(weft_frame_end(renderer), WEFT_ERROR_NO_SCRATCH);
    weft_renderer_free(renderer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_scratch_and_threads_change_no_pixel),
        cmocka_unit_test(a_still_view_is_redrawn_only_under_what_changes),
        cmocka_unit_test(a_block_with_no_scratch_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
