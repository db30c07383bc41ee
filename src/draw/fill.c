#include "raster/fill.h"

#include "draw/canvas.h"

WEFT_INLINE weft_status submit(weft_canvas *canvas, weft_box box, uint32_t color, uint32_t blend) {
    weft_site site = weft_site_of(canvas, box);
    if (weft_box_is_empty(site.visible)) return WEFT_OK;
    weft_fill_command local;
    weft_fill_command *fill = weft_start(canvas, &weft_fill_kind.base, site, &local, sizeof local);
    if (!fill) return weft_drop(canvas);
    fill->color = color;
    fill->blend = blend;
    return weft_finish(canvas, &fill->base,
                       weft_hides(true, color, blend) * WEFT_COMMAND_OPAQUE | WEFT_COMMAND_BATCHED);
}

weft_status weft_clear(weft_canvas *canvas, weft_color color) {
    weft_status status = weft_check_call(canvas, &color);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_order order = canvas->order;
    if (canvas->list && !canvas->rounded_count && weft_box_contains(canvas->clip, canvas->box)) {
        weft_empty_list(canvas->list);
        canvas->order = (weft_order){.pass = INT8_MIN, .layer = INT16_MIN, .key = INT32_MIN};
    }
    status = submit(canvas, canvas->clip, weft_pack(color), WEFT_BLEND_COPY);
    canvas->order = order;
    return status;
}

static weft_status check(const weft_canvas *canvas, const weft_fill *fill) {
    weft_status status = weft_check_call(canvas, fill);
    if (status != WEFT_OK) return status;
    if (!weft_is_blend(fill->blend)) return WEFT_ERROR_BAD_ENUM;
    return weft_is_finite_rect(fill->rect) ? WEFT_OK : WEFT_ERROR_NOT_FINITE;
}

weft_status weft_draw_fill(weft_canvas *canvas, const weft_fill *fill) {
    weft_status status = check(canvas, fill);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_box box = {weft_pixel_edge(fill->rect.x0), weft_pixel_edge(fill->rect.y0),
                    weft_pixel_edge(fill->rect.x1), weft_pixel_edge(fill->rect.y1)};
    return submit(canvas, box, weft_pack(fill->color), fill->blend);
}
