#include "pixel/sets/sets.h"

#if WEFT_HAS_NEON
#include "pixel/sets/neon.h"

#define WEFT_SET_PAINT weft_paint_neon
#define WEFT_SET_SLATE weft_slate_neon
#include "pixel/kernel/variants.h"
#endif
