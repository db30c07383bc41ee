/* The tree of layers, flattened. */
#include "tiled.h"

#include <base/fixed.h>

/* What a layer has together with the groups around it. */
typedef struct style {
    weft_vec2 offset, parallax;
    float tint[4]; /* straight */
    bool hidden;
} style;

static style style_of(const xml_node *node, style s) {
    s.offset.x += xml_float(node, "offsetx", 0);
    s.offset.y += xml_float(node, "offsety", 0);
    s.parallax.x *= xml_float(node, "parallaxx", 1);
    s.parallax.y *= xml_float(node, "parallaxy", 1);
    uint32_t tint = xml_color(node, "tintcolor", WEFT_WHITE);
    for (int c = 0; c < 4; c++) s.tint[c] *= (float)(tint >> c * 8 & 255) / 255;
    float opacity = xml_float(node, "opacity", 1);
    s.tint[3] *= CLAMP(opacity, 0, 1);
    s.hidden |= !xml_int(node, "visible", 0, 1, 1);
    const char *mode = xml_text(node, "mode", "normal");
    if (strcmp(mode, "normal") != 0)
        xml_note(node, "the blend mode \"%s\" is drawn as normal", mode);
    return s;
}

static uint8_t byte_of(float share) {
    return (uint8_t)(share * 255 + 0.5f);
}

static void bake_image_layer(map *m, const xml_node *node, weft_layer_record *layer) {
    const xml_node *picture = xml_child(node, "image");
    if (!picture || (!*xml_text(picture, "source", "") && !picture->first)) return;
    const bitmap *loaded = load_image(m, picture);
    if (!loaded) return;
    bitmap copy = *loaded;
    g_autofree uint32_t *pixels = g_memdup2(loaded->pixels, bitmap_area(loaded) * 4);
    copy.pixels = pixels;
    layer->type = WEFT_LAYER_IMAGE;
    layer->image = weft_to_le32(m->pack->entries->len);
    if (xml_int(node, "repeatx", 0, 1, 0)) layer->flags |= WEFT_LAYER_REPEATS_X;
    if (xml_int(node, "repeaty", 0, 1, 0)) layer->flags |= WEFT_LAYER_REPEATS_Y;
    m->failed |= !bake_inner_bitmap(&copy, *m->options, m->pack);
}

/* A layer with nothing in it is one of no cells. */
static void bake_layer(map *m, const xml_node *node, style s) {
    m->offsets = (weft_rect){MIN(m->offsets.x0, s.offset.x), MIN(m->offsets.y0, s.offset.y),
                             MAX(m->offsets.x1, s.offset.x), MAX(m->offsets.y1, s.offset.y)};
    float alpha = s.tint[3];
    weft_layer_record layer = {.flags = s.hidden ? WEFT_LAYER_HIDDEN : 0,
                               .tint = {byte_of(s.tint[0] * alpha), byte_of(s.tint[1] * alpha),
                                        byte_of(s.tint[2] * alpha), byte_of(alpha)},
                               .parallax_x = weft_float_to_le32(s.parallax.x),
                               .parallax_y = weft_float_to_le32(s.parallax.y),
                               .name = entry_append_name(m->entry, xml_text(node, "name", ""))};
    if (xml_is(node, "layer")) {
        bake_cells(m, node, &layer, &s.offset);
    } else if (xml_is(node, "imagelayer")) {
        bake_image_layer(m, node, &layer);
    } else {
        layer.type = WEFT_LAYER_OBJECTS;
        bake_objects(m, node, &layer);
    }
    if (!weft_is_near(s.offset.x) || !weft_is_near(s.offset.y) || !weft_is_near(s.parallax.x) ||
        !weft_is_near(s.parallax.y))
        xml_fail(node, "the layer's offset or parallax is beyond +-%d", WEFT_MAX_MAP_SIDE);
    layer.x = weft_float_to_le32(s.offset.x);
    layer.y = weft_float_to_le32(s.offset.y);
    g_array_append_val(m->layers, layer);
}

// NOLINTNEXTLINE(misc-no-recursion): the parser limits how deep groups go
static void bake_group(map *m, const xml_node *group, style around) {
    XML_EACH(node, group) {
        uint32_t unused = 0;
        if (m->failed) return;
        if (xml_is(node, "group"))
            bake_group(m, node, style_of(node, around));
        else if (cli_find_choice("layer|imagelayer|objectgroup", node->name, &unused))
            bake_layer(m, node, style_of(node, around));
        else if (!cli_find_choice("tileset|properties|editorsettings", node->name, &unused))
            xml_note(node, "<%s> is not known, and is not drawn", node->name);
    }
}

void bake_layers(map *m) {
    bake_group(m, m->root, (style){.parallax = {1, 1}, .tint = {1, 1, 1, 1}});
}
