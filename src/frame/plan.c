#include "frame/plan.h"

#include "base/heap.h"
#include "draw/surface.h"
#include "raster/blit.h"

#define MOST_COMMANDS (1u << 24)
#define STRIP_ROWS 16
/* Of a whole frame's band: it stays in a level 2 cache together with its textures. */
#define BAND_BYTES (512 * 1024)

weft_status weft_check_frame_config(const weft_frame_config *config) {
    if ((uint32_t)config->mode > WEFT_MODE_STRIPS || (uint32_t)config->redraw > WEFT_REDRAW_ALL)
        return WEFT_ERROR_BAD_ENUM;
    if ((config->jobs.threads > 1 && !config->jobs.run) ||
        (config->slow_memory.size && !config->slow_memory.data))
        return WEFT_ERROR_NULL;
    if (config->rotation % 90 || config->rotation > 270 ||
        config->jobs.threads > WEFT_MAX_THREADS || config->commands > MOST_COMMANDS ||
        config->parts > MOST_COMMANDS || config->command_bytes > INT32_MAX ||
        config->scratch_bytes > INT32_MAX)
        return WEFT_ERROR_BAD_CONFIG;
    return (uintptr_t)config->slow_memory.data % 4 ? WEFT_ERROR_MISALIGNED : WEFT_OK;
}

weft_status weft_check_display(const weft_display *display, const weft_frame_config *config,
                               const weft_limits *limits) {
    if (!display || !display->send) return WEFT_ERROR_NULL;
    if (!weft_is_target_format(display->format)) return WEFT_ERROR_BAD_ENUM;
    weft_status status = weft_check_surface_size(limits, display->width, display->height);
    if (status != WEFT_OK) return status;
    uint32_t low_bits = display->alignment ? display->alignment - 1 : 0;
    if (!display->width || !display->height || display->buffers > WEFT_MAX_BUFFERS ||
        low_bits > 31 || (display->alignment | display->width | display->height) & low_bits)
        return WEFT_ERROR_BAD_DISPLAY;
    if (display->framebuffer) {
        if (display->stride && display->stride < display->width * weft_pixel_size(display->format))
            return WEFT_ERROR_DATA_LENGTH;
        if (!weft_is_aligned(display->format, display->framebuffer, display->stride))
            return WEFT_ERROR_MISALIGNED;
    }
    bool refuses_strips = display->whole_frames_only && config->mode == WEFT_MODE_STRIPS;
    return refuses_strips ? WEFT_ERROR_NEEDS_WHOLE_FRAMES : WEFT_OK;
}

static uint32_t default_band_rows(const weft_plan *plan) {
    if (plan->strips) return STRIP_ROWS;
    /* Sending overlaps drawing, and threads share the work, only if there are bands enough. */
    uint32_t fewest_bands = plan->threads > 1 ? plan->threads * 4 : plan->display.wait ? 4 : 1;
    /* A turned band needs a buffer of its own. */
    if (plan->turns && !plan->turns_into_display && fewest_bands < 8) fewest_bands = 8;
    int32_t rows = weft_min((int32_t)(BAND_BYTES / weft_row_bytes(plan)),
                            plan->canvas.y1 / (int32_t)fewest_bands);
    return (uint32_t)weft_max(rows / 8 * 8, 8);
}

static void plan_bands(weft_plan *plan, uint32_t rows) {
    uint32_t height = (uint32_t)plan->canvas.y1, alignment = plan->display.alignment;
    if (rows == 0) rows = default_band_rows(plan);
    plan->band_rows = (int32_t)weft_round_up(rows < height ? rows : height, alignment);
    plan->band_count = (plan->canvas.y1 + plan->band_rows - 1) / plan->band_rows;
    plan->cell_shift = weft_max(3, __builtin_ctz(alignment));
}

static void plan_room(weft_plan *plan, const weft_frame_config *config) {
    size_t sprite_bytes = weft_round_up(sizeof(weft_blit_command), WEFT_ALIGNMENT);
    plan->commands = config->commands ? config->commands : 256;
    plan->command_bytes =
        config->command_bytes ? config->command_bytes : plan->commands * sprite_bytes;
    uint32_t sprites = (uint32_t)(plan->command_bytes / sprite_bytes);
    plan->parts = config->parts              ? config->parts
                  : sprites > plan->commands ? sprites
                                             : plan->commands;
}

weft_plan weft_make_plan(const weft_display *display, const weft_frame_config *config,
                         bool strips) {
    weft_plan plan = {.display = *display,
                      .turns = config->rotation / 90,
                      .strips = strips,
                      .finds_changes = config->redraw == WEFT_REDRAW_CHANGES,
                      .threads = config->jobs.threads ? config->jobs.threads : 1};
    if (!display->buffers) plan.display.buffers = 1;
    if (!display->alignment) plan.display.alignment = 1;
    if (!display->stride) plan.display.stride = display->width * weft_pixel_size(display->format);
    plan.canvas.x1 = (int32_t)(plan.turns & 1 ? display->height : display->width);
    plan.canvas.y1 = (int32_t)(plan.turns & 1 ? display->width : display->height);
    bool is_offered = display->framebuffer && plan.display.buffers == 1;
    plan.draws_in_display = is_offered && !strips && !plan.turns;
    plan.turns_into_display = is_offered && plan.turns && !display->wait;
    plan_bands(&plan, config->band_rows);
    plan_room(&plan, config);
    return plan;
}
