#include "raster/tiles.h"

#include "pixel/stamp/stamp.h"

#define HAS_STAMPS (WEFT_HAS_X86 || WEFT_HAS_NEON)
#define CELLS_A_READ (HAS_STAMPS ? 64 : 16)
/* Still tiles of a row share a part, so that three layers of a small screen fit the default room.
 */
#define TILES_A_PART 8
#define FLIPS (WEFT_TILE_FLIP_X | WEFT_TILE_FLIP_Y | WEFT_TILE_FLIP_DIAGONAL)

typedef struct tile {
    weft_box source;
    weft_box box; /* on the screen */
    int32_t x, y; /* on the map */
    int32_t along;
    uint32_t flips;
    uint8_t kind;
    bool animated;
} tile;

WEFT_INLINE bool is_unscaled(const weft_grid *grid) {
    return grid->x.scale == 256 && grid->y.scale == 256;
}

/* Whether the cells meet edge to edge, and every tile is just its cell. */
static bool is_plain(const weft_tiling_record *tiling) {
    const weft_lattice_record *l = &tiling->lattice;
    return l->rows == WEFT_ROWS_STRAIGHT && !l->shift.raw && l->step_x.raw == l->cell_width.raw &&
           weft_u16(l->half_steps_y) == 2 * weft_u16(l->cell_height) && !tiling->shapes.count.raw;
}

/* Given the top left of its cell. A tile stands on its cell's bottom left corner. */
WEFT_INLINE void place(tile *t, const weft_grid *grid, const weft_tiling *tiling, uint32_t shown) {
    t->source = weft_tile_source(tiling, shown);
    int32_t width = t->source.x1 - t->source.x0, height = t->source.y1 - t->source.y0;
    bool transposed = t->flips & WEFT_TILE_FLIP_DIAGONAL;
    int32_t across = transposed ? height : width, down = transposed ? width : height;
    t->y += tiling->cell_height - down;
    if (tiling->shapes) {
        t->x += weft_i16(tiling->shapes[shown].x);
        t->y += weft_i16(tiling->shapes[shown].y);
    }
    if (is_unscaled(grid))
        t->box = weft_box_at(t->x + ((grid->x.origin + 128) >> 8),
                             t->y + ((grid->y.origin + 128) >> 8), across, down);
    else
        t->box = (weft_box){weft_screen_pixel(grid->x, t->x), weft_screen_pixel(grid->y, t->y),
                            weft_screen_pixel(grid->x, t->x + across),
                            weft_screen_pixel(grid->y, t->y + down)};
}

typedef void visitor(void *context, const tile *t, weft_box visible);

WEFT_INLINE void visit_cell(const weft_tiles_command *layer, const weft_tiling *tiling,
                            weft_box area, int32_t along, int32_t row, uint32_t cell,
                            visitor *visit, void *context) {
    const weft_lattice_record *lattice = &layer->grid.tiling->lattice;
    uint32_t number = (cell & WEFT_TILE_NUMBER) - 1;
    if (number >= tiling->count) return;
    uint32_t shown = weft_shown_tile(tiling, number, layer->time_ms);
    tile t = {.x = weft_place_x(lattice, along, row),
              .y = weft_place_y(lattice, row),
              .along = along,
              .flips = cell & FLIPS,
              .kind = tiling->tiles[shown].kind,
              .animated = tiling->tiles[number].frame_count != 0};
    if (t.kind == WEFT_TILE_CLEAR) return;
    place(&t, &layer->grid, tiling, shown);
    weft_box visible = weft_box_intersect(t.box, area);
    if (!weft_box_is_empty(visible)) visit(context, &t, visible);
}

/* Deals with what it can of the cells of some places, and returns a bit for each that is left. */
typedef uint64_t shortcut(void *context, weft_box places, const uint32_t *cells);

WEFT_INLINE void visit_row(const weft_tiles_command *layer, weft_box area, weft_box places,
                           int32_t row, shortcut *first_try, visitor *visit, void *context) {
    const weft_tiling tiling = weft_tiling_in(layer->grid.tiling);
    bool leftward = layer->grid.tiling->lattice.flags & WEFT_LATTICE_LEFTWARD;
    for (int32_t left = places.x1 - places.x0; left > 0; left -= CELLS_A_READ) {
        int32_t count = weft_min(left, CELLS_A_READ);
        int32_t first = leftward ? places.x0 + left - count : places.x1 - left;
        uint32_t cells[CELLS_A_READ];
        weft_read_cells(&layer->grid, first, row, count, cells);
        uint64_t rest =
            first_try ? first_try(context, weft_box_at(first, row, count, 1), cells) : UINT64_MAX;
        for (int32_t n = 0; n < count; n++) {
            if (rest != UINT64_MAX) { /* and so the order does not matter */
                if (!(rest >> n)) break;
                n += __builtin_ctzll(rest >> n);
            }
            int32_t i = leftward && rest == UINT64_MAX ? count - 1 - n : n;
            visit_cell(layer, &tiling, area, first + i, row, cells[i], visit, context);
        }
    }
}

WEFT_INLINE int32_t nth_row(const weft_grid *grid, weft_box places, int32_t n) {
    return grid->tiling->lattice.flags & WEFT_LATTICE_UPWARD ? places.y1 - 1 - n : places.y0 + n;
}

/* Gathers neighbours that share a paint into one call of the kernel. */
typedef struct painter {
    const weft_tiles_command *layer;
    const weft_target *target;
    weft_texels solid, solid_prepared; /* the texels again, for the tiles known to be opaque */
    uint32_t style;                    /* of the waiting blits: their flips, and 1 if opaque */
    const weft_texels *stamps;         /* for the tile kernel, if it can draw this layer */
    weft_box area;
    int32_t count;
    weft_blit blits[CELLS_A_READ];
} painter;

static weft_paint paint_for(const painter *p, uint32_t style) {
    weft_paint paint = weft_material_paint(&p->layer->material);
    if (style & 1) paint.texels = &p->solid;
    return paint;
}

static void flush(painter *p) {
    weft_paint paint = paint_for(p, p->style);
    paint.flip_x = p->style & WEFT_TILE_FLIP_X;
    paint.flip_y = p->style & WEFT_TILE_FLIP_Y;
    if (p->count) weft_paint_blits(p->target, &paint, p->blits, p->count);
    p->count = 0;
}

/* From `start` on the map, texels run from `from` up to `to`, or back if `flipped`. A centre on an
 * edge takes the texel before it, as coverage does. */
static weft_ramp ramp_of(weft_axis axis, int32_t start, int32_t from, int32_t to, bool flipped,
                         bool down) {
    uint64_t step = ((uint64_t)1 << 32) / (uint32_t)axis.scale;
    uint64_t first = (uint64_t)(128 - (axis.origin + (int64_t)start * axis.scale)) * step - 1;
    uint64_t slope = flipped ? -(step * 256) : step * 256;
    return (weft_ramp){flipped ? ((uint64_t)to << 32) - 1 - first : ((uint64_t)from << 32) + first,
                       down ? 0 : slope, down ? slope : 0};
}

static WEFT_NOINLINE void paint_mapped(painter *p, const tile *t, weft_box visible) {
    const weft_grid *grid = &p->layer->grid;
    bool transposed = t->flips & WEFT_TILE_FLIP_DIAGONAL;
    weft_box s = t->source, turned = transposed ? (weft_box){s.y0, s.x0, s.y1, s.x1} : s;
    weft_ramp across =
        ramp_of(grid->x, t->x, turned.x0, turned.x1, t->flips & WEFT_TILE_FLIP_X, false);
    weft_ramp down =
        ramp_of(grid->y, t->y, turned.y0, turned.y1, t->flips & WEFT_TILE_FLIP_Y, true);
    weft_mapping mapping = {
        .u = transposed ? down : across, .v = transposed ? across : down, .window = s};
    weft_paint paint = paint_for(p, t->kind == WEFT_TILE_OPAQUE);
    weft_set_mapping(&paint, &mapping);
    flush(p);
    weft_paint_box(p->target, &paint, visible);
}

WEFT_INLINE void paint_tile(void *context, const tile *t, weft_box visible) {
    painter *p = context;
    if (t->flips & WEFT_TILE_FLIP_DIAGONAL || !is_unscaled(&p->layer->grid)) {
        paint_mapped(p, t, visible);
        return;
    }
    uint32_t style = t->flips | (t->kind == WEFT_TILE_OPAQUE);
    if (style != p->style || p->count == CELLS_A_READ) flush(p);
    p->style = style;
    int32_t right = visible.x0 - t->box.x0, down = visible.y0 - t->box.y0;
    p->blits[p->count++] = weft_blit_of(
        visible, style & WEFT_TILE_FLIP_X ? t->source.x1 - 1 - right : t->source.x0 + right,
        style & WEFT_TILE_FLIP_Y ? t->source.y1 - 1 - down : t->source.y0 + down);
}

/* Tiles that stay in their cells do not overlap, and so may be drawn in any order. */
static const weft_texels *stampable(const weft_tiles_command *layer, const weft_target *target) {
    const weft_tiling_record *tiling = layer->grid.tiling;
    const weft_texels *texels = layer->material.texels;
    if (texels->prepared) texels = texels->prepared;
    bool in_cells =
        is_plain(tiling) && tiling->lattice.cell_width.raw == tiling->lattice.cell_height.raw &&
        weft_u16(tiling->lattice.cell_width) >= WEFT_NARROWEST_STAMP && tiling->tiles.count.raw;
    bool as_stored = texels->format == target->format && target->format != WEFT_FORMAT_RGB888 &&
                     !texels->key && layer->material.tint == WEFT_WHITE &&
                     is_unscaled(&layer->grid);
    return weft_tile_kernel_for(target->cpu) && in_cells && as_stored ? texels : NULL;
}

/* Clear for a cell that is empty or flipped, and no kind at all for an animated one. */
WEFT_INLINE uint32_t still_kind(const weft_tiling *tiling, uint32_t cell,
                                const weft_tile_record **record) {
    uint32_t known = -(uint32_t)(cell - 1 < tiling->count);
    *record = &tiling->tiles[(cell - 1) & known];
    return ((*record)->kind | (uint32_t)(*record)->frame_count << 8) & known;
}

/* Takes the tiles that are still, unflipped, of their full width and need no blending. Cells are
 * often empty at random, so there is no branch on them. */
static uint64_t stamp_cells(void *context, weft_box places, const uint32_t *cells) {
    const painter *p = context;
    if (!p->stamps) return UINT64_MAX;
    const weft_grid *grid = &p->layer->grid;
    const weft_tiling tiling = weft_tiling_in(grid->tiling);
    const int32_t side = tiling.cell_width, top = weft_screen_pixel(grid->y, places.y0 * side);
    const int32_t y = weft_max(top, p->area.y0), height = weft_min(top + side, p->area.y1) - y;
    const int32_t left = weft_screen_pixel(grid->x, places.x0 * side),
                  count = places.x1 - places.x0;
    const int32_t first = left < p->area.x0, end = count - (left + count * side > p->area.x1);
    if (height <= 0 || first >= end) return UINT64_MAX;
    weft_stamp opaques[CELLS_A_READ], cut_outs[CELLS_A_READ], *opaque = opaques,
                                                              *cut_out = cut_outs;
    ptrdiff_t others = 0;
    for (int32_t i = first; i < end; i++) {
        const weft_tile_record *record = NULL;
        uint32_t kind = still_kind(&tiling, cells[i], &record);
        *opaque = *cut_out =
            (weft_stamp){left + i * side, weft_u16(record->u), weft_u16(record->v)};
        opaque += kind == WEFT_TILE_OPAQUE;
        cut_out += kind == WEFT_TILE_CUT_OUT;
        others += cells[i] != 0;
    }
    weft_tile_kernel *kernel = weft_tile_kernel_for(p->target->cpu);
    weft_blit shared = {0, y, side, height, 0, y - top};
    if (opaque != opaques)
        kernel(p->target, p->stamps,
               &(weft_stamps){opaques, (int32_t)(opaque - opaques), shared, true});
    if (cut_out != cut_outs)
        kernel(p->target, p->stamps,
               &(weft_stamps){cut_outs, (int32_t)(cut_out - cut_outs), shared, false});
    uint64_t rest = (uint64_t)first | (uint64_t)(end != count) << (count - 1);
    if (others == (opaque - opaques) + (cut_out - cut_outs)) return rest;
    for (int32_t i = first; i < end; i++)
        rest |= (uint64_t)(still_kind(&tiling, cells[i], &(const weft_tile_record *){NULL}) -
                               WEFT_TILE_OPAQUE >
                           1)
                << i;
    return rest;
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_tiles_command *layer = (const weft_tiles_command *)command;
    painter p;
    p.layer = layer;
    p.target = target;
    p.style = 0;
    p.count = 0;
    p.stamps = stampable(layer, target);
    p.area = area;
    p.solid = *layer->material.texels;
    if (p.solid.prepared) {
        p.solid_prepared = *p.solid.prepared;
        p.solid.prepared = &p.solid_prepared;
    }
    p.solid.opaque = p.solid_prepared.opaque = true;
    weft_box places = weft_places_in(&layer->grid, area);
    for (int32_t n = 0; n < places.y1 - places.y0; n++)
        visit_row(layer, area, places, nth_row(&layer->grid, places, n),
                  HAS_STAMPS ? stamp_cells : NULL, paint_tile, &p);
    flush(&p);
}

typedef struct reporter {
    weft_parts *parts;
    uint64_t style, hash;
    weft_box box; /* of the open part; empty if there is none */
    int32_t group;
} reporter;

static void close_part(reporter *r) {
    if (!weft_box_is_empty(r->box)) weft_add_part(r->parts, weft_bounds_of(r->box), r->hash);
    r->box = (weft_box){0, 0, 0, 0};
    r->hash = r->style;
}

WEFT_INLINE void report_tile(void *context, const tile *t, weft_box visible) {
    reporter *r = context;
    if (t->animated || t->along / TILES_A_PART != r->group) close_part(r);
    r->group = t->along / TILES_A_PART;
    r->box = weft_box_is_empty(r->box) ? visible : weft_box_union(r->box, visible);
    weft_box s = t->source;
    r->hash = weft_hash_pair(r->hash, (uint32_t)s.x0 << 16 | (uint32_t)s.y0,
                             (uint32_t)s.x1 << 16 ^ (uint32_t)s.y1);
    r->hash =
        weft_hash_pair(r->hash, (uint32_t)t->box.x0 << 3 | t->flips >> 29, (uint32_t)t->box.y0);
    if (t->animated) close_part(r);
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_tiles_command *layer = (const weft_tiles_command *)command;
    const weft_grid *grid = &layer->grid;
    reporter r = {.parts = parts, .style = weft_hash_material(&layer->material, 'T')};
    /* Unscaled, a scroll by part of a pixel changes nothing. */
    if (!is_unscaled(grid))
        r.style = weft_hash_words(weft_hash_words(r.style, &grid->x, 2), &grid->y, 2);
    r.hash = r.style;
    weft_box area = weft_box_of(command->bounds), places = weft_places_in(grid, area);
    for (int32_t n = 0; n < places.y1 - places.y0; n++) {
        visit_row(layer, area, places, nth_row(grid, places, n), NULL, report_tile, &r);
        close_part(&r);
    }
}

const weft_kind weft_tiles_kind = {"tiles", draw, report};

static bool row_is_opaque(const weft_tiles_command *layer, weft_box places, int32_t row) {
    const weft_tiling tiling = weft_tiling_in(layer->grid.tiling);
    uint32_t leaves_cell = tiling.cell_width != tiling.cell_height ? WEFT_TILE_FLIP_DIAGONAL : 0;
    for (int32_t along = places.x0; along < places.x1; along += CELLS_A_READ) {
        uint32_t cells[CELLS_A_READ];
        int32_t count = weft_min(places.x1 - along, CELLS_A_READ);
        weft_read_cells(&layer->grid, along, row, count, cells);
        for (int32_t i = 0; i < count; i++) {
            uint32_t number = (cells[i] & (WEFT_TILE_NUMBER | leaves_cell)) - 1;
            if (number >= tiling.count ||
                tiling.tiles[weft_shown_tile(&tiling, number, layer->time_ms)].kind !=
                    WEFT_TILE_OPAQUE)
                return false;
        }
    }
    return true;
}

bool weft_tiles_hide(const weft_tiles_command *layer) {
    const weft_grid *grid = &layer->grid;
    if (layer->material.tint < WEFT_OPAQUE || !is_plain(grid->tiling)) return false;
    weft_box area = weft_box_of(layer->base.bounds), places = weft_places_in(grid, area);
    const weft_lattice_record *lattice = &grid->tiling->lattice;
    weft_box covered = {weft_screen_pixel(grid->x, weft_place_x(lattice, places.x0, 0)),
                        weft_screen_pixel(grid->y, weft_place_y(lattice, places.y0)),
                        weft_screen_pixel(grid->x, weft_place_x(lattice, places.x1, 0)),
                        weft_screen_pixel(grid->y, weft_place_y(lattice, places.y1))};
    if (!weft_box_contains(covered, area)) return false;
    for (int32_t row = places.y0; row < places.y1; row++)
        if (!row_is_opaque(layer, places, row)) return false;
    return true;
}
