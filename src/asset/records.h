/* The bytes of a pack, as docs/pack-format.md specifies them. The baker writes these same structs.
 *
 * Every field is little-endian and aligned to its size, and a record has no padding. Offsets count
 * from the start of their entry. Released packs must open for ever: add, and never change. */
#ifndef WEFT_ASSET_RECORDS_H
#define WEFT_ASSET_RECORDS_H

#include "base/compiler.h"

#include "weft/color.h"

/* Wrapped, so that no field is read without its byte order being minded. */
typedef struct __attribute__((may_alias)) weft_le16 {
    uint16_t raw;
} weft_le16;

typedef struct __attribute__((may_alias)) weft_le32 {
    uint32_t raw;
} weft_le32;

WEFT_INLINE uint16_t weft_u16(weft_le16 field) {
    return WEFT_BIG_ENDIAN ? __builtin_bswap16(field.raw) : field.raw;
}

WEFT_INLINE uint32_t weft_u32(weft_le32 field) {
    return WEFT_BIG_ENDIAN ? __builtin_bswap32(field.raw) : field.raw;
}

WEFT_INLINE int32_t weft_i16(weft_le16 field) {
    return (int16_t)weft_u16(field);
}

WEFT_INLINE int32_t weft_i32(weft_le32 field) {
    return (int32_t)weft_u32(field);
}

typedef union weft_float_word {
    uint32_t bits;
    float value;
} weft_float_word;

WEFT_INLINE float weft_f32(weft_le32 field) {
    return (weft_float_word){weft_u32(field)}.value;
}

/* These take signed and unsigned values alike. */
WEFT_INLINE weft_le16 weft_to_le16(int64_t value) {
    return (weft_le16){weft_u16((weft_le16){(uint16_t)value})};
}

WEFT_INLINE weft_le32 weft_to_le32(int64_t value) {
    return (weft_le32){weft_u32((weft_le32){(uint32_t)value})};
}

WEFT_INLINE weft_le32 weft_float_to_le32(float value) {
    return weft_to_le32((weft_float_word){.value = value}.bits);
}

/* `count` records, or bytes, from `offset`. */
typedef struct weft_table {
    weft_le32 offset, count;
} weft_table;

WEFT_INLINE const void *weft_table_at(const void *entry, weft_table table) {
    return (const uint8_t *)entry + weft_u32(table.offset);
}

#define WEFT_PACK_MAGIC "\x89WEFT\r\n\x1A"
#define WEFT_PACK_VERSION 1

/* Followed by its entries' records. */
typedef struct weft_pack_record {
    uint8_t magic[8];
    weft_le32 version, size;
    weft_le32 checksum; /* of all that follows it */
    weft_le32 entry_count;
} weft_pack_record;

/* Here offsets count from the start of the pack. */
typedef struct weft_entry_record {
    weft_le32 type;
    weft_table name; /* the count includes a terminating zero */
    weft_table bytes;
} weft_entry_record;

enum { WEFT_IMAGE_OPAQUE = 1, WEFT_IMAGE_ADDS = 2 };

typedef struct weft_image_record {
    weft_le32 width, height;
    weft_le16 frame_width, frame_height; /* of a sprite sheet, or 0 */
    weft_le16 format, flags;
    weft_table palette, rows, keep, runs;
} weft_image_record;

typedef struct weft_font_record {
    weft_le16 line_height, ascent;
    weft_le32 bits;    /* a pixel of a mask: 1 or 8 */
    weft_table glyphs; /* the replacement mark, and then by code point */
    weft_table pairs, masks;
} weft_font_record;

typedef struct weft_glyph_record {
    weft_le32 code_point;
    weft_le32 mask; /* into the masks; its rows start on a byte */
    weft_le16 width, height;
    weft_le16 left, top; /* signed, from the pen and from the top of the line */
    weft_le16 advance;
    weft_le16 pairs_end; /* its pairs begin where the glyph before it ends its own */
} weft_glyph_record;

typedef struct weft_pair_record {
    weft_le16 right; /* a glyph's number; they ascend */
    weft_le16 kerning;
} weft_pair_record;

/* What a tile's texels are like. A cut-out's are each opaque or all zero. */
enum { WEFT_TILE_CLEAR, WEFT_TILE_OPAQUE, WEFT_TILE_CUT_OUT, WEFT_TILE_BLENDED };

typedef struct weft_tile_record {
    weft_le16 u, v;
    uint8_t kind, frame_count;
    weft_le16 first_frame;
} weft_tile_record;

/* A tile that is not just its cell. The offset is of its bottom left from the cell's. */
typedef struct weft_shape_record {
    weft_le16 width, height, x, y;
} weft_shape_record;

typedef struct weft_frame_record {
    weft_le32 tile; /* from 0 */
    weft_le32 end_ms;
} weft_frame_record;

/* Cells lie in rows on the screen, every other one shifted. This says which cells make a row. */
enum { WEFT_ROWS_STRAIGHT, WEFT_ROWS_DIAGONAL, WEFT_ROWS_ALTERNATE };

enum { WEFT_LATTICE_SHIFTS_EVEN = 1, WEFT_LATTICE_LEFTWARD = 2, WEFT_LATTICE_UPWARD = 4 };

typedef struct weft_lattice_record {
    weft_le16 cell_width, cell_height;
    weft_le16 step_x, shift;
    weft_le16 half_steps_y; /* from row to row, in half pixels */
    uint8_t rows, flags;
} weft_lattice_record;

/* All that turns a cell into pixels. A tileset made at run time is one of these too. */
typedef struct weft_tiling_record {
    weft_lattice_record lattice;
    weft_le16 reach[4]; /* how far tiles stick out of their cells: left, up, right and down */
    weft_table tiles, shapes, frames; /* no shapes, or one a tile */
} weft_tiling_record;

typedef struct weft_map_record {
    weft_tiling_record tiling;
    weft_le32 atlas; /* the entry of its tiles' image, which comes earlier */
    weft_le32 box[4];
    weft_color background;
    weft_table ids; /* Tiled's for each tile */
    weft_table layers;
} weft_map_record;

enum { WEFT_LAYER_TILES, WEFT_LAYER_IMAGE, WEFT_LAYER_OBJECTS };
enum { WEFT_LAYER_HIDDEN = 1, WEFT_LAYER_REPEATS_X = 2, WEFT_LAYER_REPEATS_Y = 4 };

typedef struct weft_layer_record {
    uint8_t type, flags;
    weft_le16 cell_type;
    weft_color tint;
    weft_le32 x, y, parallax_x, parallax_y; /* floats */
    weft_le32 first_column, first_row, columns, rows;
    weft_le32 image;  /* an entry */
    weft_table items; /* cells or objects */
    weft_table name;
} weft_layer_record;

typedef struct weft_object_record {
    weft_le32 cell;
    weft_le32 x, y, pivot_x, pivot_y, scale_x, scale_y, angle; /* floats, as in weft_sprite */
} weft_object_record;

#endif
