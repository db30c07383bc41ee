#include "simulator.h"

#include <string.h>

/* A quad bus has no D/C pin: an opcode says what follows, and the address holds the command. */
static uint8_t unwrap(simulator *self, const sim_message *message) {
    uint32_t word = message->command, opcode = message->pixels ? 0x32 : 0x02;
    if (self->bus.quad && !self->controller.module->chip->amoled)
        SIM_REJECT(&self->controller, "the %s has no quad bus",
                   self->controller.module->chip->name);
    if (self->bus.quad ? (word & 0xFFFF00FF) != opcode << 24 : word > 0xFF)
        SIM_REJECT(&self->controller, "%08X is not a command on this bus", word);
    return (uint8_t)(self->bus.quad ? word >> 8 : word);
}

static void deliver(simulator *self, const sim_message *message) {
    sim_controller *controller = &self->controller;
    controller->now_ms = message->at_ms;
    if (message->command != WEFT_BUS_NO_COMMAND || self->bus.quad)
        sim_command(controller, unwrap(self, message), message->parameters,
                    message->pixels ? 0 : message->size);
    if (message->pixels && !message->garbled)
        sim_pixels(controller, message->pixels, message->size);
    for (size_t i = 0; message->garbled && i < message->size; i++)
        sim_pixels(controller, &(uint8_t){0xA5}, 1);
    self->has_failed |= message->garbled;
}

static void deliver_oldest(simulator *self) {
    deliver(self, self->queue);
    self->transfers_queued -= self->queue[0].pixels != NULL;
    memmove(self->queue, self->queue + 1, --self->queued * sizeof *self->queue);
}

static void run_dry(simulator *self) {
    while (self->queued) deliver_oldest(self);
}

static void count(simulator *self, const sim_message *message) {
    size_t header = message->command == WEFT_BUS_NO_COMMAND ? 0 : self->bus.quad ? 4 : 1;
    self->traffic.bytes += header + message->size;
    self->traffic.clocks +=
        header * 8 + message->size * (self->bus.quad && message->pixels ? 2 : 8);
    self->traffic.transactions += header && message->size ? 2 : 1;
}

static void enqueue(simulator *self, sim_message *message) {
    if (self->in_reset) SIM_REJECT(&self->controller, "bytes came while reset was held");
    if (self->queued == sizeof self->queue / sizeof *self->queue) deliver_oldest(self);
    count(self, message);
    message->at_ms = self->now_ms;
    self->queue[self->queued++] = *message;
    self->transfers_queued += message->pixels != NULL;
    while (self->transfers_queued > SIM_LATE_TRANSFERS) deliver_oldest(self);
    if (!self->bus.wait) run_dry(self);
}

static bool send_command(void *user, uint32_t command, const uint8_t *parameters, size_t size) {
    sim_message message = {.command = command, .size = size};
    if (size > sizeof message.parameters) return false;
    if (size) memcpy(message.parameters, parameters, size);
    enqueue(user, &message);
    return true;
}

static bool send_pixels(void *user, uint32_t command, const void *bytes, size_t size) {
    simulator *self = user;
    if ((uintptr_t)bytes % 4) SIM_REJECT(&self->controller, "DMA was given unaligned bytes");
    if (self->bus.max_transfer && size > self->bus.max_transfer)
        SIM_REJECT(&self->controller, "a transfer of %zu bytes is over the bus's limit", size);
    bool fails = ++self->transfers == self->failing_transfer;
    if (fails && !self->fails_late) return false;
    enqueue(self,
            &(sim_message){.command = command, .pixels = bytes, .size = size, .garbled = fails});
    return true;
}

static bool wait_for_transfers(void *user, uint32_t pending) {
    simulator *self = user;
    while (self->transfers_queued > pending) deliver_oldest(self);
    bool succeeded = !self->has_failed;
    self->has_failed = false;
    return succeeded;
}

static void delay_ms(void *user, uint32_t ms) {
    ((simulator *)user)->now_ms += ms;
}

static bool set_reset(void *user, bool held) {
    simulator *self = user;
    run_dry(self);
    self->controller.now_ms = self->now_ms;
    if (held) self->reset_at_ms = self->now_ms;
    if (!held && self->in_reset) {
        if (self->now_ms == self->reset_at_ms)
            SIM_REJECT(&self->controller, "reset was held for no time");
        sim_reset(&self->controller);
    }
    self->in_reset = held;
    return true;
}

static bool set_backlight(void *user, uint8_t level) {
    ((simulator *)user)->backlight = level;
    return true;
}

bool simulator_wait_for_tearing(void *user) {
    simulator *self = user;
    run_dry(self);
    self->tearing_waits++;
    return self->controller.registers.tearing && self->controller.registers.awake;
}

bool simulator_open(simulator *self, const sim_module *module) {
    *self = (simulator){.bus = {.command = send_command,
                                .pixels = send_pixels,
                                .wait = wait_for_transfers,
                                .delay_ms = delay_ms,
                                .reset = set_reset,
                                .backlight = module->chip->amoled ? NULL : set_backlight,
                                .user = self,
                                .max_transfer = 32768,
                                .quad = module->chip->amoled},
                        .backlight = 255};
    return sim_controller_open(&self->controller, module);
}

void simulator_close(simulator *self) {
    sim_controller_close(&self->controller);
}

weft_box simulator_face(const sim_module *module) {
    int32_t width = module->glass.x1 - module->glass.x0,
            height = module->glass.y1 - module->glass.y0;
    return module->wiring & SIM_ON_ITS_SIDE ? (weft_box){0, 0, height, width}
                                            : (weft_box){0, 0, width, height};
}

void simulator_look(simulator *self, const weft_pixels *picture) {
    const sim_controller *controller = &self->controller;
    bool on_its_side = controller->module->wiring & SIM_ON_ITS_SIDE;
    run_dry(self);
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            weft_color color = on_its_side ? sim_glass_at(controller, picture->height - 1 - y, x)
                                           : sim_glass_at(controller, x, y);
            weft_set_pixel(picture, x, y, self->backlight ? color : weft_rgb(0, 0, 0));
        }
    }
}
