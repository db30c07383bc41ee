#include "image.h"

#include "base/report.h"

#include <stdlib.h>
#include <weft/renderer.h>

extern const image_codec png_codec, jpeg_codec;

static const image_codec *const codecs[] = {&png_codec, &jpeg_codec, NULL};

static const image_codec *codec_for(const input *file) {
    for (size_t i = 0; codecs[i]; i++)
        if (codecs[i]->recognises(file)) return codecs[i];
    return NULL;
}

bool image_recognises(const input *file) {
    return codec_for(file) != NULL;
}

bool image_read(input *file, image *picture) {
    const image_codec *codec = codec_for(file);
    *picture = (image){0};
    if (!codec) return FAIL("%s: not a PNG or JPEG image", file->path);
    if (codec->read(file, picture)) return true;
    image_free(picture);
    return false;
}

void image_free(image *picture) {
    free(picture->rgba);
    *picture = (image){0};
}

bool image_allocate(const input *file, uint32_t width, uint32_t height, image *picture) {
    if (width > WEFT_MAX_TEXTURE_SIDE || height > WEFT_MAX_TEXTURE_SIDE ||
        (uint64_t)width * height > (uint64_t)IMAGE_MAX_PIXELS)
        return FAIL("%s: %ux%u is too large: the limit is %d pixels a side and %d in all",
                    file->path, width, height, WEFT_MAX_TEXTURE_SIDE, IMAGE_MAX_PIXELS);
    *picture = (image){width, height, calloc((size_t)width * height, 4)};
    return picture->rgba || FAIL("%s: out of memory for %ux%u pixels", file->path, width, height);
}
