#include "scene/pose.h"

#define BATCH 48 /* particles on the stack at a time */

typedef struct held_emitter {
    const weft_emitter *emitter;
    weft_blend blend;
} held_emitter;

static weft_particle posed(const weft_pose *pose, weft_particle p) {
    return (weft_particle){weft_pose_at(pose, p.at), weft_pose_length(pose, p.size),
                           weft_is_white(pose->tint) ? p.color : weft_tinted(p.color, pose->tint)};
}

static weft_status draw_emitter(const weft_visit *visit, const void *content) {
    const held_emitter *held = content;
    const weft_emitter *emitter = held->emitter;
    weft_particle items[BATCH];
    weft_particles batch = {.items = items, .blend = held->blend};
    weft_status status = WEFT_OK;
    for (uint32_t i = 0; i < emitter->count && status == WEFT_OK;) {
        for (batch.count = 0; batch.count < BATCH && i < emitter->count; i++)
            items[batch.count++] = posed(&visit->pose, emitter->pool[i].particle);
        status = weft_draw_particles(visit->canvas, &batch);
    }
    return status;
}

weft_status weft_node_set_emitter(weft_scene *scene, weft_node node, const weft_emitter *emitter,
                                  weft_blend blend) {
    static const weft_content_kind kind = {.name = "emitter", .draw = draw_emitter};
    held_emitter held = {emitter, blend};
    return emitter
               ? weft_node_set_content(scene, node, &(weft_content){&kind, &held, sizeof held, 0})
               : WEFT_ERROR_NULL;
}
