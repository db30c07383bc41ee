/* A pack of the first version, which every later release must open and draw the same. */
#ifndef TESTS_SAMPLE_PACK_H
#define TESTS_SAMPLE_PACK_H

#include <weft/weft.h>

extern const uint8_t sample_pack[];
extern const size_t sample_pack_size;

enum { SAMPLE_LEVEL = 2, SAMPLE_FLAG, SAMPLE_TILES, SAMPLE_TINY, SAMPLE_GREY, SAMPLE_ENTRIES };
enum { SAMPLE_WIDTH = 64, SAMPLE_HEIGHT = 40 };

/* Each of its assets, moving with the frame's number. Returns the first failure. */
weft_status draw_sample_pack(weft_canvas *canvas, weft_assets assets, uint32_t frame);

#endif
