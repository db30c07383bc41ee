/* The one copy of each WEFT_HELPER, for microcontrollers. The linker keeps those that are called.
 */
#define WEFT_DEFINES_HELPERS
#include "base/measure.h"
#include "draw/textured.h"
#include "raster/fit.h"
#include "raster/mesh.h"
