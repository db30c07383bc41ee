#include "pixel/shape/shape.h"

#if WEFT_HAS_NEON
#include "pixel/sets/neon.h"

#ifdef __aarch64__
#define WEFT_FLOAT_ROOTS(squares) \
    (ints32) vcvtq_s32_f32(vsqrtq_f32(vcvtq_f32_s32((int32x4_t)(squares))))
#endif
#define WEFT_SET_DOTS weft_dots_neon
#define WEFT_SET_PLACE weft_place_neon
#define WEFT_SET_SHADE weft_shade_neon
#include "pixel/shape/dots_kernel.h"
#include "pixel/shape/place_kernel.h"
#include "pixel/shape/shade_kernel.h"
#endif
