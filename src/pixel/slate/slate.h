/* A slate is a few kilobytes of stack, through which a paint goes in pieces when no fast path takes
 * it as it is. Its texels are rewritten there, free of their palette, turn or enlargement, and then
 * drawn by the ordinary 1:1 kernels. So one loop for each of those serves every blend, tint and
 * target, and the bytes cannot differ. Only the SIMD sets have slates. */
#ifndef WEFT_PIXEL_SLATE_SLATE_H
#define WEFT_PIXEL_SLATE_SLATE_H

#include "base/box.h"
#include "pixel/gather.h"
#include "pixel/sets/sets.h"
#include "pixel/turn.h"

/* `texels` are the paint's in the form that suits a 1:1 blit. False, with nothing drawn, if a slate
 * does not help; but it takes every dithered paint, and all indexed texels that are 1:1. */
typedef bool weft_slate_kernel(const weft_target *target, const weft_paint *paint,
                               const weft_texels *texels, const weft_area *area);
weft_slate_kernel weft_slate_sse2, weft_slate_avx2, weft_slate_avx512, weft_slate_neon;

/* Whether a set has the shuffles that enlarge texels. */
WEFT_INLINE bool weft_slate_enlarges(uint32_t cpu) {
    return (WEFT_HAS_X86 || WEFT_HAS_NEON) && cpu > WEFT_CPU_SSE2;
}

#endif
