#include "pixel/sets/words.h"
#include "pixel/shape/shape.h"

#define WEFT_SET_DOTS weft_dots_portable
#define WEFT_SET_PLACE weft_place_portable
#define WEFT_SET_SHADE weft_shade_portable
#include "pixel/shape/dots_kernel.h"
#include "pixel/shape/place_kernel.h"
#include "pixel/shape/shade_kernel.h"
