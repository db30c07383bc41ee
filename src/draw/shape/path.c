#include "raster/shape/path.h"

#include "draw/shape/style.h"

/* Sets the groups' boxes, and returns the extent of all points. */
static weft_box group_edges(weft_path_command *command) {
    weft_path *path = &command->path;
    path->group_shift = 2;
    while (weft_group_count(path) > WEFT_MOST_GROUPS) path->group_shift++;
    weft_box all = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (uint32_t group = 0; group < weft_group_count(path); group++) {
        weft_box extent = weft_group_extent(path, group);
        weft_box near = weft_touched(extent, weft_path_margin(path));
        command->groups[group] = (weft_bounds){(uint16_t)weft_clamp(near.x0, 0, UINT16_MAX),
                                               (uint16_t)weft_clamp(near.y0, 0, UINT16_MAX),
                                               (uint16_t)weft_clamp(near.x1, 0, UINT16_MAX),
                                               (uint16_t)weft_clamp(near.y1, 0, UINT16_MAX)};
        all = weft_box_union(all, extent);
    }
    return all;
}

static weft_status submit(weft_canvas *canvas, const weft_kind *kind, const weft_path *path,
                          bool lasting, const weft_style *style) {
    weft_path_command command;
    command.path = *path;
    command.path.canvas_side =
        (uint16_t)weft_min(weft_max(canvas->box.x1, canvas->box.y1), INT16_MAX);
    weft_box extent = group_edges(&command);
    weft_site site = weft_site_of(canvas, weft_touched(extent, weft_path_margin(path)));
    if (weft_box_is_empty(site.visible)) return WEFT_OK;
    size_t points = path->elliptic ? 2 : path->count;
    command.path.points = weft_keep(canvas, path->points, points * sizeof *path->points, lasting);
    weft_styling styling;
    styling.style = style;
    if (!command.path.points ||
        !weft_make_ink(canvas, &styling, weft_inset(extent, -path->half_width)))
        return weft_drop(canvas);
    command.shape.ink = styling.ink;
    size_t size =
        offsetof(weft_path_command, groups) + weft_group_count(&command.path) * sizeof(weft_bounds);
    return weft_submit_copy(canvas, kind, site, &command.shape.base, size, 0);
}

static weft_status check_path(const weft_vec2 *points, size_t count, const weft_width *width) {
    if (count && !points) return WEFT_ERROR_NULL;
    if (count > WEFT_MAX_POINTS) return WEFT_ERROR_SHAPE_TOO_LARGE;
    weft_status status = weft_check_numbers(WEFT_OK, points, 2 * count, WEFT_MAX_COORDINATE);
    return weft_check_numbers(status, &width->pixels, 1, WEFT_MAX_LINE_WIDTH);
}

weft_status weft_draw_polyline(weft_canvas *canvas, const weft_polyline *polyline) {
    weft_status status = weft_check_style(canvas, polyline, offsetof(weft_polyline, style));
    if (status == WEFT_OK)
        status = (uint32_t)polyline->cap > WEFT_CAP_SQUARE
                     ? WEFT_ERROR_BAD_ENUM
                     : check_path(polyline->points, polyline->count, &polyline->width);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    bool crisp = !weft_is_given(polyline->width);
    weft_path path = {.points = polyline->points,
                      .half_width = crisp ? 128 : weft_snap_size(polyline->width.pixels) / 2,
                      .count = (uint16_t)polyline->count,
                      .cap = (uint8_t)polyline->cap,
                      .crisp = crisp};
    if (path.count < 2 || path.half_width == 0) return WEFT_OK;
    return submit(canvas, &weft_stroke_kind, &path, polyline->lasting, &polyline->style);
}

weft_status weft_draw_line(weft_canvas *canvas, const weft_line *line) {
    if (!line) return weft_refuse(canvas, WEFT_ERROR_NULL);
    const weft_vec2 ends[] = {line->from, line->to};
    return weft_draw_polyline(
        canvas, &(weft_polyline){ends, 2, line->width, line->cap, false, line->style});
}

static weft_status submit_closed(weft_canvas *canvas, weft_path *path, bool outlined, bool lasting,
                                 const weft_style *style) {
    path->closed = true;
    if (path->count < 2 || (outlined && path->half_width == 0)) return WEFT_OK;
    return submit(canvas, outlined ? &weft_stroke_kind : &weft_polygon_kind, path, lasting, style);
}

weft_status weft_draw_polygon(weft_canvas *canvas, const weft_polygon *polygon) {
    weft_status status = weft_check_style(canvas, polygon, offsetof(weft_polygon, style));
    if (status == WEFT_OK) status = check_path(polygon->points, polygon->count, &polygon->outline);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_path path = {.points = polygon->points,
                      .half_width = weft_snap_size(polygon->outline.pixels) / 2,
                      .count = (uint16_t)polygon->count,
                      .even_odd = polygon->even_odd};
    return submit_closed(canvas, &path, weft_is_given(polygon->outline), polygon->lasting,
                         &polygon->style);
}

/* Enough for chords to stay within 1/32 of a pixel of a curve with this radius in 256ths. */
static uint16_t points_around(int32_t radius) {
    uint16_t count = 16;
    while (count * count * 13 < radius * 8) count *= 2;
    return count;
}

weft_status weft_draw_ellipse(weft_canvas *canvas, const weft_ellipse *ellipse) {
    weft_status status = weft_check_style(canvas, ellipse, offsetof(weft_ellipse, style));
    if (status == WEFT_OK)
        status = weft_check_numbers(check_path(&ellipse->center, 1, &ellipse->outline),
                                    &ellipse->radii, 2, WEFT_MAX_RADIUS);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    int32_t x = weft_snap_size(ellipse->radii.x), y = weft_snap_size(ellipse->radii.y);
    if (x == 0 || y == 0) return WEFT_OK;
    int32_t half = weft_snap_size(ellipse->outline.pixels) / 2;
    bool outlined = weft_is_given(ellipse->outline) && 2 * half < weft_min(x, y);
    if (!outlined) half = 0;
    const weft_vec2 points[] = {
        ellipse->center, {(float)(x - half) * (1.0f / 256), (float)(y - half) * (1.0f / 256)}};
    weft_path path = {.points = points,
                      .half_width = half,
                      .count = points_around(weft_max(x, y)),
                      .elliptic = true};
    return submit_closed(canvas, &path, outlined, false, &ellipse->style);
}
