#include "raster/nine_slice.h"

#include "base/measure.h"
#include "draw/sprite.h"

#include "weft/nine_slice.h"

static int32_t scaled(int32_t texels, float scale) {
    return weft_max(weft_pixel_edge((float)texels * scale), 0);
}

/* The outer edges and all the texels are set. */
static void slice(weft_slicing *s, float scale, bool tiled) {
    int32_t room = s->at[3] - s->at[0], middle = s->texel[2] - s->texel[1];
    int32_t first = scaled(s->texel[1] - s->texel[0], scale);
    int32_t last = scaled(s->texel[3] - s->texel[2], scale);
    if (first + last > room) {
        first = weft_share(first, room, first + last);
        last = room - first;
    }
    s->at[1] = s->at[0] + first;
    s->at[2] = s->at[3] - last;
    s->tile = weft_max(tiled && middle > 1 ? scaled(middle, scale) : room - first - last, 1);
}

static weft_slicing outer_edges(int32_t start, int32_t end, int32_t from, int32_t to, int32_t first,
                                int32_t last) {
    return (weft_slicing){{start, 0, 0, end}, {from, from + first, to - last, to}, 0};
}

static weft_status check(const weft_canvas *canvas, const weft_nine_slice *panel,
                         weft_source *source, weft_box *window) {
    weft_status status = weft_check_call(canvas, panel);
    if (status != WEFT_OK) return status;
    if (!weft_is_blend(panel->blend)) return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite_rect(panel->rect)) return WEFT_ERROR_NOT_FINITE;
    status = weft_check_scale(panel->scale);
    if (status == WEFT_OK)
        status = weft_find_source(canvas, source, panel->texture, &panel->palette, panel->lasting);
    if (status != WEFT_OK) return status;
    status = weft_find_window(source, panel->source, window);
    if (status != WEFT_OK) return status;
    weft_box box = *window;
    weft_insets border = panel->border;
    bool has_middle = border.left + border.right < box.x1 - box.x0 &&
                      border.top + border.bottom < box.y1 - box.y0;
    return has_middle ? WEFT_OK : WEFT_ERROR_BORDER;
}

weft_status weft_draw_nine_slice(weft_canvas *canvas, const weft_nine_slice *panel) {
    weft_source source;
    weft_box window;
    weft_status status = check(canvas, panel, &source, &window);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_set_modes(&source, panel->tint, panel->blend, WEFT_FILTER_NEAREST, WEFT_WRAP_CLAMP);
    weft_rect rect = panel->rect;
    weft_box box = {weft_pixel_edge(rect.x0), weft_pixel_edge(rect.y0), weft_pixel_edge(rect.x1),
                    weft_pixel_edge(rect.y1)};
    weft_site site = weft_site_of(canvas, box);
    if (weft_box_is_empty(site.visible)) return WEFT_OK;

    weft_nine_slice_command local;
    weft_nine_slice_command *command =
        weft_start_textured(canvas, &weft_nine_slice_kind, site, &source, &local, sizeof local);
    if (!command) return weft_drop(canvas);
    weft_insets border = panel->border;
    command->x = outer_edges(box.x0, box.x1, window.x0, window.x1, border.left, border.right);
    command->y = outer_edges(box.y0, box.y1, window.y0, window.y1, border.top, border.bottom);
    slice(&command->x, weft_scale_factors(panel->scale).x, panel->tiled);
    slice(&command->y, weft_scale_factors(panel->scale).y, panel->tiled);
    command->hollow = panel->hollow;
    return weft_finish(canvas, &command->base,
                       panel->hollow ? 0 : weft_flags_of_rectangle(&source));
}
