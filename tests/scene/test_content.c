/* Each kind of content gives the pixels of the direct call that it stands for. */
#include "stage.h"

#include <string.h>

enum { SIDE = 48 };

typedef struct pair {
    stage tree;
    test_rig direct;
    weft_node node;
} pair;

static const weft_color orange = {255, 128, 0, 255}, dim = {128, 64, 0, 128};

/* The node's (x, y) lands on (20 + 2x, 10 + 2y), at half opacity. */
static pair pair_open(void) {
    pair p = {stage_open(SIDE, SIDE, 2), rig_open(WEFT_FORMAT_RGBA8888, SIDE, SIDE), {0}};
    weft_node_desc parent = {{14, 8}, weft_scale_by(2), .tint = weft_opacity(128)};
    p.node = stage_add(&p.tree, stage_add(&p.tree, TOP, parent), (weft_node_desc){.at = {3, 1}});
    return p;
}

static void pair_compare(const pair *p, weft_status set, weft_status drawn) {
    assert_ok(set);
    assert_ok(drawn);
    stage_draw(&p->tree, (weft_scene_pass){0});
    assert_in_range(rig_count(&p->direct, TRANSPARENT), 0, SIDE * SIDE - 4);
    assert_true(rig_same(&p->tree.rig.pixels, &p->direct.pixels));
    assert_ok(weft_clear(p->tree.rig.canvas, TRANSPARENT));
    assert_ok(weft_clear(p->direct.canvas, TRANSPARENT));
}

#define assert_same(p, kind, held, direct_call) \
    pair_compare(p, weft_node_set_##kind((p)->tree.scene, (p)->node, &(held)), \
                 weft_draw_##kind((p)->direct.canvas, &(direct_call)))

static void pair_close(pair *p) {
    stage_close(&p->tree);
    rig_close(&p->direct);
}

TEST(shapes_are_moved_scaled_and_tinted) {
    pair p = pair_open();
    weft_width one = weft_width_of(1), two = weft_width_of(2);
    weft_style own = {.color = orange}, seen = {.color = dim};
    assert_same(&p, rectangle, ((weft_rectangle){{0, 0, 9, 7}, 2, one, own}),
                ((weft_rectangle){{20, 10, 38, 24}, 4, two, seen}));
    assert_same(&p, shadow, ((weft_shadow){{0, 0, 9, 7}, 2, 1, own}),
                ((weft_shadow){{20, 10, 38, 24}, 4, 2, seen}));
    assert_same(&p, circle, ((weft_circle){{1, 5}, 4, one, own}),
                ((weft_circle){{22, 20}, 8, two, seen}));
    assert_same(&p, ellipse, ((weft_ellipse){{1, 5}, {4, 2}, one, own}),
                ((weft_ellipse){{22, 20}, {8, 4}, two, seen}));
    assert_same(&p, arc, ((weft_arc){{1, 5}, 4, 1, 2, one, true, own}),
                ((weft_arc){{22, 20}, 8, 1, 2, two, true, seen}));
    assert_same(&p, line, ((weft_line){{0, 0}, {9, 7}, one, .style = own}),
                ((weft_line){{20, 10}, {38, 24}, two, .style = seen}));
    weft_vec2 points[] = {{0, 0}, {9, 1}, {2, 8}}, landed[] = {{20, 10}, {38, 12}, {24, 26}};
    assert_same(&p, polyline, ((weft_polyline){points, 3, one, .style = own}),
                ((weft_polyline){landed, 3, two, .style = seen}));
    weft_stop stops[] = {{0, orange}, {.at = 1}}, faded[] = {{0, dim}, {.at = 1}};
    weft_gradient gradient = {{0, 0}, {9, 0}, stops, 2, false},
                  moved = {{20, 10}, {38, 10}, faded, 2, false};
    assert_same(&p, polygon, ((weft_polygon){points, 3, .style.gradient = &gradient}),
                ((weft_polygon){landed, 3, .style.gradient = &moved}));
    weft_polygon many = {.points = points, .count = WEFT_MAX_NODE_POINTS + 1};
    assert_status(weft_node_set_polygon(p.tree.scene, p.node, &many), WEFT_ERROR_CONTENT_TOO_LARGE);
    pair_close(&p);
}

TEST(a_pattern_moves_with_its_node_and_takes_its_tint) {
    pair p = pair_open();
    weft_pattern held = {rig_letters(&p.tree.rig, "RGBW", 2), .rect = {0, 0, 4, 6}};
    weft_pattern seen = {rig_letters(&p.direct, "RGBW", 2), .rect = {20, 10, 28, 22},
                         .tint = weft_tint_of((weft_color){128, 0, 0, 128})};
    assert_ok(weft_node_tint(p.tree.scene, p.node, weft_tint_of(weft_rgb(255, 0, 0))));
    assert_same(&p, circle, ((weft_circle){{2, 3}, 5, .style.pattern = &held}),
                ((weft_circle){{24, 16}, 10, .style.pattern = &seen}));
    pair_close(&p);
}

TEST(an_arc_in_a_mirror_runs_the_other_way) {
    pair p = pair_open();
    assert_ok(weft_node_scale(p.tree.scene, p.node, weft_scale_xy(-1, 1)));
    assert_same(&p, arc, ((weft_arc){{0, 4}, 4, 0, WEFT_PI / 2, .style.color = orange}),
                ((weft_arc){{20, 18}, 8, WEFT_PI / 2, WEFT_PI / 2, .style.color = dim}));
    pair_close(&p);
}

TEST(sprites_panels_and_text_are_too) {
    pair p = pair_open();
    weft_texture own = rig_letters(&p.tree.rig, "ABCDEFGHI", 3),
                 seen = rig_letters(&p.direct, "ABCDEFGHI", 3);
    weft_tint half = weft_opacity(128);
    weft_scale twice = weft_scale_by(2);
    assert_same(&p, sprite, ((weft_sprite){own, .at = {1, 2}, .angle = 0.5F}),
                ((weft_sprite){seen, .at = {22, 14}, .scale = twice, .angle = 0.5F, .tint = half}));
    assert_same(&p, nine_slice,
                ((weft_nine_slice){own, .border = {1, 1, 1, 1}, .rect = {0, 0, 9, 7}}),
                ((weft_nine_slice){seen, .border = {1, 1, 1, 1}, .rect = {20, 10, 38, 24},
                                   .scale = twice, .tint = half}));
    assert_same(
        &p, text, ((weft_text){.utf8 = "a b", .wrap_width = 9}),
        ((weft_text){.utf8 = "a b", .at = {20, 10}, .wrap_width = 18, .scale = 2, .tint = half}));
    pair_close(&p);
}

TEST(an_emitter_is_drawn_whole_however_many_particles_it_has) {
    enum { COUNT = 100 };
    pair p = pair_open();
    weft_spark pool[COUNT];
    weft_particle landed[COUNT];
    weft_emitter emitter = {pool,      COUNT,           .at_spread = {8, 4},
                            .life = 1, .start_size = 2, .start_color = orange};
    assert_ok(weft_emitter_burst(&emitter, COUNT));
    for (int i = 0; i < COUNT; i++)
        landed[i] = (weft_particle){
            {20 + 2 * pool[i].particle.at.x, 10 + 2 * pool[i].particle.at.y}, 4, dim};
    pair_compare(
        &p, weft_node_set_emitter(p.tree.scene, p.node, &emitter, WEFT_BLEND_OVER),
        weft_draw_particles(p.direct.canvas, &(weft_particles){.items = landed, .count = COUNT}));
    pair_close(&p);
}

static void paint_white(const weft_pixels *pixels, weft_box area, const void *data) {
    (void)area, (void)data;
    for (int32_t y = 0; y < pixels->height; y++)
        memset((uint8_t *)pixels->data + (size_t)y * pixels->stride, 255,
               (size_t)pixels->width * 4);
}

TEST(a_custom_command_gets_its_bounds_on_the_canvas) {
    pair p = pair_open();
    assert_same(&p, custom, ((weft_custom){paint_white, {0, 0, 9, 7}, .version = 1}),
                ((weft_custom){paint_white, {20, 10, 38, 24}, .version = 1}));
    pair_close(&p);
}

TEST(an_animation_runs_along_the_rows_of_its_sheet) {
    stage s = stage_open(1, 1, 1);
    weft_node node = stage_add(&s, TOP, (weft_node_desc){0});
    weft_sprite sprite = {rig_letters(&s.rig, "ABCDEF", 3), .source = {1, 0, 2, 1}};
    weft_animation animation = {.start_ms = 100, .first = 1, .frames = 3, .frame_ms = 10};
    static const struct {
        uint32_t time_ms;
        const char *looping, *once;
    } cases[] = {{0, "C", "C"}, {109, "C", "C"}, {110, "D", "D"}, {129, "E", "E"}, {130, "C", "E"}};
    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        animation.once = i % 2;
        assert_ok(weft_node_set_animation(s.scene, node, &sprite, &animation));
        stage_draw(&s, (weft_scene_pass){.time_ms = cases[i / 2].time_ms});
        assert_picture(&s.rig, i % 2 ? cases[i / 2].once : cases[i / 2].looping);
    }
    animation.frames = 5;
    assert_status(weft_node_set_animation(s.scene, node, &sprite, &animation),
                  WEFT_ERROR_BAD_ANIMATION);
    stage_close(&s);
}

TEST(tiles_follow_the_camera_by_their_parallax) {
    stage s = stage_open(4, 1, 1);
    weft_tiles tiles = {.cells = "\1\2\3\4\5\6", .columns = 6, .rows = 1};
    weft_tileset_desc desc = {rig_letters(&s.rig, "ABCDEF", 6), .tile_width = 1, .tile_height = 1};
    assert_ok(weft_tileset_create(s.rig.renderer, &desc, &tiles.tileset));
    weft_node node = stage_add(&s, TOP, (weft_node_desc){0});
    weft_camera camera = {{4, 0}, WEFT_ANCHOR_TOP_LEFT, .height = 0.5F};
    assert_ok(weft_node_set_tiles(s.scene, node, &tiles));
    stage_draw(&s, (weft_scene_pass){.camera = &camera});
    assert_picture(&s.rig, "EEFF");
    tiles.view.parallax = weft_scale_by(0.5F);
    assert_ok(weft_node_set_tiles(s.scene, node, &tiles));
    stage_draw(&s, (weft_scene_pass){.camera = &camera});
    assert_picture(&s.rig, "CCDD");
    stage_close(&s);
}

static bool keep(weft_visit *visit) {
    return visit != NULL;
}

static float between(uint32_t *seed, float low, float high) {
    *seed = *seed * 1664525 + 1013904223;
    return low + (high - low) * (float)(*seed >> 8) / (1 << 24);
}

/* A pass with a `before_node` hook culls nothing. */
TEST(culling_changes_no_pixel) {
    pair p = pair_open();
    weft_scene *scene = p.tree.scene;
    weft_texture texture = rig_letters(&p.tree.rig, "ABCDEFGHIJKL", 6);
    uint32_t seed = 1, culled = 0;
    for (int i = 0; i < 4000; i++) {
        weft_node_desc desc = {{between(&seed, -30, 30), between(&seed, -30, 30)},
                               weft_scale_xy(between(&seed, -2, 2), between(&seed, -2, 2)),
                               .angle = between(&seed, -4, 4)};
        weft_vec2 at = {between(&seed, -6, 6), between(&seed, -6, 6)};
        weft_rect rect = weft_rect_at(at.x, at.y, 7, 3);
        assert_ok(weft_node_set(scene, p.node, &desc));
        if (i % 3 == 0)
            assert_ok(weft_node_set_sprite(
                scene, p.node, &(weft_sprite){texture, .pivot = at, .turns = (uint8_t)i}));
        if (i % 3 == 1)
            assert_ok(weft_node_set_rectangle(scene, p.node,
                                              &(weft_rectangle){rect, .style.color = orange}));
        if (i % 3 == 2)
            assert_ok(weft_node_set_custom(scene, p.node,
                                           &(weft_custom){paint_white, .bounds = {-5, -4, 5, 6}}));
        stage_draw(&p.tree, (weft_scene_pass){0});
        if (!weft_scene_query(scene).culled) continue;
        culled++;
        assert_ok(weft_clear(p.tree.rig.canvas, TRANSPARENT));
        stage_draw(&p.tree, (weft_scene_pass){.before_node = keep});
        assert_int_equal(rig_count(&p.tree.rig, TRANSPARENT), SIDE * SIDE);
    }
    assert_in_range(culled, 400, 3600);
    pair_close(&p);
}

TEST(a_refused_node_is_reported_and_the_others_are_drawn) {
    stage s = stage_open(1, 1, 2);
    weft_texture freed = rig_letters(&s.rig, "A", 1), kept = rig_letters(&s.rig, "B", 1);
    assert_ok(weft_node_set_sprite(s.scene, stage_add(&s, TOP, (weft_node_desc){0}),
                                   &(weft_sprite){.texture = freed}));
    assert_ok(weft_node_set_sprite(s.scene, stage_add(&s, TOP, (weft_node_desc){0}),
                                   &(weft_sprite){.texture = kept}));
    assert_ok(weft_texture_free(s.rig.renderer, freed));
    assert_status(weft_draw_scene(s.rig.canvas, s.scene, NULL), WEFT_ERROR_UNKNOWN_TEXTURE);
    assert_picture(&s.rig, "B");
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_moved_scaled_and_tinted),
        cmocka_unit_test(a_pattern_moves_with_its_node_and_takes_its_tint),
        cmocka_unit_test(an_arc_in_a_mirror_runs_the_other_way),
        cmocka_unit_test(sprites_panels_and_text_are_too),
        cmocka_unit_test(an_emitter_is_drawn_whole_however_many_particles_it_has),
        cmocka_unit_test(a_custom_command_gets_its_bounds_on_the_canvas),
        cmocka_unit_test(an_animation_runs_along_the_rows_of_its_sheet),
        cmocka_unit_test(tiles_follow_the_camera_by_their_parallax),
        cmocka_unit_test(culling_changes_no_pixel),
        cmocka_unit_test(a_refused_node_is_reported_and_the_others_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
