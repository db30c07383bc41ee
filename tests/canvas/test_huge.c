/* Finite coordinates of any size clip correctly. */
#include "rig.h"

#include <float.h>

enum { SIDE = 16, AREA = SIDE * SIDE };

/* Runs `check` on a fresh rig at each distance. */
static void at_every_distance(void (*check)(const test_rig *rig, float far)) {
    static const float distances[] = {1000, 40000,        1048575, 1048576, 1048577, 8388609,
                                      1e9F, 2147483648.F, 1e12F,   1e19F,   1e30F,   FLT_MAX};
    for (size_t i = 0; i < COUNT_OF(distances); i++) {
        test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, SIDE, SIDE);
        check(&rig, distances[i]);
        rig_close(&rig);
    }
}

static const weft_color half = {128, 128, 128, 128};

/* That many pixels were drawn once, and the others not at all. */
static void expect_drawn(const test_rig *rig, float far, int count) {
    if (rig_count(rig, half) != count || rig_count(rig, TRANSPARENT) != AREA - count)
        fail_msg("at %g, %d pixels were drawn once and %d not at all; expected %d drawn",
                 (double)far, rig_count(rig, half), rig_count(rig, TRANSPARENT), count);
    assert_ok(weft_clear(rig->canvas, TRANSPARENT));
}

static void check_fills(const test_rig *rig, float far) {
    rig_fill(rig, (weft_rect){-far, -far, far, far}, half);
    expect_drawn(rig, far, AREA);
    rig_fill(rig, (weft_rect){2.5F, -far, far, 4}, half);
    expect_drawn(rig, far, 13 * 4);
    rig_fill(rig, (weft_rect){far / 2, 0, far, SIDE}, half);
    rig_fill(rig, (weft_rect){0, -far, SIDE, -far / 2}, half);
    rig_fill(rig, (weft_rect){far, far, -far, -far}, half);
    expect_drawn(rig, far, 0);
}

TEST(fills_clip) {
    at_every_distance(check_fills);
}

static void check_triangles(const test_rig *rig, float far) {
    rig_triangle(rig, (weft_vec2){-far, -far}, (weft_vec2){far, -far}, (weft_vec2){0, far}, half);
    expect_drawn(rig, far, AREA);
    rig_triangle(rig, (weft_vec2){5, -far}, (weft_vec2){5, far}, (weft_vec2){-far, 0}, half);
    expect_drawn(rig, far, 5 * SIDE);
    rig_triangle(rig, (weft_vec2){-far, 3}, (weft_vec2){far, 3}, (weft_vec2){0, far}, half);
    expect_drawn(rig, far, 13 * SIDE);
    rig_triangle(rig, (weft_vec2){4, 6}, (weft_vec2){far, 6}, (weft_vec2){4, far}, half);
    expect_drawn(rig, far, 12 * 10);
    rig_triangle(rig, (weft_vec2){far, 0}, (weft_vec2){0, far}, (weft_vec2){far, far}, half);
    expect_drawn(rig, far, 0);
}

TEST(triangles_clip) {
    at_every_distance(check_triangles);
}

/* The line y = x / 2 passes through no pixel's centre, and has 64 of them above it. */
static void check_slopes(const test_rig *rig, float far) {
    weft_vec2 end = {far, far / 2}, corner = {far, -far};
    rig_triangle(rig, (weft_vec2){0, 0}, end, corner, half);
    expect_drawn(rig, far, 64);
    rig_triangle(rig, (weft_vec2){-far, -far / 2}, end, corner, half);
    expect_drawn(rig, far, 64);
    rig_triangle(rig, (weft_vec2){-far, -far / 2}, (weft_vec2){16, 8}, (weft_vec2){16, -far}, half);
    expect_drawn(rig, far, 64);
}

TEST(a_sloping_edge_stays_in_place) {
    at_every_distance(check_slopes);
}

static void check_seams(const test_rig *rig, float far) {
    random_source source = {0};
    for (int round = 0; round < 50; round++) {
        weft_vec2 hub;
        hub.x = random_position(&source, 0, SIDE);
        hub.y = random_position(&source, 0, SIDE);
        if (round == 0) hub = (weft_vec2){-far, -far};
        const weft_vec2 rim[] = {{-far, -far}, {far, -far}, {far, far}, {-far, far}};
        for (int i = 0; i < 4; i++) rig_triangle(rig, hub, rim[i], rim[(i + 1) % 4], half);
        expect_drawn(rig, far, AREA);
    }
}

TEST(a_shared_edge_is_drawn_once) {
    at_every_distance(check_seams);
}

/* Only the middle of nine texels is `half`, and a huge picture shows nothing else near its centre.
 */
static void check_textured(const test_rig *rig, float far) {
    const weft_color texels[] = {BLACK, BLACK, BLACK, BLACK, half, BLACK, BLACK, BLACK, BLACK};
    weft_texture texture = rig_texture(rig, texels, 3, 3);
    weft_image image = {.texture = texture, .rect = {-far, -far, far, far}};
    assert_ok(weft_draw_image(rig->canvas, &image));
    expect_drawn(rig, far, AREA);

    weft_sprite sprite = {texture, .pivot = {1.5F, 1.5F}, .scale = weft_scale_by(far)};
    for (int angle = 0; angle < 3; angle++) {
        sprite.angle = (float)angle;
        assert_ok(weft_draw_sprite(rig->canvas, &sprite));
        expect_drawn(rig, far, AREA);
    }
    assert_ok(weft_draw_sprite(rig->canvas, &(weft_sprite){texture, .at = {far, -far}}));
    assert_ok(
        weft_draw_sprite(rig->canvas, &(weft_sprite){texture, .at = {-far, 0}, .angle = far}));
    expect_drawn(rig, far, 0);
}

TEST(images_and_sprites_clip_with_their_texture_coordinates) {
    at_every_distance(check_textured);
}

static void check_coordinates(const test_rig *rig, float far) {
    weft_texture texture = rig_texture(rig, (const weft_color[]){TRANSPARENT, half}, 2, 1);
    weft_image image = {texture, .rect = {-3, 0, 13, SIDE}, .uv = {-far, -far, far, far}};
    for (image.filter = 0; image.filter <= WEFT_FILTER_BILINEAR; image.filter++) {
        assert_ok(weft_draw_image(rig->canvas, &image));
        expect_drawn(rig, far, 8 * SIDE);
    }
}

TEST(huge_texture_coordinates_clamp) {
    at_every_distance(check_coordinates);
}

TEST(a_clip_may_span_every_integer) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, SIDE, SIDE);
    assert_ok(weft_push_clip(rig.canvas, (weft_box){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}));
    assert_ok(weft_clear(rig.canvas, half));
    expect_drawn(&rig, 0, AREA);
    assert_ok(weft_push_clip(rig.canvas, (weft_box){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN}));
    assert_ok(weft_clear(rig.canvas, half));
    expect_drawn(&rig, 0, 0);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_clip),
        cmocka_unit_test(triangles_clip),
        cmocka_unit_test(a_sloping_edge_stays_in_place),
        cmocka_unit_test(a_shared_edge_is_drawn_once),
        cmocka_unit_test(images_and_sprites_clip_with_their_texture_coordinates),
        cmocka_unit_test(huge_texture_coordinates_clamp),
        cmocka_unit_test(a_clip_may_span_every_integer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
