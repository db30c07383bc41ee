#include "image.h"

#include "base/report.h"

#include <jpeglib.h>

#include <jerror.h>
#include <libexif/exif-data.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

/* More are only ever a way to waste time. */
#define MOST_SCANS 500

typedef struct reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr source;
    struct jpeg_progress_mgr progress;
    input *file;
    jmp_buf escape;
    JOCTET buffer[4096];
} reader;

static bool recognises(const input *file) {
    return file->head_size >= 3 && memcmp(file->head, "\xFF\xD8\xFF", 3) == 0;
}

static void on_error(j_common_ptr jpeg) {
    reader *r = (reader *)jpeg;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    report("%s: the JPEG is corrupt: %s", r->file->path, message);
    longjmp(r->escape, 1);
}

/* libjpeg only warns of lost pixels, and would paint them grey. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    reader *r = (reader *)jpeg;
    if (r->jpeg.input_scan_number <= MOST_SCANS) return;
    report("%s: the JPEG has more than %d scans", r->file->path, MOST_SCANS);
    longjmp(r->escape, 1);
}

static boolean refill(j_decompress_ptr jpeg) {
    reader *r = (reader *)jpeg;
    r->source.next_input_byte = r->buffer;
    r->source.bytes_in_buffer = input_read(r->file, r->buffer, sizeof r->buffer);
    if (r->source.bytes_in_buffer) return TRUE;
    report("%s: %s", r->file->path, input_fault(r->file));
    longjmp(r->escape, 1);
}

static void skip(j_decompress_ptr jpeg, long count) {
    for (; count > 0; count--, jpeg->src->next_input_byte++, jpeg->src->bytes_in_buffer--)
        if (!jpeg->src->bytes_in_buffer) refill(jpeg);
}

static void do_nothing(j_decompress_ptr jpeg) {
    (void)jpeg;
}

/* From 1 to 8, as cameras note how they were held. */
static int orientation_of(j_decompress_ptr jpeg) {
    int orientation = 0;
    for (jpeg_saved_marker_ptr m = jpeg->marker_list; m && !orientation; m = m->next) {
        ExifData *exif = exif_data_new_from_data(m->data, m->data_length);
        const ExifEntry *e = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
        if (e && e->size >= 2)
            orientation = exif_get_short(e->data, exif_data_get_byte_order(exif));
        exif_data_unref(exif);
    }
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

static void store_row(const image *picture, j_decompress_ptr jpeg, int orientation,
                      const JSAMPLE *row) {
    bool mirrors_x = orientation % 4 >= 2, mirrors_y = orientation % 4 == 0 || orientation % 4 == 3;
    for (size_t i = 0; i < jpeg->output_width; i++, row += 4) {
        size_t line = jpeg->output_scanline - 1;
        size_t x = orientation > 4 ? line : i, y = orientation > 4 ? i : line;
        if (mirrors_x) x = picture->width - 1 - x;
        if (mirrors_y) y = picture->height - 1 - y;
        uint8_t *to = picture->rgba + (y * picture->width + x) * 4;
        /* CMYK is stored inverted, and RGBA has 255 where that has its black. */
        for (int c = 0; c < 3; c++) to[c] = (uint8_t)((row[c] * row[3] + 127) / 255);
        to[3] = 255;
    }
}

static bool decode(reader *r, image *picture) {
    j_decompress_ptr jpeg = &r->jpeg;
    if (setjmp(r->escape)) return false;
    jpeg_create_decompress(jpeg);
    jpeg->src = &r->source;
    jpeg->progress = &r->progress;
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    int orientation = orientation_of(jpeg);
    if (!image_allocate(r->file, orientation > 4 ? jpeg->image_height : jpeg->image_width,
                        orientation > 4 ? jpeg->image_width : jpeg->image_height, picture))
        return false;
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    JSAMPARRAY rows =
        jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->output_width * 4, 1);
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, rows, 1);
        store_row(picture, jpeg, orientation, rows[0]);
    }
    return jpeg_finish_decompress(jpeg);
}

static bool read_jpeg(input *file, image *picture) {
    reader r = {.source = {.init_source = do_nothing,
                           .fill_input_buffer = refill,
                           .skip_input_data = skip,
                           .resync_to_restart = jpeg_resync_to_restart,
                           .term_source = do_nothing},
                .progress.progress_monitor = on_progress,
                .file = file};
    r.jpeg.err = jpeg_std_error(&r.errors);
    r.errors.error_exit = on_error;
    r.errors.emit_message = on_message;
    bool done = decode(&r, picture);
    jpeg_destroy_decompress(&r.jpeg);
    return done;
}

const image_codec jpeg_codec = {recognises, read_jpeg};
