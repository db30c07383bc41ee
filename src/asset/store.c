#include "asset/store.h"

#define GENERATIONS ((((uint64_t)1 << 28) - 1) << 16)
#define IDENTITY_SHIFT 44

uint32_t weft_new_identity(void) {
    static uint32_t renderers_made;
#if __GCC_ATOMIC_INT_LOCK_FREE == 2
    uint32_t before = __atomic_fetch_add(&renderers_made, 1, __ATOMIC_RELAXED);
#else
    uint32_t before = renderers_made++; /* a core with no atomics: make renderers on one thread */
#endif
    return before % 0xFFFFF + 1;
}

bool weft_has_free_slot(const weft_renderer *renderer) {
    return renderer->free_slots || renderer->slots_used < renderer->limits.textures;
}

weft_slot *weft_take_slot(weft_renderer *renderer, uint8_t kind, const weft_texels *texels) {
    weft_slot *slot = renderer->free_slots;
    uint64_t generation = slot ? slot->id : 0;
    if (slot)
        renderer->free_slots = slot->next_free;
    else
        slot = &renderer->slots[renderer->slots_used++];
    uint64_t identity = (uint64_t)renderer->identity << IDENTITY_SHIFT;
    *slot = (weft_slot){.id = identity | generation | (uint64_t)(slot - renderer->slots),
                        .texels = *texels,
                        .kind = kind};
    weft_slot_changed(renderer, slot);
    return slot;
}

weft_slot *weft_take_slot_for(weft_renderer *renderer, uint8_t kind, uint32_t handles) {
    while (weft_has_free_slot(renderer)) {
        weft_slot *slot = weft_take_slot(renderer, kind, &(weft_texels){0});
        if ((slot->id & GENERATIONS) + handles * WEFT_GENERATION_STEP <= GENERATIONS) return slot;
        slot->id |= GENERATIONS; /* too few are left: retire it */
        weft_free_slot(renderer, slot);
    }
    return NULL;
}

void weft_free_slot(weft_renderer *renderer, weft_slot *slot) {
    slot->kind = WEFT_SLOT_FREE;
    slot->id = (slot->id + WEFT_GENERATION_STEP) & GENERATIONS;
    if (slot->id == 0) return; /* out of generations: retired, so that no old handle revives */
    slot->next_free = renderer->free_slots;
    renderer->free_slots = slot;
}
