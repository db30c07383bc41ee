/* Input past a limit is refused by name, with little memory and time, and nothing is written. */
#include "shell.h"

#include <glib.h>
#include <unistd.h>
#include <weft/status.h>
#include <zlib.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define MEMORY_CAP "export ASAN_OPTIONS=max_allocation_size_mb=128:hard_rss_limit_mb=512"
#endif
#endif
#ifndef MEMORY_CAP
#define MEMORY_CAP "ulimit -d 131072"
#endif

static void assert_refused_by(const char *words, const char *cause) {
    outcome result = expect(1, "ulimit -t 5 && " MEMORY_CAP " && weft %s", words);
    assert_mentions(result.err, cause);
    assert_true(access("out.weft", F_OK) != 0 && access("out.png", F_OK) != 0);
}

static void assert_refused(const void *bytes, gssize size, const char *cause) {
    assert_true(g_file_set_contents("in", bytes, size, NULL));
    assert_refused_by("bake in -o out.weft", cause);
    assert_refused_by("view in --png out.png", cause);
}

static void assert_png_refused(uint32_t width, uint32_t height) {
    uint8_t png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDRwwwwhhhh\x08\x06\0\0\0cccc\0\0\0\0IDAT";
    memcpy(png + 16, (uint32_t[]){GUINT32_TO_BE(width), GUINT32_TO_BE(height)}, 8);
    uint32_t sum = (uint32_t)crc32(0, png + 12, 17);
    memcpy(png + 29, &(uint32_t){GUINT32_TO_BE(sum)}, 4);
    assert_refused(png, sizeof png, "the limit is 65536 pixels a side and 67108864 in all");
}

static void images(void **state) {
    (void)state;
    assert_png_refused(65537, 1);
    assert_png_refused(8193, 8192);
    assert_png_refused(INT32_MAX, INT32_MAX);
    static const char jpeg[] = "\xFF\xD8\xFF\xC0\0\x0B\x08\x20\x01\x20\0\x01\x01\x11\0"
                               "\xFF\xDA\0\x08\x01\x01\0\0\x3F\0";
    assert_refused(jpeg, sizeof jpeg, "8192x8193 is too large");
}

/* The files are sparse, and so take no room. */
static void files_over_a_gibibyte(void **state) {
    (void)state;
    static const char *const starts[] = {"OTTO", "<map>", "glTF", "v 0 0 0", "\\211WEFT"};
    for (size_t i = 0; i < COUNT(starts); i++) {
        expect(0, "printf '%s' >large && truncate -s 1073741825 large", starts[i]);
        assert_refused_by("view large --png out.png", "the limit is 1073741824 bytes");
    }
}

static void fonts(void **state) {
    (void)state;
    assert_mentions(expect(2, "weft bake any.ttf --size 1025 -o out.weft").err, "1024");
    g_autoptr(GString) font = g_string_new(
        "STARTFONT 2.1\nFONT many\nSIZE 8 75 75\nFONTBOUNDINGBOX 8 1 0 0\nCHARS 65600\n");
    for (int i = 0; i < 65600; i++)
        g_string_append_printf(font,
                               "STARTCHAR c\nENCODING %d\nDWIDTH 8 0\nBBX 8 1 0 0\nBITMAP\nFF\n"
                               "ENDCHAR\n",
                               256 + i);
    assert_true(g_file_set_contents("many.bdf", g_string_append(font, "ENDFONT\n")->str, -1, NULL));
    assert_refused_by("bake many.bdf --range all -o out.weft", "the limit is 65535");
}

#define MAP(width, tile, body) \
    "<map width='" #width "' height='1' tilewidth='" #tile "' tileheight='1'>" body "</map>"

static void maps(void **state) {
    (void)state;
    assert_refused(MAP(1, 8193, ""), -1, "from 1 to 8192");
    assert_refused(MAP(524289, 2, ""), -1, "the limit is 1048576 pixels a side");
    assert_refused(MAP(1, 1, "<layer width='8193' height='8192'><data/></layer>"), -1,
                   "the limit is 67108864 cells");

    g_autoptr(GString) text = g_string_new("<map>");
    for (int i = 0; i < 100000; i++) g_string_append(text, "<group>");
    assert_refused(text->str, -1, "nested too deeply");

    /* Each entity is two of the one before it. */
    g_string_assign(text, "<!-- <map --><!DOCTYPE map [<!ENTITY e0 'a layer with a long name'>");
    for (int i = 0; i < 40; i++)
        g_string_append_printf(text, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
    assert_refused(g_string_append(text, "]><map name='&e40;'/>")->str, -1, "limit");
}

static void packs(void **state) {
    (void)state;
    static const char longer[] = "\x89WEFT\r\n\x1A\1\0\0\0\xFC\xFF\xFF\xFF\0\0\0\0\0\0\0\0";
    static const char fuller[] = "\x89WEFT\r\n\x1A\1\0\0\0\x18\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF";
    assert_true(g_file_set_contents("longer", longer, sizeof longer, NULL));
    assert_true(g_file_set_contents("fuller", fuller, sizeof fuller, NULL));
    assert_refused_by("view longer --png out.png", weft_status_message(WEFT_ERROR_PACK_TRUNCATED));
    assert_refused_by("view fuller --png out.png", weft_status_message(WEFT_ERROR_PACK_CORRUPT));
}

/* One mesh, from a buffer of 4,096 triangles, placed many times. */
static void assert_model_refused(uint32_t corners, uint32_t nodes, const char *cause) {
    expect(0, "truncate -s 147456 zeros.bin");
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(
        text,
        "{'asset':{'version':'2.0'},'buffers':[{'uri':'zeros.bin','byteLength':147456}],"
        "'bufferViews':[{'buffer':0,'byteLength':147456}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'type':'VEC3','count':%u}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'nodes':[{'mesh':0}",
        corners);
    for (uint32_t i = 1; i < nodes; i++) g_string_append(text, ",{'mesh':0}");
    g_string_append(text, "],'scene':0,'scenes':[{'nodes':[0");
    for (uint32_t i = 1; i < nodes; i++) g_string_append_printf(text, ",%u", i);
    assert_refused(g_strdelimit(g_string_append(text, "]}]}")->str, "'", '"'), -1, cause);
}

static void models(void **state) {
    (void)state;
    assert_model_refused(4096 * 3, 4097, "the limit is 16777216 triangles");
    assert_model_refused(3000000000, 1, "not a valid model");
}

/* Each node but the last has the next as its child, `times` over. */
static void assert_chain_refused(uint32_t nodes, uint32_t times, uint32_t wrap, const char *cause) {
    g_autoptr(GString) text =
        g_string_new("{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[");
    for (uint32_t i = 1; i < nodes; i++) {
        g_string_append_printf(text, "{'children':[%u", i % wrap);
        for (uint32_t j = 1; j < times; j++) g_string_append_printf(text, ",%u", i % wrap);
        g_string_append(text, "]},");
    }
    assert_refused(g_strdelimit(g_string_append(text, "{}]}")->str, "'", '"'), -1, cause);
}

static void shapes_of_gltf(void **state) {
    (void)state;
    assert_chain_refused(100000, 1, 100000, "nest over 1000 deep");
    assert_chain_refused(60, 2, 60, "node 1 has two parents");
    assert_chain_refused(4, 1, 3, "form a loop");
    g_autofree char *brackets = g_strnfill(1000000, '[');
    g_autofree char *text = g_strconcat("{\"asset\":", brackets, NULL);
    assert_refused(text, -1, "maximum parsing depth");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(images),        cmocka_unit_test(files_over_a_gibibyte),
        cmocka_unit_test(fonts),         cmocka_unit_test(maps),
        cmocka_unit_test(packs),         cmocka_unit_test(models),
        cmocka_unit_test(shapes_of_gltf)};
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
