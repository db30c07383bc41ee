#include "pixel/slate/slate.h"

#if WEFT_HAS_NEON
#include "pixel/sets/neon.h"

#define WEFT_SET_SLATE weft_slate_neon
#include "pixel/slate/kernel.h"
#endif
