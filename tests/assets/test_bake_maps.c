/* Tiled's own rasterizer is the reference. */
#include "baked.h"

#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>

#define EXAMPLES "/usr/share/doc/tiled/examples"
#define TILESET "<tileset firstgid='1' source='tiles.tsx'/>"

/* Qt rounds opacity and blends a little differently, and turns a few texels the other way. */
static void assert_as_in_tiled(const char *map, const char *hidden_layers, int most_stray) {
    expect(0,
           "QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing %s %s theirs.png && weft view "
           "%s --png ours.png",
           hidden_layers, map, map);
    weft_pixels theirs = load_png("theirs.png"), ours = load_png("ours.png");
    if (ours.width != theirs.width || ours.height != theirs.height)
        fail_msg("%s is %dx%d, and in Tiled %dx%d", map, ours.width, ours.height, theirs.width,
                 theirs.height);
    int stray = 0, lit = 0;
    const weft_color *a = theirs.data, *b = ours.data;
    for (int i = 0; i < ours.width * ours.height; i++) {
        weft_color c = weft_rgba(a[i].r, a[i].g, a[i].b, a[i].a);
        stray += abs(c.r - b[i].r) > 3 || abs(c.g - b[i].g) > 3 || abs(c.b - b[i].b) > 3;
        lit += c.g > 0;
    }
    if (stray > most_stray || !lit) fail_msg("%s: %d pixels are not as in Tiled", map, stray);
    free(theirs.data);
    free(ours.data);
}

TEST(tileds_examples_match) {
    static const char *const maps[] = {"desert",
                                       "hexagonal-mini",
                                       "isometric_grass_and_water",
                                       "isometric_staggered_grass_and_water",
                                       "orthogonal-outside",
                                       "perspective_walls",
                                       "sewers",
                                       "rpg/island",
                                       "test_hexagonal_tile_60x60x30"};
    /* Only their tile layers: Tiled outlines shapes too. */
    expect(0, "cp -r " EXAMPLES " all && gunzip -r all && sed -i '/^ <objectgroup/,/^ "
              "<\\/objectgroup/d' all/*.tmx all/rpg/*.tmx");
    for (size_t i = 0; i < COUNT(maps); i++) {
        g_autofree char *path = g_strdup_printf("all/%s.tmx", maps[i]);
        assert_as_in_tiled(path, "", i == COUNT(maps) - 1 ? 8 : 0);
    }
}

/* Tiled frames an infinite isometric map off its centre, and may crop it, unless its height is the
 * sum of its top and bottom rows, as here. */
static void write_map(const char *attributes, const char *content) {
    g_autofree char *text = g_strdup_printf("<map version='1.8' width='3' height='16' %s>%s</map>",
                                            attributes, content);
    write_file("map.tmx", text);
}

#define CELLS "1,2147483650,5,3221225478,0,4,1073741829,2,6"
#define LAYER "<layer name='a' width='3' height='3'><data encoding='csv'>" CELLS "</data></layer>"
#define CHUNK(x, y) "<chunk x='" #x "' y='" #y "' width='3' height='3'>" CELLS "</chunk>"
#define SQUARE "orientation='orthogonal' tilewidth='8' tileheight='8'"

TEST(every_orientation_matches_finite_and_infinite) {
    static const char *const orientations[] = {
        "'orthogonal' renderorder='right-down'",
        "'orthogonal' renderorder='left-down'",
        "'orthogonal' renderorder='right-up'",
        "'orthogonal' renderorder='left-up'",
        "'isometric'",
        "'staggered' staggeraxis='x' staggerindex='odd'",
        "'staggered' staggeraxis='y' staggerindex='even'",
        "'hexagonal' hexsidelength='2' staggeraxis='x' staggerindex='even'",
        "'hexagonal' hexsidelength='2' staggeraxis='y' staggerindex='odd'"};
    for (size_t i = 0; i < COUNT(orientations) * 2; i++) {
        /* The tiles are larger than the cells, so their order shows. */
        g_autofree char *attributes =
            g_strdup_printf("orientation=%s tilewidth='6' tileheight='4' infinite='%zu'",
                            orientations[i / 2], i % 2);
        write_map(attributes,
                  i % 2 ? TILESET
                      "<layer name='a' width='3' height='3'><data encoding='csv'>" CHUNK(-19, -5)
                          CHUNK(3, 18) "</data></layer>"
                        : TILESET LAYER);
        print_message("%s\n", attributes);
        assert_as_in_tiled("map.tmx", "", 0);
    }
}

TEST(groups_images_and_objects_match) {
    assert_as_in_tiled("level.tmx", "", 0);
}

TEST(tileset_options_match) {
    write_map(
        SQUARE,
        "<tileset firstgid='1' name='cut' tilewidth='6' tileheight='5' margin='1' spacing='2'>"
        "<tileoffset x='3' y='-2'/><image source='tiles.png'/></tileset>"
        "<tileset firstgid='20' name='each' tilewidth='12' tileheight='6' columns='0'>"
        "<tile id='7'><image source='flag.png'/></tile></tileset>"
        "<tileset firstgid='40' name='keyed' tilewidth='6' tileheight='6'>"
        "<image source='flag.png' trans='ffffff'/></tileset>" LAYER
        "<layer name='b' width='3' height='3' offsetx='-5' tintcolor='#80ff40'><data "
        "encoding='csv'>"
        "0,0,40,0,536870939,0,27,0,41</data></layer>");
    assert_as_in_tiled("map.tmx", "", 0);
}

static char *encoded(const char *compression) {
    uint32_t cells[] = {1, 2147483650, 5, 3221225478, 0, 4, 1073741829, 2, 6};
    for (size_t i = 0; i < COUNT(cells); i++) cells[i] = GUINT32_TO_LE(cells[i]);
    uint8_t bytes[256];
    if (!*compression) return g_base64_encode((const uint8_t *)cells, sizeof cells);
    if (g_str_equal(compression, "zstd"))
        return g_base64_encode(bytes, ZSTD_compress(bytes, sizeof bytes, cells, sizeof cells, 3));
    z_stream z = {.next_in = (Bytef *)cells,
                  .avail_in = sizeof cells,
                  .next_out = bytes,
                  .avail_out = sizeof bytes};
    deflateInit2(&z, 6, Z_DEFLATED, *compression == 'g' ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&z, Z_FINISH), Z_STREAM_END);
    deflateEnd(&z);
    return g_base64_encode(bytes, z.total_out);
}

TEST(every_encoding_gives_the_same_pack) {
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    const char *compare = "weft bake map.tmx -o other.weft && cmp csv.weft other.weft";
    write_map(SQUARE, TILESET LAYER);
    expect(0, "weft bake map.tmx -o csv.weft");
    for (size_t i = 0; i < COUNT(compressions); i++) {
        g_autofree char *data = encoded(compressions[i]);
        g_autofree char *layer =
            g_strdup_printf(TILESET "<layer name='a' width='3' height='3'><data encoding='base64' "
                                    "compression='%s'>\r\n %s\r\n</data></layer>",
                            compressions[i], data);
        write_map(SQUARE, layer);
        expect(0, "%s", compare);
    }
    write_map(SQUARE, TILESET
              "<layer name='a' width='3' height='3'><data><tile gid='1'/><tile gid='2147483650'/>"
              "<tile gid='5'/><tile gid='3221225478'/><tile/><tile gid='4'/><tile "
              "gid='1073741829'/><tile gid='2'/><tile gid='6'/></data></layer>");
    expect(0, "%s", compare);
}

TEST(files_as_people_save_them_give_the_same_pack) {
    expect(
        0,
        "mkdir -p 'mes cartes/d\u00E9cor'; cp tiles.png 'mes cartes/d\u00E9cor/T 1.PNG'; cp "
        "flag.png 'mes cartes'; "
        "(printf '\uFEFF'; sed 's/$/\r/; s|tiles.tsx|d\u00E9cor\\\\T.TSX|' level.tmx) >'mes "
        "cartes/level.TMX'; "
        "sed 's/UTF-8/UTF-16/; s/tiles.png/T 1.PNG/' tiles.tsx | iconv -t UTF-16 >'mes "
        "cartes/d\u00E9cor/T.TSX'; "
        "weft bake level.tmx -o a.weft && weft bake mes*/level.TMX -o b.weft && cmp a.weft b.weft");
}

static weft_color pixel_with(baked *pack, weft_map_layers layers, int x, int y) {
    layers.map = weft_pack_map(pack->assets, pack->last);
    weft_clear(pack->canvas, weft_rgb(0, 0, 0));
    weft_draw_map(pack->canvas, &layers);
    return weft_pixel_at(&pack->pixels, x, y);
}

TEST(animation_parallax_and_hidden_layers_follow_the_map) {
    baked pack = bake(WEFT_FORMAT_RGBA8888, "level.tmx");
    const weft_color first = weft_rgb(50, 110, 220), second = weft_rgb(90, 160, 250);
    static const uint32_t times[] = {99, 100, 400, 399};
    for (size_t i = 0; i < COUNT(times); i++)
        assert_color(pixel_with(&pack, (weft_map_layers){.view.time_ms = times[i]}, 24, 0),
                     i % 2 ? second : first);
    assert_color(pixel_with(&pack, (weft_map_layers){.hidden_too = true}, 0, 0), second);
    assert_color(pixel_with(&pack, (weft_map_layers){.first = 1, .count = 1, .view.scroll = {8, 0}},
                            10 - 4, 1),
                 weft_rgb(180, 150, 30));
    free_baked(&pack);
}

TEST(what_tiled_1_8_cannot_rasterize_is_drawn_too) {
    write_file("thing.tx", "<template><tileset firstgid='5' source='tiles.tsx'/><object gid='8' "
                           "width='16' height='16'/></template>");
    write_map(
        SQUARE,
        "<tileset firstgid='1' tilerendersize='grid'><tile id='0' x='2' width='2' "
        "height='2'><image source='flag.png'/></tile></tileset>"
        "<layer width='1' height='1'><data encoding='csv'>1</data></layer>"
        "<objectgroup><object template='thing.tx' x='10' y='16'/></objectgroup>"
        "<imagelayer repeatx='1' offsetx='1' offsety='30'><image source='flag.png'/></imagelayer>");
    baked pack = bake(WEFT_FORMAT_RGBA8888, "map.tmx");
    weft_map_layers all = {0};
    assert_color(pixel_with(&pack, all, 7, 7), weft_rgb(255, 255, 255));
    assert_color(pixel_with(&pack, all, 11, 1), weft_rgb(90, 160, 250));
    assert_color(pixel_with(&pack, all, 20 * 12 + 1 + 2, 30), weft_rgb(255, 255, 255));
    assert_color(pixel_with(&pack, all, 20 * 12 + 1 + 1, 30), weft_rgb(0, 0, 0));
    assert_color(pixel_with(&pack, all, 3, 36), weft_rgb(0, 0, 0));
    free_baked(&pack);
}

TEST(what_is_not_drawn_is_named) {
    write_map(SQUARE, TILESET
              "<layer width='1' height='1' mode='multiply'><data encoding='csv'>9</data></layer>"
              "<objectgroup name='zones'><object "
              "x='1'/><object><text>hi</text></object></objectgroup><hologram/>");
    outcome said = expect(0, "weft bake map.tmx -o a.weft && weft view a.weft --png a.png");
    assert_mentions(said.err, "has no tile 8");
    assert_mentions(said.err, "\"multiply\"");
    assert_mentions(said.err, "\"zones\" has 2 shape or text objects");
    assert_mentions(said.err, "<hologram>");
}

TEST(bad_maps_are_named) {
    static const char *const cases[][3] = {
        {SQUARE,
         "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='gone.png'/></tileset>",
         "gone.png: no such file"},
        {SQUARE, "<tileset firstgid='1' source='gone.tsx'/>", "gone.tsx: no such file"},
        {SQUARE, "<tileset firstgid='1' source='map.tmx'/>", "<tileset> is needed"},
        {SQUARE, LAYER, "tile 1, which no tileset has"},
        {SQUARE, TILESET "<layer width='3' height='3'><data encoding='csv'>1,2</data></layer>",
         "has 2 cells, and not 3x3"},
        {SQUARE, TILESET "<layer width='1' height='1'><data encoding='csv'>-1</data></layer>",
         "damaged"},
        {SQUARE,
         TILESET "<layer width='1' height='1'><data encoding='base64' "
                 "compression='zlib'>eJxj</data></layer>",
         "damaged"},
        {SQUARE,
         TILESET "<layer width='1' height='1'><data encoding='base64' compression='lz4'/></layer>",
         "lz4"},
        {SQUARE, TILESET "<layer width='100000' height='100000'><data encoding='csv'/></layer>",
         "too large"},
        {SQUARE " infinite='1'",
         TILESET "<layer><data encoding='csv'>" CHUNK(0, 0) CHUNK(99999, 99999) "</data></layer>",
         "too large"},
        {SQUARE, "<group opacity='0,5'/>", "\"0,5\" is not a number"},
        {"tilewidth='0' tileheight='8'", "", "tilewidth=\"0\""},
        {"orientation='oblique' tilewidth='8' tileheight='8'", "", "oblique"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_map(cases[i][0], cases[i][1]);
        assert_refused("map.tmx", "map.tmx:1: ", cases[i][2]);
    }
    expect(0, "head -c 400 level.tmx >cut.tmx; head -c 20 level.tmx >stub.tmx");
    assert_refused("cut.tmx", "cut.tmx", "cut off");
    assert_refused("stub.tmx", "stub.tmx", "cut off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tileds_examples_match),
        cmocka_unit_test(every_orientation_matches_finite_and_infinite),
        cmocka_unit_test(groups_images_and_objects_match),
        cmocka_unit_test(tileset_options_match),
        cmocka_unit_test(every_encoding_gives_the_same_pack),
        cmocka_unit_test(files_as_people_save_them_give_the_same_pack),
        cmocka_unit_test(animation_parallax_and_hidden_layers_follow_the_map),
        cmocka_unit_test(what_tiled_1_8_cannot_rasterize_is_drawn_too),
        cmocka_unit_test(what_is_not_drawn_is_named),
        cmocka_unit_test(bad_maps_are_named),
    };
    return cmocka_run_group_tests(tests, enter_samples, leave_scratch_folder);
}
