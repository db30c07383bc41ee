/* Starting a panel, turning it, and its power and light. */
#include "panel/transfer.h"

#include "base/heap.h"

#define RESET_PULSE_MS 10
#define SLEEP_MS \
    120 /* the datasheets' least time between falling asleep and waking, either way \
         */
#define WINDOW_COST 225 /* in pixels: five short transactions of 9 us on an 80 MHz bus */

static size_t step_size(const uint8_t *step) {
    return 2U + step[1] % WEFT_PANEL_PAUSE + step[1] / WEFT_PANEL_PAUSE;
}

static bool is_whole_table(const uint8_t *table, size_t size) {
    size_t at = 0;
    while (table && at + 2 <= size) at += step_size(table + at);
    return at == size;
}

/* The far offsets count too, since a mirrored axis starts from them. */
static bool is_valid(const weft_panel_model *m) {
    uint32_t low_bits = m->alignment ? m->alignment - 1U : 0;
    uint32_t sizes = m->width | m->height | m->ram_width | m->ram_height;
    return m->width && m->height && m->x_offset + m->width <= m->ram_width &&
           m->y_offset + m->height <= m->ram_height && m->rotation % 90 == 0 && low_bits < 32 &&
           !((m->alignment | sizes | m->x_offset | m->y_offset) & low_bits) &&
           is_whole_table(m->start_up, m->start_up_size);
}

static weft_status check(const weft_panel_config *config) {
    const weft_bus *bus = &config->bus;
    const weft_panel_model *model = &config->model;
    if (!bus->command || !bus->pixels || !bus->delay_ms ||
        (config->staging.size && !config->staging.data))
        return WEFT_ERROR_NULL;
    if (!is_valid(model)) return WEFT_ERROR_BAD_PANEL;
    if (config->rotation % 90 || config->rotation > 270 ||
        (bus->max_transfer && bus->max_transfer < WEFT_TRANSFER_UNIT))
        return WEFT_ERROR_BAD_CONFIG;
    if ((config->twelve_bits && (!model->takes_12_bits || model->needs_18_bits)) ||
        (bus->quad && !model->takes_quad))
        return WEFT_ERROR_PANEL_UNSUPPORTED;
    return (uintptr_t)config->staging.data % 4 ? WEFT_ERROR_MISALIGNED : WEFT_OK;
}

static void size_transfers(weft_panel *panel) {
    size_t *most = &panel->config.bus.max_transfer;
    weft_block *staging = &panel->config.staging;
    if (!*most) *most = SIZE_MAX;
    *most -= *most % WEFT_TRANSFER_UNIT;
    if (staging->size < sizeof panel->own_staging)
        *staging = (weft_block){panel->own_staging, sizeof panel->own_staging};
    size_t half = staging->size / 2 - staging->size / 2 % WEFT_TRANSFER_UNIT;
    staging->size = 2 * (half < *most ? half : *most);
}

/* Shares the rotation between the controller and the renderer, and returns the address mode. */
static uint8_t orient(weft_panel *panel) {
    static const uint8_t modes[] = {0, DCS_MIRROR_X | DCS_SWAP_AXES, DCS_MIRROR_X | DCS_MIRROR_Y,
                                    DCS_MIRROR_Y | DCS_SWAP_AXES};
    const weft_panel_model *m = &panel->config.model;
    uint32_t rotation = (m->rotation + panel->config.rotation) % 360;
    panel->rotation_left = m->cannot_turn || panel->config.scan_order ? rotation : 0;
    uint32_t mode = modes[(rotation - panel->rotation_left) / 90] ^
                    (m->mirror_x ? DCS_MIRROR_X : 0U) ^ (m->mirror_y ? DCS_MIRROR_Y : 0U);
    int32_t x = mode & DCS_MIRROR_X ? m->ram_width - m->width - m->x_offset : m->x_offset;
    int32_t y = mode & DCS_MIRROR_Y ? m->ram_height - m->height - m->y_offset : m->y_offset;
    bool swapped = mode & DCS_SWAP_AXES;
    panel->x_offset = swapped ? y : x;
    panel->y_offset = swapped ? x : y;
    panel->display.width = swapped ? m->height : m->width;
    panel->display.height = swapped ? m->width : m->height;
    return (uint8_t)(mode | (m->bgr ? DCS_BGR : 0U));
}

static bool send_byte(weft_panel *panel, uint8_t command, uint8_t parameter) {
    return dcs_send(panel, command, &parameter, 1);
}

/* Always true, to stand in a chain of steps. */
static bool pause_for(weft_panel *panel, uint32_t ms) {
    weft_panel_drain(panel);
    panel->config.bus.delay_ms(panel->config.bus.user, ms);
    return true;
}

static bool reset(weft_panel *panel) {
    const weft_bus *bus = &panel->config.bus;
    if (!bus->reset) return dcs_send(panel, DCS_SOFT_RESET, NULL, 0);
    return bus->reset(bus->user, true) && pause_for(panel, RESET_PULSE_MS) &&
           bus->reset(bus->user, false);
}

static bool send_start_up(weft_panel *panel) {
    const weft_panel_model *model = &panel->config.model;
    for (size_t at = 0; at < model->start_up_size; at += step_size(model->start_up + at)) {
        const uint8_t *step = model->start_up + at;
        size_t count = step[1] % WEFT_PANEL_PAUSE;
        if (!dcs_send(panel, step[0], step + 2, count)) return false;
        if (step[1] & WEFT_PANEL_PAUSE) pause_for(panel, step[2 + count]);
    }
    return true;
}

static bool set_backlight(const weft_panel *panel, uint8_t level) {
    const weft_bus *bus = &panel->config.bus;
    return !bus->backlight || bus->backlight(bus->user, level);
}

static bool start(weft_panel *panel, uint8_t address_mode) {
    const weft_panel_config *config = &panel->config;
    uint8_t depth = config->model.needs_18_bits ? DCS_18_BITS
                    : config->twelve_bits       ? DCS_12_BITS
                                                : DCS_16_BITS;
    return set_backlight(panel, 0) && reset(panel) &&
           pause_for(panel, (uint32_t)weft_max(config->model.reset_ms, SLEEP_MS)) &&
           dcs_send(panel, DCS_SLEEP_OUT, NULL, 0) && pause_for(panel, SLEEP_MS) &&
           send_start_up(panel) && send_byte(panel, DCS_ADDRESS_MODE, address_mode) &&
           send_byte(panel, DCS_PIXEL_FORMAT, depth) &&
           dcs_send(panel, config->model.inverted ? DCS_INVERSION_ON : DCS_INVERSION_OFF, NULL,
                    0) &&
           (!config->bus.wait_for_tearing || send_byte(panel, DCS_TEARING_ON, 0));
}

static bool set_light(weft_panel *panel, uint8_t level) {
    return (!panel->config.model.dims_by_command || send_byte(panel, DCS_BRIGHTNESS, level)) &&
           set_backlight(panel, level);
}

static bool light_up(weft_panel *panel) {
    if (!dcs_send(panel, DCS_DISPLAY_ON, NULL, 0)) return false;
    weft_panel_drain(panel);
    return set_light(panel, panel->brightness);
}

/* The panel's memory is noise until a frame has filled it. */
static bool present(void *user) {
    weft_panel *panel = user;
    panel->in_frame = false;
    if (!panel->has_picture)
        panel->has_picture = weft_panel_wait(panel, 0) && (panel->asleep || light_up(panel));
    return panel->has_picture;
}

weft_status weft_panel_open(weft_panel *panel, const weft_panel_config *config) {
    weft_status status = panel && config ? check(config) : WEFT_ERROR_NULL;
    if (status != WEFT_OK) return status;
    weft_panel_config given = *config; /* it may be the panel's own, to open it again */
    weft_zero_words(panel, sizeof *panel / 4);
    panel->config = given;
    panel->brightness = 255;
    panel->display = (weft_display){.format = given.model.needs_18_bits ? WEFT_FORMAT_RGB888
                                                                        : WEFT_FORMAT_RGB565BE,
                                    .send = weft_panel_send,
                                    .wait = given.bus.wait ? weft_panel_wait : NULL,
                                    .present = present,
                                    .user = panel,
                                    .slow_bus = true,
                                    .alignment = given.model.alignment,
                                    .window_cost = WINDOW_COST};
    size_transfers(panel);
    uint8_t address_mode = orient(panel);
    panel->display.whole_frames_only = given.scan_order && panel->rotation_left;
    return start(panel, address_mode) ? WEFT_OK : WEFT_ERROR_BUS_FAILED;
}

void weft_panel_configure(const weft_panel *panel, weft_config *config) {
    if (!panel || !config) return;
    config->display = &panel->display;
    config->frame.rotation = (config->frame.rotation + panel->rotation_left) % 360;
}

static bool is_open(const weft_panel *panel) {
    return panel && panel->display.user == panel;
}

weft_status weft_panel_set_brightness(weft_panel *panel, uint8_t level) {
    if (!is_open(panel)) return WEFT_ERROR_NULL;
    if (!panel->config.model.dims_by_command && !panel->config.bus.backlight)
        return WEFT_ERROR_PANEL_UNSUPPORTED;
    if (panel->has_picture && !panel->asleep && !set_light(panel, level))
        return WEFT_ERROR_BUS_FAILED;
    panel->brightness = level;
    return WEFT_OK;
}

static bool fall_asleep(weft_panel *panel) {
    return set_backlight(panel, 0) && dcs_send(panel, DCS_DISPLAY_OFF, NULL, 0) &&
           dcs_send(panel, DCS_SLEEP_IN, NULL, 0) && pause_for(panel, SLEEP_MS);
}

static bool wake(weft_panel *panel) {
    return dcs_send(panel, DCS_SLEEP_OUT, NULL, 0) && pause_for(panel, SLEEP_MS) &&
           (!panel->has_picture || light_up(panel));
}

weft_status weft_panel_set_sleep(weft_panel *panel, bool asleep) {
    if (!is_open(panel)) return WEFT_ERROR_NULL;
    if (asleep == panel->asleep) return WEFT_OK;
    if (!(asleep ? fall_asleep : wake)(panel)) return WEFT_ERROR_BUS_FAILED;
    panel->asleep = asleep;
    return WEFT_OK;
}

weft_status weft_panel_command(weft_panel *panel, uint8_t command, const uint8_t *parameters,
                               size_t size) {
    if (!is_open(panel) || (size && !parameters)) return WEFT_ERROR_NULL;
    panel->window = (weft_box){0};
    return dcs_send(panel, command, parameters, size) ? WEFT_OK : WEFT_ERROR_BUS_FAILED;
}
