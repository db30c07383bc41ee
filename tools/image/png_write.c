#include "image.h"

#include "base/output.h"
#include "base/report.h"

#include <png.h>
#include <stdlib.h>

static void convert_row(const weft_pixels *pixels, int32_t y, uint8_t *rgb) {
    for (int32_t x = 0; x < pixels->width; x++) {
        weft_color color = weft_pixel_at(pixels, x, y);
        *rgb++ = color.r;
        *rgb++ = color.g;
        *rgb++ = color.b;
    }
}

static bool write_rows(png_structp png, png_infop info, const weft_pixels *pixels, uint8_t *row) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_IHDR(png, info, (uint32_t)pixels->width, (uint32_t)pixels->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (int32_t y = 0; y < pixels->height; y++) {
        convert_row(pixels, y, row);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return true;
}

static bool encode(const weft_pixels *pixels, FILE *stream) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    uint8_t *row = calloc((size_t)pixels->width, 3);
    png_init_io(png, stream);
    bool done = info && row && write_rows(png, info, pixels, row);
    free(row);
    png_destroy_write_struct(&png, &info);
    return done;
}

bool image_write_png(const char *path, const weft_pixels *pixels) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    bool encoded = stream && encode(pixels, stream);
    if (stream && fclose(stream) != 0) encoded = false;
    bool done = encoded ? output_write(path, bytes, size) : FAIL("%s: out of memory", path);
    free(bytes);
    return done;
}
