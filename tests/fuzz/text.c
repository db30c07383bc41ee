/* An input is a few bytes of layout, and then text that need not be UTF-8. */
#include "fuzz.h"

#include "sample_pack.h"

static weft_text given;
static uint32_t font_choice;

static weft_status load_font(weft_renderer *renderer) {
    weft_assets assets = {0};
    weft_status status = weft_pack_open(renderer, sample_pack, sample_pack_size, &assets);
    weft_font fonts[] = {{0},
                         weft_pack_font(assets, SAMPLE_TINY),
                         weft_pack_font(assets, SAMPLE_GREY),
                         weft_sheet_font(weft_pack_texture(assets, SAMPLE_TILES),
                                         (uint16_t)(font_choice / 4 % 8),
                                         (uint16_t)(font_choice / 32), '0')};
    given.font = fonts[font_choice % 4];
    return status;
}

/* Each frame has one more byte, which may cut a character. */
static void draw(weft_renderer *renderer, weft_canvas *canvas, uint32_t frame) {
    weft_text text = given;
    text.length -= FUZZ_FRAMES - 1 - frame;
    char *letters = exact_copy(given.utf8, text.length);
    text.utf8 = letters;
    weft_text_metrics metrics;
    weft_status measured = weft_measure_text(renderer, &text, &metrics);
    weft_status drawn = weft_draw_text(canvas, &text);
    assert(measured == WEFT_OK || drawn != WEFT_OK);
    assert(measured != WEFT_OK || (metrics.lines >= 1 && metrics.lines <= text.length + 1));
    free(letters);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    reader from = {data, size};
    uint32_t choice = take(&from, 1), layout = take(&from, 1);
    font_choice = take(&from, 1);
    given = (weft_text){.align = (weft_align)(layout % 3), .valign = (weft_valign)(layout / 3 % 4)};
    given.at = take_point(&from);
    given.wrap_width = take(&from, layout & 16 ? 4 : 1);
    given.line_gap = (int8_t)take(&from, layout & 32 ? 1 : 0);
    given.scale = (uint8_t)take(&from, layout & 64 ? 1 : 0);
    given.tint = weft_tint_of(take_color(&from));
    given.utf8 = (const char *)from.data;
    given.length = from.left;
    if (from.left >= FUZZ_FRAMES) draw_every_way(&(subject){load_font, NULL, draw, false}, choice);
    return 0;
}
