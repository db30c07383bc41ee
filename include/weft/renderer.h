/* Making a renderer. */
#ifndef WEFT_RENDERER_H
#define WEFT_RENDERER_H

#include "display.h"
#include "memory.h"

#define WEFT_MAX_SURFACE_SIDE 65535
#define WEFT_MAX_TEXTURE_SIDE 65536
#define WEFT_MAX_TEXTURES 65536
#define WEFT_MAX_THREADS 16

/* Every instruction set gives the same bytes; forcing one is for tests and measurements. */
typedef enum weft_cpu {
    WEFT_CPU_AUTO,
    WEFT_CPU_PORTABLE,
    WEFT_CPU_SSE2,
    WEFT_CPU_AVX2,
    WEFT_CPU_NEON,
    WEFT_CPU_AVX512 /* with VBMI2: from Ice Lake and Zen 4 */
} weft_cpu;

typedef struct weft_limits {
    uint32_t surface_pixels; /* of one surface or display; default 3840 * 2160 */
    uint32_t surface_side;   /* default and most: WEFT_MAX_SURFACE_SIDE */
    uint32_t texture_side;   /* default and most: WEFT_MAX_TEXTURE_SIDE */
    uint32_t textures;    /* and surfaces, at once; default 16 in a block, 1024 with an allocator */
    size_t texture_bytes; /* of created textures, as packed in the format given; default 256 MiB */
} weft_limits;

typedef enum weft_frame_mode {
    /* Whole frames if the framebuffer fits in fast memory with 64 KB to spare, or if the display
     * cannot take parts; otherwise strips. */
    WEFT_MODE_AUTO,
    WEFT_MODE_WHOLE,
    WEFT_MODE_STRIPS
} weft_frame_mode;

typedef enum weft_redraw { WEFT_REDRAW_CHANGES, WEFT_REDRAW_ALL } weft_redraw;

/* The host's threads. `run` calls job(context, i) once for each i below `count`, in any order and
 * on up to `threads` threads, and returns when all have returned. */
typedef struct weft_jobs {
    void (*run)(void *user, void (*job)(void *context, uint32_t index), void *context,
                uint32_t count);
    void *user;
    uint32_t threads; /* 1 to WEFT_MAX_THREADS */
} weft_jobs;

typedef struct weft_frame_config {
    weft_frame_mode mode;
    weft_redraw redraw;
    /* Rows drawn at a time, which is the height of a strip; rounded up to the display's alignment.
     * Left out, 16 in strips, and what stays in cache for whole frames. */
    uint32_t band_rows;
    uint32_t rotation; /* of the picture on the display, clockwise: 0, 90, 180 or 270 */
    /* Room for one frame's calls. In a block it is fixed; with an allocator it grows. */
    uint32_t commands;    /* default 256 */
    size_t command_bytes; /* for them and for what they copy; default: enough for plain sprites */
    /* How many pieces changes are told apart in: one a command, or a triangle of a mesh. Beyond
     * them, changes are found more coarsely, unless there is an allocator to grow them. Default: as
     * many as fit the room above. */
    uint32_t parts;
    /* Working memory of 3D views, also on surfaces: depth buffers, and what survives culling. In a
     * block they need it; with an allocator it grows by itself. */
    size_t scratch_bytes;
    /* How much fast memory WEFT_MODE_AUTO may count on. Left out: the block's size, or with an
     * allocator no limit. */
    size_t fast_bytes;
    /* Optional, for strips: room for a whole frame, aligned to 4 bytes, in PSRAM for instance.
     * Every strip is then also kept there, for frames that do not clear and commands that cannot be
     * split. */
    weft_block slow_memory;
    weft_color clear_color; /* what lies under a first frame that does not clear */
    weft_jobs jobs;
} weft_frame_config;

typedef struct weft_config {
    /* Exactly one of these two. What a block has beyond weft_memory_needed holds created textures
     * and surfaces. */
    weft_block memory;
    weft_allocator allocator;

    const weft_display *display; /* copied; optional if only surfaces are drawn to */
    /* Without a display: the format that textures are prepared for. They draw the same on others,
     * only slower. */
    weft_format format;
    weft_cpu cpu;
    weft_limits limits;
    weft_frame_config frame;

    /* Optional, and both get `user`. The clock may wrap, and with jobs is read from their threads.
     */
    void (*log)(void *user, const char *line);
    uint32_t (*clock_ns)(void *user);
    void *user;
} weft_config;

/* The smallest block, aligned to 8 bytes, for `config`, whose `memory` and `allocator` are ignored;
 * 0 if it is not valid. In WEFT_MODE_AUTO that is the size for strips, unless frame.fast_bytes
 * allows whole frames. */
WEFT_API size_t weft_memory_needed(const weft_config *config);

WEFT_API weft_status weft_renderer_create(const weft_config *config, weft_renderer **renderer);

/* Waits for unfinished transfers, then frees everything that the renderer owns. Takes null. */
WEFT_API void weft_renderer_free(weft_renderer *renderer);

/* The instruction set in use. */
WEFT_API weft_cpu weft_renderer_cpu(const weft_renderer *renderer);

typedef struct weft_memory_use {
    size_t bytes, peak_bytes; /* taken from the block or the allocator */
    size_t texture_bytes;     /* counted against limits.texture_bytes */
} weft_memory_use;

WEFT_API weft_memory_use weft_renderer_memory(const weft_renderer *renderer);

#endif
