#include "frames.h"

/* Each step changes a place of its own, so a buffer that missed one stays wrong. */
void draw_frame(weft_canvas *canvas, int number) {
    int step = number - (number >= STILL_FRAME);
    weft_clear(canvas, weft_rgb(20, 40, 90));
    for (int i = 0; i < 128; i++)
        weft_draw_fill(canvas, &(weft_fill){weft_rect_at((float)i * 3, 0, 3, 100),
                                            .color = weft_rgb((uint8_t)(i * 2), (uint8_t)(255 - i),
                                                              (uint8_t)(i * 37))});
    for (int i = 0; i <= step; i++)
        weft_draw_fill(canvas, &(weft_fill){weft_rect_at((float)i * 61 + 5, 301, 23, 17),
                                            .color = weft_rgb(250, (uint8_t)(i * 40), 10)});
    for (int y = 0; number == SCATTERED_FRAME && y < 480; y += 16)
        for (int x = 0; x < 480; x += 48)
            weft_draw_fill(canvas, &(weft_fill){weft_rect_at((float)x, (float)y, 2, 2),
                                                .color = weft_rgb(255, 255, 255)});
    weft_draw_fill(canvas, &(weft_fill){weft_rect_at((float)step * 47 + 1, 83, 41, 33),
                                        .color = {90, 20, 120, 128}});
}
