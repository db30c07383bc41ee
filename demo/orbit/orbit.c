/* A lit, textured space station of about 2,000 triangles, between 2D stars and a 2D HUD. */
#include "station.h"

enum { STARS = 40, INSTANCES = RIM_PIECES + HUB_PIECES + SPOKES + PANELS + 1, FINE_HEIGHT = 400 };

typedef struct state {
    station art;
    weft_transform3 transforms[INSTANCES];
    uint64_t room[];
} state;

static bool is_fine(const demo_stage *stage) {
    return stage->height >= FINE_HEIGHT && stage->width >= FINE_HEIGHT;
}

static demo_needs needs(const demo_stage *stage) {
    return (demo_needs){.state_bytes = sizeof(state) + station_bytes(is_fine(stage)),
                        .textures = 3,
                        .commands = STARS + 24,
                        .command_bytes = 4400,
                        .parts = 96,
                        .scratch_bytes = is_fine(stage) ? 96 * 1024 : 12 * 1024,
                        .detail = is_fine(stage)};
}

static weft_status open_scene(const demo_stage *stage) {
    state *s = stage->state;
    uint8_t *room = (uint8_t *)s->room;
    art_shop shop = {stage->renderer, room, room + station_bytes(is_fine(stage)), WEFT_OK};
    station_make(&s->art, &shop, is_fine(stage));
    return shop.status;
}

/* `count` copies of a piece around the station's axis. */
static weft_batch3 around_axis(weft_transform3 **next, const weft_transform3 *whole,
                               weft_batch3 batch, weft_vec3 angles, float y) {
    batch.transforms = *next;
    for (uint32_t i = 0; i < batch.count; i++) {
        angles.y += 2 * WEFT_PI / (float)batch.count;
        weft_transform3 piece = weft_place3(weft_xyz(0, y, 0), angles, weft_xyz(1, 1, 1));
        *(*next)++ = weft_combine3(whole, &piece);
    }
    return batch;
}

static weft_camera3 camera_at(const demo_stage *stage) {
    float seconds = art_seconds(stage);
    float distance = 3.1F * art_max(1, 1.15F * (float)stage->height / (float)stage->width);
    return (weft_camera3){
        .position = {0.5F * art_wave(seconds / 23), 0.3F * art_wave(seconds / 31), distance},
        .fov = 0.72F,
        .near_plane = 0.5F,
        .far_plane = 30};
}

/* Returns where the tip of the antenna is. */
static weft_vec3 draw_space(const demo_stage *stage, weft_canvas *canvas) {
    static const weft_light lights[] = {
        {.color = {255, 240, 215, 255}, .direction = {1, -0.7F, -0.75F}},
        {WEFT_LIGHT_POINT, {50, 100, 190, 255}, .position = {2.2F, -1.6F, 0.4F}, .range = 7}};
    state *s = stage->state;
    const station *art = &s->art;
    float seconds = art_seconds(stage), spin = 2 * WEFT_PI * art_fraction(seconds / 30);
    weft_vec3 zero = {0, 0, 0}, one = {1, 1, 1};
    weft_transform3 tilt =
        weft_place3(zero, weft_xyz(0.55F + 0.2F * art_wave(seconds / 19), 0, 0.35F), one);
    weft_transform3 turn = weft_place3(zero, weft_xyz(0, spin, 0), one);
    weft_transform3 whole = weft_combine3(&tilt, &turn), *next = s->transforms + 1;
    s->transforms[0] = weft_place3(weft_xyz(3.1F, -2.1F, -6),
                                   weft_xyz(0, 2 * WEFT_PI * art_fraction(seconds / 90), 0.3F),
                                   weft_xyz(2.5F, 2.5F, 2.5F));
    weft_batch3 batches[5] = {[4] = {&art->planet, &art->world, s->transforms, 1}};
    batches[0] =
        around_axis(&next, &whole, (weft_batch3){&art->rim, &art->hull, NULL, RIM_PIECES}, zero, 0);
    batches[1] =
        around_axis(&next, &whole, (weft_batch3){&art->hub, &art->hull, NULL, HUB_PIECES}, zero, 0);
    batches[2] = around_axis(&next, &whole, (weft_batch3){&art->spoke, &art->hull, NULL, SPOKES},
                             weft_xyz(WEFT_PI / 2, 0, 0), 0);
    batches[3] = around_axis(&next, &tilt, (weft_batch3){&art->panel, &art->cells, NULL, PANELS},
                             weft_xyz(0, -spin, 0), -0.62F);
    weft_draw_view3(canvas, &(weft_view3){.camera = camera_at(stage),
                                          .ambient = {48, 48, 62, 255},
                                          .lights = lights,
                                          .light_count = 2,
                                          .batches = batches,
                                          .batch_count = 5,
                                          .lasting = true});
    return weft_apply3(&tilt, weft_xyz(0, 0.85F, 0));
}

static void fill(weft_canvas *canvas, float x, float y, float width, float height,
                 weft_color color) {
    weft_draw_fill(canvas, &(weft_fill){.rect = weft_rect_at(x, y, width, height), .color = color});
}

static void label(weft_canvas *canvas, const char *text, weft_vec2 at, float unit,
                  weft_color color) {
    weft_draw_text(
        canvas,
        &(weft_text){.utf8 = text, .at = at, .scale = (uint8_t)unit, .tint = weft_tint_of(color)});
}

static void draw_hud(const demo_stage *stage, weft_canvas *canvas, weft_vec3 tip, float unit) {
    weft_color cyan = weft_rgb(110, 230, 255), pane = weft_rgba(16, 40, 70, 170);
    float bottom = (float)stage->height, seconds = art_seconds(stage);
    char orbit[] = "ORBIT 000";
    for (uint32_t i = 8, degrees = (uint32_t)(seconds * 4) % 360; i > 5; i--, degrees /= 10)
        orbit[i] = (char)('0' + degrees % 10);
    fill(canvas, 6 * unit, 6 * unit, 76 * unit, 28 * unit, pane);
    fill(canvas, 6 * unit, 6 * unit, 2 * unit, 28 * unit, weft_rgb(240, 104, 44));
    label(canvas, "WEFT ONE", (weft_vec2){12 * unit, 9 * unit}, unit, weft_rgb(255, 255, 255));
    label(canvas, orbit, (weft_vec2){12 * unit, 21 * unit}, unit, cyan);
    fill(canvas, 6 * unit, bottom - 34 * unit, 92 * unit, 28 * unit, pane);
    for (int i = 0; i < 2; i++) {
        float y = bottom - (float)(31 - 12 * i) * unit;
        label(canvas, i ? "AIR" : "PWR", (weft_vec2){10 * unit, y}, unit, cyan);
        fill(canvas, 34 * unit, y + 3 * unit,
             (20 + 40 * art_noise(90 + (uint32_t)i, seconds / 2)) * unit, 4 * unit, cyan);
    }
    weft_camera3 camera = camera_at(stage);
    weft_vec3 at;
    if (!weft_project3(&camera, weft_canvas_box(canvas), tip, &at)) return;
    fill(canvas, at.x, at.y - 16 * unit, unit, 14 * unit, weft_faded(cyan, 160));
    fill(canvas, at.x + unit, at.y - 26 * unit, 40 * unit, 13 * unit, pane);
    label(canvas, "UPLINK", (weft_vec2){at.x + 5 * unit, at.y - 24 * unit}, unit, cyan);
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    int32_t whole_unit =
        1 + (stage->height < stage->width ? stage->height : stage->width) / FINE_HEIGHT;
    float unit = (float)whole_unit;
    weft_clear(canvas, weft_rgb(4, 6, 16));
    for (uint32_t i = 0; i < STARS; i++)
        fill(canvas, art_random(91, i) * (float)stage->width,
             art_random(92, i) * (float)stage->height, unit, unit,
             art_mix_colors(weft_rgb(70, 80, 130), weft_rgb(255, 250, 235), art_random(93, i)));
    draw_hud(stage, canvas, draw_space(stage, canvas), unit);
}

const demo_scene demo_orbit = {
    .name = "orbit",
    .summary = "a lit, textured space station in 3D, under a 2D HUD",
    .needs = needs,
    .open = open_scene,
    .draw = draw,
};
