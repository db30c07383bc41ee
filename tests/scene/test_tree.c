/* Order, handles and passes, seen through content that only notes that it was drawn. */
#include "stage.h"

#include <math.h>
#include <string.h>

enum { MOST_NOTES = 128 };

static char notes[MOST_NOTES];
static weft_pose last_pose;
static weft_box last_clip;
static int releases;

static void note(char letter) {
    size_t length = strlen(notes);
    assert_true(length + 1 < sizeof notes);
    notes[length] = letter;
    notes[length + 1] = 0;
}

static weft_status note_draw(const weft_visit *visit, const void *content) {
    note(*(const char *)content);
    last_pose = visit->pose;
    last_clip = weft_canvas_clip(visit->canvas);
    return WEFT_OK;
}

static void note_release(void *content) {
    (void)content;
    releases++;
}

static const weft_content_kind letter_kind = {"letter", note_draw, note_release};

static weft_node add(const stage *s, weft_node parent, char letter, weft_node_desc desc) {
    weft_node node = stage_add(s, parent, desc);
    assert_ok(weft_node_set_content(s->scene, node, &(weft_content){&letter_kind, &letter, 1, 1}));
    return node;
}

#define ADD(s, parent, letter, ...) add(s, parent, letter, (weft_node_desc){__VA_ARGS__})

static const char *drawn(const stage *s, weft_scene_pass pass) {
    notes[0] = 0;
    stage_draw(s, pass);
    return notes;
}

#define assert_drawn(s, expected) assert_string_equal(drawn(s, (weft_scene_pass){0}), expected)

TEST(layers_cross_the_tree_but_stay_inside_groups) {
    stage s = stage_open(8, 8, 5);
    weft_node a = ADD(&s, TOP, 'a', .layer = 0);
    ADD(&s, ADD(&s, a, 'b', .layer = 1), 'c', .order = -1);
    ADD(&s, TOP, 'd', .order = 9);
    ADD(&s, TOP, 'e', .layer = 0);
    assert_drawn(&s, "aedcb");
    assert_ok(weft_node_set(s.scene, a, &(weft_node_desc){.group = true}));
    assert_drawn(&s, "acbed");
    assert_ok(weft_node_show(s.scene, a, false));
    assert_drawn(&s, "ed");
    stage_close(&s);
}

/* The same rules, by recursion and insertion. Node 0 is the top of the tree. */
enum { MODEL_NODES = 40 };

typedef struct model_node {
    weft_node handle;
    int parent, age; /* the parent is -1 once it is removed */
    weft_node_desc desc;
} model_node;

typedef struct model_item {
    int index, layer, order;
    float y;
} model_item;

static model_node model[MODEL_NODES];

/* NOLINTBEGIN(misc-no-recursion): the model is the plain way to say it. */
static void model_gather(model_item above, int ages, bool by_y, model_item *items, int *count) {
    for (int age = 0; age < ages; age++)
        for (int i = 1; i < MODEL_NODES; i++) {
            const weft_node_desc *d = &model[i].desc;
            if (model[i].parent != above.index || model[i].age != age || d->hidden) continue;
            model_item item = {i, above.layer + d->layer, above.order + d->order,
                               above.y + d->at.y};
            int at = (*count)++;
            for (; at > 0; at--) {
                model_item o = items[at - 1];
                int sooner = (o.layer - item.layer) * 1000 + o.order - item.order;
                if (sooner < 0 || (sooner == 0 && !(by_y && item.y < o.y))) break;
                items[at] = o;
            }
            items[at] = item;
            if (!d->group && !d->sort) model_gather(item, ages, by_y, items, count);
        }
}

static void model_draw(int group, float y, int ages) {
    model_item items[MODEL_NODES];
    int count = 0;
    model_gather((model_item){group, 0, 0, y}, ages, model[group].desc.sort, items, &count);
    for (const model_item *item = items; item < items + count; item++) {
        note((char)('0' + item->index));
        const weft_node_desc *desc = &model[item->index].desc;
        if (desc->group || desc->sort) model_draw(item->index, item->y, ages);
    }
}
/* NOLINTEND(misc-no-recursion) */

static bool model_is_below(int node, int above) {
    while (node > 0 && node != above) node = model[node].parent;
    return node == above;
}

static int below(uint32_t *seed, uint32_t limit) {
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 12) % limit);
}

static void model_remove(const stage *s, int node) {
    assert_ok(weft_node_remove(s->scene, model[node].handle));
    bool gone[MODEL_NODES];
    for (int i = 0; i < MODEL_NODES; i++) gone[i] = model_is_below(i, node);
    for (int i = 0; i < MODEL_NODES; i++) {
        if (!gone[i]) continue;
        model[i].parent = -1;
        assert_status(weft_node_show(s->scene, model[i].handle, true), WEFT_ERROR_UNKNOWN_NODE);
    }
}

static void change_at_random(const stage *s, uint32_t *seed, int age) {
    int node = 1 + below(seed, MODEL_NODES - 1), parent = below(seed, MODEL_NODES);
    if (model[parent].parent < 0) parent = 0;
    if (model[node].parent < 0) {
        weft_node_desc desc = {.at.y = (float)below(seed, 3)};
        desc.layer = (int16_t)(below(seed, 8) == 0);
        desc.order = (int16_t)(below(seed, 3) - 1);
        desc.hidden = below(seed, 16) == 0;
        desc.group = below(seed, 6) == 0;
        desc.sort = below(seed, 6) ? NULL : weft_sort_by_y;
        weft_node handle = add(s, model[parent].handle, (char)('0' + node), desc);
        model[node] = (model_node){handle, parent, age, desc};
    } else if (below(seed, 6) == 0) {
        model_remove(s, node);
    } else {
        bool cycle = model_is_below(parent, node);
        assert_status(weft_node_set_parent(s->scene, model[node].handle, model[parent].handle),
                      cycle ? WEFT_ERROR_NODE_CYCLE : WEFT_OK);
        if (!cycle) model[node].parent = parent, model[node].age = age;
    }
}

static void check_against_the_model(uint32_t seed) {
    stage s = stage_open(8, 128, MODEL_NODES - 1);
    for (int i = 0; i < MODEL_NODES; i++) model[i] = (model_node){.parent = i ? -1 : 0};
    model[0].desc.sort = seed % 2 ? weft_sort_by_y : NULL;
    for (int age = 0; age < 120; age++) {
        change_at_random(&s, &seed, age);
        if (age % 8) continue;
        char found[MOST_NOTES];
        memcpy(found, drawn(&s, (weft_scene_pass){.sort = model[0].desc.sort}), sizeof found);
        notes[0] = 0;
        model_draw(0, 0, age + 1);
        assert_string_equal(found, notes);
    }
    stage_close(&s);
}

TEST(random_trees_are_drawn_in_the_order_of_the_model) {
    rig_for_each_case(60, check_against_the_model);
}

TEST(poses_tints_and_clips_are_inherited) {
    stage s = stage_open(64, 64, 2);
    weft_node parent = stage_add(&s, TOP,
                                 (weft_node_desc){{30, 20},
                                                  weft_scale_xy(-2, 2),
                                                  WEFT_PI / 2,
                                                  weft_opacity(128),
                                                  .clips = true,
                                                  .clip = {-5, -2, 5, 2}});
    ADD(&s, parent, 'a', {3, 1}, weft_scale_by(3), 0.5F,
        .tint = weft_tint_of(weft_rgb(255, 128, 0)));
    assert_drawn(&s, "a");
    weft_pose pose = {
        {28, 14}, {-6, 6}, WEFT_PI / 2 - 0.5F, weft_tint_of(weft_rgba(255, 128, 0, 128))};
    assert_memory_equal(&last_pose, &pose, sizeof pose);
    assert_memory_equal(&last_clip, &((weft_box){26, 10, 34, 30}), sizeof last_clip);
    assert_int_equal(weft_canvas_clip(s.rig.canvas).x1, 64);
    stage_close(&s);
}

TEST(nodes_out_of_sight_are_culled_but_not_their_children) {
    stage s = stage_open(8, 8, 4);
    ADD(&s, ADD(&s, TOP, 'a', .at = {100, 0}), 'b', .at = {-100, 0});
    ADD(&s, ADD(&s, TOP, 'c', .clips = true, .clip = {9, 0, 20, 8}), 'd', .layer = 0);
    assert_drawn(&s, "b");
    weft_scene_stats stats = weft_scene_query(s.scene);
    assert_memory_equal(&stats, &((weft_scene_stats){4, 4, 1, 2}), sizeof stats);
    stage_close(&s);
}

TEST(a_deep_tree_of_clips_and_groups_needs_no_deep_stack) {
    enum { DEPTH = 200000 };
    stage s = stage_open(8, 8, DEPTH + 1);
    weft_node_desc desc = {.group = true, .clips = true, .clip = {0, 0, 4, 4}};
    weft_node top = stage_add(&s, TOP, desc), node = top;
    for (int i = 1; i < DEPTH; i++) node = stage_add(&s, node, desc);
    ADD(&s, node, 'a', .layer = 0);
    assert_drawn(&s, "a");
    assert_ok(weft_node_remove(s.scene, top));
    assert_int_equal(weft_scene_query(s.scene).nodes, 0);
    stage_close(&s);
}

TEST(stale_and_foreign_handles_are_refused) {
    stage s = stage_open(8, 8, 1), other = stage_open(8, 8, 1);
    weft_node old = ADD(&s, TOP, 'a', .layer = 0), foreign = ADD(&other, TOP, 'x', .layer = 0),
              failed;
    assert_status(weft_node_add(s.scene, TOP, NULL, &failed), WEFT_ERROR_SCENE_FULL);
    releases = 0;
    assert_ok(weft_node_remove(s.scene, old));
    assert_int_equal(releases, 1);
    weft_node fresh = ADD(&s, TOP, 'b', .layer = 0), refused[] = {old, foreign, failed};
    for (size_t i = 0; i < 3; i++) {
        assert_status(weft_node_remove(s.scene, refused[i]), WEFT_ERROR_UNKNOWN_NODE);
        assert_status(weft_node_set_parent(s.scene, fresh, refused[i]), WEFT_ERROR_UNKNOWN_NODE);
        assert_null(weft_node_content(s.scene, refused[i], &letter_kind));
    }
    assert_status(weft_node_remove(s.scene, TOP), WEFT_ERROR_UNKNOWN_NODE);
    assert_drawn(&s, "b");
    weft_block block = {s.memory, weft_scene_memory_needed(1)};
    assert_ok(weft_scene_create(s.rig.renderer, block, &s.scene));
    ADD(&s, TOP, 'c', .layer = 0);
    assert_status(weft_node_remove(s.scene, old), WEFT_ERROR_UNKNOWN_NODE);
    stage_close(&s);
    stage_close(&other);
}

TEST(bad_input_changes_nothing) {
    stage s = stage_open(8, 8, 1);
    weft_node node = ADD(&s, TOP, 'a', .at = {1, 2});
    assert_status(weft_node_move(s.scene, node, (weft_vec2){NAN, 0}), WEFT_ERROR_NOT_FINITE);
    assert_status(weft_node_rotate(s.scene, node, INFINITY), WEFT_ERROR_NOT_FINITE);
    assert_status(weft_node_scale(s.scene, node, (weft_scale){.x = 2}), WEFT_ERROR_BARE_SCALE);
    weft_content large = {&letter_kind, notes, WEFT_MAX_CONTENT_BYTES + 1, 0};
    assert_status(weft_node_set_content(s.scene, node, &large), WEFT_ERROR_CONTENT_TOO_LARGE);
    assert_status(weft_node_set_text(s.scene, node, NULL), WEFT_ERROR_NULL);
    weft_block small = {s.memory, weft_scene_memory_needed(0) - 1};
    assert_status(weft_scene_create(s.rig.renderer, small, &s.scene), WEFT_ERROR_OUT_OF_MEMORY);
    assert_int_equal(weft_scene_memory_needed(WEFT_MAX_NODES + 1), 0);
    assert_drawn(&s, "a");
    assert_true(last_pose.at.x == 1 && last_pose.scale.x == 1 && last_pose.angle == 0);
    stage_close(&s);
}

static void note_edge(const weft_visit *visit) {
    note(visit->node.id ? '>' : '|');
}

static bool shift_or_skip(weft_visit *visit) {
    note('<');
    assert_status(weft_node_remove(visit->pass->user, visit->node), WEFT_ERROR_SCENE_BUSY);
    visit->pose.at.x += 100;
    return !visit->user;
}

TEST(passes_pick_nodes_by_tag_and_run_their_hooks) {
    stage s = stage_open(8, 8, 3);
    ADD(&s, ADD(&s, TOP, 'a', .tags = 1, .user = &s), 'b', .tags = 2);
    ADD(&s, TOP, 'c', .at = {-99, 0});
    assert_string_equal(drawn(&s, (weft_scene_pass){.only_tags = 1}), "ab");
    assert_string_equal(drawn(&s, (weft_scene_pass){.skip_tags = 2}), "a");
    weft_scene_pass hooked = {.begin = note_edge,
                              .before_node = shift_or_skip,
                              .after_node = note_edge,
                              .end = note_edge,
                              .user = s.scene};
    assert_string_equal(drawn(&s, hooked), "|<<b><c>|");
    assert_true(last_pose.at.x == 1);
    stage_close(&s);
}

static uint32_t tick(void *now) {
    return *(uint32_t *)now += 7;
}

static void sum_letters(void *total, const char *kind, uint32_t ns) {
    assert_string_equal(kind, "letter");
    *(uint32_t *)total += ns;
}

TEST(a_profiler_hears_of_every_node_by_its_kind) {
    uint32_t now = 0, total = 0, pixel = 0;
    weft_pixels screen = {&pixel, 4, 1, 1, WEFT_FORMAT_RGBA8888};
    weft_display display = weft_memory_display(&screen);
    weft_config config = {.display = &display, .clock_ns = tick, .user = &now};
    stage s = {rig_open_with(config, WEFT_FORMAT_RGBA8888, 8, 8), test_malloc(2048), NULL};
    assert_ok(weft_scene_create(s.rig.renderer, (weft_block){s.memory, 2048}, &s.scene));
    ADD(&s, ADD(&s, TOP, 'a', .layer = 0), 'b', .layer = 0);
    assert_ok(weft_scene_set_profiler(s.scene, sum_letters, &total));
    assert_drawn(&s, "ab");
    assert_ok(weft_scene_set_profiler(s.scene, NULL, NULL));
    assert_drawn(&s, "ab");
    assert_int_equal(total, 14);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_cross_the_tree_but_stay_inside_groups),
        cmocka_unit_test(random_trees_are_drawn_in_the_order_of_the_model),
        cmocka_unit_test(poses_tints_and_clips_are_inherited),
        cmocka_unit_test(nodes_out_of_sight_are_culled_but_not_their_children),
        cmocka_unit_test(a_deep_tree_of_clips_and_groups_needs_no_deep_stack),
        cmocka_unit_test(stale_and_foreign_handles_are_refused),
        cmocka_unit_test(bad_input_changes_nothing),
        cmocka_unit_test(passes_pick_nodes_by_tag_and_run_their_hooks),
        cmocka_unit_test(a_profiler_hears_of_every_node_by_its_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
