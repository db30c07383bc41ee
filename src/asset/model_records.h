/* The bytes of a 3D model in a pack. records.h has the conventions. */
#ifndef WEFT_ASSET_MODEL_RECORDS_H
#define WEFT_ASSET_MODEL_RECORDS_H

#include "asset/records.h"

typedef struct weft_model_record {
    weft_table parts;
    weft_table levels; /* of the first part, finest first, then of the second, and so on */
} weft_model_record;

enum {
    WEFT_PART_BILINEAR = 1,
    WEFT_PART_REPEAT = 2,
    WEFT_PART_MIPMAPS = 4,
    WEFT_PART_TWO_SIDED = 8
};

typedef struct weft_part_record {
    weft_le32 level_count;
    weft_le32 image; /* an earlier entry, or WEFT_NO_ASSET */
    weft_color tint, glow;
    uint8_t shading, alpha, cutoff, flags;
    weft_le32 bounds[6]; /* floats: the least x, y and z, and then the greatest */
} weft_part_record;

/* Metrics are for a view of this many rows. The queue's quality scales them to others. */
#define WEFT_METRIC_ROWS 240.0F

typedef struct weft_level_record {
    weft_le32 metric; /* a float */
    weft_table mesh;  /* bytes, as mesh3.h lays them out; after those of the level before */
} weft_level_record;

#endif
