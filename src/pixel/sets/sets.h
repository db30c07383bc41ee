/* The instruction sets of this build. Each is a header with the vocabulary that the kernels are
 * written in, and a stub that includes it and then the kernels. words.h documents the vocabulary.
 */
#ifndef WEFT_PIXEL_SETS_SETS_H
#define WEFT_PIXEL_SETS_SETS_H

#define WEFT_KERNELS
#include "pixel/paint.h"

#ifdef __SSE2__
#define WEFT_HAS_X86 1
#else
#define WEFT_HAS_X86 0
#endif

#if defined(__ARM_NEON) && !WEFT_BIG_ENDIAN
#define WEFT_HAS_NEON 1
#else
#define WEFT_HAS_NEON 0
#endif

weft_kernel weft_paint_portable, weft_paint_sse2, weft_paint_avx2, weft_paint_neon;

/* Which pixels of a row a vector holds: `half` of them from its position and `half` more from `gap`
 * further on, in the next lanes. The two may overlap, and so cover any short span exactly. */
typedef struct part {
    int32_t half, gap;
    bool whole; /* all lanes, in one piece */
} part;

#endif
