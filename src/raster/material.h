/* How a textured command gets its colours. */
#ifndef WEFT_RASTER_MATERIAL_H
#define WEFT_RASTER_MATERIAL_H

#include "asset/store.h"
#include "raster/command.h"

typedef struct weft_material {
    const weft_slot *texture;  /* only a mesh may have none */
    const weft_texels *texels; /* the texture's, or a copy: a pack's, or with another palette */
    uint32_t tint;
    uint8_t blend;
    bool bilinear, repeat;
} weft_material;

WEFT_HELPER weft_paint weft_material_paint(const weft_material *material) {
    return weft_paint_of(material->texels, material->tint, material->blend);
}

/* All of a mapping but its ramps. */
WEFT_HELPER void weft_start_mapping(weft_mapping *mapping, const weft_material *material,
                                    weft_box window) {
    mapping->window = window;
    mapping->bilinear = material->bilinear;
    mapping->repeat = material->repeat;
}

WEFT_HELPER weft_box weft_whole_texture(const weft_material *material) {
    return (weft_box){0, 0, material->texels->width, material->texels->height};
}

WEFT_HELPER bool weft_material_hides(const weft_material *material) {
    return weft_hides(material->texels->opaque, material->tint, material->blend);
}

/* `tag` keeps kinds apart, and has 27 bits. */
WEFT_HELPER uint64_t weft_hash_material(const weft_material *material, uint32_t tag) {
    const weft_slot *texture = material->texture;
    uint32_t modes = (uint32_t)(material->blend << 2 | material->bilinear << 1 | material->repeat);
    /* Contents count up, so one product spreads them well enough to start from. */
    uint64_t content = texture ? texture->content * 0xC2B2AE3D27D4EB4Fu : 0;
    uint64_t hash = weft_hash_pair(content, material->tint, tag << 5 | modes);
    if (WEFT_LIKELY(!texture || material->texels == &texture->texels)) return hash;
    weft_palette palette = material->texels->palette;
    if (texture->kind == WEFT_SLOT_PACK) {
        /* Within a pack, a place names what lies there. */
        uintptr_t pack = (uintptr_t)texture->texels.rows, colors = (uintptr_t)palette.colors - pack;
        hash = weft_hash_pair(hash, (uint32_t)((uintptr_t)material->texels->rows - pack),
                              palette.count);
        if (colors < texture->texels.stride) return weft_hash(hash, colors);
    }
    return weft_hash_bytes(weft_hash(hash, palette.count), palette.colors,
                           palette.count * sizeof *palette.colors);
}

#endif
