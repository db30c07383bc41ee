/* What every public header needs. */
#ifndef WEFT_API_H
#define WEFT_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WEFT_VERSION "0.1.0"

#ifdef __cplusplus
#define WEFT_API extern "C" __attribute__((visibility("default")))
#else
#define WEFT_API __attribute__((visibility("default")))
#endif

#define WEFT_ALWAYS_INLINE static inline __attribute__((always_inline))

/* Owns textures, surfaces and frames. One thread at a time may use it, and any thread will do. */
typedef struct weft_renderer weft_renderer;

/* What draw calls go to: a surface, drawn at once, or a frame, drawn when it ends. */
typedef struct weft_canvas weft_canvas;

#endif
