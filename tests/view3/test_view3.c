/* The rules of 3D, with worked numbers. */
#include "solids.h"

#include <math.h>

#define RED weft_rgb(255, 0, 0)
#define BLUE weft_rgb(0, 0, 255)
#define WIDE ((weft_view3){.camera = WIDE_CAMERA})
/* It fills a square view under the wide camera. */
#define WALL scaled_at(weft_xyz(0, 0, -2), 2)

static solid sheet;

static test_rig open_square(weft_cpu cpu, int32_t side) {
    solid_sheet(&sheet, 1, 1);
    return rig_open_with((weft_config){.cpu = cpu}, WEFT_FORMAT_RGBA8888, side, side);
}

static void expect_exactly(const test_rig *rig, weft_box box, weft_color color) {
    for (int32_t y = box.y0; y < box.y1; y++)
        for (int32_t x = box.x0; x < box.x1; x++) assert_color(rig_at(rig, x, y), color);
    assert_int_equal(rig_count(rig, color), (box.x1 - box.x0) * (box.y1 - box.y0));
}

TEST(ground_through_the_near_plane_fills_the_lower_half) {
    FOR_EACH_CPU (cpu) {
        test_rig rig = open_square(cpu, 64);
        assert_ok(draw_one(rig.canvas, WIDE, &sheet.mesh, unlit(RED), floor_at(-1, 1000, 100)));
        expect_exactly(&rig, (weft_box){0, 32, 64, 64}, RED);
        rig_close(&rig);
    }
}

TEST(the_far_plane_cuts_at_its_distance) {
    test_rig rig = open_square(WEFT_CPU_AUTO, 64);
    weft_view3 view = WIDE;
    view.camera.far_plane = 4; /* where the ground is 8 rows below the horizon */
    assert_ok(draw_one(rig.canvas, view, &sheet.mesh, unlit(RED), floor_at(-1, 1000, 100)));
    expect_exactly(&rig, (weft_box){0, 40, 64, 64}, RED);
    rig_close(&rig);
}

TEST(a_clip_means_the_same_pixels_as_in_2d) {
    test_rig rig = open_square(WEFT_CPU_AUTO, 64);
    assert_ok(weft_push_clip(rig.canvas, weft_box_at(8, 4, 16, 8)));
    assert_ok(draw_one(rig.canvas, WIDE, &sheet.mesh, unlit(RED), WALL));
    expect_exactly(&rig, weft_box_at(8, 4, 16, 8), RED);
    rig_close(&rig);
}

TEST(huge_triangles_cover_every_pixel_once) {
    for (int power = 3; power <= 18; power += 3) {
        test_rig rig = open_square(WEFT_CPU_AUTO, 40);
        weft_material3 light = unlit(weft_rgb(10, 20, 30));
        light.alpha = WEFT_ALPHA_ADDITIVE;
        float size = powf(10, (float)power);
        assert_ok(
            draw_one(rig.canvas, WIDE, &sheet.mesh, light, scaled_at(weft_xyz(0, 0, -2), size)));
        assert_int_equal(rig_count(&rig, (weft_color){10, 20, 30, 0}), 40 * 40);
        rig_close(&rig);
    }
}

/* From inside a ball, whose near side crosses the near plane, each ray meets it once. */
static void check_closed_surface(uint32_t number) {
    random_source source = {number};
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 150, 140);
    solid_ball(&sheet, 4 + 2 * random_below(&source, 14));
    weft_material3 light = unlit(weft_rgb(1, 1, 1));
    light.alpha = WEFT_ALPHA_ADDITIVE;
    light.two_sided = true;
    weft_vec3 angles = {(float)number, (float)number * 0.3F, 0};
    weft_transform3 around = weft_place3(weft_xyz(1, 0, 0), angles, weft_xyz(5, 3, 9));
    assert_ok(draw_one(rig.canvas, WIDE, &sheet.mesh, light, around));
    assert_int_equal(rig_count(&rig, (weft_color){1, 1, 1, 0}), 150 * 140);
    rig_close(&rig);
}

TEST(shared_edges_are_watertight) {
    rig_for_each_case(100, check_closed_surface);
}

static void check_coverage(uint32_t number) {
    random_source source = {number};
    test_rig flat = open_square(WEFT_CPU_AUTO, 64), deep = open_square(number % 2, 64);
    int32_t reach = number % 3 ? 6 : 200;
    weft_vec2 at[3];
    for (int i = 0; i < 3; i++) {
        at[i].x = (float)random_between(&source, -2 * reach, 2 * reach) / 2;
        at[i].y = (float)random_between(&source, -2 * reach, 2 * reach) / 2;
        sheet.positions[sheet.indices[i]] = weft_xyz(at[i].x - 32, 32 - at[i].y, 0);
    }
    sheet.desc.index_count = 3;
    weft_material3 material = unlit(RED);
    material.two_sided = true;
    assert_ok(draw_one(deep.canvas, (weft_view3){.camera.height = 64}, solid_rebuild(&sheet),
                       material, weft_move3(weft_xyz(0, 0, -1))));
    rig_triangle(&flat, at[0], at[1], at[2], RED);
    assert_true(rig_same(&deep.pixels, &flat.pixels));
    rig_close(&flat);
    rig_close(&deep);
}

TEST(coverage_and_ties_are_those_of_2d_triangles) {
    rig_for_each_case(600, check_coverage);
}

static weft_color centre_of(weft_view3 view, weft_material3 material, weft_transform3 transform) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 9, 9);
    weft_clear(rig.canvas, BLUE);
    assert_ok(draw_one(rig.canvas, view, &sheet.mesh, material, transform));
    weft_color color = rig_at(&rig, 4, 4);
    rig_close(&rig);
    return color;
}

static void expect_near(weft_color found, int r, int g, int b) {
    assert_in_range(found.r + 1, r, r + 2);
    assert_in_range(found.g + 1, g, g + 2);
    assert_in_range(found.b + 1, b, b + 2);
}

TEST(backs_are_culled_unless_two_sided_and_mirrors_keep_their_fronts) {
    solid_sheet(&sheet, 1, 1);
    weft_vec3 at = {0, 0, -2};
    weft_transform3 away = weft_place3(at, weft_xyz(0, WEFT_PI, 0), weft_xyz(1, 1, 1));
    weft_transform3 mirrored = weft_place3(at, weft_xyz(0, 0, 0), weft_xyz(-1, 1, 1));
    weft_material3 lit = {0};
    assert_color(centre_of(WIDE, lit, away), BLUE);
    assert_color(centre_of(WIDE, lit, mirrored), WHITE);
    lit.two_sided = true;
    assert_color(centre_of(WIDE, lit, away), WHITE);
}

TEST(lights_follow_lambert) {
    solid_sheet(&sheet, 2, 1);
    weft_light light = {.color = {200, 100, 0, 255}, .direction = {0, -sqrtf(3), -1}};
    weft_view3 view = {.camera = WIDE_CAMERA, {20, 20, 20, 255}, &light, 1};
    weft_material3 material = {0};
    expect_near(centre_of(view, material, WALL), 120, 70, 20); /* at 60 degrees, half */
    material.shading = WEFT_SHADING_FLAT;
    material.glow = weft_rgb(0, 0, 30);
    expect_near(centre_of(view, material, WALL), 120, 70, 50);
    light = (weft_light){WEFT_LIGHT_POINT, {160, 0, 0, 255}, .range = 4};
    expect_near(centre_of(view, (weft_material3){0}, WALL), 110, 20, 20); /* (1 - 4/16)^2 */
}

TEST(alpha_modes_and_fog_have_worked_values) {
    solid_sheet(&sheet, 1, 1);
    weft_material3 half = unlit((weft_color){128, 0, 0, 128});
    half.alpha = WEFT_ALPHA_TRANSLUCENT;
    assert_color(centre_of(WIDE, half, WALL), weft_rgb(128, 0, 127));
    half.alpha = WEFT_ALPHA_ADDITIVE;
    assert_color(centre_of(WIDE, half, WALL), weft_rgb(128, 0, 255));
    half.alpha = WEFT_ALPHA_CUTOUT;
    assert_color(centre_of(WIDE, half, WALL), weft_rgb(128, 0, 0));
    half.cutoff = 129;
    assert_color(centre_of(WIDE, half, WALL), BLUE);
    weft_view3 view = {.camera = WIDE_CAMERA, .fog = {{0, 200, 0, 255}, 1, 5}};
    assert_color(centre_of(view, unlit(RED), WALL), weft_rgb(191, 50, 0));
    view.fog.end = 1.5F;
    assert_color(centre_of(view, unlit(RED), WALL), weft_rgb(0, 200, 0));
}

TEST(an_unlit_colour_is_that_of_a_fill_on_every_format) {
    solid_sheet(&sheet, 1, 1);
    FOR_EACH_FORMAT (format) {
        test_rig rig = rig_open(format, 9, 9);
        for (int c = 0; c < 256; c++) {
            weft_color color = weft_rgb((uint8_t)c, (uint8_t)(255 - c), (uint8_t)(c * 7));
            weft_clear(rig.canvas, color);
            weft_color expected = rig_at(&rig, 4, 4);
            weft_clear(rig.canvas, BLACK);
            assert_ok(draw_one(rig.canvas, WIDE, &sheet.mesh, unlit(color), WALL));
            assert_color(rig_at(&rig, 4, 4), expected);
        }
        rig_close(&rig);
    }
}

static weft_color near_then_far(weft_depth_mode near_mode, weft_depth_mode far_mode) {
    test_rig rig = open_square(WEFT_CPU_AUTO, 9);
    weft_material3 materials[2] = {unlit(RED), unlit(BLUE)};
    materials[0].depth = near_mode;
    materials[1].depth = far_mode;
    weft_transform3 places[2] = {scaled_at(weft_xyz(0, 0, -150), 99),
                                 scaled_at(weft_xyz(0, 0, -150.05F), 99)};
    weft_batch3 batches[2] = {{&sheet.mesh, &materials[0], &places[0], 1},
                              {&sheet.mesh, &materials[1], &places[1], 1}};
    weft_view3 view = {.camera = WIDE_CAMERA, .batches = batches, .batch_count = 2};
    assert_ok(weft_draw_view3(rig.canvas, &view));
    weft_color color = rig_at(&rig, 4, 4);
    rig_close(&rig);
    return color;
}

TEST(depth_is_tested_and_written_as_the_material_says) {
    assert_color(near_then_far(WEFT_DEPTH_AUTO, WEFT_DEPTH_AUTO), RED);
    assert_color(near_then_far(WEFT_DEPTH_WRITE, WEFT_DEPTH_TEST), RED);
    assert_color(near_then_far(WEFT_DEPTH_TEST, WEFT_DEPTH_AUTO), BLUE);
    assert_color(near_then_far(WEFT_DEPTH_AUTO, WEFT_DEPTH_WRITE), BLUE);
    assert_color(near_then_far(WEFT_DEPTH_AUTO, WEFT_DEPTH_OFF), BLUE);
}

TEST(textures_of_any_size_repeat_or_clamp) {
    test_rig rig = open_square(WEFT_CPU_AUTO, 6);
    weft_material3 material = unlit(WHITE);
    material.texture = rig_letters(&rig, "ABCDEFGHI", 3);
    solid_sheet(&sheet, 1, 2);
    assert_ok(draw_one(rig.canvas, WIDE, &sheet.mesh, material, WALL));
    assert_picture(&rig, "ABCCCC/DEFFFF/GHIIII/GHIIII/GHIIII/GHIIII");
    material.wrap = WEFT_WRAP_REPEAT;
    for (int i = 0; i < 4; i++) sheet.uvs[i].x -= 5000;
    assert_ok(draw_one(rig.canvas, WIDE, solid_rebuild(&sheet), material, WALL));
    assert_picture(&rig, "ABCABC/DEFDEF/GHIGHI/ABCABC/DEFDEF/GHIGHI");
    rig_close(&rig);
}

TEST(mipmaps_turn_a_distant_pattern_grey) {
    test_rig rig = open_square(WEFT_CPU_AUTO, 16);
    weft_color texels[24][16] = {0};
    for (int i = 0; i < 256; i++) texels[i / 16][i % 16] = (i ^ i / 16) & 1 ? WHITE : BLACK;
    assert_ok(weft_make_mipmaps(&(weft_pixels){texels, sizeof texels[0], 16, 24, 0}));
    weft_material3 material = unlit(WHITE);
    material.texture = rig_texture(&rig, texels[0], 16, weft_mipmap_sheet_height(16));
    material.mipmaps = true;
    material.wrap = WEFT_WRAP_REPEAT;
    assert_ok(draw_one(rig.canvas, WIDE, &sheet.mesh, material, WALL));
    assert_int_equal(rig_count(&rig, WHITE), 128);
    for (int repeats = 2; repeats < 200; repeats *= 3) {
        solid_sheet(&sheet, 1, (float)repeats);
        assert_ok(draw_one(rig.canvas, WIDE, &sheet.mesh, material, WALL));
        assert_int_equal(rig_count(&rig, weft_rgb(128, 128, 128)), 256);
    }
    material.texture = rig_texture(&rig, texels[0], 16, 23);
    assert_status(draw_one(rig.canvas, WIDE, &sheet.mesh, material, WALL), WEFT_ERROR_BAD_MIPMAPS);
    rig_close(&rig);
}

TEST(a_point_projects_where_it_is_drawn) {
    weft_vec3 at;
    assert_true(weft_project3(&WIDE_CAMERA, (weft_box){10, 0, 74, 64}, weft_xyz(1, 2, -4), &at));
    assert_float_equal(at.x, 50, 0.001);
    assert_float_equal(at.y, 16, 0.001);
    assert_float_equal(at.z, 4, 0.001);
    assert_false(weft_project3(&WIDE_CAMERA, (weft_box){0, 0, 64, 64}, weft_xyz(0, 0, 1), &at));
}

TEST(bad_views_are_refused_by_name) {
    test_rig rig = open_square(WEFT_CPU_AUTO, 9);
    static const weft_light lights[WEFT_MAX_LIGHTS + 1];
    const struct {
        weft_view3 view;
        weft_material3 material;
        weft_status status;
    } cases[] = {
        {{.camera.fov = 60}, .status = WEFT_ERROR_BAD_CAMERA3},
        {{.camera = {.near_plane = 5, .far_plane = 5}}, .status = WEFT_ERROR_BAD_CAMERA3},
        {{.camera.near_plane = -1}, .status = WEFT_ERROR_BAD_CAMERA3},
        {{.camera.target.x = NAN}, .status = WEFT_ERROR_NOT_FINITE},
        {{.fog.end = INFINITY}, .status = WEFT_ERROR_NOT_FINITE},
        {{.viewport = {0, 0, INT32_MAX, 9}}, .status = WEFT_ERROR_BAD_VIEWPORT},
        {{.light_count = 1}, .status = WEFT_ERROR_NULL},
        {{.lights = lights, .light_count = COUNT_OF(lights)}, .status = WEFT_ERROR_TOO_MANY_LIGHTS},
        {.material.texture.id = 7, .status = WEFT_ERROR_UNKNOWN_TEXTURE},
        {.material.texture = weft_surface_texture(rig.surface),
         .status = WEFT_ERROR_TEXTURE_IS_TARGET},
        {.material.depth = (weft_depth_mode)9, .status = WEFT_ERROR_BAD_ENUM}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_status(draw_one(rig.canvas, cases[i].view, &sheet.mesh, cases[i].material, WALL),
                      cases[i].status);
    assert_status(draw_one(rig.canvas, WIDE, &(weft_mesh3){0}, unlit(RED), WALL), WEFT_ERROR_NULL);
    assert_status(
        draw_one(rig.canvas, WIDE, &sheet.mesh, unlit(RED), weft_move3(weft_xyz(NAN, 0, 0))),
        WEFT_ERROR_NOT_FINITE);
    assert_int_equal(rig_count(&rig, TRANSPARENT), 81);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_through_the_near_plane_fills_the_lower_half),
        cmocka_unit_test(the_far_plane_cuts_at_its_distance),
        cmocka_unit_test(a_clip_means_the_same_pixels_as_in_2d),
        cmocka_unit_test(huge_triangles_cover_every_pixel_once),
        cmocka_unit_test(shared_edges_are_watertight),
        cmocka_unit_test(coverage_and_ties_are_those_of_2d_triangles),
        cmocka_unit_test(backs_are_culled_unless_two_sided_and_mirrors_keep_their_fronts),
        cmocka_unit_test(lights_follow_lambert),
        cmocka_unit_test(alpha_modes_and_fog_have_worked_values),
        cmocka_unit_test(an_unlit_colour_is_that_of_a_fill_on_every_format),
        cmocka_unit_test(depth_is_tested_and_written_as_the_material_says),
        cmocka_unit_test(textures_of_any_size_repeat_or_clamp),
        cmocka_unit_test(mipmaps_turn_a_distant_pattern_grey),
        cmocka_unit_test(a_point_projects_where_it_is_drawn),
        cmocka_unit_test(bad_views_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
