/* A handheld's home screen. All of it is drawn in every frame, and only the cursor and the counter
 * are sent. */
#include "ui.h"

typedef struct entry {
    const char *name, *note, *icon;
    weft_color light, dark;
} entry;

static const entry entries[] = {
    {"Play", "3 saved", "30 d7 3e 30", UI_RGB(0xFF9A62), UI_RGB(0xF0447A)},
    {"Music", "128 songs", "5c ~5a 3a ~1a 1c ~1e 3e ~5e 5c 52 d0 da ~dc bc ~9c 9a ~98 b8 ~d8 da",
     UI_RGB(0xC58BFF), UI_RGB(0x7A4DF0)},
    {"Photos", "42 new", "0d 55 9b b8 ed 0d/b2 c2", UI_RGB(0x4FE0B4), UI_RGB(0x12A090)},
    {"Maps", "Offline", "06 d1 8e 68 06", UI_RGB(0x5CC8FF), UI_RGB(0x3472F0)},
    {"Settings", "", "03 e3 43 40 46/0b eb ab a8 ae", UI_RGB(0x9AA6CC), UI_RGB(0x5A648C)},
};

static demo_needs needs(const demo_stage *stage) {
    ui u = ui_of(stage, NULL);
    uint32_t commands = ui_is_fine(&u) ? 160 : 66;
    return (demo_needs){.textures = 1,
                        .commands = commands,
                        .parts = commands * (ui_is_fine(&u) ? 4 : 2),
                        .command_bytes = (size_t)commands * (ui_is_fine(&u) ? 220 : 144),
                        .detail = commands};
}

static void draw_battery(const ui *u, weft_vec2 right) {
    float line = ui_px(u, 0.8F), half = ui_px(u, 5) + (u->cramped ? 1.0F : 0.0F);
    float y = art_round(right.y), end = right.x - 2 * line;
    weft_rect body = {end - 4 * half, y - half, end, y + half};
    weft_draw_rectangle(u->canvas, &(weft_rectangle){body, 0.6F * half, weft_width_of(line),
                                                     .style.color = UI_MUTED});
    ui_box(u, (weft_rect){end + line, y - 2 * line, right.x, y + 2 * line}, line / 2, UI_MUTED);
    body = ui_inset(body, 2 * line, 2 * line);
    body.x1 -= art_round(half * 0.7F);
    ui_box(u, body, 0.25F * half, UI_COLOR(0x4FE0B4));
}

static void draw_search(const ui *u, weft_rect field, uint32_t frame) {
    float height = ui_height(field), y = ui_centre(field).y, side = art_round(0.5F * height);
    ui_box(u, field, height / 2, weft_rgba(4, 6, 24, 130));
    weft_draw_rectangle(u->canvas,
                        &(weft_rectangle){field, height / 2, weft_width_of(ui_px(u, 0.5F)),
                                          .style.color = weft_rgba(170, 190, 255, 60)});
    strokes_draw(u->canvas, (stroke_pen){side, art_max(1, 1.2F * u->unit), UI_MUTED},
                 (weft_vec2){field.x0 + 0.4F * height, y - side / 2},
                 "ee aa ~8c 6c ~0c 06 ~00 60 ~c0 c6 ~c8 aa");
    float x = art_round(field.x0 + 1.15F * height), half = art_max(4.5F, 5.5F * u->unit);
    if (frame % DEMO_FRAMES_PER_SECOND < DEMO_FRAMES_PER_SECOND / 2)
        weft_draw_fill(u->canvas, &(weft_fill){{x, y - half, x + ui_px(u, 1), y + half},
                                               .color = UI_COLOR(0xFFC46B)});
    ui_label(u, (weft_vec2){x + ui_px(u, 2) + 2, y}, WEFT_ALIGN_LEFT, UI_MUTED, "Search");
}

static void draw_entry(const ui *u, weft_rect row, const entry *e, bool chosen) {
    float height = ui_height(row), y = ui_centre(row).y, pad = art_round(0.14F * height);
    if (chosen) {
        weft_rect glow = {row.x0 + pad, row.y0 + pad, row.x1 - pad, row.y1 + pad / 2};
        weft_draw_shadow(
            u->canvas, &(weft_shadow){glow, pad, 2 * pad, .style.color = weft_faded(e->dark, 120)});
        ui_shade(u, row, 0.3F * height, e->dark, e->light, false);
    }
    weft_rect rest = ui_inset(row, pad, pad), chip = ui_cut_left(&rest, ui_height(rest), 2 * pad);
    float side = ui_height(chip), inset = art_round(0.24F * side);
    if (chosen)
        ui_box(u, chip, 0.28F * side, weft_rgba(255, 255, 255, 60));
    else
        ui_shade(u, chip, 0.28F * side, e->light, e->dark, true);
    strokes_draw(u->canvas, (stroke_pen){side - 2 * inset, art_max(1, side / 15), UI_BRIGHT},
                 (weft_vec2){chip.x0 + inset, chip.y0 + inset}, e->icon);
    ui_label(u, (weft_vec2){rest.x0, y}, WEFT_ALIGN_LEFT, UI_BRIGHT, e->name);
    if (ui_width(rest) > 100 * art_max(1, u->unit))
        ui_label(u, (weft_vec2){rest.x1 - pad, y}, WEFT_ALIGN_RIGHT, chosen ? UI_BRIGHT : UI_MUTED,
                 e->note);
}

static void draw_list(const ui *u, weft_rect area) {
    const size_t rows = ART_COUNT(entries);
    float count = (float)rows, height = art_round(ui_height(area) / count - 3 * u->unit);
    float gap = (ui_height(area) - count * height) / (count - 1);
    for (size_t i = 0; i < ART_COUNT(entries); i++) {
        float top = art_round(area.y0 + (float)i * (height + gap));
        draw_entry(u, (weft_rect){area.x0, top, area.x1, top + height}, &entries[i], i == 0);
    }
}

/* Half of a tilted ring: the far one from 0, and the near one from half a turn. */
static void draw_ring(const ui *u, weft_vec2 center, float radius, float from) {
    enum { STEPS = 32 };
    weft_vec2 points[STEPS + 1];
    size_t steps = ui_is_fine(u) ? STEPS : STEPS / 2;
    weft_pose tilt = {center, {1.75F * radius, -0.42F * radius}, .angle = -0.32F};
    for (size_t i = 0; i <= steps; i++)
        points[i] = weft_pose_point(&tilt, weft_sincos(from + WEFT_PI * (float)i / (float)steps));
    weft_draw_polyline(u->canvas,
                       &(weft_polyline){points, steps + 1, weft_width_of(radius / 11),
                                        WEFT_CAP_ROUND, .style.color = UI_RGB(0xFFE6C4)});
}

static void draw_planet(const ui *u, weft_rect area) {
    static const weft_stop stops[] = {{0, UI_RGB(0xFFE0A0)},
                                      {0.3F, UI_RGB(0xFF9A62)},
                                      {0.62F, UI_RGB(0xE0407E)},
                                      {1, UI_RGB(0x3C2478)}};
    weft_vec2 center = ui_centre(area);
    float radius = art_min(0.235F * ui_width(area), 0.3F * ui_height(area));
    for (uint32_t i = 0; i < (ui_is_fine(u) ? 28U : 11U); i++) {
        /* These two steps spread points evenly over a square. */
        float x = art_fraction(0.1F + 0.7549F * (float)i),
              y = art_fraction(0.08F + 0.5698F * (float)i);
        weft_vec2 star = {art_mix(area.x0, area.x1, 0.06F + 0.84F * x + 0.05F * art_random(52, i)),
                          art_mix(area.y0, area.y1, 0.06F + 0.82F * y + 0.08F * art_random(53, i))};
        ui_disc(u, star, 0.4F + u->unit * (i % 3 ? 0.3F : 0.7F), i % 2 ? UI_MUTED : UI_BRIGHT);
    }
    ui_glow(u, center, 2.1F * radius, weft_rgba(220, 80, 170, 170));
    draw_ring(u, center, radius, 0);
    weft_vec2 lit = {center.x - 0.45F * radius, center.y - 0.55F * radius};
    weft_gradient light = {lit, {lit.x + 1.8F * radius, lit.y}, stops, ART_COUNT(stops), true};
    weft_draw_circle(u->canvas, &(weft_circle){center, radius, .style.gradient = &light});
    draw_ring(u, center, radius, WEFT_PI);
}

static void draw_counter_card(const ui *u, weft_rect card, const char *counter) {
    float x = ui_centre(card).x;
    ui_card(u, card);
    draw_planet(u, ui_cut_top(&card, ui_height(card) - 52 * u->unit, 0));
    ui_heading(u, (weft_vec2){x, card.y0 + 13 * u->unit}, WEFT_ALIGN_CENTER, 20 * u->unit,
               UI_BRIGHT, counter);
    ui_label(u, (weft_vec2){x, card.y0 + 35 * u->unit}, WEFT_ALIGN_CENTER, UI_MUTED,
             "frames drawn");
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    ui u = ui_of(stage, canvas);
    ui_digits counter = ui_number(stage->frame % 100000, 5);
    float gap = ui_px(&u, 12);
    weft_rect rest = ui_inset(u.screen, gap, gap);
    ui_backdrop(&u, (weft_vec2){0, 0}, UI_COLOR(0x3A2C86));

    weft_rect header = ui_cut_top(&rest, art_max(12, 22 * u.unit), ui_px(&u, 10));
    ui_heading(&u, weft_anchor_point(header, WEFT_ANCHOR_LEFT), WEFT_ALIGN_LEFT,
               art_max(11, 18 * u.unit), UI_BRIGHT, "Weft");
    weft_vec2 right = weft_anchor_point(header, WEFT_ANCHOR_RIGHT);
    draw_battery(&u, right);

    weft_rect list = rest;
    if (u.upright || u.cramped) {
        right.x -= art_max(26, 32 * u.unit);
        ui_label(&u, right, WEFT_ALIGN_RIGHT, UI_MUTED, counter.text);
    } else {
        list = ui_cut_left(&rest, 0.55F * ui_width(rest), gap);
        draw_counter_card(&u, rest, counter.text);
    }
    draw_search(&u, ui_cut_top(&list, art_max(15, 22 * u.unit), ui_px(&u, 8)), stage->frame);

    draw_list(&u, list);
}

const demo_scene demo_menu = {
    .name = "menu",
    .summary = "a home screen that is still, but for a cursor and a counter",
    .needs = needs,
    .open = demo_open_nothing,
    .draw = draw,
};
