/* Textures: images that draws read. */
#ifndef WEFT_TEXTURE_H
#define WEFT_TEXTURE_H

#include "geometry.h"
#include "pixels.h"

/* A handle. Zero is no texture. Once freed it is never valid again, and only the renderer that
 * made it accepts it. */
typedef struct weft_texture {
    uint64_t id;
} weft_texture;

typedef struct weft_texture_desc {
    weft_format format;
    uint32_t width, height;
    const void *data;
    /* Bytes at `data`. Exactly the image's when `stride` is left out; otherwise at least up to the
     * end of the last row. */
    size_t size;
    size_t stride;        /* bytes a row; left out, rows are packed */
    weft_palette palette; /* for indexed formats */
    /* Texels whose stored r, g and b equal the key's are transparent. RGB565 formats compare with
     * the key rounded to RGB565, and indexed ones compare their palette's colours. */
    bool keyed;
    weft_color key;
    /* For borrowed pixels: any number but 0 promises that they change only together with
     * weft_texture_set_version. With 0 they count as changed in every frame. */
    uint64_t version;
} weft_texture_desc;

/* New texels for a region, in the format that the texture was created from. */
typedef struct weft_texture_patch {
    uint32_t x, y, width, height;
    const void *data;
    size_t size, stride; /* as in weft_texture_desc */
} weft_texture_patch;

typedef struct weft_texture_info {
    uint32_t width, height;
    weft_format format;
} weft_texture_info;

/* Copies the pixels and the palette, and prepares them for the renderer's format.
 * Checks in order: format, size (zero, too long, overflow), data length, palette, budget, handles,
 * memory. */
WEFT_API weft_status weft_texture_create(weft_renderer *renderer, const weft_texture_desc *desc,
                                         weft_texture *texture);

/* Uses the pixels and the palette in place, from flash for instance, until the texture is freed.
 * It takes no memory and no budget. Rows of 16- and 32-bit pixels must be aligned. */
WEFT_API weft_status weft_texture_borrow(weft_renderer *renderer, const weft_texture_desc *desc,
                                         weft_texture *texture);

/* Replaces a region of a created texture. An empty region inside it is fine.
 * Checks in order: size overflow, data length, unknown texture, region outside, not owned, in use.
 * With an unknown texture, a length is wrong if it would be wrong in every format. */
WEFT_API weft_status weft_texture_update(weft_renderer *renderer, weft_texture texture,
                                         const weft_texture_patch *patch);

/* The same, for an atlas that gains a glyph. The caller promises that every texel that the last
 * frame drew keeps its value, so the calls that use the texture are not redrawn for it. */
WEFT_API weft_status weft_texture_update_unseen(weft_renderer *renderer, weft_texture texture,
                                                const weft_texture_patch *patch);

/* Says that a borrowed texture's pixels or palette have changed. */
WEFT_API weft_status weft_texture_set_version(weft_renderer *renderer, weft_texture texture,
                                              uint64_t version);

WEFT_API weft_status weft_texture_query(const weft_renderer *renderer, weft_texture texture,
                                        weft_texture_info *info);

/* Frees the texture and refunds its share of the budget. */
WEFT_API weft_status weft_texture_free(weft_renderer *renderer, weft_texture texture);

#endif
