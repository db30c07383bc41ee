/* Object layers, of which the tiles are drawn. */
#include "tiled.h"

#include <base/fixed.h>

typedef struct placed {
    weft_object_record record;
    float y; /* in Tiled's own space, for sorting */
} placed;

static const xml_node *load_template(map *m, xml_node *object) {
    const char *path = xml_text(object, "template", NULL);
    const xml_node *template = path ? load_document(m, object, path, "template") : NULL;
    bool has_own_tile = xml_text(object, "gid", NULL) != NULL;
    if (template) object->defaults = xml_child(template, "object");
    return has_own_tile ? NULL : template;
}

/* A template numbers its tile by its own tileset. */
static uint32_t tile_for(map *m, const xml_node *object, const xml_node *template, uint32_t id) {
    const xml_node *reference = template ? xml_child(template, "tileset") : NULL;
    tileset *set = reference ? load_tileset(m, reference) : tileset_of(m, id);
    uint32_t first = reference ? (uint32_t)xml_int(reference, "firstgid", 1, id, 1)
                     : set     ? set->first_gid
                               : 0;
    if (!set || id - first >= TILE_AS_OBJECT)
        return xml_fail(object, "the object uses tile %u, which no tileset has", id);
    return use_tile(m, set, id - first, TILE_AS_OBJECT);
}

static float size_of(const xml_node *object, const char *attribute, float natural) {
    float size = xml_float(object, attribute, 0);
    return size != 0 ? size : natural;
}

static placed place(const map *m, const xml_node *object, uint32_t cell) {
    const tile *t = &g_array_index(m->tiles, tile, (cell & WEFT_TILE_NUMBER) - 1);
    weft_vec2 natural = {(float)t->pixels.width, (float)t->pixels.height}, anchor = t->set->anchor;
    weft_vec2 size = {size_of(object, "width", natural.x), size_of(object, "height", natural.y)};
    weft_vec2 scale = {size.x / natural.x, size.y / natural.y};
    weft_vec2 pivot = {anchor.x * natural.x, anchor.y * natural.y};
    if (t->set->keeps_aspect) {
        scale.x = scale.y = MIN(scale.x, scale.y);
        pivot = (weft_vec2){(anchor.x - 0.5f) * size.x / scale.x + natural.x / 2,
                            (anchor.y - 0.5f) * size.y / scale.y + natural.y / 2};
    }
    weft_vec2 position = {xml_float(object, "x", 0), xml_float(object, "y", 0)};
    weft_vec2 at = object_position(m, position);
    return (placed){{weft_to_le32(cell), weft_float_to_le32(at.x), weft_float_to_le32(at.y),
                     weft_float_to_le32(pivot.x - (float)t->x),
                     weft_float_to_le32(pivot.y - (float)t->y), weft_float_to_le32(scale.x),
                     weft_float_to_le32(scale.y),
                     weft_float_to_le32(xml_float(object, "rotation", 0) * (WEFT_PI / 180))},
                    position.y};
}

static int by_y(const void *a, const void *b) {
    float first = ((const placed *)a)->y, second = ((const placed *)b)->y;
    return (first > second) - (first < second);
}

void bake_objects(map *m, const xml_node *node, weft_layer_record *layer) {
    g_autoptr(GArray) objects = g_array_new(false, false, sizeof(placed));
    uint32_t others = 0;
    XML_EACH(object, node) {
        if (!xml_is(object, "object")) continue;
        const xml_node *template = load_template(m, object);
        uint32_t gid = (uint32_t)xml_int(object, "gid", 0, UINT32_MAX, 0);
        if (!xml_int(object, "visible", 0, 1, 1)) continue;
        others += !gid;
        uint32_t number = gid ? tile_for(m, object, template, gid & WEFT_TILE_NUMBER) : 0;
        if (!number) continue;
        if (xml_float(object, "opacity", 1) != 1)
            xml_note(object, "an object's own opacity is not drawn; its layer's is");
        placed p = place(m, object, number | (gid & (WEFT_TILE_FLIP_X | WEFT_TILE_FLIP_Y)));
        g_array_append_val(objects, p);
    }
    if (others && !m->failed)
        xml_note(node, "the layer \"%s\" has %u shape or text object%s, which %s not drawn",
                 xml_text(node, "name", ""), others, others > 1 ? "s" : "",
                 others > 1 ? "are" : "is");
    if (xml_choice(node, "draworder", "topdown|index") == 0) g_array_sort(objects, by_y);
    layer->items = (weft_table){weft_to_le32(m->entry->len), weft_to_le32(objects->len)};
    for (guint i = 0; i < objects->len; i++)
        entry_append(m->entry, &g_array_index(objects, placed, i).record, 1,
                     sizeof(weft_object_record));
}
