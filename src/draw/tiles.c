#include "draw/tiles.h"

#define LARGEST_SCALE 256.0f
/* In screen pixels: a layer's origin saturates here. */
#define FARTHEST 4194304.0f

weft_status weft_check_view(const weft_map_view *view) {
    if (!weft_is_finite_vec2(view->at) || !weft_is_finite_vec2(view->scroll))
        return WEFT_ERROR_NOT_FINITE;
    weft_status status = weft_check_scale(view->parallax);
    return status == WEFT_OK ? weft_check_scale(view->scale) : status;
}

static float in_256ths(float scale) {
    return (float)weft_max(weft_snap_texel(weft_limit(scale, LARGEST_SCALE)), 0) / 256;
}

static float scrolled(float offset, float scroll, float parallax, float own_parallax) {
    return weft_limit(offset - weft_limit(scroll * parallax, FLT_MAX) * own_parallax, 0x1p30f);
}

weft_placement weft_place_layer(const weft_map_view *view, weft_vec2 offset, weft_vec2 parallax,
                                uint32_t tint) {
    weft_vec2 scale = weft_scale_factors(view->scale), shared = weft_scale_factors(view->parallax);
    uint32_t given = weft_pack_tint(view->tint), product = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8)
        product |= weft_scale_color(given & 255u << shift, tint >> shift & 255);
    return (weft_placement){{weft_limit(view->at.x, FARTHEST), weft_limit(view->at.y, FARTHEST)},
                            {scrolled(offset.x, view->scroll.x, shared.x, parallax.x),
                             scrolled(offset.y, view->scroll.y, shared.y, parallax.y)},
                            {in_256ths(scale.x), in_256ths(scale.y)},
                            product};
}

float weft_within_period(float value, int32_t period) {
    int32_t whole = (int32_t)value;
    return (float)(whole % period) + (value - (float)whole);
}

/* With a `period`, a layer may scroll for as long as a float counts pixels. */
static weft_axis axis_of(float at, float offset, float scale, int32_t period) {
    if (period) offset = weft_within_period(offset, period);
    return (weft_axis){weft_floor(weft_limit(at + offset * scale, FARTHEST) * 256),
                       (int32_t)(scale * 256)};
}

/* The periods are multiples of the true ones, in every orientation. */
static void set_axes(weft_grid *grid, const weft_placement *p) {
    const weft_lattice_record *lattice = &grid->tiling->lattice;
    bool periodic = lattice->rows != WEFT_ROWS_DIAGONAL;
    int32_t width = grid->columns * weft_u16(lattice->step_x);
    int32_t height = grid->rows * weft_u16(lattice->half_steps_y);
    grid->x = axis_of(p->at.x, p->offset.x, p->scale.x, periodic && grid->wrap_x ? width : 0);
    grid->y = axis_of(p->at.y, p->offset.y, p->scale.y, periodic && grid->wrap_y ? height : 0);
}

/* Of a run-time layer: the places that are seen, or all if wrapping shows more than there are. */
typedef struct stretch {
    int32_t first, count;
} stretch;

static stretch seen_of(int32_t first, int32_t end, int32_t size) {
    return end - first >= size ? (stretch){0, size} : (stretch){first, end - first};
}

static bool keep_cells(weft_canvas *canvas, weft_grid *grid, weft_box places) {
    stretch x = seen_of(places.x0, places.x1, grid->columns);
    stretch y = seen_of(places.y0, places.y1, grid->rows);
    size_t size = (size_t)1 << grid->cell_type, row_size = (size_t)x.count * size;
    uint8_t *copy = weft_list_take(canvas->list, row_size * (size_t)y.count);
    if (!copy) return false;
    int32_t column = (x.first % grid->columns + grid->columns) % grid->columns;
    size_t before_wrap = (size_t)weft_min(x.count, grid->columns - column) * size;
    for (int32_t i = 0; i < y.count; i++) {
        int32_t row = ((y.first + i) % grid->rows + grid->rows) % grid->rows;
        const uint8_t *from =
            (const uint8_t *)grid->cells + (size_t)row * (size_t)grid->columns * size;
        uint8_t *to = copy + (size_t)i * row_size;
        weft_copy(to, from + (size_t)column * size, before_wrap);
        weft_copy(to + before_wrap, from, row_size - before_wrap);
    }
    grid->cells = copy;
    grid->first_column = x.first;
    grid->first_row = y.first;
    grid->columns = x.count;
    grid->rows = y.count;
    return true;
}

weft_status weft_submit_tiles(weft_canvas *canvas, weft_source *source, weft_grid grid,
                              const weft_map_view *view, const weft_placement *placement,
                              bool lasting) {
    if (!grid.columns || !grid.rows) return WEFT_OK;
    grid.wrap_x = view->wrap_x;
    grid.wrap_y = view->wrap_y;
    set_axes(&grid, placement);
    if (!grid.x.scale || !grid.y.scale) return WEFT_OK;
    weft_site site = weft_site_of(canvas, weft_grid_box(&grid));
    if (weft_box_is_empty(site.visible)) return WEFT_OK;
    weft_box places = weft_places_in(&grid, site.visible);
    if (weft_box_is_empty(places)) return WEFT_OK;
    if (canvas->list && !lasting && !keep_cells(canvas, &grid, places)) return weft_drop(canvas);

    weft_set_modes(source, view->tint, WEFT_BLEND_OVER, WEFT_FILTER_NEAREST, WEFT_WRAP_CLAMP);
    source->material.tint = placement->tint;
    weft_tiles_command local;
    weft_tiles_command *layer =
        weft_start_textured(canvas, &weft_tiles_kind, site, source, &local, sizeof local);
    if (!layer) return weft_drop(canvas);
    layer->grid = grid;
    layer->time_ms = view->time_ms;
    bool hides = canvas->list && weft_tiles_hide(layer);
    return weft_finish(canvas, &layer->base, hides ? WEFT_COMMAND_OPAQUE : 0);
}

static weft_status check(const weft_canvas *canvas, const weft_tiles *tiles, weft_source *source,
                         weft_slot **tileset) {
    weft_status status = weft_check_call(canvas, tiles);
    if (status != WEFT_OK) return status;
    if ((uint32_t)tiles->cell_type > WEFT_CELL_32) return WEFT_ERROR_BAD_ENUM;
    if (!tiles->cells && tiles->columns && tiles->rows) return WEFT_ERROR_NULL;
    status = weft_check_view(&tiles->view);
    if (status != WEFT_OK) return status;
    *tileset = weft_find_tileset(canvas->renderer, tiles->tileset);
    if (!*tileset) return WEFT_ERROR_UNKNOWN_TILESET;
    const weft_tileset_state *state = (*tileset)->tileset;
    if (!weft_lattice_holds(&state->tiling.lattice, tiles->columns, tiles->rows))
        return WEFT_ERROR_MAP_TOO_LARGE;
    status = weft_find_source(canvas, source, state->texture, &(weft_palette){NULL, 0}, false);
    if (status != WEFT_OK) return status;
    /* A surface may have shrunk. */
    bool fits = weft_box_contains(weft_whole_texture(&source->material), state->extent);
    return fits ? WEFT_OK : WEFT_ERROR_REGION_OUTSIDE;
}

weft_status weft_draw_tiles(weft_canvas *canvas, const weft_tiles *tiles) {
    weft_source source;
    weft_slot *tileset = NULL;
    weft_status status = check(canvas, tiles, &source, &tileset);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_survey_tiles(tileset->tileset, source.slot, source.material.texels);
    if (canvas->list) weft_use_slot(canvas->renderer, tileset);
    weft_grid grid = {.tiling = &tileset->tileset->tiling,
                      .cells = tiles->cells,
                      .columns = (int32_t)tiles->columns,
                      .rows = (int32_t)tiles->rows,
                      .cell_type = (uint8_t)tiles->cell_type};
    weft_placement placement =
        weft_place_layer(&tiles->view, (weft_vec2){0, 0}, (weft_vec2){1, 1}, WEFT_WHITE);
    return weft_submit_tiles(canvas, &source, grid, &tiles->view, &placement, tiles->lasting);
}
