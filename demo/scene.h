/* A scene is a table of functions that the command, firmware and tests all run the same way: give
 * it what it needs, open it, then update and draw it once a frame.
 *
 * Scenes in C are freestanding. They use no heap and no libm, and their pixels depend only on the
 * size, the frame number and the pointer. */
#ifndef DEMO_SCENE_H
#define DEMO_SCENE_H

#include <weft/weft.h>

#ifdef __cplusplus
extern "C" {
#endif

#define DEMO_FRAMES_PER_SECOND 60

typedef struct demo_pointer {
    bool present;
    weft_vec2 at;    /* on the canvas */
    bool buttons[3]; /* left, right, middle */
    float wheel;     /* notches away from the user since the last frame */
} demo_pointer;

typedef struct demo_stage {
    int32_t width, height; /* of the canvas */
    const void *subject;   /* what a viewer shows; for the demo's scenes, null or their options */
    weft_renderer *renderer;
    void *state;    /* demo_needs.state_bytes, zeroed and aligned as by malloc */
    uint32_t frame; /* from 0 */
    demo_pointer pointer;
    weft_probe *probe; /* optional; a scene tree reports its profile to it */
} demo_stage;

/* A field left out takes the renderer's default. A scene that states its commands can run in a
 * block; any other needs an allocator. */
typedef struct demo_needs {
    size_t state_bytes;
    size_t texture_bytes; /* for created textures, in a block beyond weft_memory_needed */
    uint32_t textures, commands, parts;
    size_t command_bytes;
    size_t scratch_bytes; /* for each thread */
    uint32_t strip_rows;  /* where there are two strips; left out, 8 */
    /* Which art the scene makes. If a resize changes it, the scene must be opened afresh. */
    uint32_t detail;
} demo_needs;

typedef struct demo_scene {
    const char *name, *summary;
    demo_needs (*needs)(const demo_stage *stage); /* reads only the size and the subject */
    weft_status (*open)(const demo_stage *stage);
    void (*update)(const demo_stage *stage); /* optional; runs before the frame begins */
    void (*draw)(const demo_stage *stage, weft_canvas *canvas);
    /* Optional, and also follows a failed `open`. Textures go with the renderer. */
    void (*close)(const demo_stage *stage);
} demo_scene;

/* Ends with null. The first is the default. */
extern const demo_scene *const demo_scenes[];

/* The `open` of a scene that has nothing to prepare. */
weft_status demo_open_nothing(const demo_stage *stage);

/* Adds the needs to a configuration whose display and frame mode are already set. */
void demo_configure(const demo_needs *needs, weft_config *config);

#ifdef __cplusplus
}
#endif

#endif
