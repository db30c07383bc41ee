/* A pack as C source. Names reach it only as identifiers, so any name is safe. */
#ifndef TOOLS_BAKE_SOURCE_H
#define TOOLS_BAKE_SOURCE_H

#include "pack.h"

/* Writes `path`, which ends in .c, and the header beside it. */
bool write_source(const char *path, const pack_writer *pack, const GByteArray *bytes);

#endif
