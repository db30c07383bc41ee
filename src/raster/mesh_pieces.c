/* Cuts a mesh into pieces. Rectangles are recognised by geometry, whatever their indices. */
#include "raster/mesh.h"
#include "raster/sliver.h"

#define LONGEST_FAN 255

/* Bits are compared where that is quicker: two zeros that differ only miss a shortcut. */
WEFT_INLINE bool is_same(float a, float b) {
    return weft_float_bits(a) == weft_float_bits(b);
}

WEFT_INLINE bool share_color(const weft_vertex *a, const weft_vertex *b) {
    return weft_pack(a->color) == weft_pack(b->color);
}

WEFT_INLINE bool share_texel(const weft_vertex *a, const weft_vertex *b) {
    return is_same(a->u, b->u) && is_same(a->v, b->v);
}

WEFT_INLINE bool is_near(weft_point at) {
    const int32_t limit = (int32_t)WEFT_NEAR_LIMIT * WEFT_SUBPIXELS;
    return at.x > -limit && at.x < limit && at.y > -limit && at.y < limit;
}

typedef struct extent {
    weft_vec2 low, high;
} extent;

WEFT_INLINE extent extent_of(const weft_vertex *at) {
    return (extent){{at->x, at->y}, {at->x, at->y}};
}

WEFT_INLINE extent extended(extent e, const weft_vertex *at) {
    return (extent){{e.low.x < at->x ? e.low.x : at->x, e.low.y < at->y ? e.low.y : at->y},
                    {e.high.x > at->x ? e.high.x : at->x, e.high.y > at->y ? e.high.y : at->y}};
}

WEFT_INLINE extent placed_extent(const weft_mesh_data *mesh, extent e) {
    if (!mesh->moved) return e;
    weft_vec2 a = weft_placed(mesh, e.low.x, e.low.y), b = weft_placed(mesh, e.high.x, e.high.y);
    return extended((extent){a, a}, &(weft_vertex){.x = b.x, .y = b.y});
}

int32_t weft_mesh_bottom(const weft_mesh_data *mesh, size_t count) {
    extent e = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    for (size_t i = 0; i < count; i++) e = extended(e, weft_vertex_at(mesh, i));
    return weft_pixel_edge(placed_extent(mesh, e).high.y);
}

/* Inside a clip no position is negative, so a plain conversion snaps it. */
WEFT_INLINE int32_t pixel_within(float position, float low, float high) {
    position = position > low ? position : low;
    return weft_pixel_after((int32_t)((position < high ? position : high) * WEFT_SUBPIXELS));
}

WEFT_INLINE weft_box box_of(const weft_cutter *cutter, extent e) {
    e = placed_extent(cutter->mesh, e);
    weft_rect clip = cutter->clip_rect;
    return (weft_box){
        pixel_within(e.low.x, clip.x0, clip.x1), pixel_within(e.low.y, clip.y0, clip.y1),
        pixel_within(e.high.x, clip.x0, clip.x1), pixel_within(e.high.y, clip.y0, clip.y1)};
}

static WEFT_NOINLINE bool samples_white(const weft_material *material, const weft_vertex *vertex) {
    weft_point at = weft_vertex_texel(material->texels, vertex);
    int32_t before = material->bilinear ? 128 : 0, after = material->bilinear ? 127 : 0;
    weft_box sampled = {(at.x - before) >> 8, (at.y - before) >> 8, ((at.x + after) >> 8) + 1,
                        ((at.y + after) >> 8) + 1};
    weft_box whole = weft_whole_texture(material);
    if (material->repeat && !weft_box_contains(whole, sampled)) return false;
    for (int32_t y = sampled.y0; y < sampled.y1; y++)
        for (int32_t x = sampled.x0; x < sampled.x1; x++)
            if (weft_texel(material->texels, weft_clamp(x, 0, whole.x1 - 1),
                           weft_clamp(y, 0, whole.y1 - 1)) != WEFT_WHITE)
                return false;
    return true;
}

/* Flat shapes point all their corners at one white texel, which tints nothing. */
WEFT_INLINE bool needs_texture(weft_cutter *cutter, weft_trio t) {
    if (!cutter->mesh->material.texels) return false;
    if (!share_texel(t.a, t.b) || !share_texel(t.a, t.c)) return true;
    if (cutter->white && share_texel(cutter->white, t.a)) return false;
    if (!samples_white(&cutter->mesh->material, t.a)) return true;
    cutter->white = t.a;
    return false;
}

/* The ends of a rectangle's diagonal: beside the right angle of its first half, and below it. */
typedef struct diagonal {
    const weft_vertex *beside, *below;
} diagonal;

WEFT_INLINE bool is_right_angle(const weft_vertex *at, diagonal d) {
    return is_same(at->x, d.below->x) && is_same(at->y, d.beside->y) &&
           is_same(at->u, d.below->u) && is_same(at->v, d.beside->v);
}

/* Whether the triangle is half of an upright rectangle. */
WEFT_INLINE bool find_diagonal(weft_trio t, diagonal *d) {
    if (is_same(t.a->y, t.b->y))
        return is_right_angle(t.a, *d = (diagonal){t.b, t.c}) ||
               is_right_angle(t.b, *d = (diagonal){t.a, t.c});
    if (is_same(t.a->y, t.c->y))
        return is_right_angle(t.a, *d = (diagonal){t.c, t.b}) ||
               is_right_angle(t.c, *d = (diagonal){t.a, t.b});
    return is_right_angle(t.b, *d = (diagonal){t.c, t.a}) ||
           is_right_angle(t.c, *d = (diagonal){t.b, t.a});
}

/* A bit for each corner of the other half that the vertex can be. */
WEFT_INLINE uint32_t role_of(const weft_vertex *at, diagonal d) {
    if (at == d.beside) return 1;
    if (at == d.below) return 2;
    if (!share_color(at, d.beside)) return 0;
    if (is_right_angle(at, (diagonal){d.below, d.beside})) return 4;
    if (is_right_angle(at, (diagonal){d.beside, d.beside})) return 1;
    return is_right_angle(at, (diagonal){d.below, d.below}) ? 2 : 0;
}

WEFT_INLINE bool completes(weft_trio t, diagonal d) {
    return (role_of(t.a, d) | role_of(t.b, d) | role_of(t.c, d)) == 7;
}

WEFT_INLINE weft_stretch stretch_between(int32_t a, int32_t b, int32_t at_a, int32_t at_b) {
    return a < b ? (weft_stretch){a, b, at_a, at_b} : (weft_stretch){b, a, at_b, at_a};
}

WEFT_INLINE weft_quad quad_of(const weft_mesh_data *mesh, diagonal d, bool textured) {
    weft_point a = weft_vertex_point(mesh, d.below), b = weft_vertex_point(mesh, d.beside);
    weft_point at_a = {0, 0}, at_b = {0, 0};
    if (textured) {
        at_a = weft_vertex_texel(mesh->material.texels, d.below);
        at_b = weft_vertex_texel(mesh->material.texels, d.beside);
    }
    return (weft_quad){stretch_between(a.x, b.x, at_a.x, at_b.x),
                       stretch_between(b.y, a.y, at_b.y, at_a.y), false};
}

weft_quad weft_quad_at(const weft_mesh_data *mesh, size_t position) {
    diagonal d;
    find_diagonal(weft_trio_at(mesh, position), &d);
    return quad_of(mesh, d, true);
}

/* Over a greater length a slope can round to 0, and the two halves are then anchored differently.
 */
WEFT_INLINE bool is_short(weft_stretch s) {
    return s.start > -(1 << 23) && s.end < 1 << 23;
}

/* Each of these fills in a piece but for its bounds, and gives those as a box inside the clip. */
WEFT_INLINE bool cut_quad(const weft_cutter *cutter, diagonal d, bool textured, weft_piece *piece,
                          weft_box *box) {
    const weft_material *material = &cutter->mesh->material;
    weft_quad quad = quad_of(cutter->mesh, d, textured);
    if (!is_short(quad.x) || !is_short(quad.y)) return false;
    *box = weft_box_intersect(weft_quad_box(&quad), cutter->clip);
    piece->triangles = 2;
    weft_blit blit = {0};
    if (textured &&
        (weft_box_is_empty(*box) || weft_is_reversed(quad.x) || weft_is_reversed(quad.y) ||
         !weft_quad_is_direct(&quad, material->bilinear, *box, &blit) ||
         !weft_blit_is_within(&quad, blit, weft_whole_texture(material)))) {
        piece->shape = WEFT_PIECE_QUAD;
        return true;
    }
    piece->shape = textured ? WEFT_PIECE_BLIT : WEFT_PIECE_FILL;
    piece->color = weft_vertex_color(cutter->mesh, d.below);
    piece->u = (uint16_t)blit.u;
    piece->v = (uint16_t)blit.v;
    return true;
}

/* A fan's next triangle keeps the hub in its place, and starts from the last one's third corner. */
WEFT_INLINE bool continues(weft_trio last, weft_trio next, bool hub_is_second) {
    return (hub_is_second ? next.b == last.b && next.a == last.c
                          : next.a == last.a && next.b == last.c) &&
           share_color(next.c, last.c) && share_texel(next.c, last.c);
}

/* Takes triangles as long as their outline stays convex, with less than half a turn at the hub. */
static WEFT_NOINLINE bool cut_fan(const weft_cutter *cutter, bool hub_is_second, weft_piece *piece,
                                  weft_box *box) {
    const weft_mesh_data *mesh = cutter->mesh;
    weft_trio t = weft_trio_at(mesh, cutter->position);
    weft_point hub = weft_vertex_point(mesh, hub_is_second ? t.b : t.a);
    weft_point first = weft_vertex_point(mesh, hub_is_second ? t.a : t.b);
    weft_point before = first, last = weft_vertex_point(mesh, t.c);
    int64_t area = weft_turn(hub, first, last), way = area < 0 ? -1 : 1;
    if (area == 0 || !is_near(hub) || !is_near(first) || !is_near(last)) return false;
    extent e = extended(extended(extent_of(t.a), t.b), t.c);
    size_t count = 1;
    for (; count < LONGEST_FAN && cutter->position + count * 3 < cutter->end; count++) {
        weft_trio next = weft_trio_at(mesh, cutter->position + count * 3);
        weft_point at = weft_vertex_point(mesh, next.c);
        if (!continues(t, next, hub_is_second) || !is_near(at) ||
            weft_turn(hub, last, at) * way <= 0 || weft_turn(hub, first, at) * way <= 0 ||
            weft_turn(before, last, at) * way < 0)
            break;
        e = extended(e, next.c);
        before = last;
        last = at;
        t = next;
    }
    *box = box_of(cutter, e);
    piece->shape = WEFT_PIECE_FAN;
    piece->triangles = (uint8_t)count;
    piece->hub = hub_is_second;
    return true;
}

WEFT_INLINE weft_box cut_piece(weft_cutter *cutter, weft_piece *piece) {
    const weft_mesh_data *mesh = cutter->mesh;
    weft_trio t = weft_trio_at(mesh, cutter->position);
    bool textured = needs_texture(cutter, t);
    piece->position = cutter->position;
    if (share_color(t.a, t.b) && share_color(t.a, t.c) && cutter->position + 3 < cutter->end) {
        weft_trio next = weft_trio_at(mesh, cutter->position + 3);
        diagonal d;
        weft_box box;
        if (find_diagonal(t, &d) && completes(next, d) &&
            cut_quad(cutter, d, textured, piece, &box))
            return box;
        bool hub_is_second = next.b == t.b;
        weft_box fan_box;
        if (!textured && continues(t, next, hub_is_second) &&
            cut_fan(cutter, hub_is_second, piece, &fan_box))
            return fan_box;
    }
    piece->shape = textured ? WEFT_PIECE_TEXTURED_TRIANGLE : WEFT_PIECE_TRIANGLE;
    piece->triangles = 1;
    extent e = extended(extended(extent_of(t.a), t.b), t.c);
    return box_of(cutter, e);
}

WEFT_INLINE bool is_occluder(const weft_cutter *cutter, const weft_piece *piece, weft_box box) {
    return piece->shape == WEFT_PIECE_FILL && weft_box_area(box) >= cutter->occluder_area &&
           weft_hides(true, piece->color, cutter->mesh->material.blend);
}

/* Pieces from all over the screen would make a command that every band and region has to read. */
WEFT_INLINE bool is_far_from(weft_box others, weft_box box) {
    enum { NEAR = 96 };
    return box.y0 > others.y1 + NEAR || box.y1 < others.y0 - NEAR;
}

weft_box weft_cut_pieces(weft_cutter *restrict cutter, weft_mesh_command *restrict command) {
    weft_box all = {INT32_MAX, INT32_MAX, 0, 0};
    size_t count = 0;
    bool occludes = false;
    if (cutter->in_text) count = weft_cut_glyphs(cutter, command, 0, &all);
    while (count < WEFT_PIECES_A_COMMAND && cutter->position < cutter->end && !occludes) {
        weft_piece *piece = &command->pieces[count];
        weft_box box = cut_piece(cutter, piece);
        if (!weft_box_is_empty(box)) {
            if (count &&
                (is_occluder(cutter, piece, box) || (cutter->has_room && is_far_from(all, box))))
                break; /* to be cut again, alone */
            occludes = is_occluder(cutter, piece, box);
            piece->bounds = weft_bounds_of(box);
            all = weft_box_union(all, box);
            count++;
        }
        cutter->position += (size_t)piece->triangles * 3;
        if (piece->shape == WEFT_PIECE_BLIT) count = weft_cut_glyphs(cutter, command, count, &all);
    }
    command->count = count;
    command->base.flags = occludes ? WEFT_COMMAND_OPAQUE : 0;
    return all;
}
