/* A frame deals a batch out to stripes of the canvas, in order, and records a command for each. So
 * a band meets only its own particles, and a change dirties only its stripe. */
#include "raster/particles.h"

#include "base/measure.h"
#include "draw/textured.h"

#include "weft/particles.h"

enum { STRIPE_SHIFT = 5, STRIPE_ROWS = 1 << STRIPE_SHIFT, STRIPES_AT_ONCE = WEFT_ROOMY ? 64 : 16 };

_Static_assert(WEFT_MAX_PARTICLE_SIZE + STRIPE_ROWS <= 256, "a dot's y fits a byte");

typedef struct batch {
    const uint8_t *items, *end;
    size_t stride;
    weft_material material;
    int32_t bottom;
} batch;

typedef struct stripe {
    union {
        size_t count;
        weft_dot *next;
    };
    weft_dot *first;
    int32_t left, right;
} stripe;

typedef struct square {
    int32_t x, y, size;
} square;

WEFT_INLINE int32_t snapped(float value) {
    return weft_snap_bits(weft_limit(value, WEFT_NEAR_LIMIT));
}

WEFT_INLINE square square_of(const uint8_t *item) {
    const weft_particle *particle = (const weft_particle *)item;
    int32_t size = weft_min(weft_pixel_after(snapped(particle->size)), WEFT_MAX_PARTICLE_SIZE);
    return (square){weft_pixel_after(snapped(particle->at.x) - size * 128),
                    weft_pixel_after(snapped(particle->at.y) - size * 128), size};
}

WEFT_INLINE weft_box visible_part(square s, weft_box clip) {
    if (s.x > INT16_MAX) s.size = 0;
    return weft_box_intersect(weft_box_at(s.x, s.y, s.size, s.size), clip);
}

WEFT_INLINE weft_dot dot_of(const uint8_t *item, square s, int32_t base) {
    return (weft_dot){(int16_t)s.x, (uint8_t)(s.y - base), (uint8_t)s.size,
                      weft_pack(((const weft_particle *)item)->color)};
}

static weft_status submit(weft_canvas *canvas, const batch *b, weft_box box, weft_dots dots) {
    weft_particles_command local;
    weft_particles_command *command =
        weft_start(canvas, &weft_particles_kind, (weft_site){box, b->bottom}, &local, sizeof local);
    if (!command) return weft_drop(canvas);
    command->material = b->material;
    command->dots = dots;
    command->dots.adds = b->material.blend == WEFT_BLEND_ADD;
    return weft_finish(canvas, &command->base, 0);
}

static void draw_at_once(weft_canvas *canvas, const batch *b) {
    for (const uint8_t *item = b->items; item != b->end; item += b->stride) {
        square s = square_of(item);
        weft_dot dot = dot_of(item, s, s.y);
        if (!weft_box_is_empty(visible_part(s, canvas->clip)))
            submit(canvas, b, visible_part(s, canvas->clip), (weft_dots){&dot, 1, s.y, false});
    }
}

/* Counts each stripe's dots, or with `writing`, writes them. */
WEFT_INLINE void deal(const batch *b, weft_box clip, stripe *stripes, bool writing) {
    int32_t first = clip.y0 >> STRIPE_SHIFT;
    for (const uint8_t *item = b->items, *end = b->end; item != end; item += b->stride) {
        square s = square_of(item);
        weft_box box = visible_part(s, clip);
        if (weft_box_is_empty(box)) continue;
        for (int32_t i = box.y0 >> STRIPE_SHIFT; i <= (box.y1 - 1) >> STRIPE_SHIFT; i++) {
            stripe *to = &stripes[i - first];
            if (writing) {
                *to->next++ = dot_of(item, s, i * STRIPE_ROWS - WEFT_MAX_PARTICLE_SIZE);
            } else {
                to->count++;
                to->left = weft_min(to->left, box.x0);
                to->right = weft_max(to->right, box.x1);
            }
        }
    }
}

/* `clip` has no more stripes than are taken at once. */
static weft_status record(weft_canvas *canvas, const batch *b, weft_box clip) {
    stripe stripes[STRIPES_AT_ONCE];
    for (size_t i = 0; i < STRIPES_AT_ONCE; i++) stripes[i] = (stripe){{0}, NULL, clip.x1, clip.x0};
    deal(b, clip, stripes, false);
    for (stripe *s = stripes; s != stripes + STRIPES_AT_ONCE; s++) {
        s->next = s->first = weft_list_take(canvas->list, s->count * sizeof(weft_dot));
        if (!s->first) return weft_drop(canvas);
    }
    deal(b, clip, stripes, true);
    weft_status status = WEFT_OK;
    int32_t y = clip.y0 & -STRIPE_ROWS;
    for (const stripe *s = stripes; y < clip.y1 && status == WEFT_OK; s++, y += STRIPE_ROWS) {
        weft_box box = weft_box_intersect((weft_box){s->left, y, s->right, y + STRIPE_ROWS}, clip);
        weft_dots dots = {s->first, (uint32_t)(s->next - s->first), y - WEFT_MAX_PARTICLE_SIZE,
                          false};
        if (dots.count) status = submit(canvas, b, box, dots);
    }
    return status;
}

static weft_status check_items(weft_canvas *canvas, batch *b) {
    bool sorts = canvas->order.sort == WEFT_SORT_Y;
    b->bottom = INT32_MIN;
    for (const uint8_t *item = b->items; item != b->end; item += b->stride) {
        const weft_particle *particle = (const weft_particle *)item;
        if (!weft_is_finite_vec2(particle->at) || !weft_is_finite(particle->size))
            return weft_refuse_at(canvas, WEFT_ERROR_NOT_FINITE,
                                  (size_t)(item - b->items) / b->stride);
        if (sorts) b->bottom = weft_max(b->bottom, square_of(item).y + square_of(item).size);
    }
    return WEFT_OK;
}

static weft_status check(weft_canvas *canvas, const weft_particles *particles, batch *b) {
    static const weft_palette its_own = {NULL, 0};
    weft_status status = weft_check_call(canvas, particles);
    if (status != WEFT_OK) return status;
    if (particles->count && !particles->items) return WEFT_ERROR_NULL;
    if ((particles->blend != WEFT_BLEND_OVER && particles->blend != WEFT_BLEND_ADD) ||
        (uint32_t)particles->filter > WEFT_FILTER_BILINEAR)
        return WEFT_ERROR_BAD_ENUM;
    b->stride = particles->stride ? particles->stride : sizeof(weft_particle);
    if (b->stride < sizeof(weft_particle) || b->stride % 4) return WEFT_ERROR_STRIDE;
    if (particles->count > PTRDIFF_MAX / b->stride) return WEFT_ERROR_SIZE_OVERFLOW;
    weft_source source = {0};
    if (particles->texture.id)
        status = weft_find_source(canvas, &source, particles->texture, &its_own, false);
    weft_set_modes(&source, (weft_tint){{0, 0, 0, 0}}, particles->blend, particles->filter,
                   WEFT_WRAP_CLAMP);
    b->material = source.material;
    return status;
}

weft_status weft_draw_particles(weft_canvas *canvas, const weft_particles *particles) {
    batch b;
    weft_status status = check(canvas, particles, &b);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if (particles->count == 0) return WEFT_OK;
    b.items = (const uint8_t *)particles->items;
    b.end = b.items + particles->count * b.stride;
    status = check_items(canvas, &b);
    if (status != WEFT_OK ||
        (b.material.texture && weft_box_is_empty(weft_whole_texture(&b.material))))
        return status;
    if (!canvas->list) {
        draw_at_once(canvas, &b);
        return WEFT_OK;
    }
    if (b.material.texture)
        weft_use_slot(canvas->renderer, weft_find_slot(canvas->renderer, particles->texture.id));
    for (weft_box clip = canvas->clip; clip.y0 < canvas->clip.y1 && status == WEFT_OK;
         clip.y0 = clip.y1) {
        clip.y1 =
            weft_min(canvas->clip.y1, (clip.y0 & -STRIPE_ROWS) + STRIPES_AT_ONCE * STRIPE_ROWS);
        status = record(canvas, &b, clip);
    }
    return status;
}
