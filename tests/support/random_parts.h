/* What the generator's own files share. */
#ifndef TESTS_RANDOM_PARTS_H
#define TESTS_RANDOM_PARTS_H

#include "random_calls.h"

void make_palette(random_source *source, random_palette *palette, uint32_t most);
void make_texture(random_source *source, random_texture *texture);
void make_solid(random_source *source, random_solid *solid);

/* Picks the call's texture, and perhaps a palette to override with. */
const raw_layout *choose_texture(random_case *scene, random_call *call);
weft_blend choose_blend(random_case *scene);
weft_filter choose_filter(random_case *scene);
weft_wrap choose_wrap(random_case *scene);
weft_tint choose_tint(random_case *scene);
weft_vec2 choose_point(random_case *scene);
weft_vec2 choose_uv(random_case *scene);

/* A rectangle, and the texture coordinates to show in it; often texel for pixel. */
void choose_placement(random_case *scene, const raw_layout *layout, weft_rect *rect, weft_rect *uv);

void make_fill(random_case *scene, random_call *call);
void make_image(random_case *scene, random_call *call);
void make_sprite(random_case *scene, random_call *call);
void make_mesh(random_case *scene, random_call *call);
void make_view(random_case *scene, random_call *call);
void make_text(random_case *scene, random_call *call);
void make_tiles(random_case *scene, random_call *call);
void make_update(random_case *scene, random_call *call);

weft_status run_view(random_case *scene, const random_call *call, weft_canvas *canvas);
weft_status run_text(random_case *scene, const random_call *call, weft_canvas *canvas);
weft_status run_tiles(random_case *scene, const random_call *call, weft_canvas *canvas);
void make_shape(random_case *scene, random_call *call);

weft_status run_shape(random_case *scene, const random_call *call, weft_canvas *canvas);
weft_status run_update(random_case *scene, const random_call *call, weft_canvas *canvas);

#endif
