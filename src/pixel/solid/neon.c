#include "pixel/solid/shared.h"

#if WEFT_HAS_NEON
#include "pixel/sets/neon.h"

#define WEFT_SET_SOLID weft_solid_neon
#include "pixel/solid/kernels.h"
#endif
