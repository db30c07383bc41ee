#include "pixel/sets/sets.h"

#if WEFT_HAS_X86
#include "pixel/sets/sse2.h"

#define WEFT_SET_PAINT weft_paint_sse2
#define WEFT_SET_SLATE weft_slate_sse2
#include "pixel/kernel/variants.h"
#endif
