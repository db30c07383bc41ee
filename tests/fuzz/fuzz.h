/* What the fuzz targets share. A target is linked with libFuzzer, or else with replay.c. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <weft/weft.h>

#include <stdlib.h>
#include <string.h>

#undef NDEBUG
#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
__attribute__((weak)) size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/* For a call that has to be made and to succeed. */
static inline void must(bool succeeded) {
    assert(succeeded);
}

/* Past its end it gives zeros. */
typedef struct reader {
    const uint8_t *data;
    size_t left;
} reader;

/* Little-endian, of up to 4 bytes. */
uint32_t take(reader *from, int bytes);

/* Mostly near the canvas; else one of the extremes, or any bits at all. */
float take_float(reader *from);
weft_vec2 take_point(reader *from);
weft_color take_color(reader *from);

/* A copy on the heap, so that the address sanitizer guards both of its ends. Free it. */
void *exact_copy(const void *data, size_t size);

/* Moves to a folder that lasts as long as the process. */
void enter_scratch_folder(void);

enum { FUZZ_WIDTH = 80, FUZZ_HEIGHT = 40, FUZZ_FRAMES = 3 };

/* Something to draw several times over, each time on a new renderer. */
typedef struct subject {
    weft_status (*load)(weft_renderer *renderer);
    void (*before_frame)(weft_renderer *renderer, uint32_t frame); /* optional */
    void (*draw)(weft_renderer *renderer, weft_canvas *canvas, uint32_t frame);
    bool may_differ; /* its pixels, from one way to another */
} subject;

/* The oracle. Frames on a surface, with portable code, must be the same as whole frames that redraw
 * only what changed, and as strips, on other instruction sets and after memory has run out.
 * `choice` picks the format, the bands, and where memory runs out. */
void draw_every_way(const subject *s, uint32_t choice);

/* The same for every asset of a pack, which is aligned. Returns whether it opened. */
bool draw_pack_every_way(const void *data, size_t size, bool may_differ);

#endif
