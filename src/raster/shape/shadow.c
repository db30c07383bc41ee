/* A smooth step across the distance from a rounded rectangle: close to a Gaussian blur of it, with
 * no buffer and no second pass. */
#include "raster/shape/round.h"

/* Distances from the corners' centres count this many to where the shadow ends. */
enum { REACH = 1024 };

typedef struct fade {
    weft_box core; /* between the corners' centres */
    int32_t reach, scale, steepness;
} fade;

/* From 256ths beyond the core. */
WEFT_INLINE int32_t scaled(const fade *f, int32_t center, int32_t low, int32_t high) {
    return weft_clamp(weft_max(low - center, center - high), 0, f->reach) * f->scale >> 20;
}

WEFT_INLINE uint8_t coverage_at(const fade *f, int32_t distance) {
    int32_t way = weft_clamp((REACH - distance) * f->steepness >> 12, 0, 256);
    return weft_coverage_byte(way * way * (768 - 2 * way) >> 16);
}

static void draw_side(const fade *f, weft_pen *pen, weft_box box, int32_t down) {
    int32_t first = scaled(f, weft_pixel_centre(box.x0), f->core.x0, f->core.x1);
    weft_root_follower follower = {
        (int32_t)weft_whole_root((uint32_t)(first * first + down * down)), 0};
    for (int32_t x = box.x0; x < box.x1;) {
        for (uint8_t *to = weft_pen_edge(pen, &box); x < box.x0; x++) {
            int32_t out = scaled(f, weft_pixel_centre(x), f->core.x0, f->core.x1);
            *to++ = coverage_at(f, weft_follow_root(&follower, out * out + down * down));
        }
    }
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_shadow_command *self = (const weft_shadow_command *)command;
    weft_box box = self->outer.box;
    int32_t radius = self->outer.radius, reach = radius + self->blur;
    fade f = {{box.x0 + radius, box.y0 + radius, box.x1 - radius, box.y1 - radius},
              reach,
              (REACH << 20) / reach + 1,
              weft_min(weft_share(reach, (256 << 12) / (2 * REACH), self->blur) + 1, 1 << 20)};
    int32_t left = weft_clamp(weft_pixel_after(f.core.x0), area.x0, area.x1);
    int32_t right = weft_clamp(weft_pixel_after(f.core.x1), area.x0, area.x1);
    weft_pen pen;
    weft_start_pen(&pen, command, target);
    for (int32_t y = area.y0, end; y < area.y1; y = end) {
        int32_t center = weft_pixel_centre(y), down = scaled(&f, center, f.core.y0, f.core.y1);
        end = center < f.core.y0 ? y + 1 : weft_clamp(weft_pixel_after(f.core.y1), y + 1, area.y1);
        draw_side(&f, &pen, (weft_box){area.x0, y, left, end}, down);
        weft_pen_flat(&pen, (weft_box){left, y, right, end}, coverage_at(&f, down));
        draw_side(&f, &pen, (weft_box){right, y, area.x1, end}, down);
    }
    weft_flush_pen(&pen);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_shadow_command *self = (const weft_shadow_command *)command;
    weft_add_shape_part(parts, command, weft_box_of(command->bounds),
                        weft_hash_bytes(weft_hash_ink(&self->shape.ink, 'w'), &self->outer,
                                        sizeof self->outer + sizeof self->blur));
}

const weft_kind weft_shadow_kind = {"shadow", draw, report};
