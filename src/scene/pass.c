#include "scene/tree.h"

#include "draw/canvas.h"

typedef struct painter {
    weft_scene *scene;
    weft_visit visit;
    weft_status first_failure;
} painter;

WEFT_INLINE bool note(painter *self, weft_status status) {
    if (self->first_failure == WEFT_OK) self->first_failure = status;
    return status == WEFT_OK;
}

WEFT_INLINE void draw_node(painter *self, const weft_node_entry *entry) {
    weft_scene *scene = self->scene;
    weft_visit *visit = &self->visit;
    visit->node.id = entry->id;
    visit->user = entry->desc.user;
    visit->pose = entry->placed.pose;
    visit->pinned = entry->placed.pinned;
    if (visit->pass->before_node && !visit->pass->before_node(visit)) return;
    note(self, scene->draw_timed ? scene->draw_timed(scene, entry, visit)
                                 : entry->kind->draw(visit, entry->content));
    scene->stats.drawn++;
    if (visit->pass->after_node) visit->pass->after_node(visit);
}

WEFT_INLINE bool is_same_clip(weft_bounds a, weft_bounds b) {
    typedef union {
        weft_bounds bounds;
        uint64_t all;
    } in_one;
    return (in_one){a}.all == (in_one){b}.all;
}

/* Each node knows all of its clip, so one on the canvas serves a tree of any depth. */
static void draw_nodes(painter *self) {
    const weft_node_entry *entries = self->scene->entries;
    weft_canvas *canvas = self->visit.canvas;
    weft_bounds clip = entries[0].placed.clip;
    if (!note(self, weft_push_clip(canvas, weft_box_of(clip)))) return;
    for (uint32_t i = entries[0].placed.next_drawn; i; i = entries[i].placed.next_drawn) {
        if (!entries[i].placed.shows) continue;
        if (!is_same_clip(entries[i].placed.clip, clip)) {
            clip = entries[i].placed.clip;
            weft_pop_clip(canvas);
            weft_push_clip(canvas, weft_box_of(clip));
        }
        draw_node(self, &entries[i]);
    }
    weft_pop_clip(canvas);
}

static void draw_pass(painter *self) {
    const weft_visit outside = self->visit;
    const weft_scene_pass *pass = outside.pass;
    if (pass->camera && pass->camera->clears)
        note(self, weft_clear(outside.canvas, pass->camera->clear_color));
    if (pass->begin) pass->begin(&outside);
    self->scene->stats.drawn = self->scene->stats.culled = 0;
    weft_place_nodes(self->scene, pass, &outside.view, weft_canvas_clip(outside.canvas));
    draw_nodes(self);
    if (pass->end) pass->end(&outside);
}

weft_status weft_draw_scene(weft_canvas *canvas, weft_scene *scene, const weft_scene_pass *pass) {
    static const weft_scene_pass plain_pass = {0};
    if (!canvas || !scene) return weft_refuse(canvas, WEFT_ERROR_NULL);
    if (scene->busy) return weft_refuse(canvas, WEFT_ERROR_SCENE_BUSY);
    painter self = {.scene = scene,
                    .visit = {canvas, scene->renderer, .pass = pass ? pass : &plain_pass}};
    weft_view *view = &self.visit.view;
    weft_status status = weft_camera_view(self.visit.pass->camera, weft_canvas_box(canvas), view);
    if (status == WEFT_OK) status = weft_push_clip(canvas, view->viewport);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    scene->busy = true;
    draw_pass(&self);
    scene->busy = false;
    weft_pop_clip(canvas);
    return self.first_failure == WEFT_OK ? WEFT_OK : weft_refuse(canvas, self.first_failure);
}
