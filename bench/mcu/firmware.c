/* A firmware that draws rectangles, sprites and text; with WITH_2D, all that is 2D; and with
 * WITH_3D, 3D as well. Its size over that of empty.c is Weft's flash. */
#include <weft/weft.h>

static uint64_t block[8 * 1024];

static bool count_pixels(void *user, weft_box area, const weft_pixels *pixels) {
    (void)area;
    *(int32_t *)user += pixels->width * pixels->height;
    return true;
}

#ifdef WITH_2D
/* Most of these are refused, but the linker cannot know that. */
static void draw_2d(weft_canvas *canvas, weft_texture texture) {
    weft_push_rounded_clip(canvas, weft_canvas_box(canvas), 8);
    weft_draw_sprite(canvas, &(weft_sprite){texture, .angle = 1});
    weft_draw_image(canvas, &(weft_image){.texture = texture});
    weft_draw_mesh(canvas, NULL);
    weft_draw_custom(canvas, NULL);
    weft_draw_tiles(canvas, NULL);
    weft_draw_map(canvas, NULL);
    weft_draw_line(canvas, NULL);
    weft_draw_polyline(canvas, NULL);
    weft_draw_polygon(canvas, NULL);
    weft_draw_rectangle(canvas, NULL);
    weft_draw_circle(canvas, NULL);
    weft_draw_ellipse(canvas, NULL);
    weft_draw_arc(canvas, NULL);
    weft_draw_shadow(canvas, NULL);
    weft_draw_nine_slice(canvas, NULL);
    weft_draw_particles(canvas, NULL);
}
#endif

#ifdef WITH_3D
/* A pack would hold the mesh. These bytes are refused, but the linker cannot know that. */
static void draw_3d(weft_canvas *canvas) {
    static uint64_t memory[128];
    weft_mesh3 mesh;
    weft_queue *queue;
    weft_lod lod = {.mesh = &mesh};
    weft_entity_slot slot = {.lods = &lod, .lod_count = 1};
    weft_entity entity = {weft_move3(weft_xyz(0, 0, -2)), &slot, .slot_count = 1};
    if (weft_mesh3_open(memory, sizeof memory, &mesh) == WEFT_OK &&
        weft_queue_create(&(weft_queue_desc){.memory = {memory, sizeof memory}}, &queue) ==
            WEFT_OK &&
        weft_queue_add(queue, &entity) == WEFT_OK)
        weft_draw_queue(canvas, queue, &(weft_view3){0});
}
#endif

int main(void) {
    static const weft_color dot = {255, 128, 0, 255};
    int32_t sent = 0;
    weft_display display = {320,          240,           WEFT_FORMAT_RGB565BE,
                            count_pixels, .user = &sent, .slow_bus = true};
    weft_config config = {.memory = {block, sizeof block}, .display = &display};
    weft_texture_desc desc = {WEFT_FORMAT_RGBA8888, 1, 1, &dot, sizeof dot, .version = 1};
    weft_renderer *renderer;
    weft_texture texture;
    if (weft_renderer_create(&config, &renderer) != WEFT_OK) return 1;
    if (weft_texture_borrow(renderer, &desc, &texture) != WEFT_OK) return 1;

    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_clear(canvas, weft_rgb(17, 20, 28));
    weft_draw_fill(canvas, &(weft_fill){.rect = {4, 4, 40, 20}, .color = dot});
    weft_draw_sprite(canvas, &(weft_sprite){texture, .at = {8, 8}});
    weft_draw_text(canvas, &(weft_text){.utf8 = "Weft"});
#ifdef WITH_2D
    draw_2d(canvas, texture);
#endif
#ifdef WITH_3D
    draw_3d(canvas);
#endif
    return weft_frame_end(renderer) != WEFT_OK || sent != 320 * 240;
}
