/* A pool of POSIX threads for weft_frame_config.jobs. */
#ifndef WEFT_THREADS_H
#define WEFT_THREADS_H

#include <weft/renderer.h>

typedef struct weft_threads weft_threads;

/* `count` is 1 to WEFT_MAX_THREADS and includes the thread that ends frames, which works too.
 * Returns null, with errno set, for another count or if the threads cannot be started. */
WEFT_API weft_threads *weft_threads_create(uint32_t count);

/* Renderers may share a pool as long as one ends a frame at a time. Null gives no jobs. */
WEFT_API weft_jobs weft_threads_jobs(weft_threads *threads);

/* Stops the threads. Takes null. */
WEFT_API void weft_threads_free(weft_threads *threads);

#endif
