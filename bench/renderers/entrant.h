/* A renderer that is set up to draw one scene, frame after frame. */
#ifndef BENCH_ENTRANT_H
#define BENCH_ENTRANT_H

#include "scenes/scene.h"

typedef struct entrant {
    void (*draw)(void *state);  /* one whole frame: this is what is timed */
    void (*fetch)(void *state); /* optional; brings the last frame into `picture` */
    void *state;
    weft_pixels picture;
} entrant;

typedef struct weft_setup {
    bool immediate;
    weft_redraw redraw;
    weft_cpu cpu;
    uint32_t threads, band_rows;
} weft_setup;

entrant start_weft(scope *owner, const scene *work, const weft_setup *setup);

/* Freed with its owner. */
weft_renderer *new_renderer(scope *owner, const weft_config *config);

/* One way in which a peer can draw some kinds of scene. All are tried, and the fastest is timed. */
typedef struct technique {
    unsigned kinds;
    const char *name;
    void (*draw)(void *state);
    unsigned flags;     /* the peer's own */
    double stray_share; /* replaces the row's, for a technique that is known to be rougher */
} technique;

typedef struct peer {
    const char *name;
    /* With `wide`, it draws in 32 bits and then converts to the target's format. */
    entrant (*start)(scope *owner, const scene *work, const technique *way, bool wide);
    const technique *techniques;
    size_t technique_count;
} peer;

/* A new peer is a file in this folder, and a name in this list. */
#define PEERS(X) X(pixman) X(sdl2) X(llvmpipe) X(cairo)

#define DECLARE_PEER(name) extern const peer name##_peer;
PEERS(DECLARE_PEER)

#define NUMBER_PEER(name) PEER_##name,
enum { PEERS(NUMBER_PEER) PEER_COUNT };

#endif
