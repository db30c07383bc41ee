#include "base/box.h"
#include "pixel/shape/shape.h"

#if WEFT_HAS_X86
#include "pixel/sets/avx512_begin.h"

#include "pixel/sets/avx512.h"

#define WEFT_SET_DOTS weft_dots_avx512
#include "pixel/shape/dots_kernel.h"

#include "pixel/sets/avx_end.h"
#endif
