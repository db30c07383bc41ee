/* A model, framed and lit by itself. Scrolling orbits it. */
#include "preview.h"

#include <asset/model_records.h>
#include <glib.h>
#include <math.h>

#define FIELD_OF_VIEW 0.6F
#define RADIANS_A_PIXEL 0.01F

struct shown_model {
    weft_model model;
    weft_entity entity;
    weft_queue *queue;
    uint64_t memory[];
};

weft_status shown_model_open(const preview *p, shown_model **opened) {
    size_t size = weft_model_memory_needed(p->renderer, p->assets, p->index);
    shown_model *shown = *opened = g_malloc0(sizeof *shown + size);
    weft_status status = weft_model_open(p->renderer, p->assets, p->index,
                                         (weft_block){shown->memory, size}, &shown->model);
    if (status == WEFT_OK)
        status = weft_queue_create(&(weft_queue_desc){.allocator = weft_system_allocator()},
                                   &shown->queue);
    if (status != WEFT_OK) return status;
    /* It is drawn inside the unit ball, whatever its own size. */
    weft_box3 box = shown->model.bounds;
    float scale = 2 / fmaxf(weft_length3(weft_subtract3(box.max, box.min)), 1e-30F);
    weft_vec3 offset = weft_scale3(weft_add3(box.min, box.max), -scale / 2);
    shown->entity =
        (weft_entity){weft_place3(offset, weft_xyz(0, 0, 0), weft_xyz(scale, scale, scale)),
                      shown->model.slots, .slot_count = shown->model.slot_count};
    return weft_queue_add(shown->queue, &shown->entity);
}

void shown_model_free(void *shown) {
    weft_queue_free(((shown_model *)shown)->queue);
    g_free(shown);
}

void preview_draw_model(const preview *p, weft_canvas *canvas) {
    float width = (float)(p->box.x1 - p->box.x0), height = (float)(p->box.y1 - p->box.y0);
    if (width <= 0 || height <= 0) return;
    float narrower = tanf(FIELD_OF_VIEW / 2) * fminf(width / height, 1);
    float distance = powf(0.85F, p->zoom) / sinf(atanf(narrower));
    weft_vec3 angles = {-0.35F + p->scroll.y * RADIANS_A_PIXEL,
                        0.5F + p->scroll.x * RADIANS_A_PIXEL, 0};
    weft_transform3 rig = weft_place3(weft_xyz(0, 0, 0), angles, weft_xyz(1, 1, 1));
    weft_light lights[] = {
        {.color = {190, 185, 175, 255}, .direction = weft_apply3(&rig, weft_xyz(0.5F, -0.7F, -1))},
        {.color = {50, 55, 70, 255}, .direction = weft_apply3(&rig, weft_xyz(-1, 0.3F, -0.4F))}};
    weft_strategy_settings settings = weft_queue_settings(p->model->queue);
    settings.quality = 2 * height / WEFT_METRIC_ROWS;
    weft_queue_set_settings(p->model->queue, &settings);
    weft_draw_queue(
        canvas, p->model->queue,
        &(weft_view3){.viewport = p->box,
                      .camera = {.position = weft_apply3(&rig, weft_xyz(0, 0, distance)),
                                 .up = weft_apply3(&rig, weft_xyz(0, 1, 0)),
                                 .fov = FIELD_OF_VIEW,
                                 .near_plane = distance / 20,
                                 .far_plane = distance + 2},
                      .ambient = {70, 70, 70, 255},
                      .lights = lights,
                      .light_count = G_N_ELEMENTS(lights)});
}
