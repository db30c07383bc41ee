#include "pixel/solid/shared.h"

#include "pixel/sets/words.h"

#define WEFT_SET_SOLID weft_solid_portable
#include "pixel/solid/kernels.h"
