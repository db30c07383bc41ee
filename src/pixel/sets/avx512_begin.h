/* As avx2_begin.h, for AVX-512. */
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push( \
    __attribute__((target("avx512vbmi2,avx512vbmi,avx512vl,avx512dq,bmi,bmi2"))), \
    apply_to = function)
#else
#pragma GCC target("avx512bw,avx512vbmi2,avx512vbmi,avx512vl,avx512dq,bmi,bmi2")
#endif
