#ifndef WEFT_BASE_UTF8_H
#define WEFT_BASE_UTF8_H

#include "base/compiler.h"

#define WEFT_REPLACEMENT 0xFFFD

typedef struct weft_decoded {
    uint32_t code_point, length;
} weft_decoded;

/* A sequence that begins at `at`, before `end`, with a byte above ASCII. As Unicode recommends, an
 * invalid one is WEFT_REPLACEMENT, and ends before the first byte that cannot belong to it. */
weft_decoded weft_decode_long(const uint8_t *at, const uint8_t *end);

/* Takes a code point from `*at`, which is before `end`. */
WEFT_INLINE uint32_t weft_take_code_point(const uint8_t **at, const uint8_t *end) {
    if (WEFT_LIKELY(**at < 0x80)) return *(*at)++;
    weft_decoded decoded = weft_decode_long(*at, end);
    *at += decoded.length;
    return decoded.code_point;
}

#endif
