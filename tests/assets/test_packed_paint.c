/* A pack's image has no slot of its own, and still serves wherever a texture does. */
#include "rig.h"
#include "sample_pack.h"

enum { SIDE = 24 };

typedef void painter(weft_canvas *canvas, weft_texture texture);

static void paint_circle(weft_canvas *canvas, weft_texture texture) {
    weft_pattern pattern = {.texture = texture};
    assert_ok(weft_draw_circle(canvas, &(weft_circle){{12, 12}, 10, .style.pattern = &pattern}));
}

static void paint_particles(weft_canvas *canvas, weft_texture texture) {
    weft_particle items[] = {{{8, 8}, 12, WHITE}, {{16, 15}, 9, weft_rgb(255, 128, 0)}};
    assert_ok(weft_draw_particles(canvas, &(weft_particles){items, 2, .texture = texture}));
}

/* `paint` with the pack's image, in a frame and at once, against a surface that holds its copy. */
static void check(painter *paint) {
    weft_color shown[SIDE][SIDE];
    weft_pixels screen = {shown, sizeof *shown, SIDE, SIDE, WEFT_FORMAT_RGBA8888};
    weft_display display = weft_memory_display(&screen);
    test_rig rig = rig_open_with((weft_config){.display = &display}, screen.format, SIDE, SIDE);
    weft_assets assets;
    assert_ok(weft_pack_open(rig.renderer, sample_pack, sample_pack_size, &assets));
    weft_texture packed = weft_pack_texture(assets, SAMPLE_FLAG);

    weft_surface copy;
    weft_canvas *canvas = NULL;
    assert_ok(weft_surface_create(rig.renderer, &(weft_surface_desc){0}, &copy));
    assert_ok(weft_surface_begin(rig.renderer, copy, 12, 6, &canvas));
    assert_ok(weft_draw_sprite(canvas, &(weft_sprite){.texture = packed}));
    assert_ok(weft_surface_end(rig.renderer, copy));

    canvas = weft_frame_begin(rig.renderer);
    assert_ok(weft_clear(canvas, BLACK));
    paint(canvas, packed);
    assert_status(weft_pack_close(rig.renderer, assets), WEFT_ERROR_TEXTURE_IN_USE);
    assert_ok(weft_frame_end(rig.renderer));

    for (int at_once = 0; at_once < 2; at_once++) {
        assert_ok(weft_clear(rig.canvas, BLACK));
        paint(rig.canvas, at_once ? packed : weft_surface_texture(copy));
        assert_in_range(rig_count(&rig, BLACK), 1, SIDE * SIDE - 50);
        assert_true(rig_same(&screen, &rig.pixels));
    }
    rig_close(&rig);
}

TEST(as_a_pattern) {
    check(paint_circle);
}

TEST(on_particles) {
    check(paint_particles);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(as_a_pattern),
                                       cmocka_unit_test(on_particles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
