#include "raster/text.h"

#include "asset/pack.h"
#include "draw/lines.h"
#include "draw/textured.h"

#define GLYPHS_A_COMMAND 64

/* A checked call. */
typedef struct layout {
    weft_face face;
    const uint8_t *start, *end;
    int32_t x, y, scale;
    int32_t widest, line_step; /* before scaling */
    weft_align align;
} layout;

static weft_status find_face(const weft_renderer *renderer, weft_font font, weft_face *face,
                             weft_slot **slot) {
    if (font.cell_width | font.cell_height) {
        weft_texels texels;
        *slot = weft_find_texels(renderer, (weft_texture){font.id}, &texels);
        if (!*slot) return WEFT_ERROR_UNKNOWN_TEXTURE;
        return weft_sheet_face(face, font, &texels) ? WEFT_OK : WEFT_ERROR_BAD_GRID;
    }
    const weft_font_record *baked = weft_find_entry(renderer, font.id, WEFT_ASSET_FONT, slot);
    if (font.id && !baked) return WEFT_ERROR_UNKNOWN_FONT;
    *face = baked ? weft_baked_face(baked) : weft_builtin_face();
    return WEFT_OK;
}

static weft_status begin(const weft_renderer *renderer, const weft_text *text, layout *l,
                         weft_slot **slot) {
    if (!text->utf8) return WEFT_ERROR_NULL;
    if ((uint32_t)text->align > WEFT_ALIGN_RIGHT || (uint32_t)text->valign > WEFT_VALIGN_BASELINE)
        return WEFT_ERROR_BAD_ENUM;
    if (!weft_is_finite_vec2(text->at)) return WEFT_ERROR_NOT_FINITE;
    weft_status status = find_face(renderer, text->font, &l->face, slot);
    if (status != WEFT_OK) return status;
    l->start = (const uint8_t *)text->utf8;
    l->end = l->start + (text->length ? text->length : __builtin_strlen(text->utf8));
    l->x = weft_pixel_edge(text->at.x);
    l->y = weft_pixel_edge(text->at.y);
    l->scale = weft_max(text->scale, 1);
    bool wraps = text->wrap_width && text->wrap_width <= INT32_MAX;
    l->widest = wraps ? (int32_t)text->wrap_width / l->scale : INT32_MAX;
    l->line_step = weft_max(l->face.line_height + text->line_gap, 0);
    l->align = text->align;
    return WEFT_OK;
}

static int32_t line_x(const layout *l, int32_t width) {
    return l->x - (width * l->scale * (int32_t)l->align >> 1);
}

static weft_text_metrics measure(const layout *l, weft_valign valign) {
    int32_t width = 0, last_top = -l->line_step;
    uint32_t lines = 0;
    for (const uint8_t *at = l->start; at; lines++) {
        weft_line line = weft_break_line(&l->face, at, l->end, l->widest);
        width = weft_max(width, line.width);
        last_top = weft_min(last_top + l->line_step, WEFT_FARTHEST_PEN);
        at = line.next;
    }
    int32_t height = (last_top + l->face.line_height) * l->scale;
    int32_t ascent = l->face.ascent * l->scale;
    int32_t top = l->y - (valign == WEFT_VALIGN_BASELINE ? ascent : height * (int32_t)valign >> 1);
    return (weft_text_metrics){weft_box_at(line_x(l, width), top, width * l->scale, height),
                               lines,
                               width * l->scale,
                               height,
                               l->line_step * l->scale,
                               ascent};
}

weft_status weft_measure_text(const weft_renderer *renderer, const weft_text *text,
                              weft_text_metrics *metrics) {
    if (!renderer || !text || !metrics) return WEFT_ERROR_NULL;
    layout l;
    weft_slot *slot = NULL;
    weft_status status = begin(renderer, text, &l, &slot);
    if (status == WEFT_OK) *metrics = measure(&l, text->valign);
    return status;
}

/* Glyphs on their way into commands. */
typedef struct batch {
    weft_canvas *canvas;
    weft_text_command command;
    weft_box near;
    int32_t bottom;
    bool dropped;
    weft_placed_glyph glyphs[GLYPHS_A_COMMAND];
} batch;

static weft_box ink_of(const weft_glyph_run *run, const weft_placed_glyph *glyphs) {
    weft_box ink = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    const int32_t scale = run->scale;
    for (const weft_placed_glyph *g = glyphs, *end = g + run->count; g != end; g++)
        ink = weft_box_union(ink, weft_box_at(g->x, g->y, g->width * scale, g->height * scale));
    return weft_box_at(run->x + ink.x0, run->y + ink.y0, ink.x1 - ink.x0, ink.y1 - ink.y0);
}

static WEFT_NOINLINE void flush(batch *b) {
    weft_canvas *canvas = b->canvas;
    weft_glyph_run *run = &b->command.run;
    if (!run->count) return;
    run->glyphs = weft_keep(canvas, b->glyphs, run->count * sizeof *b->glyphs, false);
    weft_site site = {canvas->clip, b->bottom}; /* only a frame has a use for close bounds */
    if (canvas->list && run->glyphs)
        site.visible = weft_box_intersect(ink_of(run, b->glyphs), canvas->clip);
    weft_text_command *command =
        run->glyphs ? weft_start(canvas, &weft_text_kind, site, &b->command, sizeof b->command)
                    : NULL;
    b->dropped |= !command;
    if (command && canvas->list) {
        b->command.base = command->base;
        *command = b->command;
    }
    if (command) weft_finish(canvas, &command->base, 0);
    run->count = 0;
}

/* A glyph whose top left is in here is seen, and within reach of the command's origin. */
static weft_box near_part(const batch *b, weft_box clip) {
    const weft_glyph_run *run = &b->command.run;
    weft_box near = weft_box_intersect(clip, (weft_box){run->x + INT16_MIN, run->y + INT16_MIN,
                                                        run->x + INT16_MAX, run->y + INT16_MAX});
    return weft_box_is_empty(near) ? (weft_box){0, 0, 0, 0} : near;
}

/* A glyph that begins outside that part, or finds the command full. Returns whether it is seen. */
static WEFT_NOINLINE bool make_room(batch *b, weft_box box) {
    weft_glyph_run *run = &b->command.run;
    if (weft_box_is_empty(weft_box_intersect(box, b->canvas->clip))) return false;
    int32_t right = box.x0 - run->x, down = box.y0 - run->y;
    if (run->count < GLYPHS_A_COMMAND && right == (int16_t)right && down == (int16_t)down)
        return true;
    flush(b);
    run->x = box.x0;
    run->y = box.y0;
    b->near = near_part(b, b->canvas->clip);
    return true;
}

WEFT_INLINE void add(batch *b, weft_glyph glyph, int32_t x, int32_t y, int32_t scale) {
    weft_glyph_run *run = &b->command.run;
    bool plain = x >= b->near.x0 && y >= b->near.y0 && x < b->near.x1 && y < b->near.y1 &&
                 run->count < GLYPHS_A_COMMAND;
    if (!glyph.width ||
        (WEFT_UNLIKELY(!plain) &&
         !make_room(b, weft_box_at(x, y, glyph.width * scale, glyph.height * scale))))
        return;
    b->glyphs[run->count++] =
        (weft_placed_glyph){glyph.source, (int16_t)(x - run->x), (int16_t)(y - run->y),
                            (uint16_t)glyph.width, (uint16_t)glyph.height};
}

/* The plain start of a line of A8 cells, which needs no metrics. Returns how many bytes it took. */
static WEFT_NOINLINE int32_t add_cells(batch *b, const layout *l, const uint8_t *at,
                                       const uint8_t *end, int32_t x, int32_t y) {
    weft_glyph_run *run = &b->command.run;
    const weft_face *face = &l->face;
    const int32_t step = face->cell_width * l->scale;
    if (x < b->near.x0 || y < b->near.y0 || y >= b->near.y1 || face->first - 0x20 >= 0x60) return 0;
    int32_t most = weft_min((b->near.x1 - x) / step, GLYPHS_A_COMMAND - run->count);
    if (end - at < most) most = (int32_t)(end - at);
    const uint32_t first = face->first,
                   count = face->count < 0x80 - first ? face->count : 0x80 - first;
    const uint32_t columns = face->columns, width = (uint32_t)face->cell_width;
    const uint32_t to_next_row = (uint32_t)face->line_height * face->masks.stride - columns * width;
    const uint32_t per_row = 65536 / columns + 1; /* exact as a divisor of cells below 128 */
    weft_placed_glyph *to = b->glyphs + run->count;
    weft_placed_glyph glyph = {0, (int16_t)(x - run->x), (int16_t)(y - run->y), (uint16_t)width,
                               (uint16_t)face->line_height};
    int32_t taken = 0;
    for (uint32_t cell; taken < most && (cell = at[taken] - first) < count; taken++) {
        glyph.source = cell * width + (cell * per_row >> 16) * to_next_row;
        *to++ = glyph;
        glyph.x = (int16_t)(glyph.x + step);
    }
    run->count = (uint8_t)(run->count + taken);
    return taken;
}

/* Up to a line feed or `end`. Returns where the next line would begin, if it met one. */
static WEFT_NOINLINE const uint8_t *add_line(batch *b, const layout *l, const uint8_t *at,
                                             const uint8_t *end, int32_t x, int32_t y) {
    const weft_face *face = &l->face;
    int32_t taken = !WEFT_SMALLEST && face->cell_width && face->masks.bytes
                        ? add_cells(b, l, at, end, x, y)
                        : 0;
    at += taken;
    for (weft_pen pen = {taken * face->cell_width, 0}; at < end;) {
        weft_glyph glyph;
        if (WEFT_FOR_SPEED && WEFT_LIKELY(*at - 0x20u < 0x60)) { /* printable ASCII */
            glyph = weft_advance_plain(&pen, face, *at++);
        } else {
            uint32_t code_point = weft_take_code_point(&at, end);
            if (code_point == '\n') return at;
            weft_pen moved = pen; /* so that the pen itself can stay in registers */
            glyph = weft_advance(&moved, face, code_point);
            pen = moved;
        }
        add(b, glyph, x + glyph.left * l->scale, y + glyph.top * l->scale, l->scale);
    }
    return NULL;
}

static void add_lines(batch *b, const layout *l, int32_t top) {
    bool measures = l->align != WEFT_ALIGN_LEFT || l->widest != INT32_MAX;
    int32_t down = 0;
    for (const uint8_t *at = l->start; at && !b->dropped;) {
        weft_line line = {l->end, NULL, 0};
        if (measures) line = weft_break_line(&l->face, at, l->end, l->widest);
        at = add_line(b, l, at, line.end, line_x(l, line.width), top + down * l->scale);
        if (measures) at = line.next;
        down = weft_min(down + l->line_step, WEFT_FARTHEST_PEN);
    }
    flush(b);
}

/* Only a sheet that is no mask needs its texels. False if there is no room for them. */
static bool keep_material(weft_canvas *canvas, const weft_text *text, const layout *l,
                          weft_source *source) {
    source->material = (weft_material){.texture = source->slot, .tint = weft_pack_tint(text->tint)};
    if (canvas->list && source->slot) weft_use_slot(canvas->renderer, source->slot);
    if (l->face.masks.bytes) return true;
    static const weft_palette own = {NULL, 0};
    return weft_find_source(canvas, source, (weft_texture){text->font.id}, &own, false) ==
               WEFT_OK &&
           weft_keep_source(canvas, source);
}

weft_status weft_draw_text(weft_canvas *canvas, const weft_text *text) {
    layout l;
    weft_source source;
    weft_status status = weft_check_call(canvas, text);
    if (status == WEFT_OK) status = begin(canvas->renderer, text, &l, &source.slot);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if (source.slot && source.slot == canvas->surface)
        return weft_refuse(canvas, WEFT_ERROR_TEXTURE_IS_TARGET);
    if (!keep_material(canvas, text, &l, &source)) return weft_drop(canvas);

    weft_box box = {0, l.y, 0, 0};
    if (text->valign != WEFT_VALIGN_TOP || canvas->order.sort == WEFT_SORT_Y)
        box = measure(&l, text->valign).box;
    batch b;
    b.canvas = canvas;
    b.command.material = source.material;
    b.command.run.masks = l.face.masks;
    b.command.run.x = l.x;
    b.command.run.y = l.y;
    b.command.run.count = 0;
    b.command.run.scale = (uint8_t)l.scale;
    b.near = near_part(&b, canvas->clip);
    b.bottom = box.y1;
    b.dropped = false;
    uint32_t commands_before = canvas->list ? canvas->list->count : 0;
    add_lines(&b, &l, box.y0);
    if (!b.dropped) return WEFT_OK;
    if (canvas->list) canvas->list->count = commands_before; /* all of the text, or none */
    return weft_drop(canvas);
}
