#include "pixel/sets/sets.h"

const weft_kernels *weft_kernels_for(weft_cpu cpu) {
    static const weft_kernels fastest_first[] = {
#if WEFT_HAS_X86
        {weft_paint_avx2, WEFT_CPU_AVX2},
        {weft_paint_sse2, WEFT_CPU_SSE2},
#endif
#if WEFT_HAS_NEON
        {weft_paint_neon, WEFT_CPU_NEON},
#endif
        {weft_paint_portable, WEFT_CPU_PORTABLE},
    };
    for (const weft_kernels *set = fastest_first; set < fastest_first + WEFT_COUNT(fastest_first);
         set++) {
#if WEFT_HAS_X86
        if (set->cpu == WEFT_CPU_AVX2 && !__builtin_cpu_supports("avx2")) continue;
#endif
        if (cpu == WEFT_CPU_AUTO || cpu == set->cpu) return set;
    }
    return NULL;
}
