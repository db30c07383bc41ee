#include "asset/texture.h"
#include "draw/surface.h"
#include "frame/screen.h"

static uint32_t or_default(uint32_t value, uint32_t fallback) {
    return value ? value : fallback;
}

static weft_limits limits_of(weft_limits given, bool in_block) {
    return (weft_limits){or_default(given.surface_pixels, 3840 * 2160),
                         or_default(given.surface_side, WEFT_MAX_SURFACE_SIDE),
                         or_default(given.texture_side, WEFT_MAX_TEXTURE_SIDE),
                         or_default(given.textures, in_block ? 16 : 1024),
                         given.texture_bytes ? given.texture_bytes : (size_t)256 << 20};
}

static weft_status check_config(const weft_config *config, const weft_limits *limits) {
    if (!weft_is_target_format(config->format) || (uint32_t)config->cpu > WEFT_CPU_AVX512)
        return WEFT_ERROR_BAD_ENUM;
    if (limits->surface_side > WEFT_MAX_SURFACE_SIDE ||
        limits->texture_side > WEFT_MAX_TEXTURE_SIDE || limits->textures > WEFT_MAX_TEXTURES)
        return WEFT_ERROR_BAD_CONFIG;
    if (!weft_kernels_for(config->cpu)) return WEFT_ERROR_CPU_UNSUPPORTED;
    weft_status status = weft_check_frame_config(&config->frame);
    if (status != WEFT_OK || !config->display) return status;
    return weft_check_display(config->display, &config->frame, limits);
}

/* The renderer's own piece of memory. */
typedef struct core {
    weft_renderer renderer;
    weft_pipeline pipeline;
    weft_slot slots[];
} core;

/* The scratch follows the slots. */
static size_t core_size(const weft_limits *limits, const weft_frame_config *frame) {
    return weft_heap_cost(sizeof(core) + limits->textures * sizeof(weft_slot) +
                          frame->scratch_bytes);
}

size_t weft_memory_needed(const weft_config *config) {
    if (!config) return 0;
    weft_limits limits = limits_of(config->limits, true);
    if (check_config(config, &limits) != WEFT_OK) return 0;
    size_t size = core_size(&limits, &config->frame);
    if (!config->display) return size;
    weft_plan plan = weft_choose_plan(config->display, &config->frame, config->frame.fast_bytes,
                                      config->frame.fast_bytes, size);
    return __builtin_add_overflow(size, weft_screen_size(&plan), &size) ? 0 : size;
}

static weft_status check_memory_source(const weft_config *config) {
    if (!config->memory.data == !config->allocator.allocate) return WEFT_ERROR_NO_MEMORY_SOURCE;
    return config->allocator.allocate && !config->allocator.release ? WEFT_ERROR_NULL : WEFT_OK;
}

weft_status weft_renderer_create(const weft_config *config, weft_renderer **renderer) {
    if (!config || !renderer) return WEFT_ERROR_NULL;
    weft_limits limits = limits_of(config->limits, config->memory.data != NULL);
    weft_status status = check_memory_source(config);
    if (status == WEFT_OK) status = check_config(config, &limits);
    if (status != WEFT_OK) return status;

    weft_heap heap = config->memory.data ? weft_heap_in(config->memory)
                                         : (weft_heap){.allocator = config->allocator};
    core *made = weft_allocate(&heap, core_size(&limits, &config->frame));
    if (!made) return WEFT_ERROR_OUT_OF_MEMORY;
    made->renderer = (weft_renderer){
        .heap = heap,
        .scratch = {{made->slots + limits.textures, config->frame.scratch_bytes, false},
                    0,
                    or_default(config->frame.jobs.threads, 1)},
        .kernels = weft_kernels_for(config->cpu),
        .format = config->format,
        .limits = limits,
        .identity = weft_new_identity(),
        .slots = made->slots,
        .pipeline = &made->pipeline};
    made->pipeline = (weft_pipeline){.canvas.renderer = &made->renderer,
                                     .config = config->frame,
                                     .log = config->log,
                                     .clock_ns = config->clock_ns,
                                     .user = config->user};
    if (config->display) status = weft_open_screen(&made->renderer, config->display);
    if (status == WEFT_OK)
        *renderer = &made->renderer;
    else
        weft_renderer_free(&made->renderer);
    return status;
}

weft_status weft_set_display(weft_renderer *renderer, const weft_display *display) {
    if (!renderer) return WEFT_ERROR_NULL;
    if (renderer->open_frame) return WEFT_ERROR_FRAME_OPEN;
    weft_status status =
        weft_check_display(display, &renderer->pipeline->config, &renderer->limits);
    return status == WEFT_OK ? weft_open_screen(renderer, display) : status;
}

void weft_renderer_free(weft_renderer *renderer) {
    if (!renderer) return;
    weft_close_screen(renderer);
    for (weft_slot *slot = renderer->slots; slot < renderer->slots + renderer->slots_used; slot++) {
        if (slot->kind == WEFT_SLOT_SURFACE)
            weft_release_surface(renderer, slot);
        else if (slot->kind != WEFT_SLOT_FREE)
            weft_release_texture(renderer, slot);
    }
    weft_release_array(&renderer->heap, &renderer->scratch.memory);
    weft_heap heap = renderer->heap; /* it lies in the memory that it is about to free */
    weft_release(&heap, renderer, core_size(&renderer->limits, &renderer->pipeline->config));
}

weft_cpu weft_renderer_cpu(const weft_renderer *renderer) {
    return renderer ? renderer->kernels->cpu : WEFT_CPU_AUTO;
}

weft_memory_use weft_renderer_memory(const weft_renderer *renderer) {
    if (!renderer) return (weft_memory_use){0, 0, 0};
    return (weft_memory_use){renderer->heap.bytes, renderer->heap.peak_bytes,
                             renderer->texture_bytes};
}
