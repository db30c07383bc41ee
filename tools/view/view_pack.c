/* Packs, and the fonts, maps and models that are baked into one to be seen. One asset fills the
 * canvas; several share it as a contact sheet. */
#include "viewer.h"

#include "bake/importer.h"
#include "base/report.h"
#include "preview.h"

#define LABEL_HEIGHT (WEFT_BUILTIN_LINE_HEIGHT + 3)
#define GAP 4
#define LARGEST_WINDOW_SIDE 2048

typedef struct state {
    weft_assets assets;
    uint32_t named, columns;
    weft_vec2 scroll, last_pointer;
    bool dragging;
    float zoom;
    GHashTable *models; /* by their numbers */
} state;

static demo_needs needs(const demo_stage *stage) {
    (void)stage;
    return (demo_needs){.state_bytes = sizeof(state)};
}

/* The number of the first asset from `index` on that is not a part of another. */
static uint32_t next_named(const weft_renderer *renderer, weft_assets assets, uint32_t index) {
    for (weft_asset_info info; (info = weft_pack_asset(renderer, assets, index)).type; index++)
        if (*info.name) return index;
    return WEFT_NO_ASSET;
}

#define EACH_NAMED(i, renderer, assets) \
    for (uint32_t i = next_named(renderer, assets, 0); (i) != WEFT_NO_ASSET; \
         (i) = next_named(renderer, assets, (i) + 1))

static weft_status open_pack(weft_renderer *renderer, const GByteArray *bytes, state *s) {
    weft_status status = weft_pack_open(renderer, bytes->data, bytes->len, &s->assets);
    EACH_NAMED(i, renderer, s->assets) s->named++;
    while (s->columns * s->columns < s->named) s->columns++;
    return status;
}

static weft_status open_scene(const demo_stage *stage) {
    state *s = stage->state;
    s->models = g_hash_table_new_full(NULL, NULL, NULL, shown_model_free);
    weft_status status = open_pack(stage->renderer, stage->subject, s);
    EACH_NAMED(i, stage->renderer, s->assets) {
        if (status != WEFT_OK ||
            weft_pack_asset(stage->renderer, s->assets, i).type != WEFT_ASSET_MODEL)
            continue;
        shown_model *model = NULL;
        status = shown_model_open(&(preview){stage->renderer, s->assets, .index = i}, &model);
        g_hash_table_insert(s->models, GUINT_TO_POINTER(i), model);
    }
    return status;
}

static void close_scene(const demo_stage *stage) {
    g_hash_table_unref(((state *)stage->state)->models);
}

static void update(const demo_stage *stage) {
    state *s = stage->state;
    const demo_pointer *pointer = &stage->pointer;
    if (s->dragging && pointer->buttons[0]) {
        s->scroll.x += s->last_pointer.x - pointer->at.x;
        s->scroll.y += s->last_pointer.y - pointer->at.y;
    }
    s->zoom = CLAMP(s->zoom + pointer->wheel, -10, 20);
    s->dragging = pointer->buttons[0];
    s->last_pointer = pointer->at;
}

static weft_box cell_of(const demo_stage *stage, const state *s, uint32_t place) {
    int32_t columns = (int32_t)s->columns, rows = ((int32_t)s->named + columns - 1) / columns;
    int32_t width = (stage->width - GAP) / columns, height = (stage->height - GAP) / rows;
    return weft_box_at(GAP + (int32_t)place % columns * width,
                       GAP + (int32_t)place / columns * height, width - GAP, height - GAP);
}

static void draw_cell(preview p, weft_canvas *canvas, weft_box cell) {
    weft_push_clip(canvas, cell);
    weft_clear(canvas, weft_rgb(32, 36, 46));
    weft_draw_text(canvas, &(weft_text){.utf8 = weft_pack_asset(p.renderer, p.assets, p.index).name,
                                        .at = {(float)cell.x0 + 3, (float)cell.y0 + 1},
                                        .tint = weft_tint_of(weft_rgb(255, 200, 96))});
    p.box = (weft_box){cell.x0, cell.y0 + LABEL_HEIGHT, cell.x1, cell.y1};
    p.shrinks = true;
    weft_push_clip(canvas, p.box);
    preview_draw(&p, canvas);
    weft_pop_clip(canvas);
    weft_pop_clip(canvas);
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    const state *s = stage->state;
    preview p = {.renderer = stage->renderer,
                 .assets = s->assets,
                 .box = weft_canvas_box(canvas),
                 .time_ms = (uint32_t)((uint64_t)stage->frame * 1000 / DEMO_FRAMES_PER_SECOND),
                 .scroll = s->scroll,
                 .zoom = s->zoom};
    weft_clear(canvas, weft_rgb(0, 0, 0));
    uint32_t place = 0;
    EACH_NAMED(i, stage->renderer, s->assets) {
        p.index = i;
        p.model = g_hash_table_lookup(s->models, GUINT_TO_POINTER(i));
        if (s->named == 1)
            preview_draw(&p, canvas);
        else
            draw_cell(p, canvas, cell_of(stage, s, place++));
    }
}

/* Checks the pack, and gives a lone image or map its own size. */
static bool measure(const GByteArray *bytes, const play_options *options, playlist *list) {
    weft_renderer *renderer = NULL;
    state s = {0};
    weft_status status =
        weft_renderer_create(&(weft_config){.allocator = weft_system_allocator()}, &renderer);
    if (status == WEFT_OK) status = open_pack(renderer, bytes, &s);
    preview p = {renderer, s.assets, .index = next_named(renderer, s.assets, 0)};
    preview_size size = s.named == 1 ? preview_measure(&p) : (preview_size){640, 480};
    weft_renderer_free(renderer);
    if (status != WEFT_OK) return FAIL("%s: %s", list->title, weft_status_message(status));
    list->width = options->png ? size.width : MIN(size.width, LARGEST_WINDOW_SIDE);
    list->height = options->png ? size.height : MIN(size.height, LARGEST_WINDOW_SIDE);
    return fits_a_display(list, options);
}

static bool show_pack(const input *file, const GByteArray *bytes, const play_options *options) {
    static const demo_scene scene = {
        .needs = needs, .open = open_scene, .update = update, .draw = draw, .close = close_scene};
    static const demo_scene *const scenes[] = {&scene, NULL};
    playlist list = {scenes, .title = file->path, .subject = bytes};
    return bytes && measure(bytes, options, &list) && play(&list, options);
}

static bool is_pack(const input *file) {
    return file->head_size >= 5 && memcmp(file->head, WEFT_PACK_MAGIC, 5) == 0;
}

static bool show_file(input *file, const play_options *options) {
    g_autoptr(GByteArray) bytes = read_whole(file);
    return show_pack(file, bytes, options);
}

GByteArray *bake_for_viewing(input *file, const play_options *options) {
    pack_writer pack = pack_new();
    bake_options baking = {.format = options->format};
    GByteArray *bytes = import_file(file, &baking, &pack) ? pack_finish(&pack) : NULL;
    pack_free(&pack);
    return bytes;
}

static bool show_baked(input *file, const play_options *options) {
    g_autoptr(GByteArray) bytes = bake_for_viewing(file, options);
    return show_pack(file, bytes, options);
}

static bool is_font(const input *file) {
    return font_importer.recognises(file);
}

static bool is_map(const input *file) {
    return map_importer.recognises(file);
}

static bool is_model(const input *file) {
    return model_importer.recognises(file);
}

const viewer font_viewer = {"fonts: TTF, OTF, BDF", is_font, show_baked};
const viewer map_viewer = {"Tiled maps: TMX; drag to scroll", is_map, show_baked};
const viewer model_viewer = {"3D models: glTF 2.0, GLB, OBJ; drag to orbit, and the wheel zooms",
                             is_model, show_baked};
const viewer pack_viewer = {"packs from `weft bake`", is_pack, show_file};
