/* What the kernels use from outside. A stub includes it before it enables its instruction set. */
#ifndef WEFT_PIXEL_SOLID_SHARED_H
#define WEFT_PIXEL_SOLID_SHARED_H

/* They are specialised by inlining, also in a build for size. */
#define WEFT_KERNELS

#include "base/box.h"
#include "base/endian.h"
#include "pixel/gather.h"
#include "pixel/sets/sets.h"
#include "pixel/solid/outline.h"

#endif
