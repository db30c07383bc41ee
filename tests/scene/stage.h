/* A rig with a scene on it. */
#ifndef TESTS_SCENE_STAGE_H
#define TESTS_SCENE_STAGE_H

#include "rig.h"

#define TOP ((weft_node){0})

typedef struct stage {
    test_rig rig;
    void *memory;
    weft_scene *scene;
} stage;

static inline stage stage_open(int32_t width, int32_t height, uint32_t nodes) {
    size_t size = weft_scene_memory_needed(nodes);
    stage s = {rig_open(WEFT_FORMAT_RGBA8888, width, height), test_malloc(size), NULL};
    assert_ok(weft_scene_create(s.rig.renderer, (weft_block){s.memory, size}, &s.scene));
    return s;
}

static inline void stage_close(stage *s) {
    test_free(s->memory);
    rig_close(&s->rig);
}

static inline weft_node stage_add(const stage *s, weft_node parent, weft_node_desc desc) {
    weft_node node;
    assert_ok(weft_node_add(s->scene, parent, &desc, &node));
    return node;
}

static inline void stage_draw(const stage *s, weft_scene_pass pass) {
    assert_ok(weft_draw_scene(s->rig.canvas, s->scene, &pass));
}

#endif
