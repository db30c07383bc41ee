/* Entities and views in a scene's tree. */
#include "solids.h"

#include "../scene/stage.h"

static solid sheet;

TEST(nodes_place_hide_and_remove_their_entities) {
    stage s = stage_open(40, 40, 8);
    weft_queue *queue;
    assert_ok(weft_queue_create(&(weft_queue_desc){.allocator = weft_system_allocator()}, &queue));
    weft_material3 white = unlit(WHITE);
    weft_lod lod = {solid_sheet(&sheet, 1, 1), .material = &white};
    weft_entity_slot slots[2] = {{&lod, .lod_count = 1}, {&lod, .lod_count = 1}};
    weft_entity body = {.slots = slots, .slot_count = 1},
                arm = {.slots = slots + 1, .slot_count = 1};
    weft_view3 view = {.viewport = {0, 0, 20, 20}, .camera.height = 20};

    weft_node window = stage_add(&s, TOP, (weft_node_desc){.at = {10, 0}});
    weft_node pivot = stage_add(&s, TOP, (weft_node_desc){0});
    weft_node parent = stage_add(&s, pivot, (weft_node_desc){0});
    weft_node child = stage_add(&s, parent, (weft_node_desc){0});
    assert_ok(weft_node_set_view3(s.scene, window, queue, &view));
    assert_ok(weft_node_set_entity(s.scene, pivot, NULL, NULL));
    assert_ok(weft_node_set_entity(s.scene, parent, queue, &body));
    assert_ok(weft_node_set_entity(s.scene, child, queue, &arm));
    weft_transform3 doubled = scaled_at(weft_xyz(0, 0, -5), 2),
                    aside = weft_move3(weft_xyz(3, 0, 0));
    assert_ok(weft_node_place3(s.scene, pivot, &doubled));
    assert_ok(weft_node_place3(s.scene, child, &aside));
    assert_status(weft_node_place3(s.scene, window, &aside), WEFT_ERROR_NOT_ENTITY_NODE);
    stage_draw(&s, (weft_scene_pass){0});
    assert_int_equal(rig_count(&s.rig, WHITE), 2 * 4 * 4);
    assert_color(rig_at(&s.rig, 18, 8), WHITE);
    assert_color(rig_at(&s.rig, 27, 11), WHITE);

    weft_clear(s.rig.canvas, BLACK);
    assert_ok(weft_node_show(s.scene, pivot, false));
    stage_draw(&s, (weft_scene_pass){0});
    assert_int_equal(rig_count(&s.rig, WHITE), 0);
    assert_ok(weft_node_remove(s.scene, parent));
    assert_int_equal(weft_queue_get_slots(queue).count, 0);
    assert_true(weft_node_set_entity(s.scene, child, queue, &arm) != WEFT_OK);
    assert_null(arm.queue);
    weft_queue_free(queue);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_place_hide_and_remove_their_entities)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
