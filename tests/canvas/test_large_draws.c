/* Draws that are too large for one piece of any kernel's buffer, on every instruction set. The
 * other seeded cases are smaller than those buffers. */
#include "rig.h"

#include <stdlib.h>

enum { CASES = 500, WIDTH = 560, HEIGHT = 300 };

typedef struct large_case {
    weft_texture_desc desc;
    random_palette palette;
    weft_sprite sprite;
    weft_image image;
    bool as_image;
} large_case;

/* The texels end where their allocation does, so that a sanitizer sees any read past them. */
static uint8_t *make_texels(random_source *source, large_case *c) {
    static const int32_t sides[] = {5, 40, 70, 330};
    weft_texture_desc *desc = &c->desc;
    desc->format = (weft_format)random_below(source, WEFT_FORMAT_INDEX8 + 1);
    int32_t most = RANDOM_PICK(source, sides);
    desc->width = (uint32_t)random_between(source, 1, most);
    most = RANDOM_PICK(source, sides);
    desc->height = (uint32_t)random_between(source, 1, most);
    desc->stride = ((size_t)desc->width * weft_format_bits(desc->format) + 7) / 8;
    desc->size = desc->stride * desc->height;
    if (desc->format == WEFT_FORMAT_RGB565_A8) desc->size += desc->size / 2;
    uint8_t *texels = malloc(desc->size);
    random_bytes(source, texels, desc->size);
    bool nearly_opaque = random_one_in(source, 2);
    for (size_t i = 3; nearly_opaque && i < desc->size; i += 4)
        if (!random_one_in(source, 700)) texels[i] = 255;
    c->palette.count = random_one_in(source, 3) ? 256 : 1 + random_below(source, 140);
    for (uint32_t i = 0; i < c->palette.count; i++) c->palette.colors[i] = random_color(source);
    if (desc->format >= WEFT_FORMAT_INDEX1)
        desc->palette = (weft_palette){c->palette.colors, c->palette.count};
    desc->data = texels;
    return texels;
}

static void make_draws(random_source *source, large_case *c) {
    static const float scales[] = {1, 1, 1, -1, 2, 3, 1.01F, 1.5F, 7.3F, 40, 0.9F};
    weft_sprite *sprite = &c->sprite;
    sprite->at.x = random_position(source, -20, 60);
    sprite->at.y = random_position(source, -20, 60);
    float across = RANDOM_PICK(source, scales);
    float down = random_one_in(source, 3) ? RANDOM_PICK(source, scales) : across;
    sprite->scale = (weft_scale){across, down, true};
    if (across < 0) sprite->at.x = WIDTH - sprite->at.x;
    if (down < 0) sprite->at.y = HEIGHT - sprite->at.y;
    sprite->turns = (uint8_t)random_below(source, 4);
    sprite->flip_x = random_one_in(source, 3);
    sprite->angle = random_one_in(source, 8) ? 0.2F : 0;
    sprite->filter = random_one_in(source, 8) ? WEFT_FILTER_BILINEAR : WEFT_FILTER_NEAREST;
    if (random_one_in(source, 3))
        sprite->blend = (weft_blend)random_below(source, WEFT_BLEND_DITHER + 1);
    if (random_one_in(source, 4)) sprite->tint = weft_tint_of(random_color(source));
    c->as_image = random_one_in(source, 3);
    float u = random_position(source, -2, 1);
    weft_rect uv = weft_rect_at(u, -u, WIDTH / across / (float)c->desc.width,
                                HEIGHT / down / (float)c->desc.height);
    c->image = (weft_image){.rect = {0, 0, WIDTH, HEIGHT},
                            .uv = uv,
                            .tint = sprite->tint,
                            .blend = sprite->blend,
                            .wrap = random_one_in(source, 3) ? WEFT_WRAP_CLAMP : WEFT_WRAP_REPEAT};
}

static test_rig draw_case(large_case *c, uint32_t number, weft_cpu cpu) {
    weft_format format = (weft_format)(number % RANDOM_TARGET_FORMATS);
    test_rig rig =
        rig_open_with((weft_config){.format = format, .cpu = cpu}, format, WIDTH, HEIGHT);
    rig_fill_with_noise(&rig.pixels, number);
    assert_ok((number % 3 ? weft_texture_borrow : weft_texture_create)(rig.renderer, &c->desc,
                                                                       &c->sprite.texture));
    c->image.texture = c->sprite.texture;
    assert_ok(c->as_image ? weft_draw_image(rig.canvas, &c->image)
                          : weft_draw_sprite(rig.canvas, &c->sprite));
    return rig;
}

static void compare_sets(uint32_t number) {
    random_source source = {number};
    large_case c = {0};
    uint8_t *texels = make_texels(&source, &c);
    make_draws(&source, &c);
    test_rig expected = draw_case(&c, number, WEFT_CPU_PORTABLE);
    for (weft_cpu cpu = rig_next_cpu(WEFT_CPU_PORTABLE); cpu != WEFT_CPU_AUTO;
         cpu = rig_next_cpu(cpu)) {
        test_rig found = draw_case(&c, number, cpu);
        if (!rig_same(&found.pixels, &expected.pixels))
            fail_msg("cpu %d; replay with WEFT_CASES=%u", cpu, number);
        rig_close(&found);
    }
    rig_close(&expected);
    free(texels);
}

TEST(every_set_draws_large_pictures_alike) {
    rig_for_each_case(CASES, compare_sets);
}

static weft_renderer *renderer_on(weft_pixels *screen, weft_cpu cpu) {
    weft_display display = weft_memory_display(screen);
    display.window_cost = 0;
    return rig_renderer((weft_config){.display = &display, .cpu = cpu, .frame.band_rows = HEIGHT});
}

static void draw_swarm(weft_canvas *canvas, uint32_t number, size_t at_once) {
    enum { SWARM = 3000 };
    static weft_particle swarm[SWARM];
    random_source source = {number};
    for (size_t i = 0; i < SWARM; i++) {
        swarm[i].at.x = random_position(&source, -10, WIDTH + 10);
        swarm[i].at.y = random_position(&source, -10, HEIGHT + 10);
        swarm[i].size = random_position(&source, -1, i % 50 ? 8 : 70);
        swarm[i].color = random_color(&source);
    }
    assert_ok(weft_clear(canvas, weft_rgb(40, 20, 90)));
    assert_ok(
        weft_push_rounded_clip(canvas, (weft_box){3, 5, WIDTH - 2, HEIGHT}, number % 3 ? 0 : 60));
    for (size_t i = 0; i < SWARM; i += at_once)
        assert_ok(weft_draw_particles(
            canvas, &(weft_particles){swarm + i, at_once,
                                      .blend = number % 2 ? WEFT_BLEND_ADD : WEFT_BLEND_OVER}));
    assert_ok(weft_pop_clip(canvas));
}

static void compare_swarms(uint32_t number) {
    weft_format format = (weft_format)(number % RANDOM_TARGET_FORMATS);
    test_rig expected =
        rig_open_with((weft_config){.cpu = WEFT_CPU_PORTABLE}, format, WIDTH, HEIGHT);
    draw_swarm(expected.canvas, number, 1);
    FOR_EACH_CPU (cpu) {
        test_rig found = rig_open_with((weft_config){.cpu = cpu}, format, WIDTH, HEIGHT);
        draw_swarm(found.canvas, number, 1500);
        assert_true(rig_same(&found.pixels, &expected.pixels));
        rig_fill_with_noise(&found.pixels, number);
        weft_renderer *renderer = renderer_on(&found.pixels, cpu);
        draw_swarm(weft_frame_begin(renderer), number, 3000);
        assert_ok(weft_frame_end(renderer));
        assert_true(rig_same(&found.pixels, &expected.pixels));
        weft_renderer_free(renderer);
        rig_close(&found);
    }
    rig_close(&expected);
}

TEST(a_swarm_equals_its_particles_drawn_one_by_one) {
    rig_for_each_case(2 * RANDOM_TARGET_FORMATS, compare_swarms);
}

/* Every other cell changes, under commands that each cross many. */
static void draw_checkers(weft_canvas *canvas, uint8_t shade) {
    assert_ok(weft_clear(canvas, BLACK));
    for (int32_t y = 0; y < HEIGHT; y += 8)
        for (int32_t x = y % 16; x < WIDTH; x += 16)
            assert_ok(
                weft_draw_fill(canvas, &(weft_fill){weft_rect_of(weft_box_at(x + 1, y + 1, 3, 3)),
                                                    .color = weft_rgb(shade, 0, 0)}));
    for (int32_t i = 0; i < 40; i++)
        assert_ok(
            weft_draw_fill(canvas, &(weft_fill){weft_rect_of(weft_box_at(i * 13, i * 7, 90, 45)),
                                                .color = weft_rgba(0, 255, 99, 70)}));
}

TEST(a_band_may_have_over_a_thousand_regions) {
    test_rig expected = rig_open(WEFT_FORMAT_RGB565, WIDTH, HEIGHT),
             found = rig_open(WEFT_FORMAT_RGB565, WIDTH, HEIGHT);
    draw_checkers(expected.canvas, 200);
    weft_renderer *renderer = renderer_on(&found.pixels, WEFT_CPU_AUTO);
    for (int32_t shade = 100; shade <= 200; shade += 100) {
        draw_checkers(weft_frame_begin(renderer), (uint8_t)shade);
        assert_ok(weft_frame_end(renderer));
    }
    assert_int_equal(weft_last_frame(renderer).windows_sent, WIDTH / 16 * ((HEIGHT + 7) / 8));
    assert_true(rig_same(&found.pixels, &expected.pixels));
    weft_renderer_free(renderer);
    rig_close(&found);
    rig_close(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_draws_large_pictures_alike),
        cmocka_unit_test(a_swarm_equals_its_particles_drawn_one_by_one),
        cmocka_unit_test(a_band_may_have_over_a_thousand_regions)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
