/* firmware.c with a queue of 3D entities too. Its size over that one is what 3D takes. */
#define WITH_3D
#include "firmware.c" // NOLINT(bugprone-suspicious-include)
