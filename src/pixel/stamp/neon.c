#include "pixel/sets/sets.h"

#if WEFT_HAS_NEON
#include "pixel/sets/neon.h"

#define WEFT_SET_INK weft_ink_neon
#define WEFT_SET_STAMP weft_stamp_neon
#include "pixel/stamp/ink.h"
#include "pixel/stamp/tiles.h"
#endif
