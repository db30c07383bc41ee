/* A batch is dealt out to stripes of the canvas, in order, with a command for each handful. So a
 * band meets only its own particles, and a change dirties only its stripe. */
#include "raster/particles.h"

#include "draw/shape/rounded_clip.h"
#include "draw/textured.h"

#include "weft/particles.h"

enum { STRIPE_ROWS = WEFT_STRIPE_ROWS, STRIPES_AT_ONCE = WEFT_HAS_CACHES ? 64 : 16 };
enum { HANDFUL = WEFT_HAS_CACHES ? 256 : 16, HANDFUL_AT_ONCE = WEFT_HAS_CACHES ? 48 : 1 };
enum { PLACED_AT_ONCE = WEFT_HAS_CACHES ? 128 : 1 };

typedef struct batch {
    const uint8_t *items, *end;
    size_t stride;
    weft_source source;
    int32_t bottom;
    size_t handful;
    weft_dot *room; /* on a surface, a handful for each stripe */
    weft_placing_kernel *place;
} batch;

typedef struct stripe {
    weft_dot *next, *end; /* the room left in its handful */
} stripe;

/* Places the next particles from `*item`, and returns how many. */
WEFT_INLINE uint32_t place_some(const batch *b, const uint8_t **item, weft_box clip,
                                weft_placed_dot placed[PLACED_AT_ONCE]) {
    size_t left = PLACED_AT_ONCE > 1 ? (size_t)(b->end - *item) / b->stride : 1;
    uint32_t count = left < PLACED_AT_ONCE ? (uint32_t)left : PLACED_AT_ONCE;
    b->place((const weft_particle *)*item, b->stride, count, clip, placed);
    *item += count * b->stride;
    return count;
}

WEFT_INLINE weft_box square_of(const weft_dot *dot, int32_t top) {
    return weft_box_at(dot->x, top - WEFT_MAX_PARTICLE_SIZE + dot->y, dot->size, dot->size);
}

static weft_status submit(weft_canvas *canvas, const batch *b, weft_box box, weft_dots dots) {
    weft_particles_command local;
    weft_particles_command *command =
        weft_start(canvas, &weft_particles_kind, (weft_site){box, b->bottom}, &local, sizeof local);
    if (!command) return weft_drop(canvas);
    command->material = b->source.material;
    command->dots = dots;
    command->dots.adds = b->source.material.blend == WEFT_BLEND_ADD;
    return weft_finish(canvas, &command->base, 0);
}

static weft_status submit_dots(weft_canvas *canvas, const batch *b, const weft_dot *first,
                               const weft_dot *end, int32_t y) {
    if (first == end) return WEFT_OK;
    weft_box box = {INT32_MAX, y, INT32_MIN, y + STRIPE_ROWS};
    const int32_t width = canvas->clip.x1 - canvas->clip.x0;
    for (const weft_dot *dot = first; dot != end; dot++) {
        box.x0 = weft_min(box.x0, dot->x);
        box.x1 = weft_max(box.x1, dot->x + dot->size);
        /* Many that are spread over nearly all of the width are not worth measuring further. */
        if (WEFT_HAS_CACHES && box.x1 - box.x0 > width - width / 16 && end - dot > 32) {
            box.x0 = INT32_MIN;
            box.x1 = INT32_MAX;
            break;
        }
    }
    weft_dots dots = {first, (uint32_t)(end - first), y - WEFT_MAX_PARTICLE_SIZE, false};
    return submit(canvas, b, weft_box_intersect(box, canvas->clip), dots);
}

/* Submits what the stripe from row `y` has gathered. A clip's corner fades whole commands, so dots
 * there go singly. */
static weft_status submit_handful(weft_canvas *canvas, const batch *b, stripe s, int32_t y) {
    if (!s.end) return WEFT_OK;
    const weft_dot *first = s.end - b->handful;
    for (const weft_dot *dot = first; canvas->rounded_count && dot != s.next; dot++) {
        if (!weft_touches_any_corner(canvas, square_of(dot, y))) continue;
        weft_status status = submit_dots(canvas, b, first, dot, y);
        if (status == WEFT_OK) status = submit_dots(canvas, b, dot, dot + 1, y);
        if (status != WEFT_OK) return status;
        first = dot + 1;
    }
    return submit_dots(canvas, b, first, s.next, y);
}

WEFT_INLINE size_t place_of(int32_t y) {
    return (uint32_t)y / STRIPE_ROWS % STRIPES_AT_ONCE;
}

static WEFT_NOINLINE weft_status renew(weft_canvas *canvas, const batch *b, stripe *s, int32_t y) {
    weft_status status = submit_handful(canvas, b, *s, y);
    if (status != WEFT_OK) return status;
    s->next = b->room ? b->room + place_of(y) * b->handful
                      : weft_list_take(canvas->list, b->handful * sizeof(weft_dot));
    if (!s->next) return weft_drop(canvas);
    s->end = s->next + b->handful;
    return WEFT_OK;
}

WEFT_INLINE weft_status deal(weft_canvas *canvas, const batch *b, stripe *stripes,
                             const weft_placed_dot *p) {
    for (int32_t y = p->stripe; y < p->end; y += STRIPE_ROWS) {
        stripe *to = &stripes[place_of(y)];
        weft_status status = WEFT_UNLIKELY(to->next == to->end) ? renew(canvas, b, to, y) : WEFT_OK;
        if (status != WEFT_OK) return status;
        weft_dot *dot = to->next++;
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): both are null, or neither
        *dot = p->dot;
        dot->y = (uint8_t)(p->dot.y + p->stripe - y);
    }
    return WEFT_OK;
}

/* `clip` has no more stripes than are taken at once. */
static weft_status submit_stripes(weft_canvas *canvas, const batch *b, weft_box clip) {
    stripe stripes[STRIPES_AT_ONCE] = {{NULL, NULL}};
    weft_status status = WEFT_OK;
    for (const uint8_t *item = b->items; item != b->end;) {
        weft_placed_dot placed[PLACED_AT_ONCE];
        for (uint32_t i = 0, count = place_some(b, &item, clip, placed); i < count; i++) {
            status = deal(canvas, b, stripes, &placed[i]);
            if (status != WEFT_OK) return status;
        }
    }
    for (int32_t y = clip.y0 & -STRIPE_ROWS; y < clip.y1 && status == WEFT_OK; y += STRIPE_ROWS)
        status = submit_handful(canvas, b, stripes[place_of(y)], y);
    return status;
}

static weft_status submit_all(weft_canvas *canvas, const batch *b) {
    weft_status status = WEFT_OK;
    for (weft_box clip = canvas->clip; clip.y0 < canvas->clip.y1 && status == WEFT_OK;
         clip.y0 = clip.y1) {
        clip.y1 =
            weft_min(canvas->clip.y1, (clip.y0 & -STRIPE_ROWS) + STRIPES_AT_ONCE * STRIPE_ROWS);
        status = submit_stripes(canvas, b, clip);
    }
    return status;
}

static WEFT_NOINLINE weft_status draw_at_once(weft_canvas *canvas, batch b) {
    weft_dot room[STRIPES_AT_ONCE * HANDFUL_AT_ONCE];
    b.room = room;
    b.handful = HANDFUL_AT_ONCE;
    return submit_all(canvas, &b);
}

static weft_status check_items(weft_canvas *canvas, batch *b) {
    b->bottom = INT32_MIN;
    for (const uint8_t *item = b->items; item != b->end; item += b->stride) {
        const weft_particle *particle = (const weft_particle *)item;
        if (!weft_is_finite_vec2(particle->at) || !weft_is_finite(particle->size))
            return weft_refuse_at(canvas, WEFT_ERROR_NOT_FINITE,
                                  (size_t)(item - b->items) / b->stride);
    }
    for (const uint8_t *item = b->items; canvas->order.sort == WEFT_SORT_Y && item != b->end;) {
        const weft_box all = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
        weft_placed_dot placed[PLACED_AT_ONCE];
        for (uint32_t i = 0, count = place_some(b, &item, all, placed); i < count; i++)
            b->bottom = weft_max(b->bottom, placed[i].end);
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
    b->source = (weft_source){0};
    if (particles->texture.id)
        status = weft_find_source(canvas, &b->source, particles->texture, &its_own, false);
    weft_set_modes(&b->source, (weft_tint){{0, 0, 0, 0}}, particles->blend, particles->filter,
                   WEFT_WRAP_CLAMP);
    return status;
}

weft_status weft_draw_particles(weft_canvas *canvas, const weft_particles *particles) {
    batch b;
    weft_status status = check(canvas, particles, &b);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if (particles->count == 0) return WEFT_OK;
    b.items = (const uint8_t *)particles->items;
    b.handful = particles->count < HANDFUL ? particles->count : HANDFUL;
    b.place = WEFT_FOR_CPU(canvas->renderer->kernels->cpu, weft_place, avx2, weft_place_portable);
    b.room = NULL;
    b.end = b.items + particles->count * b.stride;
    status = check_items(canvas, &b);
    if (status != WEFT_OK ||
        (b.source.slot && weft_box_is_empty(weft_whole_texture(&b.source.material))))
        return status;
    if (b.source.slot && !weft_keep_source(canvas, &b.source)) return weft_drop(canvas);
    return canvas->list ? submit_all(canvas, &b) : draw_at_once(canvas, b);
}
