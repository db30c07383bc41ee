#include "solids.h"

const weft_mesh3 *solid_rebuild(solid *made) {
    weft_block memory = {made->words, sizeof made->words};
    assert_ok(weft_mesh3_build(&made->desc, memory, &made->mesh));
    return &made->mesh;
}

const weft_mesh3 *solid_sheet(solid *made, uint32_t cells, float repeats) {
    made->desc =
        (weft_mesh3_desc){made->positions, made->normals, made->uvs, .indices = made->indices};
    for (uint32_t row = 0; row <= cells; row++) {
        for (uint32_t column = 0; column <= cells; column++) {
            size_t i = made->desc.vertex_count++;
            float u = (float)column / (float)cells, v = (float)row / (float)cells;
            made->positions[i] = weft_xyz(2 * u - 1, 1 - 2 * v, 0);
            made->normals[i] = weft_xyz(0, 0, 1);
            made->uvs[i] = (weft_vec2){u * repeats, v * repeats};
            made->colors[i] = weft_rgb((uint8_t)(u * 255), (uint8_t)(v * 255), 200);
            const size_t corners[] = {0, cells + 1, cells + 2, 0, cells + 2, 1};
            for (int k = 0; k < 6 && row < cells && column < cells; k++)
                made->indices[made->desc.index_count++] = (uint16_t)(i + corners[k]);
        }
    }
    return solid_rebuild(made);
}

const weft_mesh3 *solid_ball(solid *made, uint32_t cells) {
    solid_sheet(made, cells, 2);
    for (size_t i = 0; i < made->desc.vertex_count; i++) {
        weft_vec2 around = weft_sincos(made->positions[i].x * WEFT_PI);
        weft_vec2 up = weft_sincos(made->positions[i].y * WEFT_PI / 2);
        made->positions[i] = made->normals[i] = weft_xyz(around.y * up.x, up.y, around.x * up.x);
    }
    return solid_rebuild(made);
}

weft_transform3 scaled_at(weft_vec3 at, float size) {
    return weft_place3(at, weft_xyz(0, 0, 0), weft_xyz(size, size, size));
}

weft_transform3 floor_at(float height, float x, float z) {
    return weft_place3(weft_xyz(0, height, 0), weft_xyz(-WEFT_PI / 2, 0, 0), weft_xyz(x, z, 1));
}

weft_status draw_one(weft_canvas *canvas, weft_view3 view, const weft_mesh3 *mesh,
                     weft_material3 material, weft_transform3 transform) {
    view.batches = &(weft_batch3){mesh, &material, &transform, 1};
    view.batch_count = 1;
    return weft_draw_view3(canvas, &view);
}

weft_material3 unlit(weft_color color) {
    return (weft_material3){.tint = weft_tint_of(color), .shading = WEFT_SHADING_UNLIT};
}
