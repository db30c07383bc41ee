/* Filtering decodes four texels for each pixel, so a small window is decoded beforehand. */
#ifndef WEFT_PIXEL_SLATE_DECODED_H
#define WEFT_PIXEL_SLATE_DECODED_H

WEFT_INLINE uint64_t pixels_of(const weft_area *area) {
    uint64_t pixels = 0;
    for (int32_t i = 0; i < area->count; i++)
        pixels += area->blits ? (uint64_t)area->blits[i].width * (uint32_t)area->blits[i].height
                              : (uint64_t)weft_max(area->spans[i].x1 - area->spans[i].x0, 0);
    return pixels;
}

static bool try_decoded(job *j, const weft_mapping *given, const weft_area *area) {
    const weft_texels *texels = j->paint.texels->prepared && !j->paint.texels->prepared->keep
                                    ? j->paint.texels->prepared
                                    : j->paint.texels;
    weft_blit window = weft_blit_of(given->window, given->window.x0, given->window.y0);
    uint64_t count = (uint64_t)window.width * (uint32_t)window.height;
    bool is_decoded = !texels->key &&
                      (texels->format <= WEFT_FORMAT_BGRA8888 || texels->format == WEFT_FORMAT_A8);
    if (!given->bilinear || is_decoded || count * 4 > 2 * sizeof(slate) ||
        count > 4 * pixels_of(area))
        return false;
    weft_pixels pixels = {j->slates, (size_t)window.width * 4, window.width, window.height,
                          j->target->format == WEFT_FORMAT_BGRA8888 ? WEFT_FORMAT_BGRA8888
                                                                    : WEFT_FORMAT_RGBA8888};
    weft_target onto = weft_target_of(&(weft_kernels){j->target->paint, j->target->cpu}, &pixels,
                                      window.x, window.y);
    weft_paint copy = weft_paint_of(texels, WEFT_WHITE, WEFT_BLEND_COPY);
    weft_paint_blits(&onto, &copy, &window, 1);
    weft_texels decoded = weft_texels_of(&pixels);
    decoded.opaque = texels->opaque;
    weft_mapping mapping = *given;
    mapping.u.origin -= (uint64_t)window.x << 32;
    mapping.v.origin -= (uint64_t)window.y << 32;
    mapping.window = (weft_box){0, 0, window.width, window.height};
    j->paint.texels = &decoded;
    j->paint.mapping = &mapping;
    j->target->paint(j->target, &j->paint, area);
    return true;
}

#endif
