#include "raster/particles.h"

#include "raster/fit.h"

static void draw_textured(const weft_particles_command *self, const weft_target *target,
                          weft_box area) {
    const weft_material *material = &self->material;
    weft_box whole = weft_whole_texture(material);
    weft_mapping mapping;
    weft_start_mapping(&mapping, material, whole);
    for (const weft_dot *dot = self->dots.items; dot != self->dots.items + self->dots.count;
         dot++) {
        int32_t x = dot->x, y = self->dots.base + dot->y, size = dot->size;
        weft_box box = weft_box_intersect(weft_box_at(x, y, size, size), area);
        if (weft_box_is_empty(box)) continue;
        weft_paint paint = weft_paint_of(material->texels, dot->color, material->blend);
        if (size != whole.x1 || size != whole.y1) {
            mapping.u = weft_fit_ramp((weft_fit){x, size, 0, whole.x1}, true, material->bilinear);
            mapping.v = weft_fit_ramp((weft_fit){y, size, 0, whole.y1}, false, material->bilinear);
            weft_set_mapping(&paint, &mapping);
        }
        weft_blit blit = weft_blit_of(box, box.x0 - x, box.y0 - y);
        weft_paint_blits(target, &paint, &blit, 1);
    }
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_particles_command *self = (const weft_particles_command *)command;
    if (self->material.texture)
        draw_textured(self, target, area);
    else
        WEFT_FOR_CPU(target->cpu, weft_dots, avx512, weft_dots_portable)(target, &self->dots, area);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_particles_command *self = (const weft_particles_command *)command;
    uint64_t hash = weft_hash(weft_hash_material(&self->material, 'd'), (uint32_t)self->dots.base);
    weft_add_part(parts, command->bounds,
                  weft_hash_words(hash, self->dots.items, (size_t)self->dots.count * 2));
}

const weft_kind weft_particles_kind = {"particles", draw, report};
