#include "scene/tree.h"

#include "frame/screen.h"

static uint32_t now_ns(const weft_scene *scene) {
    const weft_pipeline *pipeline = scene->renderer->pipeline;
    return pipeline && pipeline->clock_ns ? pipeline->clock_ns(pipeline->user) : 0;
}

static weft_status draw_timed(const weft_scene *scene, const weft_node_entry *entry,
                              const weft_visit *visit) {
    uint32_t start = now_ns(scene);
    weft_status status = entry->kind->draw(visit, entry->content);
    const char *name = entry->kind->name;
    scene->count(scene->count_user, name ? name : "unnamed", now_ns(scene) - start);
    return status;
}

weft_status weft_scene_set_profiler(weft_scene *scene,
                                    void (*count)(void *user, const char *kind, uint32_t ns),
                                    void *user) {
    if (!scene) return WEFT_ERROR_NULL;
    if (scene->busy) return WEFT_ERROR_SCENE_BUSY;
    scene->draw_timed = count ? draw_timed : NULL;
    scene->count = count;
    scene->count_user = user;
    return WEFT_OK;
}

static void count_in_probe(void *probe, const char *kind, uint32_t ns) {
    weft_probe_count(probe, kind, ns, 0);
}

static weft_status draw_probed(const weft_scene *scene, const weft_node_entry *entry,
                               const weft_visit *visit) {
    return weft_probe_is_profiling(scene->count_user) ? draw_timed(scene, entry, visit)
                                                      : entry->kind->draw(visit, entry->content);
}

weft_status weft_scene_set_probe(weft_scene *scene, weft_probe *probe) {
    weft_status status = weft_scene_set_profiler(scene, probe ? count_in_probe : NULL, probe);
    if (status == WEFT_OK && probe) scene->draw_timed = draw_probed;
    return status;
}
