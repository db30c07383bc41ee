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

/* A microcontroller at -Os, which goes without most fast paths. */
#if !WEFT_HAS_CACHES && defined(__OPTIMIZE_SIZE__)
#define WEFT_SMALLEST 1
#else
#define WEFT_SMALLEST 0
#endif

/* A Cortex-M has less flash than time to spare, so there a source is compiled for size unless it
 * begins by defining WEFT_HOT. Other cores would pay with a call to memcpy for each struct. */
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(WEFT_HOT)
#define WEFT_COLD 1
#else
#define WEFT_COLD 0
#endif

/* Kernels define WEFT_KERNELS, since they need inlining even at -Os. */
#if defined(__OPTIMIZE__) && (defined(WEFT_KERNELS) || !(defined(__OPTIMIZE_SIZE__) || WEFT_COLD))
#define WEFT_FOR_SPEED 1
#else
#define WEFT_FOR_SPEED 0
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && !defined(__clang__)
#pragma GCC optimize("Os", "fp-contract=off")
#endif
#endif

/* For bodies that are specialised by constant arguments, and for the path of a small draw. */
#if WEFT_FOR_SPEED
#define WEFT_INLINE static inline __attribute__((always_inline))
#else
#define WEFT_INLINE static inline
#endif

/* The same for a long part of a kernel that has no constant arguments, and several callers. */
#if WEFT_SMALLEST
#define WEFT_BULKY static __attribute__((noinline, unused))
#else
#define WEFT_BULKY WEFT_INLINE
#endif

/* The same for a function in a header that many sources use. Where it is not inlined, a
 * microcontroller calls the one copy in draw/helpers.c. It may call nothing that is static. */
#if WEFT_FOR_SPEED || WEFT_HAS_CACHES
#define WEFT_HELPER WEFT_INLINE
#elif defined(WEFT_DEFINES_HELPERS)
#define WEFT_HELPER extern inline
#else
#define WEFT_HELPER inline
#endif

/* A helper that the compiler takes for shorter than it is. */
#if WEFT_FOR_SPEED || WEFT_HAS_CACHES
#define WEFT_LONG_HELPER WEFT_HELPER
#else
#pragma GCC diagnostic ignored "-Wattributes" /* it is `inline` only for its linkage */
#define WEFT_LONG_HELPER WEFT_HELPER __attribute__((noinline))
#endif

#define WEFT_NOINLINE __attribute__((noinline))
#define WEFT_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define WEFT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#if WEFT_FOR_SPEED
#define WEFT_UNROLL _Pragma("GCC unroll 16")
#else
#define WEFT_UNROLL
#endif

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
