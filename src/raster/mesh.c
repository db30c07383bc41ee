/* Draws and hashes the pieces of a mesh. */
#include "raster/mesh.h"

#include "raster/convex.h"
#include "raster/sliver.h"

static WEFT_NOINLINE void draw_quad(const weft_mesh_data *mesh, const weft_target *target,
                                    size_t position, weft_box box) {
    const weft_material *material = &mesh->material;
    weft_quad quad = weft_quad_at(mesh, position);
    weft_paint paint = weft_material_paint(material);
    paint.color = weft_vertex_color(mesh, weft_vertex_at(mesh, position));
    weft_mapping mapping;
    weft_blit blit;
    if (weft_quad_is_direct(&quad, material->bilinear, box, &blit) &&
        weft_blit_is_within(&quad, blit, weft_whole_texture(material))) {
        paint.flip_x = weft_is_reversed(quad.x);
        paint.flip_y = weft_is_reversed(quad.y);
    } else {
        weft_start_mapping(&mapping, material, weft_whole_texture(material));
        weft_map_quad(&mapping, &quad);
        weft_set_mapping(&paint, &mapping);
    }
    weft_paint_blits(target, &paint, &blit, 1);
}

/* A fan's corners, in order around it: those of its first triangle, then one for each other. */
WEFT_INLINE const weft_vertex *fan_vertex(const weft_mesh_data *mesh, const weft_piece *fan,
                                          int32_t corner) {
    int32_t offset = corner < 2 ? corner ^ fan->hub : corner * 3 - 4;
    return weft_vertex_at(mesh, fan->position + (size_t)offset);
}

/* One side of a fan's outline, on the way down. */
typedef struct chain {
    weft_point at, next;
    int32_t next_corner, step;
} chain;

WEFT_INLINE void advance(chain *c, const weft_mesh_data *mesh, const weft_piece *fan) {
    int32_t last = fan->triangles + 1, corner = c->next_corner + c->step;
    c->next_corner = corner < 0 ? last : corner > last ? 0 : corner;
    c->at = c->next;
    c->next = weft_vertex_point(mesh, fan_vertex(mesh, fan, c->next_corner));
}

static int32_t top_corner(const weft_mesh_data *mesh, const weft_piece *fan) {
    int32_t top = 0;
    float least = FLT_MAX;
    for (int32_t i = 0; i < fan->triangles + 2; i++) {
        float y = weft_placed(mesh, 0, fan_vertex(mesh, fan, i)->y).y;
        top = y < least ? i : top;
        least = y < least ? y : least;
    }
    return top;
}

static void draw_slice(const weft_target *target, const weft_paint *paint,
                       const weft_corners *slice, weft_box area) {
    weft_box box = weft_box_intersect(weft_corners_box(slice), area);
    if (weft_box_is_empty(box)) return;
    const weft_point *at = slice->at;
    if (at[0].y == at[1].y && at[1].x == at[2].x && at[2].y == at[3].y && at[3].x == at[0].x)
        weft_paint_box(target, paint, box);
    else
        weft_paint_convex(target, paint, slice, box);
}

/* However a convex shape is cut up between its corners, it covers the same pixels. A fan's own
 * triangles each cross most of its rows; slices from the top down hardly share any. */
static WEFT_NOINLINE void draw_fan(const weft_mesh_data *mesh, const weft_target *target,
                                   const weft_piece *fan, weft_box area) {
    uint32_t color = weft_vertex_color(mesh, fan_vertex(mesh, fan, 0));
    weft_paint paint = weft_paint_of(NULL, color, mesh->material.blend);
    int32_t top = top_corner(mesh, fan);
    weft_point start = weft_vertex_point(mesh, fan_vertex(mesh, fan, top));
    chain one = {start, start, top, 1}, other = {start, start, top, -1};
    advance(&one, mesh, fan);
    advance(&other, mesh, fan);
    advance(one.next.y <= other.next.y ? &one : &other, mesh, fan);
    for (int32_t left = fan->triangles; left > 0; left -= 2) {
        weft_corners slice = {{other.at, one.at}, NULL, 4};
        bool one_is_first = one.next.y <= other.next.y;
        chain *first = one_is_first ? &one : &other;
        advance(first, mesh, fan);
        weft_point between = first->at;
        chain *second = one.next.y <= other.next.y ? &one : &other;
        if (left > 1) advance(second, mesh, fan);
        bool same = left == 1 || second == first;
        slice.at[2] = !same ? one.at : one_is_first ? between : other.at;
        slice.at[3] = !same ? other.at : one_is_first ? one.at : between;
        draw_slice(target, &paint, &slice, area);
    }
}

/* Greys have the same ramp three times. */
static void find_shades(weft_ramp shades[4], const weft_corners *corners,
                        const uint32_t colors[3]) {
    int32_t channels[3] = {-1, -1, -1};
    for (uint32_t i = 0; i < 4; i++) {
        int32_t difference = 0;
        WEFT_UNROLL for (size_t k = 0; k < 3; k++) {
            int32_t channel = (int32_t)(colors[k] >> 8 * i & 255);
            difference |= channel ^ channels[k];
            channels[k] = channel;
        }
        shades[i] = difference || i == 0 ? weft_shade_ramp(corners, channels) : shades[i - 1];
    }
}

static void map_triangle(weft_mapping *mapping, const weft_mesh_data *mesh, size_t position,
                         const weft_corners *corners) {
    const weft_material *material = &mesh->material;
    int32_t u[3], v[3];
    for (size_t i = 0; i < 3; i++) {
        weft_point texel = weft_vertex_texel(material->texels, weft_vertex_at(mesh, position + i));
        u[i] = texel.x;
        v[i] = texel.y;
    }
    weft_start_mapping(mapping, material, weft_whole_texture(material));
    mapping->u = weft_texel_ramp(corners, u, material->bilinear);
    mapping->v = weft_texel_ramp(corners, v, material->bilinear);
}

/* False if it has to be drawn like any other triangle. */
WEFT_INLINE bool draw_sliver(const weft_mesh_data *mesh, const weft_target *target, size_t position,
                             weft_box box) {
    weft_trio t = weft_trio_at(mesh, position);
    weft_shaded_corner corners[3] = {{weft_vertex_point(mesh, t.a), weft_vertex_color(mesh, t.a)},
                                     {weft_vertex_point(mesh, t.b), weft_vertex_color(mesh, t.b)},
                                     {weft_vertex_point(mesh, t.c), weft_vertex_color(mesh, t.c)}};
    return weft_draw_sliver(target, corners, mesh->material.blend, box);
}

static WEFT_NOINLINE void draw_triangle(const weft_mesh_data *mesh, const weft_target *target,
                                        const weft_piece *piece, weft_box box) {
    weft_vec2 positions[3];
    uint32_t colors[3];
    WEFT_UNROLL for (size_t i = 0; i < 3; i++) {
        const weft_vertex *at = weft_vertex_at(mesh, piece->position + i);
        positions[i] = weft_placed(mesh, at->x, at->y);
        colors[i] = weft_vertex_color(mesh, at);
    }
    weft_corners corners;
    weft_snap_corners(&corners, positions, 3);
    weft_paint paint = weft_paint_of(NULL, colors[0], mesh->material.blend);
    weft_mapping mapping;
    weft_ramp shades[4];
    if (piece->shape == WEFT_PIECE_TEXTURED_TRIANGLE) {
        map_triangle(&mapping, mesh, piece->position, &corners);
        paint.texels = mesh->material.texels;
        weft_set_mapping(&paint, &mapping);
    }
    if (colors[0] != colors[1] || colors[0] != colors[2]) {
        find_shades(shades, &corners, colors);
        weft_set_shades(&paint, shades);
    }
    weft_paint_convex(target, &paint, &corners, box);
}

/* Draws the blits in one colour from `first` on with one paint, and returns the last of them. */
static WEFT_NOINLINE const weft_piece *draw_blits(const weft_mesh_command *self,
                                                  const weft_target *target,
                                                  const weft_piece *first, weft_box area) {
    weft_blit blits[WEFT_PIECES_A_COMMAND];
    int32_t count = 0;
    const weft_piece *piece = first, *end = self->pieces + self->count;
    for (; piece != end && piece->shape == WEFT_PIECE_BLIT && piece->color == first->color;
         piece++) {
        weft_box box = weft_box_intersect(weft_box_of(piece->bounds), area);
        blits[count] = weft_blit_of(box, piece->u + box.x0 - piece->bounds.x0,
                                    piece->v + box.y0 - piece->bounds.y0);
        count += !weft_box_is_empty(box);
    }
    weft_paint paint = weft_material_paint(&self->mesh->material);
    paint.color = first->color;
    weft_paint_blits(target, &paint, blits, count);
    return piece - 1;
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_mesh_command *self = (const weft_mesh_command *)command;
    const weft_mesh_data *mesh = self->mesh;
    for (const weft_piece *piece = self->pieces; piece != self->pieces + self->count; piece++) {
        weft_box box = weft_box_intersect(weft_box_of(piece->bounds), area);
        if (weft_box_is_empty(box)) continue;
        switch (piece->shape) {
        case WEFT_PIECE_FILL: weft_fill_box(target, box, piece->color, mesh->material.blend); break;
        case WEFT_PIECE_BLIT: piece = draw_blits(self, target, piece, area); break;
        case WEFT_PIECE_QUAD: draw_quad(mesh, target, piece->position, box); break;
        case WEFT_PIECE_FAN: draw_fan(mesh, target, piece, box); break;
        default:
            if (piece->shape != WEFT_PIECE_TRIANGLE || !weft_is_sliver(box) ||
                !draw_sliver(mesh, target, piece->position, box))
                draw_triangle(mesh, target, piece, box);
        }
    }
}

WEFT_INLINE uint64_t hash_outline(uint64_t hash, const weft_mesh_data *mesh,
                                  const weft_piece *piece) {
    weft_trio t = weft_trio_at(mesh, piece->position);
    hash = weft_hash_pair(hash, weft_pack(t.a->color), weft_pack(t.b->color));
    hash =
        weft_hash_pair(hash, weft_pack(t.c->color), piece->shape == WEFT_PIECE_FAN && piece->hub);
    hash = weft_hash_words(weft_hash_words(weft_hash_words(hash, t.a, 2), t.b, 2), t.c, 2);
    for (int32_t i = 1; i < piece->triangles; i++)
        hash = weft_hash_words(hash, fan_vertex(mesh, piece, i + 2), 2);
    return hash;
}

static uint64_t hash_textured(uint64_t hash, const weft_mesh_data *mesh, const weft_piece *piece) {
    for (size_t i = 0; i < 3; i++)
        hash = weft_hash_words(hash, weft_vertex_at(mesh, piece->position + i), 5);
    return weft_hash(hash, piece->shape);
}

/* A part for each piece, hashed by content alone, so that one more glyph early in a mesh does not
 * make the rest of it look new. What is flat does not change with the texture. */
static void report(const weft_command *command, weft_parts *parts) {
    const weft_mesh_command *self = (const weft_mesh_command *)command;
    const weft_mesh_data *mesh = self->mesh;
    uint64_t placing = weft_hash_words(weft_hash_words(0, &mesh->scale, 2), &mesh->offset, 2);
    uint32_t tag = 'm' << 1 | (uint32_t)mesh->straight_alpha;
    uint64_t flat = weft_hash_pair(placing, tag, mesh->material.blend);
    uint64_t textured = weft_hash(placing, weft_hash_material(&mesh->material, tag));
    for (const weft_piece *piece = self->pieces; piece != self->pieces + self->count; piece++) {
        uint64_t hash;
        switch (piece->shape) {
        case WEFT_PIECE_FILL: hash = weft_hash(flat, piece->color); break;
        case WEFT_PIECE_BLIT:
            hash = weft_hash_pair(textured, piece->color, (uint32_t)piece->v << 16 | piece->u);
            break;
        case WEFT_PIECE_FAN:
        case WEFT_PIECE_TRIANGLE: hash = hash_outline(flat, mesh, piece); break;
        default: hash = hash_textured(textured, mesh, piece);
        }
        weft_add_part(parts, piece->bounds, hash);
    }
}

const weft_kind weft_mesh_kind = {"mesh", draw, report};
