/* The built-in font: ASCII from the space on, and then a replacement mark. */
#ifndef WEFT_ASSET_BUILTIN_FONT_H
#define WEFT_ASSET_BUILTIN_FONT_H

#include "base/compiler.h"

enum { WEFT_BUILTIN_GLYPHS = 96, WEFT_BUILTIN_COLUMNS = 12, WEFT_BUILTIN_ROWS = 9 };

/* Banks of glyphs side by side. A glyph's row is a byte, with its first pixel in the top bit. */
extern const uint8_t weft_builtin_masks[WEFT_BUILTIN_GLYPHS * WEFT_BUILTIN_ROWS];

/* Each glyph's width as a digit. It advances by one more. */
extern const char weft_builtin_widths[WEFT_BUILTIN_GLYPHS + 1];

#endif
