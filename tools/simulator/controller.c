#include "controller.h"

#include <stdlib.h>

enum { ROWS_BACKWARDS = 0x80, COLUMNS_BACKWARDS = 0x40, EXCHANGED = 0x20, BLUE_FIRST = 0x08 };

/* After a reset or a change of sleep: until any command, and until the next such change. */
enum { BUSY_MS = 5, SLEEP_FIXED_MS = 120 };

static void start_settling(sim_controller *self) {
    self->busy_until_ms = self->now_ms + BUSY_MS;
    self->sleep_fixed_until_ms = self->now_ms + SLEEP_FIXED_MS;
}

void sim_reset(sim_controller *self) {
    self->registers = (sim_registers){.depth = 18,
                                      .columns = {0, self->module->columns - 1},
                                      .rows = {0, self->module->rows - 1}};
    start_settling(self);
}

bool sim_controller_open(sim_controller *self, const sim_module *module) {
    uint32_t count = (uint32_t)(module->columns * module->rows);
    *self = (sim_controller){.module = module, .memory = malloc(count * sizeof *self->memory)};
    for (uint32_t i = 0; self->memory && i < count; i++) {
        uint32_t noise = (i + 1) * 2654435761U;
        self->memory[i] =
            weft_rgb((uint8_t)(noise >> 24), (uint8_t)(noise >> 16), (uint8_t)(noise >> 8));
    }
    sim_reset(self);
    self->busy_until_ms = 0;
    return self->memory;
}

void sim_controller_close(sim_controller *self) {
    free(self->memory);
}

static void set_sleep(sim_controller *self, bool awake) {
    if (self->now_ms < self->sleep_fixed_until_ms)
        SIM_REJECT(self, "sleep changed within %d ms of a reset or its last change",
                   SLEEP_FIXED_MS);
    self->registers.awake = awake;
    start_settling(self);
}

static void set_address_mode(sim_controller *self, uint8_t mode) {
    if (mode & self->module->chip->missing_modes)
        SIM_REJECT(self, "the %s has no address mode %02X", self->module->chip->name, mode);
    self->registers.address_mode = mode;
}

static void set_depth(sim_controller *self, uint8_t format) {
    static const uint8_t depths[8] = {[3] = 12, [5] = 16, [6] = 18};
    if (self->module->chip->depths >> depths[format & 7] & 1)
        self->registers.depth = depths[format & 7];
    else
        SIM_REJECT(self, "the %s has no pixel format %02X on a serial bus",
                   self->module->chip->name, format);
}

static sim_range range_in(const uint8_t *parameters) {
    return (sim_range){parameters[0] << 8 | parameters[1], parameters[2] << 8 | parameters[3]};
}

static bool check_range(sim_controller *self, const char *what, sim_range range, int32_t size) {
    bool inside = range.first <= range.last && range.last < size;
    if (!inside)
        SIM_REJECT(self, "%s %d to %d are not within the %d of memory", what, range.first,
                   range.last, size);
    if (self->module->chip->amoled && (range.first % 2 || range.last % 2 == 0))
        SIM_REJECT(self, "%s %d to %d do not have an even start and size", what, range.first,
                   range.last);
    return inside;
}

static void start_write(sim_controller *self, bool from_start) {
    sim_registers *r = &self->registers;
    const sim_module *module = self->module;
    bool exchanged = r->address_mode & EXCHANGED;
    if (!from_start && !module->chip->continues_writes)
        SIM_REJECT(self, "the %s has no command 3C", module->chip->name);
    if (from_start) r->written = 0;
    r->writing =
        check_range(self, "columns", r->columns, exchanged ? module->rows : module->columns) &&
        check_range(self, "rows", r->rows, exchanged ? module->columns : module->rows);
}

static void turn_on(sim_controller *self) {
    if (self->module->chip->locked && self->registers.unlocking != 3)
        SIM_REJECT(self, "the %s was turned on without its maker's settings",
                   self->module->chip->name);
    self->registers.on = true;
}

/* Or -1 for the makers' own commands, which pass unread. */
static int parameters_of(uint8_t command) {
    switch (command) {
    case 0x01:
    case 0x10:
    case 0x11:
    case 0x20:
    case 0x21:
    case 0x28:
    case 0x29:
    case 0x34: return 0;
    case 0x35:
    case 0x36:
    case 0x3A:
    case 0x51: return 1;
    case 0x2A:
    case 0x2B: return 4;
    default: return -1;
    }
}

static void obey(sim_controller *self, uint8_t command, const uint8_t *parameters) {
    sim_registers *r = &self->registers;
    switch (command) {
    case 0x01: sim_reset(self); break;
    case 0x10:
    case 0x11: set_sleep(self, command == 0x11); break;
    case 0x20:
    case 0x21: r->inverts = command == 0x21; break;
    case 0x28: r->on = false; break;
    case 0x29: turn_on(self); break;
    case 0x2A: r->columns = range_in(parameters); break;
    case 0x2B: r->rows = range_in(parameters); break;
    case 0x2C:
    case 0x3C: start_write(self, command == 0x2C); break;
    case 0x34:
    case 0x35: r->tearing = command == 0x35; break;
    case 0x36: set_address_mode(self, parameters[0]); break;
    case 0x3A: set_depth(self, parameters[0]); break;
    case 0x51: r->brightness = parameters[0]; break;
    case 0xFE: r->unlocking |= 1; break;
    case 0xEF: r->unlocking |= 2; break;
    default: break;
    }
}

void sim_command(sim_controller *self, uint8_t command, const uint8_t *parameters, size_t size) {
    sim_registers *r = &self->registers;
    int expected = parameters_of(command);
    if (self->now_ms < self->busy_until_ms)
        SIM_REJECT(self, "command %02X came within %d ms of a reset or a change of sleep", command,
                   BUSY_MS);
    if (r->bit_count >= 8) SIM_REJECT(self, "command %02X came in the middle of a pixel", command);
    r->writing = false;
    r->bit_count = 0;
    if (expected < 0 || size == (size_t)expected)
        obey(self, command, parameters);
    else
        SIM_REJECT(self, "command %02X takes %d parameters, not %zu", command, expected, size);
}

static weft_color decode(uint32_t bits, uint32_t depth) {
    if (depth == 12)
        return weft_rgb((uint8_t)((bits >> 8 & 15) * 17), (uint8_t)((bits >> 4 & 15) * 17),
                        (uint8_t)((bits & 15) * 17));
    if (depth == 18) {
        bits = (bits & 0xFCFCFC) | (bits >> 6 & 0x030303);
        return weft_rgb((uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits);
    }
    _Alignas(2) uint8_t pixel[] = {(uint8_t)(bits >> 8), (uint8_t)bits};
    return weft_pixel_at(&(weft_pixels){pixel, 2, 1, 1, WEFT_FORMAT_RGB565BE}, 0, 0);
}

/* Past the window's end a controller starts it again. Only to complete a pair of 12-bit pixels can
 * that be meant. */
static void store(sim_controller *self, weft_color color) {
    sim_registers *r = &self->registers;
    int32_t width = r->columns.last - r->columns.first + 1;
    int32_t count = width * (r->rows.last - r->rows.first + 1), index = r->written++;
    if (index >= count + (r->depth == 12 ? count % 2 : 0))
        SIM_REJECT(self, "more pixels came than the %d of the window", count);
    int32_t column = r->columns.first + index % width, row = r->rows.first + index % count / width;
    int32_t x = r->address_mode & EXCHANGED ? row : column;
    int32_t y = r->address_mode & EXCHANGED ? column : row;
    if (r->address_mode & COLUMNS_BACKWARDS) x = self->module->columns - 1 - x;
    if (r->address_mode & ROWS_BACKWARDS) y = self->module->rows - 1 - y;
    self->memory[y * self->module->columns + x] = color;
}

void sim_pixels(sim_controller *self, const uint8_t *bytes, size_t size) {
    sim_registers *r = &self->registers;
    uint32_t pixel_bits = r->depth == 18 ? 24 : r->depth;
    if (size && !r->writing) SIM_REJECT(self, "pixels came without a write command");
    for (size_t i = 0; r->writing && i < size; i++) {
        r->bits = r->bits << 8 | bytes[i];
        r->bit_count += 8;
        if (r->bit_count < pixel_bits) continue;
        r->bit_count -= pixel_bits;
        store(self, decode(r->bits >> r->bit_count, r->depth));
    }
}

weft_color sim_glass_at(const sim_controller *self, int32_t x, int32_t y) {
    const sim_module *module = self->module;
    const sim_registers *r = &self->registers;
    if (!r->awake || !r->on || (module->chip->amoled && !r->brightness)) return weft_rgb(0, 0, 0);
    x = module->wiring & SIM_COLUMNS_REVERSED ? module->glass.x1 - 1 - x : module->glass.x0 + x;
    weft_color c = self->memory[(module->glass.y0 + y) * module->columns + x];
    if (!(module->wiring & SIM_BLUE_FIRST) != !(r->address_mode & BLUE_FIRST))
        c = weft_rgb(c.b, c.g, c.r);
    bool negative = !(module->wiring & SIM_NEGATIVE) == r->inverts;
    return negative ? weft_rgb(255 - c.r, 255 - c.g, 255 - c.b) : c;
}
