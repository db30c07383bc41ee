#include "script.h"

#include "fake_display.h"

#include <stdlib.h>
#include <string.h>

static weft_box random_box(random_case *scene, int32_t longest_side) {
    random_source *source = &scene->source;
    int32_t x = random_between(source, -4, scene->width - 1);
    int32_t y = random_between(source, -4, scene->height - 1);
    int32_t width = random_between(source, 1, longest_side);
    return weft_box_at(x, y, width, random_between(source, 1, longest_side));
}

/* Each side is the canvas's own half of the time, so that panels often cover it between them. */
static weft_box random_panel(random_case *scene) {
    random_source *source = &scene->source;
    weft_box box = {0, 0, scene->width, scene->height};
    if (random_one_in(source, 2)) box.x0 = random_between(source, 0, scene->width / 2);
    if (random_one_in(source, 2)) box.y0 = random_between(source, 0, scene->height / 2);
    if (random_one_in(source, 2)) box.x1 = random_between(source, scene->width / 2, scene->width);
    if (random_one_in(source, 2)) box.y1 = random_between(source, scene->height / 2, scene->height);
    return box;
}

static weft_order random_order(random_source *source, bool has_box) {
    static const int8_t passes[] = {WEFT_PASS_WORLD, WEFT_PASS_WORLD, WEFT_PASS_UI, -128, 127};
    static const int16_t layers[] = {0, 0, 0, 1, -1, 300, INT16_MIN, INT16_MAX};
    static const int32_t keys[] = {0, 0, 1, -1, 20, 64, 70000, INT32_MIN, INT32_MAX};
    weft_order order = {0};
    if (random_one_in(source, 2)) return order;
    order.pass = RANDOM_PICK(source, passes);
    order.layer = RANDOM_PICK(source, layers);
    order.key = RANDOM_PICK(source, keys);
    if (has_box && random_one_in(source, 2)) order.sort = WEFT_SORT_Y;
    return order;
}

static step random_step(script *s) {
    random_case *scene = &s->recorded;
    random_source *source = &scene->source;
    step made = {.kind = STEP_CALL, .color = random_color(source)};
    if (random_one_in(source, 3)) made.kind = random_one_in(source, 3) ? STEP_CUSTOM : STEP_PANEL;
    made.order = random_order(source, made.kind != STEP_CALL);
    made.clipped = random_below(source, 8) < (made.kind == STEP_CALL ? 4 : 1);
    made.clip = random_box(scene, 24);
    made.call =
        random_one_in(source, 30) ? random_call_of(scene, RANDOM_CLEAR) : random_draw_call(scene);
    bool large = made.kind == STEP_PANEL && random_one_in(source, 3);
    made.box = large ? random_panel(scene) : random_box(scene, 40);
    made.splittable = !random_one_in(source, 4);
    made.opaque = random_one_in(source, 3);
    made.versioned = !random_one_in(source, 20);
    bool can_round = made.kind == STEP_CUSTOM ? made.splittable : made.call.kind != RANDOM_CLEAR;
    if (can_round && random_one_in(source, 4)) made.clip_radius = random_position(source, 0, 12);
    return made;
}

static void insert(script *s, step added) {
    if (s->count == SCRIPT_STEPS) return;
    uint32_t at = random_below(&s->recorded.source, s->count + 1);
    memmove(&s->steps[at + 1], &s->steps[at], (s->count++ - at) * sizeof(step));
    s->steps[at] = added;
}

static step take_out(script *s, step *taken) {
    step copy = *taken;
    memmove(taken, taken + 1, (size_t)(&s->steps[--s->count] - taken) * sizeof(step));
    return copy;
}

void script_start(script *s) {
    random_source *source = &s->recorded.source;
    s->count = 0;
    s->clears = !random_one_in(source, 8);
    s->background = random_color(source);
    uint32_t count = 4 + random_below(source, random_one_in(source, 6) ? SCRIPT_STEPS - 4 : 10);
    while (s->count < count) insert(s, random_step(s));
}

static void move(random_case *scene, step *moved) {
    int32_t by = random_between(&scene->source, -3, 3);
    float distance = (float)by / 2;
    random_call *call = &moved->call;
    moved->box.y0 += by;
    moved->box.y1 += by;
    switch (call->kind) {
    case RANDOM_FILL: call->fill.rect.x1 += distance; break;
    case RANDOM_IMAGE: call->image.uv.x0 += distance / 8; break;
    case RANDOM_SPRITE: call->sprite.at.x += distance; break;
    case RANDOM_TEXT: call->text.letters[0] = call->text.letters[0] == 'A' ? 'B' : 'A'; break;
    case RANDOM_TILES:
        call->tiles.cells[0] ^= 1;
        call->tiles.desc.view.time_ms += 30;
        break;
    case RANDOM_MESH: call->mesh.vertices[1].y += distance; break;
    case RANDOM_VIEW: call->view.transforms[0][0].m[0][3] += distance / 8; break;
    case RANDOM_SHAPE: random_shape_nudge(&call->shape, distance); break;
    default: *call = random_call_of(scene, call->kind);
    }
}

static void edit_step(script *s, step *edited) {
    random_case *scene = &s->recorded;
    switch (random_below(&scene->source, 8)) {
    case 0: take_out(s, edited); break;
    case 1: insert(s, take_out(s, edited)); break;
    case 2: insert(s, *edited); break;
    case 3: edited->order = random_order(&scene->source, edited->kind != STEP_CALL); break;
    case 4: edited->clip.x1 += random_between(&scene->source, -3, 3); break;
    case 5: edited->color = random_color(&scene->source); break;
    default: move(scene, edited);
    }
}

static void update_texture(script *s) {
    random_call update = random_call_of(&s->recorded, RANDOM_UPDATE);
    weft_color color = random_color(&s->recorded.source);
    random_case *scenes[] = {&s->recorded, &s->immediate};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        random_texture *texture = &scenes[i]->textures[update.texture];
        if (texture->borrowed) texture->palette.colors[0] = color;
        assert_int_equal(random_call_run(scenes[i], &update, NULL), WEFT_OK);
    }
}

static void change_palettes(script *s) {
    random_source *source = &s->recorded.source;
    uint32_t entry = random_below(source, 4);
    for (size_t i = 0; i < RANDOM_PALETTES; i++)
        s->immediate.palettes[i].colors[entry] = s->recorded.palettes[i].colors[entry] =
            random_color(source);
}

static void edit_once(script *s) {
    random_source *source = &s->recorded.source;
    switch (random_below(source, 48)) {
    case 0: s->background = random_color(source); break;
    case 1: s->count = 0; break;
    case 2: s->clears = false; break;
    case 3:
    case 4: update_texture(s); break;
    case 5:
    case 6: change_palettes(s); break;
    default:
        if (s->count && !random_one_in(source, 4))
            edit_step(s, &s->steps[random_below(source, s->count)]);
        else
            insert(s, random_step(s));
    }
}

void script_edit(script *s) {
    random_source *source = &s->recorded.source;
    s->clears |= random_one_in(source, 3);
    if (random_one_in(source, 8)) return;
    for (int32_t edits = random_between(source, 1, 4); edits > 0; edits--) edit_once(s);
}

static void draw_pattern(const weft_pixels *pixels, weft_box area, const void *data) {
    const weft_color *color = data;
    for (int32_t y = area.y0; y < area.y1; y++)
        for (int32_t x = area.x0; x < area.x1; x++)
            weft_set_pixel(pixels, x - area.x0, y - area.y0,
                           weft_rgb((uint8_t)(x * 9), (uint8_t)(y * 7), color->b));
}

static void draw_inverse(const weft_pixels *pixels, weft_box area, const void *data) {
    const weft_color *color = data;
    for (int32_t y = 0; y < area.y1 - area.y0; y++) {
        for (int32_t x = 0; x < area.x1 - area.x0; x++) {
            weft_color under = weft_pixel_at(pixels, x, y);
            weft_set_pixel(pixels, x, y, weft_rgb(under.g, (uint8_t)~under.b, under.r ^ color->r));
        }
    }
}

/* Like a blur, it gives each pixel something from elsewhere in its bounds. */
static void draw_upside_down(const weft_pixels *pixels, weft_box area, const void *data) {
    (void)area, (void)data;
    for (int32_t top = 0, bottom = pixels->height - 1; top < bottom; top++, bottom--) {
        for (int32_t x = 0; x < pixels->width; x++) {
            weft_color upper = weft_pixel_at(pixels, x, top);
            weft_set_pixel(pixels, x, top, weft_pixel_at(pixels, pixels->width - 1 - x, bottom));
            weft_set_pixel(pixels, pixels->width - 1 - x, bottom, upper);
        }
    }
}

static weft_status run_custom(const script *s, const step *run, weft_canvas *canvas) {
    bool splittable = run->splittable || !s->may_be_unsplittable;
    weft_custom custom = {.draw = splittable ? draw_inverse : draw_upside_down,
                          .bounds = run->box,
                          .data = &run->color,
                          .data_size = sizeof run->color,
                          .version = run->versioned,
                          .splittable = splittable,
                          .opaque = run->opaque};
    if (run->opaque) custom.draw = draw_pattern;
    return weft_draw_custom(canvas, &custom);
}

static weft_status run_panel(const step *run, weft_canvas *canvas) {
    weft_box box = run->box;
    weft_fill fill = {{(float)box.x0, (float)box.y0, (float)box.x1, (float)box.y1},
                      weft_rgb(run->color.r, run->color.g, run->color.b),
                      WEFT_BLEND_OVER};
    return weft_draw_fill(canvas, &fill);
}

/* It runs a copy, which dies as soon as the call returns. */
static void run_step(const script *s, random_case *scene, const step *original,
                     weft_canvas *canvas) {
    static step run;
    run = *original;
    if (run.clipped)
        assert_int_equal(weft_push_rounded_clip(canvas, run.clip, run.clip_radius), WEFT_OK);
    weft_status status = run.kind == STEP_PANEL    ? run_panel(&run, canvas)
                         : run.kind == STEP_CUSTOM ? run_custom(s, &run, canvas)
                                                   : random_call_run(scene, &run.call, canvas);
    assert_int_equal(status, WEFT_OK);
    if (run.clipped) assert_int_equal(weft_pop_clip(canvas), WEFT_OK);
    memset(&run, POISON, sizeof run);
}

void script_record(script *s, weft_canvas *frame) {
    if (s->clears) assert_int_equal(weft_clear(frame, s->background), WEFT_OK);
    for (uint32_t i = 0; i < s->count; i++) {
        assert_int_equal(weft_set_order(frame, s->steps[i].order), WEFT_OK);
        run_step(s, &s->recorded, &s->steps[i], frame);
    }
}

static int32_t key_of(const step *s) {
    return s->order.sort == WEFT_SORT_Y ? s->box.y1 : s->order.key;
}

static int compare_steps(const void *first, const void *second) {
    const step *a = *(const step *const *)first, *b = *(const step *const *)second;
    if (a->order.pass != b->order.pass) return a->order.pass - b->order.pass;
    if (a->order.layer != b->order.layer) return a->order.layer - b->order.layer;
    if (key_of(a) != key_of(b)) return key_of(a) < key_of(b) ? -1 : 1;
    return (int)(a - b);
}

static bool clears_all(const step *s, weft_box canvas) {
    weft_box clip = s->clipped ? s->clip : canvas;
    return s->kind == STEP_CALL && s->call.kind == RANDOM_CLEAR && clip.x0 <= 0 && clip.y0 <= 0 &&
           clip.x1 >= canvas.x1 && clip.y1 >= canvas.y1;
}

void script_draw_sorted(script *s, weft_canvas *surface) {
    if (s->clears) weft_clear(surface, s->background);
    const step *sorted[SCRIPT_STEPS];
    size_t count = 0;
    for (const step *next = s->steps; next < s->steps + s->count; next++) {
        sorted[count++] = next;
        if (!clears_all(next, weft_canvas_box(surface))) continue;
        weft_clear(surface, next->call.clear);
        count = 0;
    }
    qsort((void *)sorted, count, sizeof(const step *), compare_steps);
    for (size_t i = 0; i < count; i++) run_step(s, &s->immediate, sorted[i], surface);
}
