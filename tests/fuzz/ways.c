#include "fuzz.h"

#include "random_calls.h"

#include <stdio.h>

typedef enum way { ON_SURFACE, WHOLE, IN_STRIPS, STARVED, WAYS } way;

typedef struct picture {
    uint32_t words[FUZZ_WIDTH * FUZZ_HEIGHT];
    weft_status status;
} picture;

typedef struct run {
    const subject *subject;
    way way;
    uint32_t choice;
    weft_renderer *renderer;
    weft_surface surface;
    picture shown;
    weft_pixels screen;
    uint32_t allowed, live; /* allocations */
    bool refused;
} run;

static void *allocate(void *user, size_t size) {
    run *r = user;
    r->refused |= !r->allowed;
    void *data = r->allowed ? malloc(size) : NULL;
    if (!data) return NULL;
    r->allowed--, r->live++;
    return memset(data, 0xA5, size);
}

static void release(void *user, void *data) {
    ((run *)user)->live--;
    free(data);
}

static weft_status create_renderer(run *r) {
    static const weft_cpu cpus[WAYS] = {WEFT_CPU_PORTABLE, WEFT_CPU_AUTO, WEFT_CPU_SSE2,
                                        WEFT_CPU_AVX2};
    weft_format format = (weft_format)(r->choice % RANDOM_TARGET_FORMATS);
    r->screen = (weft_pixels){r->shown.words, (size_t)FUZZ_WIDTH * weft_format_bits(format) / 8,
                              FUZZ_WIDTH, FUZZ_HEIGHT, format};
    weft_display display = weft_memory_display(&r->screen);
    weft_config config = {
        .allocator = {allocate, release, r},
        .display = r->way == ON_SURFACE ? NULL : &display,
        .format = format,
        .cpu = cpus[r->way],
        .limits.textures = 16,
        .frame = {.mode = r->way == IN_STRIPS ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE,
                  .band_rows = r->way == IN_STRIPS ? 1 + r->choice / 8 % 17 : 0,
                  .commands = r->way == STARVED}};
    if (!weft_memory_needed(&config)) config.cpu = WEFT_CPU_AUTO; /* not an x86 */
    weft_status status = weft_renderer_create(&config, &r->renderer);
    if (status != WEFT_OK || r->way != ON_SURFACE) return status;
    weft_surface_desc desc = {format, FUZZ_WIDTH, FUZZ_HEIGHT,
                              .pixels = {r->shown.words, sizeof r->shown.words}};
    return weft_surface_create(r->renderer, &desc, &r->surface);
}

static void draw_frame(run *r, uint32_t frame) {
    weft_canvas *canvas = NULL;
    if (r->way == ON_SURFACE)
        weft_surface_begin(r->renderer, r->surface, FUZZ_WIDTH, FUZZ_HEIGHT, &canvas);
    else
        canvas = weft_frame_begin(r->renderer);
    weft_clear(canvas, weft_rgb(40, 90, 140));
    r->subject->draw(r->renderer, canvas, frame);
    r->shown.status = r->way == ON_SURFACE ? weft_surface_end(r->renderer, r->surface)
                                           : weft_frame_end(r->renderer);
}

static void compare(const run *r, uint32_t frame, const picture *expected) {
    static const char *const names[WAYS] = {"on a surface", "whole", "in strips", "starved"};
    const uint8_t *actual = r->screen.data, *wanted = (const uint8_t *)expected->words;
    size_t size = r->screen.stride * FUZZ_HEIGHT, at = 0;
    bool same = r->subject->may_differ || memcmp(actual, wanted, size) == 0;
    if (same && r->shown.status == expected->status) return;
    while (at < size && actual[at] == wanted[at]) at++;
    fprintf(stderr, "frame %u %s, format %d: \"%s\" for \"%s\"; the same up to row %zu, byte %zu\n",
            frame, names[r->way], r->screen.format, weft_status_message(r->shown.status),
            weft_status_message(expected->status), at / r->screen.stride, at % r->screen.stride);
    abort();
}

/* A frame that was refused memory may lack draws. Drawn again with enough, it must be right. */
static void starve(run *r, uint32_t frame, const picture *expected) {
    r->allowed = r->choice / 8 % 8;
    r->refused = false;
    draw_frame(r, frame);
    if (!r->refused || r->shown.status == WEFT_OK) compare(r, frame, expected);
    r->allowed = UINT32_MAX;
}

static void draw_one_way(run *r, picture *expected) {
    must(create_renderer(r) == WEFT_OK && r->subject->load(r->renderer) == WEFT_OK);
    for (uint32_t frame = 0; frame < FUZZ_FRAMES; frame++) {
        if (r->subject->before_frame) r->subject->before_frame(r->renderer, frame);
        if (r->way == STARVED) starve(r, frame, &expected[frame]);
        draw_frame(r, frame);
        if (r->way == ON_SURFACE) expected[frame] = r->shown;
        compare(r, frame, &expected[frame]);
    }
    weft_renderer_free(r->renderer);
    assert(r->live == 0);
}

void draw_every_way(const subject *s, uint32_t choice) {
    static picture expected[FUZZ_FRAMES];
    way last = choice / 64 % 4 == 3 ? STARVED : IN_STRIPS;
    for (way w = ON_SURFACE; w <= last; w++)
        draw_one_way(&(run){.subject = s, .way = w, .choice = choice, .allowed = UINT32_MAX},
                     expected);
}
