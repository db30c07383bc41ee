#include "draw/textured.h"

#include "raster/mapped.h"

_Static_assert(offsetof(weft_scaled_command, material) == offsetof(weft_blit_command, material),
               "textured commands begin alike");

bool weft_keep_palette(weft_canvas *canvas, weft_source *source) {
    weft_palette palette = *source->palette;
    palette.colors =
        weft_keep(canvas, palette.colors, palette.count * sizeof *palette.colors, source->lasting);
    source->recolored = source->slot->texels;
    source->recolored.palette = palette;
    source->recolored.prepared = NULL;
    source->recolored.opaque = false;
    source->material.texels =
        weft_keep(canvas, &source->recolored, sizeof source->recolored, false);
    return palette.colors && source->material.texels;
}

static weft_status submit_scaled(weft_canvas *canvas, weft_source *source, weft_site site,
                                 const weft_quad *quad, weft_box window) {
    weft_scaled_command local;
    weft_scaled_command *scaled =
        weft_start_textured(canvas, &weft_scaled_kind, site, source, &local, sizeof local);
    if (!scaled) return weft_drop(canvas);
    weft_start_mapping(&scaled->mapping, &source->material, window);
    weft_map_quad(&scaled->mapping, quad);
    return weft_finish(canvas, &scaled->base, weft_flags_of_rectangle(source));
}

static int32_t wrapped(int32_t index, int32_t size) {
    return (index % size + size) % size;
}

/* Narrower tiles cost more as blits than as samples. */
#define NARROWEST_TILE 8

weft_status weft_submit_quad(weft_canvas *canvas, weft_source *source, const weft_quad *quad,
                             weft_box window) {
    weft_site site = weft_site_of(canvas, weft_quad_box(quad));
    if (weft_box_is_empty(site.visible) || weft_box_is_empty(window)) return WEFT_OK;
    weft_blit blit;
    if (weft_quad_is_direct(quad, source->material.bilinear, site.visible, &blit)) {
        bool flip_x = weft_is_reversed(quad->x), flip_y = weft_is_reversed(quad->y);
        bool within = weft_blit_is_within(quad, blit, window);
        if (within) source->material.repeat = false;
        if (within ||
            (source->material.repeat && !flip_x && !flip_y && window.x1 >= NARROWEST_TILE))
            return weft_submit_blit(canvas, source, site, wrapped(blit.u, window.x1),
                                    wrapped(blit.v, window.y1), flip_x, flip_y);
    }
    return submit_scaled(canvas, source, site, quad, window);
}
