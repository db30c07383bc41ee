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

weft_kernel weft_paint_portable, weft_paint_sse2, weft_paint_avx2, weft_paint_avx512,
    weft_paint_neon;

/* The target's kernel of a family that has one for each SIMD set. `wide` is that for AVX-512. */
#if WEFT_HAS_X86
#define WEFT_FOR_CPU(cpu, name, wide, otherwise) \
    ((cpu) == WEFT_CPU_AVX512 ? name##_##wide \
     : (cpu) == WEFT_CPU_AVX2 ? name##_avx2 \
     : (cpu) == WEFT_CPU_SSE2 ? name##_sse2 \
                              : (otherwise))
#elif WEFT_HAS_NEON
#define WEFT_FOR_CPU(cpu, name, wide, otherwise) \
    ((cpu) == WEFT_CPU_NEON ? name##_neon : (otherwise))
#else
#define WEFT_FOR_CPU(cpu, name, wide, otherwise) ((void)(cpu), (otherwise))
#endif

/* Firmware saves flash by defining WEFT_FAST_FORMAT as its display's. The others still work. The
 * two orders of 32 bits share their fast paths. */
#ifdef WEFT_FAST_FORMAT
#define WEFT_IS_FAST(format) \
    ((format) == WEFT_FAST_FORMAT || \
     ((format) == WEFT_FORMAT_RGBA8888 && WEFT_FAST_FORMAT == WEFT_FORMAT_BGRA8888))
#else
#define WEFT_IS_FAST(format) true
#endif

/* Which pixels of a row a vector holds: `half` of them from its position and `half` more from `gap`
 * further on, in the next lanes. The two may overlap, and so cover any short span exactly.
 * A set with WEFT_MASKS needs no second half: with no gap, `half` may be any number of lanes. */
typedef struct part {
    int32_t half, gap;
    bool whole; /* all lanes, in one piece */
} part;

WEFT_INLINE part whole_part(int32_t lanes) {
    return (part){(lanes + 1) / 2, lanes / 2, true};
}

#endif
