/* Tiled's four orientations, as a lattice and as positions in pixels. */
#include "tiled.h"

#include <base/fixed.h>

static weft_lattice_record lattice_of(int32_t width, int32_t height, int32_t step_x, int32_t shift,
                                      int32_t half_steps_y, uint8_t rows) {
    return (weft_lattice_record){weft_to_le16(width),
                                 weft_to_le16(height),
                                 weft_to_le16(step_x),
                                 weft_to_le16(shift),
                                 weft_to_le16(half_steps_y),
                                 rows,
                                 0};
}

/* A staggered map is one of hexagons whose flat sides have no length. */
static weft_lattice_record staggered_lattice(const map *m) {
    bool along_x = xml_choice(m->root, "staggeraxis", "y|x");
    int32_t side = (int32_t)xml_int(m->root, "hexsidelength", 0, MAP_MAX_TILE_SIDE, 0);
    if (m->orientation != HEXAGONAL) side = 0;
    int32_t width = MAX(m->tile_width & ~1, 2), height = MAX(m->tile_height & ~1, 2);
    int32_t side_x = along_x ? side : 0, side_y = along_x ? 0 : side;
    int32_t column_width = (width - side_x) / 2 + side_x;
    int32_t row_height = (height - side_y) / 2 + side_y;
    weft_lattice_record lattice =
        lattice_of(width, height, column_width * 2, column_width, row_height * 2,
                   along_x ? WEFT_ROWS_ALTERNATE : WEFT_ROWS_STRAIGHT);
    if (xml_choice(m->root, "staggerindex", "odd|even")) lattice.flags = WEFT_LATTICE_SHIFTS_EVEN;
    return lattice;
}

void read_lattice(map *m) {
    m->orientation = xml_choice(m->root, "orientation", "orthogonal|isometric|staggered|hexagonal");
    m->infinite = xml_int(m->root, "infinite", 0, 1, 0);
    m->columns = (int32_t)xml_int(m->root, "width", 0, WEFT_MAX_MAP_SIDE, -1);
    m->rows = (int32_t)xml_int(m->root, "height", 0, WEFT_MAX_MAP_SIDE, -1);
    int32_t width = m->tile_width = (int32_t)xml_int(m->root, "tilewidth", 1, MAP_MAX_TILE_SIDE, 0);
    int32_t height = m->tile_height =
        (int32_t)xml_int(m->root, "tileheight", 1, MAP_MAX_TILE_SIDE, 0);
    if (m->orientation == ORTHOGONAL) {
        uint32_t order =
            xml_choice(m->root, "renderorder", "right-down|left-down|right-up|left-up");
        m->lattice = lattice_of(width, height, width, 0, height * 2, WEFT_ROWS_STRAIGHT);
        m->lattice.flags = (uint8_t)(order * WEFT_LATTICE_LEFTWARD);
    } else if (m->orientation == ISOMETRIC) {
        m->lattice = lattice_of(width, height, width, width / 2, height, WEFT_ROWS_DIAGONAL);
    } else {
        m->lattice = staggered_lattice(m);
    }
    if (!weft_lattice_holds(&m->lattice, (uint32_t)m->columns, (uint32_t)m->rows))
        xml_fail(m->root, "%dx%d tiles is too large: the limit is %d pixels a side", m->columns,
                 m->rows, WEFT_MAX_MAP_SIDE);
}

/* From cells, to the top corner of an isometric one. */
static weft_vec2 projected(const map *m, float column, float row) {
    int32_t origin = m->rows * m->tile_width / 2;
    return (weft_vec2){(column - row) * (float)m->tile_width / 2 + (float)origin,
                       (column + row) * (float)m->tile_height / 2};
}

weft_vec2 cell_origin(const map *m, int32_t column, int32_t row) {
    const weft_lattice_record *l = &m->lattice;
    if (m->orientation == ISOMETRIC) {
        weft_vec2 top = projected(m, (float)column, (float)row);
        return (weft_vec2){top.x - (float)weft_u16(l->shift), top.y};
    }
    float rows_a_cell = l->rows == WEFT_ROWS_ALTERNATE ? 2 : 1;
    return (weft_vec2){(float)column * (float)weft_u16(l->step_x) / rows_a_cell,
                       (float)row * (float)weft_u16(l->half_steps_y) / 2 * rows_a_cell};
}

weft_vec2 object_position(const map *m, weft_vec2 position) {
    if (m->orientation != ISOMETRIC) return position;
    return projected(m, position.x / (float)m->tile_height, position.y / (float)m->tile_height);
}

static weft_rect rect_of(const map *m, weft_box c) {
    if (m->orientation == ISOMETRIC)
        return (weft_rect){
            projected(m, (float)c.x0, (float)c.y1).x, projected(m, (float)c.x0, (float)c.y0).y,
            projected(m, (float)c.x1, (float)c.y0).x, projected(m, (float)c.x1, (float)c.y1).y};
    const weft_lattice_record *l = &m->lattice;
    weft_vec2 start = cell_origin(m, c.x0, c.y0), end = cell_origin(m, c.x1, c.y1);
    int32_t shift = weft_u16(l->shift), row_height = weft_u16(l->half_steps_y) / 2;
    bool alternate = l->rows == WEFT_ROWS_ALTERNATE;
    int32_t more_x = alternate ? weft_u16(l->cell_width) - shift : c.y1 - c.y0 > 1 ? shift : 0;
    int32_t more_y = !alternate        ? weft_u16(l->cell_height) - row_height
                     : c.x1 - c.x0 > 1 ? row_height
                                       : 0;
    return (weft_rect){start.x, start.y, end.x + (float)more_x, end.y + (float)more_y};
}

static int32_t floor_of(float value) {
    return weft_floor(weft_limit(value, 0x1p28f));
}

weft_box map_box(const map *m) {
    bool bounded = !m->infinite || weft_box_is_empty(m->used_cells);
    weft_rect r = rect_of(m, bounded ? (weft_box){0, 0, m->columns, m->rows} : m->used_cells);
    return (weft_box){
        floor_of(r.x0) + floor_of(m->offsets.x0), floor_of(r.y0) + floor_of(m->offsets.y0),
        floor_of(r.x1) - floor_of(-m->offsets.x1), floor_of(r.y1) - floor_of(-m->offsets.y1)};
}
