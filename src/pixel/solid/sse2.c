#include "pixel/solid/shared.h"

#if WEFT_HAS_X86
#include "pixel/sets/sse2.h"

#define WEFT_SET_SOLID weft_solid_sse2
#include "pixel/solid/kernels.h"
#endif
