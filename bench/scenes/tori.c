#include "tori.h"

#include <math.h>
#include <weft/maths.h>

enum { PATCH = 7 };

#define FIELD_OF_VIEW (WEFT_PI / 4)
#define TUBE 0.45F

static uint16_t *add_patch(uint16_t *next, weft_box cells, int32_t across) {
    for (int32_t i = cells.x0; i < cells.x1; i++) {
        for (int32_t j = cells.y0; j < cells.y1; j++) {
            int32_t here = i * (across + 1) + j;
            int32_t ahead = here + across + 1;
            const int32_t corners[] = {here, ahead, ahead + 1, here, ahead + 1, here + 1};
            for (int k = 0; k < 6; k++) *next++ = (uint16_t)corners[k];
        }
    }
    return next;
}

weft_mesh3_desc shape_torus(torus_arrays arrays, int32_t around, int32_t across) {
    size_t count = 0;
    for (int32_t i = 0; i <= around; i++) {
        for (int32_t j = 0; j <= across; j++, count++) {
            weft_vec2 ring = weft_sincos(2 * WEFT_PI * (float)(i % around) / (float)around);
            weft_vec2 tube = weft_sincos(2 * WEFT_PI * (float)(j % across) / (float)across);
            weft_vec3 normal = {ring.x * tube.x, ring.y * tube.x, tube.y};
            arrays.normals[count] = normal;
            arrays.positions[count] =
                weft_add3(weft_xyz(ring.x, ring.y, 0), weft_scale3(normal, TUBE));
            arrays.uvs[count] = (weft_vec2){2 * (float)i / (float)around, (float)j / (float)across};
        }
    }
    uint16_t *next = arrays.indices;
    for (int32_t i = 0; i < around; i += PATCH) {
        for (int32_t j = 0; j < across; j += PATCH) {
            weft_box cells = {i, j, i + PATCH < around ? i + PATCH : around,
                              j + PATCH < across ? j + PATCH : across};
            next = add_patch(next, cells, across);
        }
    }
    return (weft_mesh3_desc){arrays.positions,      arrays.normals, arrays.uvs,
                             .vertex_count = count, arrays.indices, TORUS_INDICES(around, across)};
}

void paint_skin(dice *random, const weft_pixels *pixels) {
    weft_color colors[2];
    colors[0] = roll_color(random, 192);
    colors[1] = roll_color(random, 32);
    for (int32_t y = 0; y < SKIN_SIDE; y++) {
        for (int32_t x = 0; x < SKIN_SIDE; x++) {
            weft_color c = weft_faded(colors[(x ^ y) >> 4 & 1], (uint8_t)roll(random, 240, 255));
            weft_set_pixel(pixels, x, y, weft_rgb(c.r, c.g, c.b));
        }
    }
}

weft_view3 stage_view(void) {
    static const weft_light sun = {.color = {200, 200, 200, 255}, .direction = {1, -1, -2}};
    return (weft_view3){.camera = {.fov = FIELD_OF_VIEW, .near_plane = 0.5F, .far_plane = 50},
                        .ambient = {50, 50, 50, 255},
                        .lights = &sun,
                        .light_count = 1};
}

weft_transform3 place_torus(dice *random, float aspect) {
    weft_vec3 angles = {roll_float(random, 0.75F, 0.85F), 0, 0};
    angles.y = roll_float(random, -0.15F, 0.15F);
    angles.z = roll_float(random, 0, 2 * WEFT_PI);
    return weft_place3(weft_xyz(0, -0.17F, -4.0F / sqrtf(aspect)), angles, weft_xyz(1, 1, 1));
}

void place_field(dice *random, float aspect, weft_transform3 transforms[FIELD_COUNT]) {
    float size = 0.31F * sqrtf(aspect);
    for (int i = 0; i < FIELD_COUNT; i++) {
        float numbers[5];
        for (int k = 0; k < 5; k++) numbers[k] = roll_float(random, -1, 1);
        float distance = 20 + 5 * numbers[0];
        float reach = distance * tanf(FIELD_OF_VIEW / 2) * 0.97F;
        weft_vec3 at = {numbers[1] * reach * aspect, numbers[2] * reach, -distance};
        weft_vec3 angles = {numbers[3] * WEFT_PI, numbers[4] * WEFT_PI, 0};
        transforms[i] = weft_place3(at, angles, weft_xyz(size, size, size));
    }
}
