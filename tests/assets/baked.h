/* Bakes with the command, and opens the result with the library. */
#ifndef TESTS_ASSETS_BAKED_H
#define TESTS_ASSETS_BAKED_H

#include "shell.h"

#include <glib.h>
#include <weft/weft.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* A group's set-up: a scratch folder that holds the samples. */
int enter_samples(void **state);

typedef struct baked {
    outcome said;
    char *bytes;
    weft_renderer *renderer;
    weft_assets assets;
    uint32_t last; /* the last entry */
    weft_canvas *canvas;
    weft_pixels pixels;
} baked;

/* With a black canvas of 256x64. */
baked bake(weft_format format, const char *arguments);
void free_baked(baked *pack);

void write_file(const char *path, const char *text);

/* The bake must fail with both parts in its message, and leave its output as it was. */
void assert_refused(const char *arguments, const char *file, const char *cause);

#endif
