/* Refused draws: which status, in which order, and that they draw nothing. */
#include "rig.h"

#include <math.h>

static const float not_finite[] = {NAN, INFINITY, -INFINITY};
static const weft_texture never_made = {0x123456789};

static test_rig open_rig(void) {
    return rig_open(WEFT_FORMAT_RGBA8888, 4, 1);
}

static void close_untouched(test_rig *rig) {
    assert_picture(rig, "....");
    rig_close(rig);
}

/* Runs the statement after it with each number that `fields` points to spoilt in each way. */
#define FOR_EACH_SPOILT(fields) \
    for (spoiler each = {fields, COUNT_OF(fields), 0, 0}; spoil_next(&each);)

typedef struct spoiler {
    float *const *fields;
    size_t count, step;
    float saved;
} spoiler;

static bool spoil_next(spoiler *each) {
    if (each->step > 0) *each->fields[(each->step - 1) % each->count] = each->saved;
    if (each->step == each->count * COUNT_OF(not_finite)) return false;
    float *field = each->fields[each->step % each->count];
    each->saved = *field;
    *field = not_finite[each->step++ / each->count];
    return true;
}

TEST(a_fill_checks_its_blend_then_its_numbers) {
    test_rig rig = open_rig();
    weft_fill fill = {.rect = {0, 0, 4, 1}, .color = WHITE};
    float *fields[] = {&fill.rect.x0, &fill.rect.y0, &fill.rect.x1, &fill.rect.y1};
    FOR_EACH_SPOILT (fields)
        assert_status(weft_draw_fill(rig.canvas, &fill), WEFT_ERROR_NOT_FINITE);
    fill.blend = WEFT_BLEND_DITHER + 1;
    FOR_EACH_SPOILT (fields) assert_status(weft_draw_fill(rig.canvas, &fill), WEFT_ERROR_BAD_ENUM);
    close_untouched(&rig);
}

TEST(an_image_checks_enumerations_then_numbers_then_its_texture) {
    test_rig rig = open_rig();
    weft_image image = {.texture = never_made};
    float *fields[] = {&image.rect.x0, &image.rect.y0, &image.rect.x1, &image.rect.y1,
                       &image.uv.x0,   &image.uv.y0,   &image.uv.x1,   &image.uv.y1};
    FOR_EACH_SPOILT (fields)
        assert_status(weft_draw_image(rig.canvas, &image), WEFT_ERROR_NOT_FINITE);
    assert_status(weft_draw_image(rig.canvas, &image), WEFT_ERROR_UNKNOWN_TEXTURE);
    assert_status(weft_draw_image(rig.canvas, &(weft_image){0}), WEFT_ERROR_UNKNOWN_TEXTURE);

    const weft_image unlisted[] = {{.rect.x0 = NAN, .blend = (weft_blend)-1},
                                   {.rect.x0 = NAN, .filter = WEFT_FILTER_BILINEAR + 1},
                                   {.rect.x0 = NAN, .wrap = WEFT_WRAP_REPEAT + 1}};
    for (size_t i = 0; i < COUNT_OF(unlisted); i++)
        assert_status(weft_draw_image(rig.canvas, &unlisted[i]), WEFT_ERROR_BAD_ENUM);
    close_untouched(&rig);
}

TEST(a_sprite_checks_enumerations_then_numbers_then_its_texture) {
    test_rig rig = open_rig();
    weft_sprite sprite = {never_made, .at = {-500, 0}, .scale = weft_scale_by(0)};
    float *fields[] = {&sprite.at.x,    &sprite.at.y,    &sprite.pivot.x, &sprite.pivot.y,
                       &sprite.scale.x, &sprite.scale.y, &sprite.angle};
    FOR_EACH_SPOILT (fields)
        assert_status(weft_draw_sprite(rig.canvas, &sprite), WEFT_ERROR_NOT_FINITE);
    assert_status(weft_draw_sprite(rig.canvas, &sprite), WEFT_ERROR_UNKNOWN_TEXTURE);

    const weft_sprite unlisted[] = {{.angle = NAN, .blend = WEFT_BLEND_DITHER + 1},
                                    {.angle = NAN, .filter = WEFT_FILTER_BILINEAR + 1}};
    for (size_t i = 0; i < COUNT_OF(unlisted); i++)
        assert_status(weft_draw_sprite(rig.canvas, &unlisted[i]), WEFT_ERROR_BAD_ENUM);
    close_untouched(&rig);
}

TEST(a_source_must_lie_inside_the_texture) {
    static const weft_box outside[] = {
        {-1, 0, 2, 1}, {0, -1, 2, 1}, {0, 0, 5, 1}, {0, 0, 4, 2}, {INT32_MIN, 0, INT32_MAX, 1}};
    test_rig rig = open_rig();
    weft_sprite sprite = {.texture = rig_letters(&rig, "ABCD", 4)};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        sprite.source = outside[i];
        assert_status(weft_draw_sprite(rig.canvas, &sprite), WEFT_ERROR_REGION_OUTSIDE);
    }
    sprite.source = (weft_box){2, 0, 2, 1};
    assert_ok(weft_draw_sprite(rig.canvas, &sprite));
    close_untouched(&rig);
}

TEST(a_scale_written_by_hand_is_refused) {
    test_rig rig = open_rig();
    weft_sprite sprite = {rig_letters(&rig, "ABCD", 4), .scale = {.x = 2, .y = 2}};
    assert_status(weft_draw_sprite(rig.canvas, &sprite), WEFT_ERROR_BARE_SCALE);
    assert_status(weft_draw_mesh(rig.canvas, &(weft_mesh){.scale = sprite.scale}),
                  WEFT_ERROR_BARE_SCALE);
    close_untouched(&rig);
}

static void expect_refusal(const test_rig *rig, const weft_mesh *mesh, weft_status status,
                           size_t position) {
    assert_status(weft_draw_mesh(rig->canvas, mesh), status);
    assert_status(weft_last_failure(rig->canvas).status, status);
    assert_int_equal(weft_last_failure(rig->canvas).position, position);
}

TEST(a_mesh_is_checked_whole_and_in_order) {
    test_rig rig = open_rig();
    weft_vertex vertices[] = {{-9, -9, 0, 0, WHITE},
                              {30, 0, 0, 0, WHITE},
                              {0, 30, 0, 0, WHITE},
                              {0, 0, NAN, 0, WHITE},
                              {NAN, 0, 0, 0, WHITE}};
    uint32_t indices[] = {0, 1, 2, 0, 5, UINT32_MAX, 0};
    weft_mesh mesh = {vertices, 5, indices, 7, WEFT_INDEX_32, .texture = never_made};
    assert_status(weft_draw_mesh(rig.canvas, &mesh), WEFT_ERROR_INDEX_COUNT);
    mesh.index_count = 6;
    expect_refusal(&rig, &mesh, WEFT_ERROR_INDEX_RANGE, 4);
    indices[4] = 0;
    expect_refusal(&rig, &mesh, WEFT_ERROR_INDEX_RANGE, 5);
    indices[5] = 0;
    expect_refusal(&rig, &mesh, WEFT_ERROR_NOT_FINITE, 3);
    vertices[3].u = vertices[4].x = 0;
    float *fields[] = {&vertices[4].x, &vertices[4].y, &vertices[4].u, &vertices[4].v};
    FOR_EACH_SPOILT (fields) expect_refusal(&rig, &mesh, WEFT_ERROR_NOT_FINITE, 4);
    assert_status(weft_draw_mesh(rig.canvas, &mesh), WEFT_ERROR_UNKNOWN_TEXTURE);
    assert_picture(&rig, "....");

    mesh.texture = rig_letters(&rig, "A", 1);
    assert_ok(weft_draw_mesh(rig.canvas, &mesh));
    assert_picture(&rig, "AAAA");
    rig_close(&rig);
}

/* Long enough for any check that takes several at a time. */
TEST(a_mesh_reports_a_fault_at_any_position) {
    enum { COUNT = 99 };
    test_rig rig = open_rig();
    weft_vertex vertices[COUNT] = {0};
    uint16_t indices[COUNT];
    for (size_t i = 0; i < COUNT; i++) indices[i] = 10;
    weft_mesh mesh = {vertices, COUNT, indices, COUNT, .first_vertex = 10};
    for (size_t i = 0; i < COUNT; i++) {
        indices[i] = i % 2 == 0 ? 9 : 10 + COUNT;
        expect_refusal(&rig, &mesh, WEFT_ERROR_INDEX_RANGE, i);
        indices[i] = 9 + COUNT;
        float *fields[] = {&vertices[i].x, &vertices[i].y, &vertices[i].u, &vertices[i].v};
        FOR_EACH_SPOILT (fields) expect_refusal(&rig, &mesh, WEFT_ERROR_NOT_FINITE, i);
    }
    close_untouched(&rig);
}

TEST(a_mesh_checks_its_other_fields) {
    test_rig rig = open_rig();
    weft_mesh mesh = {.scale = weft_scale_by(1)};
    assert_ok(weft_draw_mesh(rig.canvas, &mesh));
    float *fields[] = {&mesh.scale.x, &mesh.scale.y, &mesh.offset.x, &mesh.offset.y};
    FOR_EACH_SPOILT (fields)
        assert_status(weft_draw_mesh(rig.canvas, &mesh), WEFT_ERROR_NOT_FINITE);

    const weft_mesh unlisted[] = {{.index_count = 0, .index_type = WEFT_INDEX_32 + 1},
                                  {.blend = WEFT_BLEND_DITHER + 1},
                                  {.filter = WEFT_FILTER_BILINEAR + 1},
                                  {.wrap = WEFT_WRAP_REPEAT + 1}};
    for (size_t i = 0; i < COUNT_OF(unlisted); i++)
        assert_status(weft_draw_mesh(rig.canvas, &unlisted[i]), WEFT_ERROR_BAD_ENUM);
    assert_status(weft_draw_mesh(rig.canvas, &(weft_mesh){.vertex_count = 3}), WEFT_ERROR_NULL);
    assert_status(weft_draw_mesh(rig.canvas, &(weft_mesh){.index_count = 3}), WEFT_ERROR_NULL);
    close_untouched(&rig);
}

TEST(null_pointers_are_refused) {
    test_rig rig = open_rig();
    const weft_status results[] = {weft_clear(NULL, WHITE),
                                   weft_push_clip(NULL, (weft_box){0}),
                                   weft_pop_clip(NULL),
                                   weft_draw_fill(NULL, &(weft_fill){0}),
                                   weft_draw_image(NULL, &(weft_image){0}),
                                   weft_draw_sprite(NULL, &(weft_sprite){0}),
                                   weft_draw_mesh(NULL, &(weft_mesh){0}),
                                   weft_draw_fill(rig.canvas, NULL),
                                   weft_draw_image(rig.canvas, NULL),
                                   weft_draw_sprite(rig.canvas, NULL),
                                   weft_draw_mesh(rig.canvas, NULL)};
    for (size_t i = 0; i < COUNT_OF(results); i++) assert_status(results[i], WEFT_ERROR_NULL);
    close_untouched(&rig);
}

TEST(clips_nest_up_to_the_limit) {
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 64, 8);
    assert_status(weft_pop_clip(rig.canvas), WEFT_ERROR_CLIP_UNDERFLOW);
    for (int32_t i = 1; i <= WEFT_MAX_CLIPS; i++)
        assert_ok(weft_push_clip(rig.canvas, (weft_box){i, -i, 99, 6 + i}));
    assert_status(weft_push_clip(rig.canvas, (weft_box){0}), WEFT_ERROR_CLIP_OVERFLOW);
    for (int32_t i = WEFT_MAX_CLIPS; i >= 1; i--) {
        weft_box clip = weft_canvas_clip(rig.canvas), expected = {i, 0, 64, 7};
        assert_memory_equal(&clip, &expected, sizeof clip);
        assert_ok(weft_pop_clip(rig.canvas));
    }
    assert_status(weft_pop_clip(rig.canvas), WEFT_ERROR_CLIP_UNDERFLOW);
    assert_ok(weft_clear(rig.canvas, WHITE));
    assert_int_equal(rig_count(&rig, WHITE), 64 * 8);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_checks_its_blend_then_its_numbers),
        cmocka_unit_test(an_image_checks_enumerations_then_numbers_then_its_texture),
        cmocka_unit_test(a_sprite_checks_enumerations_then_numbers_then_its_texture),
        cmocka_unit_test(a_source_must_lie_inside_the_texture),
        cmocka_unit_test(a_scale_written_by_hand_is_refused),
        cmocka_unit_test(a_mesh_is_checked_whole_and_in_order),
        cmocka_unit_test(a_mesh_reports_a_fault_at_any_position),
        cmocka_unit_test(a_mesh_checks_its_other_fields),
        cmocka_unit_test(null_pointers_are_refused),
        cmocka_unit_test(clips_nest_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
