#include "pixel/sets/sets.h"

#if WEFT_HAS_X86
static bool has_avx512(void) {
    return __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("bmi2");
}
#endif

const weft_kernels *weft_kernels_for(weft_cpu cpu) {
    static const weft_kernels fastest_first[] = {
#if WEFT_HAS_X86
        {weft_paint_avx512, WEFT_CPU_AVX512},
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
        if (set->cpu == WEFT_CPU_AVX512 && !has_avx512()) continue;
        if (set->cpu == WEFT_CPU_AVX2 && !__builtin_cpu_supports("avx2")) continue;
#endif
        if (cpu == WEFT_CPU_AUTO || cpu == set->cpu) return set;
    }
    return NULL;
}
