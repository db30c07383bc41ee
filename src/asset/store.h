/* What a renderer owns: its memory, its kernels, and a slot for each texture or surface. */
#ifndef WEFT_ASSET_STORE_H
#define WEFT_ASSET_STORE_H

#include "base/scratch.h"
#include "pixel/paint.h"

#include "weft/texture.h"

enum {
    WEFT_SLOT_FREE,
    WEFT_SLOT_CREATED,
    WEFT_SLOT_BORROWED,
    WEFT_SLOT_SURFACE,
    WEFT_SLOT_PACK, /* its texels are 0 by 0; their rows are the pack, and their stride its size */
    WEFT_SLOT_TILESET
};

#define WEFT_GENERATION_STEP ((uint64_t)1 << 16)

typedef struct weft_slot {
    /* While in use, the handle. While free, the generation alone, which matches no handle. */
    uint64_t id;
    /* Names the content in hashes: no other content of this renderer ever has the same. */
    uint64_t content;
    uint64_t drawn_in; /* the last frame that drew it */
    weft_texels texels;
    union {
        struct weft_created *created;
        struct weft_surface_state *surface;
        struct weft_tileset_state *tileset;
        uint64_t version; /* of borrowed pixels */
        struct weft_slot *next_free;
    };
    uint8_t kind;
    bool unversioned; /* its pixels may change behind the renderer's back */
} weft_slot;

struct weft_renderer {
    weft_heap heap;
    weft_scratch scratch;
    const weft_kernels *kernels;
    weft_format format; /* that textures are prepared for */
    weft_limits limits;
    size_t texture_bytes;
    uint32_t identity;
    uint32_t slots_used; /* those beyond have never been touched */
    weft_slot *slots, *free_slots;
    uint64_t contents;   /* counts the contents named so far */
    uint64_t open_frame; /* its number from 1, or 0 between frames */
    struct weft_pipeline *pipeline;
};

/* A handle is the renderer's identity (20 bits), the slot's generation (28) and its index (16). */
WEFT_HELPER weft_slot *weft_find_slot(const weft_renderer *renderer, uint64_t id) {
    uint32_t index = id & 0xFFFF;
    if (index >= renderer->slots_used) return NULL;
    weft_slot *slot = &renderer->slots[index];
    return slot->id == id && slot->kind != WEFT_SLOT_FREE ? slot : NULL;
}

bool weft_has_free_slot(const weft_renderer *renderer);

/* There must be a free slot. */
weft_slot *weft_take_slot(weft_renderer *renderer, uint8_t kind, const weft_texels *texels);

/* For what is no texture: its handles are the `handles` generations after the slot's own, so no
 * call takes one for a texture's. Move the slot's id on to the last before freeing it. Null if no
 * slot is free. */
weft_slot *weft_take_slot_for(weft_renderer *renderer, uint8_t kind, uint32_t handles);

void weft_free_slot(weft_renderer *renderer, weft_slot *slot);

/* A number that no other live renderer has. */
uint32_t weft_new_identity(void);

WEFT_HELPER void weft_slot_changed(weft_renderer *renderer, weft_slot *slot) {
    slot->content = ++renderer->contents;
}

WEFT_HELPER bool weft_slot_in_use(const weft_renderer *renderer, const weft_slot *slot) {
    return renderer->open_frame && slot->drawn_in == renderer->open_frame;
}

/* Holds the slot as it is until the open frame ends. */
WEFT_HELPER void weft_use_slot(weft_renderer *renderer, weft_slot *slot) {
    if (slot->drawn_in == renderer->open_frame) return;
    slot->drawn_in = renderer->open_frame;
    if (slot->unversioned) weft_slot_changed(renderer, slot);
}

#endif
