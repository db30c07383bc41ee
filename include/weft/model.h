/* 3D models from a pack. */
#ifndef WEFT_MODEL_H
#define WEFT_MODEL_H

#include "pack.h"
#include "queue.h"

/* It holds as long as its pack is open and its memory lasts. */
typedef struct weft_model {
    /* One for each material, ready for an entity. Further entities need copies of their own, made
     * before these are added to a queue. */
    weft_entity_slot *slots;
    uint32_t slot_count;
    uint32_t triangle_count; /* at the finest levels */
    weft_box3 bounds;
} weft_model;

/* The memory that weft_model_open needs: about 100 bytes for each level of each slot, since meshes
 * and textures stay in the pack. 0 if that asset is not a model. */
WEFT_API size_t weft_model_memory_needed(const weft_renderer *renderer, weft_assets assets,
                                         uint32_t index);

/* Checks the model's meshes, and describes them in `memory`, which is aligned to 8 bytes. */
WEFT_API weft_status weft_model_open(const weft_renderer *renderer, weft_assets assets,
                                     uint32_t index, weft_block memory, weft_model *model);

#endif
