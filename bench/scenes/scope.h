/* Lifetimes and failures. A benchmark that cannot go on has no figure to give, so it exits. */
#ifndef BENCH_SCOPE_H
#define BENCH_SCOPE_H

#include <weft/status.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Owns all that was made in it, and starts all zero. */
typedef struct scope {
    struct cleanup *last;
} scope;

/* Zeroed, and aligned to a cache line so that no renderer is luckier than another. */
void *scope_allocate(scope *owner, size_t count, size_t size);

/* Returns `resource`, which must not be null. */
void *scope_adopt(scope *owner, void *resource, void (*release)(void *resource));

/* Releases in reverse order. */
void scope_end(scope *owner);

__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

void require_ok(weft_status status);

#endif
