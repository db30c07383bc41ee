#include "stage.h"

#include <math.h>

#define assert_point(point, expected_x, expected_y) \
    assert_true((point).x == (expected_x) && (point).y == (expected_y))
#define assert_rect(rect, ...) \
    do { \
        weft_rect found = (rect), expected = {__VA_ARGS__}; \
        assert_memory_equal(&found, &expected, sizeof found); \
    } while (0)

static weft_view view_of(weft_camera camera, int32_t width, int32_t height) {
    weft_view view;
    assert_ok(weft_camera_view(&camera, (weft_box){0, 0, width, height}, &view));
    return view;
}

TEST(a_bigger_screen_shows_the_same_world_and_a_wider_one_more) {
    weft_camera camera = {.at = {100, 50}, .height = 60};
    weft_view small = view_of(camera, 320, 240), big = view_of(camera, 640, 480);
    weft_view wide = view_of(camera, 536, 240);
    assert_rect(weft_visible_world(&small), 60, 20, 140, 80);
    assert_rect(weft_visible_world(&big), 60, 20, 140, 80);
    assert_rect(weft_visible_world(&wide), 33, 20, 167, 80);
    assert_point(weft_world_to_screen(&big, (weft_vec2){101.5F, 49}), 332, 232);
    assert_point(weft_screen_to_world(&big, (weft_vec2){332, 232}), 101.5F, 49);
}

TEST(pixel_perfect_scales_and_positions_are_whole) {
    weft_camera camera = {.at = {10.4F, 0.6F}, .height = 100, .pixel_perfect = true};
    weft_view view = view_of(camera, 321, 299);
    assert_true(view.scale == 2 && view_of(camera, 64, 64).scale == 1);
    assert_point(weft_world_to_screen(&view, (weft_vec2){10, 1}), 161, 150);
    assert_point(weft_world_to_screen(&view, (weft_vec2){11.4F, -0.6F}), 163, 146);
}

TEST(nine_anchors_lie_on_the_edges) {
    static const weft_vec2 points[] = {{60, 50},  {10, 20}, {60, 20}, {110, 20}, {10, 50},
                                       {110, 50}, {10, 80}, {60, 80}, {110, 80}};
    const weft_rect area = {10, 20, 110, 80};
    for (int i = 0; i < 9; i++)
        assert_point(weft_anchor_point(area, (weft_anchor)i), points[i].x, points[i].y);
    weft_vec2 size = {20, 10};
    assert_rect(weft_anchor_rect(area, WEFT_ANCHOR_BOTTOM_RIGHT, size, 4), 86, 66, 106, 76);
    assert_rect(weft_anchor_rect(area, WEFT_ANCHOR_TOP, size, 4), 50, 24, 70, 34);
}

TEST(bad_cameras_are_refused) {
    weft_box screen = {0, 0, 8, 8};
    weft_view view;
    assert_status(weft_camera_view(&(weft_camera){.height = -1}, screen, &view),
                  WEFT_ERROR_BAD_CAMERA);
    assert_status(weft_camera_view(&(weft_camera){.height = 1e-44F}, screen, &view),
                  WEFT_ERROR_BAD_CAMERA);
    assert_status(weft_camera_view(&(weft_camera){.at.x = NAN}, screen, &view),
                  WEFT_ERROR_NOT_FINITE);
    assert_status(weft_camera_view(NULL, screen, NULL), WEFT_ERROR_NULL);
}

TEST(a_camera_clears_and_draws_only_its_viewport) {
    stage s = stage_open(6, 2, 1);
    weft_sprite sprite = {.texture = rig_letters(&s.rig, "ABCD", 4), .pivot = {2, 0}};
    assert_ok(weft_node_set_sprite(s.scene, stage_add(&s, TOP, (weft_node_desc){0}), &sprite));
    weft_camera camera = {.viewport = {1, 0, 3, 2}, .clear_color = WHITE};
    stage_draw(&s, (weft_scene_pass){.camera = &camera});
    assert_picture(&s.rig, "....../.BC...");
    camera.clears = true;
    stage_draw(&s, (weft_scene_pass){.camera = &camera});
    assert_picture(&s.rig, ".??.../.BC...");
    stage_close(&s);
}

TEST(nodes_snap_to_whole_units_and_pinned_ones_ignore_the_camera) {
    stage s = stage_open(8, 2, 2);
    weft_node loose = stage_add(&s, TOP, (weft_node_desc){.at = {51.4F, 0}});
    weft_node pinned = stage_add(
        &s, TOP, (weft_node_desc){.at = {-1, 0}, .pinned = true, .anchor = WEFT_ANCHOR_TOP_RIGHT});
    weft_texture texture = rig_letters(&s.rig, "AB", 2);
    assert_ok(
        weft_node_set_sprite(s.scene, loose, &(weft_sprite){texture, .source = {0, 0, 1, 1}}));
    assert_ok(
        weft_node_set_sprite(s.scene, pinned, &(weft_sprite){texture, .source = {1, 0, 2, 1}}));
    weft_camera camera = {{50, 0}, WEFT_ANCHOR_TOP_LEFT, .height = 1};
    stage_draw(&s, (weft_scene_pass){.camera = &camera});
    assert_picture(&s.rig, "...AA.BB/...AA.BB");
    camera.pixel_perfect = true;
    stage_draw(&s, (weft_scene_pass){.camera = &camera});
    assert_picture(&s.rig, "..AA..BB/..AA..BB");
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bigger_screen_shows_the_same_world_and_a_wider_one_more),
        cmocka_unit_test(pixel_perfect_scales_and_positions_are_whole),
        cmocka_unit_test(nine_anchors_lie_on_the_edges),
        cmocka_unit_test(bad_cameras_are_refused),
        cmocka_unit_test(a_camera_clears_and_draws_only_its_viewport),
        cmocka_unit_test(nodes_snap_to_whole_units_and_pinned_ones_ignore_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
