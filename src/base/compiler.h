/* What the core asks of its compiler, which is GCC or Clang. Every source includes this first. */
#ifndef WEFT_BASE_COMPILER_H
#define WEFT_BASE_COMPILER_H

#include <float.h>

/* Floats must round the same everywhere, whatever flags the user's build has. */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Weft gives the same bytes everywhere only without -ffast-math and its parts"
#endif
#if FLT_EVAL_METHOD == 1 || FLT_EVAL_METHOD == 2
#error "Weft needs floats without excess precision: on 32-bit x86, use -msse2 -mfpmath=sse"
#endif
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif !defined(WEFT_BUILT_WITHOUT_CONTRACTION)
#pragma GCC optimize("fp-contract=off")
#endif

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An application processor, with caches, a tuned C library and room for code; not a
 * microcontroller. */
#if UINTPTR_MAX > UINT32_MAX || defined(__SSE2__) || defined(__ARM_NEON)
#define WEFT_HAS_CACHES 1
#else
#define WEFT_HAS_CACHES 0
#endif

#include "base/inlining.h"

#define WEFT_NOINLINE __attribute__((noinline))
#define WEFT_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define WEFT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* Hides a value's origin from the optimiser, which would otherwise work it out again the long way.
 */
#define WEFT_AS_IS(value) __asm__("" : "+r"(value))

#define WEFT_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
#define WEFT_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Typed views of raw memory. A small memcpy would be a call on some cores. */
typedef uint16_t weft_raw16 __attribute__((may_alias));
typedef uint32_t weft_raw32 __attribute__((may_alias));
typedef uint64_t weft_raw64 __attribute__((may_alias));

WEFT_HELPER int32_t weft_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

WEFT_HELPER int32_t weft_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

WEFT_HELPER int32_t weft_clamp(int32_t value, int32_t low, int32_t high) {
    return weft_min(weft_max(value, low), high);
}

/* `unit` is a power of two. */
WEFT_HELPER size_t weft_round_up(size_t value, size_t unit) {
    return (value + unit - 1) & ~(unit - 1);
}

#endif
