/* The simulated panel on its own, with bytes written out by hand. */
#include "board.h"

#include <stdlib.h>
#include <string.h>

#define AWAKE "w78; c11; w78; "

/* Steps end with ';' and are in hex: cCOMMAND BYTES, pCOMMAND BYTES, d BYTES, wMS, and rHELD. */
static void run_script(simulator *sim, const char *script) {
    const weft_bus *bus = &sim->bus;
    for (const char *at = script; *at; at += strspn(at, "; ")) {
        _Alignas(4) uint8_t bytes[16];
        char kind = *at++, *end;
        uint32_t first = WEFT_BUS_NO_COMMAND;
        size_t size = 0;
        if (kind != 'd') first = (uint32_t)strtoul(at, &end, 16), at = end;
        for (; *at == ' '; at = end) bytes[size++] = (uint8_t)strtoul(at, &end, 16);
        if (kind == 'w') bus->delay_ms(sim, first);
        if (kind == 'r') bus->reset(sim, first);
        if (kind == 'c') bus->command(sim, first, bytes, size);
        if (kind == 'p' || kind == 'd') bus->pixels(sim, first, bytes, size);
    }
}

static void open_at_once(simulator *sim, const char *name) {
    assert_true(simulator_open(sim, sim_find_module(name)));
    sim->bus.wait = NULL;
}

static void it_rejects_what_a_controller_would_not_take(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"st7789-240x320", "r1; c29", "reset was held"},
        {"st7789-240x320", "r1; r0", "for no time"},
        {"st7789-240x320", "r1; wA; r0; w4; c29", "within 5 ms"},
        {"st7789-240x320", "c01; w77; c11", "within 120 ms"},
        {"st7789-240x320", "w78; c11; c3A 55", "within 5 ms"},
        {"st7789-240x320", AWAKE "c10; w10; c11", "within 120 ms"},
        {"st7789-240x320", AWAKE "c2A 0 0 0", "takes 4 parameters"},
        {"st7789-240x320", AWAKE "c2A 0 0 0 F0; p2C", "columns 0 to 240"},
        {"st7789-240x320", AWAKE "c2B 0 5 0 4; p2C", "rows 5 to 4"},
        {"st7789-240x320", AWAKE "c36 20; p2C", "rows 0 to 319"},
        {"st7789-240x320", AWAKE "c3A 55; c2A 0 0 0 0; c2B 0 0 0 0; p2C 1 2 3 4", "more pixels"},
        {"st7789-240x320", AWAKE "c3A 55; p2C 1 2 3; c29", "middle of a pixel"},
        {"st7789-240x320", AWAKE "p2C; c29; d 1 2 3", "without a write"},
        {"st7789-240x320", AWAKE "c2002900", "not a command"},
        {"st7735-128x160", AWAKE "p3C", "no command 3C"},
        {"ili9341-240x320", AWAKE "c3A 53", "no pixel format 53"},
        {"ili9488-320x480", AWAKE "c3A 55", "no pixel format 55"},
        {"gc9a01-240x240", AWAKE "c29", "maker's settings"},
        {"co5300-466x466", "c11", "not a command"},
        {"co5300-466x466", "c2003600 60", "no address mode 60"},
        {"co5300-466x466", "c2002A00 0 9 0 A; p32002C00", "even start"},
        {"co5300-466x466", "c2002B00 0 4 0 4; p32002C00", "even start"},
        {"co5300-466x466", "p32002C00; d 1 2 3", "not a command"},
        {"sh8601-368x448", "c2003600 80", "no address mode 80"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        simulator sim;
        open_at_once(&sim, cases[i][0]);
        run_script(&sim, cases[i][1]);
        if (!strstr(sim.controller.fault, cases[i][2]))
            fail_msg("'%s' gave '%s'", cases[i][1], sim.controller.fault);
        simulator_close(&sim);
    }
}

static void assert_glass(const simulator *sim, int32_t x, int32_t y, weft_color expected) {
    weft_color seen = sim_glass_at(&sim->controller, x, y);
    assert_memory_equal(&seen, &expected, sizeof seen);
}

static void pixels_of_each_depth_land_where_the_address_mode_says(void **state) {
    (void)state;
    simulator sim;
    open_at_once(&sim, "st7789-240x320");
    run_script(&sim, AWAKE "c21; c29; c36 60; c2A 0 64 0 65; c2B 0 32 0 32; c3A 55; p2C F8 0; "
                           "d 0 1F");
    assert_glass(&sim, 189, 100, weft_rgb(255, 0, 0));
    assert_glass(&sim, 189, 101, weft_rgb(0, 0, 255));
    run_script(&sim, "c3A 3; p2C 12 34 56");
    assert_glass(&sim, 189, 100, weft_rgb(0x11, 0x22, 0x33));
    assert_glass(&sim, 189, 101, weft_rgb(0x44, 0x55, 0x66));
    run_script(&sim, "c3A 66; c36 8; p2C FC 83 0");
    assert_glass(&sim, 100, 50, weft_rgb(0, 0x82, 255));
    run_script(&sim, "c20");
    assert_glass(&sim, 100, 50, weft_rgb(255, 0x7D, 0));
    assert_string_equal(sim.controller.fault, "");
    simulator_close(&sim);
}

static void a_quad_bus_takes_two_clocks_for_a_byte_of_pixels(void **state) {
    (void)state;
    simulator sim;
    open_at_once(&sim, "rm67162-240x536");
    run_script(&sim, "c2003A00 55; p32002C00 1 2 3 4");
    assert_int_equal(sim.traffic.bytes, 5 + 8);
    assert_int_equal(sim.traffic.clocks, 5 * 8 + 4 * 8 + 4 * 2);
    simulator_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rejects_what_a_controller_would_not_take),
        cmocka_unit_test(pixels_of_each_depth_land_where_the_address_mode_says),
        cmocka_unit_test(a_quad_bus_takes_two_clocks_for_a_byte_of_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
