/* Seeded scenes, drawn by Weft and by Mesa's llvmpipe through fixed-function OpenGL. */
#include "solids.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <math.h>
#include <stdlib.h>

enum { WIDTH = 200, HEIGHT = 150, SIDE = 48, SHEET = SIDE * 3 / 2, OBJECTS = 6, CASES = 60 };

/* The bound that docs/3d.md states: in no picture do more pixels differ by more than so much. */
enum { CLOSE = 12 };
#define MOST_STRAYS 0.01

/* Mesa drops the sign of a distance at each vertex, which is wrong for those behind the camera. */
#define FOG_OFFSET 100

static solid ground, ball;
static weft_color texels[SHEET][SIDE];
static weft_color theirs[HEIGHT][WIDTH];

typedef struct object {
    const solid *shape;
    weft_material3 material;
    weft_color tint;
    weft_transform3 transform;
} object;

static float between(random_source *source, float low, float high) {
    return low + (high - low) * (float)random_below(source, 10001) / 10000;
}

static void upload_texture(void) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            texels[y][x] =
                weft_rgb((uint8_t)(255 - abs(x - SIDE / 2) * 6),
                         (uint8_t)(255 - abs(y - SIDE / 2) * 6), (x / 24 + y / 24) % 2 ? 255 : 200);
    assert_ok(weft_make_mipmaps(&(weft_pixels){texels, sizeof texels[0], SIDE, SHEET, 0}));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, SIDE);
    for (int level = 0; SIDE >> level; level++)
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, SIDE >> level, SIDE >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE,
                     level ? &texels[SIDE][SIDE - (SIDE >> (level - 1))] : texels[0]);
}

static const GLfloat *floats_of(weft_color color) {
    static GLfloat floats[4];
    const uint8_t bytes[4] = {color.r, color.g, color.b, color.a};
    for (int i = 0; i < 4; i++) floats[i] = (GLfloat)bytes[i] / 255;
    return floats;
}

static void set_enabled(GLenum feature, bool enabled) {
    (enabled ? glEnable : glDisable)(feature);
}

/* The camera is at the origin, and looks along -z. */
static void set_stage(const weft_view3 *view) {
    const weft_camera3 *c = &view->camera;
    double top = c->height > 0 ? c->height / 2 : c->near_plane * tan(c->fov / 2.0);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    (c->height > 0 ? glOrtho : glFrustum)(-top * WIDTH / HEIGHT, top * WIDTH / HEIGHT, -top, top,
                                          c->near_plane, c->far_plane);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, floats_of(view->ambient));
    for (GLenum i = 0; i < view->light_count; i++) {
        const weft_light *light = &view->lights[i];
        bool point = light->kind == WEFT_LIGHT_POINT;
        weft_vec3 at = point ? light->position : weft_scale3(light->direction, -1);
        glEnable(GL_LIGHT0 + i);
        glLightfv(GL_LIGHT0 + i, GL_POSITION, (GLfloat[]){at.x, at.y, at.z, point});
        glLightfv(GL_LIGHT0 + i, GL_DIFFUSE, floats_of(light->color));
    }
    set_enabled(GL_FOG, view->fog.end > 0);
    glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD);
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogf(GL_FOG_START, view->fog.start + FOG_OFFSET);
    glFogf(GL_FOG_END, view->fog.end + FOG_OFFSET);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void set_material(const weft_material3 *m, weft_color fog, uint8_t alpha) {
    static const GLint filters[2][2] = {{GL_NEAREST, GL_LINEAR},
                                        {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST}};
    bool additive = m->alpha == WEFT_ALPHA_ADDITIVE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filters[m->mipmaps][m->filter]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filters[0][m->filter]);
    GLint wrap = m->wrap == WEFT_WRAP_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    set_enabled(GL_TEXTURE_2D, m->texture.id != 0);
    set_enabled(GL_LIGHTING, m->shading != WEFT_SHADING_UNLIT);
    set_enabled(GL_BLEND, weft_is_transparent(m));
    glBlendFunc(GL_ONE, additive ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(!weft_is_transparent(m));
    glFogfv(GL_FOG_COLOR, floats_of(weft_faded(fog, additive ? 0 : alpha)));
}

static void draw_object(const object *o, weft_color fog) {
    set_material(&o->material, fog, o->tint.a);
    GLfloat columns[16] = {[15] = 1};
    for (int i = 0; i < 12; i++) columns[i % 4 * 4 + i / 4] = o->transform.m[i / 4][i % 4];
    glLoadMatrixf(columns);
    glColor4fv(floats_of(o->tint));
    static GLfloat distances[SOLID_VERTICES];
    for (size_t i = 0; i < o->shape->desc.vertex_count; i++)
        distances[i] = FOG_OFFSET - weft_apply3(&o->transform, o->shape->positions[i]).z;
    glFogCoordPointer(GL_FLOAT, 0, distances);
    glVertexPointer(3, GL_FLOAT, 0, o->shape->positions);
    glNormalPointer(GL_FLOAT, 0, o->shape->normals);
    glTexCoordPointer(2, GL_FLOAT, 0, o->shape->uvs);
    glDrawElements(GL_TRIANGLES, (GLsizei)o->shape->desc.index_count, GL_UNSIGNED_SHORT,
                   o->shape->indices);
}

/* The ground passes under the camera, and the first ball through the near plane. */
static object make_object(random_source *source, int index, const weft_texture textures[2]) {
    object o = {index ? &ball : &ground, .tint = weft_rgb(255, 200, (uint8_t)(index * 50))};
    o.material.filter = (weft_filter)random_below(source, 2);
    o.material.wrap = random_one_in(source, 4) ? WEFT_WRAP_CLAMP : WEFT_WRAP_REPEAT;
    o.material.mipmaps = random_one_in(source, 2);
    if (!random_one_in(source, 5)) o.material.texture = textures[o.material.mipmaps];
    if (random_one_in(source, 4)) o.material.shading = WEFT_SHADING_UNLIT;
    if (index >= OBJECTS - 2) {
        o.material.alpha = index % 2 ? WEFT_ALPHA_ADDITIVE : WEFT_ALPHA_TRANSLUCENT;
        o.tint = weft_faded(o.tint, 120);
    }
    o.material.tint = weft_tint_of(o.tint);
    float numbers[5];
    for (int i = 0; i < 5; i++) numbers[i] = between(source, -1, 1);
    weft_vec3 at = {numbers[0] * 3, numbers[1], -6 + numbers[2] * 3};
    if (index == 1) at = weft_xyz(0.9F, numbers[1] / 2, -1.2F);
    o.transform =
        weft_place3(at, weft_xyz(numbers[3] * 3, numbers[4] * 3, 0), weft_xyz(1, 0.7F, 1.2F));
    if (index == 0)
        o.transform =
            weft_place3(weft_xyz(0, -1, 0), weft_xyz(-1.5F, 0, numbers[0]), weft_xyz(40, 40, 1));
    return o;
}

static double stray_share(const test_rig *rig) {
    int strays = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            weft_color a = rig_at(rig, x, y), b = theirs[HEIGHT - 1 - y][x];
            strays += abs(a.r - b.r) > CLOSE || abs(a.g - b.g) > CLOSE || abs(a.b - b.b) > CLOSE;
        }
    }
    return (double)strays / (WIDTH * HEIGHT);
}

static void compare(uint32_t number) {
    random_source source = {number};
    test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, WIDTH, HEIGHT);
    weft_texture textures[2] = {rig_texture(&rig, texels[0], SIDE, SIDE),
                                rig_texture(&rig, texels[0], SIDE, SHEET)};
    weft_light lights[2] = {{.color = {150, 140, 120, 255}, .direction = {1, -2, -1}},
                            {WEFT_LIGHT_POINT, {20, 90, 120, 255}, .position = {2, 2, -3}}};
    weft_batch3 batches[OBJECTS];
    weft_view3 view = {.camera = {.near_plane = 0.5F, .far_plane = 25},
                       {60, 60, 60, 255},
                       lights,
                       2,
                       .batches = batches,
                       OBJECTS};
    view.camera.fov = between(&source, 0.6F, 1.7F);
    if (number % 5 == 4) view.camera.height = 6;
    if (number % 3 == 2) view.fog = (weft_fog){{90, 120, 160, 255}, 2, 14};
    solid_ball(&ball, 6 + random_below(&source, 20));
    solid_sheet(&ground, 1 + random_below(&source, 5), 12);

    object objects[OBJECTS];
    set_stage(&view);
    for (int i = 0; i < OBJECTS; i++) {
        objects[i] = make_object(&source, i, textures);
        batches[i] =
            (weft_batch3){&objects[i].shape->mesh, &objects[i].material, &objects[i].transform, 1};
        draw_object(&objects[i], view.fog.color);
    }
    glFinish();
    assert_int_equal(glGetError(), GL_NO_ERROR);
    assert_ok(weft_draw_view3(rig.canvas, &view));
    assert_in_range(rig_count(&rig, TRANSPARENT), 0, WIDTH * HEIGHT * 4 / 5);
    double strays = stray_share(&rig);
    if (strays > MOST_STRAYS)
        fail_msg("case %u: %.2f%% of the pixels differ", number, strays * 100);
    rig_close(&rig);
}

TEST(pictures_agree_with_llvmpipe) {
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, 24, 0, 0, NULL);
    assert_true(OSMesaMakeCurrent(context, theirs, GL_UNSIGNED_BYTE, WIDTH, HEIGHT));
    const GLenum features[] = {GL_DEPTH_TEST, GL_CULL_FACE, GL_NORMALIZE, GL_COLOR_MATERIAL};
    for (size_t i = 0; i < COUNT_OF(features); i++) glEnable(features[i]);
    const GLenum arrays[] = {GL_VERTEX_ARRAY, GL_NORMAL_ARRAY, GL_TEXTURE_COORD_ARRAY,
                             GL_FOG_COORD_ARRAY};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) glEnableClientState(arrays[i]);
    upload_texture();
    rig_for_each_case(CASES, compare);
    OSMesaDestroyContext(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(pictures_agree_with_llvmpipe)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
