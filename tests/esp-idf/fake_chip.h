/* The chip behind fake_idf.h. Interrupts come as late as they can: when the main task blocks. */
#ifndef TESTS_FAKE_CHIP_H
#define TESTS_FAKE_CHIP_H

#include <board.h>
#include <fake_idf.h>

typedef struct fake_chip {
    /* Set by a test. */
    simulator *sim;
    int cores;
    size_t internal_bytes, psram_bytes; /* the largest block of each */
    int failing_call;                   /* of those that set something up, from 1 */
    bool tearing_is_cut;

    int calls, open_things, yields, psram_blocks;
    char last_log[200];
    spi_bus_config_t pins;
    esp_lcd_panel_io_spi_config_t io;
    uint32_t in_flight, duty;
    void (*on_tearing)(void *);
    void *tearing_user;
} fake_chip;

extern fake_chip chip;

/* Whether this call is the one to fail. */
bool fake_fails(void);

/* Lets the next interrupt happen, if one is due. */
bool fake_interrupt(void);

#endif
