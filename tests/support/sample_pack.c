#include "sample_pack.h"

_Alignas(4) const uint8_t sample_pack[] = {
#include "sample_pack.inc"
};
const size_t sample_pack_size = sizeof sample_pack;

weft_status draw_sample_pack(weft_canvas *canvas, weft_assets assets, uint32_t frame) {
    float moved = (float)frame;
    weft_map_view view = {.scroll = {moved * 3, moved}, .wrap_x = frame % 2, .time_ms = frame * 90};
    if (frame % 3 == 2) view.scale = weft_scale_by(1.5F);
    weft_clear(canvas, weft_rgb(17, 20, 28));
    weft_draw_map(canvas, &(weft_map_layers){weft_pack_map(assets, SAMPLE_LEVEL), .view = view});
    for (uint32_t i = 0; i < 2; i++) {
        weft_draw_sprite(canvas,
                         &(weft_sprite){weft_pack_texture(assets, SAMPLE_FLAG + (i + frame) % 2),
                                        .at = {36, (float)i * 18}, .angle = (float)i * moved});
        weft_draw_text(canvas, &(weft_text){weft_pack_font(assets, SAMPLE_TINY + (i + frame) % 2),
                                            "AB \u00B0\u4E2D?", .at = {1, 24 + (float)i * 6},
                                            .scale = (uint8_t)(1 + frame / 2 % 2),
                                            .tint = weft_opacity(frame % 5 == 4 ? 128 : 255)});
    }
    return weft_last_failure(canvas).status;
}
