#include "base/box.h"
#include "base/measure.h"
#include "pixel/shape/shape.h"

#if WEFT_HAS_X86
#include "pixel/sets/avx2_begin.h"

#include "pixel/sets/avx2.h"

#define WEFT_FLOAT_ROOTS(squares) \
    (ints32) _mm256_cvttps_epi32(_mm256_sqrt_ps(_mm256_cvtepi32_ps((native)(squares))))
#define WEFT_SET_DOTS weft_dots_avx2
#define WEFT_SET_PLACE weft_place_avx2
#define WEFT_SET_SHADE weft_shade_avx2
#include "pixel/shape/dots_kernel.h"
#include "pixel/shape/place_kernel.h"
#include "pixel/shape/shade_kernel.h"

#include "pixel/sets/avx_end.h"
#endif
