/* What the draws that read a texture share. */
#ifndef WEFT_DRAW_TEXTURED_H
#define WEFT_DRAW_TEXTURED_H

#include "asset/texture.h"
#include "draw/canvas.h"
#include "raster/blit.h"
#include "raster/quad.h"

/* A material while its call runs. */
typedef struct weft_source {
    weft_material material;
    weft_slot *slot;
    const weft_palette *palette; /* the call's own or a pack's; null if the slot's texels serve */
    bool lasting;
    weft_texels recolored;
} weft_source;

WEFT_HELPER bool weft_are_modes(weft_blend blend, weft_filter filter, weft_wrap wrap) {
    return weft_is_blend(blend) && ((uint32_t)filter | (uint32_t)wrap) <= 1;
}

WEFT_LONG_HELPER void weft_set_modes(weft_source *source, weft_tint tint, weft_blend blend,
                                     weft_filter filter, weft_wrap wrap) {
    source->material.tint = weft_pack_tint(tint);
    source->material.blend = (uint8_t)blend;
    source->material.bilinear = filter == WEFT_FILTER_BILINEAR;
    source->material.repeat = wrap == WEFT_WRAP_REPEAT;
}

weft_status weft_find_packed_source(const weft_canvas *canvas, weft_source *source,
                                    weft_texture texture, weft_palette palette, bool lasting);

/* The last check of a call. */
WEFT_HELPER weft_status weft_find_source(const weft_canvas *canvas, weft_source *source,
                                         weft_texture texture, const weft_palette *palette,
                                         bool lasting) {
    weft_slot *slot = weft_find_slot(canvas->renderer, texture.id);
    if (WEFT_UNLIKELY(!slot))
        return weft_find_packed_source(canvas, source, texture, *palette, lasting);
    if (slot == canvas->surface) return WEFT_ERROR_TEXTURE_IS_TARGET;
    source->material.texture = source->slot = slot;
    source->material.texels = &slot->texels;
    source->lasting = lasting;
    source->palette = NULL;
    if (!(palette->colors || palette->count) || !weft_is_indexed(slot->texels.format))
        return WEFT_OK;
    source->palette = palette;
    return weft_is_valid_palette(*palette) ? WEFT_OK : WEFT_ERROR_PALETTE;
}

bool weft_keep_palette(weft_canvas *canvas, weft_source *source);

/* Makes the material last as long as the canvas needs it. False if there is no room. */
WEFT_HELPER bool weft_keep_source(weft_canvas *canvas, weft_source *source) {
    if (canvas->list) weft_use_slot(canvas->renderer, source->slot);
    return WEFT_LIKELY(!source->palette) || weft_keep_palette(canvas, source);
}

/* Starts a command that begins like weft_blit_command, and sets its material. */
WEFT_HELPER void *weft_start_textured(weft_canvas *canvas, const weft_kind *kind, weft_site site,
                                      weft_source *source, void *local, size_t size) {
    if (!weft_keep_source(canvas, source)) return NULL;
    uint8_t *command = weft_start(canvas, kind, site, local, size);
    if (command)
        *(weft_material *)(command + offsetof(weft_blit_command, material)) = source->material;
    return command;
}

WEFT_HELPER uint32_t weft_flags_of_rectangle(const weft_source *source) {
    return weft_material_hides(&source->material) ? WEFT_COMMAND_OPAQUE : 0;
}

/* 1:1 texels from (u, v), at a site that is not empty. */
WEFT_HELPER weft_status weft_submit_blit(weft_canvas *canvas, weft_source *source, weft_site site,
                                         int32_t u, int32_t v, bool flip_x, bool flip_y) {
    weft_blit_command local;
    weft_blit_command *blit =
        weft_start_textured(canvas, &weft_blit_kind.base, site, source, &local, sizeof local);
    if (!blit) return weft_drop(canvas);
    blit->u = (uint16_t)u;
    blit->v = (uint16_t)v;
    blit->flip_x = flip_x;
    blit->flip_y = flip_y;
    return weft_finish(canvas, &blit->base,
                       weft_flags_of_rectangle(source) |
                           (source->material.repeat ? 0 : WEFT_COMMAND_BATCHED));
}

/* An upright rectangle that samples `window`, as the cheapest command that draws it. */
weft_status weft_submit_quad(weft_canvas *canvas, weft_source *source, const weft_quad *quad,
                             weft_box window);

#endif
