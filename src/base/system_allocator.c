#include "base/compiler.h"

#include "weft/memory.h"

#if __STDC_HOSTED__
#include <stdlib.h>

static void *allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void release(void *user, void *data) {
    (void)user;
    free(data);
}

weft_allocator weft_system_allocator(void) {
    return (weft_allocator){allocate, release, NULL};
}
#endif
