/* Many small dots in one call, and an emitter that moves them. docs/shapes.md shows them. */
#ifndef WEFT_PARTICLES_H
#define WEFT_PARTICLES_H

#include "draw.h"

#define WEFT_MAX_PARTICLE_SIZE 224

/* A square of whole pixels around `at`. */
typedef struct weft_particle {
    weft_vec2 at;
    float size; /* its side, rounded, and at most WEFT_MAX_PARTICLE_SIZE */
    weft_color color;
} weft_particle;

typedef struct weft_particles {
    const weft_particle *items; /* drawn in order; they may die when the call returns */
    size_t count;
    size_t stride;        /* bytes from one item to the next; left out, they are packed */
    weft_blend blend;     /* over or add */
    weft_texture texture; /* tinted by each colour; left out, a soft round dot */
    weft_filter filter;
} weft_particles;

WEFT_API weft_status weft_draw_particles(weft_canvas *canvas, const weft_particles *particles);

/* A place in an emitter's pool. */
typedef struct weft_spark {
    weft_particle particle;
    weft_vec2 velocity;
    float age, ageing; /* from 0 to 1, and how much that grows in a second */
} weft_spark;

/* Set the fields down to `seed`, at any time, and leave the others 0. The same fields and steps
 * give the same particles on every CPU. Each `spread` is how far a particle's value may lie to
 * either side of the one before it. */
typedef struct weft_emitter {
    weft_spark *pool;
    uint32_t capacity; /* while the pool is full, no particle is born */
    float rate;        /* births a second */
    weft_vec2 at, at_spread;
    float angle, angle_spread; /* radians, clockwise from the right */
    float speed, speed_spread; /* a second */
    float life, life_spread;   /* seconds */
    weft_vec2 gravity;         /* added to the velocity each second */
    float start_size, end_size;
    weft_color start_color, end_color;
    uint32_t seed;

    uint32_t count; /* alive, at the start of the pool, oldest first */
    uint32_t draws; /* of random numbers so far */
    float owed;     /* the part of a birth that the last step left over */
} weft_emitter;

/* Moves time on. Births are spread over the step, so that slow frames make no clumps. */
WEFT_API weft_status weft_emitter_step(weft_emitter *emitter, float seconds);

/* Gives birth to `count` particles at once, or as many as fit. */
WEFT_API weft_status weft_emitter_burst(weft_emitter *emitter, uint32_t count);

/* The living particles, ready for weft_draw_particles. */
WEFT_API weft_particles weft_emitter_particles(const weft_emitter *emitter, weft_blend blend);

#endif
