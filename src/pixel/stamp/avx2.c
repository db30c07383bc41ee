#include "pixel/sets/sets.h"

#if WEFT_HAS_X86
#include "pixel/sets/avx2_begin.h"

#include "pixel/sets/avx2.h"

#define WEFT_SET_INK weft_ink_avx2
#define WEFT_SET_STAMP weft_stamp_avx2
#include "pixel/stamp/ink.h"
#include "pixel/stamp/tiles.h"

#include "pixel/sets/avx_end.h"
#endif
