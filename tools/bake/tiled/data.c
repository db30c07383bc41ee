/* A layer's cells, in each of Tiled's encodings. */
#include "tiled.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum { AS_ELEMENTS, AS_CSV, AS_BASE64 };
enum { PLAIN, GZIP, ZLIB, ZSTD };

/* The readers fill up to `room` cells, and return how many there are, or -1 if they are damaged. */

static int64_t read_list(const char *text, uint32_t *gids, size_t room) {
    for (size_t count = 0;; count++) {
        while (g_ascii_isspace(*text)) text++;
        if (!*text) return (int64_t)count;
        char *end;
        guint64 gid = g_ascii_strtoull(text, &end, 10);
        if (!g_ascii_isdigit(*text) || gid > UINT32_MAX) return -1;
        if (count < room) gids[count] = GUINT32_TO_LE((uint32_t)gid);
        for (text = end; g_ascii_isspace(*text);) text++;
        text += *text == ',';
    }
}

static int64_t cells_in(size_t bytes) {
    return bytes % 4 ? -1 : (int64_t)bytes / 4;
}

static int64_t read_deflated(const uint8_t *bytes, size_t size, void *gids, size_t room) {
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)size, .next_out = gids, .avail_out = (uInt)room * 4};
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) return -1; /* with either header */
    bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? cells_in(stream.total_out) : -1;
}

static int64_t read_base64(const xml_node *node, uint32_t compression, uint32_t *gids,
                           size_t room) {
    gsize size = 0;
    g_autofree uint8_t *bytes = g_base64_decode(node->text->str, &size);
    if (compression == GZIP || compression == ZLIB) return read_deflated(bytes, size, gids, room);
    if (compression == PLAIN) {
        memcpy(gids, bytes, MIN(size, room * 4));
        return cells_in(size);
    }
    size_t length = ZSTD_decompress(gids, room * 4, bytes, size);
    return ZSTD_isError(length) ? -1 : cells_in(length);
}

bool decode_cells(const xml_node *node, uint32_t *gids, size_t width, size_t height,
                  size_t stride) {
    const xml_node *data = xml_is(node, "chunk") ? node->parent : node;
    size_t count = width * height;
    g_autofree uint32_t *packed = g_new0(uint32_t, count + 1);
    int64_t found = xml_choice(data, "encoding", "xml|csv|base64") == AS_BASE64
                        ? read_base64(node, xml_choice(data, "compression", "none|gzip|zlib|zstd"),
                                      packed, count)
                        : read_list(node->text->str, packed, count);
    if (found < 0)
        return xml_fail(node, "the layer's data is damaged, or is not %zux%zu cells", width,
                        height);
    if ((size_t)found != count)
        return xml_fail(node, "the layer's data has %zu cells, and not %zux%zu", (size_t)found,
                        width, height);
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            gids[y * stride + x] = GUINT32_FROM_LE(packed[y * width + x]);
    return true;
}
