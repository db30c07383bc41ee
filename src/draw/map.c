/* Baked maps. Tile layers are commands of their own; images and objects are ordinary draws. */
#include "asset/pack.h"
#include "draw/tiles.h"

typedef struct job {
    weft_canvas *canvas;
    const weft_slot *pack;
    const weft_map_record *map;
    const weft_map_view *view;
    const weft_layer_record *layer;
    weft_placement placement;
} job;

static weft_texture texture_of(const job *j, weft_le32 entry) {
    return (weft_texture){weft_entry_id(j->pack, weft_u32(entry))};
}

static weft_tint tint_of(const job *j) {
    uint32_t c = j->placement.tint;
    return weft_tint_of(
        (weft_color){(uint8_t)c, (uint8_t)(c >> 8), (uint8_t)(c >> 16), (uint8_t)(c >> 24)});
}

static weft_status draw_cells(const job *j) {
    weft_source source;
    weft_status status = weft_find_source(j->canvas, &source, texture_of(j, j->map->atlas),
                                          &(weft_palette){NULL, 0}, false);
    if (status != WEFT_OK) return WEFT_OK; /* a map with no tiles has no atlas */
    weft_grid grid = {.tiling = &j->map->tiling,
                      .cells = weft_table_at(j->map, j->layer->items),
                      .columns = weft_i32(j->layer->columns),
                      .rows = weft_i32(j->layer->rows),
                      .cell_type = (uint8_t)weft_u16(j->layer->cell_type),
                      .swapped = true};
    return weft_submit_tiles(j->canvas, &source, grid, j->view, &j->placement, true);
}

/* One side of an image layer on the screen, and how many images that spans. */
typedef struct side {
    float start, end, images;
} side;

static side side_of(float at, float offset, float scale, int32_t size, int32_t repeat_to) {
    float length = (float)size * scale;
    if (!repeat_to) return (side){at + offset * scale, at + offset * scale + length, 1};
    float start = at + weft_within_period(offset, size) * scale;
    start -= (float)(weft_floor(weft_limit(start / length, 0x1p30f)) + 1) * length;
    float images = (float)(weft_floor((float)repeat_to / length) + 2);
    return (side){start, start + images * length, images};
}

static weft_status draw_image(const job *j) {
    const weft_placement *p = &j->placement;
    const weft_image_record *image =
        weft_entry_in(weft_pack_in(j->pack), weft_u32(j->layer->image), WEFT_ASSET_IMAGE);
    weft_box all = j->canvas->box;
    side x = side_of(p->at.x, p->offset.x, p->scale.x, weft_i32(image->width),
                     j->layer->flags & WEFT_LAYER_REPEATS_X ? all.x1 : 0);
    side y = side_of(p->at.y, p->offset.y, p->scale.y, weft_i32(image->height),
                     j->layer->flags & WEFT_LAYER_REPEATS_Y ? all.y1 : 0);
    bool repeats = j->layer->flags & (WEFT_LAYER_REPEATS_X | WEFT_LAYER_REPEATS_Y);
    return weft_draw_image(j->canvas,
                           &(weft_image){.texture = texture_of(j, j->layer->image),
                                         .rect = {x.start, y.start, x.end, y.end},
                                         .uv = {0, 0, x.images, y.images},
                                         .tint = tint_of(j),
                                         .wrap = repeats ? WEFT_WRAP_REPEAT : WEFT_WRAP_CLAMP});
}

static weft_status draw_object(const job *j, const weft_object_record *object) {
    const weft_placement *p = &j->placement;
    weft_tiling tiling = weft_tiling_in(&j->map->tiling);
    uint32_t cell = weft_u32(object->cell), tile = (cell & WEFT_TILE_NUMBER) - 1;
    if (tile >= tiling.count) return WEFT_OK;
    weft_sprite sprite = {
        .texture = texture_of(j, j->map->atlas),
        .source = weft_tile_source(&tiling, weft_shown_tile(&tiling, tile, j->view->time_ms)),
        .at = {p->at.x + (p->offset.x + weft_f32(object->x)) * p->scale.x,
               p->at.y + (p->offset.y + weft_f32(object->y)) * p->scale.y},
        .pivot = {weft_f32(object->pivot_x), weft_f32(object->pivot_y)},
        .scale = weft_scale_xy(weft_f32(object->scale_x) * p->scale.x,
                               weft_f32(object->scale_y) * p->scale.y),
        .angle = weft_f32(object->angle),
        .flip_x = cell & WEFT_TILE_FLIP_X,
        .flip_y = cell & WEFT_TILE_FLIP_Y,
        .tint = tint_of(j)};
    return weft_draw_sprite(j->canvas, &sprite);
}

static weft_status draw_layer(job *j, const weft_layer_record *layer) {
    j->layer = layer;
    j->placement =
        weft_place_layer(j->view, (weft_vec2){weft_f32(layer->x), weft_f32(layer->y)},
                         (weft_vec2){weft_f32(layer->parallax_x), weft_f32(layer->parallax_y)},
                         weft_pack(layer->tint));
    if (weft_is_zero(j->placement.scale.x) || weft_is_zero(j->placement.scale.y)) return WEFT_OK;
    if (layer->type == WEFT_LAYER_TILES) return draw_cells(j);
    if (layer->type == WEFT_LAYER_IMAGE) return draw_image(j);
    const weft_object_record *objects = weft_table_at(j->map, layer->items);
    weft_status status = WEFT_OK;
    for (uint32_t i = 0; status == WEFT_OK && i < weft_u32(layer->items.count); i++)
        status = draw_object(j, &objects[i]);
    return status;
}

weft_status weft_draw_map(weft_canvas *canvas, const weft_map_layers *layers) {
    weft_status status = weft_check_call(canvas, layers);
    if (status == WEFT_OK) status = weft_check_view(&layers->view);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_slot *pack = NULL;
    const weft_map_record *map =
        weft_find_entry(canvas->renderer, layers->map.id, WEFT_ASSET_MAP, &pack);
    if (!map) return weft_refuse(canvas, WEFT_ERROR_UNKNOWN_MAP);
    uint32_t all = weft_u32(map->layers.count);
    if (layers->first > all || layers->count > all - layers->first)
        return weft_refuse(canvas, WEFT_ERROR_UNKNOWN_LAYER);

    job j = {.canvas = canvas, .pack = pack, .map = map, .view = &layers->view};
    const weft_layer_record *records = weft_table_at(map, map->layers);
    uint32_t end = layers->count ? layers->first + layers->count : all;
    for (uint32_t i = layers->first; i < end && status == WEFT_OK; i++)
        if (layers->hidden_too || !(records[i].flags & WEFT_LAYER_HIDDEN))
            status = draw_layer(&j, &records[i]);
    return status;
}
