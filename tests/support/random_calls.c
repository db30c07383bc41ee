#include "random_parts.h"

enum { DEEPEST_CLIP = 3 };

void random_case_init(random_case *scene, uint32_t number) {
    random_source *source = &scene->source;
    source->state = number;
    int32_t narrowest = random_one_in(source, 8) ? 1 : 60;
    scene->width = random_between(source, narrowest, RANDOM_MAX_WIDTH);
    scene->height = random_between(source, 1, RANDOM_MAX_HEIGHT);
    scene->extreme = false;
    scene->clip_depth = 0;
    scene->renderer = NULL;
    for (int i = 0; i < RANDOM_TEXTURES; i++) make_texture(source, &scene->textures[i]);
    for (int i = 0; i < RANDOM_PALETTES; i++) make_palette(source, &scene->palettes[i], 256);
    for (int i = 0; i < RANDOM_SOLIDS; i++) make_solid(source, &scene->solids[i]);
}

weft_status random_case_load(random_case *scene, weft_renderer *renderer) {
    scene->renderer = renderer;
    weft_status status = WEFT_OK;
    for (int i = 0; i < RANDOM_TEXTURES && status == WEFT_OK; i++) {
        random_texture *texture = &scene->textures[i];
        weft_texture_desc desc = random_texture_desc(texture);
        status = texture->borrowed ? weft_texture_borrow(renderer, &desc, &texture->handle)
                                   : weft_texture_create(renderer, &desc, &texture->handle);
        weft_tileset_desc tiles = random_tileset_desc(texture);
        if (status == WEFT_OK) status = weft_tileset_create(renderer, &tiles, &texture->tileset);
    }
    return status;
}

weft_status random_case_unload(random_case *scene) {
    weft_status status = WEFT_OK;
    for (int i = 0; i < RANDOM_TEXTURES && status == WEFT_OK; i++) {
        status = weft_texture_free(scene->renderer, scene->textures[i].handle);
        if (status == WEFT_OK)
            status = weft_tileset_free(scene->renderer, scene->textures[i].tileset);
    }
    return status;
}

static weft_texture handle_of(const random_case *scene, const random_call *call) {
    return call->texture == RANDOM_NONE ? (weft_texture){0} : scene->textures[call->texture].handle;
}

weft_palette random_call_palette(const random_case *scene, const random_call *call) {
    if (call->palette == RANDOM_NONE) return (weft_palette){0};
    const random_palette *palette = &scene->palettes[call->palette];
    return (weft_palette){palette->colors, palette->count};
}

static weft_status run_fill(random_case *scene, const random_call *call, weft_canvas *canvas) {
    (void)scene;
    return weft_draw_fill(canvas, &call->fill);
}

static weft_status run_image(random_case *scene, const random_call *call, weft_canvas *canvas) {
    weft_image image = call->image;
    image.texture = handle_of(scene, call);
    image.palette = random_call_palette(scene, call);
    return weft_draw_image(canvas, &image);
}

static weft_status run_sprite(random_case *scene, const random_call *call, weft_canvas *canvas) {
    weft_sprite sprite = call->sprite;
    sprite.texture = handle_of(scene, call);
    sprite.palette = random_call_palette(scene, call);
    return weft_draw_sprite(canvas, &sprite);
}

static weft_status run_mesh(random_case *scene, const random_call *call, weft_canvas *canvas) {
    weft_mesh mesh = call->mesh.desc;
    mesh.vertices = call->mesh.vertices;
    mesh.indices = &call->mesh.indices;
    mesh.texture = handle_of(scene, call);
    mesh.palette = random_call_palette(scene, call);
    return weft_draw_mesh(canvas, &mesh);
}

static void make_clear(random_case *scene, random_call *call) {
    call->clear = random_color(&scene->source);
}

static weft_status run_clear(random_case *scene, const random_call *call, weft_canvas *canvas) {
    (void)scene;
    return weft_clear(canvas, call->clear);
}

static void make_push_clip(random_case *scene, random_call *call) {
    random_source *source = &scene->source;
    call->clip.x0 = random_between(source, -4, scene->width / 2);
    call->clip.y0 = random_between(source, -4, scene->height / 2);
    call->clip.x1 = random_between(source, scene->width / 3, scene->width + 4);
    call->clip.y1 = random_between(source, scene->height / 3, scene->height + 4);
    scene->clip_depth++;
}

static weft_status run_push_clip(random_case *scene, const random_call *call, weft_canvas *canvas) {
    (void)scene;
    return weft_push_clip(canvas, call->clip);
}

static void make_pop_clip(random_case *scene, random_call *call) {
    (void)call;
    scene->clip_depth--;
}

static weft_status run_pop_clip(random_case *scene, const random_call *call, weft_canvas *canvas) {
    (void)scene, (void)call;
    return weft_pop_clip(canvas);
}

static const struct {
    const char *name;
    uint32_t weight;
    bool draws;
    void (*make)(random_case *scene, random_call *call);
    weft_status (*run)(random_case *scene, const random_call *call, weft_canvas *canvas);
} kinds[RANDOM_KINDS] = {
    [RANDOM_FILL] = {"fill", 5, true, make_fill, run_fill},
    [RANDOM_IMAGE] = {"image", 8, true, make_image, run_image},
    [RANDOM_SPRITE] = {"sprite", 14, true, make_sprite, run_sprite},
    [RANDOM_MESH] = {"mesh", 8, true, make_mesh, run_mesh},
    [RANDOM_VIEW] = {"3D view", 6, true, make_view, run_view},
    [RANDOM_TEXT] = {"text", 4, true, make_text, run_text},
    [RANDOM_TILES] = {"tiles", 3, true, make_tiles, run_tiles},
    [RANDOM_SHAPE] = {"shape", 18, true, make_shape, run_shape},
    [RANDOM_CLEAR] = {"clear", 1, false, make_clear, run_clear},
    [RANDOM_PUSH_CLIP] = {"push clip", 2, false, make_push_clip, run_push_clip},
    [RANDOM_POP_CLIP] = {"pop clip", 4, false, make_pop_clip, run_pop_clip},
    [RANDOM_UPDATE] = {"update", 2, false, make_update, run_update},
};

static random_kind weighted_kind(random_source *source) {
    uint32_t total = 0;
    for (int i = 0; i < RANDOM_KINDS; i++) total += kinds[i].weight;
    uint32_t ticket = random_below(source, total);
    int kind = 0;
    while (ticket >= kinds[kind].weight) ticket -= kinds[kind++].weight;
    return (random_kind)kind;
}

static bool fits_clip_stack(const random_case *scene, random_kind kind) {
    if (kind == RANDOM_PUSH_CLIP) return scene->clip_depth < DEEPEST_CLIP;
    return kind != RANDOM_POP_CLIP || scene->clip_depth > 0;
}

random_call random_call_of(random_case *scene, random_kind kind) {
    random_call call = {.kind = kind, .texture = RANDOM_NONE, .palette = RANDOM_NONE};
    kinds[kind].make(scene, &call);
    return call;
}

random_call random_any_call(random_case *scene) {
    for (;;) {
        random_kind kind = weighted_kind(&scene->source);
        if (fits_clip_stack(scene, kind)) return random_call_of(scene, kind);
    }
}

random_call random_draw_call(random_case *scene) {
    for (;;) {
        random_kind kind = weighted_kind(&scene->source);
        if (kinds[kind].draws) return random_call_of(scene, kind);
    }
}

weft_status random_call_run(random_case *scene, const random_call *call, weft_canvas *canvas) {
    return kinds[call->kind].run(scene, call, canvas);
}

const char *random_kind_name(random_kind kind) {
    return kinds[kind].name;
}
