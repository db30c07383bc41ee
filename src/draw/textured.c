#include "draw/textured.h"

#include "asset/pack.h"
#include "raster/mapped.h"

_Static_assert(offsetof(weft_scaled_command, material) == offsetof(weft_blit_command, material),
               "textured commands begin alike");

/* How many commands back a pack's image is looked for, so that sprites share one description. */
#define LOOK_BACK 8

weft_status weft_find_packed_source(const weft_canvas *canvas, weft_source *source,
                                    weft_texture texture, weft_palette palette, bool lasting) {
    weft_texels *texels = &source->recolored;
    source->material.texture = source->slot = weft_find_texels(canvas->renderer, texture, texels);
    if (!source->slot) return WEFT_ERROR_UNKNOWN_TEXTURE;
    source->material.texels = texels;
    source->palette = &texels->palette;
    source->lasting = true;
    if (!(palette.colors || palette.count) || !weft_is_indexed(texels->format)) return WEFT_OK;
    texels->palette = palette;
    texels->opaque = false;
    source->lasting = lasting;
    return weft_is_valid_palette(palette) ? WEFT_OK : WEFT_ERROR_PALETTE;
}

static const weft_texels *kept_lately(const weft_list *list, const weft_source *source) {
    const weft_texels *wanted = &source->recolored;
    for (uint32_t i = list->count; i && list->count - i < LOOK_BACK; i--) {
        const weft_command *command = weft_list_commands(list)[i - 1];
        if (command->kind != &weft_blit_kind.base) continue;
        const weft_material *material = &((const weft_blit_command *)command)->material;
        const weft_texels *kept = material->texels;
        if (material->texture == source->slot && kept->rows == wanted->rows &&
            kept->palette.colors == wanted->palette.colors &&
            kept->palette.count == wanted->palette.count && kept->opaque == wanted->opaque)
            return kept;
    }
    return NULL;
}

bool weft_keep_palette(weft_canvas *canvas, weft_source *source) {
    weft_palette palette = *source->palette;
    palette.colors =
        weft_keep(canvas, palette.colors, palette.count * sizeof *palette.colors, source->lasting);
    if (palette.count && !palette.colors) return false;
    const weft_texels *kept = NULL;
    if (source->slot->kind != WEFT_SLOT_PACK) {
        source->recolored = source->slot->texels;
        source->recolored.prepared = NULL;
        source->recolored.opaque = false;
    } else if (canvas->list) {
        kept = kept_lately(canvas->list, source);
    }
    source->recolored.palette = palette;
    source->material.texels =
        kept ? kept : weft_keep(canvas, &source->recolored, sizeof source->recolored, false);
    return source->material.texels != NULL;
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
