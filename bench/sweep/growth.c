/* Each job at a usual size and at ten times that, and the jobs outside a steady frame. */
#include "sweep.h"

#include "cases.h"
#include "harness/timing.h"
#include "scenes/art.h"

#include <math.h>
#include <stdio.h>

enum { FRAMES = 12, SIDE = 8 };

typedef struct job {
    const char *name;
    int32_t count, height; /* of things, and of a screen that is 1280 wide */
    bool screen_grows;     /* with the count, so that things keep their density */
    void (*draw)(weft_canvas *canvas, scope *owner, weft_texture texture, int32_t count,
                 int32_t frame);
} job;

static weft_vec2 scatter(const weft_canvas *canvas, dice *random) {
    weft_box all = weft_canvas_box(canvas);
    float x = (float)roll(random, 0, all.x1 - SIDE);
    return (weft_vec2){x, (float)roll(random, 0, all.y1 - SIDE)};
}

/* One in `stride` moves. */
static void scatter_sprites(weft_canvas *canvas, weft_texture texture, int32_t count, int32_t frame,
                            int32_t stride) {
    dice random = {1};
    for (int32_t i = 0; i < count; i++) {
        weft_vec2 at = scatter(canvas, &random);
        weft_draw_sprite(
            canvas,
            &(weft_sprite){texture, .at = {at.x + (float)(i % stride ? 0 : frame % 2), at.y}});
    }
}

static void moving(weft_canvas *canvas, scope *owner, weft_texture texture, int32_t count,
                   int32_t frame) {
    (void)owner;
    scatter_sprites(canvas, texture, count, frame, 1);
}

static void sorted(weft_canvas *canvas, scope *owner, weft_texture texture, int32_t count,
                   int32_t frame) {
    weft_set_order(canvas, (weft_order){.sort = WEFT_SORT_Y});
    moving(canvas, owner, texture, count, frame);
}

static void mostly_still(weft_canvas *canvas, scope *owner, weft_texture texture, int32_t count,
                         int32_t frame) {
    (void)owner;
    scatter_sprites(canvas, texture, count, frame, 20);
}

static void triangles(weft_canvas *canvas, scope *owner, weft_texture texture, int32_t count,
                      int32_t frame) {
    (void)texture;
    size_t corners = (size_t)count * 3;
    weft_vertex *vertices = scope_allocate(owner, corners, sizeof *vertices);
    uint32_t *indices = scope_allocate(owner, corners, sizeof *indices);
    dice random = {1};
    weft_vec2 at = {0, 0};
    for (uint32_t i = 0; i < corners; i++) {
        if (i % 3 == 0) at = scatter(canvas, &random);
        vertices[i] =
            (weft_vertex){at.x + (float)(i % 3 == 1) * SIDE, at.y + (float)(i % 3 == 2) * SIDE, 0,
                          0, weft_rgb(200, (uint8_t)frame, 0)};
        indices[i] = i;
    }
    weft_draw_mesh(
        canvas, &(weft_mesh){vertices, corners, indices, corners, WEFT_INDEX_32, .lasting = true});
}

static void wash(weft_canvas *canvas, scope *owner, weft_texture texture, int32_t count,
                 int32_t frame) {
    (void)owner, (void)texture, (void)count;
    weft_draw_fill(canvas, &(weft_fill){{0, 0, 1e4F, 1e4F},
                                        .color = weft_rgba(200, (uint8_t)(frame * 9), 0, 128)});
}

static const job jobs[] = {
    {"commands", 3000, 720, false, moving},
    {"commands and bands", 3000, 720, true, moving},
    {"commands sorted by y", 3000, 720, false, sorted},
    {"commands and regions", 2000, 720, false, mostly_still},
    {"regions and bands", 2000, 720, true, mostly_still},
    {"scattered triangles", 3000, 720, false, triangles},
    {"triangles and bands", 3000, 720, true, triangles},
    {"pixels", 1, 360, true, wash},
};

static weft_renderer *open_renderer(scope *owner, weft_format format, int32_t width,
                                    int32_t height) {
    weft_pixels *screen = scope_allocate(owner, 1, sizeof *screen);
    *screen = (weft_pixels){scope_allocate(owner, (size_t)width * (size_t)height, 4), 0, width,
                            height, format};
    weft_display display = weft_memory_display(screen);
    weft_renderer *renderer = NULL;
    require_ok(weft_renderer_create(&(weft_config){.allocator = weft_system_allocator(),
                                                   .display = &display,
                                                   .limits.surface_pixels = UINT32_MAX},
                                    &renderer));
    return renderer;
}

typedef struct cost {
    double first_us, steady_us, bytes;
} cost;

static cost measure(const job *work, int32_t factor) {
    scope owner = {0};
    weft_renderer *renderer = open_renderer(&owner, WEFT_FORMAT_RGB565, 1280,
                                            work->height * (work->screen_grows ? factor : 1));
    weft_texture texture = make_source(&owner, renderer, 0, SIDE, SIDE);
    cost found = {0, INFINITY, 0};
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        scope of_frame = {0};
        double start = now_us();
        weft_canvas *canvas = weft_frame_begin(renderer);
        weft_clear(canvas, weft_rgb(17, 20, 28));
        work->draw(canvas, &of_frame, texture, work->count * factor, frame);
        require_ok(weft_frame_end(renderer));
        *(frame ? &found.steady_us : &found.first_us) = fmin(found.steady_us, now_us() - start);
        scope_end(&of_frame);
    }
    found.bytes = (double)weft_renderer_memory(renderer).peak_bytes;
    weft_renderer_free(renderer);
    scope_end(&owner);
    return found;
}

static void time_textures(weft_format target_format, const char *name) {
    enum { TEXTURE_SIDE = 1024, TEXELS = TEXTURE_SIDE * TEXTURE_SIDE };
    scope owner = {0};
    weft_renderer *renderer = open_renderer(&owner, target_format, SIDE, SIDE);
    weft_color *texels = scope_allocate(&owner, TEXELS, sizeof *texels);
    dice random = {1};
    for (size_t i = 0; i < TEXELS; i++)
        texels[i] = weft_rgba(255, (uint8_t)i, 0, (uint8_t)roll(&random, 0, 255));
    weft_texture_desc desc = {WEFT_FORMAT_RGBA8888_STRAIGHT, TEXTURE_SIDE, TEXTURE_SIDE, texels,
                              .size = TEXELS * sizeof *texels};
    weft_texture texture = {0};
    double start = now_us();
    require_ok(weft_texture_create(renderer, &desc, &texture));
    double created = now_us();
    require_ok(weft_texture_update(
        renderer, texture,
        &(weft_texture_patch){0, 0, desc.width, desc.height, texels, .size = desc.size}));
    printf("A 1024x1024 straight RGBA texture for %s: %.0f us to create, %.0f us to update\n", name,
           created - start, now_us() - created);
    weft_renderer_free(renderer);
    scope_end(&owner);
}

void run_growth(void) {
    printf("%-22s %12s %10s %12s %10s %10s\n", "ten times the", "first frame", "frame, us",
           "then, us", "time", "memory");
    for (const job *work = jobs; work < jobs + COUNT_OF(jobs); work++) {
        cost usual = measure(work, 1), large = measure(work, 10);
        printf("%-22s %12.0f %10.0f %12.0f %9.1fx %9.1fx\n", work->name, usual.first_us,
               usual.steady_us, large.steady_us, large.steady_us / usual.steady_us,
               large.bytes / usual.bytes);
    }
    time_textures(WEFT_FORMAT_RGB565, "RGB565");
    time_textures(WEFT_FORMAT_BGRA8888, "BGRA8888");
}
