/* The 3D rows' meshes and stages, for the host's benchmark and the microcontrollers' alike. */
#ifndef BENCH_TORI_H
#define BENCH_TORI_H

#include "art.h"

#include <weft/view3.h>

enum { SKIN_SIDE = 128, FIELD_COUNT = 500 };

#define TORUS_VERTICES(around, across) ((size_t)((around) + 1) * (size_t)((across) + 1))
#define TORUS_INDICES(around, across) ((size_t)(around) * (size_t)(across)*6)

typedef struct torus_arrays {
    weft_vec3 *positions, *normals;
    weft_vec2 *uvs;
    uint16_t *indices;
} torus_arrays;

/* Fills the arrays in. The triangles come in square patches, as from a vertex cache optimiser. */
weft_mesh3_desc shape_torus(torus_arrays arrays, int32_t around, int32_t across);

/* A checked, grainy texture of SKIN_SIDE by SKIN_SIDE. */
void paint_skin(dice *random, const weft_pixels *pixels);

/* A camera at the origin that looks along -z, one directional light, and no batches yet. */
weft_view3 stage_view(void);

/* Both cover about half of a screen of this shape. */
weft_transform3 place_torus(dice *random, float aspect);
void place_field(dice *random, float aspect, weft_transform3 transforms[FIELD_COUNT]);

#endif
