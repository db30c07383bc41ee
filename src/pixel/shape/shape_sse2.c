#include "pixel/shape/shape.h"

#if WEFT_HAS_X86
#include "pixel/sets/sse2.h"

#define WEFT_FLOAT_ROOTS(squares) \
    (ints32) _mm_cvttps_epi32(_mm_sqrt_ps(_mm_cvtepi32_ps((native)(squares))))
#define WEFT_SET_DOTS weft_dots_sse2
#define WEFT_SET_PLACE weft_place_sse2
#define WEFT_SET_SHADE weft_shade_sse2
#include "pixel/shape/dots_kernel.h"
#include "pixel/shape/place_kernel.h"
#include "pixel/shape/shade_kernel.h"
#endif
