/* Which code is compiled for speed and which for size. A part of compiler.h.
 *
 * A Cortex-M has less flash than time to spare, so there a source is compiled for size even at -O2,
 * unless it begins by defining WEFT_HOT. Other cores would pay for that with a call to memcpy for
 * each struct. Kernels define WEFT_KERNELS, since they need inlining even at -Os. */
#ifndef WEFT_BASE_INLINING_H
#define WEFT_BASE_INLINING_H

/* A microcontroller at -Os, which goes without the fast paths that pay least. */
#if !WEFT_HAS_CACHES && defined(__OPTIMIZE_SIZE__)
#define WEFT_SMALLEST 1
#else
#define WEFT_SMALLEST 0
#endif

#if !defined(__OPTIMIZE__) || (defined(WEFT_DEFINES_HELPERS) && !WEFT_HAS_CACHES)
#define WEFT_FOR_SPEED 0
#elif defined(WEFT_KERNELS)
#define WEFT_FOR_SPEED 1
#elif defined(__OPTIMIZE_SIZE__)
#define WEFT_FOR_SPEED 0
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(WEFT_HOT)
#define WEFT_FOR_SPEED 0
#else
#define WEFT_FOR_SPEED 1
#endif

#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && !defined(__clang__)
#if !WEFT_FOR_SPEED
#pragma GCC optimize("Os", "fp-contract=off")
#elif defined(WEFT_KERNELS)
#pragma GCC optimize("O2", "fp-contract=off") /* -Og folds no recipe, and would make megabytes */
#endif
#endif

/* For bodies that are specialised by constant arguments, and for the path of a small draw. */
#if WEFT_FOR_SPEED
#define WEFT_INLINE static inline __attribute__((always_inline))
#define WEFT_UNROLL _Pragma("GCC unroll 16")
#else
#define WEFT_INLINE static inline
#define WEFT_UNROLL
#endif

/* The same, for a long part of a kernel that constant arguments do little for. */
#if WEFT_SMALLEST
#define WEFT_BULKY static __attribute__((noinline, unused))
#else
#define WEFT_BULKY WEFT_INLINE
#endif

/* The same, for a function in a header that many sources use. Where it is not inlined, a
 * microcontroller calls the one copy in draw/helpers.c, so it may call nothing that is static. A
 * long one is one that the compiler would inline at a loss. */
#if WEFT_FOR_SPEED || WEFT_HAS_CACHES
#define WEFT_HELPER WEFT_INLINE
#define WEFT_LONG_HELPER WEFT_INLINE
#else
#ifdef WEFT_DEFINES_HELPERS
#define WEFT_HELPER extern inline
#else
#define WEFT_HELPER inline
#endif
#pragma GCC diagnostic ignored "-Wattributes" /* it is `inline` only for its linkage */
#define WEFT_LONG_HELPER WEFT_HELPER __attribute__((noinline))
#endif

#endif
