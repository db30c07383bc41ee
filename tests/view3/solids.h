/* Meshes and views for the tests of 3D. */
#ifndef TESTS_SOLIDS_H
#define TESTS_SOLIDS_H

#include "rig.h"

enum { SOLID_CELLS = 32, SOLID_VERTICES = (SOLID_CELLS + 1) * (SOLID_CELLS + 1) };

/* A mesh, and the arrays that it was built from. It is large, so tests keep theirs static. */
typedef struct solid {
    weft_vec3 positions[SOLID_VERTICES], normals[SOLID_VERTICES];
    weft_vec2 uvs[SOLID_VERTICES];
    weft_color colors[SOLID_VERTICES];
    uint16_t indices[SOLID_CELLS * SOLID_CELLS * 6];
    weft_mesh3_desc desc;
    uint32_t words[24 * 1024];
    weft_mesh3 mesh;
} solid;

/* From -1 to 1 in x and y, facing +z, with the texture upright on it `repeats` times. */
const weft_mesh3 *solid_sheet(solid *made, uint32_t cells, float repeats);

/* Of radius 1. */
const weft_mesh3 *solid_ball(solid *made, uint32_t cells);

/* After its arrays were edited. */
const weft_mesh3 *solid_rebuild(solid *made);

weft_transform3 scaled_at(weft_vec3 at, float size);

/* A sheet as a floor at this height, reaching so far along x and z. */
weft_transform3 floor_at(float height, float x, float z);

/* A quarter turn from top to bottom, from the origin along -z. */
#define WIDE_CAMERA ((weft_camera3){.fov = WEFT_PI / 2, .far_plane = 200})

weft_status draw_one(weft_canvas *canvas, weft_view3 view, const weft_mesh3 *mesh,
                     weft_material3 material, weft_transform3 transform);

weft_material3 unlit(weft_color color);

#endif
