#include "draw/textured.h"

static weft_status check(const weft_canvas *canvas, const weft_image *image, weft_source *source) {
    weft_status status = weft_check_call(canvas, image);
    if (status != WEFT_OK) return status;
    if (!weft_are_modes(image->blend, image->filter, image->wrap)) return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite_rect(image->rect) || !weft_is_finite_rect(image->uv))
        return WEFT_ERROR_NOT_FINITE;
    return weft_find_source(canvas, source, image->texture, &image->palette, image->lasting);
}

static float in_texels(float coordinate, int32_t side) {
    return weft_limit(coordinate * (float)side, FLT_MAX);
}

weft_status weft_draw_image(weft_canvas *canvas, const weft_image *image) {
    weft_source source;
    weft_status status = check(canvas, image, &source);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_set_modes(&source, image->tint, image->blend, image->filter, image->wrap);

    weft_box whole = weft_whole_texture(&source.material);
    weft_rect rect = image->rect, uv = image->uv;
    if (weft_is_zero(uv.x0) && weft_is_zero(uv.y0) && weft_is_zero(uv.x1) && weft_is_zero(uv.y1))
        uv = (weft_rect){0, 0, 1, 1};
    weft_quad quad = {
        weft_stretch_of(rect.x0, rect.x1, in_texels(uv.x0, whole.x1), in_texels(uv.x1, whole.x1)),
        weft_stretch_of(rect.y0, rect.y1, in_texels(uv.y0, whole.y1), in_texels(uv.y1, whole.y1)),
        false};
    return weft_submit_quad(canvas, &source, &quad, whole);
}
