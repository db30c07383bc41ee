/* 3D views: two rough meshes for each case, under any camera, light and material. */
#include "random_parts.h"

enum { GRID = 8, VERTICES = (GRID + 1) * (GRID + 1), INDICES = GRID * GRID * 6 };

static float between(random_source *source, float low, float high) {
    return low + (high - low) * ((float)random_below(source, 4097) / 4096);
}

static weft_vec3 any_point(random_source *source, float reach) {
    weft_vec3 point;
    point.x = between(source, -reach, reach);
    point.y = between(source, -reach, reach);
    point.z = between(source, -reach, reach);
    return point;
}

/* A crumpled sheet; the largest takes two clusters. */
void make_solid(random_source *source, random_solid *solid) {
    weft_vec3 positions[VERTICES], normals[VERTICES];
    weft_vec2 uvs[VERTICES];
    weft_color colors[VERTICES];
    uint16_t indices[INDICES];
    uint32_t side = random_one_in(source, 3) ? GRID : 1 + random_below(source, 4);
    float roughness = between(source, 0, 1.5F) / (float)side;
    float repeats = random_one_in(source, 8) ? 300 : between(source, -2, 2);
    weft_mesh3_desc desc = {positions, .indices = indices};
    for (uint32_t row = 0; row <= side; row++) {
        for (uint32_t column = 0; column <= side; column++) {
            size_t i = desc.vertex_count++;
            weft_vec3 flat = {2 * (float)column / (float)side - 1, 2 * (float)row / (float)side - 1,
                              0};
            positions[i] = weft_add3(flat, any_point(source, roughness));
            normals[i] = any_point(source, 1);
            uvs[i] = (weft_vec2){flat.x * repeats, flat.y * repeats};
            colors[i] = random_color(source);
            const size_t corners[] = {0, 1, side + 2, 0, side + 2, side + 1};
            for (int k = 0; k < 6 && row < side && column < side; k++)
                indices[desc.index_count++] = (uint16_t)(i + corners[k]);
        }
    }
    if (!random_one_in(source, 4)) desc.normals = normals;
    if (!random_one_in(source, 8)) desc.uvs = uvs;
    if (random_one_in(source, 2)) desc.colors = colors;
    weft_mesh3 mesh = {0};
    weft_mesh3_build(&desc, (weft_block){solid->words, sizeof solid->words}, &mesh);
    solid->size = mesh.size;
}

static weft_material3 any_material(random_case *scene, uint32_t texture_height) {
    random_source *source = &scene->source;
    weft_material3 material = {.filter = choose_filter(scene)};
    material.wrap = random_one_in(source, 4) ? WEFT_WRAP_CLAMP : WEFT_WRAP_REPEAT;
    material.mipmaps = random_one_in(source, 3) && texture_height % 3 != 2;
    material.shading = (weft_shading)random_below(source, 3);
    material.two_sided = !random_one_in(source, 3);
    if (random_one_in(source, 2)) return material;
    material.tint = weft_tint_of(random_color(source));
    if (random_one_in(source, 3)) material.glow = random_color(source);
    material.alpha = (weft_alpha_mode)random_below(source, 4);
    material.cutoff = (uint8_t)random_bits(source);
    material.depth = (weft_depth_mode)random_below(source, 5);
    return material;
}

static weft_transform3 any_transform(random_case *scene) {
    static const float sizes[] = {0.1F, 0.5F, 1, 1, 2, -1, 30, 5000};
    static const float extremes[] = {1e-30F, 1e9F, 1e20F, 1e38F};
    random_source *source = &scene->source;
    weft_vec3 at = any_point(source, 1);
    weft_vec3 angles = any_point(source, WEFT_PI);
    float size = RANDOM_PICK(source, sizes);
    if (scene->extreme && random_one_in(source, 2)) size = RANDOM_PICK(source, extremes);
    return weft_place3(at, angles, weft_xyz(size, size * between(source, 0.1F, 1), size));
}

static weft_light any_light(random_source *source) {
    weft_light light = {.kind = (weft_light_kind)random_below(source, 2)};
    light.color = random_color(source);
    light.direction = light.position = any_point(source, 2);
    light.range = (float)random_below(source, 3) * 3;
    return light;
}

static void make_stage(random_case *scene, random_view *view) {
    random_source *source = &scene->source;
    weft_view3 *desc = &view->desc;
    desc->camera.position = any_point(source, 3);
    desc->camera.fov = between(source, 0.3F, 2);
    if (random_one_in(source, 5)) desc->camera.height = between(source, 1, 5);
    desc->camera.near_plane = between(source, 0.01F, 1.5F);
    if (random_one_in(source, 3)) desc->camera.far_plane = between(source, 2, 6);
    if (random_one_in(source, 3)) {
        desc->viewport.x0 = random_between(source, -20, scene->width / 2);
        desc->viewport.y0 = random_between(source, -10, scene->height / 2);
        desc->viewport.x1 = desc->viewport.x0 + random_between(source, 1, 90);
        desc->viewport.y1 = desc->viewport.y0 + random_between(source, 1, 50);
    }
    if (!random_one_in(source, 4)) desc->ambient = random_color(source);
    desc->light_count = random_below(source, RANDOM_LIGHTS + 1);
    for (uint32_t i = 0; i < desc->light_count; i++) view->lights[i] = any_light(source);
    if (!random_one_in(source, 3)) return;
    desc->fog.color = random_color(source);
    desc->fog.start = between(source, 0, 3);
    desc->fog.end = desc->fog.start + between(source, 0.001F, 5);
}

void make_view(random_case *scene, random_call *call) {
    random_view *view = &call->view;
    *view = (random_view){0};
    uint32_t texture_height = choose_texture(scene, call)->height;
    call->palette = RANDOM_NONE;
    make_stage(scene, view);
    for (int i = 0; i < RANDOM_SOLIDS; i++) {
        view->materials[i] = any_material(scene, texture_height);
        view->textured[i] = !random_one_in(&scene->source, 4);
        view->counts[i] = random_between(&scene->source, i == 0, RANDOM_INSTANCES);
        for (int k = 0; k < RANDOM_INSTANCES; k++) view->transforms[i][k] = any_transform(scene);
    }
}

weft_status run_view(random_case *scene, const random_call *call, weft_canvas *canvas) {
    random_view view = call->view;
    weft_mesh3 meshes[RANDOM_SOLIDS];
    weft_batch3 batches[RANDOM_SOLIDS];
    for (int i = 0; i < RANDOM_SOLIDS; i++) {
        weft_status status =
            weft_mesh3_open(scene->solids[i].words, scene->solids[i].size, &meshes[i]);
        if (status != WEFT_OK) return status;
        if (view.textured[i]) view.materials[i].texture = scene->textures[call->texture].handle;
        batches[i] = (weft_batch3){&meshes[i], &view.materials[i], view.transforms[i],
                                   (uint32_t)view.counts[i]};
    }
    view.desc.lights = view.lights;
    view.desc.batches = batches;
    view.desc.batch_count = RANDOM_SOLIDS;
    return weft_draw_view3(canvas, &view.desc);
}
