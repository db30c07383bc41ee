#include "draw/surface.h"

#include "asset/extent.h"
#include "draw/canvas.h"

#include "weft/surface.h"

typedef struct weft_surface_state {
    weft_canvas canvas;
    weft_pixels pixels;
    weft_block memory;
    size_t given_stride;
    bool owns_memory;
} surface_state;

weft_status weft_check_surface_size(const weft_limits *limits, uint32_t width, uint32_t height) {
    if (width > limits->surface_side || height > limits->surface_side)
        return WEFT_ERROR_SIDE_TOO_LONG;
    return (uint64_t)width * height > limits->surface_pixels ? WEFT_ERROR_TOO_MANY_PIXELS : WEFT_OK;
}

static weft_status take_own_memory(weft_heap *heap, surface_state *state, weft_extent extent,
                                   uint32_t height) {
    weft_layout dry_run = {0};
    weft_place_pixels(&dry_run, height, extent.stride);
    weft_layout layout = {weft_allocate(heap, dry_run.size), 0};
    if (dry_run.size && !layout.memory) return WEFT_ERROR_OUT_OF_MEMORY;
    weft_release(heap, state->memory.data, state->memory.size);
    state->memory = (weft_block){layout.memory, dry_run.size};
    state->pixels.data = weft_place_pixels(&layout, height, extent.stride);
    return WEFT_OK;
}

static weft_status check_given_memory(const surface_state *state, weft_extent extent) {
    if (extent.stride < extent.row_bytes || state->memory.size < extent.size)
        return WEFT_ERROR_DATA_LENGTH;
    bool aligned = weft_is_aligned(state->pixels.format, state->memory.data, extent.stride);
    return aligned ? WEFT_OK : WEFT_ERROR_MISALIGNED;
}

/* Changes nothing if it fails. */
static weft_status set_size(weft_renderer *renderer, surface_state *state, uint32_t width,
                            uint32_t height) {
    weft_status status = weft_check_surface_size(&renderer->limits, width, height);
    if (status != WEFT_OK) return status;
    weft_extent extent;
    if (!weft_measure(state->pixels.format, width, height, state->given_stride, &extent))
        return WEFT_ERROR_SIZE_OVERFLOW;
    status = state->owns_memory ? take_own_memory(&renderer->heap, state, extent, height)
                                : check_given_memory(state, extent);
    if (status != WEFT_OK) return status;
    state->pixels.stride = extent.stride;
    state->pixels.width = (int32_t)width;
    state->pixels.height = (int32_t)height;
    state->canvas.target = weft_target_of(renderer->kernels, &state->pixels, 0, 0);
    return WEFT_OK;
}

static void make_transparent(const surface_state *state) {
    weft_box all = {0, 0, state->pixels.width, state->pixels.height};
    if (!weft_box_is_empty(all)) weft_fill_box(&state->canvas.target, all, 0, WEFT_BLEND_COPY);
}

weft_status weft_surface_create(weft_renderer *renderer, const weft_surface_desc *desc,
                                weft_surface *surface) {
    if (!renderer || !desc || !surface || (desc->pixels.size && !desc->pixels.data))
        return WEFT_ERROR_NULL;
    if (!weft_is_target_format(desc->format)) return WEFT_ERROR_BAD_ENUM;
    weft_status status = weft_check_surface_size(&renderer->limits, desc->width, desc->height);
    if (status != WEFT_OK) return status;
    if (!weft_has_free_slot(renderer)) return WEFT_ERROR_OUT_OF_HANDLES;
    surface_state *state = weft_allocate(&renderer->heap, sizeof *state);
    if (!state) return WEFT_ERROR_OUT_OF_MEMORY;
    *state = (surface_state){.canvas.renderer = renderer,
                             .pixels = {.data = desc->pixels.data, .format = desc->format},
                             .memory = desc->pixels,
                             .given_stride = desc->pixels.data ? desc->stride : 0,
                             .owns_memory = !desc->pixels.data};
    status = set_size(renderer, state, desc->width, desc->height);
    if (status != WEFT_OK) {
        weft_release(&renderer->heap, state, sizeof *state);
        return status;
    }
    if (state->owns_memory) make_transparent(state);
    weft_texels texels = weft_texels_of(&state->pixels);
    weft_slot *slot = weft_take_slot(renderer, WEFT_SLOT_SURFACE, &texels);
    slot->surface = state;
    slot->unversioned = !state->owns_memory;
    state->canvas.surface = slot;
    surface->id = slot->id;
    return WEFT_OK;
}

static weft_status find(const weft_renderer *renderer, weft_surface surface, weft_slot **slot) {
    if (!renderer) return WEFT_ERROR_NULL;
    *slot = weft_find_slot(renderer, surface.id);
    return *slot && (*slot)->kind == WEFT_SLOT_SURFACE ? WEFT_OK : WEFT_ERROR_UNKNOWN_SURFACE;
}

static weft_status find_unused(const weft_renderer *renderer, weft_surface surface,
                               weft_slot **slot) {
    weft_status status = find(renderer, surface, slot);
    return status == WEFT_OK && weft_slot_in_use(renderer, *slot) ? WEFT_ERROR_TEXTURE_IN_USE
                                                                  : status;
}

weft_status weft_surface_begin(weft_renderer *renderer, weft_surface surface, uint32_t width,
                               uint32_t height, weft_canvas **canvas) {
    weft_slot *slot = NULL;
    weft_status status = canvas ? find_unused(renderer, surface, &slot) : WEFT_ERROR_NULL;
    if (status != WEFT_OK) return status;
    surface_state *state = slot->surface;
    if (width != (uint32_t)state->pixels.width || height != (uint32_t)state->pixels.height) {
        status = set_size(renderer, state, width, height);
        if (status != WEFT_OK) return status;
        make_transparent(state);
        slot->texels = weft_texels_of(&state->pixels);
    }
    weft_slot_changed(renderer, slot);
    weft_begin_canvas(&state->canvas, state->pixels.width, state->pixels.height);
    *canvas = &state->canvas;
    return WEFT_OK;
}

weft_status weft_surface_end(weft_renderer *renderer, weft_surface surface) {
    weft_slot *slot = NULL;
    weft_status status = find(renderer, surface, &slot);
    if (status != WEFT_OK) return status;
    weft_canvas *canvas = &slot->surface->canvas;
    if (!canvas->begun) return WEFT_ERROR_NOT_BEGUN;
    canvas->begun = false;
    weft_slot_changed(renderer, slot);
    return canvas->first_failure;
}

weft_pixels weft_surface_pixels(const weft_renderer *renderer, weft_surface surface) {
    weft_slot *slot = NULL;
    return find(renderer, surface, &slot) == WEFT_OK ? slot->surface->pixels : (weft_pixels){0};
}

weft_texture weft_surface_texture(weft_surface surface) {
    return (weft_texture){surface.id};
}

void weft_release_surface(weft_renderer *renderer, weft_slot *slot) {
    surface_state *state = slot->surface;
    if (state->owns_memory) weft_release(&renderer->heap, state->memory.data, state->memory.size);
    weft_release(&renderer->heap, state, sizeof *state);
    weft_free_slot(renderer, slot);
}

weft_status weft_surface_free(weft_renderer *renderer, weft_surface surface) {
    weft_slot *slot = NULL;
    weft_status status = find_unused(renderer, surface, &slot);
    if (status == WEFT_OK) weft_release_surface(renderer, slot);
    return status;
}
