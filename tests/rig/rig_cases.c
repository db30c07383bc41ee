#include "rig.h"

#include <stdlib.h>

void case_rig_open(case_rig *opened, const random_case *scene, weft_config config,
                   weft_format format) {
    opened->scene = *scene;
    opened->rig = rig_open_with(config, format, scene->width, scene->height);
    rig_fill_with_noise(&opened->rig.pixels, 0);
    assert_ok(random_case_load(&opened->scene, opened->rig.renderer));
}

void case_rig_run(case_rig *opened, const random_call *call) {
    assert_ok(random_call_run(&opened->scene, call, opened->rig.canvas));
}

void rig_for_each_case(uint32_t count, void (*check)(uint32_t number)) {
    unsigned long first = 0, last = count - 1;
    const char *range = getenv("WEFT_CASES");
    if (range) {
        char *end;
        first = strtoul(range, &end, 10);
        last = *end == '-' ? strtoul(end + 1, NULL, 10) : first;
    }
    for (unsigned long number = first; number <= last; number++) check((uint32_t)number);
}

static void print_pair(const char *name, float x, float y) {
    print_error(" %s (%.9g, %.9g)", name, (double)x, (double)y);
}

static void print_rect(const char *name, weft_rect rect) {
    print_pair(name, rect.x0, rect.y0);
    print_pair("to", rect.x1, rect.y1);
}

static void print_image(const weft_image *image) {
    print_rect("rect", image->rect);
    print_rect("uv", image->uv);
    print_error(" tint %08X blend %d filter %d wrap %d", ~rig_hex(image->tint.inverted),
                image->blend, image->filter, image->wrap);
}

static void print_sprite(const weft_sprite *sprite) {
    print_error(" source (%d, %d) to (%d, %d)", sprite->source.x0, sprite->source.y0,
                sprite->source.x1, sprite->source.y1);
    print_pair("at", sprite->at.x, sprite->at.y);
    print_pair("pivot", sprite->pivot.x, sprite->pivot.y);
    if (sprite->scale.given) print_pair("scale", sprite->scale.x, sprite->scale.y);
    print_error(" angle %.9g flips %d %d turns %d tint %08X blend %d filter %d",
                (double)sprite->angle, sprite->flip_x, sprite->flip_y, sprite->turns,
                ~rig_hex(sprite->tint.inverted), sprite->blend, sprite->filter);
}

static void print_mesh(const random_mesh *mesh) {
    const weft_mesh *desc = &mesh->desc;
    if (desc->scale.given) print_pair("scale", desc->scale.x, desc->scale.y);
    print_pair("offset", desc->offset.x, desc->offset.y);
    print_error(" straight %d blend %d filter %d wrap %d", desc->straight_alpha, desc->blend,
                desc->filter, desc->wrap);
    for (size_t i = 0; i < desc->index_count; i++) {
        weft_vertex vertex = mesh->vertices[random_mesh_index(mesh, i) - desc->first_vertex];
        print_pair(i % 3 == 0 ? "\n " : ";", vertex.x, vertex.y);
        print_pair("uv", vertex.u, vertex.v);
        print_error(" %08X", rig_hex(vertex.color));
    }
}

static void print_texture(const random_texture *texture, bool overridden) {
    print_error("Texture: format %d, %ux%u, %s%s%s\n", texture->layout.format,
                texture->layout.width, texture->layout.height,
                texture->borrowed ? "borrowed" : "created", texture->keyed ? ", keyed" : "",
                overridden ? ", palette overridden" : "");
}

void rig_fail_case(uint32_t number, const case_rig *opened, const random_call *call) {
    const test_rig *rig = &opened->rig;
    print_error("Target: format %d, %dx%d, cpu %d\n", rig->pixels.format, rig->pixels.width,
                rig->pixels.height, weft_renderer_cpu(rig->renderer));
    if (call->texture != RANDOM_NONE)
        print_texture(&opened->scene.textures[call->texture], call->palette != RANDOM_NONE);
    print_error("Call: %s", random_kind_name(call->kind));
    if (call->kind == RANDOM_IMAGE) print_image(&call->image);
    if (call->kind == RANDOM_SPRITE) print_sprite(&call->sprite);
    if (call->kind == RANDOM_SHAPE)
        print_error(" of form %d, blend %d, %u stops, clip radius %g", call->shape.form,
                    call->shape.style.blend, call->shape.gradient.count, call->shape.clip_radius);
    if (call->kind == RANDOM_MESH) print_mesh(&call->mesh);
    if (call->kind == RANDOM_FILL) {
        print_rect("rect", call->fill.rect);
        print_error(" colour %08X blend %d", rig_hex(call->fill.color), call->fill.blend);
    }
    print_error("\n");
    fail_msg("replay with WEFT_CASES=%u", number);
}
