/* Comparing text, where there may be no C library. */
#ifndef WEFT_BASE_TEXT_H
#define WEFT_BASE_TEXT_H

#include "base/compiler.h"

/* What follows `prefix` in `text`, or null if it does not start so. */
static inline const char *weft_text_after(const char *text, const char *prefix) {
    while (*prefix && *text == *prefix) text++, prefix++;
    return *prefix ? NULL : text;
}

static inline bool weft_same_text(const char *a, const char *b) {
    const char *rest = weft_text_after(a, b);
    return rest && !*rest;
}

#endif
