/* An image, centred over black: 1:1 where it fits, and otherwise scaled down. Bilinear sampling
 * skips texels below half size, so a larger image is first halved as often as it takes. */
#include "viewer.h"

#include "base/report.h"
#include "image/image.h"

typedef struct extent {
    uint32_t width, height;
} extent;

static uint32_t scaled_side(uint32_t side, uint32_t numerator, uint32_t denominator) {
    uint64_t scaled = ((uint64_t)side * numerator + denominator / 2) / denominator;
    return scaled ? (uint32_t)scaled : 1;
}

static extent fitted(const demo_stage *stage) {
    const image *picture = stage->subject;
    uint32_t width = (uint32_t)stage->width, height = (uint32_t)stage->height;
    if (picture->width <= width && picture->height <= height)
        return (extent){picture->width, picture->height};
    if ((uint64_t)picture->width * height > (uint64_t)picture->height * width)
        return (extent){width, scaled_side(picture->height, width, picture->width)};
    return (extent){scaled_side(picture->width, height, picture->height), height};
}

static uint32_t halvings(const demo_stage *stage) {
    const image *picture = stage->subject;
    extent shown = fitted(stage);
    uint32_t count = 0;
    while (picture->width >> (count + 1) >= shown.width ||
           picture->height >> (count + 1) >= shown.height)
        count++;
    return count;
}

static demo_needs needs(const demo_stage *stage) {
    return (demo_needs){.state_bytes = sizeof(weft_texture),
                        .textures = 3, /* the image, and two steps of halving */

                        .detail = halvings(stage)};
}

static weft_status draw_into(weft_renderer *renderer, weft_texture texture, extent size,
                             weft_surface *surface) {
    weft_canvas *canvas;
    weft_status status = weft_surface_create(
        renderer, &(weft_surface_desc){.format = WEFT_FORMAT_RGBA8888}, surface);
    if (status == WEFT_OK)
        status = weft_surface_begin(renderer, *surface, size.width, size.height, &canvas);
    if (status != WEFT_OK) return status;
    weft_draw_image(canvas, &(weft_image){.texture = texture,
                                          .rect = {0, 0, (float)size.width, (float)size.height},
                                          .blend = WEFT_BLEND_COPY,
                                          .filter = WEFT_FILTER_BILINEAR});
    return weft_surface_end(renderer, *surface);
}

static weft_status open_scene(const demo_stage *stage) {
    weft_texture *texture = stage->state;
    weft_texture_desc desc = image_as_texture(stage->subject);
    weft_status status = weft_texture_borrow(stage->renderer, &desc, texture);
    extent size = {desc.width, desc.height};
    weft_surface half = {0};
    for (uint32_t left = halvings(stage); left > 0 && status == WEFT_OK; left--) {
        weft_surface previous = half;
        size = (extent){(size.width + 1) / 2, (size.height + 1) / 2};
        status = draw_into(stage->renderer, *texture, size, &half);
        *texture = weft_surface_texture(half);
        if (previous.id) weft_surface_free(stage->renderer, previous);
    }
    return status;
}

static void draw(const demo_stage *stage, weft_canvas *canvas) {
    const image *picture = stage->subject;
    extent shown = fitted(stage);
    bool whole = shown.width == picture->width && shown.height == picture->height;
    int32_t x = (stage->width - (int32_t)shown.width) / 2;
    int32_t y = (stage->height - (int32_t)shown.height) / 2;
    weft_clear(canvas, weft_rgb(0, 0, 0));
    weft_draw_image(canvas,
                    &(weft_image){.texture = *(const weft_texture *)stage->state,
                                  .rect = weft_rect_at((float)x, (float)y, (float)shown.width,
                                                       (float)shown.height),
                                  .filter = whole ? WEFT_FILTER_NEAREST : WEFT_FILTER_BILINEAR});
}

static bool fits_a_display(const input *file, const image *picture, const play_options *options) {
    if (options->width || !options->png) return true;
    if (picture->width <= WEFT_MAX_SURFACE_SIDE && picture->height <= WEFT_MAX_SURFACE_SIDE)
        return true;
    return FAIL("%s: %ux%u is over a display's limit of %d pixels a side; give a --size",
                file->path, picture->width, picture->height, WEFT_MAX_SURFACE_SIDE);
}

static bool show(input *file, const play_options *options) {
    static const demo_scene scene = {.needs = needs, .open = open_scene, .draw = draw};
    static const demo_scene *const scenes[] = {&scene, NULL};
    image picture;
    if (!image_read(file, &picture)) return false;
    playlist list = {scenes, .title = file->path, .subject = &picture, .width = picture.width,
                     .height = picture.height};
    bool done = fits_a_display(file, &picture, options) && play(&list, options);
    image_free(&picture);
    return done;
}

const viewer image_viewer = {"images: PNG", image_recognises, show};
