#include "ui.h"

ui ui_of(const demo_stage *stage, weft_canvas *canvas) {
    float width = (float)stage->width, height = (float)stage->height;
    float unit = art_min(art_max(width, height) / 320, art_min(width, height) / 240);
    return (ui){canvas, {0, 0, width, height}, unit, height > width, unit < 0.9F};
}

weft_rect ui_cut_top(weft_rect *rest, float height, float gap) {
    weft_rect piece = {rest->x0, rest->y0, rest->x1, rest->y0 + art_round(height)};
    rest->y0 = piece.y1 + gap;
    return piece;
}

weft_rect ui_cut_left(weft_rect *rest, float width, float gap) {
    weft_rect piece = {rest->x0, rest->y0, rest->x0 + art_round(width), rest->y1};
    rest->x0 = piece.x1 + gap;
    return piece;
}

void ui_shade(const ui *u, weft_rect rect, float radius, weft_color from, weft_color to,
              bool down) {
    weft_stop stops[] = {{0, from}, {1, to}};
    weft_gradient gradient = {{rect.x0, rect.y0},
                              {down ? rect.x0 : rect.x1, down ? rect.y1 : rect.y0},
                              stops,
                              .count = 2};
    weft_draw_rectangle(u->canvas, &(weft_rectangle){rect, radius, .style.gradient = &gradient});
}

void ui_box(const ui *u, weft_rect rect, float radius, weft_color color) {
    weft_draw_rectangle(u->canvas, &(weft_rectangle){rect, radius, .style.color = color});
}

void ui_disc(const ui *u, weft_vec2 center, float radius, weft_color color) {
    weft_draw_circle(u->canvas, &(weft_circle){center, radius, .style.color = color});
}

void ui_glow(const ui *u, weft_vec2 center, float radius, weft_color color) {
    weft_stop stops[] = {
        {0, color}, {0.35F, weft_faded(color, 140)}, {0.7F, weft_faded(color, 34)}, {.at = 1}};
    weft_gradient gradient = {center, {center.x + radius, center.y}, stops, 4, true};
    weft_draw_circle(u->canvas, &(weft_circle){center, radius, .style.gradient = &gradient});
}

void ui_backdrop(const ui *u, weft_vec2 light, weft_color color) {
    weft_color night = UI_COLOR(0x080A1C);
    weft_stop stops[] = {{0, color}, {0.5F, art_mix_colors(color, night, 0.68F)}, {1, night}};
    float reach = 0.62F * (u->screen.x1 + u->screen.y1);
    weft_gradient gradient = {light, {light.x + reach, light.y}, stops, 3, true};
    weft_clear(u->canvas, night);
    weft_draw_rectangle(u->canvas, &(weft_rectangle){u->screen, .style.gradient = &gradient});
}

void ui_card(const ui *u, weft_rect rect) {
    float radius = 10 * u->unit, drop = 3 * u->unit;
    weft_draw_shadow(u->canvas, &(weft_shadow){{rect.x0, rect.y0 + drop, rect.x1, rect.y1 + drop},
                                               radius,
                                               2 * drop,
                                               .style.color = weft_rgba(0, 0, 8, 150)});
    ui_shade(u, rect, radius, UI_COLOR(0x222848), UI_COLOR(0x141830), true);
    weft_draw_rectangle(u->canvas, &(weft_rectangle){rect, radius, weft_width_of(ui_px(u, 0.5F)),
                                                     .style.color = weft_rgba(170, 190, 255, 34)});
}

void ui_label(const ui *u, weft_vec2 at, weft_align align, weft_color color, const char *text) {
    if (ui_is_fine(u)) {
        strokes_write(u->canvas, (stroke_pen){7 * u->unit, 0.85F * u->unit, color}, at, align,
                      text);
        return;
    }
    weft_draw_text(u->canvas, &(weft_text){.utf8 = text,
                                           .at = {at.x, at.y + 3.25F},
                                           .align = align,
                                           .valign = WEFT_VALIGN_BASELINE,
                                           .tint = weft_tint_of(color)});
}

void ui_heading(const ui *u, weft_vec2 at, weft_align align, float height, weft_color color,
                const char *text) {
    if (height < 9)
        ui_label(u, at, align, color, text);
    else
        strokes_write(u->canvas, (stroke_pen){height, 0.125F * height + 0.1F, color}, at, align,
                      text);
}

ui_digits ui_number(uint32_t value, int least) {
    ui_digits digits = {{0}};
    int count = 1;
    for (uint32_t rest = value; rest > 9 || count < least; rest /= 10) count++;
    for (; count; value /= 10) digits.text[--count] = (char)('0' + value % 10);
    return digits;
}
