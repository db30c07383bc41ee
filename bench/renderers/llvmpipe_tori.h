/* The 3D rows in OpenGL, drawn to the current context's framebuffer. */
#ifndef BENCH_LLVMPIPE_TORI_H
#define BENCH_LLVMPIPE_TORI_H

#include "scenes/scene.h"

/* Flags of a technique. */
enum { INSTANCED = 1, WIDE_DEPTH = 2 };

/* Links the program, and starts to use it. Both shaders follow the prelude. */
unsigned link_program(const char *prelude, const char *vertex, const char *fragment);

/* The scene's skin is the current texture. */
void prepare_tori(const scene *work, unsigned flags);
void draw_tori(const scene *work, unsigned flags);

#endif
