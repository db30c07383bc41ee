/* Where a renderer's memory comes from: one block, or an allocator. */
#ifndef WEFT_MEMORY_H
#define WEFT_MEMORY_H

#include "api.h"

typedef struct weft_block {
    void *data;
    size_t size;
} weft_block;

typedef struct weft_allocator {
    void *(*allocate)(void *user, size_t size); /* aligned as by malloc; null when it fails */
    void (*release)(void *user, void *data);
    void *user;
} weft_allocator;

/* malloc and free. Not there in a freestanding build. */
WEFT_API weft_allocator weft_system_allocator(void);

#endif
