/* The reader's own names, which the manual's code uses without declaring them. */
#include <stdio.h>
#include <weft/linux.h>
#include <weft/threads.h>
#include <weft/weft.h>

extern weft_renderer *renderer;
extern weft_canvas *canvas;
extern weft_config config;
extern weft_texture sheet, card, photo, hull, fire;
extern uint64_t block[4096];
extern uint32_t now, step;
extern float x, y, heading, seconds, value, health;
extern bool running;
extern void *pixels;

#ifdef PAGE_scenes
extern weft_scene *scene;
extern weft_node node;
extern weft_camera camera;
extern weft_vec2 hero, coin, touch, position;
extern char score_text[16];
enum { GROUND = 1, FIGURES = 2 };
#else
extern weft_texture hero;
extern weft_vec2 camera;
#endif

#ifdef __cplusplus
#include <imgui_impl_weft.h>
#endif

#ifdef PAGE_shapes
extern weft_color orange;
#endif

#ifdef PAGE_frames
extern int lcd;
void lcd_set_window(void *device, int left, int top, int right, int bottom);
bool lcd_write(void *device, const void *bytes, size_t size);
#endif

#ifdef PAGE_panels
extern weft_bus my_bus;
void select_panel(bool selected);
void set_dc(bool data);
void spi_write(const void *bytes, size_t size);
void delay(void *user, uint32_t ms);
#endif

#ifdef PAGE_microcontrollers
int next_byte_or_minus_1(void *user);
void write_line(void *user, const char *text, size_t size);
#define ESP_ERROR_CHECK(call) (void)(call)
void update(void);
void draw(weft_canvas *onto);
#endif

#ifdef PAGE_3d
extern weft_vec3 positions[24], normals[24], at;
extern weft_vec2 uvs[24];
extern uint16_t indices[36];
extern float angle;
extern weft_texture wood;
extern weft_mesh3 fine, coarse;
extern weft_material3 bark;
extern weft_queue *queue;
extern weft_camera3 eye;
extern weft_assets assets;
extern weft_model model;
extern void *memory;
#endif
