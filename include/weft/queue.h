/* A render queue: entities go in, and a strategy bakes them into the batches of a 3D view. */
#ifndef WEFT_QUEUE_H
#define WEFT_QUEUE_H

#include "view3.h"

#define WEFT_MAX_QUEUE_SLOTS (1u << 22)

typedef struct weft_queue weft_queue;

/* One level of detail. What it points at must last as long as it is used. */
typedef struct weft_lod {
    const weft_mesh3 *mesh;
    const weft_material3 *material; /* optional */
    /* The largest share of the view's height that it serves: 0.6 is up to 60%. */
    float metric;
    weft_box3 bounds; /* for culling; left out, the mesh's */
} weft_lod;

/* A part of an entity, drawn as one of its levels. Many slots may share their `lods`. */
typedef struct weft_entity_slot {
    const weft_lod *lods;
    uint32_t lod_count;
    /* These three are set while it is in a queue. */
    uint32_t index;  /* among the queue's slots */
    uint32_t chosen; /* the strategy's last level, or WEFT_NO_LOD */
    struct weft_entity *entity;
} weft_entity_slot;

#define WEFT_NO_LOD UINT32_MAX

/* Yours to keep, and to move or hide at any time. While it is in a queue, it and its slots must
 * stay where they are, and no slot or level may be added or removed. */
typedef struct weft_entity {
    weft_transform3 transform; /* from weft_move3 or weft_place3: all zero draws nothing */
    weft_entity_slot *slots;
    uint32_t slot_count;
    bool hidden;
    /* The queue's own. */
    uint8_t outcome;
    weft_queue *queue;
} weft_entity;

typedef struct weft_queue_desc {
    /* Exactly one of these two. A block is aligned to 8 bytes, and holds as many slots as fit. */
    weft_block memory;
    weft_allocator allocator;
} weft_queue_desc;

/* The block that holds so many slots, or 0 if that is over WEFT_MAX_QUEUE_SLOTS. */
WEFT_API size_t weft_queue_memory_needed(uint32_t slots);

WEFT_API weft_status weft_queue_create(const weft_queue_desc *desc, weft_queue **queue);

/* Removes its entities first, so they must still be there. Takes null. */
WEFT_API void weft_queue_free(weft_queue *queue);

/* An entity is in one queue at most. Both take time only for its own slots. */
WEFT_API weft_status weft_queue_add(weft_queue *queue, weft_entity *entity);
WEFT_API weft_status weft_queue_remove(weft_queue *queue, weft_entity *entity);

typedef struct weft_queue_slots {
    weft_entity_slot *const *slots;
    uint32_t count;
} weft_queue_slots;

/* Holds until an entity is added or removed. */
WEFT_API weft_queue_slots weft_queue_get_slots(const weft_queue *queue);

typedef struct weft_queue_pass {
    weft_camera3 camera;
    weft_box viewport;
    bool transparent; /* takes the slots whose level is translucent or additive, or the others */
    const weft_material3 *override; /* optional; replaces the material of all that the pass takes */
    bool append;                    /* keeps what earlier passes baked */
} weft_queue_pass;

WEFT_API weft_status weft_queue_bake(weft_queue *queue, const weft_queue_pass *pass);

typedef struct weft_baked_queue {
    const weft_batch3 *batches;
    size_t count;
} weft_baked_queue;

/* Holds until the queue is next baked, added to or freed. */
WEFT_API weft_baked_queue weft_queue_get_baked(const weft_queue *queue);

/* Bakes the opaque pass and then the transparent one, and draws them as `view`, whose batches are
 * ignored. With view->lasting the queue must be left alone until the frame ends, and nothing is
 * copied for an instance. */
WEFT_API weft_status weft_draw_queue(weft_canvas *canvas, weft_queue *queue,
                                     const weft_view3 *view);

#define WEFT_COUNTED_LODS 8

/* Since the last pass that did not append. The triangles drawn are in weft_view3_stats. */
typedef struct weft_queue_stats {
    uint32_t entities_culled;                 /* passes took some of their slots, and culled all */
    uint32_t lods_chosen[WEFT_COUNTED_LODS];  /* the last counts all later ones too */
    uint32_t commands_before, commands_after; /* collapsing */
    uint64_t triangles_submitted;
} weft_queue_stats;

WEFT_API weft_queue_stats weft_queue_last_bake(const weft_queue *queue);

typedef enum weft_opaque_order {
    WEFT_ORDER_BY_MATERIAL, /* then by mesh, and then front to back */
    WEFT_ORDER_FRONT_TO_BACK
} weft_opaque_order;

/* Of the default strategy. Read them, change some, and set them. */
typedef struct weft_strategy_settings {
    bool culling;    /* of levels whose bounds are outside the view */
    bool lod;        /* off, every slot draws its first level */
    bool ordering;   /* off, slots are drawn in the queue's order */
    bool collapsing; /* of neighbours with the same mesh and material */
    weft_opaque_order order;
    float quality;    /* multiplies an object's share of the view; above 0, and at first 1 */
    float hysteresis; /* from 0, as at first, to below 1: 0.1 keeps a level 10% past its range */
} weft_strategy_settings;

WEFT_API weft_strategy_settings weft_queue_settings(const weft_queue *queue);
WEFT_API weft_status weft_queue_set_settings(weft_queue *queue,
                                             const weft_strategy_settings *settings);

typedef struct weft_strategy {
    /* Calls weft_queue_emit for what is to be drawn, in order. */
    weft_status (*bake)(void *user, weft_queue *queue, const weft_queue_pass *pass);
    /* Optional. A strategy is told of all slots when it is set, and again when it is replaced. */
    void (*slot_added)(void *user, weft_entity_slot *slot);
    void (*slot_removed)(void *user, weft_entity_slot *slot);
    void *user;
} weft_strategy;

/* It is copied. Null brings the default one back. */
WEFT_API weft_status weft_queue_set_strategy(weft_queue *queue, const weft_strategy *strategy);

/* The default strategy, for yours to build on. It takes any `user`. */
WEFT_API weft_status weft_default_bake(void *user, weft_queue *queue, const weft_queue_pass *pass);

/* Adds one instance to the baked queue: to the last batch, if collapsing is on and that has the
 * same mesh and material. A block has room for as many instances as slots. */
WEFT_API weft_status weft_queue_emit(weft_queue *queue, const weft_mesh3 *mesh,
                                     const weft_material3 *material,
                                     const weft_transform3 *transform);

#endif
