/* A case of the sweep is one value on each of several axes. Value 0 is always the plain one. */
#ifndef BENCH_SWEEP_CASES_H
#define BENCH_SWEEP_CASES_H

#include "scenes/scope.h"

#include <weft/weft.h>

typedef enum axis {
    /* Cases that differ in one of these are different work, and are not compared. */
    AXIS_KIND,
    AXIS_SIZE,
    AXIS_CPU,
    /* Cases that differ in just one of these are neighbours. */
    AXIS_TARGET,
    AXIS_SOURCE,
    AXIS_BLEND,
    AXIS_LOOK,
    AXIS_PATH,
    AXIS_COUNT
} axis;

enum { SIZE_TINY, SIZE_SPRITE, SIZE_SCREEN };
enum { LOOK_PLAIN, LOOK_TINTED, LOOK_FADED, LOOK_FLIP_X, LOOK_FLIP_Y, LOOK_TURNED, LOOK_CLIPPED };
enum {
    PATH_RECORDED,
    PATH_IMMEDIATE,
    PATH_CHANGES,
    PATH_STRIPS,
    PATH_ROTATED,
    PATH_COLD,
    PATH_SCENE
};
enum { SWEEP_WIDTH = 320, SWEEP_HEIGHT = 240 };

typedef struct sweep_case {
    uint8_t on[AXIS_COUNT];
} sweep_case;

/* Null past the last value. */
const char *value_name(axis which, size_t value);

extern const char *const axis_names[AXIS_COUNT];

/* What a kind of command draws from. */
typedef struct sweep_props {
    weft_renderer *renderer;
    weft_texture texture;
    weft_tileset tileset;
    int32_t width, height; /* of one call */
    weft_tint tint;
    weft_blend blend;
    uint8_t look;
} sweep_props;

typedef struct sweep_kind {
    const char *name;
    weft_status (*draw)(weft_canvas *canvas, const sweep_props *props, weft_vec2 at);
    bool textured, blends, flips;
} sweep_kind;

extern const sweep_kind sweep_kinds[];
extern const size_t sweep_kind_count;

/* A soft disc of this size in the source's format. */
weft_texture make_source(scope *owner, weft_renderer *renderer, size_t source, int32_t width,
                         int32_t height);
const char *source_name(size_t source);

typedef struct sweep_time {
    double ns_a_pixel, ns_a_call;
} sweep_time;

/* False if this processor lacks the case's instruction set. */
bool time_case(sweep_case which, uint32_t seed, sweep_time *time);

#endif
