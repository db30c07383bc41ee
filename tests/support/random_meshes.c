#include "random_parts.h"

uint32_t random_mesh_index(const random_mesh *mesh, size_t position) {
    return mesh->desc.index_type == WEFT_INDEX_32 ? mesh->indices.wide[position]
                                                  : mesh->indices.narrow[position];
}

void random_mesh_set_index(random_mesh *mesh, size_t position, uint32_t index) {
    if (mesh->desc.index_type == WEFT_INDEX_32)
        mesh->indices.wide[position] = index;
    else
        mesh->indices.narrow[position] = (uint16_t)index;
}

/* Four vertices as two triangles, or three as one. */
static void append(random_mesh *mesh, const weft_vertex *vertices, size_t count,
                   const uint8_t *order) {
    weft_mesh *desc = &mesh->desc;
    uint32_t base = desc->first_vertex + (uint32_t)desc->vertex_count;
    for (size_t i = 0; i < 3 * (count - 2); i++)
        random_mesh_set_index(mesh, desc->index_count++, base + order[i]);
    for (size_t i = 0; i < count; i++) mesh->vertices[desc->vertex_count++] = vertices[i];
}

static weft_color vertex_color(random_source *source) {
    return random_one_in(source, 3) ? weft_rgb(255, 255, 255) : random_color(source);
}

/* Makes a quad into something that only looks like a plain rectangle. */
static void disturb(random_source *source, weft_vertex *corners) {
    weft_vertex *corner = &corners[random_below(source, 4)];
    switch (random_below(source, 6)) {
    case 0: corner->x += 0.75F; break;
    case 1: corner->y -= 0.75F; break;
    case 2: corner->u += 0.25F; break;
    case 3: corner->v -= 0.25F; break;
    case 4: corner->color = random_color(source); break;
    default: corners[0].color = corners[1].color = random_color(source);
    }
}

static void append_quad(random_case *scene, const raw_layout *layout, random_mesh *mesh) {
    random_source *source = &scene->source;
    weft_rect rect, uv;
    choose_placement(scene, layout, &rect, &uv);
    if (random_one_in(source, 3)) uv = (weft_rect){uv.x0, uv.y0, uv.x0, uv.y0};
    weft_color color = vertex_color(source);
    weft_vertex corners[] = {{rect.x0, rect.y0, uv.x0, uv.y0, color},
                             {rect.x1, rect.y0, uv.x1, uv.y0, color},
                             {rect.x1, rect.y1, uv.x1, uv.y1, color},
                             {rect.x0, rect.y1, uv.x0, uv.y1, color}};
    if (random_one_in(source, 4)) disturb(source, corners);

    static const uint8_t imgui_order[] = {0, 1, 2, 0, 2, 3};
    static const uint8_t egui_order[] = {0, 1, 2, 2, 1, 3};
    static const uint8_t other_orders[][6] = {
        {0, 1, 2, 0, 3, 2}, {1, 2, 3, 3, 0, 1}, {0, 1, 2, 0, 1, 3}, {0, 1, 2, 2, 1, 3}};
    const weft_vertex in_rows[] = {corners[0], corners[1], corners[3], corners[2]};
    switch (random_below(source, 4)) {
    case 0: append(mesh, in_rows, 4, egui_order); break;
    case 1: append(mesh, corners, 4, RANDOM_PICK(source, other_orders)); break;
    default: append(mesh, corners, 4, imgui_order);
    }
}

static void append_triangle(random_case *scene, random_mesh *mesh) {
    random_source *source = &scene->source;
    bool one_color = random_one_in(source, 2);
    bool one_texel = random_one_in(source, 2);
    weft_color color = vertex_color(source);
    weft_vec2 uv = choose_uv(scene);
    weft_vertex corners[3];
    for (int i = 0; i < 3; i++) {
        weft_vec2 at = choose_point(scene);
        corners[i] = (weft_vertex){at.x, at.y, uv.x, uv.y, color};
        if (!one_color) color = random_one_in(source, 4) ? (weft_color){0} : vertex_color(source);
        if (!one_texel) uv = choose_uv(scene);
    }
    if (random_one_in(source, 6)) corners[1].y = corners[0].y;
    if (random_one_in(source, 6)) corners[2].x = corners[0].x;
    if (random_one_in(source, 6)) { /* a sliver, like an anti-aliased fringe */
        corners[2].x = corners[1].x + random_position(source, -1, 0);
        corners[2].y = corners[1].y + random_position(source, -1, 0);
    }
    append(mesh, corners, 3, (const uint8_t[]){0, 1, 2});
}

static void transform_mesh(random_source *source, weft_mesh *desc) {
    static const float factors[] = {1, 2, 1.5F, 0.5F, 0.7F, -1};
    desc->scale = weft_scale_by(RANDOM_PICK(source, factors));
    if (random_one_in(source, 3)) desc->scale.y = RANDOM_PICK(source, factors);
    desc->offset.x = random_position(source, -8, 8) + (desc->scale.x < 0 ? 60.F : 0);
    desc->offset.y = random_position(source, -8, 8) + (desc->scale.y < 0 ? 20.F : 0);
}

void make_mesh(random_case *scene, random_call *call) {
    random_source *source = &scene->source;
    const raw_layout *layout = choose_texture(scene, call);
    if (random_one_in(source, 4)) call->texture = call->palette = RANDOM_NONE;
    random_mesh *mesh = &call->mesh;
    weft_mesh *desc = &mesh->desc;
    *mesh = (random_mesh){.desc.blend = choose_blend(scene)};
    desc->filter = choose_filter(scene);
    desc->wrap = choose_wrap(scene);
    desc->straight_alpha = random_one_in(source, 3);
    desc->index_type = random_one_in(source, 2) ? WEFT_INDEX_16 : WEFT_INDEX_32;
    if (random_one_in(source, 4))
        desc->first_vertex = desc->index_type == WEFT_INDEX_16 ? 65500 : 100000;
    if (!scene->extreme && random_one_in(source, 4)) transform_mesh(source, desc);

    for (int32_t left = random_between(source, 1, RANDOM_MAX_VERTICES / 4); left > 0; left--) {
        if (random_one_in(source, 2))
            append_quad(scene, layout, mesh);
        else
            append_triangle(scene, mesh);
    }
}
