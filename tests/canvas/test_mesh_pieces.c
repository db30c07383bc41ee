/* The shapes of an interface give the same bytes as their triangles drawn one by one, with ramps.
 */
#include "rig.h"

#include <math.h>

enum { CASES = 3000, WIDTH = 72, HEIGHT = 56, SIDE = 16, MOST_CORNERS = 40 };

typedef struct shape {
    weft_vertex vertices[MOST_CORNERS * 4];
    uint32_t indices[MOST_CORNERS * 9];
    weft_mesh mesh;
} shape;

static uint32_t add_vertex(shape *s, weft_vertex vertex) {
    s->vertices[s->mesh.vertex_count] = vertex;
    return (uint32_t)s->mesh.vertex_count++;
}

static void add_triangle(shape *s, uint32_t a, uint32_t b, uint32_t c) {
    s->indices[s->mesh.index_count++] = a;
    s->indices[s->mesh.index_count++] = b;
    s->indices[s->mesh.index_count++] = c;
}

static float random_radius(random_source *source) {
    int32_t most = random_one_in(source, 2) ? 3 : 20;
    return random_position(source, 0, most);
}

/* A rounded rectangle with a soft edge. Some wind backwards or twice, and some are dented. */
static void make_outline(shape *s, random_source *source) {
    static const float turns[] = {1, 1, 1, -1, -1, 2, 0.6F};
    uint32_t count = (uint32_t)random_between(source, 3, MOST_CORNERS);
    float step = RANDOM_PICK(source, turns) * 2 * WEFT_PI / (float)count;
    float start = random_position(source, 0, 6), radius = random_radius(source);
    float x = random_position(source, 0, WIDTH), y = random_position(source, 0, HEIGHT);
    float wide = random_radius(source), high = random_radius(source);
    weft_color color = random_color(source);
    weft_color rim = random_one_in(source, 3) ? random_color(source) : TRANSPARENT;
    for (uint32_t i = 0; i < count; i++) {
        float dx = cosf(start + step * (float)i), dy = sinf(start + step * (float)i);
        float reach = random_one_in(source, 60) ? radius / 2 : radius;
        weft_vec2 at = {x + copysignf(wide, dx) + dx * reach, y + copysignf(high, dy) + dy * reach};
        add_vertex(s, (weft_vertex){at.x, at.y, 0, 0, random_one_in(source, 200) ? rim : color});
        add_vertex(s, (weft_vertex){at.x + dx, at.y + dy, 0, 0, rim});
    }
    bool hub_is_second = random_one_in(source, 2);
    for (uint32_t i = 2; i < count; i++)
        add_triangle(s, hub_is_second ? 2 * i - 2 : 0, hub_is_second ? 0 : 2 * i - 2, 2 * i);
    for (uint32_t i = 0, before = count - 1; i < count; before = i++) {
        add_triangle(s, 2 * i, 2 * before, 2 * before + 1);
        add_triangle(s, 2 * before + 1, 2 * i + 1, 2 * i);
    }
}

/* Makes a glyph into something that only looks like one. */
static void disturb(weft_vertex *corner, random_source *source) {
    switch (random_below(source, 5)) {
    case 0: corner->x += 1; break;
    case 1: corner->y -= 1; break;
    case 2: corner->u += 1.F / SIDE; break;
    case 3: corner->v -= 1.F / SIDE; break;
    default: corner->color = random_color(source);
    }
}

static void add_glyph(shape *s, random_source *source, weft_color color) {
    float x = (float)random_between(source, -2, WIDTH),
          y = (float)random_between(source, -2, HEIGHT);
    if (random_one_in(source, 8)) x = random_position(source, 0, WIDTH);
    float u = (float)random_between(source, -1, 12), v = (float)random_between(source, -1, 12);
    float width = (float)random_between(source, -1, 7),
          height = (float)random_between(source, 0, 9);
    float stretch = random_one_in(source, 12) ? 2 : 1;
    uint32_t first = (uint32_t)s->mesh.vertex_count;
    for (int i = 0; i < 4; i++) {
        float dx = i & 1 ? width : 0, dy = i & 2 ? height : 0;
        add_vertex(s, (weft_vertex){(x + dx * stretch - s->mesh.offset.x) / s->mesh.scale.x,
                                    (y + dy - s->mesh.offset.y) / s->mesh.scale.y, (u + dx) / SIDE,
                                    (v + dy) / SIDE, color});
    }
    if (random_one_in(source, 8)) disturb(&s->vertices[first + random_below(source, 4)], source);
    bool in_rows = random_one_in(source, 2);
    add_triangle(s, first, first + 1, first + (in_rows ? 2 : 3));
    add_triangle(s, first + (in_rows ? 2 : 0), first + (in_rows ? 1 : 3),
                 first + (in_rows ? 3 : 2));
}

static void make_text(shape *s, random_source *source) {
    weft_color color = random_color(source);
    for (int i = 0; i < MOST_CORNERS; i++) {
        if (random_one_in(source, 8)) color = random_color(source);
        add_glyph(s, source, color);
    }
}

static void choose_modes(weft_mesh *mesh, random_source *source) {
    static const weft_vec2 scales[] = {{1, 1}, {1, 1}, {2, 2}, {0.5F, 1}, {1, -1}};
    weft_vec2 scale = RANDOM_PICK(source, scales);
    mesh->scale = weft_scale_xy(scale.x, scale.y);
    mesh->offset.y = scale.y < 0 ? HEIGHT : 0;
    mesh->blend = (weft_blend)random_below(source, WEFT_BLEND_DITHER + 1);
    mesh->filter = (weft_filter)random_below(source, 2);
    mesh->wrap = (weft_wrap)random_below(source, 2);
    mesh->straight_alpha = random_one_in(source, 4);
}

static test_rig open_side(uint32_t number, weft_box clip) {
    test_rig rig = rig_open((weft_format)(number % RANDOM_TARGET_FORMATS), WIDTH, HEIGHT);
    rig_fill_with_noise(&rig.pixels, number);
    assert_ok(weft_push_clip(rig.canvas, clip));
    return rig;
}

/* A lone triangle that moves over a texture gets no shortcut, even if the texture is white. */
static void draw_apart(const test_rig *rig, const shape *s, weft_texture texture, bool is_text) {
    for (size_t first = 0; first < s->mesh.index_count; first += 3) {
        weft_vertex corners[3];
        for (size_t i = 0; i < 3; i++) corners[i] = s->vertices[s->indices[first + i]];
        if (!is_text) corners[0].u = 1;
        weft_mesh triangle = s->mesh;
        triangle.vertices = corners;
        triangle.indices = (const uint32_t[]){0, 1, 2};
        triangle.vertex_count = triangle.index_count = 3;
        triangle.texture = texture;
        assert_ok(weft_draw_mesh(rig->canvas, &triangle));
    }
}

static void compare(uint32_t number, bool is_text) {
    random_source source = {number};
    shape s = {.mesh = {.vertices = s.vertices, .indices = s.indices, .index_type = WEFT_INDEX_32}};
    choose_modes(&s.mesh, &source);
    (is_text ? make_text : make_outline)(&s, &source);
    weft_color texels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) texels[i] = is_text ? random_color(&source) : WHITE;
    int32_t margin = random_between(&source, 0, 12);
    weft_box clip = {margin, margin / 2, WIDTH - margin / 3, HEIGHT - margin};

    test_rig whole = open_side(number, clip), apart = open_side(number, clip);
    s.mesh.texture = rig_texture(&whole, texels, SIDE, SIDE);
    assert_ok(weft_draw_mesh(whole.canvas, &s.mesh));
    draw_apart(&apart, &s, rig_texture(&apart, texels, SIDE, SIDE), is_text);
    if (!rig_same(&whole.pixels, &apart.pixels)) fail_msg("case %u", number);
    rig_close(&whole);
    rig_close(&apart);
}

static void compare_outline(uint32_t number) {
    compare(number, false);
}

static void compare_text(uint32_t number) {
    compare(number, true);
}

TEST(fans_and_soft_edges_equal_their_triangles) {
    rig_for_each_case(CASES, compare_outline);
}

TEST(lines_of_glyphs_equal_their_triangles) {
    rig_for_each_case(CASES, compare_text);
}

TEST(a_fault_is_found_anywhere_in_a_long_mesh) {
    enum { COUNT = 99 };
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, 1, 1);
    for (size_t at = 0; at < COUNT; at++) {
        weft_vertex vertices[COUNT] = {0};
        uint16_t indices[COUNT] = {0};
        weft_mesh mesh = {
            .vertices = vertices, .vertex_count = COUNT, .indices = indices, .index_count = COUNT};
        float *numbers[] = {&vertices[at].x, &vertices[at].y, &vertices[at].u, &vertices[at].v};
        *numbers[at % 4] = at % 3 ? -INFINITY : NAN;
        assert_status(weft_draw_mesh(rig.canvas, &mesh), WEFT_ERROR_NOT_FINITE);
        assert_int_equal(weft_last_failure(rig.canvas).position, at);
        indices[at] = COUNT;
        assert_status(weft_draw_mesh(rig.canvas, &mesh), WEFT_ERROR_INDEX_RANGE);
        assert_int_equal(weft_last_failure(rig.canvas).position, at);
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fans_and_soft_edges_equal_their_triangles),
        cmocka_unit_test(lines_of_glyphs_equal_their_triangles),
        cmocka_unit_test(a_fault_is_found_anywhere_in_a_long_mesh),
    };
    return cmocka_run_group_tests_name("mesh pieces", tests, NULL, NULL);
}
