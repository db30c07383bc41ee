#include "raster/shape/round.h"

#include "draw/shape/style.h"

/* A shape is split, so that its middle hides what is under it, from this share of the canvas. */
enum { SMALLEST_SPLIT_SHARE = 16 };

static weft_rounded rounded_of(weft_box box, int32_t radius) {
    int32_t side = weft_min(box.x1 - box.x0, box.y1 - box.y0);
    return (weft_rounded){box, weft_min(radius, side / 2)};
}

static weft_box snapped_rect(weft_rect rect) {
    return (weft_box){weft_snap(rect.x0), weft_snap(rect.y0), weft_snap(rect.x1),
                      weft_snap(rect.y1)};
}

static weft_rounded circle_of(weft_vec2 center, float radius) {
    int32_t x = weft_snap(center.x), y = weft_snap(center.y), r = weft_snap_size(radius);
    return (weft_rounded){{x - r, y - r, x + r, y + r}, r};
}

/* The rows of a filled shape that it covers from side to side of `visible`; maybe none. */
static weft_box whole_rows(weft_rounded outer, weft_box visible) {
    weft_box inside = {(outer.box.x0 + 255) >> 8, (outer.box.y0 + outer.radius + 255) >> 8,
                       outer.box.x1 >> 8, (outer.box.y1 - outer.radius) >> 8};
    inside = weft_box_intersect(inside, visible);
    return inside.x0 == visible.x0 && inside.x1 == visible.x1 ? inside : (weft_box){0, 0, 0, 0};
}

static weft_status submit_pieces(weft_canvas *canvas, weft_round_command *round, weft_site site) {
    weft_box all = site.visible, middle = whole_rows(round->outer, all);
    bool hides = round->shape.ink.hides && !round->width && !round->sweep &&
                 !weft_box_is_empty(middle) &&
                 weft_box_area(middle) >= weft_box_area(canvas->box) / SMALLEST_SPLIT_SHARE;
    const int32_t rows[] = {all.y0, hides ? middle.y0 : all.y1, hides ? middle.y1 : all.y1, all.y1};
    weft_status status = WEFT_OK;
    for (size_t i = 0; i < 3 && status == WEFT_OK; i++) {
        site.visible = (weft_box){all.x0, rows[i], all.x1, rows[i + 1]};
        status = weft_submit_copy(canvas, &weft_round_kind, site, &round->shape.base, sizeof *round,
                                  i == 1 ? WEFT_COMMAND_OPAQUE : 0);
    }
    return status;
}

/* `round` has its contour, and its wedge if it is an arc. */
static weft_status submit(weft_canvas *canvas, weft_round_command *round, weft_width outline,
                          const weft_style *style) {
    round->width = weft_snap_size(outline.pixels);
    if (round->sweep) round->width = weft_min(round->width, round->outer.radius);
    weft_site site = weft_site_of(canvas, weft_touched(round->outer.box, 0));
    if (weft_box_is_empty(round->outer.box) || weft_box_is_empty(site.visible) ||
        (weft_is_given(outline) && round->width == 0))
        return WEFT_OK;
    weft_styling styling;
    styling.style = style;
    if (!weft_make_ink(canvas, &styling, round->outer.box)) return weft_drop(canvas);
    round->shape.ink = styling.ink;
    return submit_pieces(canvas, round, site);
}

static weft_status check_sizes(weft_status status, const void *places, size_t place_count,
                               const float *radius, const weft_width *outline) {
    status = weft_check_numbers(status, places, place_count, WEFT_MAX_COORDINATE);
    status = weft_check_numbers(status, radius, 1, WEFT_MAX_RADIUS);
    return weft_check_numbers(status, &outline->pixels, 1, WEFT_MAX_RADIUS);
}

static int32_t on_pixel_edge(int32_t position) {
    return weft_pixel_after(position) * 256;
}

weft_status weft_draw_rectangle(weft_canvas *canvas, const weft_rectangle *rectangle) {
    weft_status status = weft_check_style(canvas, rectangle, offsetof(weft_rectangle, style));
    if (status == WEFT_OK)
        status = check_sizes(status, &rectangle->rect, 4, &rectangle->radius, &rectangle->outline);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_box box = snapped_rect(rectangle->rect);
    if (rectangle->style.aliased)
        box = (weft_box){on_pixel_edge(box.x0), on_pixel_edge(box.y0), on_pixel_edge(box.x1),
                         on_pixel_edge(box.y1)};
    weft_round_command round = {.outer = rounded_of(box, weft_snap_size(rectangle->radius))};
    return submit(canvas, &round, rectangle->outline, &rectangle->style);
}

weft_status weft_draw_circle(weft_canvas *canvas, const weft_circle *circle) {
    weft_status status = weft_check_style(canvas, circle, offsetof(weft_circle, style));
    if (status == WEFT_OK)
        status = check_sizes(status, &circle->center, 2, &circle->radius, &circle->outline);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_round_command round = {.outer = circle_of(circle->center, circle->radius)};
    return submit(canvas, &round, circle->outline, &circle->style);
}

/* To the nearest unit. Past 2^14 turns a float holds next to no fraction of one. */
static int32_t in_turn_units(float radians) {
    return weft_floor(weft_limit(radians, 1e5f) * (WEFT_TURN / (2 * WEFT_PI)) + 0.5f);
}

weft_status weft_draw_arc(weft_canvas *canvas, const weft_arc *arc) {
    weft_status status = weft_check_style(canvas, arc, offsetof(weft_arc, style));
    if (status == WEFT_OK) {
        status = check_sizes(status, &arc->center, 2, &arc->radius, &arc->width);
        status = weft_check_numbers(status, &arc->start, 2, FLT_MAX);
    }
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    int32_t sweep = in_turn_units(arc->sweep);
    if (sweep == 0) return WEFT_OK;
    weft_round_command round = {.outer = circle_of(arc->center, arc->radius)};
    if (weft_abs(sweep) < WEFT_TURN) {
        round.start = (uint16_t)(in_turn_units(arc->start) + weft_min(sweep, 0));
        round.sweep = (uint16_t)weft_abs(sweep);
        round.capped = arc->round_caps && weft_is_given(arc->width);
    }
    return submit(canvas, &round, arc->width, &arc->style);
}

weft_status weft_draw_shadow(weft_canvas *canvas, const weft_shadow *shadow) {
    weft_status status = weft_check_style(canvas, shadow, offsetof(weft_shadow, style));
    if (status == WEFT_OK) {
        status = weft_check_numbers(status, &shadow->rect, 4, WEFT_MAX_COORDINATE);
        status = weft_check_numbers(status, &shadow->radius, 2, WEFT_MAX_RADIUS);
    }
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_shadow_command command;
    weft_box box = snapped_rect(shadow->rect);
    command.blur = weft_max(weft_snap(shadow->blur), 128);
    command.outer = rounded_of(box, weft_max(weft_snap(shadow->radius), command.blur));
    weft_site site = weft_site_of(canvas, weft_touched(box, command.blur));
    if (weft_box_is_empty(box) || weft_box_is_empty(site.visible)) return WEFT_OK;
    weft_styling styling;
    styling.style = &shadow->style;
    if (!weft_make_ink(canvas, &styling, box)) return weft_drop(canvas);
    command.shape.ink = styling.ink;
    return weft_submit_copy(canvas, &weft_shadow_kind, site, &command.shape.base, sizeof command,
                            0);
}
