#include "scope.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

struct cleanup {
    struct cleanup *previous;
    void (*release)(void *resource);
    void *resource;
};

void *scope_allocate(scope *owner, size_t count, size_t size) {
    size_t bytes = (count * size / CACHE_LINE + 1) * CACHE_LINE;
    return memset(scope_adopt(owner, aligned_alloc(CACHE_LINE, bytes), free), 0, bytes);
}

void *scope_adopt(scope *owner, void *resource, void (*release)(void *resource)) {
    struct cleanup *cleanup = malloc(sizeof *cleanup);
    if (!cleanup || !resource) fail("out of memory, or a library could not make an object");
    *cleanup = (struct cleanup){owner->last, release, resource};
    owner->last = cleanup;
    return resource;
}

void scope_end(scope *owner) {
    while (owner->last) {
        struct cleanup *cleanup = owner->last;
        owner->last = cleanup->previous;
        cleanup->release(cleanup->resource);
        free(cleanup);
    }
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("weft-bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void require_ok(weft_status status) {
    if (status != WEFT_OK) fail("%s: %s", weft_status_name(status), weft_status_message(status));
}
