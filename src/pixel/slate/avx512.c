#include "pixel/slate/slate.h"

#if WEFT_HAS_X86
#include "pixel/sets/avx512_begin.h"

#include "pixel/sets/avx512.h"

#define WEFT_SET_SLATE weft_slate_avx512
#include "pixel/slate/kernel.h"

#include "pixel/sets/avx_end.h"
#endif
