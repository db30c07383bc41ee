/* An image, centred over black: 1:1 where it fits, and otherwise scaled down. Bilinear sampling
 * skips texels below half size, so a larger image is first halved as often as it takes. */
#include "viewer.h"

#include "image/image.h"

#include <asset/pack.h>

typedef struct baked_image {
    const GByteArray *pack;
    uint32_t width, height;
} baked_image;

typedef struct extent {
    uint32_t width, height;
} extent;

static uint32_t scaled_side(uint32_t side, uint32_t numerator, uint32_t denominator) {
    uint64_t scaled = ((uint64_t)side * numerator + denominator / 2) / denominator;
    return scaled ? (uint32_t)scaled : 1;
}

static extent fitted(const demo_stage *stage) {
    const baked_image *picture = stage->subject;
    uint32_t width = (uint32_t)stage->width, height = (uint32_t)stage->height;
    if (picture->width <= width && picture->height <= height)
        return (extent){picture->width, picture->height};
    if ((uint64_t)picture->width * height > (uint64_t)picture->height * width)
        return (extent){width, scaled_side(picture->height, width, picture->width)};
    return (extent){scaled_side(picture->width, height, picture->height), height};
}

static uint32_t halvings(const demo_stage *stage) {
    const baked_image *picture = stage->subject;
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
    const baked_image *picture = stage->subject;
    weft_assets assets = {0};
    weft_status status =
        weft_pack_open(stage->renderer, picture->pack->data, picture->pack->len, &assets);
    *texture = weft_pack_texture(assets, 0);
    extent size = {picture->width, picture->height};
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
    const baked_image *picture = stage->subject;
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

static bool show(input *file, const play_options *options) {
    static const demo_scene scene = {.needs = needs, .open = open_scene, .draw = draw};
    static const demo_scene *const scenes[] = {&scene, NULL};
    g_autoptr(GByteArray) pack = bake_for_viewing(file, options);
    if (!pack) return false;
    const weft_image_record *record =
        weft_entry_in((const weft_pack_record *)pack->data, 0, WEFT_ASSET_IMAGE);
    baked_image picture = {pack, weft_u32(record->width), weft_u32(record->height)};
    playlist list = {scenes, .title = file->path, .subject = &picture, .width = picture.width,
                     .height = picture.height};
    return fits_a_display(&list, options) && play(&list, options);
}

const viewer image_viewer = {IMAGE_KINDS, image_recognises, show};
