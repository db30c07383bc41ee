/* Building and opening 3D meshes. */
#include "solids.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static solid ball;

TEST(a_mesh_reports_its_triangles_and_bounds_and_fits_its_size) {
    const weft_mesh3 *mesh = solid_ball(&ball, 16);
    assert_int_equal(mesh->triangle_count, 512);
    assert_float_equal(mesh->bounds.min.y, -1, 1e-6);
    assert_float_equal(mesh->bounds.max.z, 1, 1e-6);
    assert_int_equal(weft_mesh3_memory_needed(&ball.desc), mesh->size);
    weft_mesh3 other;
    assert_status(weft_mesh3_build(&ball.desc, (weft_block){ball.words, mesh->size - 1}, &other),
                  WEFT_ERROR_OUT_OF_MEMORY);
}

TEST(bad_arrays_are_refused_by_name) {
    weft_block memory = {ball.words, sizeof ball.words};
    weft_mesh3 mesh;
    solid_ball(&ball, 4);
    ball.uvs[3].y = INFINITY;
    assert_status(weft_mesh3_build(&ball.desc, memory, &mesh), WEFT_ERROR_NOT_FINITE);
    ball.indices[5] = 25;
    assert_status(weft_mesh3_build(&ball.desc, memory, &mesh), WEFT_ERROR_INDEX_RANGE);
    ball.desc.index_count = ((size_t)WEFT_MAX_MESH3_TRIANGLES + 1) * 3;
    assert_status(weft_mesh3_build(&ball.desc, memory, &mesh), WEFT_ERROR_TOO_MANY_TRIANGLES);
    ball.desc.index_count = 4;
    assert_status(weft_mesh3_build(&ball.desc, memory, &mesh), WEFT_ERROR_INDEX_COUNT);
    assert_int_equal(weft_mesh3_memory_needed(&ball.desc), 0);
}

TEST(a_mesh_of_no_triangles_draws_nothing) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 9, 9);
    ball.desc = (weft_mesh3_desc){0};
    assert_ok(draw_one(rig.canvas, (weft_view3){0}, solid_rebuild(&ball), unlit(WHITE),
                       weft_move3(weft_xyz(0, 0, -2))));
    assert_int_equal(rig_count(&rig, TRANSPARENT), 81);
    rig_close(&rig);
}

/* The copy has exactly its size, so that a sanitizer sees any read past it. */
TEST(a_changed_byte_is_refused_or_draws_inside_the_target) {
    test_rig rig = rig_open(WEFT_FORMAT_RGB565, 20, 20);
    size_t size = solid_ball(&ball, 8)->size, refused = 0;
    uint8_t *copy = malloc(size);
    weft_mesh3 mesh;
    for (size_t at = 0; at < size; at++) {
        memcpy(copy, ball.words, size);
        assert_status(weft_mesh3_open(copy, at, &mesh), WEFT_ERROR_BAD_MESH);
        copy[at] ^= (uint8_t)(0xC1 >> at % 3);
        if (weft_mesh3_open(copy, size, &mesh) != WEFT_OK) {
            refused++;
            continue;
        }
        assert_int_not_equal(mesh.content, ball.mesh.content);
        assert_ok(draw_one(rig.canvas, (weft_view3){0}, &mesh, (weft_material3){0},
                           weft_move3(weft_xyz(0, 0, -2))));
    }
    assert_in_range(refused, 3 * 128, size - 1); /* every index, at least */
    assert_status(weft_mesh3_open(copy + 1, size - 1, &mesh), WEFT_ERROR_MESH_MISALIGNED);
    free(copy);
    rig_close(&rig);
}

TEST(lengths_and_turns_have_worked_values) {
    assert_float_equal(weft_length3(weft_xyz(2, 3, 6)), 7, 1e-6);
    assert_float_equal(weft_unit3(weft_xyz(0, 3e30F, 4e30F)).z, 0.8, 1e-6);
    assert_float_equal(weft_unit3(weft_xyz(0, 3e-30F, 4e-30F)).y, 0.6, 1e-6);
    weft_vec3 quarters = {WEFT_PI / 2, WEFT_PI / 2, WEFT_PI / 2};
    weft_transform3 t = weft_place3(weft_xyz(10, 0, 0), quarters, weft_xyz(2, 1, 1));
    weft_vec3 moved = weft_apply3(&t, weft_xyz(1, 0, 0)); /* x to y, y to z, z to x */
    assert_float_equal(moved.x, 12, 1e-6);
    assert_float_equal(moved.y + moved.z, 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_reports_its_triangles_and_bounds_and_fits_its_size),
        cmocka_unit_test(bad_arrays_are_refused_by_name),
        cmocka_unit_test(a_mesh_of_no_triangles_draws_nothing),
        cmocka_unit_test(a_changed_byte_is_refused_or_draws_inside_the_target),
        cmocka_unit_test(lengths_and_turns_have_worked_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
