/* Makes the same command as sprite.c would, with none of its arithmetic. */
#define WEFT_HOT
#include "draw/sprite.h"

WEFT_INLINE weft_status check(const weft_canvas *canvas, const weft_plain_sprite *sprite,
                              weft_source *source, weft_box *window) {
    weft_status status = weft_check_call(canvas, sprite);
    if (status != WEFT_OK) return status;
    if (!weft_is_blend(sprite->blend)) return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite_vec2(sprite->at) || !weft_is_finite_vec2(sprite->pivot))
        return WEFT_ERROR_NOT_FINITE;
    status = weft_find_source(canvas, source, sprite->texture, &(weft_palette){NULL, 0}, false);
    return status == WEFT_OK ? weft_find_window(source, sprite->source, window) : status;
}

WEFT_INLINE int32_t first_pixel(float at, float pivot) {
    return weft_pixel_edge(weft_is_zero(pivot) ? at : at - pivot);
}

weft_status weft_draw_plain_sprite(weft_canvas *canvas, const weft_plain_sprite *sprite) {
    weft_source source;
    weft_box window;
    weft_status status = check(canvas, sprite, &source, &window);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_set_modes(&source, sprite->tint, sprite->blend, WEFT_FILTER_NEAREST, WEFT_WRAP_CLAMP);

    int32_t x = first_pixel(sprite->at.x, sprite->pivot.x),
            y = first_pixel(sprite->at.y, sprite->pivot.y);
    weft_site site =
        weft_site_of(canvas, weft_box_at(x, y, window.x1 - window.x0, window.y1 - window.y0));
    if (weft_box_is_empty(site.visible)) return WEFT_OK;
    int32_t right = site.visible.x0 - x, down = site.visible.y0 - y;
    return weft_submit_blit(
        canvas, &source, site, sprite->flip_x ? window.x1 - 1 - right : window.x0 + right,
        sprite->flip_y ? window.y1 - 1 - down : window.y0 + down, sprite->flip_x, sprite->flip_y);
}
