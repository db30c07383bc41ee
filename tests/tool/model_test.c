/* `weft bake` and `weft view` on 3D models: some written here, and those of assimp-testmodels. */
#include "shell.h"

#include <stdlib.h>
#include <string.h>
#include <weft/weft.h>

#define MODELS "/usr/share/assimp/models"

static void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

typedef struct census {
    int lit, red, blue, on_border;
    int red_rows, blue_rows; /* the sums of their y */
} census;

static census count_pixels(const char *path) {
    weft_pixels picture = load_png(path);
    census c = {0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            weft_color p = weft_pixel_at(&picture, x, y);
            bool lit = p.r || p.g || p.b, red = p.r > 100 && p.b<30, blue = p.b> 100 && p.r < 30;
            c.lit += lit;
            c.on_border += lit && (x % (picture.width - 1) == 0 || y % (picture.height - 1) == 0);
            c.red += red;
            c.blue += blue;
            c.red_rows += red * y;
            c.blue_rows += blue * y;
        }
    }
    free(picture.data);
    return c;
}

/* Red above blue. */
static void write_flag(void) {
    weft_color texels[8][8];
    for (int i = 0; i < 64; i++)
        texels[i / 8][i % 8] = i < 32 ? weft_rgb(255, 0, 0) : weft_rgb(0, 0, 255);
    expect(0, "mkdir -p 'my flag/art'");
    save_png("my flag/art/two tones.png", &(weft_pixels){texels, sizeof texels[0], 8, 8, 0});
    write_text("my flag/flag.mtl", "newmtl cloth\nmap_Kd art\\two tones.png\n");
    write_text("my flag/flag.obj", "mtllib flag.mtl\nusemtl cloth\n"
                                   "v 100 0 0\nv 102 0 0\nv 102 2 0\nv 100 2 0\n"
                                   "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
}

static void a_texture_is_upright_and_a_pack_shows_the_same(void **state) {
    (void)state;
    write_flag();
    expect(0, "weft view 'my flag/flag.obj' --png flag.png");
    census c = count_pixels("flag.png");
    assert_in_range(c.red, 5000, 20000);
    assert_in_range(c.blue, 5000, 20000);
    assert_true(c.red_rows / c.red + 40 < c.blue_rows / c.blue);
    assert_int_equal(c.on_border, 0);
    expect(0, "weft bake 'my flag/flag.obj' --format rgba8888 -o flag.weft && "
              "weft view flag.weft --png baked.png && cmp flag.png baked.png");
}

static void files_as_people_save_them_bake_alike(void **state) {
    (void)state;
    write_flag();
    expect(0,
           "weft bake 'my flag/flag.obj' -o clean.weft && cd 'my flag' && "
           "sed -i '1s/^/\\xEF\\xBB\\xBF/; s/$/\\r/' flag.obj flag.mtl && mv flag.obj flag.OBJ && "
           "weft bake flag.OBJ -o ../saved.weft && cmp ../clean.weft ../saved.weft");
}

static void node_transforms_and_materials_of_gltf_apply(void **state) {
    (void)state;
    write_text(
        "nodes.gltf",
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0,1]}],"
        "\"nodes\":[{\"mesh\":0,\"translation\":[0,3,0],\"scale\":[2,2,2]},{\"mesh\":1}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]},"
        "{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":1}]}],"
        "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,0,0,1]}},"
        "{\"pbrMetallicRoughness\":{\"baseColorFactor\":[0,0,1,1]}}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
        "\"buffers\":[{\"byteLength\":36,\"uri\":\"data:application/octet-stream;base64,"
        "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}");
    expect(0, "weft view nodes.gltf --png nodes.png");
    census c = count_pixels("nodes.png");
    assert_in_range(c.red, c.blue * 4, c.blue * 7); /* twice as long, and nearer */
    assert_true(c.red_rows / c.red + 80 < c.blue_rows / c.blue);
}

static void real_models_are_framed(void **state) {
    (void)state;
    static const char *const models[] = {"OBJ/spider.obj",
                                         "OBJ/WusonOBJ.obj",
                                         "OBJ/box_UTF16BE.obj",
                                         "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb",
                                         "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf",
                                         "glTF2/BoxTextured-glTF/BoxTextured.gltf",
                                         "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb"};
    for (size_t i = 0; i < COUNT(models); i++) {
        expect(0, "weft view " MODELS "/%s --png model.png", models[i]);
        census c = count_pixels("model.png");
        assert_in_range(c.lit, 320 * 240 / 40, 320 * 240 * 2 / 3);
        assert_int_equal(c.on_border, 0);
    }
}

static void a_model_gets_a_chain_of_levels(void **state) {
    (void)state;
    outcome baked = expect(0, "weft bake " MODELS "/OBJ/WusonOBJ.obj -o beast.weft");
    assert_mentions(baked.out, "triangles: 3732, parts: 1");
    assert_null(strstr(baked.out, "levels: 1"));
}

static void broken_models_are_refused_with_their_cause(void **state) {
    (void)state;
    write_flag();
    expect(0, "rm -r 'my flag/art' && head -c 900 " MODELS
              "/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb >cut.glb");
    write_text("far.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
    write_text("lines.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n");
    static const char *const cases[][2] = {
        {"'my flag/flag.obj'", "two tones.png is missing"},
        {"cut.glb", "cut.glb: not a valid model"},
        {"far.obj", "index"},
        {"lines.obj", "only points or lines"},
        {MODELS "/glTF2/MissingBin/BoxTextured.gltf", "needs BoxTextured0.bin"},
        {MODELS "/glTF2/IndexOutOfRange/IndexOutOfRange.gltf", "an index names a vertex"},
        {MODELS "/glTF2/BoxWithInfinites-glTF-Binary/BoxWithInfinites.glb", "infinite"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_mentions(expect(1, "weft bake %s -o broken.weft", cases[i][0]).err, cases[i][1]);
        expect(0, "test ! -e broken.weft");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_is_upright_and_a_pack_shows_the_same),
        cmocka_unit_test(files_as_people_save_them_bake_alike),
        cmocka_unit_test(node_transforms_and_materials_of_gltf_apply),
        cmocka_unit_test(real_models_are_framed),
        cmocka_unit_test(a_model_gets_a_chain_of_levels),
        cmocka_unit_test(broken_models_are_refused_with_their_cause)};
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
