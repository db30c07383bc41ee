/* One frame of Dear ImGui's demo window and style editor. */
#ifndef BENCH_UI_FRAME_H
#define BENCH_UI_FRAME_H

#include <weft/weft.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ui_frame ui_frame;

typedef struct ui_command {
    weft_box clip;
    uint32_t first_index, index_count;
} ui_command;

/* All of the frame's draw lists as one, for the peers. Alpha is straight. */
typedef struct ui_geometry {
    const weft_vertex *vertices;
    const uint32_t *indices;
    const ui_command *commands;
    size_t vertex_count, index_count, command_count;
    weft_pixels atlas;
    weft_vec2 white_uv;
} ui_geometry;

/* The same arguments give the same frame. Without a renderer it has only its geometry. */
ui_frame *ui_frame_create(uint32_t seed, int32_t width, int32_t height, weft_renderer *renderer);
void ui_frame_free(void *frame);

weft_status ui_frame_draw(ui_frame *frame, weft_canvas *canvas);
ui_geometry ui_frame_geometry(ui_frame *frame);

#ifdef __cplusplus
}
#endif

#endif
