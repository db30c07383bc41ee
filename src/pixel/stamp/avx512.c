#include "pixel/sets/sets.h"

#if WEFT_HAS_X86
#include "pixel/sets/avx512_begin.h"

#include "pixel/sets/avx512.h"

#define WEFT_SET_INK weft_ink_avx512
#include "pixel/stamp/ink.h"

#include "pixel/sets/avx_end.h"
#endif
