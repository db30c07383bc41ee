/* The render queue, and the default strategy's rules with worked numbers. */
#include "solids.h"

#include <math.h>
#include <string.h>

enum { MOST = 300 };

static solid shapes[3];
static weft_material3 paints[3]; /* the last is glass */
static weft_lod levels[3], single[MOST];
static weft_entity entities[MOST];
static weft_entity_slot slots[MOST];
static weft_queue *queue;
static uint32_t added;

/* The view is twice as high as it is far, and the sheets are 2 high: a share is 1 / distance. */
#define PASS(...) (&(weft_queue_pass){WIDE_CAMERA, {0, 0, 64, 64}, __VA_ARGS__})
#define OPAQUE PASS(.transparent = false)

#define CHANGE_SETTING(field, value) \
    do { \
        weft_strategy_settings settings = weft_queue_settings(queue); \
        settings.field = (value); \
        assert_ok(weft_queue_set_settings(queue, &settings)); \
    } while (0)

static int open_queue(void **state) {
    (void)state;
    static const float metrics[3] = {0.6F, 0.1F, 0.3F};
    for (uint32_t i = 0; i < 3; i++) {
        paints[i] = unlit(weft_rgba((uint8_t)(i * 100), 50, 255, i == 2 ? 100 : 255));
        levels[i] = (weft_lod){solid_sheet(&shapes[i], i + 1, 1), .metric = metrics[i]};
    }
    paints[2].alpha = WEFT_ALPHA_TRANSLUCENT;
    added = 0;
    return (int)weft_queue_create(&(weft_queue_desc){.allocator = weft_system_allocator()}, &queue);
}

static int close_queue(void **state) {
    (void)state;
    weft_queue_free(queue);
    return 0;
}

static weft_entity *add_with(const weft_lod *lods, uint32_t count, weft_vec3 at) {
    slots[added] = (weft_entity_slot){lods, .lod_count = count};
    entities[added] = (weft_entity){weft_move3(at), &slots[added], .slot_count = 1};
    assert_ok(weft_queue_add(queue, &entities[added]));
    return &entities[added++];
}

static weft_entity *add(uint32_t paint, uint32_t shape, float distance) {
    single[added] = (weft_lod){&shapes[shape].mesh, .material = &paints[paint]};
    return add_with(&single[added], 1, weft_xyz(0, 0, -distance));
}

/* Each instance as the digit of its distance, with a space between batches. */
static const char *baked_by(const weft_queue_pass *pass) {
    static char text[64];
    assert_ok(weft_queue_bake(queue, pass));
    weft_baked_queue baked = weft_queue_get_baked(queue);
    size_t length = 0;
    for (size_t i = 0; i < baked.count; i++) {
        if (i) text[length++] = ' ';
        for (uint32_t k = 0; k < baked.batches[i].count; k++)
            text[length++] = (char)('0' - (int)baked.batches[i].transforms[k].m[2][3]);
    }
    text[length] = 0;
    return text;
}

static uint32_t level_at(float share) {
    entities[0].transform = weft_move3(weft_xyz(0, 0, -1 / share));
    assert_ok(weft_queue_bake(queue, OPAQUE));
    uint32_t level = slots[0].chosen;
    assert_ptr_equal(weft_queue_get_baked(queue).batches->mesh, levels[level].mesh);
    assert_int_equal(weft_queue_last_bake(queue).lods_chosen[level], 1);
    return level;
}

TEST(the_level_is_the_smallest_metric_not_below_the_share) {
    add_with(levels, 3, weft_xyz(0, 0, 0));
    assert_int_equal(level_at(0.05F), 1);
    assert_int_equal(level_at(0.1F), 1);
    assert_int_equal(level_at(0.2F), 2);
    assert_int_equal(level_at(0.3F), 2);
    assert_int_equal(level_at(0.31F), 0);
    assert_int_equal(level_at(0.9F), 0);
    CHANGE_SETTING(quality, 2);
    assert_int_equal(level_at(0.2F), 0); /* counts as 0.4 */
    CHANGE_SETTING(lod, false);
    assert_int_equal(level_at(0.01F), 0);
}

TEST(scale_counts_and_an_orthographic_share_ignores_distance) {
    add_with(levels, 3, weft_xyz(0, 0, 0))->transform = scaled_at(weft_xyz(0, 0, -20), 4);
    assert_ok(weft_queue_bake(queue, OPAQUE));
    assert_int_equal(slots[0].chosen, 2); /* 8 of 40 */
    assert_ok(
        weft_queue_bake(queue, &(weft_queue_pass){{.height = 100}, .viewport = {0, 0, 9, 9}}));
    assert_int_equal(slots[0].chosen, 1); /* 8 of 100 */
}

TEST(hysteresis_keeps_a_level_a_little_past_its_range) {
    add_with(levels, 3, weft_xyz(0, 0, 0));
    CHANGE_SETTING(hysteresis, 0.1F);
    assert_int_equal(level_at(0.29F), 2);
    assert_int_equal(level_at(0.32F), 2);
    assert_int_equal(level_at(0.34F), 0);
    assert_int_equal(level_at(0.28F), 0);
    assert_int_equal(level_at(0.26F), 2);
}

static void add_mixture(void) {
    add(0, 0, 7), add(1, 0, 2), add(0, 1, 4), add(0, 0, 1), add(1, 0, 6), add(0, 1, 3);
    add(2, 0, 5), add(2, 0, 9), add(2, 1, 8);
}

TEST(opaque_goes_by_material_then_mesh_then_front_to_back) {
    add_mixture();
    CHANGE_SETTING(order, WEFT_ORDER_BY_MATERIAL);
    assert_non_null(strstr("17 34 26|34 17 26|26 17 34|26 34 17", baked_by(OPAQUE)));
    weft_queue_stats stats = weft_queue_last_bake(queue);
    assert_int_equal(stats.commands_before, 6);
    assert_int_equal(stats.commands_after, 3);
    assert_int_equal(stats.triangles_submitted, 4 * 2 + 2 * 8);
    assert_non_null(strstr("1267 34|34 1267", baked_by(PASS(.override = &paints[1]))));
    assert_ptr_equal(weft_queue_get_baked(queue).batches[1].material, &paints[1]);
}

TEST(the_other_orders_and_collapsing) {
    add_mixture();
    CHANGE_SETTING(order, WEFT_ORDER_FRONT_TO_BACK);
    assert_string_equal(baked_by(OPAQUE), "1 2 34 6 7");
    assert_string_equal(baked_by(PASS(.transparent = true, .append = true)), "1 2 34 6 7 9 8 5");
    CHANGE_SETTING(collapsing, false);
    assert_string_equal(baked_by(OPAQUE), "1 2 3 4 6 7");
    CHANGE_SETTING(ordering, false);
    assert_string_equal(baked_by(OPAQUE), "7 2 4 1 6 3");
}

TEST(culling_goes_by_a_levels_bounds) {
    add(0, 0, 1)->hidden = true;
    add(0, 0, 2)->transform.m[0][3] = 2.9F;
    add(0, 0, 3)->transform.m[0][3] = 4.3F;
    add(0, 0, -4), add(0, 0, 300);
    assert_string_equal(baked_by(OPAQUE), "2");
    assert_int_equal(weft_queue_last_bake(queue).entities_culled, 3);
    single[2].bounds = (weft_box3){{-2, -1, 0}, {1, 1, 0}};
    assert_string_equal(baked_by(OPAQUE), "23");
}

TEST(culling_and_collapsing_change_no_pixel) {
    random_source source = {1};
    solid_ball(&shapes[1], 6);
    for (int i = 0; i < MOST; i++) {
        uint32_t paint = random_below(&source, 3);
        weft_entity *entity = add(paint, random_below(&source, 3), 0);
        for (int axis = 0; axis < 3; axis++)
            entity->transform.m[axis][3] = (float)random_between(&source, -12, 12);
    }
    for (int order = 0; order < 2; order++) {
        test_rig rigs[2];
        CHANGE_SETTING(order, (weft_opaque_order)order);
        for (int on = 0; on < 2; on++) {
            rigs[on] = rig_open(WEFT_FORMAT_RGBA8888, 90, 70);
            CHANGE_SETTING(culling, on);
            CHANGE_SETTING(collapsing, on);
            assert_ok(
                weft_draw_queue(rigs[on].canvas, queue, &(weft_view3){.camera = WIDE_CAMERA}));
        }
        weft_queue_stats stats = weft_queue_last_bake(queue);
        assert_in_range(stats.entities_culled, MOST / 2, MOST - 20);
        assert_true(stats.commands_after < stats.commands_before);
        assert_in_range(rig_count(&rigs[0], TRANSPARENT), 0, 90 * 70 / 2);
        assert_true(rig_same(&rigs[0].pixels, &rigs[1].pixels));
        for (int on = 0; on < 2; on++) rig_close(&rigs[on]);
    }
}

static void count_in(void *user, weft_entity_slot *slot) {
    assert_non_null(slot->entity);
    ++*(int *)user;
}

static void count_out(void *user, weft_entity_slot *slot) {
    assert_non_null(slot->entity);
    --*(int *)user;
}

static weft_status bake_backwards(void *user, weft_queue *baked, const weft_queue_pass *pass) {
    (void)user, (void)pass;
    assert_status(weft_queue_remove(baked, entities), WEFT_ERROR_QUEUE_BAKING);
    weft_queue_slots all = weft_queue_get_slots(baked);
    for (uint32_t i = all.count; i--;)
        assert_ok(weft_queue_emit(baked, all.slots[i]->lods->mesh, NULL,
                                  &all.slots[i]->entity->transform));
    return WEFT_OK;
}

TEST(a_users_strategy_is_told_of_slots_and_bakes) {
    int known = 0;
    add(0, 0, 1);
    weft_strategy own = {bake_backwards, count_in, count_out, &known};
    assert_ok(weft_queue_set_strategy(queue, &own));
    add(0, 0, 2), add(0, 0, 3), add(0, 0, 4);
    assert_string_equal(baked_by(OPAQUE), "4321");
    assert_ok(weft_queue_remove(queue, &entities[1]));
    assert_int_equal(known, 3);
    assert_ok(weft_queue_set_strategy(queue, NULL));
    assert_int_equal(known, 0);
    assert_string_equal(baked_by(OPAQUE), "134");
}

TEST(a_block_holds_its_slots_and_misuse_is_named) {
    static uint64_t block[256];
    weft_queue_free(queue);
    assert_ok(weft_queue_create(&(weft_queue_desc){.memory = {block, weft_queue_memory_needed(2)}},
                                &queue));
    add(0, 0, 1), add(1, 0, 2);
    assert_string_equal(baked_by(OPAQUE), "1 2");
    weft_entity_slot slot = {levels, .lod_count = 3};
    weft_entity extra = {.slots = &slot, .slot_count = 1};
    assert_status(weft_queue_add(queue, &extra), WEFT_ERROR_OUT_OF_MEMORY);
    assert_status(weft_queue_remove(queue, &extra), WEFT_ERROR_NOT_QUEUED);
    assert_status(weft_queue_add(queue, entities), WEFT_ERROR_ALREADY_QUEUED);
    assert_status(weft_queue_add(queue, &(weft_entity){0}), WEFT_ERROR_EMPTY_ENTITY);
    assert_status(weft_queue_emit(queue, levels->mesh, NULL, &extra.transform),
                  WEFT_ERROR_NOT_BAKING);
    assert_status(weft_queue_set_settings(queue, &(weft_strategy_settings){0}),
                  WEFT_ERROR_BAD_CONFIG);
    assert_status(weft_queue_set_settings(queue, &(weft_strategy_settings){.quality = NAN}),
                  WEFT_ERROR_NOT_FINITE);
}

#define WITH_QUEUE(test) cmocka_unit_test_setup_teardown(test, open_queue, close_queue)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_QUEUE(the_level_is_the_smallest_metric_not_below_the_share),
        WITH_QUEUE(scale_counts_and_an_orthographic_share_ignores_distance),
        WITH_QUEUE(hysteresis_keeps_a_level_a_little_past_its_range),
        WITH_QUEUE(opaque_goes_by_material_then_mesh_then_front_to_back),
        WITH_QUEUE(the_other_orders_and_collapsing),
        WITH_QUEUE(culling_goes_by_a_levels_bounds),
        WITH_QUEUE(culling_and_collapsing_change_no_pixel),
        WITH_QUEUE(a_users_strategy_is_told_of_slots_and_bakes),
        WITH_QUEUE(a_block_holds_its_slots_and_misuse_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
