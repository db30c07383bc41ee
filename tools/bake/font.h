/* The parts of the font importer. */
#ifndef TOOLS_BAKE_FONT_H
#define TOOLS_BAKE_FONT_H

#include "importer.h"

#include <ft2build.h>
#include FT_FREETYPE_H

/* The code points that the options ask for and the font has, in order. Names those that were asked
 * for one by one and are missing. Null if it fails. */
GArray *choose_code_points(const char *path, FT_Face face, const bake_options *options,
                           pack_writer *pack);

/* The pairs of `glyphs` that the font kerns by a pixel or more. Sets each glyph's pairs_end. */
GArray *find_pairs(const char *path, const GByteArray *bytes, uint32_t size, GArray *glyphs);

#endif
