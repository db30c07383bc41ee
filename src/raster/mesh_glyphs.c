/* Most of an interface's triangles are glyphs: rectangles that start at their top left, take their
 * texels 1:1 and lie inside the clip. This finds the same pieces for them as mesh_pieces.c would,
 * four numbers at a time. Small cores have no use for that, and go without. */
#include "raster/mesh.h"

#if UINTPTR_MAX > UINT32_MAX

typedef float floats __attribute__((vector_size(16)));
typedef int32_t ints __attribute__((vector_size(16)));
typedef int32_t loose_ints __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint64_t halves __attribute__((vector_size(16)));

/* Lanes are left, top, right and bottom. */
typedef struct limits {
    floats scale, offset, texels;
    ints clip;
} limits;

WEFT_INLINE limits limits_of(const weft_cutter *cutter) {
    weft_vec2 scale = cutter->mesh->scale, offset = cutter->mesh->offset;
    const weft_texels *texels = cutter->mesh->material.texels;
    float width = (float)texels->width, height = (float)texels->height;
    weft_box clip = cutter->clip;
    return (limits){{scale.x, scale.y, scale.x, scale.y},
                    {offset.x, offset.y, offset.x, offset.y},
                    {width, height, width, height},
                    {clip.x0, clip.y0, clip.x1, clip.y1}};
}

WEFT_INLINE bool is_zero(ints lanes) {
    return (((halves)lanes)[0] | ((halves)lanes)[1]) == 0;
}

WEFT_INLINE ints swapped(ints lanes) {
    return (ints)(halves){((halves)lanes)[1], ((halves)lanes)[0]};
}

/* x, y, u and v, as bits. */
WEFT_INLINE ints numbers_of(const weft_vertex *vertex) {
    return *(const loose_ints *)(const void *)vertex;
}

/* The positions and texture coordinates of the edges, if the triangles are a rectangle in one
 * colour whose first two corners are the top ones. */
WEFT_INLINE bool find_edges(weft_trio t, weft_trio next, floats *edges, floats *uv) {
    bool in_rows = next.a == t.c && next.b == t.b;
    if (!in_rows && (next.a != t.a || next.b != t.c)) return false;
    uint32_t color = weft_pack(t.a->color);
    if ((weft_pack(t.b->color) ^ color) | (weft_pack(t.c->color) ^ color) |
        (weft_pack(next.c->color) ^ color))
        return false;
    ints first = numbers_of(t.a), beside = numbers_of(t.b);
    ints below = numbers_of(in_rows ? t.c : next.c), last = numbers_of(in_rows ? next.c : t.c);
    *edges = (floats)(halves){((halves)first)[0], ((halves)last)[0]};
    *uv = (floats)(halves){((halves)first)[1], ((halves)last)[1]};
    ints across = (first ^ last) & (ints){-1, 0, -1, 0};
    return is_zero((first ^ across ^ beside) | (last ^ across ^ below));
}

/* Gives the pixels, and how far from each its texel is. */
WEFT_INLINE bool find_blit(const limits *l, floats edges, floats uv, ints *box, ints *shift) {
    edges = edges * l->scale + l->offset;
    floats texels = uv * l->texels;
    if (!is_zero(~((edges >= 0) & (edges < 32768) & (uv >= 0) & (uv <= 1)))) return false;
    ints at = __builtin_convertvector(edges * WEFT_SUBPIXELS, ints);
    ints from = (__builtin_convertvector(texels * (2 * WEFT_SUBPIXELS), ints) + 1) >> 1;
    ints distance = from - at, far_sides = {0, 0, -1, -1};
    *box = (at + WEFT_SUBPIXELS / 2) >> 8;
    *shift = distance >> 8;
    ints outside = (*box ^ far_sides) < (l->clip ^ far_sides);
    ints empty = (*box >= swapped(*box)) & ~far_sides;
    return is_zero((distance ^ swapped(distance)) | (distance & 255) | outside | empty);
}

size_t weft_cut_glyphs(weft_cutter *restrict cutter, weft_mesh_command *restrict command,
                       size_t count, weft_box *bounds) {
    const weft_mesh_data *mesh = cutter->mesh;
    const limits l = limits_of(cutter);
    size_t position = cutter->position;
    weft_box all = *bounds;
    for (; count < WEFT_PIECES_A_COMMAND && cutter->end - position >= 6; count++, position += 6) {
        weft_trio t = weft_trio_at(mesh, position);
        floats edges, uv;
        ints at, shift;
        if (!find_edges(t, weft_trio_at(mesh, position + 3), &edges, &uv) ||
            !find_blit(&l, edges, uv, &at, &shift))
            break;
        weft_box box = {at[0], at[1], at[2], at[3]};
        weft_piece *piece = &command->pieces[count];
        piece->bounds = weft_bounds_of(box);
        piece->color = weft_vertex_color(mesh, t.a);
        piece->u = (uint16_t)(at + shift)[0];
        piece->v = (uint16_t)(at + shift)[1];
        piece->shape = WEFT_PIECE_BLIT;
        all = weft_box_union(all, box);
    }
    cutter->position = position;
    cutter->in_text = count == WEFT_PIECES_A_COMMAND;
    *bounds = all;
    return count;
}

#else

size_t weft_cut_glyphs(weft_cutter *restrict cutter, weft_mesh_command *restrict command,
                       size_t count, weft_box *bounds) {
    (void)cutter, (void)command, (void)bounds;
    return count;
}

#endif
