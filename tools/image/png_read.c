/* libpng's simplified reader would convert gamma, so this uses the full one. */
#include "image.h"

#include "base/report.h"

#include <png.h>

/* The rest of the signature detects a transfer as text, which libpng then names. */
static bool recognises(const input *file) {
    return file->head_size >= 4 && png_sig_cmp(file->head, 0, 4) == 0;
}

static void on_error(png_structp png, const char *message) {
    const input *file = png_get_error_ptr(png);
    report("%s: the PNG is corrupt: %s", file->path, message);
    png_longjmp(png, 1);
}

/* Warnings concern faults that leave the pixels whole. */
static void on_warning(png_structp png, const char *message) {
    (void)png;
    (void)message;
}

static void on_read(png_structp png, png_bytep bytes, size_t size) {
    input *file = png_get_io_ptr(png);
    if (input_read(file, bytes, size) == size) return;
    report("%s: %s", file->path, input_fault(file));
    png_longjmp(png, 1);
}

static void read_header(png_structp png, png_infop info) {
    /* image_allocate has the limits, and a message that states them. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips all that does not make pixels: gamma, colour profiles, text. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    /* By default a damaged tRNS chunk would be dropped, and the image come out opaque. */
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_read_info(png, info);
}

static void read_pixels(png_structp png, png_infop info, const image *picture) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < picture->height; y++)
            png_read_row(png, picture->rgba + y * picture->width * 4, NULL);
    png_read_end(png, NULL);
}

static bool decode(png_structp png, png_infop info, input *file, image *picture) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, file, on_read);
    read_header(png, info);
    if (!image_allocate(file, png_get_image_width(png, info), png_get_image_height(png, info),
                        picture))
        return false;
    read_pixels(png, info, picture);
    return true;
}

static bool read_png(input *file, image *picture) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, file, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool done = info ? decode(png, info, file, picture) : FAIL("%s: out of memory", file->path);
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}

const image_codec png_codec = {recognises, read_png};
