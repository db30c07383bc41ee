#include "cases.h"

#include "harness/timing.h"
#include "scenes/art.h"

#include <math.h>

enum { FRAMES = 5, PLACES = 4096, COLD_BYTES = 8 << 20 };

const char *const axis_names[AXIS_COUNT] = {"kind",   "size",  "cpu",  "target",
                                            "source", "blend", "look", "path"};

static const weft_format target_formats[] = {WEFT_FORMAT_RGB565, WEFT_FORMAT_RGB565BE,
                                             WEFT_FORMAT_BGRA8888, WEFT_FORMAT_RGBA8888,
                                             WEFT_FORMAT_RGB888};

const char *value_name(axis which, size_t value) {
    static const char *const names[AXIS_COUNT][8] = {
        [AXIS_SIZE] = {"4x4", "32x32", "screen"},
        [AXIS_CPU] = {"portable", "sse2", "avx2", "neon", "avx512"},
        [AXIS_TARGET] = {"rgb565", "rgb565be", "bgra8888", "rgba8888", "rgb888"},
        [AXIS_BLEND] = {"over", "copy", "add", "multiply", "dither"},
        [AXIS_LOOK] = {"plain", "tinted", "faded", "flip-x", "flip-y", "turned", "clipped"},
        [AXIS_PATH] = {"recorded", "immediate", "changes", "strips", "rotated-screen", "cold",
                       "scene"}};
    if (which == AXIS_KIND) return value < sweep_kind_count ? sweep_kinds[value].name : NULL;
    return which == AXIS_SOURCE ? source_name(value) : names[which][value];
}

typedef struct rig {
    sweep_case which;
    sweep_props props;
    weft_pixels screen;
    weft_surface surface;
    int32_t calls;
    weft_vec2 places[PLACES];
    weft_scene *scene;
    weft_node nodes[PLACES];
} rig;

static weft_status open_renderer(scope *owner, rig *r) {
    uint8_t path = r->which.on[AXIS_PATH];
    bool sideways = path == PATH_ROTATED;
    r->screen =
        (weft_pixels){scope_allocate(owner, (size_t)SWEEP_WIDTH * SWEEP_HEIGHT, 4), 0,
                      sideways ? SWEEP_HEIGHT : SWEEP_WIDTH, sideways ? SWEEP_WIDTH : SWEEP_HEIGHT,
                      target_formats[r->which.on[AXIS_TARGET]]};
    weft_display display = weft_memory_display(&r->screen);
    weft_config config = {
        .allocator = weft_system_allocator(),
        .display = &display,
        .cpu = (weft_cpu)(WEFT_CPU_PORTABLE + r->which.on[AXIS_CPU]),
        .frame = {.mode = path == PATH_STRIPS ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE,
                  .redraw = path == PATH_CHANGES ? WEFT_REDRAW_CHANGES : WEFT_REDRAW_ALL,
                  .rotation = sideways ? 90 : 0}};
    return weft_renderer_create(&config, &r->props.renderer);
}

static weft_status draw_node(const weft_visit *visit, const void *content) {
    (void)content;
    const rig *r = visit->user;
    return sweep_kinds[r->which.on[AXIS_KIND]].draw(visit->canvas, &r->props, visit->pose.at);
}

static void plant_scene(scope *owner, rig *r) {
    static const weft_content_kind kind = {.name = "call", .draw = draw_node};
    size_t size = weft_scene_memory_needed((uint32_t)r->calls);
    require_ok(weft_scene_create(r->props.renderer,
                                 (weft_block){scope_allocate(owner, size, 1), size}, &r->scene));
    for (int32_t i = 0; i < r->calls; i++) {
        require_ok(
            weft_node_add(r->scene, (weft_node){0}, &(weft_node_desc){.user = r}, &r->nodes[i]));
        require_ok(weft_node_set_content(r->scene, r->nodes[i], &(weft_content){.kind = &kind}));
    }
}

static void set_up(scope *owner, rig *r, uint32_t seed) {
    static const int32_t sizes[][3] = {{4, 4, 1000}, {32, 32, 300}, {SWEEP_WIDTH, SWEEP_HEIGHT, 1}};
    const int32_t *size = sizes[r->which.on[AXIS_SIZE]];
    sweep_props *p = &r->props;
    p->width = size[0];
    p->height = size[1];
    r->calls = size[2];
    p->look = r->which.on[AXIS_LOOK];
    p->blend = (weft_blend)r->which.on[AXIS_BLEND];
    if (p->look == LOOK_TINTED) p->tint = weft_tint_of(weft_rgb(230, 150, 70));
    if (p->look == LOOK_FADED) p->tint = weft_opacity(96);
    p->texture = make_source(owner, p->renderer, r->which.on[AXIS_SOURCE], p->width, p->height);
    uint16_t tile = p->width < 16 ? (uint16_t)p->width : 16;
    require_ok(weft_tileset_create(
        p->renderer, &(weft_tileset_desc){p->texture, .tile_width = tile, .tile_height = tile},
        &p->tileset));
    if (r->which.on[AXIS_PATH] == PATH_IMMEDIATE)
        require_ok(weft_surface_create(
            p->renderer, &(weft_surface_desc){.format = r->screen.format}, &r->surface));
    if (r->which.on[AXIS_PATH] == PATH_SCENE) plant_scene(owner, r);
    dice random = {seed};
    for (size_t i = 0; i < PLACES; i++) {
        r->places[i].x = (float)roll(&random, -1, SWEEP_WIDTH - p->width + 1);
        r->places[i].y = (float)roll(&random, -1, SWEEP_HEIGHT - p->height + 1);
    }
}

/* Every frame has other positions, so that no branch is learnt. */
static void draw_frame(const rig *r, int32_t frame) {
    const sweep_props *p = &r->props;
    weft_canvas *canvas = NULL;
    if (r->surface.id)
        require_ok(weft_surface_begin(p->renderer, r->surface, SWEEP_WIDTH, SWEEP_HEIGHT, &canvas));
    else
        canvas = weft_frame_begin(p->renderer);
    weft_clear(canvas, weft_rgb(17, 20, (uint8_t)frame));
    for (int32_t i = 0; i < r->calls; i++) {
        weft_vec2 at = r->places[(frame * 613 + i) % PLACES];
        if (p->look == LOOK_CLIPPED)
            weft_push_clip(
                canvas, weft_box_at((int32_t)at.x + 1, (int32_t)at.y, p->width - 1, p->height - 1));
        if (r->scene)
            weft_node_move(r->scene, r->nodes[i], at);
        else
            sweep_kinds[r->which.on[AXIS_KIND]].draw(canvas, p, at);
        if (p->look == LOOK_CLIPPED) weft_pop_clip(canvas);
    }
    if (r->scene) weft_draw_scene(canvas, r->scene, NULL);
    require_ok(r->surface.id ? weft_surface_end(p->renderer, r->surface)
                             : weft_frame_end(p->renderer));
}

static void evict_caches(void) {
    static volatile uint8_t other_work[COLD_BYTES];
    for (size_t i = 0; i < COLD_BYTES; i += 64) other_work[i]++;
}

bool time_case(sweep_case which, uint32_t seed, sweep_time *time) {
    scope owner = {0};
    rig *r = scope_allocate(&owner, 1, sizeof *r);
    r->which = which;
    weft_status status = open_renderer(&owner, r);
    if (status != WEFT_ERROR_CPU_UNSUPPORTED) {
        require_ok(status);
        set_up(&owner, r, seed);
        double best_us = INFINITY;
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            if (which.on[AXIS_PATH] == PATH_COLD) evict_caches();
            double start = now_us();
            draw_frame(r, frame);
            best_us = fmin(best_us, now_us() - start);
        }
        time->ns_a_call = best_us * 1000 / r->calls;
        time->ns_a_pixel = time->ns_a_call / (r->props.width * r->props.height);
        weft_renderer_free(r->props.renderer);
    }
    scope_end(&owner);
    return status == WEFT_OK;
}
