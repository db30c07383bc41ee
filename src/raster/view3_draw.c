/* What a view does for each band: it draws the recorded triangles that reach it. */
#define WEFT_HOT
#include "raster/view3.h"

/* Flatter tiles would cut through more triangles than narrower ones. */
#define FEWEST_TILE_ROWS 16

typedef struct painter {
    weft_walk walk;
    weft_tile tile;
    weft_side side; /* that the brush and the placement are set up for */
    bool cleared;
    weft_texels texels;
    weft_brush3 brush;
    weft_placement place;
} painter;

static float channel(uint32_t color, int index) {
    return (float)(color >> 8 * index & 255) / 255;
}

static uint8_t faces_of(const weft_group *group) {
    if (group->shading == WEFT_SHADING_UNLIT) return WEFT_FACES_UNLIT;
    bool has_normals = group->clusters[2] & WEFT_HAS_NORMALS;
    return group->shading == WEFT_SHADING_GOURAUD && has_normals ? WEFT_FACES_SMOOTH
                                                                 : WEFT_FACES_FLAT;
}

/* Adding is blending with no alpha. */
static WEFT_NOINLINE void load_material(painter *p, const weft_group *group) {
    const weft_view3_command *view = p->walk.view;
    bool textured =
        group->texture.id && weft_find_texels(view->renderer, group->texture, &p->texels);
    weft_coat coat = {.texels = textured ? &p->texels : NULL,
                      .lamps = view->lamps,
                      .lamp_count = view->lamp_count,
                      .tint[3] = group->alpha == WEFT_ALPHA_ADDITIVE ? 0 : channel(group->tint, 3),
                      .fog_color = view->fog_color,
                      .faces = faces_of(group),
                      .cover = (uint8_t)weft_min(group->alpha, WEFT_COVER_BLEND),
                      .cutoff = group->cutoff,
                      .foggy = view->foggy,
                      .bilinear = textured && group->bilinear,
                      .repeat = textured && group->repeat,
                      .mipmaps = group->mipmaps,
                      .tests_depth = group->depth <= WEFT_DEPTH_TEST,
                      .writes_depth = group->depth == WEFT_DEPTH_TEST_AND_WRITE ||
                                      group->depth == WEFT_DEPTH_WRITE};
    for (int i = 0; i < 3; i++) {
        coat.ambient[i] = view->ambient[i] + channel(group->glow, i);
        coat.tint[i] = channel(group->tint, i);
    }
    weft_load_brush3(&p->brush, p->walk.kernels, &coat, &p->tile);
}

/* Normals go through the cofactors, scaled so that a tiny or huge transform keeps them in range. */
static WEFT_NOINLINE void place_side(painter *p, weft_side side) {
    const weft_view3_command *view = p->walk.view;
    weft_placement *place = &p->place;
    weft_aim_side(place, view, side);
    place->world = *weft_transform_of(view, side);
    if (view->foggy) weft_combine_row(view->fog, &place->world, place->fog);
    if (p->brush.coat.faces == WEFT_FACES_UNLIT) return;
    weft_vec3 rows[3], size = {FLT_MIN, 0, 0};
    for (int i = 0; i < 3; i++) {
        rows[i] = weft_row_axis(place->world.m[i]);
        size = weft_add3(size, weft_absolute3(rows[i]));
    }
    float scale = 1 / (size.x + size.y + size.z);
    for (int i = 0; i < 3; i++)
        place->normal[i] =
            weft_cross3(weft_scale3(rows[(i + 1) % 3], place->reversed ? scale : -scale),
                        weft_scale3(rows[(i + 2) % 3], scale));
}

static uint32_t select_triangles(const painter *p, const weft_record *record) {
    uint32_t shift = p->walk.view->row_shift;
    int32_t first = p->tile.area.y0 >> shift, last = (p->tile.area.y1 - 1) >> shift;
    uint8_t *triangles = p->walk.desk->triangles, *next = triangles;
    for (const weft_survivor *s = record->survivors, *end = s + record->count; s < end; s++) {
        bool reaches = ((s->last_row - first) | (last - s->first_row)) >= 0;
        if (!WEFT_HAS_CACHES && !reaches) continue; /* elsewhere a branch costs more */
        *next = s->triangle;
        next += reaches;
    }
    return (uint32_t)(next - triangles);
}

/* Small cores store two words at a time, and spend little on the loop. */
static void clear_depths(int32_t *depths, size_t count) {
    for (; !WEFT_HAS_CACHES && count >= 32; count -= 32, depths += 32) {
        WEFT_UNROLL for (int i = 0; i < 16; i++)((volatile weft_raw64 *)depths)[i] = 0;
    }
    weft_zero_words(depths, count);
}

static bool draw_record(weft_walk *walk, const weft_record *record) {
    painter *p = (painter *)walk;
    uint32_t count = select_triangles(p, record);
    if (!count) return true;
    if (!p->cleared) clear_depths(p->tile.depths, weft_box_area(p->tile.area));
    const weft_group *group = &walk->view->groups[record->side.group];
    bool new_group = !p->cleared || record->side.group != p->side.group;
    if (new_group) load_material(p, group);
    if (new_group || record->side.number != p->side.number) place_side(p, record->side);
    p->side = record->side;
    p->cleared = true;
    p->place.may_clip = record->may_clip;
    weft_cluster cluster;
    weft_read_cluster(group->clusters + record->cluster, &cluster);
    walk->kernels->draw(&p->brush, &p->place, &cluster, &walk->desk->bench, walk->desk->triangles,
                        count);
    return true;
}

static const weft_share *shares_of(const weft_view3_command *view) {
    return weft_scratch_at(view->scratch, view->shares);
}

static void draw_share(painter *p, const weft_share *share) {
    for (size_t at = share->first; at < share->end;) {
        const weft_record *record = weft_scratch_at(p->walk.view->scratch, at);
        if (!weft_box_is_empty(weft_box_intersect(weft_box_of(record->bounds), p->tile.area)))
            draw_record(&p->walk, record);
        at += weft_record_size(record);
    }
    p->walk.rest = share->rest;
    if (share->rest.from < share->rest.to) weft_walk_clusters(&p->walk);
}

static void draw_tile(painter *p, weft_box area) {
    const weft_view3_command *view = p->walk.view;
    bool has_room = area.x1 - area.x0 >= WEFT_WIDEST_VECTOR;
    p->walk.kernels = weft_solid_kernels_for(has_room ? p->tile.target->cpu : WEFT_CPU_PORTABLE);
    p->walk.area = p->tile.area = area;
    p->cleared = false;
    if (!view->share_count) draw_share(p, &(weft_share){.rest = {0, view->room}});
    for (uint32_t i = 0; i < view->share_count; i++) draw_share(p, shares_of(view) + i);
}

/* The part of `area` that records reach, which is all that needs depths. */
static weft_box busy_part(const weft_view3_command *view, weft_box area) {
    weft_box busy = {area.x1, area.y1, area.x0, area.y0};
    for (const weft_share *share = shares_of(view); share < shares_of(view) + view->share_count;
         share++) {
        if (share->rest.from < share->rest.to) return area;
        for (size_t at = share->first; at < share->end;) {
            const weft_record *record = weft_scratch_at(view->scratch, at);
            weft_box part = weft_box_intersect(weft_box_of(record->bounds), area);
            if (!weft_box_is_empty(part)) busy = weft_box_union(busy, part);
            at += weft_record_size(record);
        }
    }
    return view->share_count ? busy : area;
}

/* The size of the fewest equal pieces of at most `most`. */
static int32_t even_piece(int32_t length, int32_t most) {
    int32_t pieces = (length + most - 1) / most;
    return (length + pieces - 1) / pieces;
}

void weft_draw_view3_area(const weft_command *command, const weft_target *target, weft_box area) {
    const weft_view3_command *view = (const weft_view3_command *)command;
    area = busy_part(view, area);
    if (weft_box_is_empty(area)) return;
    weft_block own = weft_thread_scratch(view->scratch, target->thread);
    painter p;
    p.walk = (weft_walk){.view = view, .desk = own.data, .visit = draw_record};
    p.tile = (weft_tile){target, area, (int32_t *)(p.walk.desk + 1)};

    size_t depths = (own.size - sizeof(weft_desk)) / sizeof(int32_t);
    int32_t room = depths < INT32_MAX / 2 ? (int32_t)depths : INT32_MAX / 2;
    int32_t width = area.x1 - area.x0;
    int32_t rows = even_piece(area.y1 - area.y0, weft_max(room / width, FEWEST_TILE_ROWS));
    int32_t columns = even_piece(width, room / rows);
    for (int32_t y = area.y0; y < area.y1; y += rows)
        for (int32_t x = area.x0; x < area.x1; x += columns)
            draw_tile(&p, weft_box_intersect(weft_box_at(x, y, columns, rows), area));
}
