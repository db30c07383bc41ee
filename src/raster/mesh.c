/* Interfaces are mostly flat rectangles and glyphs, handed over as pairs of triangles. Those are
 * recognised here, by geometry and not by any library's index pattern, and drawn as fills and blits
 * that give the same bytes. */
#include "raster/mesh.h"

#include "raster/convex.h"
#include "raster/quad.h"

typedef struct triangle {
    const weft_vertex *vertices[3];
    weft_corners corners;
    weft_vec2 positions[3];
    int32_t u[3], v[3]; /* snapped */
    uint32_t colors[3];
} triangle;

/* What one draw of a command needs for all of its triangles. */
typedef struct job {
    const weft_mesh_data *mesh;
    const weft_target *target;
    weft_point white; /* a texture coordinate known to sample white */
} job;

WEFT_INLINE const weft_vertex *vertex_at(const weft_mesh_data *mesh, size_t position) {
    uint32_t index = weft_mesh_index(mesh->indices, mesh->wide_indices, position);
    return &mesh->vertices[index - mesh->first_vertex];
}

WEFT_INLINE weft_vec2 placed(const weft_mesh_data *mesh, float x, float y) {
    if (!mesh->moved) return (weft_vec2){x, y};
    return (weft_vec2){weft_limit(x * mesh->scale.x + mesh->offset.x, FLT_MAX),
                       weft_limit(y * mesh->scale.y + mesh->offset.y, FLT_MAX)};
}

weft_box weft_mesh_box(const weft_mesh_data *mesh, size_t first_index, size_t end_index) {
    weft_vec2 low = {FLT_MAX, FLT_MAX}, high = {-FLT_MAX, -FLT_MAX};
    for (size_t i = first_index; i < end_index; i++) {
        const weft_vertex *at = vertex_at(mesh, i);
        low = (weft_vec2){low.x < at->x ? low.x : at->x, low.y < at->y ? low.y : at->y};
        high = (weft_vec2){high.x > at->x ? high.x : at->x, high.y > at->y ? high.y : at->y};
    }
    weft_corners extent;
    extent.at[0] = weft_snap_point(placed(mesh, low.x, low.y));
    extent.at[1] = weft_snap_point(placed(mesh, high.x, high.y));
    extent.count = 2;
    return weft_corners_box(&extent);
}

WEFT_INLINE void load_positions(triangle *t, const weft_mesh_data *mesh, size_t position) {
    WEFT_UNROLL for (size_t i = 0; i < 3; i++) {
        t->vertices[i] = vertex_at(mesh, position + i);
        t->positions[i] = placed(mesh, t->vertices[i]->x, t->vertices[i]->y);
    }
}

/* Cheaper than snapping, and enough to pass over most triangles of other bands. */
WEFT_INLINE bool is_above_or_below(const triangle *t, float top, float bottom) {
    const weft_vec2 *at = t->positions;
    return (at[0].y < top && at[1].y < top && at[2].y < top) ||
           (at[0].y > bottom && at[1].y > bottom && at[2].y > bottom);
}

WEFT_INLINE void load_attributes(triangle *t, const weft_mesh_data *mesh) {
    const weft_texels *texels = mesh->material.texels;
    WEFT_UNROLL for (size_t i = 0; i < 3; i++) {
        const weft_vertex *at = t->vertices[i];
        t->u[i] = texels ? weft_snap_texel(at->u * (float)texels->width) : 0;
        t->v[i] = texels ? weft_snap_texel(at->v * (float)texels->height) : 0;
        t->colors[i] = weft_pack(at->color);
        if (mesh->straight_alpha && t->colors[i] < WEFT_OPAQUE)
            t->colors[i] = weft_premultiply(t->colors[i]);
    }
}

#define ALL_EQUAL(three) ((three)[0] == (three)[1] && (three)[0] == (three)[2])

/* Half of an upright rectangle, in one colour. */
typedef struct half_quad {
    weft_quad quad;
    const weft_vertex *beside, *below; /* the right angle's neighbours */
} half_quad;

WEFT_INLINE weft_stretch stretch_between(int32_t a, int32_t b, int32_t at_a, int32_t at_b) {
    return a < b ? (weft_stretch){a, b, at_a, at_b} : (weft_stretch){b, a, at_b, at_a};
}

/* Over this length a slope can round to 0, and the two halves are then anchored differently. */
#define LONGEST_QUAD (1 << 24)

WEFT_INLINE bool is_half_quad(const triangle *t, half_quad *half) {
    const weft_point *at = t->corners.at;
    if (t->corners.far || !ALL_EQUAL(t->colors)) return false;
    /* The corner that shares no x is beside the right angle; the one that shares no y is not. */
    int32_t beside = at[0].x == at[1].x ? 2 : at[0].x == at[2].x ? 1 : 0;
    int32_t below = at[0].y == at[1].y ? 2 : at[0].y == at[2].y ? 1 : 0;
    if (beside == below) return false;
    int32_t angle = 3 - beside - below;
    if (at[angle].x != at[below].x || at[angle].y != at[beside].y) return false;
    if (t->u[angle] != t->u[below] || t->v[angle] != t->v[beside]) return false;
    half->quad.x = stretch_between(at[angle].x, at[beside].x, t->u[angle], t->u[beside]);
    half->quad.y = stretch_between(at[angle].y, at[below].y, t->v[angle], t->v[below]);
    half->quad.transposed = false;
    half->beside = t->vertices[beside];
    half->below = t->vertices[below];
    return half->quad.x.end - half->quad.x.start < LONGEST_QUAD &&
           half->quad.y.end - half->quad.y.start < LONGEST_QUAD;
}

WEFT_INLINE bool is_same(const weft_vertex *a, const weft_vertex *b) {
    return a->x == b->x && a->y == b->y && a->u == b->u && a->v == b->v &&
           weft_pack(a->color) == weft_pack(b->color);
}

/* Whether the triangle at `position` is the other half: the same diagonal, and the fourth corner.
 */
WEFT_INLINE bool completes(const weft_mesh_data *mesh, size_t position, const half_quad *half) {
    const weft_vertex *beside = half->beside, *below = half->below;
    weft_vertex fourth = {beside->x, below->y, beside->u, below->v, beside->color};
    uint32_t found = 0;
    WEFT_UNROLL for (size_t i = 0; i < 3; i++) {
        const weft_vertex *at = vertex_at(mesh, position + i);
        found |= at == beside           ? 1u
                 : at == below          ? 2u
                 : is_same(at, &fourth) ? 4u
                                        : is_same(at, beside) | (uint32_t)is_same(at, below) << 1;
    }
    return found == 7;
}

/* Flat shapes point all their corners at one white texel, which tints nothing. */
static bool needs_texture(job *j, const triangle *t) {
    const weft_material *material = &j->mesh->material;
    if (!material->texels) return false;
    if (!ALL_EQUAL(t->u) || !ALL_EQUAL(t->v)) return true;
    weft_point at = {t->u[0], t->v[0]};
    if (at.x == j->white.x && at.y == j->white.y) return false;
    int32_t before = material->bilinear ? 128 : 0, after = material->bilinear ? 127 : 0;
    weft_box sampled = {(at.x - before) >> 8, (at.y - before) >> 8, ((at.x + after) >> 8) + 1,
                        ((at.y + after) >> 8) + 1};
    weft_box whole = weft_whole_texture(material);
    if (material->repeat && !weft_box_contains(whole, sampled)) return true;
    for (int32_t y = sampled.y0; y < sampled.y1; y++)
        for (int32_t x = sampled.x0; x < sampled.x1; x++)
            if (weft_texel(material->texels, weft_clamp(x, 0, whole.x1 - 1),
                           weft_clamp(y, 0, whole.y1 - 1)) != WEFT_WHITE)
                return true;
    j->white = at;
    return false;
}

static void draw_quad(const job *j, weft_paint paint, const weft_quad *quad, weft_box box) {
    const weft_material *material = &j->mesh->material;
    weft_mapping mapping;
    weft_blit blit = weft_blit_of(box, 0, 0);
    if (paint.texels && weft_quad_is_direct(quad, material->bilinear, box, &blit) &&
        weft_blit_is_within(quad, blit, weft_whole_texture(material))) {
        paint.flip_x = weft_is_reversed(quad->x);
        paint.flip_y = weft_is_reversed(quad->y);
    } else if (paint.texels) {
        weft_start_mapping(&mapping, material, weft_whole_texture(material));
        weft_map_quad(&mapping, quad);
        paint.mapping = &mapping;
    }
    weft_paint_blits(j->target, &paint, &blit, 1);
}

static void draw_triangle(const job *j, weft_paint paint, const triangle *t, weft_box box) {
    const weft_material *material = &j->mesh->material;
    weft_mapping mapping;
    weft_ramp shades[4];
    if (paint.texels) {
        weft_start_mapping(&mapping, material, weft_whole_texture(material));
        mapping.u = weft_texel_ramp(&t->corners, t->u, material->bilinear);
        mapping.v = weft_texel_ramp(&t->corners, t->v, material->bilinear);
        paint.mapping = &mapping;
    }
    for (uint32_t i = 0; i < 4 && !ALL_EQUAL(t->colors); i++) {
        int32_t channels[3];
        for (size_t k = 0; k < 3; k++) channels[k] = (int32_t)(t->colors[k] >> 8 * i & 255);
        shades[i] = weft_shade_ramp(&t->corners, channels);
        paint.shades = shades;
    }
    weft_paint_convex(j->target, &paint, &t->corners, box);
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_mesh_command *self = (const weft_mesh_command *)command;
    const weft_mesh_data *mesh = self->mesh;
    job j = {mesh, target, {INT32_MIN, INT32_MIN}};
    float top = (float)area.y0, bottom = (float)area.y1;
    for (size_t i = self->first_index; i < self->end_index; i += 3) {
        triangle t;
        load_positions(&t, mesh, i);
        if (is_above_or_below(&t, top, bottom)) continue;
        weft_snap_corners(&t.corners, t.positions, 3);
        weft_box box = weft_box_intersect(weft_corners_box(&t.corners), area);
        if (weft_box_is_empty(box)) continue;
        load_attributes(&t, mesh);
        weft_paint paint = weft_paint_of(needs_texture(&j, &t) ? mesh->material.texels : NULL,
                                         t.colors[0], mesh->material.blend);
        half_quad half;
        if (i + 3 < self->end_index && is_half_quad(&t, &half) && completes(mesh, i + 3, &half)) {
            draw_quad(&j, paint, &half.quad, box);
            i += 3;
        } else {
            draw_triangle(&j, paint, &t, box);
        }
    }
}

/* A part for each triangle, hashed by content alone, so that one more glyph early in a mesh does
 * not make the rest of it look new. */
static void report(const weft_command *command, weft_parts *parts) {
    const weft_mesh_command *self = (const weft_mesh_command *)command;
    const weft_mesh_data *mesh = self->mesh;
    uint64_t shared =
        weft_hash_material(&mesh->material, 'm' << 1 | (uint32_t)mesh->straight_alpha);
    shared = weft_hash_words(weft_hash_words(shared, &mesh->scale, 2), &mesh->offset, 2);
    for (size_t i = self->first_index; i < self->end_index; i += 3) {
        weft_box box =
            weft_box_intersect(weft_mesh_box(mesh, i, i + 3), weft_box_of(command->bounds));
        if (weft_box_is_empty(box)) continue;
        uint64_t hash = shared;
        for (size_t k = 0; k < 3; k++) hash = weft_hash_words(hash, vertex_at(mesh, i + k), 5);
        weft_add_part(parts, weft_bounds_of(box), hash);
    }
}

const weft_kind weft_mesh_kind = {"mesh", draw, report};
