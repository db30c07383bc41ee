#include "raster/shape/clipped.h"

#include "base/heap.h"

enum { TILE_WIDTH = WEFT_HAS_CACHES ? 32 : 8, TILE_HEIGHT = WEFT_HAS_CACHES ? 16 : 8 };

static void draw_inner(const weft_clipped_command *self, const weft_target *target, weft_box box) {
    if (!weft_box_is_empty(box)) self->inner->kind->draw(self->inner, target, box);
}

static void mix_back_row(const weft_clipped_command *self, const weft_target *target, weft_box row,
                         const uint32_t *before) {
    weft_contour contour;
    weft_start_contour(&contour, self->clip);
    weft_move_contour(&contour, row.y0);
    uint8_t coverage[TILE_WIDTH];
    for (int32_t x = row.x0; x < row.x1; x++)
        coverage[x - row.x0] = weft_coverage_byte(weft_contour_coverage(&contour, x));
    weft_mix_back(weft_target_at(target, row.x0, row.y0, weft_pixel_size(target->format)),
                  (const uint8_t *)before, coverage, row.x1 - row.x0, target->format);
}

static WEFT_NOINLINE void draw_tile(const weft_clipped_command *self, const weft_target *target,
                                    weft_box tile) {
    uint32_t before[TILE_HEIGHT][TILE_WIDTH];
    size_t size = weft_pixel_size(target->format);
    for (int32_t y = tile.y0; y < tile.y1; y++)
        weft_copy(before[y - tile.y0], weft_target_at(target, tile.x0, y, size),
                  (size_t)(tile.x1 - tile.x0) * size);
    draw_inner(self, target, tile);
    for (int32_t y = tile.y0; y < tile.y1; y++)
        mix_back_row(self, target, (weft_box){tile.x0, y, tile.x1, y + 1}, before[y - tile.y0]);
}

/* Where the contour's sides lie in any of the rows, the left one and the right one. */
static WEFT_NOINLINE void find_sides(weft_rounded clip, weft_box rows, weft_span sides[2]) {
    weft_contour contour;
    weft_start_contour(&contour, clip);
    sides[0] = sides[1] = (weft_span){rows.x1, rows.x0};
    for (int32_t y = rows.y0; y < rows.y1; y++) {
        weft_move_contour(&contour, y);
        for (size_t i = 0; i < 2; i++)
            sides[i] = (weft_span){weft_min(sides[i].x0, weft_max(contour.sides[i].x0, rows.x0)),
                                   weft_max(sides[i].x1, weft_min(contour.sides[i].x1, rows.x1))};
    }
    sides[1].x0 = weft_max(sides[1].x0, sides[0].x1);
}

static void draw_corner_rows(const weft_clipped_command *self, const weft_target *target,
                             weft_box rows) {
    weft_span sides[2];
    find_sides(self->clip, rows, sides);
    draw_inner(self, target, (weft_box){sides[0].x1, rows.y0, sides[1].x0, rows.y1});
    for (size_t i = 0; i < 2; i++)
        for (int32_t x = sides[i].x0; x < sides[i].x1; x += TILE_WIDTH)
            draw_tile(self, target,
                      (weft_box){x, rows.y0, weft_min(x + TILE_WIDTH, sides[i].x1), rows.y1});
}

static void draw(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_clipped_command *self = (const weft_clipped_command *)command;
    weft_box between = weft_between_corners(self->clip);
    for (weft_box rows = area; rows.y0 < area.y1; rows.y0 = rows.y1) {
        bool straight = rows.y0 >= between.y0 && rows.y0 < between.y1;
        rows.y1 = weft_min(area.y1, straight ? between.y1 : rows.y0 + TILE_HEIGHT);
        (straight ? draw_inner : draw_corner_rows)(self, target, rows);
    }
}

static void report(const weft_command *command, weft_parts *parts) {
    const weft_clipped_command *self = (const weft_clipped_command *)command;
    weft_part *found = parts->next;
    size_t merged = parts->merged;
    self->inner->kind->parts(self->inner, parts);
    /* With no room, the inner parts joined one from before. */
    if (found == parts->next && merged != parts->merged) found--;
    for (; found != parts->next; found++)
        if (weft_touches_corner(self->clip, weft_box_of(found->bounds)))
            found->hash = weft_hash_bytes(found->hash, &self->clip, sizeof self->clip);
}

/* Called only if the inner command is a prepared one. */
static void prepare(weft_command *command, const weft_preparation *preparation) {
    weft_command *inner = ((weft_clipped_command *)command)->inner;
    ((const weft_prepared_kind *)inner->kind)->prepare(inner, preparation);
}

const weft_prepared_kind weft_clipped_kind = {{"clipped", draw, report}, prepare};
