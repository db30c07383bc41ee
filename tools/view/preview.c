#include "preview.h"

#include <asset/pack.h>
#include <glib.h>

#define MARGIN 6
#define MOST_LISTED 2000

static float fitting(const preview *p, preview_size size) {
    float across = (float)(p->box.x1 - p->box.x0) / (float)size.width;
    float down = (float)(p->box.y1 - p->box.y0) / (float)size.height;
    return CLAMP(MIN(across, down), 0, 1);
}

static weft_vec2 centred(const preview *p, preview_size size, float scale) {
    int32_t spare_x = p->box.x1 - p->box.x0 - (int32_t)((float)size.width * scale);
    int32_t spare_y = p->box.y1 - p->box.y0 - (int32_t)((float)size.height * scale);
    return (weft_vec2){(float)(p->box.x0 + (MAX(spare_x, 0) >> 1)),
                       (float)(p->box.y0 + (MAX(spare_y, 0) >> 1))};
}

static preview_size measure_image(const preview *p) {
    weft_texture_info info = {0};
    weft_texture_query(p->renderer, weft_pack_texture(p->assets, p->index), &info);
    return (preview_size){info.width, info.height};
}

static void draw_image(const preview *p, weft_canvas *canvas) {
    preview_size size = measure_image(p);
    float scale = fitting(p, size);
    weft_draw_sprite(
        canvas, &(weft_sprite){.texture = weft_pack_texture(p->assets, p->index),
                               .at = centred(p, size, scale),
                               .scale = weft_scale_by(scale),
                               .filter = scale < 1 ? WEFT_FILTER_BILINEAR : WEFT_FILTER_NEAREST});
}

static weft_box box_of_map(const preview *p) {
    weft_map_info info = {0};
    weft_map_query(p->renderer, weft_pack_map(p->assets, p->index), &info);
    return info.box;
}

static preview_size measure_map(const preview *p) {
    weft_box box = box_of_map(p);
    return (preview_size){(uint32_t)CLAMP((int64_t)box.x1 - box.x0, 1, INT32_MAX / 2),
                          (uint32_t)CLAMP((int64_t)box.y1 - box.y0, 1, INT32_MAX / 2)};
}

/* The corner is moved by `at`, which parallax leaves alone. */
static void draw_map(const preview *p, weft_canvas *canvas) {
    weft_box box = box_of_map(p);
    preview_size size = measure_map(p);
    float scale = p->shrinks ? MAX((float)(int32_t)(fitting(p, size) * 256), 1) / 256 : 1;
    weft_vec2 corner = centred(p, size, scale);
    weft_map_view view = {
        .at = {corner.x - (float)box.x0 * scale, corner.y - (float)box.y0 * scale},
        .scroll = p->scroll,
        .scale = weft_scale_by(scale),
        .time_ms = p->time_ms};
    weft_draw_map(canvas, &(weft_map_layers){weft_pack_map(p->assets, p->index), .view = view});
}

/* A sentence if the font has its letters, and then its characters in order. */
static char *specimen_of(const preview *p, weft_font font) {
    weft_slot *slot = NULL;
    const weft_font_record *record = weft_find_entry(p->renderer, font.id, WEFT_ASSET_FONT, &slot);
    const weft_glyph_record *glyphs = weft_table_at(record, record->glyphs);
    GString *text = g_string_new("");
    for (uint32_t i = 2; i < MIN(weft_u32(record->glyphs.count), MOST_LISTED); i++)
        g_string_append_unichar(text, MIN(weft_u32(glyphs[i].code_point), 0x10FFFF));
    if (strstr(text->str, "abcdefghijklmnopqrstuvwxyz") && strstr(text->str, "T"))
        g_string_prepend(text, "The quick brown fox jumps over the lazy dog\n\n");
    return g_string_free(text, false);
}

static void draw_font(const preview *p, weft_canvas *canvas) {
    weft_font font = weft_pack_font(p->assets, p->index);
    g_autofree char *specimen = specimen_of(p, font);
    weft_draw_text(
        canvas,
        &(weft_text){.font = font,
                     .utf8 = specimen,
                     .at = {(float)p->box.x0 + MARGIN, (float)p->box.y0 + MARGIN - p->scroll.y},
                     .wrap_width = (uint32_t)MAX(p->box.x1 - p->box.x0 - 2 * MARGIN, 1)});
}

static const struct {
    preview_size (*measure)(const preview *p); /* optional */
    void (*draw)(const preview *p, weft_canvas *canvas);
} types[] = {
    [WEFT_ASSET_IMAGE] = {measure_image, draw_image},
    [WEFT_ASSET_FONT] = {NULL, draw_font},
    [WEFT_ASSET_MAP] = {measure_map, draw_map},
    [WEFT_ASSET_MODEL] = {NULL, preview_draw_model},
};

static weft_asset_type type_of(const preview *p) {
    weft_asset_type type = weft_pack_asset(p->renderer, p->assets, p->index).type;
    return type < G_N_ELEMENTS(types) ? type : WEFT_ASSET_NONE;
}

preview_size preview_measure(const preview *p) {
    return types[type_of(p)].measure ? types[type_of(p)].measure(p) : (preview_size){0, 0};
}

void preview_draw(const preview *p, weft_canvas *canvas) {
    if (types[type_of(p)].draw) types[type_of(p)].draw(p, canvas);
}
