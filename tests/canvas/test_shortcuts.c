/* Every shortcut equals the general path: one picture, asked for in two ways. */
#include "rig.h"

enum { CASES = 600, CALLS = 8 };

typedef struct case_pair {
    uint32_t number;
    random_case scene;
    case_rig first, second;
} case_pair;

static case_pair *new_pair(uint32_t number) {
    static case_pair pair;
    pair.number = number;
    random_case_init(&pair.scene, number);
    return &pair;
}

static weft_format format_of(const case_pair *pair) {
    return (weft_format)(pair->number % RANDOM_TARGET_FORMATS);
}

static weft_config config_of(case_pair *pair) {
    weft_cpu last_skipped = (weft_cpu)random_below(&pair->scene.source, WEFT_CPU_AVX512);
    return (weft_config){.format = format_of(pair), .cpu = rig_next_cpu(last_skipped)};
}

static void open_side(case_pair *pair, case_rig *side) {
    case_rig_open(side, &pair->scene, config_of(pair), format_of(pair));
}

static case_pair *open_pair(uint32_t number, bool extreme) {
    case_pair *pair = new_pair(number);
    pair->scene.extreme = extreme;
    open_side(pair, &pair->first);
    open_side(pair, &pair->second);
    return pair;
}

/* Draws `call` on the first side, which must then match the second. */
static void expect_same_as(case_pair *pair, const random_call *call) {
    case_rig_run(&pair->first, call);
    if (!rig_same(&pair->first.rig.pixels, &pair->second.rig.pixels))
        rig_fail_case(pair->number, &pair->first, call);
}

static void close_pair(case_pair *pair) {
    rig_close(&pair->first.rig);
    rig_close(&pair->second.rig);
}

static void compare_ownership(uint32_t number) {
    case_pair *pair = new_pair(number);
    pair->scene.extreme = number % 2 == 0;
    for (int i = 0; i < RANDOM_TEXTURES; i++) pair->scene.textures[i].borrowed = false;
    open_side(pair, &pair->first);
    for (int i = 0; i < RANDOM_TEXTURES; i++) pair->scene.textures[i].borrowed = true;
    open_side(pair, &pair->second);
    for (int i = 0; i < 2 * CALLS; i++) {
        random_call call = random_any_call(&pair->scene);
        case_rig_run(&pair->second, &call);
        expect_same_as(pair, &call);
    }
    close_pair(pair);
}

TEST(created_textures_equal_borrowed_ones) {
    rig_for_each_case(CASES, compare_ownership);
}

static void draw_in_tiles(case_rig *side, const random_call *call, random_source *source) {
    for (weft_box tile = {0}; tile.y1 < side->scene.height; tile.x1 = 0) {
        tile.y0 = tile.y1;
        tile.y1 += random_between(source, 1, 12);
        while (tile.x1 < side->scene.width) {
            tile.x0 = tile.x1;
            tile.x1 += random_between(source, 1, 40);
            assert_ok(weft_push_clip(side->rig.canvas, tile));
            case_rig_run(side, call);
            assert_ok(weft_pop_clip(side->rig.canvas));
        }
    }
}

static void compare_clips(uint32_t number) {
    case_pair *pair = open_pair(number, number % 2 == 0);
    for (int i = 0; i < CALLS; i++) {
        random_call call = random_draw_call(&pair->scene);
        draw_in_tiles(&pair->second, &call, &pair->scene.source);
        expect_same_as(pair, &call);
    }
    close_pair(pair);
}

TEST(a_draw_equals_its_parts_under_any_clips) {
    rig_for_each_case(CASES, compare_clips);
}

/* A lone triangle is never taken for a rectangle. Each gets its corners in a random order, except
 * where they may be beyond the range in which planes are exact. */
static void draw_triangles_apart(case_rig *side, const random_call *call, random_source *source) {
    for (size_t first = 0; first < call->mesh.desc.index_count; first += 3) {
        random_call triangle = *call;
        triangle.mesh.desc.index_count = 3;
        size_t start = side->scene.extreme ? 0 : random_below(source, 3);
        size_t step = side->scene.extreme ? 1 : 1 + random_below(source, 2);
        for (size_t i = 0; i < 3; i++)
            random_mesh_set_index(&triangle.mesh, i,
                                  random_mesh_index(&call->mesh, first + (start + i * step) % 3));
        case_rig_run(side, &triangle);
    }
}

static void compare_meshes(uint32_t number) {
    case_pair *pair = open_pair(number, number % 4 == 0);
    for (int i = 0; i < CALLS; i++) {
        random_call call = random_call_of(&pair->scene, RANDOM_MESH);
        draw_triangles_apart(&pair->second, &call, &pair->scene.source);
        expect_same_as(pair, &call);
    }
    close_pair(pair);
}

TEST(a_mesh_equals_its_triangles_drawn_one_by_one) {
    rig_for_each_case(CASES, compare_meshes);
}

static random_call as_mesh(const random_call *call, const weft_image *image) {
    weft_rect rect = image->rect, uv = image->uv;
    weft_color color = weft_tint_of(image->tint.inverted).inverted;
    if (uv.x0 == 0 && uv.y0 == 0 && uv.x1 == 0 && uv.y1 == 0) uv = (weft_rect){0, 0, 1, 1};
    bool reversed = rect.x1 < rect.x0 || rect.y1 < rect.y0;
    random_mesh mesh = {.desc = {.vertex_count = 4,
                                 .index_count = reversed ? 0 : 6,
                                 .blend = image->blend,
                                 .filter = image->filter,
                                 .wrap = image->wrap},
                        .vertices = {{rect.x0, rect.y0, uv.x0, uv.y0, color},
                                     {rect.x1, rect.y0, uv.x1, uv.y0, color},
                                     {rect.x1, rect.y1, uv.x1, uv.y1, color},
                                     {rect.x0, rect.y1, uv.x0, uv.y1, color}},
                        .indices.narrow = {0, 1, 2, 0, 2, 3}};
    return (random_call){RANDOM_MESH, call->texture, call->palette, .mesh = mesh};
}

static void compare_rectangles(uint32_t number) {
    case_pair *pair = open_pair(number, false);
    for (int i = 0; i < CALLS; i++) {
        random_call call = random_call_of(&pair->scene, i % 4 == 0 ? RANDOM_FILL : RANDOM_IMAGE);
        weft_image image = call.kind == RANDOM_IMAGE
                               ? call.image
                               : (weft_image){.rect = call.fill.rect,
                                              .tint = weft_tint_of(call.fill.color),
                                              .blend = call.fill.blend};
        random_call mesh = as_mesh(&call, &image);
        draw_triangles_apart(&pair->second, &mesh, &pair->scene.source);
        expect_same_as(pair, &call);
    }
    close_pair(pair);
}

TEST(a_rectangle_equals_two_triangles) {
    rig_for_each_case(CASES, compare_rectangles);
}

/* Texture 1 becomes texture 0 with every texel doubled across. */
static void double_texture(random_case *scene) {
    random_texture *plain = &scene->textures[0], *doubled = &scene->textures[1];
    plain->layout.height = (plain->layout.height + 1) / 2;
    *doubled = *plain;
    doubled->layout.width *= 2;
    doubled->layout.stride = 0;
    for (uint32_t y = 0; y < doubled->layout.height; y++)
        for (uint32_t x = 0; x < doubled->layout.width; x++)
            raw_set_texel(&doubled->layout, (uint8_t *)doubled->words, x, y,
                          raw_texel(&plain->layout, (const uint8_t *)plain->words, x / 2, y));
}

static void compare_scales(uint32_t number) {
    case_pair *pair = new_pair(number);
    random_source *source = &pair->scene.source;
    double_texture(&pair->scene);
    open_side(pair, &pair->first);
    open_side(pair, &pair->second);
    for (int i = 0; i < CALLS; i++) {
        weft_sprite like = random_call_of(&pair->scene, RANDOM_SPRITE).sprite;
        random_call plain = {RANDOM_SPRITE, 0, RANDOM_NONE,
                             .sprite = {.flip_x = like.flip_x,
                                        .flip_y = like.flip_y,
                                        .tint = like.tint,
                                        .blend = like.blend}};
        plain.sprite.at.x = (float)random_between(source, -40, 100) / 4;
        plain.sprite.at.y = (float)random_between(source, -8, 40) / 4;
        random_call halved = plain;
        halved.texture = 1;
        halved.sprite.scale = weft_scale_xy(0.5F, 1);
        case_rig_run(&pair->second, &halved);
        expect_same_as(pair, &plain);
    }
    close_pair(pair);
}

TEST(a_plain_sprite_equals_a_doubled_one_at_half_scale) {
    rig_for_each_case(CASES, compare_scales);
}

static void compare_filters(uint32_t number) {
    case_pair *pair = open_pair(number, false);
    for (int i = 0; i < CALLS; i++) {
        random_call call = random_call_of(&pair->scene, RANDOM_SPRITE);
        weft_sprite *sprite = &call.sprite;
        sprite->at = (weft_vec2){(float)i - 2, (float)(i % 3) - 1};
        sprite->pivot = (weft_vec2){0, 0};
        sprite->scale = weft_scale_by(1);
        sprite->angle = 0;
        sprite->filter = WEFT_FILTER_BILINEAR;
        case_rig_run(&pair->second, &call);
        sprite->filter = WEFT_FILTER_NEAREST;
        expect_same_as(pair, &call);
    }
    close_pair(pair);
}

TEST(bilinear_on_texel_centres_equals_nearest) {
    rig_for_each_case(CASES, compare_filters);
}

/* Swaps a texture in one of the target formats for a surface over the same pixels. */
static void replace_with_surface(weft_renderer *renderer, random_texture *texture) {
    const raw_layout *layout = &texture->layout;
    weft_surface_desc desc = {layout->format,
                              layout->width,
                              layout->height,
                              {texture->words, sizeof texture->words},
                              layout->stride};
    weft_surface surface;
    assert_ok(weft_surface_create(renderer, &desc, &surface));
    texture->handle = weft_surface_texture(surface);
}

static void compare_surfaces(uint32_t number) {
    case_pair *pair = open_pair(number, false);
    for (int i = 0; i < RANDOM_TEXTURES; i++) {
        random_texture *texture = &pair->second.scene.textures[i];
        if ((int)texture->layout.format < RANDOM_TARGET_FORMATS && !texture->keyed)
            replace_with_surface(pair->second.rig.renderer, texture);
    }
    for (int i = 0; i < CALLS; i++) {
        random_call call = random_draw_call(&pair->scene);
        case_rig_run(&pair->second, &call);
        expect_same_as(pair, &call);
    }
    close_pair(pair);
}

TEST(a_surface_draws_like_a_texture_of_its_pixels) {
    rig_for_each_case(CASES, compare_surfaces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(created_textures_equal_borrowed_ones),
        cmocka_unit_test(a_draw_equals_its_parts_under_any_clips),
        cmocka_unit_test(a_mesh_equals_its_triangles_drawn_one_by_one),
        cmocka_unit_test(a_rectangle_equals_two_triangles),
        cmocka_unit_test(a_plain_sprite_equals_a_doubled_one_at_half_scale),
        cmocka_unit_test(bilinear_on_texel_centres_equals_nearest),
        cmocka_unit_test(a_surface_draws_like_a_texture_of_its_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
