#include "pixel/solid/shared.h"

#if WEFT_HAS_X86
#include "pixel/sets/avx2_begin.h"

#include "pixel/sets/avx2.h"

#define WEFT_SET_SOLID weft_solid_avx2
#include "pixel/solid/kernels.h"

#include "pixel/sets/avx_end.h"
#endif
