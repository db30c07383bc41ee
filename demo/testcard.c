/* For bringing up a panel. A wrong offset cuts the white border, a wrong rotation or mirror moves
 * the arrow and the corners' names, and a wrong colour order or inversion belies the bars' names.
 * It draws only rectangles and text, so that it fits the smallest chips. */
#include "ui.h"

#define COMMANDS 30
#define GREYS 8

typedef struct card {
    weft_canvas *canvas;
    uint8_t scale; /* of text */
} card;

static const weft_color white = UI_RGB(0xFFFFFF), black = UI_RGB(0);

static demo_needs needs(const demo_stage *stage) {
    (void)stage;
    return (demo_needs){
        .textures = 1, .commands = COMMANDS, .command_bytes = 1500 + 36 * sizeof(void *)};
}

static void fill(const card *c, weft_rect rect, weft_color color) {
    weft_draw_fill(c->canvas, &(weft_fill){.rect = rect, .color = color});
}

static void print(const card *c, weft_rect area, weft_align align, weft_valign valign,
                  weft_color color, const char *text) {
    weft_vec2 at = {art_mix(area.x0, area.x1, (float)align / 2),
                    art_mix(area.y0, area.y1, (float)valign / 2)};
    weft_draw_text(c->canvas, &(weft_text){.utf8 = text,
                                           .at = at,
                                           .align = align,
                                           .valign = valign,
                                           .scale = c->scale,
                                           .tint = weft_tint_of(color)});
}

static void draw_arrow(const card *c, weft_rect area) {
    float x = art_round(ui_centre(area).x), step = art_max(1, art_round(ui_height(area) / 10));
    float y = art_round(ui_centre(area).y - 3.5F * step);
    for (int i = 0; i < 5; i++) {
        float half = (i < 4 ? (float)i + 0.5F : 1.5F) * step, top = y + (float)i * step;
        fill(c, (weft_rect){x - half, top, x + half, top + (i < 4 ? step : 3 * step)}, white);
    }
}

static void draw_bars(const card *c, weft_rect area) {
    static const char *const names[] = {"RED", "GREEN", "BLUE"};
    weft_rect mixed = area;
    area = ui_cut_top(&mixed, 0.62F * ui_height(area), 0);
    weft_rect greys = mixed;
    mixed = ui_cut_top(&greys, ui_height(mixed) / 2, 0);
    for (int i = 0; i < 3; i++) {
        weft_color pure = weft_rgb(i == 0 ? 255 : 0, i == 1 ? 255 : 0, i == 2 ? 255 : 0);
        weft_rect bar = ui_cut_left(&area, ui_width(area) / (float)(3 - i), 0);
        fill(c, bar, pure);
        print(c, bar, WEFT_ALIGN_CENTER, WEFT_VALIGN_MIDDLE, i == 1 ? black : white, names[i]);
        fill(c, ui_cut_left(&mixed, ui_width(bar), 0),
             weft_rgb((uint8_t)~pure.r, (uint8_t)~pure.g, (uint8_t)~pure.b));
    }
    /* With the two bytes of a pixel swapped, these turn into colours. */
    for (int i = 0; i < GREYS; i++) {
        uint8_t level = (uint8_t)(255 * i / (GREYS - 1));
        fill(c, ui_cut_left(&greys, ui_width(greys) / (float)(GREYS - i), 0),
             weft_rgb(level, level, level));
    }
}

static void draw_size(const card *c, weft_rect area, const demo_stage *stage) {
    char text[2 * sizeof(ui_digits)], *end = text;
    for (int side = 0; side < 2; side++) {
        ui_digits digits = ui_number((uint32_t)(side ? stage->height : stage->width), 1);
        for (const char *digit = digits.text; *digit; digit++) *end++ = *digit;
        *end++ = side ? '\0' : 'x';
    }
    print(c, area, WEFT_ALIGN_CENTER, WEFT_VALIGN_MIDDLE, white, text);
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    ui u = ui_of(stage, canvas);
    card c = {canvas, (uint8_t)art_min(art_max(u.unit, 1), 255)};
    weft_clear(canvas, white);
    fill(&c, ui_inset(u.screen, 1, 1), black);
    fill(&c, ui_inset(u.screen, 2, 2), UI_COLOR(0x202430));

    weft_rect rest = ui_inset(u.screen, 3 + ui_px(&u, 6), 3 + ui_px(&u, 4));
    print(&c, rest, WEFT_ALIGN_LEFT, WEFT_VALIGN_TOP, UI_MUTED, "TOP\nLEFT");
    print(&c, rest, WEFT_ALIGN_RIGHT, WEFT_VALIGN_BOTTOM, UI_MUTED, "BOTTOM RIGHT");
    float height = ui_height(rest);
    draw_arrow(&c, ui_cut_top(&rest, 0.22F * height, 0));
    draw_bars(&c, ui_cut_top(&rest, 0.54F * height, ui_px(&u, 4)));

    /* It moves, so that a partial update in the wrong place shows too. */
    weft_rect lane = ui_cut_top(&rest, ui_px(&u, 3), 0);
    float length = ui_width(lane) / GREYS,
          x = lane.x0 + length * (float)(stage->frame / 15 % GREYS);
    fill(&c, (weft_rect){x, lane.y0, x + length, lane.y1}, UI_COLOR(0xFFC46B));
    draw_size(&c, ui_cut_top(&rest, 0.6F * ui_height(rest), 0), stage);
}

const demo_scene demo_testcard = {
    .name = "testcard",
    .summary = "border, orientation and colour order, for bringing up a panel",
    .needs = needs,
    .open = demo_open_nothing,
    .draw = draw,
};
