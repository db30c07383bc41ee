/* Sequences of calls. An input is a case's number and a list of steps: seeded calls of every kind
 * with some of their floats replaced, handles that go stale or move to a pack, and clips. */
#include "fuzz.h"

#include "random_calls.h"
#include "sample_pack.h"

enum { MOST_STEPS = 12 };

typedef enum action {
    FREE_TEXTURE = RANDOM_KINDS,
    FREE_TILESET,
    USE_PACK,
    ROUND_CLIP,
    ACTIONS
} action;

typedef struct step {
    uint32_t action, frames; /* a bit for each frame that leaves it out */
    random_call call;
    weft_box box;
    float radius;
} step;

static random_case fresh, loaded;
static step steps[MOST_STEPS];
static size_t step_count;
static weft_assets assets;

/* Counts, flags and enumerations all look like tiny floats, and so are left alone. A colour may be
 * taken for a float, and may share its word with a flag: that is why the low byte stays. */
static void replace_float(random_call *call, uint32_t which, float value) {
    static uint8_t *places[sizeof *call / 4];
    size_t count = 0;
    uint32_t old, bits;
    for (uint8_t *at = (uint8_t *)&call->fill; at < (uint8_t *)(call + 1); at += 4) {
        memcpy(&old, at, 4);
        uint32_t exponent = old >> 23 & 255;
        if (exponent > 110 && exponent < 150) places[count++] = at;
    }
    if (!count) return;
    memcpy(&old, places[which % count], 4);
    memcpy(&bits, &value, 4);
    if ((old & 255) < 2) bits = (bits & ~255U) | (old & 255);
    memcpy(places[which % count], &bits, 4);
}

static int32_t take_edge(reader *from) {
    int32_t byte = (int32_t)take(from, 1);
    return byte < 224   ? byte / 2 - 16
           : byte < 240 ? (int32_t)take(from, 4)
                        : INT32_MAX * (byte % 3 - 1);
}

static void take_step(reader *from, step *s) {
    s->action = take(from, 1) % 32 % ACTIONS;
    uint32_t flags = take(from, 1);
    s->frames = flags % 8;
    fresh.source.state = take(from, 2);
    fresh.extreme = flags / 8 % 4 == 3;
    if (s->action == ROUND_CLIP || s->action == RANDOM_PUSH_CLIP) {
        int32_t edges[4];
        for (int i = 0; i < 4; i++) edges[i] = take_edge(from);
        s->box = (weft_box){edges[0], edges[1], edges[2], edges[3]};
        s->radius = take_float(from);
    } else if (s->action >= RANDOM_KINDS) {
        s->call.texture = (int32_t)(fresh.source.state % RANDOM_TEXTURES);
    } else {
        s->call = random_call_of(&fresh, (random_kind)s->action);
        for (uint32_t i = 0; i < flags / 32; i++) {
            uint32_t which = take(from, 1);
            replace_float(&s->call, which, take_float(from));
        }
    }
}

static weft_status load(weft_renderer *renderer) {
    loaded = fresh;
    must(weft_pack_open(renderer, sample_pack, sample_pack_size, &assets) == WEFT_OK);
    return random_case_load(&loaded, renderer);
}

static void change_textures(weft_renderer *renderer, uint32_t frame) {
    for (const step *s = steps; s < steps + step_count; s++) {
        if (s->frames % FUZZ_FRAMES != frame) continue;
        if (s->action == RANDOM_UPDATE) random_call_run(&loaded, &s->call, NULL);
        if (s->action == FREE_TEXTURE)
            weft_texture_free(renderer, loaded.textures[s->call.texture].handle);
        if (s->action == USE_PACK)
            loaded.textures[s->call.texture].handle = weft_pack_texture(assets, SAMPLE_TILES);
        if (s->action == FREE_TILESET)
            weft_tileset_free(renderer, loaded.textures[s->call.texture].tileset);
    }
}

static void draw(weft_renderer *renderer, weft_canvas *canvas, uint32_t frame) {
    (void)renderer;
    for (const step *s = steps; s < steps + step_count; s++) {
        if (s->frames >> frame & 1) continue;
        if (s->action == ROUND_CLIP)
            weft_push_rounded_clip(canvas, s->box, s->radius);
        else if (s->action == RANDOM_PUSH_CLIP)
            weft_push_clip(canvas, s->box);
        else if (s->action < RANDOM_KINDS && s->action != RANDOM_UPDATE)
            random_call_run(&loaded, &s->call, canvas);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    reader from = {data, size};
    uint32_t choice = take(&from, 1);
    random_case_init(&fresh, take(&from, 1));
    fresh.width = FUZZ_WIDTH, fresh.height = FUZZ_HEIGHT;
    for (step_count = 0; from.left && step_count < MOST_STEPS; step_count++)
        take_step(&from, &steps[step_count]);
    draw_every_way(&(subject){load, change_textures, draw, false}, choice);
    return 0;
}
