/* Compiles what follows for AVX2, as far as avx_end.h. It is enabled here and not by a flag, so
 * that any build system gets it right. */
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif
