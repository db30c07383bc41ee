#include "pixel/solid/shared.h"

#if WEFT_HAS_X86
#include <immintrin.h>

/* Enabled here and not by a flag, so that any build system gets it right. */
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#include "pixel/sets/avx2.h"

#define WEFT_SET_SOLID weft_solid_avx2
#include "pixel/solid/kernels.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
