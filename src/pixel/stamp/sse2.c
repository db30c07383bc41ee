#include "pixel/sets/sets.h"

#if WEFT_HAS_X86
#include "pixel/sets/sse2.h"

#define WEFT_SET_INK weft_ink_sse2
#define WEFT_SET_STAMP weft_stamp_sse2
#include "pixel/stamp/ink.h"
#include "pixel/stamp/tiles.h"
#endif
