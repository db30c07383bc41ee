/* The instruments of an electric car: arcs, lines, polygons and gradients, with no image at all. */
#include "ui.h"

#define DIAL_START (0.75F * WEFT_PI)
#define DIAL_SWEEP (1.5F * WEFT_PI)
#define MOST_SAMPLES 96

typedef struct gauge {
    const char *unit;
    float top; /* of its scale */
    weft_color low, high;
} gauge;

static const gauge speed = {"km/h", 180, UI_RGB(0x3478FF), UI_RGB(0x4CF0E0)};
static const gauge power = {"kW", 240, UI_RGB(0xF0447A), UI_RGB(0xFFC85A)};

typedef struct scene_state {
    weft_vec2 trace[MOST_SAMPLES + 2]; /* the chart's line, and two corners below it */
} scene_state;

static demo_needs needs(const demo_stage *stage) {
    ui u = ui_of(stage, NULL);
    uint32_t commands = ui_is_fine(&u) ? 200 : 84;
    return (demo_needs){.state_bytes = sizeof(scene_state),
                        .textures = 1,
                        .commands = commands,
                        .parts = ui_is_fine(&u) ? 1200 : 190,
                        .command_bytes = (size_t)commands * (ui_is_fine(&u) ? 160 : 108),
                        .detail = commands};
}

/* These are shares of a gauge's scale. */
static float speed_at(float seconds) {
    return 0.56F + 0.2F * art_wave(seconds / 9) + 0.07F * art_wave(seconds / 3.1F + 0.2F);
}

static float power_at(float seconds) {
    return 0.5F + 0.22F * art_wave(seconds / 4.3F + 0.2F) + 0.14F * art_wave(seconds / 1.9F) +
           0.06F * art_wave(seconds / 0.83F);
}

static weft_vec2 on_dial(weft_vec2 center, float radius, float share) {
    weft_vec2 turn = weft_sincos(DIAL_START + DIAL_SWEEP * share);
    return (weft_vec2){center.x + radius * turn.x, center.y + radius * turn.y};
}

static void draw_ticks(const ui *u, weft_vec2 center, float radius) {
    int between = ui_is_fine(u) ? 5 : 1, count = (u->cramped ? 6 : 9) * between;
    for (int i = 0; i <= count; i++) {
        float share = (float)i / (float)count;
        bool major = i % between == 0;
        weft_draw_line(u->canvas,
                       &(weft_line){on_dial(center, 0.79F * radius, share),
                                    on_dial(center, (major ? 0.71F : 0.755F) * radius, share),
                                    weft_width_of(art_max(1, radius / (major ? 48.0F : 100.0F))),
                                    .style.color = major ? UI_MUTED : UI_COLOR(0x566088)});
    }
}

static void draw_needle(const ui *u, weft_vec2 center, float radius, float share, weft_color hub) {
    weft_pose pose = {center, {radius, radius}, .angle = DIAL_START + DIAL_SWEEP * share};
    weft_vec2 points[] = {{0, -0.045F}, {0.68F, -0.01F}, {0.68F, 0.01F}, {0, 0.045F}};
    for (size_t i = 0; i < ART_COUNT(points); i++) points[i] = weft_pose_point(&pose, points[i]);
    weft_draw_polygon(u->canvas, &(weft_polygon){points, 4, .style.color = UI_BRIGHT});
    ui_disc(u, center, 0.11F * radius, UI_BRIGHT);
    ui_disc(u, center, 0.06F * radius, hub);
}

static void draw_gauge(const ui *u, weft_rect card, const gauge *g, float share) {
    float radius = art_min(0.43F * ui_width(card), 0.43F * ui_height(card));
    weft_vec2 center = {ui_centre(card).x, ui_centre(card).y + 0.02F * radius};
    ui_card(u, card);
    ui_glow(u, center, radius, weft_faded(g->low, 90));
    weft_arc arc = {center,
                    radius,
                    DIAL_START,
                    DIAL_SWEEP,
                    weft_width_of(0.13F * radius),
                    true,
                    .style.color = UI_RGB(0x0A0C1E)};
    weft_draw_arc(u->canvas, &arc);
    weft_stop stops[] = {{0, g->low}, {1, g->high}};
    weft_gradient gradient = {on_dial(center, radius, 0), on_dial(center, radius, 0.66F), stops,
                              .count = 2};
    arc.sweep *= share;
    arc.style.gradient = &gradient;
    weft_draw_arc(u->canvas, &arc);
    draw_ticks(u, center, radius);
    draw_needle(u, center, radius, share, g->low);
    bool named = radius > 40;
    ui_heading(u, (weft_vec2){center.x, center.y + (named ? 0.56F : 0.72F) * radius},
               WEFT_ALIGN_CENTER, (named ? 0.34F : 0.4F) * radius, UI_BRIGHT,
               ui_number((uint32_t)(share * g->top), 1).text);
    if (named)
        ui_label(u, (weft_vec2){center.x, center.y + 0.91F * radius}, WEFT_ALIGN_CENTER, UI_MUTED,
                 g->unit);
}

/* The trace moves by whole pixels and its samples move with it, or it would shimmer. */
static size_t sample_trace(const ui *u, weft_rect plot, float seconds, weft_vec2 *points) {
    float step = art_round(art_max(3, ui_width(plot) / (MOST_SAMPLES - 4)) + 0.5F);
    float pixels_a_second = 30 * u->unit, scroll = art_round(seconds * pixels_a_second);
    float newest = art_round(scroll / step + 0.5F) * step;
    size_t count = (size_t)art_min(art_max(ui_width(plot), 0) / step + 3, MOST_SAMPLES);
    for (size_t i = 0; i < count; i++) {
        float x = newest - (float)i * step;
        points[i] =
            (weft_vec2){plot.x1 + x - scroll,
                        art_mix(plot.y1, plot.y0, power_at(art_max(60 + x / pixels_a_second, 0)))};
    }
    return count;
}

static void draw_trace(const ui *u, weft_rect plot, float seconds, weft_vec2 *points) {
    size_t count = sample_trace(u, plot, seconds, points);
    points[count] = (weft_vec2){points[count - 1].x, plot.y1};
    points[count + 1] = (weft_vec2){points[0].x, plot.y1};
    weft_stop under[] = {{0, weft_faded(power.low, 170)}, {.at = 1}};
    weft_gradient fade = {{0, plot.y0}, {0, plot.y1}, under, .count = 2};
    weft_stop along[] = {{0, power.high}, {0.8F, power.low}};
    weft_gradient heat = {fade.from, fade.to, along, .count = 2};
    weft_push_clip(u->canvas, (weft_box){(int32_t)plot.x0, (int32_t)plot.y0, (int32_t)plot.x1,
                                         (int32_t)plot.y1});
    weft_draw_polygon(u->canvas,
                      &(weft_polygon){points, count + 2, .lasting = true, .style.gradient = &fade});
    weft_draw_polyline(u->canvas, &(weft_polyline){points, count, weft_width_of(0.6F + u->unit),
                                                   .lasting = true, .style.gradient = &heat});
    weft_pop_clip(u->canvas);
}

static void draw_chart(const ui *u, weft_rect card, float seconds, weft_vec2 *points) {
    ui_card(u, card);
    weft_rect plot = ui_inset(card, ui_px(u, 10), ui_px(u, 7));
    weft_rect title = ui_cut_top(&plot, art_max(9, 11 * u->unit), ui_px(u, 2));
    ui_label(u, weft_anchor_point(title, WEFT_ANCHOR_LEFT), WEFT_ALIGN_LEFT, UI_BRIGHT, "Power");
    ui_label(u, weft_anchor_point(title, WEFT_ANCHOR_RIGHT), WEFT_ALIGN_RIGHT, UI_MUTED, "kW");
    for (int i = 1; i <= 3; i++) {
        float y = art_round(art_mix(plot.y0, plot.y1, (float)i / 3 - 0.1F));
        weft_draw_fill(u->canvas, &(weft_fill){{plot.x0, y, plot.x1, y + ui_px(u, 0.4F)},
                                               .color = weft_rgba(170, 190, 255, 26)});
    }
    draw_trace(u, plot, seconds, points);
}

static void draw_meter(const ui *u, weft_rect row, const char *name, uint32_t value, float share,
                       weft_color color) {
    float y = ui_centre(row).y - 2.5F * u->unit - 1, top = art_round(y + art_max(6, 8 * u->unit));
    ui_label(u, (weft_vec2){row.x0, y}, WEFT_ALIGN_LEFT, UI_MUTED, name);
    ui_label(u, (weft_vec2){row.x1, y}, WEFT_ALIGN_RIGHT, UI_BRIGHT, ui_number(value, 1).text);
    weft_rect bar = {row.x0, top, row.x1, top + ui_px(u, 4)};
    ui_box(u, bar, 2 * u->unit, UI_COLOR(0x0A0C1E));
    bar.x1 = art_round(art_mix(bar.x0, bar.x1, share));
    ui_box(u, bar, 2 * u->unit, color);
}

static void draw_meters(const ui *u, weft_rect card, float seconds) {
    float charge = 0.82F - 0.7F * art_fraction(seconds / 400);
    float revs = speed_at(seconds);
    ui_card(u, card);
    weft_rect rest = ui_inset(card, ui_px(u, 10), ui_px(u, 6));
    weft_rect first = ui_cut_top(&rest, ui_height(rest) / 2, 0);
    draw_meter(u, first, "Range km", (uint32_t)(charge * 520), charge, UI_COLOR(0x4FE0A4));
    draw_meter(u, rest, "Motor rpm", (uint32_t)(revs * 900) * 10, revs, UI_COLOR(0xA888FF));
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    ui u = ui_of(stage, canvas);
    float seconds = art_seconds(stage), gap = ui_px(&u, 8);
    weft_rect rest = ui_inset(u.screen, gap, gap), meters;
    ui_backdrop(&u, weft_anchor_point(u.screen, WEFT_ANCHOR_TOP), UI_COLOR(0x1C2860));

    float half = (ui_width(rest) - gap) / 2;
    weft_rect dials = ui_cut_top(&rest, art_min(0.62F * ui_height(rest), 1.05F * half), gap);
    draw_gauge(&u, ui_cut_left(&dials, half, gap), &speed, speed_at(seconds));
    draw_gauge(&u, dials, &power, power_at(60 + seconds));

    if (u.upright)
        meters = ui_cut_top(&rest, 0.46F * ui_height(rest), gap);
    else
        meters = ui_cut_left(&rest, art_max(0.34F * ui_width(rest), 100), gap);
    if (u.upright || !u.cramped)
        draw_meters(&u, meters, seconds);
    else
        rest.x0 = meters.x0;
    draw_chart(&u, rest, seconds, ((scene_state *)stage->state)->trace);
}

const demo_scene demo_dashboard = {
    .name = "dashboard",
    .summary = "two gauges, a scrolling chart and changing numbers, all from shapes",
    .needs = needs,
    .open = demo_open_nothing,
    .draw = draw,
};
