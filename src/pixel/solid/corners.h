/* Lights vertices and faces, a vector of them at a time. */
#ifndef WEFT_PIXEL_SOLID_CORNERS_H
#define WEFT_PIXEL_SOLID_CORNERS_H

/* `normal` is in the world, of any length, and `point` in the mesh. */
WEFT_INLINE void gather_light(const weft_coat *coat, const weft_placement *place, triple point,
                              triple normal, floats light[3]) {
    floats unit = inverse_root(dot(normal, normal));
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) light[i] = splat(coat->ambient[i]);
    for (const weft_lamp *lamp = coat->lamps; lamp < coat->lamps + coat->lamp_count; lamp++) {
        triple toward = splat_triple(lamp->vector);
        floats strength = unit;
        if (lamp->point) {
            const float(*world)[4] = place->world.m;
            toward = minus(toward, (triple){apply_row(world[0], point), apply_row(world[1], point),
                                            apply_row(world[2], point)});
            floats squared = dot(toward, toward);
            floats fade = at_least(1.0f - squared * lamp->falloff, 0);
            strength *= inverse_root(squared) * (fade * fade);
        }
        strength = at_least(dot(normal, toward) * strength, 0);
        WEFT_UNROLL for (int32_t i = 0; i < 3; i++) light[i] += strength * lamp->color[i];
    }
}

WEFT_INLINE triple normal_in_world(const weft_placement *place, triple normal) {
    return (triple){dot(splat_triple(place->normal[0]), normal),
                    dot(splat_triple(place->normal[1]), normal),
                    dot(splat_triple(place->normal[2]), normal)};
}

WEFT_INLINE triple load_normals(const weft_cluster *cluster, uint32_t first) {
    const uint8_t *x = cluster->normals + first;
    size_t step = cluster->vertex_count;
    return (triple){to_floats(load_signed_bytes(x)), to_floats(load_signed_bytes(x + step)),
                    to_floats(load_signed_bytes(x + 2 * step))};
}

WEFT_INLINE void color_vertices(const weft_brush3 *brush, const weft_placement *place,
                                const weft_cluster *cluster, uint32_t first, triple point,
                                floats color[4]) {
    WEFT_UNROLL for (size_t i = 0; i < 4; i++) {
        color[i] = splat(brush->coat.tint[i]);
        if (!cluster->colors) continue;
        wholes bytes = load_bytes(cluster->colors + i * cluster->vertex_count + first);
        color[i] *= to_floats(bytes) * (1.0f / 255);
    }
    if (brush->coat.faces != WEFT_FACES_SMOOTH) return;
    floats light[3];
    gather_light(&brush->coat, place, point, normal_in_world(place, load_normals(cluster, first)),
                 light);
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        color[i] = at_most(color[i] * light[i], brush->units[i]);
    }
}

WEFT_INLINE void make_corners(const weft_brush3 *brush, const weft_placement *place,
                              const weft_cluster *cluster, uint32_t first, weft_corner *corners) {
    triple point = load_positions(cluster, first);
    projected at = project(place, point);
    floats color[4], u = splat(0), v = splat(0);
    color_vertices(brush, place, cluster, first, point, color);
    if (cluster->uvs && brush->coat.texels) {
        u = load_stored(cluster->uvs + (size_t)first * 4) * WEFT_UV_UNIT;
        v = load_stored(cluster->uvs + (size_t)(cluster->vertex_count + first) * 4) * WEFT_UV_UNIT;
    }
    floats fog = brush->coat.foggy ? apply_row(place->fog, point) : splat(0);
    store_fours(&corners->values[WEFT_Z], sizeof *corners, at.depth, color[0], color[1], color[2]);
    store_fours(&corners->values[WEFT_U], sizeof *corners, u, v, color[3], fog);
    store_fours(&corners->x, sizeof *corners, from_bits(at.x), from_bits(at.y), at.q,
                from_bits(at.outside));
}

/* The light at the centres of `count` faces, at most a vector of them. */
static WEFT_NOINLINE void light_faces(const weft_coat *coat, const weft_placement *place,
                                      const weft_cluster *cluster, const uint8_t *triangles,
                                      uint32_t count, float lights[3][FLOATS]) {
    float lanes[9][FLOATS];
    for (uint32_t lane = 0; lane < FLOATS; lane++) {
        const uint8_t *indices = cluster->indices + triangles[lane < count ? lane : 0];
        for (size_t i = 0; i < 9; i++) {
            size_t at = i % 3 * cluster->vertex_count + indices[i / 3 * cluster->triangle_count];
            lanes[i][lane] = weft_load_float(cluster->positions + at * 4);
        }
    }
    triple p[3];
    WEFT_UNROLL for (size_t i = 0; i < 3; i++) {
        p[i] = (triple){load_floats(lanes[3 * i]), load_floats(lanes[3 * i + 1]),
                        load_floats(lanes[3 * i + 2])};
    }
    triple a = minus(p[1], p[0]), b = minus(p[2], p[0]);
    triple normal = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    triple centre = {p[0].x + (a.x + b.x) * (1.0f / 3), p[0].y + (a.y + b.y) * (1.0f / 3),
                     p[0].z + (a.z + b.z) * (1.0f / 3)};
    floats light[3];
    gather_light(coat, place, centre, normal_in_world(place, normal), light);
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) store_floats(lights[i], light[i]);
}

#endif
