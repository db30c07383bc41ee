#include "pixel/slate/slate.h"

#if WEFT_HAS_X86
#include "pixel/sets/sse2.h"

#define WEFT_SET_SLATE weft_slate_sse2
#include "pixel/slate/kernel.h"
#endif
