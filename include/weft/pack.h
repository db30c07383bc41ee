/* Packs: the assets that `weft bake` writes, used in place. docs/assets.md is the guide. */
#ifndef WEFT_PACK_H
#define WEFT_PACK_H

#include "text.h"
#include "tilemap.h"

/* An open pack. A handle, with the guarantees of weft_texture. It takes one of limits.textures
 * and no other memory, however many assets it holds. */
typedef struct weft_assets {
    uint64_t id;
} weft_assets;

typedef enum weft_asset_type {
    WEFT_ASSET_NONE,
    WEFT_ASSET_IMAGE,
    WEFT_ASSET_FONT,
    WEFT_ASSET_MAP,
    WEFT_ASSET_MODEL
} weft_asset_type;

typedef struct weft_asset_info {
    weft_asset_type type;
    const char *name; /* in the pack's bytes; empty for a part of another asset */
    size_t size;      /* in bytes */
} weft_asset_info;

#define WEFT_NO_ASSET UINT32_MAX

/* Checks every byte once. `data` is aligned to 4 bytes and stays unchanged until the pack is
 * closed; `size` may go past the pack's end, as a flash partition does. */
WEFT_API weft_status weft_pack_open(weft_renderer *renderer, const void *data, size_t size,
                                    weft_assets *assets);

/* Ends the handles of all its assets. Refused if the open frame has drawn one of them. */
WEFT_API weft_status weft_pack_close(weft_renderer *renderer, weft_assets assets);

/* Assets are numbered from 0, and a baked header names the numbers. Past the last, and for a pack
 * that is not open, the type is WEFT_ASSET_NONE. */
WEFT_API weft_asset_info weft_pack_asset(const weft_renderer *renderer, weft_assets assets,
                                         uint32_t index);

/* The number of the asset with this name, or WEFT_NO_ASSET. */
WEFT_API uint32_t weft_pack_find(const weft_renderer *renderer, weft_assets assets,
                                 const char *name);

/* An asset's handle. With a wrong number or type, it is refused where it is used. */
WEFT_API weft_texture weft_pack_texture(weft_assets assets, uint32_t index);
WEFT_API weft_font weft_pack_font(weft_assets assets, uint32_t index);
WEFT_API weft_map weft_pack_map(weft_assets assets, uint32_t index);

/* For weft_sprite.source: a frame of an image that was baked with a grid, counted along the rows
 * and modulo their number. Any other texture gives all zero, which is the whole of it. */
WEFT_API weft_box weft_sheet_frame(const weft_renderer *renderer, weft_texture sheet,
                                   uint32_t frame);

#endif
