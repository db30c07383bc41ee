#include "pixel/slate/slate.h"

#if WEFT_HAS_X86
#include "pixel/sets/avx2_begin.h"

#include "pixel/sets/avx2.h"

#define WEFT_SET_SLATE weft_slate_avx2
#include "pixel/slate/kernel.h"

#include "pixel/sets/avx_end.h"
#endif
