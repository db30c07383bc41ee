#include "pixel/sets/words.h"

#define WEFT_SET_PAINT weft_paint_portable
#include "pixel/kernel/variants.h"
