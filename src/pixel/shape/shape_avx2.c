#include "base/box.h"
#include "base/measure.h"
#include "pixel/shape/shape.h"

#if WEFT_HAS_X86
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#include "pixel/sets/avx2.h"

#define WEFT_FLOAT_ROOTS(squares) \
    (ints32) _mm256_cvttps_epi32(_mm256_sqrt_ps(_mm256_cvtepi32_ps((native)(squares))))
#define WEFT_SET_DOTS weft_dots_avx2
#define WEFT_SET_SHADE weft_shade_avx2
#include "pixel/shape/dots_kernel.h"
#include "pixel/shape/shade_kernel.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
