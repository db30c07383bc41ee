#include "picture.h"

#include <png.h>
#include <stdlib.h>

/* In 255ths. Some peers truncate at every layer, and a step of RGB565 is 8. */
enum { ROUNDING_8888 = 12, ROUNDING_565 = 34 };

weft_pixels draw_picture(scope *owner, const entrant *runner) {
    const weft_pixels *drawn = &runner->picture;
    runner->draw(runner->state);
    if (runner->fetch) runner->fetch(runner->state);
    weft_pixels picture = new_pixels(owner, drawn->width, drawn->height, WEFT_FORMAT_RGBA8888);
    weft_color *pixel = picture.data;
    for (int32_t y = 0; y < drawn->height; y++) {
        for (int32_t x = 0; x < drawn->width; x++) {
            weft_color color = weft_pixel_at(drawn, x, y);
            *pixel++ = weft_rgb(color.r, color.g, color.b);
        }
    }
    return picture;
}

double stray_share(const weft_pixels *a, const weft_pixels *b, weft_format format) {
    int limit = format == WEFT_FORMAT_RGB565 ? ROUNDING_565 : ROUNDING_8888;
    const weft_color *left = a->data;
    const weft_color *right = b->data;
    int32_t count = a->width * a->height;
    int32_t strays = 0;
    for (int32_t i = 0; i < count; i++) {
        strays += abs(left[i].r - right[i].r) > limit || abs(left[i].g - right[i].g) > limit ||
                  abs(left[i].b - right[i].b) > limit;
    }
    return (double)strays / count;
}

void write_png(const weft_pixels *picture, const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    if (!png_image_write_to_file(&image, path, false, picture->data, 0, NULL)) {
        fail("cannot write %s: %s", path, image.message);
    }
}
